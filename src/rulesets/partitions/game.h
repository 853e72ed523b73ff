/* The games of codes that allow any number of parts, which a nim_move cannot hold. */
#ifndef LIBNIM_RULESETS_PARTITIONS_GAME_H
#define LIBNIM_RULESETS_PARTITIONS_GAME_H

#include "game/ruleset.h"

/* Makes the game, or leaves it NULL with NIM_OK if the text is no such code. */
nim_status nim_partitions_parse(nim_reader reader, nim_convention convention,
                                const nim_options *options, nim_game **game);

#endif
