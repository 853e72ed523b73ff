/* Counting values. Whole periods are counted once. */
#include "heap/sequence/stream/histogram.h"

#include <string.h>

#include "heap/sequence/stream/stream.h"

nim_status nim_histogram_room(nim_histogram **h, nim_context *context, uint64_t value)
{
    if (value >= NIM_MOST_COUNTED) return nim_exceed(context, NIM_LIMIT_COUNTS);
    size_t old = *h ? sizeof **h + (*h)->room * sizeof(uint64_t) : 0,
           size = sizeof **h + ((size_t)value + 1) * sizeof(uint64_t);
    if (size <= old) return NIM_OK;
    NIM_TRY(NIM_RESERVE_SIZED(context, *h, size, 1));
    memset((char *)*h + old, 0, size - old);
    (*h)->room = (size_t)value + 1;
    return NIM_OK;
}

/* Takes the counts that came with the run, unless it has a new largest value, whose heap is wanted.
 */
static bool add_counts(nim_histogram *h, const nim_stretch *run)
{
    if (run->span == 0 || !h->at.begun || h->at.laps > 0) return false;
    for (size_t value = (size_t)h->at.max + 1; value < run->span; value++)
        if (run->counts[value] > 0) return false;
    for (size_t value = 0; value < run->span && value <= h->at.max; value++)
        h->counts[value] += run->counts[value];
    return true;
}

static nim_status add_singly(nim_sequence *s, const nim_stretch *run, nim_heap first)
{
    const uint64_t weight = NIM_MAX(s->histogram->at.laps, 1);
    uint64_t *counts = s->histogram->counts, max = s->histogram->at.max;
    for (size_t i = 0; i < run->count; i++) {
        uint64_t value = nim_stretch_value(s, run, i);
        if (value > max) {
            NIM_TRY(nim_histogram_room(&s->histogram, s->context, value));
            counts = s->histogram->counts;
            max = value;
            s->histogram->at.max = value;
            s->histogram->at.max_at = first + i;
        }
        if (__builtin_add_overflow(counts[value], weight, &counts[value])) return NIM_OVERFLOW;
    }
    return NIM_OK;
}

static nim_status plan_laps(nim_sequence *s, nim_heap next, nim_heap last)
{
    nim_progress *at = &s->histogram->at;
    const nim_period p = nim_stream_any_period(s);
    if (at->laps == 0 && p.period > 0 && p.saltus == 0 && next >= p.preperiod &&
        (last - next) / p.period > 1) {
        at->laps = (last - next) / p.period;
        at->lap_last = next + p.period - 1;
        at->laps_last = next + at->laps * p.period - 1;
    }
    /* Refuse at once what would be refused in the end. */
    if (!s->formula && s->period.period == 0) return NIM_OK;
    return nim_sequence_overflows(s, last)
               ? NIM_OVERFLOW
               : nim_histogram_room(&s->histogram, s->context, nim_sequence_value(s, last));
}

static nim_status count_all(nim_sequence *s, nim_pool *pool, nim_heap last, bool *intact)
{
    for (nim_progress *at = &s->histogram->at; !at->begun || at->last < last;) {
        const nim_heap next = at->begun ? at->last + 1 : at->first;
        NIM_TRY(plan_laps(s, next, last));
        at = &s->histogram->at;
        nim_stretch run;
        NIM_TRY(nim_stream_run(s, pool, next, at->laps > 0 ? at->lap_last : last, true, &run));
        *intact = false;
        if (!add_counts(s->histogram, &run)) NIM_TRY(add_singly(s, &run, next));
        *intact = true;
        at = &s->histogram->at;
        at->begun = 1;
        at->last = next + (run.count - 1);
        at->last_value = nim_stretch_value(s, &run, run.count - 1);
        if (at->laps > 0 && at->last == at->lap_last) {
            at->last = at->laps_last;
            at->laps = 0;
        }
        NIM_TRY(nim_tick(s->context, (run.span > 0 ? 1 : 20) * (uint64_t)run.count, at->last,
                         NIM_MAX(last, 1)));
    }
    return NIM_OK;
}

nim_status nim_histogram_count(nim_sequence *s, nim_heap first, nim_heap last)
{
    const nim_progress *at = s->histogram ? &s->histogram->at : NULL;
    if (at && (at->first != first ||
               (at->laps > 0 ? at->laps_last >= last : at->begun && at->last > last)))
        nim_histogram_free(&s->histogram, s->context);
    if (!s->histogram) {
        NIM_TRY(nim_histogram_room(&s->histogram, s->context, 0));
        s->histogram->at = (nim_progress){.first = first, .max_at = first};
    }
    nim_pool pool = {0};
    bool intact = true;
    nim_status status = count_all(s, &pool, last, &intact);
    nim_pool_stop(&pool);
    if (s->context->reclaimed)
        nim_trim(s->context, (void *)&s->histogram,
                 sizeof *s->histogram + s->histogram->room * sizeof(uint64_t), 1);
    nim_histogram *h = s->histogram;
    h->summary = (nim_summary){.last_value = h->at.last_value,
                               .max = h->at.max,
                               .max_at = h->at.max_at,
                               .counts = h->counts};
    if (status == NIM_OK) status = nim_histogram_mask(s);
    if (!intact) nim_histogram_free(&s->histogram, s->context);
    return status;
}
