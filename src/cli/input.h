/* Reading the configurations in a file, as people type it, spreadsheets save it or contests set it.
 */
#ifndef NIMBER_INPUT_H
#define NIMBER_INPUT_H

#include "cli.h"

/* `where` names the file and the line, to begin a message. */
typedef result (*config_fn)(job *j, nim_config config, const char *where);

/* Calls `answer` for each configuration in the job's file, or in standard input. A bad line costs
 * no other. The result is the gravest, which is the lowest but DONE. */
result read_configs(job *j, FILE *file, const char *name, config_fn answer);

#endif
