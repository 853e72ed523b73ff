/* The outcomes or the nim values of a vector game, by a sweep of a grid, one run after another.
 *
 * The moves by a vector's multiples go back along a line. They are not made one by one: each line
 * keeps what its positions so far have been. A run and the one that the vector leads to lie on the
 * same lines, and are always equally far apart, so a ring of that many runs holds all lines. */
#ifndef LIBNIM_RULESETS_VECTORS_TABLE_H
#define LIBNIM_RULESETS_VECTORS_TABLE_H

#include "rulesets/vectors/vectors.h"
#include "search/search.h"

/* A vector that fits the grid. */
typedef struct nim_shift {
    const nim_vector *vector;
    size_t runs, along; /* how far back it leads */
    size_t ring;        /* where its lines begin, */
    size_t lines, line; /* their number, which is 0 without multiples, and the present one */
    bool fits;          /* whether it does so across the present run */
} nim_shift;

typedef struct nim_vector_table nim_vector_table;

enum { NIM_WORK_AT_ONCE = 1 << 20 };

/* A way to fill a table. */
typedef struct nim_vector_method {
    bool short_runs;
    /* For a vector with multiples that leads so far back. */
    uint64_t (*count_lines)(const nim_grid *grid, uint64_t runs, uint64_t along);
    /* The bytes of a run of cells, and of a line. */
    uint64_t (*run_size)(nim_vectors vectors, const nim_grid *grid);
    uint64_t (*line_size)(nim_vectors vectors, const nim_grid *grid);
    /* Fills more of the next run in, and moves `filled` on: to the run's length, or until the work
     * passes NIM_WORK_AT_ONCE. Returns the work. */
    uint64_t (*settle)(nim_vector_table *table);
} nim_vector_method;

/* Set the first four, and zero the rest. */
struct nim_vector_table {
    nim_context *context;
    const nim_vector_method *method;
    nim_vectors vectors;
    bool misere; /* for outcomes */

    nim_grid grid;
    size_t run_size, line_size;
    unsigned char *cells;
    unsigned char *lines; /* the first is the method's scratch; zeros at first */
    size_t lines_size, cleared;
    nim_shift *shifts;
    size_t shift_count;
    bool moves_within; /* whether any of those stays in its run */
    nim_heap margin;   /* past this, the heap that changes from run to run is no bar to any shift */

    size_t swept;                   /* runs */
    nim_heap heaps[NIM_GRID_HEAPS]; /* of the next */
    size_t filled;                  /* its positions that are */
};

/* Whether a table under the position would be large, though few positions can be reached. */
bool nim_reaches_few(nim_vectors vectors, nim_config position);

/* Makes the grid hold the position, or clears `*fits` if the memory limit allows none that does. */
nim_status nim_vector_cover(nim_vector_table *table, nim_config position, bool *fits);

/* Settles the runs up to that of a position that the grid holds, and gives its cells. */
nim_status nim_vector_sweep(nim_vector_table *table, const nim_heap *heaps, const void **run);

/* Frees all memory. The table stays usable. */
void nim_vector_release(nim_vector_table *table);

/* outcomes.c */
extern const nim_vector_method nim_vector_outcomes;

/* The place of a run's first loss from `first` to `last`, or else `last` + 1. */
size_t nim_next_loss_in(const nim_vector_table *table, const void *run, size_t first, size_t last);

size_t nim_count_losses_in(const nim_vector_table *table, const void *run, size_t first,
                           size_t last);

/* values.c */
extern const nim_vector_method nim_vector_values;

/* The nim value from a table of those, or else from the game's search. */
nim_status nim_vector_value(nim_vector_table *table, nim_search *search, nim_config position,
                            uint64_t *value);

#endif
