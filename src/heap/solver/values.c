/* The public face of the solver's sequence of nim values. */
#include <nim/stream.h>

#include "heap/sequence/stream/histogram.h"
#include "heap/sequence/stream/stream.h"
#include "heap/solver/solver.h"

nim_status nim_heap_values(nim_solver *solver, nim_heap first, size_t count, uint64_t *values)
{
    nim_sequence *sequence = &solver->sequence;
    nim_heap last;
    if (count == 0) return NIM_OK;
    if (__builtin_add_overflow(first, count - 1, &last) || nim_sequence_overflows(sequence, last))
        return NIM_OVERFLOW;
    NIM_TRY(NIM_WITH_ROOM(&solver->context, nim_sequence_reach(sequence, last)));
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

static nim_status find_run(nim_sequence *sequence, nim_heap first, nim_heap last, nim_stretch *run)
{
    nim_pool pool = {0};
    const nim_status status = nim_stream_run(sequence, &pool, first, last, false, run);
    nim_pool_stop(&pool);
    return status;
}

nim_status nim_stream_values(nim_solver *solver, nim_heap first, nim_heap last, uint64_t *values,
                             size_t *count)
{
    nim_sequence *sequence = &solver->sequence;
    if (first > last || *count == 0) return NIM_BAD_INPUT;
    if (nim_sequence_overflows(sequence, last)) return NIM_OVERFLOW;
    nim_stretch run;
    NIM_TRY(NIM_WITH_ROOM(&solver->context, find_run(sequence, first, last, &run)));
    const size_t given = *count = NIM_MIN(*count, run.count);
    for (size_t i = 0; i < given; i++) values[i] = nim_stretch_value(sequence, &run, i);
    return NIM_OK;
}

nim_status nim_stream_period(nim_solver *solver, nim_heap last, nim_period *period)
{
    return NIM_WITH_ROOM(&solver->context, nim_stream_seek_period(&solver->sequence, last, period));
}

nim_status nim_summarize(nim_solver *solver, nim_heap first, nim_heap last,
                         const nim_summary **summary)
{
    *summary = NULL;
    if (first > last) return NIM_BAD_INPUT;
    nim_activity before = nim_start(&solver->context, NIM_SUMMARIZING);
    nim_status status =
        NIM_WITH_ROOM(&solver->context, nim_histogram_count(&solver->sequence, first, last));
    solver->context.doing = before;
    if (status == NIM_OK) *summary = &solver->sequence.histogram->summary;
    return status;
}

const char *nim_values_formula(const nim_solver *solver)
{
    return solver->sequence.formula ? solver->sequence.formula->text : NULL;
}

nim_status nim_find_period(nim_solver *solver, nim_heap last, nim_period *period)
{
    return NIM_WITH_ROOM(&solver->context, nim_sequence_period(&solver->sequence, last, period));
}

nim_status nim_conjecture_period(nim_solver *solver, nim_heap last, nim_period *period)
{
    return NIM_WITH_ROOM(&solver->context,
                         nim_sequence_conjecture(&solver->sequence, last, period));
}

nim_status nim_checkpoint_save(const nim_solver *solver, nim_write_fn write, void *user)
{
    return nim_sequence_save(&solver->sequence, write, user);
}

nim_status nim_checkpoint_load(nim_solver *solver, nim_read_fn read, void *user, nim_error *error)
{
    /* The input can be read only once, so the room is made beforehand. */
    nim_solver_drop_tables(solver);
    return nim_sequence_load(&solver->sequence, read, user, error);
}
