/* The inside of nim_diagram. */
#ifndef LIBNIM_PICTURES_GRAPH_H
#define LIBNIM_PICTURES_GRAPH_H

#include "game/ruleset.h"
#include "pictures/pen.h"
#include "table/index.h"

typedef struct nim_node {
    size_t label;        /* where that starts among the labels */
    size_t first_edge;   /* its edges end where the next node's begin */
    size_t reached_from; /* 1 + the last node with an edge to this one */
    size_t unplaced;     /* edges to it from nodes that have no level yet */
    size_t level;        /* the most moves that lead to it, or with cycles the fewest */
    size_t rank, beside; /* its place in that level, and how many nodes that has */
    nim_outcome outcome;
} nim_node;

/* Nodes are in order of discovery, and one more ends them. */
typedef struct nim_whole_diagram {
    nim_diagram shown; /* first, so that a caller's graph is the whole */
    nim_game *game;
    nim_node *nodes;
    size_t *targets; /* of the edges */
    char *labels;    /* each ended by a NUL */
    bool has_cycle;

    /* While it is being built: */
    nim_index positions;
    size_t most;
    size_t followed, judged; /* the nodes that have their edges, and their outcomes */
    nim_cursor cursor;       /* over the moves of the next to be followed */
    nim_heap *tidied;
    size_t *queue; /* of the nodes that have their level, and then each level's width */
} nim_whole_diagram;

#endif
