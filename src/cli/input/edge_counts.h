/* Edge files that count their vertices and edges: a contest's, and DIMACS. */
#ifndef NIMBER_EDGE_COUNTS_H
#define NIMBER_EDGE_COUNTS_H

#include "input/edge_rows.h"
#include "settings.h"

/* Takes the first edge out of the list, if it is the counts of the others. */
result take_counts(const settings *set, edge_rows *rows);

/* What a DIMACS file's line "p edge 4 3" says. */
typedef struct dimacs {
    uint64_t vertices, edges;
} dimacs;

bool read_problem_line(const char *text, dimacs *counts);

/* Reads one of the lines after that one, and checks the whole at the end. */
result read_dimacs_line(edge_list *list, dimacs announced, const char *text, size_t line);
result finish_dimacs(edge_list *list, dimacs announced);

#endif
