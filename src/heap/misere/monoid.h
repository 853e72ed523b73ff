/* A candidate for the quotient. docs/algorithms.md has the method and its words.
 *
 * Positions are ordered by their copies of the largest heap, then of the next, and so on. Each
 * element has a least position, the first in that order with it as product. Elements are numbered
 * in the order of those, so 0 is the identity. Removing heaps from a least position leaves the
 * least position of another element. */
#ifndef LIBNIM_HEAP_MISERE_MONOID_H
#define LIBNIM_HEAP_MISERE_MONOID_H

#include <nim/config.h>

#include "core/context.h"

typedef uint16_t nim_element;
enum { NIM_MOST_ORDER = UINT16_MAX, NIM_MOST_ROWS = 256 };

/* An element's least position is that of `rest` and one more heap, its largest. */
typedef struct nim_origin {
    size_t rest, heap;
} nim_origin;

/* All zeros to begin with. */
typedef struct nim_monoid {
    size_t order;
    size_t words; /* in a set of elements */
    nim_element *products;
    uint64_t *losing_with; /* for each element, the set of those with which it loses */
    nim_origin *origins;

    nim_element *heaps; /* from heap 0 */
    size_t heap_count;
} nim_monoid;

/* A position, with its heaps descending. 0 rows mean that there is no position. */
typedef struct nim_position {
    size_t rows;
    size_t heaps[NIM_MOST_ROWS];
} nim_position;

static inline bool nim_in_set(const uint64_t *set, size_t element)
{
    return set[element / 64] >> element % 64 & 1;
}

static inline void nim_add_to_set(uint64_t *set, size_t element)
{
    set[element / 64] |= (uint64_t)1 << element % 64;
}

static inline nim_element nim_times(const nim_monoid *monoid, size_t a, size_t b)
{
    return monoid->products[a * monoid->order + b];
}

static inline const uint64_t *nim_losing_with(const nim_monoid *monoid, size_t element)
{
    return monoid->losing_with + element * monoid->words;
}

static inline bool nim_loses(const nim_monoid *monoid, size_t element)
{
    return nim_in_set(monoid->losing_with, element);
}

/* What the progress callback is told: how many heaps are verified, out of how many. */
typedef struct nim_pace {
    nim_context *context;
    uint64_t done, total;
} nim_pace;

static inline nim_status nim_pace_tick(const nim_pace *pace, uint64_t work)
{
    return nim_tick(pace->context, work, pace->done, pace->total);
}

/* Makes the room, and zeroes the sets. */
nim_status nim_monoid_open(nim_monoid *monoid, nim_context *context, size_t order, size_t heaps);

nim_element nim_power(const nim_monoid *monoid, nim_element base, uint64_t exponent);

void nim_monoid_release(nim_monoid *monoid, nim_context *context);

#endif
