/* A pattern is a period that the values held follow, proved or not. */
#ifndef LIBNIM_HEAP_SEQUENCE_PERIOD_PATTERN_H
#define LIBNIM_HEAP_SEQUENCE_PERIOD_PATTERN_H

#include "heap/sequence/sequence.h"

/* The least multiple of the period, P, that is one of the code's tail too. */
uint64_t nim_pattern_stride(nim_code code, uint64_t period);

/* Whether the values held prove the pattern, which has a saltus, for a code that demands nothing
 * of the parts' sizes. */
nim_status nim_saltus_is_proved(nim_sequence *sequence, const nim_period *pattern, bool *proved);

/* The last heap up to which all values fit 64 bits. */
nim_heap nim_pattern_fits_to(const nim_store *store, const nim_period *pattern);

/* As nim_sequence_find, for such a code once its period is proved. */
nim_status nim_lift_find(const nim_sequence *sequence, nim_walk *walk, uint64_t value);

#endif
