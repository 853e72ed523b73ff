/* A box: all sorted positions that are nowhere above some bounds, numbered in dictionary order from
 * the largest heap down. It is a transposition table of one bit an entry, which sweep.c fills.
 * Positions here are sorted, and have no empty rows. */
#ifndef LIBNIM_HEAP_SEARCH_BOX_H
#define LIBNIM_HEAP_SEARCH_BOX_H

#include "heap/rules/walk.h"
#include "heap/search/verdict.h"

/* One row of a box. */
typedef struct nim_box_row {
    nim_heap bound;
    uint64_t *below; /* [h]: the ways to fill this row and the smaller ones with this one under h */
    nim_heap heap;   /* in the position being looked at */
} nim_box_row;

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

typedef struct nim_box {
    nim_context *context;
    const nim_rules *rules;
    nim_effort *effort;

    nim_box_row *rows;
    size_t row_count; /* 0 if there is no box */
    uint64_t *counts; /* what the rows' `below` point into */
    uint64_t size;

    nim_run *runs;
    size_t run_count;
    nim_heap listed; /* the runs have all amounts up to this */
    uint64_t *won;   /* by number */
    size_t cleared;  /* bytes of it */

    uint64_t swept;      /* the positions below this number have made their marks */
    nim_marking marking; /* for that number; all 0 until it begins */
} nim_box;

void nim_box_init(nim_box *box, nim_context *context, const nim_rules *rules, nim_effort *effort);

/* Frees all memory. The box stays usable. */
void nim_box_release(nim_box *box);

/* Counts the positions that a box with this corner would have, and gives UINT64_MAX if the rules or
 * the memory limit forbid it. */
nim_status nim_box_measure(const nim_box *box, nim_config corner, uint64_t *size);

/* Starts afresh with a corner that was measured. */
nim_status nim_box_build(nim_box *box, nim_config corner);

bool nim_box_holds(const nim_box *box, nim_config position);

/* Lists the runs and clears the bits, or what is left to do of that. */
nim_status nim_box_prepare(nim_box *box);

/* Decides every position of the box up to this one. */
nim_status nim_box_sweep(nim_box *box, nim_config position, nim_verdict *verdict);

#endif
