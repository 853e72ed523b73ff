/* A cursor's steps under heap rules: a walk taken over each row in turn. */
#ifndef LIBNIM_HEAP_RULES_MOVES_H
#define LIBNIM_HEAP_RULES_MOVES_H

#include <nim/moves.h>

#include "heap/rules/walk.h"
#include "search/cursor.h"

/* The cursor's state begins with this. */
typedef struct nim_row_walk {
    nim_walk walk; /* its move's index is the present row */
    bool walking;  /* whether the walk has been started on that row */
} nim_row_walk;

/* A stepper's `next`. `find` steps the walk to the row's next wanted move, or gives NIM_NO_MOVE. */
nim_status nim_next_in_rows(nim_cursor *cursor, nim_status (*find)(nim_cursor *cursor));

/* The `find` that wants every move. */
nim_status nim_find_any(nim_cursor *cursor);

static inline nim_walk *nim_walk_of(const nim_cursor *cursor)
{
    return &((nim_row_walk *)cursor->state)->walk;
}

/* Draws one of the moves of a configuration that has some. */
nim_status nim_random_move(nim_context *context, const nim_rules *rules, nim_config config,
                           uint64_t *state, nim_move *move);

struct nim_moves {
    nim_cursor cursor;
    nim_context *context; /* a solver's, or `own` */
    nim_context own;
};

#endif
