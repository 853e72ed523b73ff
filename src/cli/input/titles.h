/* Telling a title or a header from data with a mistake in it. */
#ifndef NIMBER_TITLES_H
#define NIMBER_TITLES_H

#include <stdbool.h>

/* Whether a line that does not parse is words, such as "Nim, week 3" or "Heap 1;Heap 2", or a rule
 * such as "-----". A line that may be data, such as "NA,3" or "Ann 3", is no title. */
bool is_title(char *line);

/* Whether the line begins as a rule does. */
bool is_rule(const char *line);

/* Whether a line begins with no comment, but with a cell such as #N/A. */
bool is_lost_cell(const char *text);

/* Whether a line that does parse is a header: "#,a,b", or the ",0,1,2" that pandas writes. */
bool is_wordless_header(char *line);

#endif
