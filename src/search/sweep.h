/* A sweep: the positions of a box are settled in the order of their ranks, so that all options of
 * one come before it. Each has a cell of a few bits, and needs no key. */
#ifndef LIBNIM_SEARCH_SWEEP_H
#define LIBNIM_SEARCH_SWEEP_H

#include "table/box.h"

typedef struct nim_sweep nim_sweep;

/* Settles one or more positions from `swept` on, but not that of rank `end`, and moves `swept` past
 * them. It ticks. */
typedef nim_status (*nim_settle_fn)(nim_sweep *sweep, uint64_t end);

/* All zeros but for the first three fields to begin with. A game's own state may follow it. */
struct nim_sweep {
    nim_context *context;
    nim_settle_fn settle;
    unsigned cell_bits;

    nim_box box;
    void *cells;    /* by rank; zeros at first */
    size_t cleared; /* bytes of them */
    uint64_t swept; /* the positions of lower ranks are settled */
};

/* Makes the position the corner of a new box, unless the old one holds it. */
nim_status nim_sweep_cover(nim_sweep *sweep, nim_config position);

/* Settles the positions of all ranks below `end`. */
nim_status nim_sweep_to(nim_sweep *sweep, uint64_t end);

/* Frees all memory. The sweep stays usable. */
void nim_sweep_release(nim_sweep *sweep);

#endif
