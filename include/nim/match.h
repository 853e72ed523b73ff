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

/* The winner, 0 or 1, under the rules' convention; -1 while there are moves; or NIM_DRAW, which is
 * 2, after nim_match_declare_draw. */
LIBNIM_API int nim_match_winner(const nim_match *match);

/* Plays a move for the player whose turn it is. Fails, changing nothing, with NIM_ILLEGAL_MOVE and
 * the reason, NIM_NO_MEMORY or NIM_LIMIT, or as a rules callback does. Time linear in the rows. */
LIBNIM_API nim_status nim_match_play(nim_match *match, const nim_move *move, nim_error *error);

/* Takes back a declared draw or else the last move, or gives NIM_NO_MOVE at the start. Time linear
 * in the rows. */
LIBNIM_API nim_status nim_match_undo(nim_match *match);

/* How often the opponent thinks, and so keeps a win or a draw for certain. When it does not think,
 * or the position is lost, it picks a legal move at random. */
typedef enum nim_level {
    NIM_LEVEL_PERFECT = 0, /* always */
    NIM_LEVEL_MEDIUM = 1,  /* on three moves in four */
    NIM_LEVEL_EASY = 2,    /* on one move in three */
    NIM_LEVEL_RANDOM = 3,  /* never, so it moves at once where the solver would reach a limit */
    /* Wins in the fewest moves and loses in the most, wherever nim_game_remoteness needs no more
     * than a search of about a million moves; elsewhere it falls back on NIM_LEVEL_PERFECT. So its
     * choice depends on the memory limit too, and later versions may reach further. Since 1.1. */
    NIM_LEVEL_STUBBORN = 4
} nim_level;

/* The name of a nim_level, such as "perfect", or NULL past the last. The text is static. Since 1.2.
 */
LIBNIM_API const char *nim_level_name(size_t level);

/* Chooses a move for the player to move, without playing it. The choice depends only on the rules,
 * the rows, the number of moves played, the level and the seed, and is the same on every platform.
 * With draws, it may also depend on what the game was asked before: in a callback's game at any
 * level that thinks, and on a graph where the stubborn level is at the end of its reach.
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

/* Whether the last move that was chosen is one where the stubborn level fell back. Since 1.2. */
LIBNIM_API bool nim_match_fell_back(const nim_match *match);

/* Ends a match whose position is a draw. Gives NIM_ILLEGAL_MOVE if one side can win, and otherwise
 * fails as nim_game_outcome does. Since 1.2. */
LIBNIM_API nim_status nim_match_declare_draw(nim_match *match);

/* The number of moves played and not taken back. */
LIBNIM_API size_t nim_match_length(const nim_match *match);

/* The position after so many of them, from 0 for the start; or NIM_BAD_INPUT past the length. The
 * match owns it until the next such call, or nim_match_format. Going up through the history takes
 * time linear in the rows for each. Fails with NIM_NO_MEMORY or NIM_LIMIT. */
LIBNIM_API nim_status nim_match_position(nim_match *match, size_t moves, nim_config *position);

/* What a front end needs besides to take a match up again. The two sides are the person and the
 * computer, or two people. Set `size`; zeros are a person who starts against the perfect level.
 * Later versions add fields at the end. */
typedef struct nim_seating {
    size_t size;
    uint64_t two_people; /* 0 or 1 */
    uint64_t first;      /* the side that is player 0: 0 or 1 */
    uint64_t level;      /* a nim_level */
    uint64_t seed;
    uint64_t score[2]; /* the matches that each side had won before this one */
} nim_seating;

/* Undoes the last move between two people. Against the computer it undoes the person's last move,
 * and any reply. Gives NIM_NO_MOVE, changing nothing, if there is no such move, and NIM_BAD_INPUT
 * for bad seating. `seating` may be NULL for zeros. Since 1.2. */
LIBNIM_API nim_status nim_match_take_back(nim_match *match, const nim_seating *seating);

/* Goes back to the start, and updates `*seating`: the other side is first, the seed is new, and if
 * the match was over, its winner's score rises. Fails, changing nothing, with NIM_BAD_INPUT if the
 * seating is bad or NULL. Since 1.2. */
LIBNIM_API nim_status nim_match_rematch(nim_match *match, nim_seating *seating);

/* Writes the match, with its history, as one line of ASCII that may stand in a URL as it is, and
 * that every later version reads; docs/formats.md has the form. `seating` may be NULL for zeros.
 * The match owns `*text` until its next nim_match_format. Fails with NIM_BAD_INPUT for bad seating,
 * NIM_NO_MEMORY or NIM_LIMIT. */
LIBNIM_API nim_status nim_match_format(nim_match *match, const nim_seating *seating,
                                       const char **text);

/* Makes the game of such a NUL-terminated text, or of a link that ends in one, and fails as the
 * next call does. A game by callback or graph cannot be made so. */
LIBNIM_API nim_status nim_match_parse_game(const char *text, const nim_options *options,
                                           nim_game **game, nim_error *error);

/* Makes the match of that text in `game`, which must outlive it, and checks every move. Unless
 * NULL, `seating` is filled in as far as its `size`. A bad text is refused whole: NIM_CORRUPT if it
 * is cut short, damaged or no match, and NIM_MISMATCH if it is of other rules, the other convention
 * or a newer form, or allows draws where the game does not. It can also fail as nim_match_play_to
 * does for want of memory. */
LIBNIM_API nim_status nim_match_parse(const char *text, nim_game *game, nim_seating *seating,
                                      nim_match **match, nim_error *error);

#ifdef __cplusplus
}
#endif
#endif
