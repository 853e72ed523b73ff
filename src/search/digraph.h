/* A directed graph whose nodes are numbered from 0. */
#ifndef LIBNIM_SEARCH_DIGRAPH_H
#define LIBNIM_SEARCH_DIGRAPH_H

#include "core/context.h"

enum { NIM_MOST_EDGES = 1 << 30 }; /* a graph has fewer */

typedef struct nim_digraph {
    uint32_t count;
    uint32_t *first; /* a node's edges run from here to the next node's */
    uint32_t *targets;
} nim_digraph;

static inline uint32_t nim_degree(const nim_digraph *graph, uint32_t node)
{
    return graph->first[node + 1] - graph->first[node];
}

/* Makes `back` the same graph with every edge turned round. */
nim_status nim_reverse(nim_context *context, const nim_digraph *graph, nim_digraph *back);

void nim_digraph_release(nim_digraph *graph, nim_context *context);

#endif
