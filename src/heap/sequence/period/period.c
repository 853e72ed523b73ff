/* Seeing periods, and proving them. Each theorem of docs/periods.md begins with one question: do
 * the last values held, or the steps between them, stand earlier in the sequence too? */
#include "heap/sequence/period/pattern.h"

enum { LEAST_SEEN = 64 }; /* values, for a conjecture */

bool nim_period_is_provable(const nim_rules *rules)
{
    nim_code code = nim_code_of(rules);
    return !nim_demands_sizes(code) && (nim_ranges_of(rules).count > 0 || code.count > 0);
}

/* Whether a repeat on the window is a proof by itself. */
static bool has_window(const nim_rules *rules)
{
    return nim_ranges_of(rules).count > 0 ||
           (nim_code_of(rules).tail == 0 && nim_most_parts(rules) <= 2);
}

/* The repeat that would prove a period. Its `most` is 0 if too few values are held. */
static nim_repeat window_for(const nim_rules *rules, size_t count)
{
    nim_repeat none = {.count = count};
    nim_ranges ranges = nim_ranges_of(rules);
    if (nim_is_all_but(rules)) {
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
    /* With q + p = start, the values held are those of q <= n < 2q + p + k, and p more. */
    size_t start = (count - (digits - 1)) / 2;
    return (nim_repeat){.count = count, .length = count - start, .most = NIM_MAX(start, 1) - 1};
}

/* The repeat that shows any period which the last half of the values follows. */
static nim_repeat last_half(size_t count)
{
    if (count < 3) return (nim_repeat){.count = count};
    return (nim_repeat){
        .count = count, .steps = true, .length = (count - 1) / 2, .most = count / 3};
}

nim_status nim_see_pattern(const nim_store *store, nim_context *context, nim_repeat *repeat,
                           uint64_t wanted, nim_period *pattern)
{
    if (repeat->most == 0) return NIM_OK;
    NIM_TRY(nim_repeat_find(repeat, store, context, NIM_MAX(wanted, store->count)));
    if (repeat->shift > repeat->most) return NIM_OK;

    /* Every shift that works is a period, and the least period works. */
    const size_t period = repeat->shift,
                 preperiod = store->count - repeat->steps - period - repeat->matched;
    const uint32_t first = nim_store_get(store, preperiod),
                   again = nim_store_get(store, preperiod + period);
    if (again < first) return NIM_OK;
    pattern->period = period;
    pattern->preperiod = preperiod;
    pattern->saltus = again - first;
    return NIM_OK;
}

/* Whether the values held cover the window that proves a code's pattern without a saltus. */
static bool fills_window(const nim_sequence *sequence, const nim_period *pattern)
{
    const nim_code code = nim_code_of(sequence->rules);
    const uint64_t stride = nim_pattern_stride(code, pattern->period);
    const uint64_t parts =
        nim_most_parts(sequence->rules) * (NIM_MAX(pattern->preperiod, 1) + stride);
    return sequence->store.count >=
           parts + (code.tail > 0 ? code.count - code.tail + stride : code.count - 1);
}

nim_status nim_period_look(nim_sequence *sequence)
{
    const size_t count = sequence->store.count;
    if (!nim_period_is_provable(sequence->rules)) return NIM_OK;
    bool proved = has_window(sequence->rules);
    if (sequence->repeat.count != count)
        sequence->repeat = proved ? window_for(sequence->rules, count) : last_half(count);
    nim_period pattern = {0};
    NIM_TRY(nim_see_pattern(&sequence->store, sequence->context, &sequence->repeat,
                            sequence->wanted, &pattern));
    if (pattern.period == 0) return NIM_OK;
    if (!proved && pattern.saltus > 0) NIM_TRY(nim_saltus_is_proved(sequence, &pattern, &proved));
    else if (!proved) proved = fills_window(sequence, &pattern);
    if (!proved) return NIM_OK;
    sequence->period = pattern;
    sequence->fits_to = nim_pattern_fits_to(&sequence->store, &pattern);
    return NIM_OK;
}

nim_status nim_guess_pattern(const nim_store *store, nim_context *context, nim_repeat *repeat,
                             uint64_t wanted, nim_period *pattern)
{
    if (store->count < LEAST_SEEN) return NIM_OK;
    if (repeat->count != store->count) *repeat = last_half(store->count);
    return nim_see_pattern(store, context, repeat, wanted, pattern);
}
