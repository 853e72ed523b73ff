/* Any impartial game. A position is a nim_config whose order matters, and a move is the position
 * that it leaves. custom.h makes games of your own, and words.h and match.h serve these too.
 * Since 1.1. */
#ifndef LIBNIM_GAME_H
#define LIBNIM_GAME_H

#include <nim/sequence.h>
#include <nim/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Rules, together with all that has been computed about them.
 *
 * An answer is exact, or the call fails, and nim_game_failure says why. A call that takes a
 * position gives NIM_BAD_INPUT if that has the wrong shape, such as three heaps of Wythoff's game,
 * and NIM_LIMIT if it is too large for the game. It may also fail as a nim_solver or the game's
 * callback does, or with NIM_CYCLE. An endless search meets the memory limit. After NIM_CANCELLED,
 * the same call goes on where it stopped.
 *
 * Cost: heap rules go to a nim_solver. A theorem takes time linear in the position. Otherwise the
 * positions that can be reached are searched, without recursion. Cram and the games of Kayles on a
 * graph do that on the options' threads, and forget what does not fit the memory limit. */
typedef struct nim_game nim_game;

/* Makes a game from notation, and fails as nim_rules_parse does. The text is one of:
 *
 *     heap rules       heaps; a move puts a row's parts, or one 0, in its place
 *     {2+}!.0          the same, for a code that allows any number of parts
 *     wythoff, euclid  two heaps
 *     moore:K          heaps
 *     vector:(1,2),... as many heaps as a vector has numbers
 *     staircase        the coins on steps 1, 2, ...
 *     silver-dollar    the coins' squares, from 1, ascending
 *     fibonacci-nim    a heap and the most to take, or only a heap for one less than that
 *     chomp            row lengths, never rising
 *     treblecross      the strips' lengths; then, if there are crosses, a 0 and their cells
 *     cram             rows and columns; then, if any cells are not free, a 0 and those
 *     node-kayles:G    the vertices that are left of the graph G
 *     arc-kayles:G     the same
 *
 * Cells count from 1, along each row or strip in turn, and crosses must ascend. A board has at most
 * 256 cells. G is in graph6 or sparse6, or is a list such as 1-2,2-3,7, of at most 256 vertices.
 * nim_game_parse_position reads pictures, and gives all of a graph's vertices.
 *
 * Semicolons make a sum, as in "kayles; wythoff" or "nim;". Its parts share the memory limit. */
LIBNIM_API nim_status nim_game_parse(const char *text, nim_convention convention,
                                     const nim_options *options, nim_game **game, nim_error *error);

/* Makes a game that asks this solver. The solver must outlive it, and the two count as one object
 * between threads. Fails with NIM_NO_MEMORY. */
LIBNIM_API nim_status nim_game_from_solver(nim_solver *solver, nim_game **game);

/* Makes the game in which a move is made in any one of `count` parts. A position lists, for each
 * part, the length of its position and then that position: Kayles 7 beside Wythoff 3 5 is
 * {1, 7, 2, 3, 5}. Normal play is solved by the parts' nim values, and misere play by search.
 *
 * The parts must outlive the sum, and count as one object with it between threads. They work under
 * their own options, and their conventions do not matter. A game may be several parts.
 * Fails with NIM_BAD_INPUT if there is no part or one is a sum, NIM_NO_MEMORY or NIM_LIMIT. */
LIBNIM_API nim_status nim_game_sum(nim_game *const *parts, size_t count, nim_convention convention,
                                   const nim_options *options, nim_game **game);

/* Free the game's cursors, matches and sums first. */
LIBNIM_API void nim_game_free(nim_game *game);

/* From now on outcomes and winning moves come by search alone, to check the theory against. For a
 * game from a solver, that changes the solver too. Call it while the game has no cursor and is
 * no part of a sum. */
LIBNIM_API void nim_game_use_search(nim_game *game);

/* As nim_rules_text, nim_rules_description and nim_rules_convention. The texts "custom" and "graph"
 * do not parse. */
LIBNIM_API const char *nim_game_text(const nim_game *game);
LIBNIM_API const char *nim_game_description(const nim_game *game);
LIBNIM_API nim_convention nim_game_convention(const nim_game *game);

/* The rules and solver of a heap game, for the other headers' calls, or NULL for any other game.
 * They live as long as the game. */
LIBNIM_API const nim_rules *nim_game_rules(const nim_game *game);
LIBNIM_API nim_solver *nim_game_solver(nim_game *game);

/* A part of a sum, counted from 0. NULL past the last, and for a game that is no sum. A sum
 * made from text frees its own parts. */
LIBNIM_API nim_game *nim_game_part(nim_game *game, size_t index);

/* How nim_game_wins decides. With NIM_BY_VALUES, nim_game_value costs no more than that does. */
LIBNIM_API nim_method nim_game_method(const nim_game *game);

/* As nim_solver_statistic. A sum leaves out its parts' figures. */
LIBNIM_API uint64_t nim_game_statistic(const nim_game *game, nim_statistic statistic);

/* For the player to move. Only a game that custom.h makes with `draws`, or a sum with such a part,
 * has draws: positions from which best play never ends. Since 1.2. */
typedef enum nim_outcome { NIM_LOSS = 0, NIM_WIN = 1, NIM_DRAW = 2 } nim_outcome;

