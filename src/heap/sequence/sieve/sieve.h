/* The losing heaps of a subtraction game in normal play, at one bit a heap and with no nim values.
 */
#ifndef LIBNIM_HEAP_SEQUENCE_SIEVE_SIEVE_H
#define LIBNIM_HEAP_SEQUENCE_SIEVE_SIEVE_H

#include "heap/sequence/sequence.h"

/* Whether the sieve is the better way to the heaps up to `last`. To tell, it may compute a few
 * values in search of a period. */
nim_status nim_sieve_suits(nim_sequence *sequence, nim_heap last, bool *suit);

/* The first losing heap from `*heap` to `last`, or NIM_NO_MOVE. `*heap` keeps any headway. */
nim_status nim_sieve_next(nim_sequence *sequence, nim_heap *heap, nim_heap last);

nim_status nim_sieve_count(nim_sequence *sequence, nim_heap first, nim_heap last, uint64_t *count);

void nim_sieve_free(nim_sequence *sequence);

#endif
