/* A position's remoteness is how many moves the game lasts if the winner hurries and the loser
 * stalls (Steinhaus). This finds it, and the move. */
#ifndef LIBNIM_GAME_REMOTENESS_H
#define LIBNIM_GAME_REMOTENESS_H

#include "game/ruleset.h"

/* What is known of a game's remoteness, in the memory of its context. */
typedef struct nim_remoteness nim_remoteness;

/* Makes one that gives NIM_LIMIT once it has looked at about so many moves. */
nim_status nim_remoteness_new(nim_game *game, uint64_t most_moves, nim_remoteness **made);

/* Builds the option from which the game is won soonest or lost latest. There
 * must be a move. Gives NIM_DRAWN in a draw. After any failure but a cancel, free it. */
nim_status nim_find_best_play(nim_remoteness *r, nim_config from, nim_built built);

void nim_remoteness_free(nim_remoteness *r);

#endif
