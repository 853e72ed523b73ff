/* Saying why a solver's call failed. */
#include <inttypes.h>
#include <nim/words.h>

#include "core/error.h"
#include "solver/solver.h"

typedef struct phrase {
    char text[160];
} phrase;

static phrase activity_of(const nim_solver *solver)
{
    static const char *const plain[] = {[NIM_IDLE] = "",
                                        [NIM_SEARCHING] = " while searching",
                                        [NIM_COMPUTING] = " while computing nim values",
                                        [NIM_STREAMING] = " while computing nim values",
                                        [NIM_GROWING] = " while computing a misere quotient",
                                        [NIM_SEEKING] = " while looking for a move",
                                        [NIM_LOADING] = " while loading a checkpoint",
                                        [NIM_SUMMARIZING] = " while counting nim values"};
    nim_activity doing = solver->context.stopped;
    uint64_t positions = nim_solver_statistic(solver, NIM_STAT_POSITIONS),
             values = nim_solver_statistic(solver, doing == NIM_STREAMING ? NIM_STAT_PROVED
                                                                          : NIM_STAT_VALUES);
    phrase p;
    if (doing == NIM_SEARCHING && positions > 0)
        snprintf(p.text, sizeof p.text, "%s, after %" PRIu64 " positions", plain[doing], positions);
    else if ((doing == NIM_COMPUTING || doing == NIM_STREAMING) && values > 0)
        snprintf(p.text, sizeof p.text, "%s, known up to heap %" PRIu64, plain[doing], values - 1);
    else if (doing == NIM_GROWING && solver->context.verified > 0)
        snprintf(p.text, sizeof p.text, "%s, verified up to heap %" PRIu64, plain[doing],
                 solver->context.verified);
    else snprintf(p.text, sizeof p.text, "%s", plain[doing]);
    return p;
}

static phrase memory_of(const nim_solver *solver)
{
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB"};
    const nim_sequence *s = &solver->sequence;
    size_t size = solver->context.options.memory_limit, unit = 0;
    for (; unit + 1 < NIM_COUNT(units) && size % 1024 == 0; unit++) size /= 1024;
    char what[100] = "the work does not fit";
    const bool streaming = solver->context.stopped == NIM_STREAMING;
    const bool holding =
        streaming && nim_solver_statistic(solver, NIM_STAT_PROVED) == s->store.count;
    if (streaming && s->unsettled > 0)
        snprintf(what, sizeof what,
                 "the next may be rare; to settle it takes %" PRIu64 " MiB, over",
                 s->unsettled / 7 * 16 / 1048576 + 1);
    else if (holding && s->last_rare > 0 && !s->unmasked)
        snprintf(what, sizeof what,
                 "heap %" PRIu64 " is rare, so all values are needed, and they do not fit",
                 s->last_rare);
    else if (holding && s->unmasked)
        snprintf(what, sizeof what,
                 "the game has no mask, so all values are needed, and they do not fit");
    phrase p;
    snprintf(p.text, sizeof p.text, "%s the memory limit of %zu %s", what, size, units[unit]);
    return p;
}

nim_limit nim_solver_failure(const nim_solver *solver, nim_status status, nim_error *error)
{
    nim_limit limit = status == NIM_LIMIT ? solver->context.limit : NIM_LIMIT_NONE;
    phrase doing = activity_of(solver), memory = memory_of(solver);
    const char *const causes[] = {
        [NIM_LIMIT_NONE] = nim_status_text(status),
        [NIM_LIMIT_MEMORY] = memory.text,
        [NIM_LIMIT_MOVES] = "a row has more moves than the limit of 2^24",
        [NIM_LIMIT_COUNTS] = "a summary counts only values below 2^24",
        [NIM_LIMIT_HEAPS] = solver->context.stopped == NIM_STREAMING
                                ? "no more than 2^48 values are computed"
                                : "misere values are computed only below heap 2^24",
        [NIM_LIMIT_ORDER] = "the next quotient outgrows the tables, and may be infinite"};
    if (status == NIM_CANCELLED) nim_describe(error, 0, "stopped%s", doing.text);
    else if (status == NIM_LIMIT || status == NIM_NO_MEMORY)
        nim_describe(error, 0, "stopped%s: %s", doing.text, causes[limit]);
    else nim_describe(error, 0, "%s", nim_status_text(status));
    return limit;
}
