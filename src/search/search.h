/* Exhaustive search. It is the judge of all theory, so it knows only the legal moves, and that the
 * order of rows and empty rows do not matter. */
#ifndef LIBNIM_SEARCH_SEARCH_H
#define LIBNIM_SEARCH_SEARCH_H

#include "rules/walk.h"
#include "search/table.h"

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

/* All sorted positions that are nowhere above some bounds, numbered in dictionary order from the
 * largest heap down: a transposition table of one bit an entry. */
typedef struct nim_box {
    nim_box_row *rows;
    size_t row_count;
    uint64_t *counts; /* what the rows' `below` point into */
    nim_run *runs;
    size_t run_count;
    uint64_t *won;  /* by number; NULL until the box is built */
    uint64_t swept; /* the bits below this number are final */
} nim_box;

typedef struct nim_search {
    nim_context *context;
    const nim_rules *rules;
    nim_walk walk;
    nim_table table;
    nim_box box;
    nim_heap *sorted;
    uint64_t positions, hits;
} nim_search;

void nim_search_init(nim_search *search, nim_context *context, const nim_rules *rules);

/* Frees all memory. The search stays usable, and keeps its statistics. */
void nim_search_forget(nim_search *search);

nim_status nim_search_wins(nim_search *search, nim_config config, bool *wins);

/* The two methods. Their positions are sorted, and have no empty rows. */

/* Depth-first search. The verdict is NIM_UNKNOWN if that needs more than `budget` moves. */
nim_status nim_descend(nim_search *search, nim_config position, uint64_t budget,
                       nim_verdict *verdict);

/* Counts the positions in the box that has this one at its corner, and gives UINT64_MAX if the
 * rules or the memory limit forbid such a box. */
nim_status nim_box_measure(const nim_search *search, nim_config corner, uint64_t *size);

/* Replaces the search's box. */
nim_status nim_box_build(nim_search *search, nim_config corner);

bool nim_box_holds(const nim_box *box, nim_config position);

/* Decides every position of the box up to this one. */
nim_status nim_box_sweep(nim_search *search, nim_config position, nim_verdict *verdict);

void nim_box_release(nim_box *box, nim_context *context);

#endif
