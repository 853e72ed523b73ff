/* The inside of nim_rules. Written rules of every kind answer two questions: which amounts may be
 * taken from a heap, and into how many parts the rest may fall. */
#ifndef LIBNIM_RULES_RULES_H
#define LIBNIM_RULES_RULES_H

#include <nim/rules.h>

#include "core/context.h"
#include "core/reader.h"

/* A digit of a take-and-break code: bit i allows leaving i parts. */
enum {
    NIM_LEAVE_NONE = 1,
    NIM_LEAVE_ONE = 2,
    NIM_LEAVE_TWO = 4,
    NIM_LEAVE_ANY = 31,
    NIM_UNEQUAL = 32,
    NIM_MOST_PARTS = 4, /* that a digit can allow */
    NIM_SUBTRACT = NIM_LEAVE_NONE | NIM_LEAVE_ONE
};

/* Equal rules always have the same kind and fields, however they were written. */
typedef enum nim_kind {
    NIM_KIND_RANGES,  /* nim, take: with a list, allbut:, and codes that equal one of them */
    NIM_KIND_NUMBERS, /* squares, primes, Fibonacci numbers */
    NIM_KIND_HALF,
    NIM_KIND_CODE,
    NIM_KIND_CALLBACK
} nim_kind;

typedef struct nim_range {
    nim_heap low, high;
} nim_range;

/* Finds the least amount, at least `from` and at most `heap`, that a move may take. */
typedef bool (*nim_take_fn)(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take);

struct nim_rules {
    nim_context context;
    nim_convention convention;
    nim_kind kind;
    nim_take_fn next_take; /* NULL for a callback */
    char *text, *description;

    nim_range *ranges; /* ascending, with gaps between them */
    size_t range_count;

    uint8_t *digits;    /* digit j speaks of taking j */
    size_t digit_count; /* with no trailing zero, unless it is digit 0 or in the tail */
    size_t tail;        /* how many of the last digits repeat for ever */

    nim_list_fn list;
    void *user;
};

/* The digit for an amount that next_take gave. */
static inline unsigned nim_digit(const nim_rules *rules, nim_heap take)
{
    if (rules->kind != NIM_KIND_CODE) return NIM_SUBTRACT;
    if (take < rules->digit_count) return rules->digits[take];
    if (rules->tail == 0) return 0;
    size_t head = rules->digit_count - rules->tail;
    return rules->digits[head + (take - head) % rules->tail];
}

/* The digit for any amount up to `heap`: 0 if the rules do not allow taking it. */
unsigned nim_allowed(const nim_rules *rules, nim_heap heap, nim_heap take);

/* The most parts that a move can leave. */
size_t nim_most_parts(const nim_rules *rules);

/* Whether a move is any subtraction from a fixed set, finite or not. */
bool nim_is_subtraction(const nim_rules *rules);

/* Whether the rules allow all amounts but finitely many. */
static inline bool nim_is_all_but(const nim_rules *rules)
{
    return rules->kind == NIM_KIND_RANGES &&
           rules->ranges[rules->range_count - 1].high == UINT64_MAX;
}

/* For the constructors. Each kind fills in its fields, text and description. */

typedef struct nim_text {
    nim_context *context;
    char **chars;
    size_t length;
    nim_status status; /* the first failure, after which nothing is added */
} nim_text;

__attribute__((format(printf, 2, 3))) void nim_append(nim_text *text, const char *format, ...);
nim_status nim_set_words(nim_rules *rules, const char *text, const char *description);

nim_status nim_add_range(nim_rules *rules, nim_heap low, nim_heap high);
nim_status nim_finish_ranges(nim_rules *rules);
nim_status nim_parse_ranges(nim_rules *rules, nim_reader *reader, bool excluded);
nim_status nim_parse_numbers(nim_rules *rules, nim_reader *reader);
nim_status nim_parse_code(nim_rules *rules, nim_reader *reader);
nim_status nim_parse_notation(nim_rules *rules, nim_reader *reader);

/* Skips spaces, and returns the next byte as nim_peek does. */
int nim_next_token(nim_reader *reader);

/* Steps over `word` if it comes next, ignoring case, spaces, hyphens and apostrophes. */
bool nim_accept_word(nim_reader *reader, const char *word);

#endif
