/* The engine for codes with a repeating tail or more than two parts. For each heap m and number of
 * parts r it keeps the set of values of m's divisions into r parts. A division is one part and a
 * division of the rest, so a set costs one pass over smaller heaps' sets, whatever r is. */
#include <string.h>

#include "sequence/sequence.h"

typedef struct parts {
    uint64_t *sets; /* for each heap, a bitmap for each number of parts from 1 to `most` */
    size_t words, most;
    size_t heaps; /* that have their sets of two parts and more */
    uint64_t *scratch;
} parts;

static uint64_t *set_of(const parts *p, size_t heap, size_t count)
{
    return p->sets + (heap * p->most + count - 1) * p->words;
}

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

static void divide(const nim_store *store, const parts *p, size_t heap, size_t count,
                   size_t unequal)
{
    uint64_t *set = set_of(p, heap, count);
    if (count == 2) {
        for (size_t a = 1; 2 * a + unequal <= heap; a++)
            add_value(set, nim_store_get(store, a) ^ nim_store_get(store, heap - a));
        return;
    }
    /* Gather by the low bits of the smallest part's value, so as to permute only once for each. */
    memset(p->scratch, 0, 64 * p->words * sizeof *p->scratch);
    for (size_t a = 1; a <= heap / count; a++) {
        uint32_t value = nim_store_get(store, a);
        const uint64_t *rest = set_of(p, heap - a, count - 1);
        for (size_t w = 0; w < p->words; w++)
            p->scratch[value % 64 * p->words + (w ^ value / 64)] |= rest[w];
    }
    for (size_t i = 0; i < 64 * p->words; i++)
        if (p->scratch[i]) set[i % p->words] |= permuted(p->scratch[i], i / p->words);
}

static size_t least_missing(nim_code code, const parts *p, size_t heap)
{
    uint64_t *seen = memset(p->scratch, 0, (p->words + 1) * sizeof *seen);
    for (size_t take = 0; take <= heap && (code.tail > 0 || take < code.count); take++) {
        unsigned digit = nim_digit(code, take);
        if (take == heap && (digit & NIM_LEAVE_NONE)) add_value(seen, 0);
        for (size_t count = 1; count <= p->most; count++)
            for (size_t w = 0; (digit >> count & 1) && w < p->words; w++)
                seen[w] |= set_of(p, heap - take, count)[w];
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
        if (code.digits[j] & NIM_UNEQUAL) some = true;
        else if (code.digits[j] >= NIM_LEAVE_TWO) all = false;
    }
    *mixed = some && !all;
    return some;
}

static nim_status extend(nim_sequence *sequence, size_t end)
{
    nim_store *store = &sequence->store;
    if (!sequence->state)
        NIM_TRY(nim_zeroed(sequence->context, (void *)&sequence->state, 1, sizeof(parts)));
    parts *p = sequence->state;
    nim_code code = nim_code_of(sequence->rules);
    bool mixed;
    size_t unequal = demands_unequal(code, &mixed);
    p->most = nim_most_parts(sequence->rules);

    while (store->count < end) {
        /* When values outgrow the bitmaps, make them all again from heap 0. */
        size_t words = (size_t)(nim_store_span(store) + 63) / 64;
        if (words != p->words) p->heaps = 0;
        p->words = words;
        size_t heap = p->heaps;
        NIM_TRY(NIM_RESERVE(sequence->context, p->scratch, (uint64_t)64 * words));
        NIM_TRY(NIM_RESERVE(sequence->context, p->sets, (uint64_t)(heap + 1) * p->most * words));
        memset(set_of(p, heap, 1), 0, p->most * words * sizeof *p->sets);
        for (size_t count = 2; count <= p->most; count++) divide(store, p, heap, count, unequal);
        if (heap == store->count)
            NIM_TRY(nim_store_push(store, sequence->context, least_missing(code, p, heap)));
        if (heap > 0 && nim_store_get(store, heap) / 64 < words)
            add_value(set_of(p, heap, 1), nim_store_get(store, heap));
        p->heaps++;
        NIM_TRY(nim_sequence_tick(sequence, 100 + (uint64_t)heap * words * p->most));
    }
    return NIM_OK;
}

/* The sets do not know their parts, so they cannot keep three parts unequal. Values that may grow
 * as fast as the heaps make the sets take memory by the square, so they are only for splits. */
static bool suits(const nim_sequence *sequence)
{
    const nim_rules *rules = sequence->rules;
    nim_code code = nim_code_of(rules);
    if (code.count == 0) return false;
    bool mixed, unequal = demands_unequal(code, &mixed);
    return nim_most_parts(rules) > 1 && !mixed && (!unequal || nim_most_parts(rules) == 2);
}

static void release(nim_sequence *sequence)
{
    parts *p = sequence->state;
    nim_free(sequence->context, p->sets);
    nim_free(sequence->context, p->scratch);
}

const nim_engine nim_parts_engine = {suits, extend, release};
