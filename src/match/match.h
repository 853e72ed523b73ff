/* The inside of nim_match. */
#ifndef LIBNIM_MATCH_MATCH_H
#define LIBNIM_MATCH_MATCH_H

#include <nim/match.h>

#include "solver/solver.h"

/* What it takes to undo a move. */
typedef struct nim_played {
    size_t index, part_count;
    nim_heap heap;
} nim_played;

struct nim_match {
    nim_solver *solver;
    nim_heap *heaps;
    size_t count;
    nim_played *history;
    size_t plies;
    bool over;
    nim_walk walk; /* scratch */
};

#endif
