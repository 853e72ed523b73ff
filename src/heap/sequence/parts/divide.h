/* Finding the values of a heap's divisions. A division into r parts is its smallest part and a
 * division of the rest into r - 1. So its values follow from the sets that smaller heaps have for r
 * - 1 parts. */
#ifndef LIBNIM_HEAP_SEQUENCE_PARTS_DIVIDE_H
#define LIBNIM_HEAP_SEQUENCE_PARTS_DIVIDE_H

#include "heap/sequence/parts/divisions.h"

/* A search for 64 neighbouring values among the divisions of `heap` into three or more parts. */
typedef struct nim_division_search {
    size_t heap, parts;
    size_t tried; /* smallest parts; it starts as 0 */
} nim_division_search;

/* Tries up to `length` more smallest parts, and returns what is still missing of the values in
 * this word. `hint` is where to start, and is kept from heap to heap. */
uint64_t nim_strike_divisions(const nim_divisions *d, const nim_store *store,
                              nim_division_search *s, size_t length, size_t word, uint64_t missing,
                              size_t *hint);

/* Writes the bitmap of the divisions into two parts, which has nim_store_span bits. `marks` has as
 * many bytes, which are 0 before and after. */
void nim_divide_in_two(const nim_store *store, size_t heap, bool unequal, uint8_t *marks,
                       uint64_t *bitmap);

/* No division into three or more parts has a value past this many words. */
size_t nim_divisions_bound(const nim_divisions *d, const nim_store *store, size_t heap,
                           size_t parts);

#endif
