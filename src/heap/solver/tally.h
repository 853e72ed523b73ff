/* What the nim values say of a configuration. */
#ifndef LIBNIM_HEAP_SOLVER_TALLY_H
#define LIBNIM_HEAP_SOLVER_TALLY_H

#include "heap/sequence/sequence.h"

typedef struct nim_tally {
    uint64_t value; /* modulo 2^64 */
    bool overflows; /* whether the value has bit 64 too */
    size_t large;   /* heaps of a value above 1 */
} nim_tally;

/* Computes the values that the configuration needs, and adds them up. */
nim_status nim_tally_config(nim_sequence *sequence, nim_config config, nim_tally *tally);

/* Adds a heap whose value is known, or takes it away if `sign` is -1. */
void nim_tally_heap(const nim_sequence *sequence, nim_tally *tally, nim_heap heap, int sign);

static inline bool nim_wins_normally(const nim_tally *tally)
{
    return tally->value != 0 || tally->overflows;
}

#endif
