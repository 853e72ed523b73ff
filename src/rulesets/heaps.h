/* Heap rules as a ruleset. */
#ifndef LIBNIM_RULESETS_HEAPS_H
#define LIBNIM_RULESETS_HEAPS_H

#include "game/ruleset.h"

/* Makes a game that owns its rules and solver. */
nim_status nim_heaps_parse(const char *text, nim_convention convention, const nim_options *options,
                           nim_game **game, nim_error *error);

#endif
