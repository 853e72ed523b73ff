/* For each heap m and number of parts r from 2 up, the set of the values of m's divisions into r
 * parts. They follow from the values, but cost as much to make again, so checkpoints keep them. */
#ifndef LIBNIM_SEQUENCE_PARTS_DIVISIONS_H
#define LIBNIM_SEQUENCE_PARTS_DIVISIONS_H

#include "sequence/store.h"

/* A heap's sets are bitmaps of equal width: the fewest words, a power of two, that have a bit for
 * the value of every smaller heap. Set `sets`, and zero the rest. */
typedef struct nim_divisions {
    size_t sets; /* for each heap: one less than the most parts */
    size_t heaps;
    uint64_t *words;
    size_t *starts; /* [m]: the sum of the widths of the heaps below m */
} nim_divisions;

static inline size_t nim_divisions_width(const nim_divisions *d, size_t heap)
{
    return d->starts[heap + 1] - d->starts[heap];
}

static inline uint64_t *nim_divisions_of(const nim_divisions *d, size_t heap, size_t parts)
{
    return d->words + d->starts[heap] * d->sets + (parts - 2) * nim_divisions_width(d, heap);
}

/* Adds empty sets for the next heap. The values of all smaller heaps must be held. */
nim_status nim_divisions_add(nim_divisions *d, const nim_store *store, nim_context *context);

void nim_divisions_release(nim_divisions *d, nim_context *context);

#endif
