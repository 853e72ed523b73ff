/* A directed graph without cycles, and the values of a token on each vertex. */
#ifndef LIBNIM_RULESETS_TOKENS_NETWORK_H
#define LIBNIM_RULESETS_TOKENS_NETWORK_H

#include <nim/config.h>

#include "core/context.h"

/* Vertices are numbered from 0 as they come up. */
typedef struct nim_network {
    nim_heap *names;
    uint32_t count;
    uint32_t *slots; /* a hash table of 1 + each name's number */
    unsigned bits;   /* of its size */
    uint32_t *first; /* a vertex's edges run from here to the next vertex's */
    uint32_t *targets;
    uint32_t *labels; /* twice the nim value, plus 1 if a lone token loses in misere play */
} nim_network;

/* Fills in a zeroed network. Of a cycle, it words the cause. */
nim_status nim_network_build(nim_network *net, nim_context *context, const nim_heap *ends,
                             size_t edge_count, nim_error *cause);

void nim_network_release(nim_network *net, nim_context *context);

/* The vertex's number, or UINT32_MAX if there is none of that name. */
uint32_t nim_vertex(const nim_network *net, nim_heap name);

#endif
