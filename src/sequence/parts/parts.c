/* The engine for codes with a repeating tail or more than two parts. For each heap m and number of
 * parts r it keeps the set of values of m's divisions into r parts. A division is one part and a
 * division of the rest, so a set costs one pass over smaller heaps' sets, whatever r is. */
#include <string.h>

#include "sequence/sequence.h"

static void add_value(uint64_t *set, uint32_t value)
{
    set[value / 64] |= (uint64_t)1 << value % 64;
}

/* XORs each bit's number with `by`, which is below 64. */
static uint64_t permuted(uint64_t bits, size_t by)
{
    for (unsigned shift = 1; shift < 64; shift *= 2) {
        uint64_t mask = UINT64_MAX / (((uint64_t)1 << shift) + 1);
        if (by & shift) bits = (bits >> shift & mask) | (bits & mask) << shift;
    }
    return bits;
}

/* `scratch` has room for 64 sets. */
static void divide(const nim_sequence *sequence, size_t heap, size_t count, size_t unequal,
                   uint64_t *scratch)
{
    const nim_store *store = &sequence->store;
    const nim_divisions *d = &sequence->divisions;
    uint64_t *set = nim_divisions_of(d, heap, count);
    if (count == 2) {
        for (size_t a = 1; 2 * a + unequal <= heap; a++)
            add_value(set, nim_store_get(store, a) ^ nim_store_get(store, heap - a));
        return;
    }
    /* Gather by the low bits of the smallest part's value, so as to permute only once for each. */
    const size_t width = nim_divisions_width(d, heap);
    memset(scratch, 0, 64 * width * sizeof *scratch);
    for (size_t a = 1; a <= heap / count; a++) {
        uint32_t value = nim_store_get(store, a);
        const uint64_t *rest = nim_divisions_of(d, heap - a, count - 1);
        for (size_t w = 0, end = nim_divisions_width(d, heap - a); w < end; w++)
            scratch[value % 64 * width + (w ^ value / 64)] |= rest[w];
    }
    for (size_t i = 0; i < 64 * width; i++)
        if (scratch[i]) set[i % width] |= permuted(scratch[i], i / width);
}

static size_t least_missing(const nim_sequence *sequence, size_t heap, uint64_t *seen)
{
    const nim_divisions *d = &sequence->divisions;
    const nim_code code = nim_code_of(sequence->rules);
    memset(seen, 0, (nim_divisions_width(d, heap) + 1) * sizeof *seen);
    for (size_t take = 0; take <= heap && (code.tail > 0 || take < code.count); take++) {
        size_t rest = heap - take, width = nim_divisions_width(d, rest);
        unsigned digit = nim_digit(code, take);
        if (digit & (rest > 0 ? NIM_LEAVE_ONE : NIM_LEAVE_NONE))
            add_value(seen, nim_store_get(&sequence->store, rest));
        for (size_t count = 2; count <= d->sets + 1; count++) {
            if (!(digit >> count & 1)) continue;
            const uint64_t *set = nim_divisions_of(d, rest, count);
            for (size_t w = 0; w < width; w++) seen[w] |= set[w];
        }
    }
    size_t w = 0;
    while (seen[w] == UINT64_MAX) w++;
    return 64 * w + (size_t)__builtin_ctzll(~seen[w]);
}

/* Whether every digit that splits demands unequal parts; sets `mixed` if only some do. */
static bool demands_unequal(nim_code code, bool *mixed)
{
    bool some = false, all = true;
    for (size_t j = 0; j < code.count; j++) {
        if (code.digits[j] > NIM_LEAVE_ANY) some = true;
        else if (code.digits[j] >= NIM_LEAVE_TWO) all = false;
    }
    *mixed = some && !all;
    return some;
}

/* The state is only scratch. The sets catch up first, if the values came without them. */
static nim_status extend(nim_sequence *sequence, size_t end)
{
    nim_store *store = &sequence->store;
    nim_divisions *d = &sequence->divisions;
    bool mixed;
    size_t unequal = demands_unequal(nim_code_of(sequence->rules), &mixed);
    while (store->count < end) {
        uint64_t width = (nim_store_span(store) + 63) / 64;
        NIM_TRY(
            nim_reserve(sequence->context, (void *)&sequence->state, 64 * width, sizeof(uint64_t)));
        size_t heap = d->heaps;
        if (heap <= store->count) {
            NIM_TRY(nim_divisions_add(d, store, sequence->context));
            for (size_t count = 2; count <= d->sets + 1; count++)
                divide(sequence, heap, count, unequal, sequence->state);
        }
        if (d->heaps > store->count)
            NIM_TRY(nim_store_push(store, sequence->context,
                                   least_missing(sequence, store->count, sequence->state)));
        NIM_TRY(nim_sequence_tick(sequence, 100 + heap * (width + 2) * (d->sets + 1)));
    }
    return NIM_OK;
}

/* The sets do not know their parts, so they cannot keep three parts unequal. Values that may grow
 * as fast as the heaps make the sets take memory by the square, so they are only for splits. */
static bool suits(const nim_sequence *sequence)
{
    const nim_rules *rules = sequence->rules;
    nim_code code = nim_code_of(rules);
    if (code.count == 0 || code.all & nim_demand(2, NIM_EQUAL)) return false;
    bool mixed, unequal = demands_unequal(code, &mixed);
    return nim_most_parts(rules) > 1 && !mixed && (!unequal || nim_most_parts(rules) == 2);
}

const nim_engine nim_parts_engine = {suits, extend, NULL};
