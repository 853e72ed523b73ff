/* The inside of nim_solver. */
#ifndef LIBNIM_HEAP_SOLVER_SOLVER_H
#define LIBNIM_HEAP_SOLVER_SOLVER_H

#include <nim/solver.h>

#include "heap/search/search.h"
#include "heap/sequence/sequence.h"
#include "heap/solver/race.h"

struct nim_solver {
    nim_context context;
    const nim_rules *rules;
    const struct nim_approach *approach;
    nim_heap_search search; /* which no theory touches */
    nim_sequence sequence;
    nim_race race;
    nim_heap_search raced;            /* the quotient's rival for outcomes */
    struct nim_extension *extensions; /* NULL until a misere value is asked for */

    nim_moves *suspended; /* the hunt for a first move that was cancelled, or NULL */

    char *explanation; /* a caller may be looking at these two */
    uint64_t *exponents;
};

/* As nim_winning_moves, for the moves that leave this nim value. */
nim_status nim_moves_to_value(nim_solver *solver, nim_config config, uint64_t value,
                              nim_moves **moves);

#endif
