/* Reading lines that end in LF, CRLF, CR or nothing, in bounded memory. */
#ifndef NIMBER_LINES_H
#define NIMBER_LINES_H

#include <stdbool.h>
#include <stdio.h>

#include "result.h"

enum { LONGEST_LINE = 1 << 28 };

typedef struct source {
    FILE *file;
    const char *name;
} source;

/* NULL and "-" are standard input. */
result open_source(source *s, const char *path);

/* Set `file`, zero the rest, and free `text` afterwards. */
typedef struct lines {
    FILE *file;
    char *text; /* the present line, NUL-terminated, without its end */
    size_t length, capacity, number;
    bool too_long; /* whether the line was cut at LONGEST_LINE */
    int error;     /* the errno that ended the reading, or 0 */

    /* Unless NULL, this is called when nothing has arrived for a second. */
    void (*if_silent)(void *user);
    void *user;

    char buffer[1 << 16];
    size_t at, end;
    bool after_cr, finished;
} lines;

/* False at the end, or on failure. */
bool next_line(lines *in);

/* The present line, without a byte-order mark. */
char *line_text(const lines *in);

/* Refuses a failure to read, and a line that is too long or is no text. */
result check_line(const lines *in, const char *name);

#endif
