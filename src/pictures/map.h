/* A map: a cell for each position of two heaps, or for each block of them. */
#ifndef LIBNIM_PICTURES_MAP_H
#define LIBNIM_PICTURES_MAP_H

#include "game/ruleset.h"
#include "pictures/pen.h"

typedef struct nim_map_cell {
    double sum; /* of its positions' values, or of 100 for each loss */
    uint64_t positions;
} nim_map_cell;

typedef struct nim_map {
    nim_guest guest; /* first, so that it leads to the whole */
    nim_context *context;
    nim_plotted plotted;
    nim_heap first[2], last[2];
    uint64_t block[2]; /* heaps in a cell, along each axis */
    size_t size[2];    /* cells */

    bool begun;
    uint64_t next[2];     /* the position to go on from, past the first */
    nim_map_cell cells[]; /* [x * size[1] + y] */
} nim_map;

/* Writes a finished map as SVG. */
void nim_draw_map(const nim_map *map, const nim_game *game, nim_pen *pen);

#endif
