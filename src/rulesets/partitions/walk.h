/* A walk through the options of one heap, under a code that allows any number of parts: by amount
 * taken, then by number of parts, then by the parts in dictionary order. An amount together with a
 * number of parts is a shape. */
#ifndef LIBNIM_RULESETS_PARTITIONS_WALK_H
#define LIBNIM_RULESETS_PARTITIONS_WALK_H

#include "rulesets/partitions/values.h"

/* Set the first three, and zero the rest. */
typedef struct nim_partition_walk {
    nim_code code;
    size_t heap;
    nim_heap *parts; /* ascending; there is room for as many as the heap has counters */

    size_t take, count;
    bool on_option;
} nim_partition_walk;

/* Steps to the next shape, which may have no option. False after the last. */
bool nim_next_shape(nim_partition_walk *walk);

/* Steps to the shape's first option, or to its next. Both set `on_option`. */
void nim_first_partition(nim_partition_walk *walk);
void nim_next_partition(nim_partition_walk *walk);

/* Whether the digit allows these parts, in any order. */
bool nim_allows_parts(unsigned digit, const nim_heap *parts, size_t count);

#endif
