/* The search of whole positions, for where the components' values do not add up, as in misere play.
 * It gives the depth-first search a tree in which each position is one component. */
#ifndef LIBNIM_SEARCH_WHOLE_H
#define LIBNIM_SEARCH_WHOLE_H

#include "search/components.h"
#include "search/dfs.h"
#include "table/filter.h"

/* Equal components of a position. */
typedef struct nim_group {
    uint32_t number, count;
    nim_move_range moves;
} nim_group;

/* All zeros to begin with. */
typedef struct nim_whole {
    nim_components components; /* first, so that it leads to the whole */
    nim_dfs *dfs;
    bool refuted; /* whether the position at hand has an option that is lost */
    nim_filter
        suspects; /* the hashes of the positions met so far that were not at once found won */
    uint64_t era; /* of the table, when those began */

    nim_group *groups; /* of the position at hand, by number */
    size_t group_count;
    uint64_t *key;
    uint64_t *order; /* in which the groups are moved in */
    nim_pile *piles; /* for the oracle */
} nim_whole;

/* Puts itself between the search and the tree, which must outlive it. It must not move. */
void nim_whole_init(nim_whole *whole, nim_dfs *dfs, const nim_tree *tree);

/* Gives what to ask the search about, which is valid until it runs. */
nim_status nim_whole_key(nim_whole *whole, nim_config position, nim_config *key);

/* The same, for a position that nim_whole_position has written, and whose note will be added. */
nim_status nim_whole_adopt(nim_whole *whole, nim_config position, bool loses, nim_config *key);

/* Writes the first heaps of a key's position, and returns how many of them fit. */
size_t nim_whole_position(const nim_whole *whole, nim_config key, nim_heap *heaps, size_t room);

void nim_whole_release(nim_whole *whole);

#endif
