/* Cutting a line of an edge file, or of named vertices, into fields. */
#ifndef NIMBER_FIELDS_H
#define NIMBER_FIELDS_H

#include "input/cells.h"

#define ARROW '>' /* as a separator, it stands for "->" and other arrows */

/* The rest of a line's fields. */
typedef struct fields {
    char *at; /* NULL after the last */
    char separator;
    bool nests;          /* whether brackets hide a separator, as in (0, 1) [0, 2] */
    bool has_attributes; /* whether the line ended in a dictionary, as NetworkX writes */
    bool is_unbalanced;  /* whether a quote or a bracket is never closed */
} fields;

/* Cuts off the line's comment or dictionary, and brackets round all of it, and finds its separator.
 */
fields fields_of(char *line);

/* The same below a header. Its separator comes before any other, unless it is a space. */
fields fields_below(char *line, char separator);

/* The same for a row of a table, whose separator is known and whose notes may hold any marks. */
fields cells_of(char *line, char separator);

/* Gives the next field, without spaces and quotes around it. That may change the line. */
bool next_field(fields *f, cell *field);

/* Why a line that is not yet cut may be more than one edge from left to right, or NULL. */
const char *fault_of_line(fields f, bool below_header);

/* Why a field that is no number is no name either, or NULL if it is one. */
const char *fault_of_name(cell field, const fields *f);

#endif
