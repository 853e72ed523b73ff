/* The values of a game whose moves only lower heaps, in a grid and with no keys. It settles all
 * positions under the one asked about, whether they can be reached or not, but no others. */
#ifndef LIBNIM_SEARCH_LOWERING_H
#define LIBNIM_SEARCH_LOWERING_H

#include "search/search.h"
#include "table/grid.h"

/* Set `search` and `misere`, and zero the rest. */
typedef struct nim_lowering {
    nim_choices choices; /* first, so that it leads to the whole */
    nim_search *search;
    bool misere; /* only for whole positions */

    nim_grid grid;
    size_t strides[NIM_GRID_HEAPS]; /* in cells */
    uint32_t *cells;
    uint32_t *settled; /* for each run, how many of its first positions are */
    size_t cleared;    /* bytes of that */

    nim_heap heaps[NIM_GRID_HEAPS]; /* whose options are being listed */
    nim_patience patience;

    /* The stamp of the last position that had an option of this value. No value reaches `bound`,
     * which is a power of two, so no XOR does. */
    uint64_t *seen, stamp;
    size_t bound;
} nim_lowering;

/* Gives the XOR of the components' values, or clears `*fits` if the memory limit allows no grid. An
 * option that is not lower is a NIM_BAD_LISTING. */
nim_status nim_lowering_value(nim_lowering *table, nim_config position, bool *fits,
                              uint64_t *value);

/* Frees all memory. The table stays usable. */
void nim_lowering_release(nim_lowering *table);

#endif
