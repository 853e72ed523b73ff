/* One row of an edge file: an edge or a lone vertex, in numbers or in names. */
#ifndef NIMBER_EDGE_ROWS_H
#define NIMBER_EDGE_ROWS_H

#include "input/edge_list.h"
#include "input/header.h"

/* Set the first three fields, and zero the rest. Lines count from 1, so 0 is none. */
typedef struct edge_rows {
    edge_list *list;
    const header *header;
    bool is_csv; /* whether commas part the cells, even in 100,200 */

    size_t line, first_line; /* of the present row, and of the first */
    size_t first_edge;       /* the line of that */
    size_t first_named, last_named;
    size_t numbered_ends; /* those before the first name, which are still numbers */

    /* What only the whole file can show to be a fault: */
    size_t third_number;            /* the first line that has one under no header */
    bool has_fraction;              /* in such a place, beside whole numbers */
    bool has_number;                /* as a vertex */
    size_t respelled;               /* the first line with a number that is not in plain digits */
    size_t shortest, widest_padded; /* of the numbers' digits, and of those with a leading 0 */
    size_t by_spaces, by_marks;     /* the first edges of names that are parted so */
} edge_rows;

/* Adds what the line holds, which may be nothing. It may change the text. */
result read_edge_row(edge_rows *rows, char *text, size_t line);

/* Refuses a file whose rows, taken together, could mean something else. */
result check_edge_rows(const edge_rows *rows);

#endif
