/* Operations on lists of heaps that the library shares. */
#ifndef LIBNIM_CORE_CONFIG_H
#define LIBNIM_CORE_CONFIG_H

#include <nim/config.h>

#include "core/context.h"

void nim_sort_heaps(nim_heap *heaps, size_t count);

/* Sorts the heaps and drops the empty ones. Returns their count. */
size_t nim_tidy_heaps(nim_heap *heaps, size_t count);

/* A number that is never 0, and the same for the same heaps in any order. It tells whether a
 * question has come again, where a mistake costs only time. */
uint64_t nim_fingerprint(nim_config config);

bool nim_same_config(nim_config a, nim_config b);

typedef struct nim_brief {
    char text[80];
} nim_brief;

/* The heaps for a message, cut short if they are many. */
nim_brief nim_briefly(nim_config config);

/* The move as the library gives moves: parts of 0 dropped, the rest ascending. It must have at most
 * LIBNIM_MAX_PARTS. */
nim_move nim_tidy_move(const nim_move *move);

/* The move in the first row that differs, with as many parts as the lengths call for, as they
 * stand. False if no row differs, or the lengths suit no move. */
bool nim_first_change(nim_config config, nim_config after, nim_move *move);

/* For lengths that suit a move in this row. */
bool nim_keeps_later_rows(nim_config config, nim_config after, size_t row);

/* Copies `config` into a growing array, with room for any one move. */
nim_status nim_config_copy(nim_context *context, nim_config config, nim_heap **heaps);

/* A change of a configuration: `part` takes the place of the heaps from `start` to before `end`. */
typedef struct nim_splice {
    size_t start, end;
    nim_config part;
} nim_splice;

/* Makes the change in an array that has room for it, and that the part does not view. */
void nim_replace(nim_heap *heaps, size_t *count, nim_splice change);

/* Builds the changed configuration in a growing array, which `from` may be. */
nim_status nim_spliced(nim_context *context, nim_config from, nim_splice change, nim_heap **heaps,
                       size_t *count);

/* The move must be as the library gives moves, and outlive the splice. */
static inline nim_splice nim_splice_of(const nim_move *move)
{
    return (nim_splice){move->index, move->index + 1, {move->parts, NIM_MAX(move->part_count, 1)}};
}

/* 0 if there is none. */
static inline nim_heap nim_largest_heap(nim_config config)
{
    nim_heap largest = 0;
    for (size_t i = 0; i < config.count; i++) largest = NIM_MAX(largest, config.heaps[i]);
    return largest;
}

#endif
