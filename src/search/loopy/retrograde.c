/* Working back from the nodes whose fate is given. Fates are passed on in order of remoteness, so a
 * node is won by its quickest lost option, and lost by its slowest won one. */
#include "search/loopy/retrograde.h"

#include "core/config.h"

/* An event is twice a node, plus 1 if that is lost. */
typedef struct events {
    uint64_t *given; /* each after its remoteness, in the high half */
    size_t given_count;
    uint32_t *queue;
} events;

static nim_status list_given(nim_context *context, uint32_t count, const nim_fate *fates, events *e)
{
    for (uint64_t node = 0; node < count; node++) {
        if (fates[node].open > 0) continue;
        const uint64_t won = fates[node].won, lost = fates[node].lost;
        NIM_TRY(NIM_RESERVE(context, e->given, e->given_count + 2));
        if (won != NIM_NEVER) e->given[e->given_count++] = won << 32 | 2 * node;
        if (lost != NIM_NEVER) e->given[e->given_count++] = lost << 32 | (2 * node + 1);
    }
    nim_sort_heaps(e->given, e->given_count);
    return NIM_OK;
}

static uint32_t remoteness_of(const nim_fate *fates, uint32_t event)
{
    return event % 2 ? fates[event / 2].lost : fates[event / 2].won;
}

/* Tells the nodes that lead to the event's, and returns the new end of the queue. */
static uint32_t *pass_on(const nim_digraph *back, nim_fate *fates, uint32_t event, uint32_t *end)
{
    const uint32_t next = remoteness_of(fates, event) + 1, last = back->first[event / 2 + 1];
    for (uint32_t edge = back->first[event / 2]; edge < last; edge++) {
        const uint32_t node = back->targets[edge];
        nim_fate *fate = &fates[node];
        if (event % 2 == 1 && fate->won == NIM_NEVER) {
            fate->won = next;
            *end++ = 2 * node;
        } else if (event % 2 == 0 && --fate->open == 0) {
            fate->lost = next;
            *end++ = 2 * node + 1;
        }
    }
    return end;
}

static nim_status work_back(nim_context *context, nim_patience *patience, const nim_digraph *back,
                            nim_fate *fates, events *e)
{
    enum { AHEAD = 8 }; /* events, whose edges are fetched early */
    NIM_TRY(list_given(context, back->count, fates, e));
    NIM_TRY(NIM_RESERVE(context, e->queue, 2 * (uint64_t)back->count));
    uint32_t *front = e->queue, *end = e->queue;
    for (size_t given = 0; given < e->given_count || front < end;) {
        const bool takes_given =
            given < e->given_count &&
            (front == end || e->given[given] >> 32 <= remoteness_of(fates, *front));
        const uint32_t event = takes_given ? (uint32_t)e->given[given++] : *front++;
        if (end - front > 2 * (ptrdiff_t)AHEAD) {
            __builtin_prefetch(&back->first[front[2 * (size_t)AHEAD] / 2]);
            __builtin_prefetch(&back->targets[back->first[front[AHEAD] / 2]]);
        }
        end = pass_on(back, fates, event, end);
        NIM_TRY(nim_tick_patiently(
            context, patience, 50 + 30 * (uint64_t)nim_degree(back, event / 2), back->count, 0));
    }
    return NIM_OK;
}

nim_status nim_retrograde(nim_context *context, nim_patience *patience, const nim_digraph *back,
                          nim_fate *fates)
{
    events e = {0};
    const nim_status status = work_back(context, patience, back, fates, &e);
    nim_free(context, e.given);
    nim_free(context, e.queue);
    return status;
}
