/* Configurations and moves as plain data. Nothing here allocates or depends on the rules. */
#ifndef LIBNIM_CONFIG_H
#define LIBNIM_CONFIG_H

#include <nim/status.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint64_t nim_heap;

/* A borrowed view of the heaps. A heap may be 0. `heaps` may be NULL when `count` is 0. */
typedef struct nim_config {
    const nim_heap *heaps;
    size_t count;
} nim_config;

#define LIBNIM_MAX_PARTS 8

/* Replaces the row `index`, counted from 0, by `part_count` parts; 0 parts empty it. The library
 * gives non-empty parts in ascending order, and zeroes the unused ones. It accepts any order and
 * ignores parts of 0. So taking k from a row, even all or too many, is this:
 *
 *     nim_move move = {row, 1, {config.heaps[row] - k}};
 *
 * And a move that does not split takes config.heaps[move.index] - move.parts[0]. */
typedef struct nim_move {
    size_t index;
    size_t part_count;
    nim_heap parts[LIBNIM_MAX_PARTS];
} nim_move;

/* Reads `length` bytes such as "1 3 5 7", "[1,3,5,7]" or "1e18; 2^40 # comment". Sets `*count`
 * to the number of heaps, which may be 0, and stores the first `capacity` of them; `heaps` may be
 * NULL if that is 0. There are never more than length / 2 + 1. Linear time.
 *
 * Fails with NIM_LIMIT, `*count` set, if they do not all fit; NIM_OVERFLOW for a number past
 * 2^64 - 1; and NIM_BAD_INPUT for anything else, such as the ambiguous "1,000" or "1.5", a
 * spreadsheet's error cell, or several lists. docs/cli.md has the whole syntax. */
LIBNIM_API nim_status nim_config_parse(const char *text, size_t length, nim_heap *heaps,
                                       size_t capacity, size_t *count, nim_error *error);

/* Writes the heaps in decimal with spaces between, as snprintf would: at most `size` bytes with
 * the NUL, returning the full length without it. `text` may be NULL if `size` is 0. */
LIBNIM_API size_t nim_config_format(nim_config config, char *text, size_t size);

/* Stores the configuration after `move` in `heaps`, which is either `config.heaps` or does not
 * overlap it, and its length in `*count`. An emptied row stays as 0; further parts become new
 * rows after the first. Legality is nim_check_move's business. Linear time.
 *
 * Fails, writing nothing, with NIM_BAD_INPUT if there is no such row or there are too many parts,
 * and NIM_LIMIT if `capacity` is too small. config.count + LIBNIM_MAX_PARTS is always enough. */
LIBNIM_API nim_status nim_config_apply(nim_config config, const nim_move *move, nim_heap *heaps,
                                       size_t capacity, size_t *count);

/* The reverse: finds the move that puts non-empty parts, in any order, or one 0 in the place of one
 * row and so makes `after`. If there is none it gives false and writes nothing. Since 1.1. */
LIBNIM_API bool nim_move_between(nim_config config, nim_config after, nim_move *move);

#ifdef __cplusplus
}
#endif
#endif
