/* take:half. Its amounts depend on the heap, so it is no subtraction game. */
#include "heap/rules/syntax.h"

static bool next_up_to_half(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take)
{
    (void)rules;
    *take = NIM_MAX(from, 1);
    return *take <= heap / 2;
}

static bool begins(nim_reader reader)
{
    return nim_accept_word(&reader, "take:half");
}

static nim_status parse(nim_rules *rules, nim_reader *reader)
{
    nim_accept_word(reader, "take:half");
    rules->next_take = next_up_to_half;
    rules->traits = (nim_traits){.up_to_half = true, .most_parts = 1};
    return nim_set_words(rules, "take:half", "take from 1 up to half of one row");
}

const nim_syntax nim_half_syntax = {begins, parse};
