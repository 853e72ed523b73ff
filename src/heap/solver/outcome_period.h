/* The period of who wins on a single heap. docs/periods.md has the theorems. */
#ifndef LIBNIM_HEAP_SOLVER_OUTCOME_PERIOD_H
#define LIBNIM_HEAP_SOLVER_OUTCOME_PERIOD_H

#include "heap/solver/solver.h"

/* As nim_game_outcome_period, into a zeroed period. */
nim_status nim_find_outcome_period(nim_solver *solver, nim_heap last, nim_period *period);

#endif
