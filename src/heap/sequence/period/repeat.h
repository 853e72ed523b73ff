/* Finding whether the end of the values held also occurs earlier. A symbol is a value, or the step
 * from one value to the next. Symbols are numbered backward: the last is symbol 0.
 *
 * The search takes linear time and no memory, and goes on after a cancel. */
#ifndef LIBNIM_HEAP_SEQUENCE_PERIOD_REPEAT_H
#define LIBNIM_HEAP_SEQUENCE_PERIOD_REPEAT_H

#include "heap/sequence/store.h"

/* Set the first four, and zero the rest. */
typedef struct nim_repeat {
    size_t count;  /* of the values that the question is about */
    bool steps;    /* whether a symbol is a value less the one before */
    size_t length; /* of symbols that must repeat; at least 1 */
    size_t most;   /* the largest shift to try; there are at least `length` symbols more */

    size_t shift;   /* the one being tried. In the end it is the least that works, or past `most` */
    size_t matched; /* symbols that repeat at that shift; in the end, as many as do */
    bool comparing;
    uint64_t wasted; /* symbols compared at shifts that failed */

    size_t hashed; /* symbols in these two fingerprints */
    uint64_t wanted, rolling, power;
} nim_repeat;

/* `total` is for the progress callback. */
nim_status nim_repeat_find(nim_repeat *repeat, const nim_store *store, nim_context *context,
                           uint64_t total);

#endif
