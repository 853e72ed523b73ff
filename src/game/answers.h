/* Outcomes and values of a position that has been admitted: by the ruleset, or else by search. */
#ifndef LIBNIM_GAME_ANSWERS_H
#define LIBNIM_GAME_ANSWERS_H

#include "game/ruleset.h"

nim_status nim_decide(nim_game *game, nim_config position, bool *wins);
nim_status nim_find_value(nim_game *game, nim_config position, uint64_t *value);

/* For a ruleset that has no faster way here. */
nim_status nim_decide_by_search(nim_game *game, nim_config position, bool *wins);

/* The `evaluate` of a stepper whose user is a game. */
nim_status nim_evaluate(void *game, nim_goal goal, nim_config position, uint64_t *value);

#endif
