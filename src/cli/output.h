/* The file that -o names. */
#ifndef NIMBER_OUTPUT_H
#define NIMBER_OUTPUT_H

#include "job.h"

/* Refuses, before the work, an -o that is unwritable or misleading. `extensions` are those of the
 * format, such as " dot gv ". */
result check_output(job *j, const char *format, const char *extensions);

/* Sends standard output to a draft of that file, if there is one. */
result open_output(job *j);

/* Puts the draft in the file's place if it is whole, and drops it if not. */
result close_output(job *j, bool whole);

#endif
