/* Outcomes and values of a position that has been admitted, in a game with a loopy tree.
 *
 * Smith's values decide where several components can stand side by side in normal play. Elsewhere
 * retrograde analysis does, which is quicker, and needs less of an endless game. */
#ifndef LIBNIM_GAME_DRAWS_H
#define LIBNIM_GAME_DRAWS_H

#include "game/ruleset.h"

/* Whether the position is known to go by values. */
bool nim_goes_by_values(const nim_game *game, nim_config position);

/* Finds so much of the ending, or less if the position turns out to go by values. */
nim_status nim_try_ending(nim_game *game, nim_config position, nim_certainty certainty,
                          nim_ending *ending);

nim_status nim_total_of(nim_game *game, nim_config position, nim_need need, nim_total *total);

nim_status nim_decide_with_draws(nim_game *game, nim_config position, nim_outcome *outcome);

#endif
