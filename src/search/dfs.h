/* The search of any game: nim values on demand, depth-first, on a stack of its own. */
#ifndef LIBNIM_SEARCH_DFS_H
#define LIBNIM_SEARCH_DFS_H

#include "search/tree.h"
#include "table/table.h"

typedef struct nim_explorer {
    nim_choices choices; /* first, so that it leads to the whole; its width is the pieces' */
    nim_error *cause;    /* for a cycle */

    /* The game: */
    nim_status (*list)(void *user, nim_config piece, nim_choices *choices);
    size_t (*tidy)(void *user, nim_heap *heaps, size_t count); /* may be NULL */
    void *user;
    bool misere; /* whether a piece without a move has the value 1; only for whole positions */

    nim_memo memo;
    uint32_t *dense; /* a copy of the notes on solved pieces of one small number, by that number */
    size_t dense_count;
    uint64_t positions, hits;
    size_t deepest; /* the depth at the last failure */

    /* The question, which a cancel leaves standing. */
    bool prune;
    struct nim_frame *frames;
    size_t depth;
    nim_entry *keys; /* the root, and then the pieces of each frame's options */
    size_t key_count, key_room;
    uint64_t *words; /* of the long ones */
    size_t word_count;
    uint32_t *sums; /* the values of the options that needed no key */
    size_t sum_count, sum_room;
    nim_heap *scratch;
} nim_explorer;

#define NIM_ANY_VALUE UINT64_MAX

/* Makes an explorer whose other fields are zero ready for its game to be filled in. */
void nim_explorer_init(nim_explorer *x, nim_context *context, nim_error *cause);

/* Frees all memory. The explorer stays usable. */
void nim_explorer_forget(nim_explorer *x);

/* Gives the piece's value. With `prune`, options that cannot matter are skipped, and if the value
 * is not `asked` the answer may be NIM_ANY_VALUE. */
nim_status nim_explore(nim_explorer *x, nim_config piece, bool prune, uint64_t asked,
                       uint64_t *value);

#endif
