/* Reading a file's rows of numbers, as people type them and spreadsheets save them. */
#ifndef NIMBER_TABLE_H
#define NIMBER_TABLE_H

#include "heaps.h"
#include "input/header.h"
#include "lines.h"

typedef struct table {
    lines in;
    const char *name;
    bool ordered; /* whether the places of heaps matter, so that an empty cell does harm */
    header header;

    nim_game *pictured; /* the game, if lines may be its pictures */
    char board[2048];   /* the rows of one, while they are being gathered */

    /* The present row, which is on line `in.number`. */
    heap_list row;
    bool is_picture;
    nim_status status; /* unless this is NIM_OK, the row is bad, and `error` says why */
    nim_error error;

    bool is_typed; /* at a terminal, where there are no titles */
    bool is_csv;   /* whether commas part the cells */
    bool past_titles;
    size_t first_title, last_title, first_row; /* lines, or 0 */
    result failure;                            /* what ended the reading early */
} table;

void open_table(table *t, source s, bool ordered, nim_game *game);

/* Steps to the next row, good or bad, over titles, comments and blank lines. False at the end. */
bool next_row(table *t);

/* Whether the present row is written as a picture, or as a list in brackets. */
bool is_bracketed(const table *t);

/* Says what is wrong with a bad row. */
result refuse_row(const table *t);

/* Once next_row is false: whether the file was read to its end. */
result check_end(const table *t);

/* Closes a named file. */
void close_table(table *t);

#endif
