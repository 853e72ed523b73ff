/* Equal rows have equal moves, so what a costly row gave is remembered for its like. This only buys
 * speed: past its bounds, or the memory limit, it forgets. */
#ifndef LIBNIM_HEAP_SOLVER_ROW_CACHE_H
#define LIBNIM_HEAP_SOLVER_ROW_CACHE_H

#include "heap/solver/approach.h"

typedef struct nim_echo_row {
    nim_heap heap;
    size_t first, end; /* its moves */
} nim_echo_row;

/* All zeros to begin with. */
typedef struct nim_echo {
    nim_echo_row *rows; /* by heap, ascending */
    size_t row_count;
    nim_move *moves;
    size_t move_count;
    uint64_t work; /* that finding has cost, in all */

    enum { NIM_ROW_NEW, NIM_ROW_FINDING, NIM_ROW_NOTING, NIM_ROW_ECHOING } state;
    nim_echo_row present; /* the moves noted so far, or those yet to be echoed */
    size_t place;         /* where it is or belongs among the rows */
    uint64_t work_before;
} nim_echo;

/* As `find`, which it calls unless it knows the answer. */
nim_status nim_echo_find(nim_echo *echo, nim_quest *quest, nim_quest_fn find);

void nim_echo_release(nim_echo *echo, nim_context *context);

#endif
