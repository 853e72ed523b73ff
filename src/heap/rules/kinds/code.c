/* Take-and-break codes. */
#include <string.h>

#include "heap/rules/kinds/code_text.h"
#include "heap/rules/kinds/ranges.h"

static bool next_in_code(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take)
{
    /* Any amount that leaves something shows within one reading of all the digits. */
    nim_code code = rules->traits.code;
    *take = from;
    for (size_t i = 0; i < code.count && *take < heap; i++, ++*take)
        if (nim_digit(code, *take) > NIM_LEAVE_NONE) return true;
    *take = heap;
    return from <= heap && (nim_digit(code, heap) & NIM_LEAVE_NONE);
}

static nim_status become_ranges(nim_rules *rules, nim_code code)
{
    for (size_t j = 1; j < code.count; j++) {
        bool endless = code.tail > 0 && j + 1 == code.count;
        if (code.digits[j]) NIM_TRY(nim_add_range(rules, j, endless ? UINT64_MAX : j));
    }
    return nim_finish_ranges(rules);
}

static nim_traits traits_of(nim_code code)
{
    nim_traits traits = {.fixed_amounts = true, .subtraction = true, .most_parts = 1, .code = code};
    for (size_t j = 0; j < code.count; j++) {
        traits.subtraction &= code.digits[j] == 0 || code.digits[j] == NIM_SUBTRACT;
        while ((code.digits[j] & NIM_LEAVE_ANY) >> (traits.most_parts + 1)) traits.most_parts++;
    }
    return traits;
}

/* A code may begin with a letter, so only its point tells it from a misspelt name. */
static bool begins(nim_reader reader)
{
    return !nim_is_letter(nim_next_token(&reader)) || strchr(reader.text + reader.at, '.') ||
           nim_accept_word(&reader, "takeandbreak(");
}

static nim_status parse(nim_rules *rules, nim_reader *reader)
{
    nim_draft read = {0};
    nim_code code;
    NIM_TRY(nim_read_code(reader, &read, &code));
    if (code.all & NIM_LEAVE_MANY)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, strcspn(reader->text, "*+"),
                        "this allows any number of parts, so it is a game, but not of heap rules, "
                        "whose moves leave at most %d (in C, nim_game_parse reads it)",
                        NIM_MOST_PARTS);
    if (traits_of(code).subtraction && code.count > 1 && code.tail <= 1)
        return become_ranges(rules, code);

    NIM_TRY(NIM_RESERVE_SIZED(&rules->context, rules->block, code.count, sizeof *code.digits));
    code.digits = memcpy(rules->block, read.digits, code.count * sizeof *code.digits);
    rules->next_take = next_in_code;
    rules->traits = traits_of(code);
    nim_text name = {.context = &rules->context, .chars = &rules->text};
    nim_text words = {.context = &rules->context, .chars = &rules->description};
    nim_name_code(&name, code);
    NIM_TRY(name.status);
    nim_describe_code(&words, code);
    return words.status;
}

const nim_syntax nim_code_syntax = {begins, parse};
