/* The inside of nim_moves: a walk taken over each row in turn. */
#ifndef LIBNIM_HEAP_RULES_MOVES_H
#define LIBNIM_HEAP_RULES_MOVES_H

#include <nim/moves.h>

#include "heap/rules/walk.h"

/* Steps the walk to the present row's next wanted option, or gives NIM_NO_MOVE. */
typedef nim_status (*nim_find_fn)(nim_moves *moves);

struct nim_moves {
    nim_context *context; /* a solver's, or `own` */
    nim_context own;
    nim_config config;
    nim_heap *copy; /* what `config` views, in a cursor that a caller holds */
    nim_walk walk;  /* its move's index is the present row */
    nim_find_fn find;
    void (*release)(nim_moves *moves); /* frees what `find` keeps; may be NULL */
    bool walking;                      /* whether the walk has been started on the present row */
    bool applied;                      /* whether `copy` shows the successor */
};

/* Sets up a cursor that borrows the configuration and cannot give successors. */
void nim_moves_init(nim_moves *moves, nim_context *context, const nim_rules *rules,
                    nim_config config, nim_find_fn find);

/* Frees what a cursor holds, but not the cursor. */
void nim_moves_release(nim_moves *moves);

/* Prepares a cursor to be handed to a caller. It must stand at the start of an allocated block. On
 * failure this frees the block and sets the pointer to NULL. */
nim_status nim_moves_detach(nim_moves **moves);

#endif
