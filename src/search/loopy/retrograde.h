/* Retrograde analysis: outcomes and remoteness in a graph with cycles, in linear time. */
#ifndef LIBNIM_SEARCH_LOOPY_RETROGRADE_H
#define LIBNIM_SEARCH_LOOPY_RETROGRADE_H

#include "search/digraph.h"

#define NIM_NEVER UINT32_MAX

/* In how many moves a node is won, and in how many lost. A draw is never either. */
typedef struct nim_fate {
    uint32_t won, lost;
    uint32_t open; /* its options that are not known to be won */
} nim_fate;

/* The caller gives each node `open`, its degree. A node without edges has a fate of the caller's
 * choice, which may be both or neither, and all others have neither. `back` is the reversed graph.
 */
nim_status nim_retrograde(nim_context *context, nim_patience *patience, const nim_digraph *back,
                          nim_fate *fates);

#endif
