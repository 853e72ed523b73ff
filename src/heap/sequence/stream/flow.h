/* A flow computes the values of an octal game past those that are held, and forgets them again.
 * That works for as long as every new heap is common. The front is the first heap not yet proved.
 * Values behind it are made again from the marks when they are wanted. docs/algorithms.md has the
 * argument, under Streams. */
#ifndef LIBNIM_HEAP_SEQUENCE_STREAM_FLOW_H
#define LIBNIM_HEAP_SEQUENCE_STREAM_FLOW_H

#include "heap/sequence/sequence.h"
#include "heap/sequence/stream/marks.h"
#include "heap/sequence/stream/runner.h"

/* The values just before heap `mark` came again `period` heaps later. That gives a period, though
 * perhaps not the least, and perhaps not from its first heap. The other fields keep the progress of
 * the search for those two. */
typedef struct nim_recurrence {
    uint64_t mark, period;
    uint64_t untried; /* The factors of `period` not yet tried for removal, as their product. */
    /* Bounds on where the repeat begins: the first heap before which a mark's length of values
     * comes again a period later. With marks of 40 values and a preperiod of 100, they close in on
     * 140. */
    uint64_t low, high;
    uint16_t *first; /* a copy of the first of two stretches being compared */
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

/* Gives a runner that holds the `count` values before `heap`. The heap may not be past the front,
 * nor the count more than a mark's length. The runner may compute further values, up to `end`. */
nim_status nim_flow_recall(nim_flow *flow, nim_pool *pool, uint64_t heap, size_t count,
                           uint64_t end, const nim_runner **runner);

/* Frees what can be made again. */
void nim_flow_shrink(nim_flow *flow);

void nim_flow_free(nim_flow *flow);

/* recurrence.c */

/* Finds the least period and preperiod. */
nim_status nim_recurrence_finish(nim_flow *flow, nim_pool *pool);

#endif
