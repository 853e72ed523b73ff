/* The frame of a plot: page, title, axes and period marks, as SVG. */
#ifndef LIBNIM_PICTURES_CHART_H
#define LIBNIM_PICTURES_CHART_H

#include "pictures/pen.h"

#define NIM_CHART_TOP 92
#define NIM_CHART_SHADES 6

/* What the title says. */
typedef struct nim_caption {
    const char *subject, *name; /* such as "Nim values" and "kayles"; the name may be NULL */
    const char *rules, *description;
} nim_caption;

/* Each whole number has a cell of equal size on its axis. */
typedef struct nim_chart {
    nim_pen *pen;
    nim_caption caption;
    nim_heap from, to;
    uint64_t low, high;      /* upwards */
    const char *across, *up; /* what the axes count */
    int width, height;       /* of the data, in pixels */
    int beside, below;       /* room for a legend */
    int left;                /* set by nim_chart_begin */
} nim_chart;

/* The left edge of the cell so many past the first heap, and the bottom edge of the cell so many
 * past the lowest value. */
double nim_chart_x(const nim_chart *c, double heaps);
double nim_chart_y(const nim_chart *c, double values);

/* Writes all that lies under the data. Classes s0 to s5 then stroke in ever stronger shades, and
 * classes dot and lost fill. */
void nim_chart_begin(nim_chart *c, const nim_period *period);

/* The least of 1, 2, 5, 10, 20... that cuts the span into at most `most` steps. */
uint64_t nim_round_step(uint64_t span, uint64_t most);

/* Writes the period marks over the data, and ends the file. */
void nim_chart_end(const nim_chart *c, const nim_period *period);

#endif
