/* Exhaustive search of heap rules. It is the judge of all theory, so it knows only the legal moves,
 * and that neither the order of rows matters, nor which of two equal games is which. */
#ifndef LIBNIM_HEAP_SEARCH_SEARCH_H
#define LIBNIM_HEAP_SEARCH_SEARCH_H

#include "heap/rules/walk.h"
#include "heap/search/equivalents.h"
#include "heap/search/sweep.h"
#include "search/search.h"

typedef struct nim_heap_search {
    nim_search search; /* depth-first; the user of its tree is the whole */
    nim_walk walk;
    nim_equivalents equivalents;
    nim_heap *rows; /* a copy of a position */

    nim_heap_sweep sweep;
    uint64_t question, spent; /* a fingerprint, and the cycles that depth-first has had for it */
} nim_heap_search;

/* It must not move afterwards. */
void nim_heap_search_init(nim_heap_search *search, nim_context *context, const nim_rules *rules);

/* Frees all memory. The search stays usable, and keeps its statistics. */
void nim_heap_search_forget(nim_heap_search *search);

/* In the rules' convention. */
nim_status nim_heap_search_wins(nim_heap_search *search, nim_config config, bool *wins);

#endif
