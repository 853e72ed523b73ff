/* A search of whole positions whose components seldom come again, as on a board. It gives the
 * depth-first search a tree in which each position is one component, as whole.h does. But it keeps
 * nothing about components, so threads can share it, and its table can forget.
 *
 * A key is a header and then the components, in order. The header is twice their common length, or
 * 0 if each comes after its own; plus 1 if a Nim heap of 1 stands beside them. */
#ifndef LIBNIM_SEARCH_JOINED_H
#define LIBNIM_SEARCH_JOINED_H

#include "search/stack.h"

/* What is equal to a component. */
typedef struct nim_stand_in {
    bool has_component, has_star;
    nim_config component;
} nim_stand_in;

typedef struct nim_joined {
    const nim_tree *tree;
    /* Unless NULL, these are asked about the tree's small components: first to learn of each one in
     * an option, and then for their stand-ins, which last until the next is learnt. */
    nim_status (*learn)(void *user, nim_context *context, nim_config component);
    nim_stand_in (*replace)(void *user, nim_config component);
    void *user;
} nim_joined;

/* Puts itself between the search and its tree. It must not move. */
void nim_joined_init(nim_joined *joined, nim_dfs *dfs);

/* Gives what to ask the search about, which is valid until it runs. Unless the position `is_split`
 * into components already, the tree does that. */
nim_status nim_joined_key(const nim_joined *joined, nim_dfs *dfs, nim_config position,
                          bool is_split, nim_config *key);

#endif
