/* The header of a file: which columns hold heaps or the ends of edges, and which only label rows.
 */
#ifndef NIMBER_HEADER_H
#define NIMBER_HEADER_H

#include <nim/status.h>

#include "input/cells.h"

typedef enum column_kind {
    UNNAMED,
    ID,       /* "id", "game_id", "#", or the unnamed first column of pandas and R */
    LABEL,    /* "game", "winner" */
    DOUBTFUL, /* "row" or "value", which may or may not be a heap */
    NUMBERED, /* "heap1", "Row 2" */
    LETTER,   /* "a" */
    OTHER
} column_kind;

typedef struct column {
    cell name;
    column_kind kind;
    bool skipped;
} column;

/* Starts as zeros, which is no header. */
typedef struct header {
    char *text;
    size_t line;
    char separator;
    column *columns; /* up to the last that has a name */
    size_t count;

    /* The plan, which columns.h makes. */
    bool is_plain;         /* whether it surely names columns, and is not just a title */
    bool selects;          /* whether rows have cells that are not to be read */
    size_t source, target; /* the columns of an edge's ends */
} header;

/* Makes a copy of a title the header, unless it is a rule or units under that. False if
 * memory runs out. */
bool take_header(header *h, const char *title, size_t line);
void free_header(header *h);

size_t count_kind(const header *h, column_kind kind);

/* The number that ends a NUMBERED name. */
unsigned long number_of(const column *c);

/* Whether the last column holds any number of heaps. */
bool ends_in_list(const header *h);

/* Writes the column's name and the complaint, and gives false. */
bool refuse_column(nim_error *why, const column *c, const char *complaint);

/* Blanks out the row's cells that are skipped. Gives NULL, or what is wrong with the row.
 * `*has_gap` is as has_empty_cell, for the other cells. */
const char *select_cells(const header *h, char *row, bool *has_gap);

#endif
