/* The inside of nim_solver. */
#ifndef LIBNIM_HEAP_SOLVER_SOLVER_H
#define LIBNIM_HEAP_SOLVER_SOLVER_H

#include <nim/solver.h>

#include "heap/search/search.h"
#include "heap/sequence/sequence.h"
#include "heap/solver/race.h"
#include "search/cursor.h"

struct nim_solver {
    nim_context context;
    const nim_rules *rules;
    const struct nim_approach *approach;
    nim_heap_search search; /* which no theory touches */
    nim_sequence sequence;
    nim_race race;
    nim_heap_search raced;            /* the quotient's rival for outcomes */
    struct nim_extension *extensions; /* NULL until a misere value is asked for */

    nim_cursor first; /* open while a cancel has left the search for a first move standing */
    void *plot;       /* one that was cancelled, in a block that the memory limit does not count */

    char *explanation; /* a caller may be looking at these two */
    uint64_t *exponents;
};

/* Its user is a solver. */
extern const nim_stepper nim_solver_stepper;

/* Frees what only buys speed, and is no part of a checkpoint. */
void nim_solver_drop_tables(nim_solver *solver);

void nim_solver_use_search(nim_solver *solver);

static inline void nim_drop_plot(nim_solver *solver)
{
    nim_context apart = {.options = solver->context.options};
    NIM_FREE(&apart, solver->plot);
}

#endif
