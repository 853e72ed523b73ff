/* A user's graph, with its vertices numbered from 0, and the values of a token on each. */
#ifndef LIBNIM_RULESETS_TOKENS_NETWORK_H
#define LIBNIM_RULESETS_TOKENS_NETWORK_H

#include <nim/custom.h>

#include "search/digraph.h"

#define NIM_NO_NODE UINT32_MAX

/* A vertex is what the user calls it, and a node is its number here. */
typedef struct nim_network {
    nim_digraph graph;

    /* Either the vertices are small, and each is its own node; */
    bool *exists;
    /* or they are numbered as they come up. */
    nim_heap *vertices;
    uint32_t *slots; /* a hash table of 1 + each one's node */
    unsigned bits;   /* of its size */

    /* Twice the nim value, plus 1 if a lone token loses in misere play. NULL if there is a cycle.
     */
    uint32_t *labels;
    uint32_t on_cycle; /* a node, if so */
} nim_network;

/* Fills in a zeroed network, in linear time. */
nim_status nim_network_build(nim_network *net, nim_context *context, const nim_graph *given);

void nim_network_release(nim_network *net, nim_context *context);

/* NIM_NO_NODE if there is no such vertex. */
uint32_t nim_node_of(const nim_network *net, nim_heap vertex);

static inline nim_heap nim_vertex_of(const nim_network *net, uint32_t node)
{
    return net->exists ? node : net->vertices[node];
}

#endif
