/* The positions of Treblecross: the lengths of some strips; and if any cells have crosses, a 0 and
 * those cells, ascending, counted from 1 along each strip in turn. */
#ifndef LIBNIM_RULESETS_BOARDS_STRIPS_H
#define LIBNIM_RULESETS_BOARDS_STRIPS_H

#include "game/ruleset.h"

typedef struct nim_strips {
    nim_config lengths, crosses;
} nim_strips;

nim_strips nim_strips_of(nim_config position);

/* A longest run of cells that may be marked. All zeros before the first. */
typedef struct nim_gap {
    nim_heap first, last;
    size_t before, after; /* the crosses in a row at each end; after it, at most 2 are counted */

    bool passed_three; /* whether three in a row came before it */
    size_t strip, cross;
    nim_heap start; /* the cells of earlier strips */
} nim_gap;

bool nim_next_gap(nim_strips strips, nim_gap *gap);

/* Whether a cross there makes three in a row. */
static inline bool nim_completes(const nim_gap *gap, nim_heap cell)
{
    return (cell == gap->first ? gap->before : 0) + (cell == gap->last ? gap->after : 0) >= 2;
}

/* The safe cells are those with no cross within two steps. These are the first and their count. */
static inline nim_heap nim_first_safe(const nim_gap *gap)
{
    return gap->first + (gap->before > 0 ? 2 : 0);
}

static inline nim_heap nim_safe_count(const nim_gap *gap)
{
    const nim_heap end = gap->last + 1, needed = nim_first_safe(gap) + (gap->after > 0 ? 2 : 0);
    return end - NIM_MIN(end, needed);
}

/* The change that marks a cell. It needs room for two heaps. */
nim_splice nim_add_cross(nim_config position, nim_heap cell, nim_heap *room);

/* Whether `to` is `from` with one more cross, and where. Both must be positions. */
bool nim_find_mark(nim_config from, nim_config to, nim_heap *cell);

nim_status nim_check_strips(nim_config position, nim_error *error);

/* As a ruleset's. */
void nim_strips_show_position(const nim_game *game, nim_config position, nim_text *out);
void nim_strips_show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out);
nim_status nim_strips_read_position(nim_game *game, nim_reader *reader, size_t *count);
nim_status nim_strips_read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count);

#endif
