/* Closed forms for games that only subtract, and the choice of a closed form. */
#include "heap/sequence/sequence.h"

/* take:L-R. A heap's place in its period of L + R heaps, which may be longer than any heap. */
static nim_heap place_in_period(nim_range range, nim_heap heap)
{
    nim_heap period;
    return __builtin_add_overflow(range.low, range.high, &period) ? heap : heap % period;
}

static uint64_t range_value(const nim_rules *rules, nim_heap heap)
{
    nim_range range = nim_ranges_of(rules).at[0];
    return place_in_period(range, heap) / range.low;
}

static uint64_t own_size(const nim_rules *rules, nim_heap heap)
{
    (void)rules;
    return heap;
}

static bool range_find(nim_walk *walk, uint64_t value)
{
    nim_range range = nim_ranges_of(walk->rules).at[0];
    nim_heap first; /* of the L places that have this value */
    if (walk->take >= walk->heap || walk->heap < range.low ||
        __builtin_mul_overflow(value, range.low, &first) ||
        (first > range.high && first - range.high >= range.low))
        return false;
    nim_heap take = NIM_MAX(walk->take + 1, range.low), left = walk->heap - take;
    nim_heap place = place_in_period(range, left), further = 0;
    if (place >= first) {
        if (place - first >= range.low) further = place - first - range.low + 1;
    } else {
        /* Go back to this value's last place in the period before, which the end may cut short. */
        if (place == left) return false;
        further = place + 1 + (range.high - NIM_MIN(first, range.high));
    }
    return take <= range.high && further <= range.high - take &&
           nim_walk_seek(walk, take + further);
}

static nim_status range_period(const nim_rules *rules, nim_period *period)
{
    nim_range range = nim_ranges_of(rules).at[0];
    if (nim_is_all_but(rules)) {
        *period = (nim_period){.period = range.low, .saltus = 1};
        return NIM_OK;
    }
    if (range.low > UINT64_MAX - range.high) return NIM_OVERFLOW;
    period->period = range.low + range.high;
    return NIM_OK;
}

static uint64_t half_value(const nim_rules *rules, nim_heap heap)
{
    (void)rules;
    while (heap % 2) heap /= 2;
    return heap / 2;
}

/* The heaps of value v are 2v, 4v + 1, 8v + 3 and so on. At most one is within reach. */
static bool half_find(nim_walk *walk, uint64_t value)
{
    nim_heap heap = walk->heap;
    if (walk->take > 0 || heap < 2 || value > (heap - 1) / 2) return false;
    nim_heap left = 2 * value;
    while (left < heap - heap / 2) left = 2 * left + 1;
    return left < heap && nim_walk_seek(walk, heap - left);
}

static nim_status no_period(const nim_rules *rules, nim_period *period)
{
    (void)rules;
    (void)period;
    return NIM_OK;
}

static const nim_formula nim = {"n", own_size, range_find, range_period, false};
static const nim_formula at_least = {"n / L rounded down, where L is the least amount", range_value,
                                     range_find, range_period, false};
static const nim_formula between = {"(n mod (L + R)) / L rounded down, for the amounts L to R",
                                    range_value, range_find, range_period, false};
static const nim_formula half = {"n / 2 for even n, and that of (n - 1) / 2 for odd n", half_value,
                                 half_find, no_period, false};

const nim_formula *nim_formula_for(const nim_rules *rules)
{
    nim_ranges ranges = nim_ranges_of(rules);
    nim_code code = nim_code_of(rules);
    if (nim_takes_up_to_half(rules)) return &half;
    if (ranges.count == 1)
        return !nim_is_all_but(rules) ? &between : ranges.at[0].low > 1 ? &at_least : &nim;
    bool take_any_or_split = code.count == 2 && code.tail == 1 && code.digits[0] == NIM_LEAVE_TWO &&
                             code.digits[1] == NIM_SUBTRACT;
    return take_any_or_split ? &nim_lasker_formula : NULL;
}
