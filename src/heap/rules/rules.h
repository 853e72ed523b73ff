/* The questions that the rest of the library may ask of rules. Each answer is a trait that the
 * rules' kind has stated. A kind that states nothing gets only the methods that are always right.
 */
#ifndef LIBNIM_HEAP_RULES_RULES_H
#define LIBNIM_HEAP_RULES_RULES_H

#include <nim/rules.h>

/* A digit of a take-and-break code: bit i allows leaving i parts. Higher bits may demand something
 * of their sizes, for each i from 2 up. */
enum {
    NIM_LEAVE_NONE = 1,
    NIM_LEAVE_ONE = 2,
    NIM_LEAVE_TWO = 4,
    NIM_MOST_PARTS = LIBNIM_MAX_PARTS,
    NIM_LEAVE_ANY = (2 << NIM_MOST_PARTS) - 1,
    NIM_SUBTRACT = NIM_LEAVE_NONE | NIM_LEAVE_ONE,
    /* This number stands for all from it up. A code that allows it is a game, but no nim_rules. */
    NIM_MANY_PARTS = NIM_MOST_PARTS + 1,
    NIM_LEAVE_MANY = 1 << NIM_MANY_PARTS
};

/* Of two parts, NIM_NOT_ALL_EQUAL is never demanded. */
typedef enum nim_sizes { NIM_ANY_SIZES, NIM_UNEQUAL, NIM_EQUAL, NIM_NOT_ALL_EQUAL } nim_sizes;

static inline unsigned nim_demand(size_t count, nim_sizes sizes)
{
    return (unsigned)sizes << (10 + 2 * count);
}

static inline nim_sizes nim_sizes_of(unsigned digit, size_t count)
{
    return (nim_sizes)(digit >> (10 + 2 * count) & 3);
}

/* Whether the rules are written: their text names them, and they say which amounts may be taken
 * from a heap and into how many parts the rest may fall. Other rules only list a heap's options. */
bool nim_is_written(const nim_rules *rules);

/* Whether each amount has one digit, whatever the heap. */
bool nim_has_fixed_amounts(const nim_rules *rules);

/* Whether a move is any subtraction from a fixed set, finite or not. */
bool nim_is_subtraction(const nim_rules *rules);

/* Whether a move takes from 1 up to half of a heap. */
bool nim_takes_up_to_half(const nim_rules *rules);

/* No move leaves more parts than this, which is at least 1. */
size_t nim_most_parts(const nim_rules *rules);

typedef struct nim_range {
    nim_heap low, high;
} nim_range;

typedef struct nim_ranges {
    const nim_range *at; /* ascending, with gaps between them */
    size_t count;
} nim_ranges;

/* The amounts of a subtraction game, if they make finitely many ranges; otherwise none. */
nim_ranges nim_ranges_of(const nim_rules *rules);

/* Whether the rules allow all amounts but finitely many. */
bool nim_is_all_but(const nim_rules *rules);

/* Whether they allow all. */
bool nim_is_nim(const nim_rules *rules);

typedef struct nim_code {
    const uint32_t *digits; /* digit j speaks of taking j */
    size_t count;           /* with no trailing zero, unless it is digit 0 or in the tail */
    size_t tail;            /* how many of the last digits repeat for ever */
    unsigned all;           /* the OR of the digits */
} nim_code;

/* The rules' shortest code. It has no digits if there is none, or if they have ranges. */
nim_code nim_code_of(const nim_rules *rules);

static inline unsigned nim_digit(nim_code code, nim_heap take)
{
    if (take < code.count) return code.digits[take];
    size_t head = code.count - code.tail;
    return code.tail > 0 ? code.digits[head + (take - head) % code.tail] : 0;
}

/* Whether any digit speaks of the parts' sizes. */
static inline bool nim_demands_sizes(nim_code code)
{
    return code.all > NIM_LEAVE_ANY;
}

/* The rest is for written rules only. */

/* Finds the least amount, at least `from` and at most `heap`, that a move may take. */
bool nim_next_take(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take);

/* The digit for any amount up to `heap`: 0 if the rules do not allow taking it. */
unsigned nim_allowed(const nim_rules *rules, nim_heap heap, nim_heap take);

#endif
