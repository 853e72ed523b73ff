/* The inside of nim_match. */
#ifndef LIBNIM_MATCH_MATCH_H
#define LIBNIM_MATCH_MATCH_H

#include <nim/match.h>

#include "game/game.h"
#include "solver/solver.h"

/* What it takes to undo a move: the heaps from `start` to before `end` replaced the last `lost`
 * among the removed ones. */
typedef struct nim_played {
    size_t start, end, lost;
} nim_played;

struct nim_match {
    nim_game *game;
    bool owns_game;
    nim_context *context; /* the solver's, if the game has one */
    nim_heap *heaps;      /* with room for every position so far */
    size_t count;
    nim_played *history;
    size_t plies;
    nim_heap *removed;
    size_t removed_count;
    bool over;
    nim_heap *chosen;
};

/* Builds, in `chosen`, the position that a move of heap rules leaves. */
nim_status nim_match_after(nim_match *match, const nim_move *move, nim_config *after);

#endif
