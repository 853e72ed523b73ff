/* The inside of nim_solver. */
#ifndef LIBNIM_SOLVER_SOLVER_H
#define LIBNIM_SOLVER_SOLVER_H

#include <nim/solver.h>

#include "search/search.h"
#include "sequence/sequence.h"

struct nim_solver {
    nim_context context;
    const nim_rules *rules;
    const struct nim_approach *approach;
    nim_search search;
    nim_sequence sequence;

    nim_moves *suspended; /* the hunt for a first move that was cancelled, or NULL */

    char *explanation; /* which a caller may be looking at */
};

#endif
