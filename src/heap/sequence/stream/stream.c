/* Choosing between holding values and letting them flow by. Values are held until the rare heaps
 * seem to have ended, and again up to any heap that the flow cannot settle. */
#include "heap/sequence/stream/stream.h"

#include "heap/sequence/stream/flow.h"
#include "heap/sequence/stream/histogram.h"

enum { FIRST_TRY = 4096, MOST_RUN = 1 << 16 }; /* heaps */
#define MOST_HEAPS ((uint64_t)1 << 48)

static bool flowing(const nim_sequence *s)
{
    return s->flow && s->flow->front > 0;
}

uint64_t nim_stream_front(const nim_sequence *s)
{
    return NIM_MAX(s->store.count, s->flow ? s->flow->front : 0);
}

uint64_t nim_stream_largest(const nim_sequence *s)
{
    return NIM_MAX(s->store.largest, flowing(s) ? s->flow->game.largest : 0);
}

nim_period nim_stream_known_period(const nim_sequence *s)
{
    return s->period.period == 0 && s->flow ? s->flow->period : s->period;
}

nim_period nim_stream_any_period(const nim_sequence *s)
{
    nim_period p = nim_stream_known_period(s);
    if (s->formula && s->formula->period(s->rules, &p) != NIM_OK) p.period = 0;
    return p;
}

static bool fits(const nim_sequence *s, nim_heap last)
{
    return last < s->context->options.memory_limit / sizeof(uint16_t) / 8 * 7;
}

/* Holds some more values, and starts the flow if it can. */
static nim_status hold_more(nim_sequence *s, nim_heap last)
{
    const size_t held = s->store.count;
    const bool octal = nim_is_octal(s->rules) && !s->store.wide;
    const bool worth = last / 4 >= held || held >= s->tuning->hold_below || !fits(s, last);
    s->unmasked |= !octal;
    if (!octal || !worth) return nim_sequence_compute(s, last);
    if (held >= FIRST_TRY && held >= s->tried + s->tried / 8) {
        if (!s->flow) NIM_TRY(nim_flow_new(s, &s->flow));
        nim_status status = nim_flow_start(s->flow);
        if (status != NIM_LIMIT) NIM_TRY(status);
        s->tried = held;
        if (status == NIM_OK) s->unmasked = !s->flow->census.sparse;
        s->last_rare = nim_flow_is_early(s->flow) ? nim_last_rare(&s->flow->census) : 0;
        if (flowing(s)) return NIM_OK;
    }
    const nim_heap next = NIM_MIN(last, NIM_MAX((uint64_t)s->tried + s->tried / 4, FIRST_TRY));
    const nim_status status = nim_sequence_reach(s, next);
    if (status != NIM_LIMIT || !s->flow) return status;
    /* A flow that has not started has only a census, which gives way to the values. */
    nim_flow_free(s->flow);
    s->flow = NULL;
    return nim_sequence_reach(s, next);
}

static nim_status advance(nim_sequence *s, nim_pool *pool, nim_heap last, bool counting)
{
    nim_flow *f = s->flow;
    if (nim_recurrence_is_due(f)) return nim_recurrence_finish(f, pool);
    if (f->front >= MOST_HEAPS) return nim_exceed(s->context, NIM_LIMIT_HEAPS);
    nim_status status = nim_flow_advance(f, pool, NIM_MIN(last, MOST_HEAPS) + 1, counting);
    if (status != NIM_NO_MOVE && status != NIM_LIMIT) return status;

    /* The window needs more held values, or does not fit. */
    nim_flow_shrink(f);
    bool wider = status == NIM_NO_MOVE && f->window < f->front / 2;
    nim_heap needed = wider ? f->window : f->front;
    if (status == NIM_NO_MOVE || f->window > f->marks.origin) s->unsettled = f->front;
    if (!fits(s, needed)) return nim_exceed(s->context, NIM_LIMIT_MEMORY);
    NIM_TRY(nim_sequence_reach(s, needed));
    s->unsettled = 0;
    return NIM_OK;
}

static nim_status step(nim_sequence *s, nim_pool *pool, nim_heap last, bool counting)
{
    if (last >= MOST_HEAPS && nim_is_octal(s->rules) && !nim_period_is_provable(s->rules))
        return nim_exceed(s->context, NIM_LIMIT_HEAPS);
    if (flowing(s) && !nim_flow_leads(s->flow)) {
        nim_flow_free(s->flow);
        s->flow = NULL;
    }
    if (!flowing(s)) return hold_more(s, last);
    if (pool->started == 0 && s->threads > 1) nim_pool_start(pool, s->threads);
    nim_status status = advance(s, pool, last, counting);
    if (status != NIM_LIMIT) return status;
    nim_flow_shrink(s->flow);
    return advance(s, pool, last, counting);
}

