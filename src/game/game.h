/* The inside of nim_game and of its cursor, and what each genre of game must offer. */
#ifndef LIBNIM_GAME_GAME_H
#define LIBNIM_GAME_GAME_H

#include <nim/game.h>
#include <string.h>

#include "core/config.h"
#include "core/text.h"
#include "search/search.h"

/* The moves that a cursor is to give. */
typedef enum nim_goal {
    NIM_ALL_MOVES,
    NIM_TO_LOSS, /* in the game's convention */
    NIM_TO_VALUE
} nim_goal;

struct nim_successors {
    nim_game *game;
    nim_goal goal;
    uint64_t value; /* for NIM_TO_VALUE */
    nim_config from, after;
    nim_heap *copy, *built; /* growing arrays, which those two may view */
    bool sure;    /* whether the genre gives only the moves wanted, so that none need be judged */
    bool pending; /* whether `after` has yet to be judged */
    bool ended, omitted;
    void *state; /* the genre's own, zeroed at the start */

    /* Where moves may repeat, those that the caller has been given. */
    nim_table seen;
    bool unseen; /* whether `after` has yet to be looked up there */
};

/* Heap rules, a classic, a callback or a sum. Positions have passed `check`. */
typedef struct nim_genre {
    /* Puts the cause of a refusal into the game's. NULL if all positions are good. */
    nim_status (*check)(nim_game *game, nim_config position);
    nim_status (*wins)(nim_game *game, nim_config position, bool *wins);
    nim_status (*value)(nim_game *game, nim_config position, uint64_t *value);
    /* Turns a position into one that plays the same in any sum, and returns its count. */
    size_t (*tidy)(nim_game *game, nim_heap *heaps, size_t count);
    /* NULL to look for it among all moves. */
    nim_status (*check_move)(nim_game *game, nim_config from, nim_config to, nim_error *error);
    /* Builds the best move in the game's `best`. NULL to take it from a cursor. */
    nim_status (*best_move)(nim_game *game, nim_config from, size_t *count, bool *wins);

    /* A cursor. `begin` may set `sure`, and `next` sets `after`. */
    size_t state_size;
    nim_status (*begin)(nim_successors *s);
    nim_status (*next)(nim_successors *s);
    void (*end)(nim_successors *s);

    void (*release)(nim_game *game);
} nim_genre;

struct nim_game {
    nim_context context;
    const nim_genre *genre;
    void *own; /* the genre's block */
    nim_convention convention;
    nim_method method;
    bool by_search;  /* whether outcomes must do without theory */
    bool may_repeat; /* whether the genre's cursor may give a move twice */
    char *text, *description;
    nim_solver *solver; /* of heap rules */

    nim_search search;

    /* The last failure, if the status does not say it all. */
    nim_error cause;
    size_t culprit; /* in a sum, 1 + the part that failed */

    nim_heap *best;
    nim_successors *suspended; /* the hunt for a best move that was cancelled, or NULL */
    char *words;               /* text that a caller may be looking at */
    nim_heap *read;            /* a move that a caller may be looking at */
};

/* A constructor calls the first, which zeroes `own_size` bytes of `own`; fills the game in; and
 * returns through the second, which frees it on failure. */
nim_status nim_game_begin(const nim_genre *genre, size_t own_size, nim_convention convention,
                          const nim_options *options, nim_game **game);
nim_status nim_game_end(nim_status status, nim_game **game);

/* Words a constructor's status that has no particulars. */
nim_status nim_game_refuse(nim_status status, nim_error *error);

nim_status nim_game_name(nim_game *game, const char *text, const char *description);

/* Where the limits that the user set apply, and where failures are recorded. */
nim_context *nim_game_context(nim_game *game);

/* As nim_briefly, but counted components stand as in "2 + 3 4", without their lengths. */
nim_brief nim_game_briefly(const nim_game *game, nim_config position);

/* The width of a game by callback; LIBNIM_WHOLE for any other. */
size_t nim_custom_width(const nim_game *game);

static inline void nim_game_forget_failure(nim_game *game)
{
    game->cause.message[0] = '\0';
    game->culprit = game->search.deepest = 0;
}

/* Every public call on a position starts here: it forgets the last failure, and checks the shape.
 */
nim_status nim_game_admit(nim_game *game, nim_config position);

/* The outcome by a search of whole positions. */
nim_status nim_game_search(nim_game *game, nim_config position, bool *wins);

/* Makes a cursor. With NIM_TO_LOSS the position must be won. */
nim_status nim_successors_new(nim_game *game, nim_config from, nim_goal goal, uint64_t value,
                              nim_successors **made);

/* As nim_successors_next, but the move is left in `after`, and may be a repeat. */
nim_status nim_successors_step(nim_successors *s);

/* The end of a cursor that has left out moves whose heaps do not fit. */
nim_status nim_omitted(nim_successors *s);

/* Sets `after` to `from` with this change. */
nim_status nim_successors_splice(nim_successors *s, nim_splice change);

#endif
