/* Outcomes and values of a position that has been admitted: by the ruleset, or else by search. */
#ifndef LIBNIM_GAME_ANSWERS_H
#define LIBNIM_GAME_ANSWERS_H

#include "game/ruleset.h"

nim_status nim_decide(nim_game *game, nim_config position, nim_outcome *outcome);
nim_status nim_find_value(nim_game *game, nim_config position, uint64_t *value);

/* Admits the position of one or two heaps, which with counted components are one of those. It is
 * built in `room`, which holds three. */
nim_status nim_admit_heaps(nim_game *game, nim_config heaps, nim_heap *room, nim_config *position);

nim_status nim_value_of_heap(nim_game *game, nim_heap heap, uint64_t *value);

/* For a call that gives a bool: NIM_DRAWN for a draw. */
nim_status nim_tell_outcome(nim_outcome outcome, bool *wins);

/* For a ruleset that has no faster way here. The first adds the components' values if it may. */
nim_status nim_decide_plainly(nim_game *game, nim_config position, bool *wins);
nim_status nim_decide_by_search(nim_game *game, nim_config position, bool *wins);

/* The `evaluate` of a stepper whose user is a game. */
nim_status nim_evaluate(void *game, nim_goal goal, nim_config position, uint64_t *value);

/* The `begin` of such a stepper, if each of its moves replaces one component. */
nim_status nim_begin_by_components(nim_cursor *cursor);

#endif
