/* A graph without directions, and its notation: graph6 or sparse6, which are Brendan McKay's, or a
 * list such as "1-2,2-3,7". */
#ifndef LIBNIM_RULESETS_BOARDS_GRAPH_TEXT_H
#define LIBNIM_RULESETS_BOARDS_GRAPH_TEXT_H

#include "core/reader.h"
#include "core/text.h"
#include "rulesets/boards/kernels.h"

/* Vertex i has the number `labels[i]`, and those ascend. */
typedef struct nim_simple_graph {
    size_t count, words;
    nim_heap *labels;
    uint64_t *graph;
} nim_simple_graph;

/* The vertex with this number, or `count` if there is none. */
size_t nim_vertex_labelled(const nim_simple_graph *g, nim_heap label);

/* These fill in a graph that is all zeros, and word any failure. Its owner frees both arrays. */
nim_status nim_build_simple_graph(nim_simple_graph *g, nim_context *context, const nim_graph *given,
                                  nim_error *error);
nim_status nim_read_simple_graph(nim_simple_graph *g, nim_context *context, nim_reader *reader);

/* In graph6 if the numbers are 0, 1, 2 and so on, and otherwise as a list. */
void nim_write_simple_graph(const nim_simple_graph *g, nim_text *out);

#endif
