/* The cursor over a position's moves: all of them, or those that meet a goal. It is lazy, and after
 * any failure a step may be made again. */
#ifndef LIBNIM_SEARCH_CURSOR_H
#define LIBNIM_SEARCH_CURSOR_H

#include <nim/game.h>

#include "core/config.h"

typedef enum nim_goal {
    NIM_ALL_MOVES,
    NIM_TO_LOSS, /* in the game's convention, from a position that is won */
    NIM_TO_DRAW, /* from a position that is drawn */
    NIM_TO_VALUE
} nim_goal;

typedef struct nim_cursor nim_cursor;

/* How a game steps through moves. */
typedef struct nim_stepper {
    size_t state_size;
    /* Sets `sure` if `next` will give only moves that meet the goal. May be NULL. */
    nim_status (*begin)(nim_cursor *cursor);
    /* Sets `move`, or gives NIM_NO_MOVE. */
    nim_status (*next)(nim_cursor *cursor);
    /* Frees what the state points to. May be NULL. */
    void (*end)(nim_cursor *cursor);
    /* For NIM_TO_VALUE, gives a position's nim value; otherwise its nim_outcome. */
    nim_status (*evaluate)(void *user, nim_goal goal, nim_config position, uint64_t *value);
} nim_stepper;

/* The moves that a cursor is to give. */
typedef struct nim_query {
    const nim_stepper *stepper;
    void *user;
    nim_config from;
    nim_goal goal;
    uint64_t value;  /* for NIM_TO_VALUE; otherwise 0 */
    bool first_only; /* for NIM_ALL_MOVES: whether no second move will be asked for */
} nim_query;

/* All zeros while it is closed. It may be moved. */
struct nim_cursor {
    nim_context *context;
    nim_query query; /* its position may move between two steps */
    void *state;     /* the stepper's, zeroed at the start */
    bool sure;
    /* A stepper whose moves each replace one component may set these, so that a move is judged by
     * the values of that and of what it leaves. */
    bool by_components;
    bool one_infinite; /* whether a component is infinite, so that the move must be made there */
    uint64_t change;   /* the XOR that it must make to the finite values */
    nim_splice move;   /* whose part the state holds */
    bool omitted;      /* whether the moves have ended without some, whose heaps would not fit */

    nim_heap *heaps, *removed; /* a copy of the position, and what the move has replaced there */
    bool applied;              /* whether the copy shows the move */
    bool pending;              /* whether the move has yet to be given */
    bool ended;
    uint64_t judged; /* moves, for the progress callback */
};

/* The cursor borrows the position until it makes a copy. After a failure it is closed. */
nim_status nim_cursor_open(nim_cursor *cursor, nim_context *context, nim_query query);

/* The same, for the moves that keep a win or a draw, and in a lost position for all. */
nim_status nim_cursor_open_best(nim_cursor *cursor, nim_context *context, nim_query query);

/* Makes the copy, so that the cursor may outlive the position. After a failure it is closed. */
nim_status nim_cursor_keep(nim_cursor *cursor);

/* Opens a cursor that owns a copy of its position. With NIM_TO_LOSS or NIM_TO_DRAW, a position
 * of another outcome gives no moves. */
nim_status nim_cursor_open_kept(nim_cursor *cursor, nim_context *context, nim_query query);

void nim_cursor_close(nim_cursor *cursor);

/* Steps to the next move. Unless NULL, `after` receives what it leaves, until the next call. */
nim_status nim_cursor_next(nim_cursor *cursor, nim_config *after);

/* Whether `move` meets the goal, for a stepper that filters its own moves. */
nim_status nim_cursor_judge(nim_cursor *cursor, bool *wanted);

/* Opens the cursor as nim_cursor_open_best does for NIM_TO_LOSS, and steps to its first move. If it
 * was left standing by a cancel of this very query, it goes on; but a lost position is opened
 * afresh. Unless the status is NIM_CANCELLED, the caller closes it. */
nim_status nim_cursor_first(nim_cursor *cursor, nim_context *context, nim_query query);

#endif
