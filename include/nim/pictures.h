/* Plots of nim values, and graphs of positions, as text for other programs to show. Since 1.1.
 *
 * A picture is written only once all long work has succeeded; after that only `write` can fail,
 * which gives NIM_IO. After NIM_CANCELLED a picture is begun again, though its solver or game keeps
 * what it has computed. How pictures look may change. */
#ifndef LIBNIM_PICTURES_H
#define LIBNIM_PICTURES_H

#include <nim/game.h>
#include <nim/sequence.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes an SVG file, under 2 MB, of the nim values of the heaps from `first` to `last`: as dots,
 * or from 3000 heaps on as density. It marks a proved period. It costs and fails as
 * nim_stream_values does, and takes 0.6 MB that the memory limit does not count. Fails with
 * NIM_BAD_INPUT if `first` is past `last`, or there are more than 2^32 heaps. */
LIBNIM_API nim_status nim_draw_values(nim_solver *solver, nim_heap first, nim_heap last,
                                      nim_write_fn write, void *user);

/* The positions that one can reach, their outcomes, and the moves between them. Under heap rules a
 * position is its non-empty rows, in any order. Only the library makes one. */
typedef struct nim_graph {
    size_t positions, edges;
    bool tangled; /* whether Graphviz would take more than seconds to lay it out */
} nim_graph;

/* Makes the graph from `start`, in the game's memory. It fails as the game does, and with NIM_LIMIT
 * and NIM_LIMIT_POSITIONS if there are more than `most_positions`. */
LIBNIM_API nim_status nim_game_graph(nim_game *game, nim_config start, size_t most_positions,
                                     nim_graph **graph);

typedef enum nim_format {
    NIM_DOT = 0, /* for Graphviz, which lays it out best */
    NIM_SVG = 1  /* in plain layers, with every move going down */
} nim_format;

/* Linear time. Fails with NIM_BAD_INPUT for an unknown format. */
LIBNIM_API nim_status nim_draw_graph(const nim_graph *graph, nim_format format, nim_write_fn write,
                                     void *user);

/* Call it before the game is freed. */
LIBNIM_API void nim_graph_free(nim_graph *graph);

#ifdef __cplusplus
}
#endif
#endif
