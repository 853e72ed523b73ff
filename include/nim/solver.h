/* Who wins, and how. */
#ifndef LIBNIM_SOLVER_H
#define LIBNIM_SOLVER_H

#include <nim/moves.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Answers questions about one game, and keeps what it computes for the next question.
 *
 * An answer is exact, or the call fails. Any call that takes a non-const solver may fail with
 * NIM_NO_MEMORY, NIM_LIMIT (see nim_limit) or NIM_CANCELLED, or with NIM_OVERFLOW if a computed nim
 * value passes 2^32 - 1. nim_solver_failure tells more. After NIM_CANCELLED, the same call made
 * next goes on where it stopped. Before it gives NIM_LIMIT, a solver frees all that it keeps only
 * for speed; but it never drops a nim value.
 *
 * Cost: where a closed form or a proved period covers the heaps, linear in the rows whatever their
 * size. Otherwise the solver first computes nim values up to the largest heap, stopping early if it
 * proves a period. In misere play other than of Kayles and subtraction games, a quotient takes the
 * place of the values; a search, which is exponential, runs beside it and may answer first. Only
 * the memory limit and the progress callback bound that work. Finding a move costs, besides, up to
 * one look at each option of each row; with a closed form or a period, that does not grow with the
 * heaps. */
typedef struct nim_solver nim_solver;

/* Makes a solver, computing nothing yet. Fails with NIM_NO_MEMORY, NIM_LIMIT, or NIM_BAD_INPUT
 * for bad options. */
LIBNIM_API nim_status nim_solver_new(const nim_rules *rules, const nim_options *options,
                                     nim_solver **solver);

/* The same, but its method is NIM_BY_SEARCH whatever the rules, so that its outcomes, winning
 * moves and explanations rest on no theory. Nim values come as from any solver. Since 1.1. */
LIBNIM_API nim_status nim_solver_new_bruteforce(const nim_rules *rules, const nim_options *options,
                                                nim_solver **solver);

/* Free the solver's cursors and matches first. */
LIBNIM_API void nim_solver_free(nim_solver *solver);

/* Whether the player to move wins, by the fastest exact method. For one row of a subtraction game
 * in normal play that may be a sieve, which holds a bit for each heap and no nim values. */
LIBNIM_API nim_status nim_wins(nim_solver *solver, nim_config config, bool *wins);

/* The same by exhaustive search with a transposition table, using no theory. Its cost follows the
 * number of positions that can be reached. It uses one thread, and no recursion. */
LIBNIM_API nim_status nim_wins_bruteforce(nim_solver *solver, nim_config config, bool *wins);

/* Gives the first winning move in the cursor's order, or the first legal move if the position is
 * lost. Unless NULL, `wins` receives the outcome. When the game is over the status is NIM_NO_MOVE,
 * and `wins` is set all the same. */
LIBNIM_API nim_status nim_optimal_move(nim_solver *solver, nim_config config, nim_move *move,
                                       bool *wins);

/* Makes a cursor over the winning moves, which finds them one at a time. It uses the solver and its
 * memory, so nim_moves_next can fail as the solver does. Other questions may come between. */
LIBNIM_API nim_status nim_winning_moves(nim_solver *solver, nim_config config, nim_moves **moves);

/* The nim value of a configuration: the XOR of its heaps' values. Nim values are those of normal
 * play, whatever the convention. NIM_OVERFLOW if it does not fit: in Lasker's Nim a heap of
 * 2^64 - 1 has the value 2^64. */
LIBNIM_API nim_status nim_value(nim_solver *solver, nim_config config, uint64_t *value);

/* The first move that leaves a configuration of nim value `value`, or NIM_NO_MOVE. There is one for
 * every value below the present one. With nim_value, this solves sums of different games. */
LIBNIM_API nim_status nim_move_to_value(nim_solver *solver, nim_config config, uint64_t value,
                                        nim_move *move);

/* How nim_wins decides. Later versions may add methods. */
typedef enum nim_method {
    NIM_BY_VALUES = 0,        /* normal play: a win unless the nim value is 0 */
    NIM_BY_MISERE_VALUES = 1, /* the same, but reversed if no heap's nim value exceeds 1 */
    NIM_BY_MISERE_KAYLES = 2, /* the same, but reversed in Sibert and Conway's families */
    NIM_BY_SEARCH = 3,
    NIM_BY_QUOTIENT = 4, /* a misere quotient, with search past its reach. Since 1.1 */
    NIM_BY_THEOREM = 5   /* in a nim_game: a theorem on outcomes, likewise. Since 1.1 */
} nim_method;

/* It is chosen when the solver is made; only nim_game_use_search changes it. */
LIBNIM_API nim_method nim_solver_method(const nim_solver *solver);

typedef enum nim_statistic {
    NIM_STAT_POSITIONS = 0, /* positions that searches have decided, in all */
    NIM_STAT_HITS = 1,      /* times that a search found a position already in its table */
    NIM_STAT_VALUES = 2,    /* nim values held: those of the heaps below this number */
    NIM_STAT_MEMORY = 3,    /* bytes held now, as the memory limit counts them */
    NIM_STAT_PROVED = 4,    /* values held or streamed; a period adds nothing. Since 1.1 */
    NIM_STAT_LARGEST = 5    /* the largest of those; 0 under a closed form. Since 1.1 */
} nim_statistic;

/* One figure about the work so far, or 0 for a statistic that this version lacks. Constant time. */
LIBNIM_API uint64_t nim_solver_statistic(const nim_solver *solver, nim_statistic statistic);

#ifdef __cplusplus
}
#endif
#endif
