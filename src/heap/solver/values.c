/* The public face of the solver's sequence of nim values. */
#include <nim/stream.h>

#include "heap/sequence/stream/stream.h"
#include "heap/solver/solver.h"

nim_status nim_heap_values(nim_solver *solver, nim_heap first, size_t count, uint64_t *values)
{
    nim_sequence *sequence = &solver->sequence;
    nim_heap last;
    if (count == 0) return NIM_OK;
    if (__builtin_add_overflow(first, count - 1, &last) || nim_sequence_overflows(sequence, last))
        return NIM_OVERFLOW;
    NIM_TRY(nim_sequence_reach(sequence, last));
    if (last < sequence->store.count) {
        const nim_store store = sequence->store; /* a copy, which `values` cannot alias */
        for (size_t i = 0; i < count; i++) values[i] = nim_store_get(&store, (size_t)first + i);
    } else {
        const nim_period p = sequence->period;
        const uint64_t steady = p.preperiod - NIM_MIN(first, p.preperiod) + p.period;
        size_t i = 0;
        for (; i < count && (p.period == 0 || i < steady); i++)
            values[i] = nim_sequence_value(sequence, first + i);
        for (; i < count; i++) values[i] = values[i - p.period] + p.saltus;
    }
    return NIM_OK;
}

nim_status nim_stream_values(nim_solver *solver, nim_heap first, nim_heap last, uint64_t *values,
                             size_t *count)
{
    nim_sequence *sequence = &solver->sequence;
    if (first > last || *count == 0) return NIM_BAD_INPUT;
    if (nim_sequence_overflows(sequence, last)) return NIM_OVERFLOW;
    nim_pool pool = {0};
    nim_stretch run;
    nim_status status = nim_stream_run(sequence, &pool, first, last, false, &run);
    nim_pool_stop(&pool);
    NIM_TRY(status);
    const size_t given = *count = NIM_MIN(*count, run.count);
    for (size_t i = 0; i < given; i++) values[i] = nim_stretch_value(sequence, &run, i);
    return NIM_OK;
}

nim_status nim_stream_period(nim_solver *solver, nim_heap last, nim_period *period)
{
    return nim_stream_seek_period(&solver->sequence, last, period);
}

const char *nim_values_formula(const nim_solver *solver)
{
    return solver->sequence.formula ? solver->sequence.formula->text : NULL;
}

nim_status nim_find_period(nim_solver *solver, nim_heap last, nim_period *period)
{
    return nim_sequence_period(&solver->sequence, last, period);
}

nim_status nim_conjecture_period(nim_solver *solver, nim_heap last, nim_period *period)
{
    return nim_sequence_conjecture(&solver->sequence, last, period);
}

nim_status nim_checkpoint_save(const nim_solver *solver, nim_write_fn write, void *user)
{
    return nim_sequence_save(&solver->sequence, write, user);
}

nim_status nim_checkpoint_load(nim_solver *solver, nim_read_fn read, void *user, nim_error *error)
{
    return nim_sequence_load(&solver->sequence, read, user, error);
}
