/* Making rules, and asking about them. */
#include "heap/rules/kind.h"

nim_status nim_set_words(nim_rules *rules, const char *text, const char *description)
{
    nim_text name = {.context = &rules->context, .chars = &rules->text};
    nim_text words = {.context = &rules->context, .chars = &rules->description};
    nim_append(&name, "%s", text);
    NIM_TRY(name.status);
    nim_append(&words, "%s", description);
    return words.status;
}

nim_status nim_rules_begin(nim_convention convention, const nim_options *options, nim_rules **rules)
{
    *rules = NULL;
    if (convention != NIM_NORMAL && convention != NIM_MISERE) return NIM_BAD_INPUT;
    nim_context context;
    NIM_TRY(nim_context_init(&context, options));
    NIM_TRY(NIM_ZEROED(&context, *rules, 1));
    (*rules)->context = context;
    (*rules)->convention = convention;
    return NIM_OK;
}

nim_status nim_rules_end(nim_status status, nim_rules **rules)
{
    if (status != NIM_OK) {
        nim_rules_free(*rules);
        *rules = NULL;
    }
    return status;
}

void nim_rules_free(nim_rules *rules)
{
    if (!rules) return;
    nim_free(&rules->context, rules->text);
    nim_free(&rules->context, rules->description);
    nim_free(&rules->context, rules->block);
    nim_free(&rules->context, rules);
}

const char *nim_rules_text(const nim_rules *rules)
{
    return rules->text;
}

const char *nim_rules_description(const nim_rules *rules)
{
    return rules->description;
}

nim_convention nim_rules_convention(const nim_rules *rules)
{
    return rules->convention;
}

bool nim_is_written(const nim_rules *rules)
{
    return rules->next_take != NULL;
}

bool nim_has_fixed_amounts(const nim_rules *rules)
{
    return rules->traits.fixed_amounts;
}

bool nim_is_subtraction(const nim_rules *rules)
{
    return rules->traits.subtraction;
}

bool nim_takes_up_to_half(const nim_rules *rules)
{
    return rules->traits.up_to_half;
}

size_t nim_most_parts(const nim_rules *rules)
{
    return rules->traits.most_parts > 0 ? rules->traits.most_parts : LIBNIM_MAX_PARTS;
}

nim_ranges nim_ranges_of(const nim_rules *rules)
{
    return rules->traits.ranges;
}

bool nim_is_all_but(const nim_rules *rules)
{
    nim_ranges ranges = rules->traits.ranges;
    return ranges.count > 0 && ranges.at[ranges.count - 1].high == UINT64_MAX;
}

bool nim_is_nim(const nim_rules *rules)
{
    return nim_is_all_but(rules) &&
           rules->traits.ranges.at[rules->traits.ranges.count - 1].low == 1;
}

nim_code nim_code_of(const nim_rules *rules)
{
    return rules->traits.code;
}

bool nim_next_take(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take)
{
    return rules->next_take(rules, heap, from, take);
}

unsigned nim_allowed(const nim_rules *rules, nim_heap heap, nim_heap take)
{
    if (rules->traits.code.count > 0) return nim_digit(rules->traits.code, take);
    /* Looking no further than the amount spares a search for primes. */
    nim_heap next, bound = rules->traits.fixed_amounts ? take : heap;
    return rules->next_take(rules, bound, take, &next) && next == take ? NIM_SUBTRACT : 0;
}
