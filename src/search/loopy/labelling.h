/* Smith's values in a graph with cycles.
 *
 * A node may be labelled n if n is the least value that none of its labelled options has, and each
 * of its unlabelled options has an option labelled n. So whoever leaves it for an unlabelled one
 * can be answered by a move back to n. A node that is never labelled is infinite. */
#ifndef LIBNIM_SEARCH_LOOPY_LABELLING_H
#define LIBNIM_SEARCH_LOOPY_LABELLING_H

#include "search/digraph.h"

typedef struct nim_label {
    uint32_t value;
    uint32_t rank; /* the round in which it was labelled, from 1; or 0 */
} nim_label;

/* Zero it, but for a label that is known already and for `is_sum`. */
typedef struct nim_labelled_node {
    nim_label label; /* until it has a rank, the value is the least that no labelled option has */
    uint64_t exits;  /* the values below 64 that its labelled options have, as bits */
    uint32_t
        passed; /* so many of its first options are labelled, or have that least value as an exit */
    bool is_sum; /* whether its edges lead to components side by side, and not to options */
    bool is_candidate, has_changed;
} nim_labelled_node;

/* Labels all nodes that can be, in rounds that follow `*rounds`. Each round labels every node that
 * the rounds before allow, so ranks do not depend on how the nodes are numbered. */
nim_status nim_label_all(nim_context *context, nim_patience *patience, const nim_digraph *graph,
                         const nim_digraph *back, nim_labelled_node *nodes, uint32_t *rounds);

#endif
