/* A game in progress between players 0 and 1, and a computer opponent for either. */
#ifndef LIBNIM_MATCH_H
#define LIBNIM_MATCH_H

#include <nim/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A match uses the rules and memory of its solver or game. That must outlive it, and the two count
 * as one object between threads. */
typedef struct nim_match nim_match;

/* Starts a match on a copy of `start`, with player 0 to move. Fails with NIM_NO_MEMORY or
 * NIM_LIMIT, or as a rules callback does. Time linear in the rows. */
LIBNIM_API nim_status nim_match_new(nim_solver *solver, nim_config start, nim_match **match);

LIBNIM_API void nim_match_free(nim_match *match);

/* The rows now, valid until the next call that plays, undoes or frees. */
LIBNIM_API nim_config nim_match_config(const nim_match *match);

/* The player to move: 0 or 1. */
LIBNIM_API int nim_match_turn(const nim_match *match);

/* The winner, 0 or 1, under the rules' convention; or -1 while there are moves. */
LIBNIM_API int nim_match_winner(const nim_match *match);

/* Plays a move for the player whose turn it is. Fails, changing nothing, with NIM_ILLEGAL_MOVE and
 * the reason, NIM_NO_MEMORY or NIM_LIMIT, or as a rules callback does. Time linear in the rows. */
LIBNIM_API nim_status nim_match_play(nim_match *match, const nim_move *move, nim_error *error);

/* Takes back the last move, or gives NIM_NO_MOVE at the start. Time linear in the rows. */
LIBNIM_API nim_status nim_match_undo(nim_match *match);

/* How often the opponent thinks, and so wins a won position for certain. When it does not think,
 * or the position is lost, it picks a legal move at random. */
typedef enum nim_level {
    NIM_LEVEL_PERFECT = 0, /* always */
    NIM_LEVEL_MEDIUM = 1,  /* on three moves in four */
    NIM_LEVEL_EASY = 2,    /* on one move in three */
    NIM_LEVEL_RANDOM = 3   /* never, so it moves at once where the solver would reach a limit */
} nim_level;

/* Chooses a move for the player to move, without playing it. The choice depends only on the rules,
 * the rows, the number of moves played, the level and the seed, and is the same on every platform.
 * Gives NIM_NO_MOVE when the game is over and NIM_BAD_INPUT for an unknown level; otherwise it
 * costs and fails as nim_optimal_move does. */
LIBNIM_API nim_status nim_match_choose(nim_match *match, nim_level level, uint64_t seed,
                                       nim_move *move);

/* Since 1.1, a match can be of any game, where a move is the position that it leaves. The calls
 * below serve every match, and can also fail as its game does. Those that take a nim_move give
 * NIM_BAD_INPUT unless it has heap rules. */

/* As nim_match_new. */
LIBNIM_API nim_status nim_match_from_game(nim_game *game, nim_config start, nim_match **match);

/* As nim_match_play. */
LIBNIM_API nim_status nim_match_play_to(nim_match *match, nim_config after, nim_error *error);

/* As nim_match_choose. The match owns `*after` until it next chooses or plays a move. Outside heap
 * rules, a random move is one of the first 4096. */
LIBNIM_API nim_status nim_match_choose_to(nim_match *match, nim_level level, uint64_t seed,
                                          nim_config *after);

#ifdef __cplusplus
}
#endif
#endif
