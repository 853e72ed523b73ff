/* The closed form of Lasker's Nim, 4.[3], where a move takes any number or splits a heap in two. */
#include "heap/sequence/sequence.h"

/* Swaps 4k + 3 with 4k + 4, so it is its own inverse. */
static uint64_t value_of(const nim_rules *rules, nim_heap heap)
{
    (void)rules;
    return heap % 4 == 3 ? heap + 1 : heap % 4 == 0 && heap > 0 ? heap - 1 : heap;
}

/* The least u >= least for which some w has u + w = sum and u XOR w = differing. The bits that u
 * and w share are (sum - differing) / 2, and each differing bit may go to either. */
static bool least_addend(uint64_t sum, uint64_t differing, uint64_t least, uint64_t *u)
{
    uint64_t shared = (sum - differing) / 2;
    if (sum < differing || (sum - differing) % 2 != 0 || (shared & differing) != 0) return false;
    *u = shared | differing;
    for (uint64_t bit = (uint64_t)1 << 63; bit > 0; bit /= 2)
        if ((differing & bit) && *u - bit >= least) *u -= bit;
    return *u >= least;
}

/* The least part a >= least, with a % 4 == residue, in a split of this value; or UINT64_MAX.
 * A heap 4A + r has the value 4(A + carry[r]) + low[r]. */
static nim_heap least_part(nim_heap heap, uint64_t value, nim_heap least, unsigned residue)
{
    static const uint64_t carry[4] = {UINT64_MAX, 0, 0, 1}, low[4] = {3, 1, 2, 0};
    unsigned other = (unsigned)(heap - residue) % 4;
    if ((low[residue] ^ low[other]) != value % 4 || heap < residue + other) return UINT64_MAX;
    uint64_t sum = (heap - residue - other) / 4 + carry[residue] + carry[other], u;
    uint64_t least_u = (least + 3 - residue) / 4 + carry[residue];
    if (sum > INT64_MAX || !least_addend(sum, value / 4, least_u, &u)) return UINT64_MAX;
    return u - carry[residue] <= heap / 8 ? 4 * (u - carry[residue]) + residue : UINT64_MAX;
}

static bool find(nim_walk *walk, uint64_t value)
{
    nim_heap heap = walk->heap;
    nim_move *move = &walk->move;
    if (walk->take > 0) return false;
    nim_heap least = move->part_count > 0 ? move->parts[0] + 1 : 1, part = UINT64_MAX;
    for (unsigned residue = 0; residue < 4; residue++) {
        nim_heap found = least_part(heap, value, least, residue);
        part = NIM_MIN(part, found);
    }
    if (part <= heap / 2) {
        if (move->part_count == 0) nim_walk_next(walk);
        return nim_walk_divide(walk, 0, heap, part);
    }
    nim_heap left = value_of(walk->rules, value);
    return value != UINT64_MAX && left < heap && nim_walk_seek(walk, heap - left);
}

static nim_status period_of(const nim_rules *rules, nim_period *period)
{
    (void)rules;
    *period = (nim_period){.period = 4, .preperiod = 1, .saltus = 4};
    return NIM_OK;
}

const nim_formula nim_lasker_formula = {
    "n + 1 if n mod 4 is 3; n - 1 if n mod 4 is 0 and n is not; otherwise n", value_of, find,
    period_of, true};
