/* The outcomes of a box, for rules that take fixed amounts and never split. A cell is one bit. */
#ifndef LIBNIM_HEAP_SEARCH_SWEEP_H
#define LIBNIM_HEAP_SEARCH_SWEEP_H

#include "heap/rules/rules.h"
#include "search/stack.h"
#include "search/sweep.h"

/* Amounts from `low` to `high` that share a digit. */
typedef struct nim_run {
    nim_heap low, high;
    unsigned digit;
} nim_run;

/* How far the positions that can move to a loss have been marked. */
typedef struct nim_marking {
    size_t row, run;
    nim_heap take; /* the least that is still to do */
} nim_marking;

typedef struct nim_heap_sweep {
    nim_sweep sweep; /* first, so that it leads to the whole */
    const nim_rules *rules;
    nim_effort *effort;

    nim_run *runs;
    size_t run_count;
    nim_heap listed;     /* the runs have all amounts up to this */
    nim_marking marking; /* for the next position to settle; all 0 until it begins */
} nim_heap_sweep;

void nim_heap_sweep_init(nim_heap_sweep *sweep, nim_context *context, const nim_rules *rules,
                         nim_effort *effort);

/* Frees all memory. The sweep stays usable. */
void nim_heap_sweep_release(nim_heap_sweep *sweep);

/* The position is ascending, and has no empty rows. */
nim_status nim_heap_sweep_wins(nim_heap_sweep *sweep, nim_config position, bool *wins);

#endif
