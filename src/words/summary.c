/* The summary of a run of values. */
#include <string.h>

#include "solver/solver.h"

enum { MOST_COUNTED = 1 << 24, PIECE = 4096 };

typedef struct nim_summing {
    nim_summary summary;
    nim_heap first, last;
    nim_heap next;     /* the first heap not yet counted */
    nim_heap lap_from; /* the period that starts here stands for `laps` of them */
    uint64_t period, laps;
    bool cancelled;
    size_t room;
    uint64_t counts[];
} summing;

static nim_status make_room(nim_solver *solver, uint64_t value)
{
    if (value >= MOST_COUNTED) return nim_exceed(&solver->context, NIM_LIMIT_COUNTS);
    size_t old = solver->summing ? solver->summing->room : 0, room = (size_t)value + 1;
    NIM_TRY(nim_reserve(&solver->context, (void *)&solver->summing,
                        sizeof(summing) + room * sizeof(uint64_t), 1));
    memset(solver->summing->counts + old, 0, (room - old) * sizeof(uint64_t));
    solver->summing->room = room;
    return NIM_OK;
}

static nim_status begin(nim_solver *solver, nim_heap first, nim_heap last)
{
    NIM_FREE(&solver->context, solver->summing);
    uint64_t value;
    nim_period p;
    NIM_TRY(nim_heap_values(solver, last, 1, &value));
    nim_status status = nim_find_period(solver, 0, &p);
    if (status != NIM_OVERFLOW) NIM_TRY(status);
    NIM_TRY(make_room(solver, value));

    summing *s = solver->summing;
    s->summary = (nim_summary){.last = value, .max_at = first};
    s->first = s->next = first;
    s->last = last;
    s->lap_from = NIM_MAX(first, p.preperiod);
    s->period = p.period;
    bool repeats = status == NIM_OK && p.period > 0 && p.saltus == 0 && s->lap_from < last;
    s->laps = repeats ? (last - s->lap_from) / p.period : 0;
    return NIM_OK;
}

/* Counts the heaps from the next to `last`, each for `weight`. */
static nim_status count(nim_solver *solver, nim_heap last, uint64_t weight)
{
    for (nim_heap heap = solver->summing->next;; heap++) {
        uint64_t value = nim_sequence_value(&solver->sequence, heap);
        if (value >= solver->summing->room) NIM_TRY(make_room(solver, value));
        summing *s = solver->summing;
        if (value > s->summary.max) {
            s->summary.max = value;
            s->summary.max_at = heap;
        }
        if (__builtin_add_overflow(s->counts[value], weight, &s->counts[value]))
            return NIM_OVERFLOW;
        if (heap == last) return NIM_OK;
    }
}

static nim_status count_all(nim_solver *solver)
{
    for (;;) {
        summing *s = solver->summing;
        bool before = s->laps > 0 && s->next < s->lap_from;
        bool in_lap = s->laps > 0 && !before && s->next - s->lap_from < s->period;
        nim_heap stop = before ? s->lap_from - 1 : in_lap ? s->lap_from + s->period - 1 : s->last;
        nim_heap last = s->next + NIM_MIN(stop - s->next, PIECE);
        NIM_TRY(count(solver, last, in_lap ? s->laps : 1));
        s = solver->summing;
        if (last == s->last) return NIM_OK;
        s->next = in_lap && last == stop ? s->lap_from + s->laps * s->period : last + 1;
        NIM_TRY(nim_tick(&solver->context, (uint64_t)20 * PIECE, s->next - s->first,
                         NIM_MIN(s->last - s->first, UINT64_MAX - 1) + 1));
    }
}

static nim_status summarize(nim_solver *solver, nim_heap first, nim_heap last)
{
    summing *s = solver->summing;
    if (!s || !s->cancelled || s->first != first || s->last != last)
        NIM_TRY(begin(solver, first, last));
    nim_status status = count_all(solver);
    s = solver->summing;
    s->cancelled = status == NIM_CANCELLED;
    NIM_TRY(status);
    for (uint64_t value = 0, part; value <= s->summary.max; value++)
        if (__builtin_mul_overflow(value, s->counts[value], &part) ||
            __builtin_add_overflow(s->summary.sum, part, &s->summary.sum))
            return NIM_OVERFLOW;
    s->summary.counts = s->counts;
    return NIM_OK;
}

nim_status nim_summarize(nim_solver *solver, nim_heap first, nim_heap last,
                         const nim_summary **summary)
{
    if (first > last) return NIM_BAD_INPUT;
    nim_activity before = nim_start(&solver->context, NIM_SUMMARIZING);
    nim_status status = summarize(solver, first, last);
    solver->context.doing = before;
    if (status != NIM_OK && status != NIM_CANCELLED) NIM_FREE(&solver->context, solver->summing);
    *summary = status == NIM_OK ? &solver->summing->summary : NULL;
    return status;
}
