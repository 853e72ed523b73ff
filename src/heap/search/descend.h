/* Depth-first search for any rules, on stacks of its own. */
#ifndef LIBNIM_HEAP_SEARCH_DESCEND_H
#define LIBNIM_HEAP_SEARCH_DESCEND_H

#include "heap/search/equivalents.h"
#include "heap/search/table.h"

/* A position on the path from the one asked about. */
typedef struct nim_frame {
    uint64_t hash;
    size_t key;        /* its offset in the table's keys */
    size_t first_word; /* where its untried moves start */
} nim_frame;

/* Knows the outcomes of some positions: here the piles, with the parts in place of one row of pile
 * `moved` if there is such a pile. */
typedef nim_verdict (*nim_oracle_fn)(const void *user, const nim_pile *piles, size_t count,
                                     size_t moved, nim_config parts);

typedef struct nim_descent {
    nim_context *context;
    nim_effort *effort;
    nim_walk walk;
    nim_table table;
    nim_twins twins;
    nim_oracle_fn oracle; /* may be NULL */
    const void *oracle_user;

    nim_frame *frames;
    size_t depth;
    nim_heap *words; /* untried moves: the parts, their number, then the pile */
    size_t word_count;
    uint64_t moves_seen;

    /* Of the top frame: */
    nim_pile *piles;
    size_t pile_count;
    size_t piles_left; /* the last piles, whose moves are yet to be stacked */
    size_t stacked;    /* moves of the first of those; the walk stands on the last */
    nim_verdict verdict;
} nim_descent;

void nim_descent_init(nim_descent *descent, nim_context *context, const nim_rules *rules,
                      nim_effort *effort);

/* Frees all memory. The descent stays usable. */
void nim_descent_release(nim_descent *descent);

/* Sets the question: a position that is sorted, of twins, and has no empty rows. */
nim_status nim_descent_ask(nim_descent *descent, nim_config position);

/* Works on the question, and goes on after a cancel. The verdict is NIM_UNKNOWN if it needs more
 * than `budget` moves. */
nim_status nim_descend(nim_descent *descent, uint64_t budget, nim_verdict *verdict);

#endif
