/* Small heaps that are equal to smaller ones, in either convention, because they have the same
 * canonical form: to no heap at all, to one, or to one beside a Nim heap of 1. In 0.07 heaps of 1
 * and 5 are nothing, and 3 is 2. That spares most positions of a game that splits. */
#ifndef LIBNIM_HEAP_SEARCH_EQUIVALENTS_H
#define LIBNIM_HEAP_SEARCH_EQUIVALENTS_H

#include "search/stand_ins.h"

enum {
    NIM_COMPARED_HEAPS = 32,
    NIM_EQUIVALENT_ROWS = 2, /* the most that stand for one heap */
    NIM_EQUIVALENT_PARTS = NIM_EQUIVALENT_ROWS * LIBNIM_MAX_PARTS
};

/* All zeros to begin with. */
typedef struct nim_equivalents {
    size_t count; /* of the heaps that have been compared */
    uint8_t rows[NIM_COMPARED_HEAPS][NIM_EQUIVALENT_ROWS + 1]; /* for each; a 0 ends them */
    uint8_t star; /* the first heap that is a Nim heap of 1, or 0 */

    nim_stand_ins *stand_ins; /* while more heaps may be compared */
    uint64_t spent;           /* cycles */
} nim_equivalents;

/* Compares the heaps up to `last`, as far as that is quick. The tree is that of the heap rules. */
nim_status nim_equivalents_find(nim_equivalents *equivalents, nim_context *context,
                                const nim_tree *tree, nim_heap last);

/* Writes the rows that stand for these, unless `rows` is NULL, and returns how many they are. */
size_t nim_equivalent_rows(const nim_equivalents *equivalents, nim_config heaps, nim_heap *rows);

/* Frees all memory. The heaps that have been compared stay so. */
void nim_equivalents_release(nim_equivalents *equivalents);

#endif
