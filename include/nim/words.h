/* What a front end shows and reads: moves as text, explanations, the games' names, and why a call
 * failed. Text from the library is English, in ASCII but for the names of vertices, and is for
 * people: its wording may change. Since 1.1. */
#ifndef LIBNIM_WORDS_H
#define LIBNIM_WORDS_H

#include <nim/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes a move of `config` such as "row 2: take 3, leaving 4", counting rows from 1, as snprintf
 * would: at most `size` bytes with the NUL, returning the full length without it. That is always
 * below 256. `text` may be NULL if `size` is 0. A move with no such row, or with too many parts,
 * gives the empty text. */
LIBNIM_API size_t nim_move_format(nim_config config, const nim_move *move, char *text, size_t size);

/* Reads a NUL-terminated move as a person types it, counting rows from 1: "2 3" and "3 from 2" take
 * 3 from row 2, "2 = 1 4" leaves those parts there, and "3" is enough when one row is left. It
 * reads all that nim_move_format writes. Fails with NIM_BAD_INPUT, and a reason that a player can
 * read, if the text is no move of these rows. Legality is nim_check_move's business. */
LIBNIM_API nim_status nim_move_parse(const char *text, nim_config config, nim_move *move,
                                     nim_error *error);

/* Works out who wins, and nim_optimal_move's winning move, as a teacher would: some dozens of lines
 * at most, each indented and ended by a newline. It cites a period if one has been proved.
 * The solver owns `*text` until its next nim_explain. It costs and fails as nim_optimal_move does.
 */
LIBNIM_API nim_status nim_explain(nim_solver *solver, nim_config config, const char **text);

/* The games to offer a user, as text that nim_game_parse reads: examples of each notation, the
 * named heap games, and the classics. NULL past the last. Later versions may add games anywhere.
 * The text is static. */
LIBNIM_API const char *nim_catalogue(size_t index);

/* A game with a start that people know. Only the library makes one; later versions may add fields.
 */
typedef struct nim_preset {
    const char *name;
    const char *rules; /* for nim_game_parse */
    nim_convention convention;
    nim_config start;
} nim_preset;

/* "marienbad", "matches" and "21"; NULL past the last. Later versions may add some. It is static.
 */
LIBNIM_API const nim_preset *nim_preset_at(size_t index);

/* The name of a game whose canonical text is not its name, however the rules were written: 0.77
 * gives "kayles". Otherwise NULL. The text is static. */
LIBNIM_API const char *nim_rules_name(const nim_rules *rules);

/* What a heap of n stands for in a game that has such a name, or NULL. The text is static. */
LIBNIM_API const char *nim_rules_heap_meaning(const nim_rules *rules);

/* Words the failure `status` that the solver's last call gave, or that of one of its cursors or
 * matches. For a limit or a cancel it says what was being done and how far that had come. Returns
 * the limit if `status` is NIM_LIMIT, and NIM_LIMIT_NONE otherwise. */
LIBNIM_API nim_limit nim_solver_failure(const nim_solver *solver, nim_status status,
                                        nim_error *error);

/* Writes a move such as "take 2 from both rows, leaving 1 2" or "part 2: row 1: split into 3 and
 * 4", as snprintf would, in under 512 bytes. A position of more than some 60 characters is cut
 * short with "...". Counted components stand as in "2 + 3 4", without their lengths. `position`
 * must be one of the game's; an illegal `after` gives text that may be empty or mean nothing. */
LIBNIM_API size_t nim_game_format_move(const nim_game *game, nim_config position, nim_config after,
                                       char *text, size_t size);

/* Writes one of the game's positions as people do, as snprintf would and however long it is: "3 5",
 * the picture "..#/...", the names of vertices, or in a sum "7 | 3 5". A board with nothing on it
 * comes as numbers, and so do strips of over 1000 cells. Since 1.2. */
LIBNIM_API size_t nim_game_format_position(const nim_game *game, nim_config position, char *text,
                                           size_t size);

/* Reads a position that is written so, and checks its shape. In Node Kayles and Arc Kayles, "" is
 * the whole graph and "[]" is none of it. The game owns `*position` until it next reads one, or a
 * move. Fails as nim_game_parse_move does. Since 1.2. */
LIBNIM_API nim_status nim_game_parse_position(nim_game *game, const char *text,
                                              nim_config *position, nim_error *error);

/* Reads a move, and gives the position that it leaves, which the game owns until it next reads one.
 * Heap rules read as nim_move_parse does. In other games bare numbers, or those after "leaving",
 * are that position, and "row 2 take 3" or "2 = 4" changes one row. On a graph, "a to b" moves a
 * token. In Cram, Treblecross and Kayles on a graph, bare numbers are instead the cells or vertices
 * to pick. In a sum the part comes first, as in "2: 1 2". It reads what nim_game_format_move
 * writes, unless that was cut short. Fails with NIM_BAD_INPUT and a reason, NIM_NO_MEMORY or
 * NIM_LIMIT. Legality is nim_game_check_move's business. */
LIBNIM_API nim_status nim_game_parse_move(nim_game *game, const char *text, nim_config position,
                                          nim_config *after, nim_error *error);

/* As nim_explain. The text lasts until the next explanation by the game, or by its solver or parts.
 * It costs and fails as nim_game_best_move does, and ends the life of that call's last result. */
LIBNIM_API nim_status nim_game_explain(nim_game *game, nim_config position, const char **text);

/* As nim_solver_failure. It also names what is wrong with a position, a position on a cycle, or one
 * where the callback failed. */
LIBNIM_API nim_limit nim_game_failure(const nim_game *game, nim_status status, nim_error *error);

#ifdef __cplusplus
}
#endif
#endif
