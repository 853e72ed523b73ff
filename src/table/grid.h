/* A grid: all positions that are nowhere above a corner, with their heaps in any order. It is cut
 * into runs, in each of which only one heap changes. Lowering any other heap gives an earlier run.
 */
#ifndef LIBNIM_TABLE_GRID_H
#define LIBNIM_TABLE_GRID_H

#include "core/config.h"

enum { NIM_GRID_HEAPS = 8 };

/* All zeros while there is none. */
typedef struct nim_grid {
    size_t count; /* of heaps */
    nim_heap corner[NIM_GRID_HEAPS];
    size_t along;                     /* the heap that changes in a run */
    size_t across[NIM_GRID_HEAPS];    /* the others, from the smallest up */
    uint64_t strides[NIM_GRID_HEAPS]; /* in runs */
    uint64_t runs;
    size_t length; /* of a run */
} nim_grid;

/* What a table asks of its grid. */
typedef struct nim_grid_needs {
    bool short_runs; /* whether they go along the smallest heap, and not the largest */
    uint64_t (*bytes)(const void *user, const nim_grid *grid);
    const void *user;
} nim_grid_needs;

/* Replaces the grid by one that holds the position, and that takes most of the memory limit at the
 * worst. Where it can, it keeps the old positions and leaves room to grow, so that a series of
 * rising questions costs a constant times the last. False, changing nothing, if none fits. */
bool nim_grid_grow(nim_grid *grid, nim_config position, nim_grid_needs needs,
                   const nim_context *context);

static inline bool nim_grid_holds(const nim_grid *grid, nim_config position)
{
    bool holds = grid->count > 0 && position.count == grid->count;
    for (size_t i = 0; holds && i < position.count; i++)
        holds = position.heaps[i] <= grid->corner[i];
    return holds;
}

/* The run of a position that it holds. */
static inline uint64_t nim_grid_run(const nim_grid *grid, const nim_heap *heaps)
{
    uint64_t run = 0;
    for (size_t i = 0; i < grid->count; i++) run += heaps[i] * grid->strides[i];
    return run;
}

/* Steps the heaps to the next run that has a position nowhere above the corner, which the grid
 * holds. After the last it gives false. The heap along the runs is left alone. */
bool nim_grid_advance(const nim_grid *grid, const nim_heap *corner, nim_heap *heaps);

#endif
