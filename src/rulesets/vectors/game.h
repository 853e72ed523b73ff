/* Vector games. */
#ifndef LIBNIM_RULESETS_VECTORS_GAME_H
#define LIBNIM_RULESETS_VECTORS_GAME_H

#include "game/ruleset.h"

/* From what follows "vector". */
nim_status nim_vector_parse(nim_reader *reader, nim_convention convention,
                            const nim_options *options, nim_game **game);

#endif
