/* Exhaustive search. It is the judge of all theory, so it knows only the legal moves, and that
 * neither the order of rows matters, nor which of two games with the same options is which. */
#ifndef LIBNIM_HEAP_SEARCH_SEARCH_H
#define LIBNIM_HEAP_SEARCH_SEARCH_H

#include "heap/search/box.h"
#include "heap/search/descend.h"

typedef struct nim_search {
    nim_context *context;
    nim_effort effort;
    nim_descent descent;
    nim_box box;

    /* The last question. If it was cancelled, asking it again goes on from there. */
    nim_heap *heaps; /* as given, and then sorted */
    size_t count;
    nim_config position; /* the sorted heaps that are not empty */
    uint64_t budget;     /* of the descent; 0 once the box has taken over */
    bool cancelled;
    bool inherited; /* whether earlier questions had left anything in memory */
} nim_search;

void nim_search_init(nim_search *search, nim_context *context, const nim_rules *rules);

/* Frees all memory. The search stays usable, and keeps its statistics. */
void nim_search_forget(nim_search *search);

nim_status nim_search_wins(nim_search *search, nim_config config, bool *wins);

#endif
