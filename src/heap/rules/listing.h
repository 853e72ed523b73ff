/* The options that a rules callback lists for one heap. */
#ifndef LIBNIM_HEAP_RULES_LISTING_H
#define LIBNIM_HEAP_RULES_LISTING_H

#include "core/context.h"
#include "heap/rules/rules.h"

struct nim_listing {
    nim_context *context;
    nim_heap heap;
    nim_move *moves; /* their index is 0 */
    size_t count;
    nim_status status;
};

/* Asks the callback. The options come as it gave them, repeats included. */
nim_status nim_listing_fill(nim_listing *listing, const nim_rules *rules, nim_heap heap);

/* Puts them in the documented order, each once. */
void nim_listing_sort(nim_listing *listing);

/* The documented order of two options of one heap, in qsort's form. */
int nim_compare_moves(const void *left, const void *right);

#endif
