/* The inside of nim_match. */
#ifndef LIBNIM_MATCH_MATCH_H
#define LIBNIM_MATCH_MATCH_H

#include <nim/match.h>

#include "game/ruleset.h"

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
    nim_context *context; /* the game's */
    nim_heap *heaps;      /* with room for every position so far */
    size_t count;
    nim_played *history;
    size_t plies;
    nim_heap *removed;
    size_t removed_count;
    bool over;  /* whether no move is left */
    bool drawn; /* whether it has been declared so */
    nim_heap *chosen;

    nim_heap *added; /* what each move put in */
    size_t added_count;
    nim_past past;
    char *text;

    struct nim_remoteness *stubborn; /* a search for this position that was cancelled, or NULL */
    bool out_of_reach;               /* whether that search has proved too large */
    bool fell_back;                  /* as nim_match_fell_back */
};

/* Copies a caller's seating, which may be NULL, over a zeroed one, and checks it. */
static inline nim_status nim_copy_seating(const nim_seating *given, nim_seating *own)
{
    if (given && !nim_copy_sized(own, sizeof *own, given)) return NIM_BAD_INPUT;
    const bool good = own->two_people <= 1 && own->first <= 1 && own->level <= NIM_LEVEL_STUBBORN;
    return good ? NIM_OK : NIM_BAD_INPUT;
}

/* stubborn.c */

/* Builds the position from which the game is won soonest or lost latest, and sets `*chosen`; unless
 * the game is drawn, or the search is `out_of_reach`. */
nim_status nim_choose_stubbornly(nim_match *match, nim_built built, bool *chosen);

void nim_forget_stubborn(nim_match *match);

#endif
