/* Counting the values of a run of heaps, and their rare heaps. It goes on after a cancel, or for a
 * longer run with the same start. */
#ifndef LIBNIM_HEAP_SEQUENCE_STREAM_HISTOGRAM_H
#define LIBNIM_HEAP_SEQUENCE_STREAM_HISTOGRAM_H

#include <nim/stream.h>

#include "heap/sequence/octal/census.h"
#include "heap/sequence/sequence.h"

enum { NIM_MOST_COUNTED = 1 << 24 };

/* What a checkpoint keeps, besides the counts. */
typedef struct nim_progress {
    nim_heap first;
    uint64_t begun; /* 1 once the first heap is counted */
    nim_heap last;  /* the last heap that is counted */
    /* While one period stands for `laps` of them: where it ends, and where they do. */
    uint64_t laps, lap_last, laps_last;
    uint64_t last_value, max, max_at;
} nim_progress;

typedef struct nim_histogram {
    nim_progress at;
    nim_summary summary;
    nim_census census; /* while the mask is being sought */
    size_t room;
    uint64_t counts[];
} nim_histogram;

/* Makes the sequence's histogram, if there is none, and room in it for this value. */
nim_status nim_histogram_room(nim_histogram **histogram, nim_context *context, uint64_t value);

/* As nim_summarize. The summary is in the sequence's histogram. */
nim_status nim_histogram_count(nim_sequence *sequence, nim_heap first, nim_heap last);

/* Fills in what the summary says of rare heaps. */
nim_status nim_histogram_mask(nim_sequence *sequence);

static inline void nim_histogram_free(nim_histogram **histogram, nim_context *context)
{
    if (*histogram) nim_census_release(&(*histogram)->census, context);
    NIM_FREE(context, *histogram);
}

#endif
