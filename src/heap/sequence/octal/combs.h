/* Nearly all the splits of the next heaps, in the form that the kernels sift.
 *
 * A comb holds the values of evenly spaced heaps. Its teeth run up for the large parts and down for
 * the small ones, so each pair of teeth has the same sum. With 3 teeth and a spacing of 2:
 *
 *     large   8 10 12 | 9 11 13
 *     small   5  3  1 | 6  4  2 | 7  5  3
 *
 * The large combs split 14 with the second small comb and the first, and 15 with the third and the
 * second. So every heap reads whole combs, from aligned addresses, and each is a sample from the
 * whole range. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_COMBS_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_COMBS_H

#include "core/pool/pool.h"
#include "heap/sequence/octal/game.h"

/* All zeros to begin with. */
typedef struct nim_combs {
    size_t end;          /* they serve the heaps from the next to before this */
    size_t count;        /* for each heap and amount; whole groups */
    size_t first, after; /* they have the large parts from `first` to before `after` */
    nim_comb *large, *small;
    uint8_t *bytes;
} nim_combs;

/* The bytes that they take for the next heap. */
uint64_t nim_combs_size(const nim_octal_game *game);

/* Makes them afresh, to serve from the next heap on. */
nim_status nim_combs_make(nim_combs *combs, const nim_octal_game *game, nim_pool *pool);

/* The small comb that splits `rest` with the first large one. The others are before it. */
static inline const nim_comb *nim_small_combs(const nim_combs *combs, size_t rest)
{
    return combs->small + (rest - combs->after + combs->count - 1);
}

#endif
