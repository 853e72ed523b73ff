/* Reading the configurations in a file, as people type it, spreadsheets save it or contests set it.
 */
#ifndef NIMBER_INPUT_H
#define NIMBER_INPUT_H

#include "heaps.h"
#include "lines.h"

typedef enum layout {
    EACH_LINE, /* a bad line costs no other */
    ALL_LINES, /* the first bad line ends the reading */
    COUNTED    /* a contest file; likewise, since the counts no longer tell where a case begins */
} layout;

/* `where` names the file and the line, to begin a message. */
typedef result (*config_fn)(void *user, nim_config config, const char *where);

/* Calls `answer` for each configuration, and closes a named file. The result is the gravest, which
 * is the lowest but DONE. */
result read_configs(source s, layout kind, config_fn answer, void *user);

#endif