LIBNIM_API nim_status nim_game_outcome(nim_game *game, nim_config position, nim_outcome *outcome);

/* Whether the player to move wins, or NIM_DRAWN. */
LIBNIM_API nim_status nim_game_wins(nim_game *game, nim_config position, bool *wins);

/* The nim value, which is that of normal play whatever the convention. Where a theorem gives only
 * outcomes, as in Wythoff's game, this needs a table or a search. With draws it is Smith's value,
 * and the call may give NIM_INFINITE. */
LIBNIM_API nim_status nim_game_value(nim_game *game, nim_config position, uint64_t *value);

/* The exits of an infinite value: the finite values that a move can leave, ascending. Beside a Nim
 * heap of n, the position is won if n is an exit, and otherwise drawn. The game owns `*exits` until
 * its next call, or a part's. Gives NIM_BAD_INPUT if the value is finite. Since 1.2. */
LIBNIM_API nim_status nim_game_exits(nim_game *game, nim_config position, const uint64_t **exits,
                                     size_t *count);

/* As nim_misere_value and nim_genus, for any position of any game, whatever its convention. Outside
 * heap rules they need a search; that of a genus visits every position that can be reached. A cycle
 * gives NIM_CYCLE, even with draws. The game owns `*values` until its next call, or its solver's.
 * Since 1.2. */
LIBNIM_API nim_status nim_game_misere_value(nim_game *game, nim_config position, uint64_t *value);
LIBNIM_API nim_status nim_game_genus(nim_game *game, nim_config position, const uint64_t **values,
                                     size_t *count);

/* How many moves the game lasts if the winner hurries and the loser stalls, or NIM_DRAWN. Nim in
 * normal play has a formula, and gives NIM_OVERFLOW past 2^64 - 1. One heap under rules from text
 * that never split needs a table of 4 bytes a heap, and one token on a graph a pass over its edges.
 * Anything else needs a search of whole positions. Since 1.2. */
LIBNIM_API nim_status nim_game_remoteness(nim_game *game, nim_config position,
                                          uint64_t *remoteness);

/* Gives the first winning move, or the first legal move if the position is lost. The game owns
 * `*after` until its next nim_game_best_move, to which it may be passed. Unless NULL, `wins`
 * receives the outcome. When the game is over the status is NIM_NO_MOVE, and `wins` is set.
 *
 * With draws, a move to a loss may go round in a circle, so this gives one that makes progress: by
 * playing its moves you win in the end. In a draw it gives a move that keeps that, and then the
 * status is NIM_DRAWN unless `wins` is NULL; `*after` is set either way. */
LIBNIM_API nim_status nim_game_best_move(nim_game *game, nim_config position, nim_config *after,
                                         bool *wins);

/* NIM_OK if a move leads from `position` to `after`, or NIM_ILLEGAL_MOVE with a reason that a
 * player can read. */
LIBNIM_API nim_status nim_game_check_move(nim_game *game, nim_config position, nim_config after,
                                          nim_error *error);

/* Writes what the searches of a game and its parts have found, as a checkpoint that every later
 * version on any platform can load. That leaves out genera, remoteness, and what no search gave,
 * such as the nim values of heaps. Linear time, no allocation. Fails with NIM_IO, or with
 * NIM_BAD_INPUT for a game by callback or of tokens, which has no text to be checked by. To save
 * during a long call, cancel it from the progress callback, save, and call again. Since 1.2. */
LIBNIM_API nim_status nim_game_save(const nim_game *game, nim_write_fn write, void *user);

/* Reads such a checkpoint to the end of its input, and adds it to what the game knows. The
 * convention need not match. One that nearly fits the memory limit may lose its cheapest entries,
 * and a larger one gives NIM_LIMIT. Other failures are those of nim_checkpoint_load. After any, the
 * game keeps the part that had passed its checksums, which changes no answer. Since 1.2. */
LIBNIM_API nim_status nim_game_load(nim_game *game, nim_read_fn read, void *user, nim_error *error);

/* A lazy cursor, which yields each move once, in an order that is the same on every platform. It
 * holds a copy of the position, and uses its game; other questions may come between its steps.
 * The order is that of nim_moves for heap rules, of the listing for a callback, and by parts in a
 * sum. With a callback it keeps the moves that it has given, to drop repeats. */
typedef struct nim_successors nim_successors;

/* These make a cursor over all legal moves, or over the winning ones. */
LIBNIM_API nim_status nim_game_moves(nim_game *game, nim_config position, nim_successors **moves);
LIBNIM_API nim_status nim_game_winning_moves(nim_game *game, nim_config position,
                                             nim_successors **moves);

/* The same, over the moves that keep a draw. Any other position has none. Since 1.2. */
LIBNIM_API nim_status nim_game_drawing_moves(nim_game *game, nim_config position,
                                             nim_successors **moves);

/* Gives the next move, valid until the cursor's next call, or NIM_NO_MOVE from the end on. If some
 * moves were left out because a heap would pass 2^64 - 1, as in the staircase it can, the end is
 * NIM_OVERFLOW instead. After any other failure the call may be repeated. */
LIBNIM_API nim_status nim_successors_next(nim_successors *moves, nim_config *after);

LIBNIM_API void nim_successors_free(nim_successors *moves);

#ifdef __cplusplus
}
#endif
#endif
