/* Why the library could not answer. */
#ifndef NIMBER_FAILURE_H
#define NIMBER_FAILURE_H

#include "job.h"

/* Says why a call failed, how far it got, and the way out. `where` begins the message. */
result report(const job *j, nim_status status, const char *where);

/* The same in a word or two, for JSON. */
const char *reason_for(const job *j, nim_status status);

#endif
