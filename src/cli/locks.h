/* Files that one run keeps for itself: a checkpoint, a saved match or a survey file. */
#ifndef NIMBER_LOCKS_H
#define NIMBER_LOCKS_H

#include "result.h"

/* Reports the error of os_open_locked or os_open_log. `verb` is what could not be done to the
 * file. A file system without locks is no failure. */
result report_opening(const char *path, const char *verb, int error);

/* Reports why the file could not be replaced. */
result cannot_save(const char *path, int error);

/* As strerror, for a file that is written under a lock. */
const char *write_error_text(int error);

#endif
