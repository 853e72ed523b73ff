/* Finding the least period and preperiod, once a mark has come twice.
 *
 * If the values before two heaps agree for the length of a mark, they agree for ever. That one test
 * tells whether the period can lose a factor. Bisection with the same test finds where the period
 * begins. */
#include <string.h>

#include "heap/sequence/stream/flow.h"

static nim_status agree(nim_flow *f, nim_pool *pool, uint64_t heap, uint64_t shift, bool *same)
{
    nim_recurrence *c = &f->recurrence;
    const size_t length = f->marks.length;
    const nim_runner *r;
    if (c->first_end != heap) {
        NIM_TRY(NIM_RESERVE(f->game.context, c->first, length));
        NIM_TRY(nim_flow_recall(f, pool, heap, length, heap, &r));
        memcpy(c->first, nim_runner_at(r, heap - length), length * sizeof *c->first);
        c->first_end = heap;
    }
    NIM_TRY(nim_flow_recall(f, pool, heap + shift, length, heap + shift, &r));
    *same =
        memcmp(c->first, nim_runner_at(r, heap + shift - length), length * sizeof *c->first) == 0;
    return NIM_OK;
}

static uint64_t least_factor(uint64_t number)
{
    for (uint64_t factor = 2; factor <= number / factor; factor += 1 + factor % 2)
        if (number % factor == 0) return factor;
    return number;
}

nim_status nim_recurrence_finish(nim_flow *f, nim_pool *pool)
{
    nim_recurrence *c = &f->recurrence;
    bool same;
    while (c->untried > 1) {
        uint64_t factor = least_factor(c->untried);
        NIM_TRY(agree(f, pool, c->mark, c->period / factor, &same));
        if (same) c->period /= factor;
        do c->untried /= factor;
        while (!same && c->untried % factor == 0);
    }
    while (c->low < c->high) {
        uint64_t middle = c->low + (c->high - c->low) / 2;
        NIM_TRY(agree(f, pool, middle, c->period, &same));
        if (same) c->high = middle;
        else c->low = middle + 1;
    }
    f->period = (nim_period){.period = c->period, .preperiod = c->low - f->marks.length};
    return NIM_OK;
}
