/* Small heaps that are the same game as smaller ones, because they have the same options: as none
 * at all, as one, or as a few side by side. That is no theory, and spares most positions of a game
 * that splits. */
#ifndef LIBNIM_HEAP_SEARCH_EQUIVALENTS_H
#define LIBNIM_HEAP_SEARCH_EQUIVALENTS_H

#include "heap/rules/walk.h"

enum { NIM_TWINNED = 12, NIM_TWIN_ROWS = 3, NIM_TWIN_PARTS = NIM_TWIN_ROWS * LIBNIM_MAX_PARTS };

/* All zeros to begin with. */
typedef struct nim_twins {
    size_t count;                                 /* of the heaps that have been compared */
    uint8_t rows[NIM_TWINNED][NIM_TWIN_ROWS + 1]; /* what stands for each; a 0 ends it */
} nim_twins;

/* Compares the heaps up to `last`, as far as they are small and have few options. */
nim_status nim_twins_find(nim_twins *twins, nim_walk *walk, nim_heap last);

/* Writes what stands for the heap, and returns how many rows that is. */
static inline size_t nim_twin_of(const nim_twins *twins, nim_heap heap, nim_heap *rows)
{
    size_t count = heap >= twins->count;
    rows[0] = heap;
    for (; heap < twins->count && twins->rows[heap][count] > 0; count++)
        rows[count] = twins->rows[heap][count];
    return count;
}

/* The same for a move's parts, ascending. */
static inline size_t nim_twin_parts(const nim_twins *twins, const nim_move *move, nim_heap *parts)
{
    size_t count = 0;
    for (size_t i = 0; i < move->part_count; i++)
        count += nim_twin_of(twins, move->parts[i], parts + count);
    for (size_t i = 1; i < count; i++)
        for (size_t place = i; place > 0 && parts[place - 1] > parts[place]; place--) {
            const nim_heap larger = parts[place - 1];
            parts[place - 1] = parts[place];
            parts[place] = larger;
        }
    return count;
}

#endif
