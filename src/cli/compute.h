/* Long runs of nim values or of a search, and their checkpoint. */
#ifndef NIMBER_COMPUTE_H
#define NIMBER_COMPUTE_H

#include "job.h"

/* Locks the checkpoint, if one is named, and resumes from it. */
result load_checkpoint(job *j);

/* Does the work, keeping the checkpoint if there is one. `*status` is how the work ended, which the
 * caller reports. The result is about the checkpoint alone. */
typedef nim_status (*work_fn)(job *j, void *user);
result compute(job *j, work_fn work, void *user, nim_status *status);

/* The work of computing the values up to --to. */
nim_status reach_last(job *j, void *user);

#endif
