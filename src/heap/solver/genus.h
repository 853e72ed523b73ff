/* Misere values and genera of heap rules. */
#ifndef LIBNIM_HEAP_SOLVER_GENUS_H
#define LIBNIM_HEAP_SOLVER_GENUS_H

#include "heap/solver/solver.h"

/* The solver's game with the Nim heaps up to 3, 7, 15... beside it. In `rules` the heaps up to
 * `nims` are Nim's, and nims + n is the game's n. */
typedef struct nim_extension {
    nim_heap nims;
    nim_rules *rules;
    nim_race race;
    nim_walk walk;              /* in the game's own rules */
    struct nim_extension *next; /* with twice the Nim heaps, or NULL */
} nim_extension;

/* Gives the genus, or unless `whole` only its first exponent, which is the misere value. They are
 * valid until the solver's next call. */
nim_status nim_solver_genus(nim_solver *solver, nim_config config, bool whole,
                            nim_config *exponents);

void nim_extensions_free(nim_solver *solver);

#endif
