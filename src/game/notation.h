/* The classics that have a name. */
#ifndef LIBNIM_GAME_NOTATION_H
#define LIBNIM_GAME_NOTATION_H

#include "game/classic.h"

/* NULL past the last. */
const nim_classic *nim_classic_at(size_t index);

#endif
