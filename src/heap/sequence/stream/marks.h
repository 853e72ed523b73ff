/* A mark is a copy of the `length` values before some heap, and marks are kept at evenly spaced
 * heaps. Each value follows from the `length` before it, so any stretch can be made again from the
 * mark before it. If a mark's values come a second time, the sequence has a period. */
#ifndef LIBNIM_HEAP_SEQUENCE_STREAM_MARKS_H
#define LIBNIM_HEAP_SEQUENCE_STREAM_MARKS_H

#include "core/context.h"

/* A mark's fingerprint is made from this many of its last values, so no mark is shorter. */
enum { NIM_PRINTED = 32 };

typedef struct nim_marks {
    size_t length;
    size_t most; /* A power of two. When there are this many marks, every other one is dropped. */
    uint64_t origin, spacing;
    size_t count;
    uint16_t *values;

    uint64_t *prints;
    uint16_t *slots; /* 1 + the number of a mark, by its fingerprint */
} nim_marks;

static inline uint64_t nim_mark_heap(const nim_marks *marks, size_t index)
{
    return marks->origin + index * marks->spacing;
}

/* Makes the room. The first four fields must be set. */
nim_status nim_marks_open(nim_marks *marks, nim_context *context);

/* Adds the next mark, whose values end before `end`. */
void nim_marks_add(nim_marks *marks, const uint16_t *end);

/* Reads the values of the `count` heaps from `first` on, and adds any marks that fall among them.
 * The heaps must follow those of the last call, and `length` earlier values must lie before
 * `values`.
 *
 * If `seeking`, and an earlier mark's values come again, it returns the heap before which they do,
 * and sets `*earlier` to that mark's heap. Otherwise it returns 0. */
uint64_t nim_marks_pass(nim_marks *marks, const uint16_t *values, uint64_t first, size_t count,
                        bool seeking, uint64_t *earlier);

void nim_marks_release(nim_marks *marks, nim_context *context);

#endif
