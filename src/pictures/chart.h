/* The frame of a plot: page, title, axes and period marks, as SVG. */
#ifndef NIMBER_DRAW_CHART_H
#define NIMBER_DRAW_CHART_H

#include "cli.h"

#define CHART_WIDTH 800
#define CHART_HEIGHT 380
#define CHART_TOP 92
#define CHART_SHADES 6

/* Each whole number has a cell of equal size on its axis. */
typedef struct chart {
    nim_heap from, to;
    uint64_t low, high; /* values */
    bool has_legend;    /* whether to leave a line for one at the bottom */
    double left;        /* set by chart_begin */
} chart;

/* The left edge of the cell so many past the first heap, and the bottom edge of the cell so many
 * past the lowest value. */
double chart_x(const chart *c, double heaps);
double chart_y(const chart *c, double values);

/* Writes all that lies under the data. Classes s0 to s5 then stroke in ever stronger shades, and
 * class dot fills. */
void chart_begin(chart *c, const nim_game *game, const nim_period *period);

/* Writes the period marks over the data, and ends the file. */
void chart_end(const chart *c, const nim_period *period);

/* A number with commas between the thousands. */
typedef struct grouped {
    char text[28];
} grouped;

grouped with_commas(uint64_t number);

#endif
