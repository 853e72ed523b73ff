/* Going through the values in runs, held or not. */
#ifndef LIBNIM_HEAP_SEQUENCE_STREAM_STREAM_H
#define LIBNIM_HEAP_SEQUENCE_STREAM_STREAM_H

#include "core/pool/pool.h"
#include "heap/sequence/sequence.h"

/* The values of `count` heaps, valid until the sequence's next call. */
typedef struct nim_stretch {
    size_t count;
    const uint16_t *values; /* or NULL, and then nim_sequence_value has them from `like` on */
    nim_heap like;
    const uint32_t *counts; /* of each value below `span`, if that is not 0 */
    size_t span;
} nim_stretch;

/* Gives at least the heap `first`, and at most those to `last`. It starts the pool's threads if it
 * needs them, and the caller stops them. */
nim_status nim_stream_run(nim_sequence *sequence, nim_pool *pool, nim_heap first, nim_heap last,
                          bool counting, nim_stretch *run);

static inline uint64_t nim_stretch_value(const nim_sequence *sequence, const nim_stretch *run,
                                         size_t i)
{
    return run->values ? run->values[i] : nim_sequence_value(sequence, run->like + i);
}

/* As nim_stream_period. */
nim_status nim_stream_seek_period(nim_sequence *sequence, nim_heap last, nim_period *period);

/* The period that the held values or the flow have proved. Its period may be 0. */
nim_period nim_stream_known_period(const nim_sequence *sequence);

/* The same, or that of a closed form. */
nim_period nim_stream_any_period(const nim_sequence *sequence);

/* Frees all but the progress of a flow. */
void nim_stream_reclaim(nim_sequence *sequence);

void nim_stream_release(nim_sequence *sequence);

/* The heaps below this are proved. */
uint64_t nim_stream_front(const nim_sequence *sequence);

/* Of their values. */
uint64_t nim_stream_largest(const nim_sequence *sequence);

#endif
