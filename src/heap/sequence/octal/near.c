/* Planning the near moves. */
#include "heap/sequence/octal/near.h"

#include <stdlib.h>
#include <string.h>

static int ascending(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static void list_moves(nim_near *near, nim_classes classes, const nim_offset *offsets, size_t count)
{
    memset(near->counts, 0, sizeof near->counts);
    for (const nim_offset *o = offsets; o < offsets + count; o++) {
        if (o->back >= NIM_BLOCK) continue;
        near->moves[near->counts[0]] =
            (uint32_t)(o->back << near->shift | nim_number_of(classes, o->value));
        for (size_t eighth = 0; eighth < 8; eighth++)
            near->counts[eighth] += o->back + 8 * eighth < NIM_BLOCK;
    }
    qsort(near->moves, near->counts[0], sizeof *near->moves, ascending);
}

/* A row is for one number at one place in a group. */
static void fill_table(const nim_near *near, size_t rows)
{
    const size_t group = 4 / near->units, bits = NIM_UNIT * near->units;
    memset(near->table, 0xFF, rows * bits * sizeof *near->table);
    for (size_t row = 0; row < rows; row++)
        for (const uint32_t *move = near->moves; move < near->moves + near->counts[0]; move++) {
            const size_t heap = row % group + (*move >> near->shift),
                         number = (*move & ((1U << near->shift) - 1)) ^ row / group;
            if (number < bits && heap < NIM_BLOCK)
                near->table[row * bits + (heap / group + bits - 1) % bits] &=
                    ~((uint64_t)1 << (heap % group * bits + number));
        }
}

nim_status nim_near_plan(nim_near *near, uint64_t **block, const nim_octal_game *game,
                         nim_classes classes, const nim_offset *offsets, size_t count)
{
    NIM_TRY(NIM_ZEROED(game->context, near->moves, NIM_BLOCK * (game->split_count + 1) + 4));
    near->shift = (unsigned)__builtin_ctzll(NIM_MAX(game->span, 256));
    list_moves(near, classes, offsets, count);

    const bool narrow = near->units <= NIM_NARROW;
    const size_t bits = NIM_UNIT * near->units,
                 rows = NIM_MAX(game->span / 2 + 1, bits) * (4 / near->units);
    NIM_TRY(
        NIM_ZEROED(game->context, *block, (narrow ? rows * bits : (size_t)2 << near->shift) + 8));
    near->table = nim_aligned(*block);
    if (narrow) fill_table(near, rows);
    return NIM_OK;
}
