/* The words of any game: by its ruleset, or else in the plain ways, on which a ruleset may build.
 */
#ifndef LIBNIM_WORDS_WORDS_H
#define LIBNIM_WORDS_WORDS_H

#include <inttypes.h>
#include <nim/words.h>

#include "game/ruleset.h"

/* show.c */

/* Plainly, its numbers; counted components stand as in "2 + 3 4", without their lengths. */
void nim_show_position(const nim_game *game, nim_config position, nim_text *out);

/* A position, cut short for a message. */
nim_brief nim_game_briefly(const nim_game *game, nim_config position);

/* Plainly, "leave" and the position. */
void nim_show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out);

/* read.c. These leave the position in the game's `read`. */

/* Plainly, as numbers. */
nim_status nim_read_position(nim_game *game, nim_reader *reader, size_t *count);
nim_status nim_read_numbers(nim_game *game, nim_reader reader, size_t *count);

/* Whether the rest of the text is this phrase, in which each N stands for one of the `numbers`.
 * Case, spaces, commas and colons do not matter. */
bool nim_match_phrase(nim_reader reader, const char *phrase, uint64_t *numbers);

/* Refuses anything after a move in a game's own words, but for what it is "leaving". */
nim_status nim_read_move_end(nim_reader *reader);

/* Plainly, a position, or a move in one row. */
nim_status nim_read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count);

/* The plain way, where a row `splits` or not. */
nim_status nim_read_plainly(nim_game *game, nim_reader *reader, nim_config from, bool splits,
                            size_t *count);

typedef enum nim_wording { NIM_AS_ROW, NIM_AS_NUMBERS, NIM_AS_LEAVING } nim_wording;

/* Tells how a move is worded, and reads it unless that is as a move in one row. */
nim_status nim_read_leaving(nim_game *game, const nim_reader *reader, nim_wording *wording,
                            size_t *count);

/* Reads a move in one of the first `rows` rows, and makes it. */
nim_status nim_read_row(nim_game *game, const nim_reader *reader, nim_config from, size_t rows,
                        bool splits, nim_move *move, size_t *count);

/* reasons.c */

/* Plainly, by the definition of a nim value or of a search. */
nim_status nim_show_working(nim_game *game, nim_config position, nim_text *out);

/* Says why a position that has moves wins or loses. */
typedef nim_status (*nim_reason_fn)(nim_game *game, nim_config position, nim_text *out);

nim_status nim_plain_reason(nim_game *game, nim_config position, nim_text *out);

/* A whole explanation: the reason, the outcome and a winning move. */
nim_status nim_explain_by(nim_game *game, nim_config position, nim_reason_fn reason, nim_text *out);

/* draw_reasons.c */

/* Ends a line with "value 3", or with what an infinite value can move to. */
nim_status nim_show_value(nim_total total, nim_text *out);

/* Says what the total of all `pieces`, such as "parts", makes of the outcome. */
nim_status nim_show_total(nim_total total, const char *pieces, nim_text *out);

/* The plain reason of a game with a loopy tree. */
nim_status nim_reason_with_draws(nim_game *game, nim_config position, nim_text *out);

/* heap_reasons.c */

nim_status nim_explain_heaps(nim_solver *solver, nim_config config, nim_text *out);

#endif
