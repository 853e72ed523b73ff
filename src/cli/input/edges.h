/* The file that --edges names. */
#ifndef NIMBER_EDGES_H
#define NIMBER_EDGES_H

#include "job.h"

/* Makes the job's game. The list of edges counts against the memory limit while it is held. */
result read_edges(job *j, nim_convention convention, nim_options options);

#endif
