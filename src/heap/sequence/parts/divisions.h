/* For each heap m and number of parts r from 2 up, the set of the values of m's divisions into r
 * parts. They follow from the values, but cost much to make again, so checkpoints keep them. */
#ifndef LIBNIM_HEAP_SEQUENCE_PARTS_DIVISIONS_H
#define LIBNIM_HEAP_SEQUENCE_PARTS_DIVISIONS_H

#include "heap/rules/rules.h"
#include "heap/sequence/store.h"

/* One word of the bitmaps of the heaps from `first` on; the earlier ones are too short for it.
 * Searches want the same word of many heaps, so those lie together. */
typedef struct nim_column {
    uint64_t *words;
    size_t first;
} nim_column;

typedef struct nim_sets {
    size_t heaps, width;
    nim_column *columns;
    uint32_t *widths; /* of each heap's bitmap, without the zero words at its end */
} nim_sets;

/* Set `most`, and zero the rest. */
typedef struct nim_divisions {
    size_t most; /* parts that sets are kept for; 1 if there are none */
    size_t heaps;
    nim_sets of[NIM_MOST_PARTS + 1];
} nim_divisions;

/* The largest number of parts can do without sets, unless it is 2 or a tail allows it. */
size_t nim_parts_kept(const nim_rules *rules);

/* XORs each bit's number with 2^i. */
static inline uint64_t nim_swapped(uint64_t bits, unsigned i)
{
    const uint64_t low = UINT64_MAX / (((uint64_t)1 << (1U << i)) + 1);
    return (bits & low) << (1U << i) | (bits >> (1U << i) & low);
}

static inline uint64_t nim_sets_word(const nim_sets *sets, size_t heap, size_t word)
{
    if (word >= sets->width || heap < sets->columns[word].first) return 0;
    return sets->columns[word].words[heap - sets->columns[word].first];
}

/* Adds the next heap's set. */
nim_status nim_sets_add(nim_sets *sets, nim_context *context, const uint64_t *bitmap, size_t width);

void nim_divisions_release(nim_divisions *d, nim_context *context);

#endif
