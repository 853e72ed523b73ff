/* The test for a code's period with a saltus. The letters are those of docs/periods.md. */
#include "heap/sequence/period/pattern.h"
#include "heap/sequence/period/profiles.h"

static uint64_t gcd(uint64_t a, uint64_t b)
{
    while (b > 0) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

uint64_t nim_pattern_stride(nim_code code, uint64_t period)
{
    return code.tail > 0 ? period / gcd(period, code.tail) * code.tail : period;
}

nim_heap nim_pattern_fits_to(const nim_store *store, const nim_period *pattern)
{
    nim_heap last = UINT64_MAX;
    for (size_t i = 0; pattern->saltus > 0 && i < pattern->period; i++) {
        const size_t heap = (size_t)pattern->preperiod + i;
        const uint64_t laps = (UINT64_MAX - nim_store_get(store, heap)) / pattern->saltus;
        if (laps < (UINT64_MAX - heap) / pattern->period)
            last = NIM_MIN(last, heap + (laps + 1) * pattern->period - 1);
    }
    return last;
}

/* The block size B, or 0 if it would be past any value that can be held. */
static uint64_t block_for(const nim_sequence *sequence, const nim_period *pattern, uint64_t stride)
{
    const nim_code code = nim_code_of(sequence->rules);
    const uint64_t p = pattern->period, s = pattern->saltus, h = nim_most_parts(sequence->rules);
    const uint64_t rise = stride / p * s;
    /* The excess of each heap, rounded outward. */
    int64_t low = 0, high = 0;
    uint64_t least = rise;
    for (size_t heap = 0; heap < pattern->preperiod + stride; heap++) {
        const uint32_t value = nim_store_get(&sequence->store, heap);
        const int64_t excess = (int64_t)value - (int64_t)(heap * s / p);
        low = NIM_MIN(low, excess - (heap * s % p > 0));
        high = NIM_MAX(high, excess);
        least = NIM_MAX(least, (uint64_t)value + 1);
    }
    least = NIM_MAX(least, h * (uint64_t)(high - low) + ((code.count - code.tail) * s + p - 1) / p);
    if (least > UINT32_MAX) return 0;
    uint64_t block = h == 1 ? rise : 1;
    while (block < least) block *= 2;
    return block;
}

nim_status nim_saltus_is_proved(nim_sequence *sequence, const nim_period *pattern, bool *proved)
{
    const nim_code code = nim_code_of(sequence->rules);
    const nim_store *store = &sequence->store;
    const uint64_t stride = nim_pattern_stride(code, pattern->period);
    *proved = false;
    if (store->count > UINT32_MAX || pattern->preperiod + stride > store->count) return NIM_OK;
    const uint64_t block = block_for(sequence, pattern, stride);
    if (block == 0) return NIM_OK;

    /* All heaps whose high part is below this are held. */
    uint64_t covered = UINT64_MAX;
    for (size_t heap = store->count - (size_t)pattern->period; heap < store->count; heap++)
        covered = NIM_MIN(covered, (nim_store_get(store, heap) + pattern->saltus) / block);

    const uint64_t rise = stride / pattern->period * pattern->saltus;
    const uint64_t modulus = rise / gcd(rise, block);
    if (covered <= modulus) return NIM_OK; /* each class has a profile of its own */
    if (sequence->modulus != modulus) {
        sequence->modulus = 0;
        NIM_TRY(nim_profile_bound(nim_most_parts(sequence->rules), modulus, code.tail > 0,
                                  sequence->context, &sequence->bound));
        sequence->modulus = modulus;
    }
    *proved = covered > sequence->bound;
    return NIM_OK;
}
