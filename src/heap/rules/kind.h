/* The inside of nim_rules, which a kind of rule fills in. Only this folder sees it. */
#ifndef LIBNIM_HEAP_RULES_KIND_H
#define LIBNIM_HEAP_RULES_KIND_H

#include "core/text.h"
#include "heap/rules/rules.h"

/* What is true of the rules, as rules.h defines it. Zero states nothing. Equal rules must state the
 * same traits, however they were written. */
typedef struct nim_traits {
    bool fixed_amounts, subtraction, up_to_half;
    size_t most_parts;
    nim_ranges ranges;
    nim_code code;
} nim_traits;

/* As nim_next_take. */
typedef bool (*nim_take_fn)(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take);

struct nim_rules {
    nim_context context;
    nim_convention convention;
    char *text, *description;
    nim_traits traits;
    void *block; /* the kind's own memory, which the traits may view */

    /* The moves come from one of these two. An amount's digit is the code's, or NIM_SUBTRACT. */
    nim_take_fn next_take;
    nim_list_fn list;
    void *user;
};

/* A constructor calls the first, fills the rules in, and returns through the second, which frees
 * them on failure. */
nim_status nim_rules_begin(nim_convention convention, const nim_options *options,
                           nim_rules **rules);
nim_status nim_rules_end(nim_status status, nim_rules **rules);

nim_status nim_set_words(nim_rules *rules, const char *text, const char *description);

/* The digit for an amount that next_take gave. */
static inline unsigned nim_digit_given(const nim_rules *rules, nim_heap take)
{
    return rules->traits.code.count > 0 ? nim_digit(rules->traits.code, take) : NIM_SUBTRACT;
}

#endif
