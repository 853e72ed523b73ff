/* The moves of a position that has been admitted. */
#ifndef LIBNIM_GAME_MOVES_H
#define LIBNIM_GAME_MOVES_H

#include "game/ruleset.h"

struct nim_successors {
    nim_game *game;
    nim_cursor cursor;
    nim_table given; /* where moves may repeat */
};

/* What to open a cursor with. */
nim_query nim_query_of(nim_game *game, nim_config from, nim_goal goal);

/* The failure at the end of moves of which some were left out, because their heaps do not fit. */
static inline nim_status nim_omit_moves(nim_game *game)
{
    return NIM_FAIL(&game->cause, NIM_OVERFLOW, 0, "a move would make a heap pass 2^64 - 1");
}

nim_status nim_has_move(nim_game *game, nim_config position, bool *any);

/* As nim_game_best_move. The outcome is set also with NIM_NO_MOVE. */
nim_status nim_find_best_move(nim_game *game, nim_config from, nim_built built,
                              nim_outcome *outcome);

#endif
