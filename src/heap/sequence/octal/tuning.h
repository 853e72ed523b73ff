/* The thresholds that choose among the octal engine's paths. They come from timing each way, and
 * affect nothing but speed. Tests lower them, so that small inputs take the paths of large ones. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_TUNING_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_TUNING_H

#include <stddef.h>
#include <stdint.h>

/* Costs are in picoseconds. */
typedef struct nim_tuning {
    size_t census_piece; /* heaps that the census takes between two ticks */

    size_t threads_from;       /* heaps wanted, for which it pays to start threads */
    size_t share_scan_from;    /* the heap from which threads share a scan */
    uint64_t share_guess_from; /* the cost of a heap from which they share a guess */

    size_t guess_from;   /* the heap; the prover learns from what comes before */
    unsigned eagerness;  /* the factor by which batches are preferred to what they cost */
    uint64_t batch_cost; /* so that cancelling is prompt */
    uint64_t slice_cost; /* of a task of the proof */

    size_t page_bytes; /* the most that the pages take */
    size_t relearn_at; /* the growth, as a factor, after which witnesses are learned afresh */

    size_t window_a_value; /* the small parts that a stream keeps at first, for each value in use */
    size_t hold_below;     /* the heap up to which a period is sought with all values held */
    size_t most_marks;     /* a power of two */
} nim_tuning;

extern const nim_tuning nim_default_tuning;

#endif
