/* Small heaps that are the same game as smaller ones, because they have the same options: as no
 * heap at all, as one, or as a few side by side. In 0.07 a heap of 1 is nothing, and 3 is 2. That
 * is no theory, and spares most positions of a game that splits. */
#ifndef LIBNIM_HEAP_SEARCH_EQUIVALENTS_H
#define LIBNIM_HEAP_SEARCH_EQUIVALENTS_H

#include "heap/rules/walk.h"

enum {
    NIM_COMPARED_HEAPS = 12,
    NIM_EQUIVALENT_ROWS = 3, /* the most that stand for one heap */
    NIM_EQUIVALENT_PARTS = NIM_EQUIVALENT_ROWS * LIBNIM_MAX_PARTS
};

/* All zeros to begin with. */
typedef struct nim_equivalents {
    size_t count; /* of the heaps that have been compared */
    uint8_t rows[NIM_COMPARED_HEAPS][NIM_EQUIVALENT_ROWS + 1]; /* for each; a 0 ends them */
} nim_equivalents;

/* Compares the heaps up to `last`, as far as they are small and have few options. */
nim_status nim_equivalents_find(nim_equivalents *equivalents, nim_walk *walk, nim_heap last);

/* Writes the rows that stand for these, unless `rows` is NULL, and returns how many they are. */
size_t nim_equivalent_rows(const nim_equivalents *equivalents, nim_config heaps, nim_heap *rows);

#endif
