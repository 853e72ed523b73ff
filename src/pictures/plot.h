/* The plots of a game. After a cancel their work stays as the guest of its context. */
#ifndef LIBNIM_PICTURES_PLOT_H
#define LIBNIM_PICTURES_PLOT_H

#include "game/ruleset.h"
#include "pictures/pen.h"

/* plot.c, for a game that has no solver. */
nim_status nim_plot_one_heap(nim_game *game, nim_heap first, nim_heap last, nim_pen *pen);

#endif
