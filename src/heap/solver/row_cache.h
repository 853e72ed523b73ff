/* Equal rows have equal moves, so what a costly row gave is remembered for any row of that size.
 * This only buys speed: past its bounds, or the memory limit, it forgets. */
#ifndef LIBNIM_HEAP_SOLVER_ROW_CACHE_H
#define LIBNIM_HEAP_SOLVER_ROW_CACHE_H

#include "heap/solver/approach.h"

typedef struct nim_cached_row {
    nim_heap heap;
    size_t first, end; /* its moves */
} nim_cached_row;

/* All zeros to begin with. */
typedef struct nim_row_cache {
    nim_cached_row *rows; /* by heap, ascending */
    size_t row_count;
    nim_move *moves;
    size_t move_count;
    uint64_t work; /* that finding has cost, in all */

    enum { NIM_ROW_NEW, NIM_ROW_FINDING, NIM_ROW_NOTING, NIM_ROW_REPEATING } state;
    nim_cached_row present; /* the moves noted so far, or those yet to be repeated */
    size_t place;           /* where it is or belongs among the rows */
    uint64_t work_before;
} nim_row_cache;

/* As `find`, which it calls unless it knows the answer. */
nim_status nim_row_cache_find(nim_row_cache *cache, nim_cursor *cursor, nim_find_fn find);

void nim_row_cache_release(nim_row_cache *cache, nim_context *context);

#endif
