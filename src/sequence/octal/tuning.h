/* The thresholds that choose among the octal engine's paths. They come from timing each way, and
 * affect nothing but speed. Tests lower them, so that small inputs take the paths of large ones. */
#ifndef LIBNIM_SEQUENCE_OCTAL_TUNING_H
#define LIBNIM_SEQUENCE_OCTAL_TUNING_H

#include <stddef.h>

typedef struct nim_tuning {
    size_t census_piece; /* heaps that the census takes between two ticks */

    size_t threads_from;    /* heaps wanted, for which it pays to start threads */
    size_t share_scan_from; /* the heap from which threads share a scan */
    size_t share_rows_from; /* offsets times slices, from which they share a guess */

    size_t guess_from;     /* the heap; the prover samples and draws parts from what comes before */
    size_t most_variety;   /* to guess for: proving costs its square, and scanning little more than
                              itself */
    size_t learning_heaps; /* held for each unit of variety squared, before learning pays */
    size_t heaps_a_row;    /* a scan of a heap costs as much as gathering so many bytes for it */
    size_t gap_a_variety;  /* the least run between rare heaps that pays for a batch */
    size_t batch_work;     /* cycles, so that cancelling is prompt */

    size_t row_bytes;     /* the most that the guesser's rows take */
    size_t witness_bytes; /* for all threads' lists, and as many for their planes */
    size_t relearn_at;    /* the growth, as a factor, after which witnesses are learned afresh */
} nim_tuning;

extern const nim_tuning nim_default_tuning;

#endif
