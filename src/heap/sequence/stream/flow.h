/* The values of an octal game past those that are held, while all of them are common. Each is
 * proved once, at the front, from the held values and a window. Behind the front they are made
 * again from the marks. docs/algorithms.md has the argument. */
#ifndef LIBNIM_HEAP_SEQUENCE_STREAM_FLOW_H
#define LIBNIM_HEAP_SEQUENCE_STREAM_FLOW_H

#include "heap/sequence/sequence.h"
#include "heap/sequence/stream/marks.h"
#include "heap/sequence/stream/runner.h"

/* The search for the period. The values before `mark` come again `period` heaps later. */
typedef struct nim_recurrence {
    uint64_t mark, period;
    uint64_t untried;   /* the product of the period's factors that it might do without */
    uint64_t low, high; /* the least heap that is like `mark` in that lies between these */
    uint16_t *first;    /* of two stretches that are being compared */
    uint64_t first_end;
} nim_recurrence;

typedef struct nim_flow {
    nim_sequence *sequence;
    nim_octal_game game; /* with the held values */
    nim_census census;

    uint64_t front; /* the first heap that is not proved; 0 until the flow starts */
    size_t window;  /* the largest small part that a proof looks at */
    nim_marks marks;
    uint16_t *recent; /* a mark from which the front's window can be made again quickly */
    uint64_t recent_end;
    nim_recurrence recurrence;
    nim_period period; /* once the recurrence has come to its end */

    nim_runner ahead, behind;
    uint8_t *seen;
    uint64_t counted_from, counted_to; /* the heaps that the front's last batch counted */
} nim_flow;

/* flow.c */

nim_status nim_flow_new(nim_sequence *sequence, nim_flow **flow);

/* Takes the census of the held values, and starts there if they are enough. */
nim_status nim_flow_start(nim_flow *flow);

/* Whether a flow that has not started waits for more heaps to go by after its last rare one. */
bool nim_flow_is_early(const nim_flow *flow);

/* Whether the period is proved, but not yet known to be the least. */
bool nim_recurrence_is_due(const nim_flow *flow);

/* Whether it has started, and knows more than the held values tell. */
bool nim_flow_leads(const nim_flow *flow);

/* Makes as much room for marks as the memory limit allows. */
nim_status nim_flow_open_marks(nim_flow *flow, size_t length, uint64_t origin, uint64_t spacing);

/* Proves at least one more heap, and none from `end` on. Gives NIM_NO_MOVE if the heap at the front
 * needs more than a window. */
nim_status nim_flow_advance(nim_flow *flow, nim_pool *pool, uint64_t end, bool counting);

/* Gives a runner that holds the `count` values before `heap`, which is not past the front. They are
 * no more than a mark. It may run on towards `end`. */
nim_status nim_flow_recall(nim_flow *flow, nim_pool *pool, uint64_t heap, size_t count,
                           uint64_t end, const nim_runner **runner);

/* Frees what can be made again. */
void nim_flow_shrink(nim_flow *flow);

void nim_flow_free(nim_flow *flow);

/* recurrence.c */

/* Finds the least period and preperiod. */
nim_status nim_recurrence_finish(nim_flow *flow, nim_pool *pool);

#endif
