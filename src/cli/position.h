/* The position that the command line gives. */
#ifndef NIMBER_POSITION_H
#define NIMBER_POSITION_H

#include "result.h"
#include "settings.h"

/* Reads the words after the options into `start`, and the rules of a sum into `sum`. Without the
 * game, this may only set `needs_game`. */
result read_position(char **words, settings *set, nim_game *game);

#endif
