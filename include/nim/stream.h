/* Nim values in bounded memory. Since 1.1.
 *
 * Once the rare heaps of an octal game, or of Grundy's, seem to have ended, these calls let the
 * values go by and hold only a few megabytes. Each is still proved. Other games hold their values
 * as nim_heap_values does, and so does a game up to any new rare heap. Checkpoints keep the
 * progress.
 *
 * They fail as nim_solver says; with NIM_LIMIT where 2^48 values would have to be computed, and at
 * once if `last` is that far and no period can be proved; and with NIM_CORRUPT if a loaded
 * checkpoint turns out to be forged. */
#ifndef LIBNIM_STREAM_H
#define LIBNIM_STREAM_H

#include <nim/sequence.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Gives the next block of a walk through the heaps from `first` to `last`. `*count` is the room in
 * `values`, and becomes the number stored, which is at least 1. A failure leaves it as it was.
 *
 *     for (nim_heap heap = 0;; heap += count) {
 *         count = 4096;
 *         if (nim_stream_values(solver, heap, last, values, &count) != NIM_OK) break;
 *         ...
 *         if (last - heap < count) break;
 *     }
 *
 * It computes ahead, but not past `last`. Going back is allowed: that computes again from an
 * earlier place that it has kept. Fails with NIM_BAD_INPUT if `first` is past `last` or there is no
 * room, and with NIM_OVERFLOW if the value of `last` passes 2^64 - 1. */
LIBNIM_API nim_status nim_stream_values(nim_solver *solver, nim_heap first, nim_heap last,
                                        uint64_t *values, size_t *count);

/* As nim_find_period, but `checked_to` is the last heap that is proved. It may need fewer heaps or
 * more, by the memory limit and earlier calls; a long period takes about half as many. Calls
 * outside this header need not use a period that a stream has found. */
LIBNIM_API nim_status nim_stream_period(nim_solver *solver, nim_heap last, nim_period *period);

/* The values of a run of heaps, counted. Only the library makes one: later versions add fields. */
typedef struct nim_summary {
    uint64_t last_value;
    uint64_t max;
    nim_heap max_at;        /* the first heap that has it */
    const uint64_t *counts; /* how many heaps have each value from 0 to `max` */

    /* A heap is rare if the bits of its value under `mask` have even parity. With `by_position`,
     * odd parity is rare instead where a split leaves an odd number in all. The mask is one of
     * those under which at most one in eight of the heaps from 0 to the last is rare. It may be 0
     * instead, and then so is the rest: always unless the rules are a finite code of two parts, and
     * mostly where a period repeats a rare heap. */
    uint64_t mask;
    uint64_t rare_count; /* in the run; heap 0 can be rare */
    nim_heap last_rare;  /* if that is not 0 */
    bool by_position;
} nim_summary;

/* Counts the values of the heaps from `first` to `last`. `*summary` is valid until the next call
 * that may change the solver. With the same `first` and a later `last` it counts on. Whole periods
 * without a saltus are counted once. Fails with NIM_BAD_INPUT if `first` is past `last`, NIM_LIMIT
 * for a value of 2^24 or more, and NIM_OVERFLOW if a count passes 2^64 - 1. */
LIBNIM_API nim_status nim_summarize(nim_solver *solver, nim_heap first, nim_heap last,
                                    const nim_summary **summary);

#ifdef __cplusplus
}
#endif
#endif
