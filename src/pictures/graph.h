/* The inside of nim_diagram. */
#ifndef LIBNIM_PICTURES_GRAPH_H
#define LIBNIM_PICTURES_GRAPH_H

#include "game/game.h"
#include "pictures/pen.h"

typedef struct nim_node {
    size_t at, count;    /* of its heaps */
    size_t first_edge;   /* its edges end where the next node's begin */
    size_t reached_from; /* 1 + the last node with an edge to this one */
    size_t unplaced;     /* edges to it from nodes that have no level yet */
    size_t level;        /* the most moves that lead to it */
    size_t rank, beside; /* its place in that level, and how many nodes that has */
    bool wins;
} nim_node;

/* Nodes are in order of discovery, and one more ends them. */
typedef struct nim_whole_diagram {
    nim_diagram shown; /* first, so that a caller's graph is the whole */
    nim_game *game;
    nim_node *nodes;
    size_t *targets; /* of the edges */
    nim_heap *heaps;
    size_t heap_count;
} nim_whole_diagram;

static inline nim_config nim_node_position(const nim_whole_diagram *g, size_t node)
{
    return (nim_config){g->heaps + g->nodes[node].at, g->nodes[node].count};
}

#endif
