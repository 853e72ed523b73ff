/* How far a period with a saltus must be seen before it is proved: an automaton that reads the
 * high binary digits of values. The words and the proof are in docs/periods.md. */
#ifndef LIBNIM_HEAP_SEQUENCE_PERIOD_PROFILES_H
#define LIBNIM_HEAP_SEQUENCE_PERIOD_PROFILES_H

#include "core/context.h"

/* Sets `*bound` to W, the largest high part that has a profile of its own, or to UINT64_MAX if the
 * automaton is too large. That depends on nothing but the first three arguments. It takes a
 * fraction of a second at most, and does not tick. */
nim_status nim_profile_bound(size_t parts, uint64_t modulus, bool tail, nim_context *context,
                             uint64_t *bound);

#endif
