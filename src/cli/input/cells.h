/* Cutting a line into cells and words. */
#ifndef NIMBER_CELLS_H
#define NIMBER_CELLS_H

#include <stdbool.h>
#include <stddef.h>

/* A stretch of a line. */
typedef struct cell {
    char *text;
    size_t length;
} cell;

/* What parts the line's cells: the first of ';', '\t' and ',' that it has, or else ' '. */
char separator_of(const char *line);

/* Steps through a line's cells. `*at` starts as the line, and is NULL after the last. Quotes hide
 * a separator. The separator ' ' stands for any run of spaces and tabs. */
bool next_cell(char **at, char separator, cell *c);

/* Without the spaces and quotes around it. */
cell trimmed_cell(cell c);

/* Steps through the runs of letters in `*rest`. "FromNode_id" has "From", "Node" and "id". */
bool next_word(cell *rest, cell *word);

/* Whether a list such as "from source" has the word, in any case. */
bool is_among(cell word, const char *list);

/* Whether the list has one of the name's words. */
bool has_word(cell name, const char *list);

/* Whether a number follows an empty cell, as in "3,,3", and so is read into the wrong place. */
bool has_empty_cell(const char *text, size_t length);

/* Puts spaces for the commas that part the cells of a CSV file, so that "100,200" is two heaps. */
void part_csv_cells(char *line);

#endif
