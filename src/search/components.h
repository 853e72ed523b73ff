/* The components that a search of whole positions has met, by number, with their moves. A component
 * stands in many positions, so its options are listed once and kept. */
#ifndef LIBNIM_SEARCH_COMPONENTS_H
#define LIBNIM_SEARCH_COMPONENTS_H

#include "search/tree.h"
#include "table/index.h"

/* A move in one component. */
typedef struct nim_component_move {
    uint64_t hash;         /* of what it leaves */
    uint32_t first, count; /* the numbers of those components, ascending, among the parts */
} nim_component_move;

typedef struct nim_move_range {
    uint32_t first, count; /* among the moves */
    uint32_t era;          /* 1 + that in which they were listed, or 0 */
} nim_move_range;

/* All zeros but for the tree and the choices' context to begin with. */
typedef struct nim_components {
    nim_choices choices; /* first, so that it leads to the whole */
    const nim_tree *tree;
    nim_index index;
    nim_move_range *ranges; /* by number */
    size_t range_count;

    /* Unless NULL, sees each move as it is listed, and may call the listing off. */
    nim_status (*watch)(struct nim_components *components, nim_component_move move);

    uint32_t star; /* 1 + the number of a component that is a Nim heap of 1, or 0 */
    bool splits;   /* whether a move has been listed that leaves several components */
    uint32_t era;  /* how often the moves have been dropped */
    nim_component_move *moves;
    uint32_t *parts;
    size_t move_count, part_count;
    nim_heap *listed, *canonical; /* copies of one component each */
} nim_components;

/* A position's hash is the sum of its components' hashes, so an option's comes from the move. Those
 * of two stars cancel, as the stars do. */
static inline uint64_t nim_component_hash(const nim_components *components, uint32_t number)
{
    return number + 1 == components->star ? (uint64_t)1 << 63 : nim_mix((uint64_t)number + 1);
}

/* Drops all moves, if they have outgrown their share of the memory. */
void nim_components_drop_if_large(nim_components *components);

/* Numbers the components of a position, which it gives as a move that leaves them. That is valid
 * until the next listing. Unless the position `is_split` already, the tree does that. */
nim_status nim_components_split(nim_components *components, nim_config position, bool is_split,
                                nim_component_move *all);

/* Gives a component's moves, which are valid until all are next dropped; or none, if the watcher
 * calls their listing off. */
nim_status nim_components_list(nim_components *components, uint32_t number, nim_move_range *range);

void nim_components_release(nim_components *components);

#endif
