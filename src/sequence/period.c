/* Proving periods. Each theorem of docs/algorithms.md comes down to one question: do the last
 * values held stand earlier in the sequence too? */
#include <string.h>

#include "sequence/sequence.h"

typedef struct symbols {
    const char *bytes;
    size_t width, count;
} symbols;

bool nim_period_is_provable(const nim_rules *rules)
{
    nim_code code = nim_code_of(rules);
    for (size_t j = 0; j < code.count; j++)
        if (code.digits[j] & NIM_UNEQUAL) return false;
    return nim_ranges_of(rules).count > 0 || (code.count > 0 && code.tail == 0);
}

/* The first place from `first` on where the `length` symbols at `start` stand, which is `start`
 * if there is no earlier. memmem takes linear time and no memory. */
static size_t first_copy(symbols s, size_t first, size_t start, size_t length)
{
    const char *pattern = s.bytes + start * s.width, *end = pattern + length * s.width;
    for (const char *from = s.bytes + first * s.width;; from++) {
        from = memmem(from, (size_t)(end - from), pattern, length * s.width);
        if ((size_t)(from - s.bytes) % s.width == 0) return (size_t)(from - s.bytes) / s.width;
    }
}

static bool repeats(symbols s, size_t start, size_t shift)
{
    const char *pattern = s.bytes + start * s.width;
    return memcmp(pattern - shift * s.width, pattern, (s.count - start) * s.width) == 0;
}

/* The least shift that takes the symbols from `start` on to a copy at or after `first`, or 0. */
static size_t least_shift(symbols s, size_t first, size_t start)
{
    /* Their last few are much quicker to look for, and mostly settle it. */
    size_t length = s.count - start, few = NIM_MIN(length, 256 / s.width);
    if (first_copy(s, first + length - few, s.count - few, few) == s.count - few) return 0;
    size_t shift = start - first_copy(s, first, start, length);

    /* Any such shift is a period, so the least divides it: try removing each prime factor. */
    for (size_t rest = shift, factor = 2; rest > 1;) {
        if (factor > rest / factor) factor = rest;
        if (rest % factor != 0) {
            factor++;
            continue;
        }
        rest /= factor;
        if (repeats(s, start, shift / factor)) shift /= factor;
    }
    return shift;
}

static void record(nim_sequence *sequence, size_t start, size_t period)
{
    if (period == 0) return;
    const nim_store *store = &sequence->store;
    size_t preperiod = start - period;
    uint64_t saltus = nim_store_get(store, start) - nim_store_get(store, preperiod);
    while (preperiod > 0 && nim_store_get(store, preperiod - 1) + saltus ==
                                nim_store_get(store, preperiod - 1 + period))
        preperiod--;
    sequence->period = (nim_period){.period = period, .preperiod = preperiod, .saltus = saltus};
}

/* With a saltus it is the differences that repeat. */
static nim_status look_with_saltus(nim_sequence *sequence, nim_heap last_excluded)
{
    const nim_store *store = &sequence->store;
    if (last_excluded >= store->count / 2) return NIM_OK;
    uint32_t *steps = NULL;
    size_t count = store->count - 1, start = count - 2 * (size_t)last_excluded;
    NIM_TRY(NIM_RESERVE(sequence->context, steps, count));
    for (size_t n = 0; n < count; n++)
        steps[n] = nim_store_get(store, n + 1) - nim_store_get(store, n);
    record(sequence, start, least_shift((symbols){(char *)steps, sizeof *steps, count}, 0, start));
    nim_free(sequence->context, steps);
    return NIM_OK;
}

nim_status nim_period_look(nim_sequence *sequence)
{
    const nim_rules *rules = sequence->rules;
    const nim_store *store = &sequence->store;
    if (!nim_period_is_provable(rules)) return NIM_OK;
    symbols values = {store->values, nim_store_width(store), store->count};
    nim_ranges ranges = nim_ranges_of(rules);
    nim_code code = nim_code_of(rules);
    if (ranges.count > 0) {
        nim_range last = ranges.at[ranges.count - 1];
        if (nim_is_all_but(rules)) return look_with_saltus(sequence, last.low - 1);
        if (last.high >= store->count) return NIM_OK;
        size_t start = store->count - (size_t)last.high;
        record(sequence, start, least_shift(values, 0, start));
    } else if (store->count >= code.count) {
        /* With q + p = start, the values held are those of q <= n < hq + (h-1)p + k, and p more. */
        size_t start = (store->count - (code.count - 1)) / NIM_MAX(nim_most_parts(rules), 2);
        if (start > 1) record(sequence, start, least_shift(values, 1, start));
    }
    return NIM_OK;
}
