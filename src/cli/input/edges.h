/* The file that --edges names. */
#ifndef NIMBER_EDGES_H
#define NIMBER_EDGES_H

#include "result.h"
#include "settings.h"

/* The library knows a vertex by its edges. So a counted vertex that has none gets one from this
 * vertex, which no edge leads to and no token may stand on. */
#define HIDDEN_VERTEX UINT64_MAX

typedef struct edge_list {
    const char *name; /* of the file */
    nim_heap *ends;   /* two for each edge: from and to */
    size_t count, capacity, most;
    bool counted; /* whether the file began with its counts */
} edge_list;

/* Fills a list that starts as zeros, within the memory limit. Free `ends` whatever the result. */
result read_edges(const settings *set, edge_list *list);

#endif
