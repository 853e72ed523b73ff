/* A game as a search sees it: positions that fall into components, and each component's options. */
#ifndef LIBNIM_SEARCH_TREE_H
#define LIBNIM_SEARCH_TREE_H

#include <nim/custom.h>

#include "core/context.h"
#include "core/mix.h"
#include "core/text.h"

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

    /* For a tree that prunes: about 64 log2 of the work of searching a component. With this the
     * search orders the options itself. */
    uint32_t (*weigh)(void *user, nim_config component);
    /* For a tree that prunes: a second canonical form, which is too slow to find for each option
     * and so is asked for only before a search. Writes a key of at most NIM_LONGEST_ALIAS words
     * that only the same game can have, and returns its count, or 0 for none. Unless NULL, `*lost`
     * is set if a theorem gives the nim value 0. */
    size_t (*alias)(void *user, nim_config component, nim_heap *key, bool *lost);
    /* A measure that is lower for each component of an option, and the most that is `small`. In a
     * search of whole positions, one small component stands in for all that are equal to it. */
    size_t (*size)(void *user, nim_config component);
    size_t small;
    /* Whether the component is a Nim heap of 1, of which two cancel in either convention. */
    bool (*is_star)(void *user, nim_config component);

    /* Writes a component for people. Otherwise its numbers are shown. */
    void (*show)(void *user, nim_config component, nim_text *out);

    /* The whole game as a graph, for a width of 1, and the node of a component. */
    const struct nim_digraph *graph;
    uint32_t (*node_of)(void *user, nim_heap component);

    bool loopy;    /* whether it may have cycles, and endless play is a draw */
    bool may_skip; /* whether a search for an outcome may skip options, and so miss a cycle */
    bool prunes;   /* whether a search for values should too: the promising options come first */
    bool ends;     /* whether play is known to end, so that a full table may forget */
    bool is_thread_safe;
} nim_tree;

enum { NIM_LONGEST_ALIAS = 64 };

enum { NIM_RANKED_PLACES = 1 << 24 };

/* Options are tried in the order of this. Of equal weights, the heaviest components decide, so that
 * the order does not depend on how they were listed. It is a multiple of NIM_RANKED_PLACES. */
static inline uint64_t nim_rank_option(uint32_t weight, nim_config heaviest)
{
    const uint64_t last = heaviest.count > 0 ? heaviest.heaps[heaviest.count - 1] : 0;
    return (uint64_t)NIM_MIN(weight, (1U << 24) - 1) << 40 | nim_mix(last) >> 48 << 24;
}

/* The weight of two searches, one after the other; 0 is none. A weight w stands for the work
 * (64 + w % 64) * 2^(w / 64). */
static inline uint32_t nim_weigh_both(uint32_t a, uint32_t b)
{
    const uint32_t most = NIM_MAX(a, b), least = NIM_MIN(a, b), apart = most / 64 - least / 64;
    const uint32_t work =
        64 + most % 64 + (least > 0 && apart < 7 ? (64 + least % 64) >> apart : 0);
    return most / 64 * 64 + (work < 128 ? work - 64 : work / 2);
}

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
static inline nim_status nim_admit_option(nim_choices *choices, nim_config option)
{
    NIM_TRY(choices->status);
    if (!nim_suits_width(option, choices->width)) return choices->status = NIM_BAD_LISTING;
    if (choices->count++ >= NIM_MOST_OPTIONS)
        return choices->status = nim_exceed(choices->context, NIM_LIMIT_MOVES);
    if (!choices->patience) return NIM_OK;
    return choices->status = nim_tick_patiently(choices->context, choices->patience,
                                                60 + 4 * (uint64_t)option.count, *choices->done, 0);
}

/* Writes a position: counted components, or those that the tree shows, as in "2 + 3 4". */
void nim_show_components(const nim_tree *tree, nim_config position, nim_text *out);

/* These hand over a component's options, and a position as one option. */
nim_status nim_list_options(const nim_tree *tree, nim_config component, nim_choices *choices);
nim_status nim_split_position(const nim_tree *tree, nim_config position, nim_choices *choices);

#endif
