/* The summary of a run of values. */
#include "heap/sequence/stream/histogram.h"
#include "heap/solver/solver.h"

nim_status nim_summarize(nim_solver *solver, nim_heap first, nim_heap last,
                         const nim_summary **summary)
{
    *summary = NULL;
    if (first > last) return NIM_BAD_INPUT;
    nim_activity before = nim_start(&solver->context, NIM_SUMMARIZING);
    nim_status status = nim_histogram_count(&solver->sequence, first, last);
    solver->context.doing = before;
    if (status == NIM_OK) *summary = &solver->sequence.histogram->summary;
    return status;
}
