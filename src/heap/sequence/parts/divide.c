/* The loops over a heap's divisions. */
#include "heap/sequence/parts/divide.h"

#include <string.h>

/* If a search had to try FAR parts, the next heap's starts BACK parts before where it ended. */
enum { FAR = 64, BACK = 48 };

/* Words are summed by the low bits of their part's value, for so many parts at a time. */
enum { SUM_BITS = 5, BATCH = 64 };

/* The union of the sums, in each of which every bit's number is XORed with the sum's own. */
static inline uint64_t folded(uint64_t *sums)
{
    _Pragma("GCC unroll 6") for (unsigned i = SUM_BITS;
                                 i-- > 0;) for (size_t j = 0; j < (size_t)1 << i; j++) sums[j] |=
        nim_swapped(sums[j + ((size_t)1 << i)], i);
    return sums[0];
}

/* Goes through the smallest parts from `*part` to before `end`, or until nothing is missing. */
static uint64_t strike_run(const nim_sets *sets, const nim_store *store, size_t heap, size_t *part,
                           size_t end, size_t word, uint64_t missing)
{
    const nim_sets rests = *sets;
    const nim_store values = *store;
    size_t a = *part;
    while (a < end && (missing & (missing - 1))) {
        uint64_t sums[1 << SUM_BITS] = {0};
        for (const size_t stop = NIM_MIN(a + BATCH, end); a < stop; a++) {
            const uint32_t value = nim_store_get(&values, a);
            const uint64_t found = nim_sets_word(&rests, heap - a, word ^ value / 64);
            sums[value % NIM_COUNT(sums)] |= found << (value & 32) | found >> (-(value & 32) & 63);
        }
        missing &= ~folded(sums);
    }
    /* The last value takes longest, and needs only one bit of each word. */
    for (const size_t last = missing ? 64 * word + (unsigned)__builtin_ctzll(missing) : 0;
         a < end && missing; a++) {
        const size_t wanted = last ^ nim_store_get(&values, a);
        if (nim_sets_word(&rests, heap - a, wanted / 64) >> wanted % 64 & 1) missing = 0;
    }
    *part = a;
    return missing;
}

/* Most values have hundreds of witnesses, and those of the last heap lay near the hint. */
uint64_t nim_strike_divisions(const nim_divisions *d, const nim_store *store,
                              nim_division_search *s, size_t length, size_t word, uint64_t missing,
                              size_t *hint)
{
    const size_t most = s->heap / s->parts, goal = NIM_MIN(s->tried + length, most);
    while (missing && s->tried < goal) {
        const size_t first = (*hint + s->tried) % most + 1;
        size_t part = first;
        missing = strike_run(&d->of[s->parts - 1], store, s->heap, &part,
                             NIM_MIN(first + (goal - s->tried), most + 1), word, missing);
        s->tried += part - first;
        if (!missing && s->tried > FAR) *hint = part - NIM_MIN(part, BACK);
    }
    return missing;
}

void nim_divide_in_two(const nim_store *store, size_t heap, bool unequal, uint8_t *marks,
                       uint64_t *bitmap)
{
    const nim_store values = *store; /* a copy, which `marks` cannot alias */
    const size_t span = (size_t)NIM_MAX(nim_store_span(store), 64);
    for (size_t a = 1; 2 * a + unequal <= heap; a++)
        marks[nim_store_get(&values, a) ^ nim_store_get(&values, heap - a)] = 1;
    for (size_t w = 0; w < span / 64; w++) {
        static const uint8_t places[8] = {128, 64, 32, 16, 8, 4, 2, 1};
        uint64_t eights[8], gather,
            bits = 0; /* a product gathers eight marks, in either byte order */
        memcpy(&gather, places, sizeof gather);
        memcpy(eights, marks + 64 * w, sizeof eights);
        for (unsigned i = 0; i < 8; i++) bits |= eights[i] * gather >> 56 << 8 * i;
        bitmap[w] = bits;
    }
    memset(marks, 0, span);
}

/* An XOR is at most the sum. */
size_t nim_divisions_bound(const nim_divisions *d, const nim_store *store, size_t heap,
                           size_t parts)
{
    const uint32_t *widths = d->of[parts - 1].widths;
    size_t bound = 0;
    for (size_t a = 1; a <= heap / parts; a++)
        bound = NIM_MAX(bound, nim_store_get(store, a) / 64 + widths[heap - a]);
    return bound;
}
