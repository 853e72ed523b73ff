/* Reading the positions in a file, which has one on each row or is a contest's. */
#ifndef NIMBER_POSITIONS_H
#define NIMBER_POSITIONS_H

#include "heaps.h"
#include "lines.h"

/* What to make of counts. */
typedef enum count_policy {
    REFUSE_COUNTS, /* a file of exactly a contest's shape gets no answer */
    ALLOW_COUNTS,  /* such a file is read as a contest's */
    NEED_COUNTS,   /* any other file gets no answer */
    IGNORE_COUNTS  /* each row is a position */
} count_policy;

/* `where` names the file and the line, to begin a message. */
typedef result (*position_fn)(void *user, nim_config position, const char *where);

/* Calls `answer` for each position, and closes a named file. `ordered` is whether the places of
 * heaps matter. A bad row costs no other, unless counts are needed. The result is the gravest. */
result read_positions(source s, count_policy policy, bool ordered, nim_game *game,
                      position_fn answer, void *user);

#endif
