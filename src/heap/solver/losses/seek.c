/* Finding the next heap of a given nim value. */
#include "heap/sequence/sieve/sieve.h"
#include "heap/sequence/stream/stream.h"
#include "heap/solver/losses/losses.h"
#include "heap/solver/tally.h"

/* Notes a heap past the preperiod that has another value than the one wanted. */
static void pass(nim_seek *seek, const nim_period *p, nim_heap heap, uint64_t value,
                 uint64_t wanted)
{
    seek->dry++;
    if (p->saltus == 0 || value > wanted || (wanted - value) % p->saltus != 0) return;
    const uint64_t laps = (wanted - value) / p->saltus;
    if (laps > (UINT64_MAX - heap) / p->period) return;
    if (seek->later == 0 || heap + laps * p->period < seek->later)
        seek->later = heap + laps * p->period;
}

static nim_status find_value(nim_sequence *s, nim_pool *pool, nim_heap *heap, nim_heap last,
                             uint64_t wanted, nim_seek *seek)
{
    for (;;) {
        nim_stretch run;
        NIM_TRY(nim_stream_run(s, pool, *heap, last, false, &run));
        const nim_period p = nim_stream_any_period(s);
        size_t i = 0;
        for (; i < run.count && (p.period == 0 || seek->dry < p.period); i++, ++*heap) {
            const uint64_t value = nim_stretch_value(s, &run, i);
            if (value == wanted && !nim_sequence_overflows(s, *heap)) return NIM_OK;
            if (*heap == last) return NIM_NO_MOVE;
            if (p.period > 0 && *heap >= p.preperiod) pass(seek, &p, *heap, value, wanted);
        }
        if (p.period > 0 && seek->dry >= p.period) {
            *heap = seek->later;
            return *heap > 0 && *heap <= last ? NIM_OK : NIM_NO_MOVE;
        }
        NIM_TRY(nim_tick(s->context, 10 * (uint64_t)i, *heap, last));
    }
}

nim_status nim_raise_to_loss(nim_solver *solver, const nim_region *region, nim_heap *heaps,
                             nim_seek *seek)
{
    nim_sequence *s = &solver->sequence;
    nim_heap *heap = &heaps[region->rows - 1];
    bool sieves = false;
    if (region->rows == 1) NIM_TRY(nim_sieve_suits(s, region->last, &sieves));
    else NIM_TRY(nim_sequence_reach(s, region->last)); /* since they are gone through many times */
    if (sieves) return nim_sieve_next(s, heap, region->last);

    nim_tally others;
    NIM_TRY(nim_tally_config(s, (nim_config){heaps, region->rows - 1}, &others));
    /* Only the largest heap of all has the value 2^64, so only it can balance another such. */
    if (others.overflows) *heap = UINT64_MAX;
    if (nim_sequence_overflows(s, *heap))
        return others.overflows && others.value == 0 ? NIM_OK : NIM_NO_MOVE;
    nim_pool pool = {0};
    const nim_status status = find_value(s, &pool, heap, region->last, others.value, seek);
    nim_pool_stop(&pool);
    return status;
}
