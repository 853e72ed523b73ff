/* The search of Node Kayles and Arc Kayles, compiled for each width of a set of vertices.
 *
 * A set is an array of `words` words. A graph is an array of sets: the neighbours of each vertex.
 */
#ifndef LIBNIM_RULESETS_BOARDS_KERNELS_H
#define LIBNIM_RULESETS_BOARDS_KERNELS_H

#include "search/tree.h"

enum { NIM_MOST_WORDS = 4, NIM_MOST_VERTICES = 64 * NIM_MOST_WORDS };

typedef struct nim_kayles {
    const uint64_t *graph;
    bool arcs; /* whether a move takes an edge's ends, or else a vertex and its neighbours */
} nim_kayles;

typedef struct nim_kayles_kernels {
    size_t words;
    /* These two give connected components, without the vertices that cannot matter. */
    nim_status (*list)(nim_kayles game, const uint64_t *component, nim_choices *choices);
    nim_status (*split)(nim_kayles game, const uint64_t *vertices, nim_choices *choices);
    /* As a tree's. */
    uint32_t (*weigh)(nim_kayles game, const uint64_t *component);
    size_t (*alias)(const uint64_t *graph, const uint64_t *component, nim_heap *key, bool *lost);
    /* True only if the second player can copy each move; see mirror.h. */
    bool (*is_mirrored)(nim_kayles game, const uint64_t *vertices);
} nim_kayles_kernels;

extern const nim_kayles_kernels nim_kernels_of_64, nim_kernels_of_128, nim_kernels_of_256;

static inline const nim_kayles_kernels *nim_kayles_kernels_for(size_t vertices)
{
    return vertices <= 64    ? &nim_kernels_of_64
           : vertices <= 128 ? &nim_kernels_of_128
                             : &nim_kernels_of_256;
}

static inline bool nim_has_vertex(const uint64_t *vertices, size_t vertex)
{
    return vertices[vertex / 64] >> vertex % 64 & 1;
}

static inline void nim_flip_vertex(uint64_t *vertices, size_t vertex)
{
    vertices[vertex / 64] ^= (uint64_t)1 << vertex % 64;
}

static inline void nim_add_edge(uint64_t *graph, size_t words, size_t a, size_t b)
{
    graph[a * words + b / 64] |= (uint64_t)1 << b % 64;
    graph[b * words + a / 64] |= (uint64_t)1 << a % 64;
}

#endif
