/* Plots of nim values, and graphs of positions, as text for other programs to show. Since 1.1.
 *
 * A picture is written only once all long work has succeeded; after that only `write` can fail,
 * which gives NIM_IO. After a cancel, the same call goes on where it stopped. How pictures look may
 * change. */
#ifndef LIBNIM_PICTURES_H
#define LIBNIM_PICTURES_H

#include <nim/game.h>
#include <nim/sequence.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes an SVG file, under 2 MB, of the nim values of the heaps from `first` to `last`: as dots,
 * or past 3000 heaps as density, which goes through them twice. It marks a period that is proved by
 * heap 1024, or was before. It fails as nim_stream_values does, and takes 0.6 MB that the memory
 * limit does not count. NIM_BAD_INPUT if `first` is past `last`, or there are over 2^32 heaps. */
LIBNIM_API nim_status nim_draw_values(nim_solver *solver, nim_heap first, nim_heap last,
                                      nim_write_fn write, void *user);

typedef enum nim_plotted { NIM_PLOT_LOSSES = 0, NIM_PLOT_VALUES = 1 } nim_plotted;

/* Writes an SVG file of the positions from `first` to `last`, which both have one heap or both two;
 * with LIBNIM_COUNTED they are a component, and come without their length.
 *
 * One heap is drawn as by nim_draw_values, whatever is `plotted`. Of two, the first runs across and
 * the second up, and the picture marks the losing positions or gives the nim values in colour. What
 * is no position, or has an infinite value, stays blank. Past 500 heaps a side, a cell stands for a
 * block of positions, and shows the share that lose or their mean value. The file is under 3 MB.
 *
 * It fails as the game does, and with NIM_BAD_INPUT for a sum, for other numbers of heaps, if
 * `first` is past `last`, or if a side has over 2^32 heaps. Since 1.2. */
LIBNIM_API nim_status nim_game_plot(nim_game *game, nim_config first, nim_config last,
                                    nim_plotted plotted, nim_write_fn write, void *user);

/* The graph of the positions that one can reach, ready to be drawn; its fields tell how large the
 * picture will be. Under heap rules, but not in a sum, a position is its non-empty rows in any
 * order. Only the library makes one, and later versions add fields. */
typedef struct nim_diagram {
    size_t positions, edges;
    uint64_t length; /* of all edges: one that goes down k layers counts k + k * k / 16 */
} nim_diagram;

/* Makes the diagram from `start`, in the game's memory. It fails as the game does, and with
 * NIM_LIMIT and NIM_LIMIT_POSITIONS if there are more than `most_positions`. */
LIBNIM_API nim_status nim_game_diagram(nim_game *game, nim_config start, size_t most_positions,
                                       nim_diagram **diagram);

typedef enum nim_picture_format {
    NIM_DOT = 0, /* for Graphviz, which lays it out best */
    NIM_SVG = 1  /* in plain layers, with moves going down unless there is a cycle */
} nim_picture_format;

/* Linear time. Fails with NIM_BAD_INPUT for an unknown format. */
LIBNIM_API nim_status nim_draw_diagram(const nim_diagram *diagram, nim_picture_format format,
                                       nim_write_fn write, void *user);

/* Call it before the game is freed. */
LIBNIM_API void nim_diagram_free(nim_diagram *diagram);

#ifdef __cplusplus
}
#endif
#endif
