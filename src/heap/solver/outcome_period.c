/* Proving the period of outcomes: directly for a finite set of amounts, and otherwise from the
 * period of the nim values or of the misere quotient. */
#include "heap/solver/outcome_period.h"

typedef struct outcomes {
    nim_guest guest; /* first, so that it leads to the whole */
    nim_solver *solver;
    nim_store lost; /* 1 for each heap that is */
    nim_repeat repeat;

    /* For a finite set: */
    size_t reached; /* the losses that the last heap can move to */
    size_t look_at; /* the number of heaps at which a repeat is next sought */
} outcomes;

static void dismiss(nim_guest *guest)
{
    nim_context *context = &((outcomes *)guest)->solver->context;
    nim_free(context, ((outcomes *)guest)->lost.values);
    nim_free(context, guest);
}

static bool is_misere(const nim_solver *solver)
{
    return nim_rules_convention(solver->rules) == NIM_MISERE;
}

/* With the amounts L to R, L heaps lose and then R win, for ever. In misere play the first L win.
 */
static nim_status of_one_range(const nim_solver *solver, nim_period *period)
{
    const nim_range range = nim_ranges_of(solver->rules).at[0];
    const bool endless = nim_is_all_but(solver->rules);
    uint64_t sum;
    if (__builtin_add_overflow(range.low, !endless ? range.high : is_misere(solver) * range.low,
                               &sum))
        return NIM_OVERFLOW;
    period->period = endless ? 1 : sum;
    period->preperiod = endless ? sum : 0;
    return NIM_OK;
}

/* Seeks the least shift, up to the most, at which the last `length` outcomes stand too. */
static nim_status look(outcomes *o, size_t length, size_t most, nim_period *period)
{
    if (o->repeat.count != o->lost.count)
        o->repeat = (nim_repeat){.count = o->lost.count, .length = length, .most = most};
    return nim_see_pattern(&o->lost, &o->solver->context, &o->repeat, 0, period);
}

/* From one heap to the next, each range of amounts reaches one heap more and one less. */
static nim_status subtract_up_to(outcomes *o, size_t end)
{
    nim_context *context = &o->solver->context;
    const nim_ranges ranges = nim_ranges_of(o->solver->rules);
    NIM_TRY(nim_store_reserve(&o->lost, context, end));
    for (size_t heap = o->lost.count; heap < end; heap++) {
        for (const nim_range *r = ranges.at; r < ranges.at + ranges.count && r->low <= heap; r++) {
            o->reached += nim_store_get(&o->lost, heap - (size_t)r->low);
            if (r->high < heap) o->reached -= nim_store_get(&o->lost, heap - (size_t)r->high - 1);
        }
        const bool wins = heap < ranges.at[0].low ? is_misere(o->solver) : o->reached > 0;
        NIM_TRY(nim_store_push(&o->lost, context, !wins));
        NIM_TRY(nim_tick(context, 10 + 4 * (uint64_t)ranges.count, heap + 1, 0));
    }
    return NIM_OK;
}

/* An outcome follows from as many before it as the largest amount, so a repeat of those is a proof.
 */
static nim_status of_finite_set(outcomes *o, nim_heap last, nim_period *period)
{
    const nim_ranges ranges = nim_ranges_of(o->solver->rules);
    const nim_heap largest = ranges.at[ranges.count - 1].high;
    nim_context *context = &o->solver->context;
    if (NIM_MIN(largest, last) >= context->options.memory_limit / 2)
        return nim_exceed(context, NIM_LIMIT_MEMORY);
    for (;;) {
        const size_t count = o->lost.count;
        period->checked_to = NIM_MAX(count, 1) - 1;
        if (count > largest && (count == o->look_at || count > last))
            NIM_TRY(look(o, (size_t)largest, count - (size_t)largest, period));
        if (period->period > 0 || count > last) return NIM_OK;
        if (count == o->look_at) o->look_at += count / 4 + 64;
        NIM_TRY(subtract_up_to(o, (size_t)NIM_MIN(o->look_at - 1, last) + 1));
    }
}

/* In the misere play of a subtraction game, the heaps of value 1 lose (Ferguson). */
static bool loses_by_value(const nim_solver *solver, nim_heap heap)
{
    return nim_sequence_value(&solver->sequence, heap) == is_misere(solver);
}

static bool loses_by_element(const nim_solver *solver, nim_heap heap)
{
    return nim_loses(&solver->race.growth.monoid, nim_element_of(&solver->race.growth, heap));
}

/* Finds the least period and preperiod, given some period and preperiod. */
static nim_status shorten(outcomes *o, bool (*loses)(const nim_solver *, nim_heap),
                          nim_period known, nim_period *period)
{
    nim_context *context = &o->solver->context;
    const uint64_t end = known.preperiod + 2 * known.period;
    NIM_TRY(nim_store_reserve(&o->lost, context, end));
    while (o->lost.count < end) {
        NIM_TRY(nim_store_push(&o->lost, context, loses(o->solver, o->lost.count)));
        NIM_TRY(nim_tick(context, 30, o->lost.count, end));
    }
    return look(o, (size_t)known.period, (size_t)known.period, period);
}

/* Two periods with a saltus take every value past 1, so all later heaps win. */
static nim_status of_values(outcomes *o, nim_heap last, nim_period *period)
{
    nim_period known;
    const nim_status status = nim_sequence_period(&o->solver->sequence, last, &known);
    period->checked_to = known.checked_to;
    if (status != NIM_OK || known.period == 0) return status;
    if (known.saltus > 0)
        known = (nim_period){.period = 1, .preperiod = known.preperiod + 2 * known.period};
    return shorten(o, loses_by_value, known, period);
}

static nim_status of_quotient(outcomes *o, nim_heap last, nim_period *period)
{
    const nim_quotient *q;
    const nim_status status = nim_find_quotient(o->solver, last, &q);
    period->checked_to = q ? q->last_heap : 0;
    if (status != NIM_OK || !q || q->period == 0) return status;
    return shorten(o, loses_by_element,
                   (nim_period){.period = q->period, .preperiod = q->preperiod}, period);
}

static nim_status prove(nim_solver *solver, nim_heap last, nim_period *period)
{
    const nim_rules *rules = solver->rules;
    const bool by_values = !is_misere(solver) || nim_is_subtraction(rules);
    period->provable = by_values ? nim_period_is_provable(rules) : nim_quotient_may_repeat(rules);
    if (!period->provable) return NIM_OK;
    if (nim_ranges_of(rules).count == 1) return of_one_range(solver, period);
    outcomes *o = nim_guest_with(&solver->context, dismiss);
    if (!o) {
        NIM_TRY(NIM_ZEROED(&solver->context, o, 1));
        *o = (outcomes){.guest.dismiss = dismiss, .solver = solver, .lost.narrow_most = 1};
        solver->context.guest = &o->guest;
    }
    if (nim_ranges_of(rules).count > 0 && !nim_is_all_but(rules))
        return of_finite_set(o, last, period);
    return (by_values ? of_values : of_quotient)(o, last, period);
}

nim_status nim_find_outcome_period(nim_solver *solver, nim_heap last, nim_period *period)
{
    const nim_activity before = nim_start(&solver->context, NIM_LISTING);
    const nim_status status = prove(solver, last, period);
    solver->context.doing = before;
    return status;
}
