/* A game as a search sees it: positions that fall into components, and each component's options. */
#ifndef LIBNIM_SEARCH_TREE_H
#define LIBNIM_SEARCH_TREE_H

#include <nim/custom.h>

#include "core/context.h"

typedef enum nim_verdict { NIM_UNKNOWN, NIM_LOST, NIM_WON } nim_verdict;

/* Equal components of one heap each. */
typedef struct nim_pile {
    nim_heap heap;
    uint64_t count;
} nim_pile;

typedef struct nim_tree {
    void *user;
    size_t width; /* as in a nim_definition */

    /* Adds each option of one component. It may stop at the first failure. */
    nim_status (*list)(void *user, nim_config component, nim_choices *choices);

    /* The rest may be NULL or false. */

    /* As in a nim_definition. */
    size_t (*canonical)(void *user, nim_heap *heaps, size_t count);
    /* Calls `add` once, with the position rewritten as the components that `list` takes. Without
     * this, positions are already written so. */
    nim_status (*split)(void *user, nim_config position, nim_choices *choices);
    /* Knows the outcomes of some whole positions, for a width of 1. A tree that has one is asked
     * only for outcomes. */
    nim_verdict (*oracle)(void *user, const nim_pile *piles, size_t count);

    /* The whole game as a graph, for a width of 1, and the node of a component. */
    const struct nim_digraph *graph;
    uint32_t (*node_of)(void *user, nim_heap component);

    bool loopy;    /* whether it may have cycles, and endless play is a draw */
    bool may_skip; /* whether a search for an outcome may skip options, and so miss a cycle */
    bool prunes;   /* whether a search for values should too: the promising options come first */
} nim_tree;

/* Whether the position is a whole number of components. */
static inline bool nim_suits_width(nim_config position, size_t width)
{
    if (width <= 1) return true;
    if (width != LIBNIM_COUNTED)
        return width == 2 ? position.count % 2 == 0 : position.count % width == 0;
    for (size_t at = 0; at < position.count; at += (size_t)position.heaps[at] + 1)
        if (position.heaps[at] >= position.count - at) return false;
    return true;
}

/* Steps through the components of such a position. `*at` starts as 0. */
static inline bool nim_next_component(nim_config position, size_t width, size_t *at,
                                      nim_config *component)
{
    if (width == LIBNIM_WHOLE) {
        *component = position;
        return (*at)++ == 0;
    }
    if (*at >= position.count) return false;
    if (width == LIBNIM_COUNTED) width = (size_t)position.heaps[(*at)++];
    *component = (nim_config){position.heaps + *at, width};
    *at += width;
    return true;
}

/* Copies a component to `heaps`, in its canonical form, and returns its count. */
static inline size_t nim_copy_canonical(const nim_tree *tree, nim_config component, nim_heap *heaps)
{
    for (size_t i = 0; i < component.count; i++) heaps[i] = component.heaps[i];
    return tree->canonical ? tree->canonical(tree->user, heaps, component.count) : component.count;
}

enum {
    NIM_MOST_OPTIONS = 1 << 24,
    NIM_BRIEF_LISTING = 1 << 20 /* cycles, before a listing need tick */
};

/* Where options go. Whoever collects them begins with one of these. */
struct nim_choices {
    /* Keeps its failure in `status`. */
    nim_status (*add)(nim_choices *choices, nim_config option);
    size_t width;
    nim_context *context;
    /* A listing cannot be taken up again, so after a cancel it goes further before it ticks. NULL
     * for one that never ticks. */
    nim_patience *patience;
    const uint64_t *done; /* for the progress callback */

    size_t count;
    nim_status status; /* the first failure */
    bool enough;       /* whether that was only to call off a listing that has served its purpose */
};

/* For an `add` that needs no more options. */
static inline nim_status nim_call_off(nim_choices *choices)
{
    choices->enough = true;
    return choices->status = NIM_CANCELLED;
}

/* An `add` begins with this, which checks the option, counts it and ticks. */
nim_status nim_admit_option(nim_choices *choices, nim_config option);

/* These hand over a component's options, and a position as one option. */
nim_status nim_list_options(const nim_tree *tree, nim_config component, nim_choices *choices);
nim_status nim_split_position(const nim_tree *tree, nim_config position, nim_choices *choices);

#endif
