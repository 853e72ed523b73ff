/* A set of positions, numbered from 0 as they come up. */
#ifndef LIBNIM_TABLE_INDEX_H
#define LIBNIM_TABLE_INDEX_H

#include "table/table.h"

/* All zeros to begin with. */
typedef struct nim_index {
    nim_table table; /* 1 + each position's number */
    size_t count;
    nim_heap *heaps; /* of all positions, end to end */
    size_t *ends;    /* of each among those */
} nim_index;

/* Finds the position's number, adding it if it is new. It must not point into the index. */
nim_status nim_index_add(nim_index *index, nim_context *context, nim_config position,
                         uint32_t *number);

/* Valid until the next position is added. */
static inline nim_config nim_index_at(const nim_index *index, size_t number)
{
    const size_t start = number > 0 ? index->ends[number - 1] : 0;
    return (nim_config){index->heaps + start, index->ends[number] - start};
}

void nim_index_release(nim_index *index, nim_context *context);

#endif
