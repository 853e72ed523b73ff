/* Marks: the last values before every so many heaps. A value follows from the `length` before it,
 * so from the marks any stretch can be made again; and a mark that comes twice shows a period. */
#ifndef LIBNIM_HEAP_SEQUENCE_STREAM_MARKS_H
#define LIBNIM_HEAP_SEQUENCE_STREAM_MARKS_H

#include "core/context.h"

enum { NIM_PRINTED = 32 }; /* last values, which make a fingerprint; a mark is no shorter */

typedef struct nim_marks {
    size_t length;
    size_t most; /* a power of two; at that many, every other one goes */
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

/* Takes note of the `count` values of the heaps from `first` on, which follow the last noted, and
 * before which `length` more can be read. If `seeking`, it returns a heap before which the values
 * are those of an earlier mark, and sets `*earlier` to that mark's heap. Otherwise it returns 0. */
uint64_t nim_marks_pass(nim_marks *marks, const uint16_t *values, uint64_t first, size_t count,
                        bool seeking, uint64_t *earlier);

void nim_marks_release(nim_marks *marks, nim_context *context);

#endif
