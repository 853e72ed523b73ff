/* Proving periods. Each theorem of docs/algorithms.md comes down to one question: do the last
 * values held stand earlier in the sequence too? */
#include "sequence/sequence.h"

bool nim_period_is_provable(const nim_rules *rules)
{
    nim_code code = nim_code_of(rules);
    if (nim_demands_sizes(code)) return false;
    return nim_ranges_of(rules).count > 0 || (code.count > 0 && code.tail == 0);
}

/* The window of the rules' theorem. Its largest shift is 0 if too few values are held. */
static nim_repeat question_for(const nim_rules *rules, size_t count)
{
    nim_repeat none = {.count = count};
    nim_ranges ranges = nim_ranges_of(rules);
    if (nim_is_all_but(rules)) {
        /* With a saltus it is the steps that repeat. */
        nim_heap excluded = ranges.at[ranges.count - 1].low - 1;
        if (excluded >= count / 2) return none;
        size_t length = 2 * (size_t)excluded;
        return (nim_repeat){
            .count = count, .steps = true, .length = length, .most = count - 1 - length};
    }
    if (ranges.count > 0) {
        nim_heap largest = ranges.at[ranges.count - 1].high;
        if (largest >= count) return none;
        return (nim_repeat){
            .count = count, .length = (size_t)largest, .most = count - (size_t)largest};
    }
    size_t digits = nim_code_of(rules).count;
    if (count < digits) return none;
    /* With q + p = start, the values held are those of q <= n < hq + (h-1)p + k, and p more. */
    size_t start = (count - (digits - 1)) / NIM_MAX(nim_most_parts(rules), 2);
    return (nim_repeat){.count = count, .length = count - start, .most = NIM_MAX(start, 1) - 1};
}

nim_status nim_period_look(nim_sequence *sequence)
{
    const nim_store *store = &sequence->store;
    nim_repeat *repeat = &sequence->repeat;
    if (!nim_period_is_provable(sequence->rules)) return NIM_OK;
    if (repeat->count != store->count) *repeat = question_for(sequence->rules, store->count);
    if (repeat->most == 0) return NIM_OK;
    NIM_TRY(
        nim_repeat_find(repeat, store, sequence->context, NIM_MAX(sequence->wanted, store->count)));
    if (repeat->shift > repeat->most) return NIM_OK;

    /* Every shift that works is a period, and the least period works. */
    size_t period = repeat->shift,
           preperiod = store->count - repeat->steps - period - repeat->matched;
    uint64_t saltus = nim_store_get(store, preperiod + period) - nim_store_get(store, preperiod);
    sequence->period = (nim_period){.period = period, .preperiod = preperiod, .saltus = saltus};
    return NIM_OK;
}
