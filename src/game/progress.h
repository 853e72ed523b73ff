/* Best moves in a game with a loopy tree. Not every move to a loss will do there, for the winner
 * could go round a cycle for ever. These make progress, or keep a draw. */
#ifndef LIBNIM_GAME_PROGRESS_H
#define LIBNIM_GAME_PROGRESS_H

#include "game/ruleset.h"

/* For a position that is won or drawn, and has a move. */
nim_status nim_find_progress(nim_game *game, nim_config from, nim_outcome outcome, nim_built built);

/* Builds the first option that has the next remoteness, or is drawn too. The ending is exact. */
nim_status nim_progress_by_ending(nim_game *game, nim_config from, nim_ending ending,
                                  nim_built built);

/* Builds a move in `from` that keeps the outcome of a larger position, whose total this is. It goes
 * by the labels that are known, and gives NIM_NO_MOVE if they show none. */
nim_status nim_progress_by_values(nim_game *game, nim_config from, nim_total total,
                                  nim_outcome outcome, nim_built built);

#endif
