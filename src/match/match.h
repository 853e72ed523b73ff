/* The inside of nim_match. */
#ifndef LIBNIM_MATCH_MATCH_H
#define LIBNIM_MATCH_MATCH_H

#include <nim/match.h>

#include "game/game.h"
#include "heap/solver/solver.h"

/* What it takes to undo a move: the heaps from `start` to before `end` replaced the last `lost`
 * among the removed ones. */
typedef struct nim_played {
    size_t start, end, lost;
} nim_played;

/* The last position of the history that was asked for. */
typedef struct nim_past {
    nim_heap *heaps;
    size_t count, plies;
    size_t read; /* how many of the added heaps made it */
    bool valid;
} nim_past;

struct nim_match {
    nim_game *game;
    bool owns_game;
    nim_context *context; /* the solver's, if the game has one */
    nim_heap *heaps;      /* with room for every position so far */
    size_t count;
    nim_played *history;
    size_t plies;
    nim_heap *removed;
    size_t removed_count;
    bool over;
    nim_heap *chosen;

    nim_heap *added; /* what each move put in */
    size_t added_count;
    nim_past past;
    char *text;
    struct nim_delay *delay; /* the stubborn search that was cancelled, or NULL */
};

/* Builds, in `chosen`, the position that a move of heap rules leaves. */
nim_status nim_match_after(nim_match *match, const nim_move *move, nim_config *after);

/* stubborn.c */

/* Builds, in `chosen`, the position from which the game is won soonest or lost latest; or gives
 * NIM_NO_MOVE if the search is too large. */
nim_status nim_choose_stubbornly(nim_match *match, nim_config *after);

void nim_forget_delay(nim_match *match);

#endif