static bool is_held(const nim_sequence *s, nim_heap heap)
{
    return s->formula || s->period.period > 0 || heap < s->store.count;
}

static nim_status find_run(nim_sequence *s, nim_pool *pool, nim_heap first, nim_heap last,
                           bool counting, nim_stretch *run)
{
    while (!is_held(s, first) && first >= nim_stream_front(s) &&
           nim_stream_known_period(s).period == 0)
        NIM_TRY(step(s, pool, last, counting));
    *run = (nim_stretch){.count = (size_t)NIM_MIN(last - first, MOST_RUN - 1) + 1, .like = first};
    if (s->formula || s->period.period > 0) return last > s->fits_to ? NIM_OVERFLOW : NIM_OK;

    const nim_period p = nim_stream_known_period(s);
    if (first >= nim_stream_front(s)) run->like = p.preperiod + (first - p.preperiod) % p.period;
    if (run->like < s->store.count) {
        run->count = NIM_MIN(run->count, s->store.count - (size_t)run->like);
        if (!s->store.wide) run->values = (const uint16_t *)s->store.values + run->like;
        return NIM_OK;
    }
    nim_flow *f = s->flow;
    const nim_runner *r;
    const uint64_t more = NIM_MIN(last - first, MOST_HEAPS) + 1;
    nim_status status = nim_flow_recall(f, pool, run->like + 1, 1, run->like + more, &r);
    if (status == NIM_LIMIT) {
        nim_flow_shrink(f);
        status = nim_flow_recall(f, pool, run->like + 1, 1, run->like + more, &r);
    }
    NIM_TRY(status);
    run->values = nim_runner_at(r, run->like);
    run->count = (size_t)NIM_MIN(more, nim_runner_next(r) - run->like);
    if (run->like == f->counted_from && run->like + run->count == f->counted_to) {
        run->counts = f->ahead.batch.prover.counts;
        run->span = f->ahead.game.span;
    }
    return NIM_OK;
}

/* Returns the activity before. */
static nim_activity enter(nim_sequence *s, nim_heap last)
{
    s->goal = NIM_MIN(last, UINT64_MAX - 1) + 1;
    s->unsettled = 0;
    return nim_start(s->context, NIM_STREAMING);
}

static nim_status leave(nim_sequence *s, nim_activity before, nim_status status)
{
    s->goal = 0;
    s->context->doing = before;
    if (status == NIM_LIMIT || status == NIM_CANCELLED) s->context->stopped = NIM_STREAMING;
    if (s->flow && (status == NIM_LIMIT || status == NIM_NO_MEMORY)) nim_flow_shrink(s->flow);
    return status;
}

nim_status nim_stream_run(nim_sequence *s, nim_pool *pool, nim_heap first, nim_heap last,
                          bool counting, nim_stretch *run)
{
    nim_activity before = enter(s, last);
    return leave(s, before, find_run(s, pool, first, last, counting, run));
}

nim_status nim_stream_seek_period(nim_sequence *s, nim_heap last, nim_period *period)
{
    /* A flow sees a period a little late, and only from where it starts. */
    bool brief = last < s->tuning->hold_below && fits(s, last) && !flowing(s);
    if (s->formula || brief || !nim_period_is_provable(s->rules)) {
        nim_status status = nim_sequence_period(s, last, period);
        if (flowing(s)) period->checked_to = nim_stream_front(s) - 1;
        return status;
    }

    nim_activity before = enter(s, last);
    nim_pool pool = {0};
    nim_status status = nim_sequence_period(s, 0, period);
    while (status == NIM_OK && nim_stream_known_period(s).period == 0 &&
           (nim_stream_front(s) <= last || (flowing(s) && nim_recurrence_is_due(s->flow))))
        status = step(s, &pool, last, false);
    nim_pool_stop(&pool);
    if (status == NIM_OK) status = nim_sequence_period(s, 0, period);
    *period = nim_stream_known_period(s);
    period->checked_to = NIM_MAX(nim_stream_front(s), 1) - 1;
    period->provable = true;
    return leave(s, before, status);
}

void nim_stream_reclaim(nim_sequence *s)
{
    if (s->flow) nim_flow_shrink(s->flow);
    if (!flowing(s)) nim_stream_release(s);
}

void nim_stream_release(nim_sequence *s)
{
    nim_flow_free(s->flow);
    s->flow = NULL;
    nim_histogram_free(&s->histogram, s->context);
}
