/* The losing positions of heap rules, by quicker ways than asking about each. */
#ifndef LIBNIM_HEAP_SOLVER_LOSSES_LOSSES_H
#define LIBNIM_HEAP_SOLVER_LOSSES_LOSSES_H

#include "heap/solver/solver.h"

/* The positions of `rows` heaps from `first` to `last`: the ascending ones, unless `ordered`. */
typedef struct nim_region {
    size_t rows;
    nim_heap first, last;
    bool ordered;
    uint64_t modulus;      /* of a count, or 0 */
    nim_patience patience; /* of a count */
    bool one_by_one;       /* whether a count has no better way */
} nim_region;

/* How far a search for the heaps of one value has come. Zero it for each. */
typedef struct nim_seek {
    uint64_t dry;   /* heaps in a row, past the preperiod, that lack the value */
    nim_heap later; /* the first that a saltus brings to it from one of those, or 0 */
} nim_seek;

/* seek.c */

/* Raises the last of the heaps to the first that makes them lose, by nim values; or gives
 * NIM_NO_MOVE. Any other failure keeps the headway. */
nim_status nim_raise_to_loss(nim_solver *solver, const nim_region *region, nim_heap *heaps,
                             nim_seek *seek);

/* count.c */

/* Counts them, or sets `one_by_one`. */
nim_status nim_count_region(nim_solver *solver, nim_region *region, uint64_t *count);

/* residues.c */

/* Counts a region's losing positions modulo a prime below 2^31, which is above 2 and its rows. */
typedef nim_status (*nim_residue_fn)(void *user, uint32_t prime, uint64_t *count);

/* Puts the count together from such residues: modulo the region's modulus, if it has one. */
nim_status nim_count_by_residues(nim_context *context, nim_region *region, nim_residue_fn residue,
                                 void *user, uint64_t *count);

uint64_t nim_power_modulo(uint64_t base, uint64_t exponent, uint32_t prime);

static inline uint64_t nim_inverse_modulo(uint64_t number, uint32_t prime)
{
    return nim_power_modulo(number, prime - 2, prime);
}

/* balanced.c */

/* How many positions of the region have the XOR 0, given how many heaps have each of `size` values;
 * in misere play, with the verdict reversed where no value exceeds 1. */
nim_status nim_count_balanced(nim_context *context, nim_region *region, const uint64_t *counts,
                              size_t size, bool misere, uint64_t *count);

/* products.c */

/* How many lose by the solver's quotient, which covers the region. */
nim_status nim_count_products(nim_solver *solver, nim_region *region, uint64_t *count);

#endif
