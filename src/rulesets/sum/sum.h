/* A sum of games. Its positions have LIBNIM_COUNTED pieces, one for each part. */
#ifndef LIBNIM_RULESETS_SUM_SUM_H
#define LIBNIM_RULESETS_SUM_SUM_H

#include "game/game.h"

/* A position, and the value of its first parts. */
typedef struct nim_partial_sum {
    nim_heap *heaps;
    size_t count, parts;
    uint64_t value;
} nim_partial_sum;

typedef struct nim_parts {
    size_t count;
    nim_partial_sum last;
    bool owned;
    nim_game *at[];
} nim_parts;

/* NULL for a game that is no sum. */
nim_parts *nim_parts_of(const nim_game *game);

/* The part of a sum of one, which needs no nim value, or NULL if it cannot answer for the sum. */
nim_game *nim_lone_part(const nim_game *game);

/* One part's share of a move. */
typedef struct nim_share {
    size_t part;
    nim_config from, to;
} nim_share;

/* Finds the last part in which two positions of a sum differ, and returns how many do. */
size_t nim_find_share(nim_config from, nim_config to, nim_share *share);

#endif
