/* The nim values of a code that allows any number of parts. A heap has exponentially many options,
 * but few values among them. So for each total this keeps the sets of the values of its partitions,
 * and lets those use one more size of part after each heap, as in the knapsack problem. */
#ifndef LIBNIM_RULESETS_PARTITIONS_VALUES_H
#define LIBNIM_RULESETS_PARTITIONS_VALUES_H

#include "core/context.h"
#include "heap/rules/rules.h"

/* Set the first two, and zero the rest. */
typedef struct nim_partition_values {
    nim_context *context;
    nim_code code;

    uint32_t *values;
    size_t known; /* heaps */

    uint64_t *sets;
    size_t classes; /* of numbers of parts; the last has all from its own up */
    size_t totals, words;
    size_t cleared; /* bytes */
    size_t sizes;   /* the sets' parts are below this */
} nim_partition_values;

static inline bool nim_allows_count(unsigned digit, nim_heap count)
{
    return digit >> NIM_MIN(count, NIM_MANY_PARTS) & 1;
}

static inline nim_sizes nim_sizes_for(unsigned digit, nim_heap count)
{
    return count < 2 ? NIM_ANY_SIZES : nim_sizes_of(digit, (size_t)NIM_MIN(count, NIM_MANY_PARTS));
}

/* Makes the values known up to this heap. */
nim_status nim_reach_partitions(nim_partition_values *v, size_t heap);

/* False if no partition of the total that the digit allows has this value and this number of parts,
 * which is not 0. The total's heap has been reached. */
bool nim_may_have_value(const nim_partition_values *v, unsigned digit, size_t total, size_t count,
                        uint64_t value);

/* Frees all memory. It stays usable. */
void nim_release_partitions(nim_partition_values *v);

#endif
