/* What misere values need: the solver's game with some Nim heaps beside it. */
#ifndef LIBNIM_HEAP_SOLVER_GENUS_H
#define LIBNIM_HEAP_SOLVER_GENUS_H

#include "heap/solver/solver.h"

typedef struct nim_genera {
    /* In `rules` the heaps up to `nims` are Nim's, and nims + n is the game's n. One less than a
     * power of two, or 0 while there are no rules. */
    nim_heap nims;
    nim_rules *rules;
    nim_race race;
    nim_walk walk; /* in the game's own rules */

    nim_heap heap, tried; /* a heap, and the Nim heaps below which it is known to win */
    uint64_t *exponents;  /* which a caller may be looking at */
} nim_genera;

void nim_genera_free(nim_solver *solver);

#endif
