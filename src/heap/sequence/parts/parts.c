/* The engine for codes with a repeating tail or more than two parts. It goes up through the values
 * a word at a time, and leaves each word as soon as all of it is reached. */
#include <string.h>

#include "heap/sequence/parts/divide.h"
#include "heap/sequence/sequence.h"

enum { FIRST_TURN = 64 }; /* smallest parts that an amount is given before the next has its turn */

typedef struct parts {
    nim_sequence *sequence;
    nim_code code;
    size_t width; /* words that the arrays below have room for */
    uint8_t *marks;
    uint64_t *bitmap;
    size_t *hints; /* [word * NIM_MOST_PARTS + parts - 1] */
    nim_division_search *searches;

    /* A heap reaches by the tail all that the heap one tail's length below does. So each residue
     * has one growing set. */
    uint64_t *tails; /* [word * tail + residue] */
    size_t *full;    /* for each residue, how many words are all ones */
    size_t absorbed; /* heaps */
} parts;

static nim_status make_room(parts *p)
{
    nim_context *context = p->sequence->context;
    const size_t width = (size_t)(nim_store_span(&p->sequence->store) + 63) / 64,
                 tail = p->code.tail;
    if (width == p->width) return NIM_OK;
    if (p->sequence->divisions.most > 1) {
        NIM_TRY(NIM_ZEROED(context, p->marks, 64 * (uint64_t)width));
        NIM_TRY(NIM_ZEROED(context, p->bitmap, width));
        NIM_TRY(NIM_ZEROED(context, p->hints, (uint64_t)width * NIM_MOST_PARTS));
    }
    NIM_TRY(NIM_RESERVE(context, p->searches, p->code.count));
    NIM_TRY(NIM_ZEROED(context, p->full, tail + 1));
    NIM_TRY(NIM_RESERVE(context, p->tails, (uint64_t)width * tail + 1));
    memset(p->tails + p->width * tail, 0, (width - p->width) * tail * sizeof *p->tails);
    p->width = width;
    return NIM_OK;
}

static uint64_t strike(parts *p, nim_division_search *s, size_t length, size_t word,
                       uint64_t missing)
{
    const size_t before = s->tried;
    missing = nim_strike_divisions(&p->sequence->divisions, &p->sequence->store, s, length, word,
                                   missing, &p->hints[word * NIM_MOST_PARTS + s->parts - 1]);
    p->sequence->context->work += 30 + 6 * (s->tried - before);
    return missing;
}

static nim_status add_sets(parts *p)
{
    nim_divisions *d = &p->sequence->divisions;
    const nim_store *store = &p->sequence->store;
    for (size_t count = 2, heap = d->heaps; count <= d->most; count++) {
        if (d->of[count].heaps > heap) continue; /* a later one failed */
        size_t width = p->width;
        if (count == 2)
            nim_divide_in_two(store, heap, nim_demands_sizes(p->code), p->marks, p->bitmap);
        else width = NIM_MIN(width, nim_divisions_bound(d, store, heap, count) + 1);
        for (size_t w = 0; count > 2 && w < width; w++)
            p->bitmap[w] = ~strike(p, &(nim_division_search){heap, count, 0}, heap, w, UINT64_MAX);
        NIM_TRY(nim_sets_add(&d->of[count], p->sequence->context, p->bitmap, width));
    }
    d->heaps++;
    return NIM_OK;
}

/* One word of the values that a take gives, but for divisions that have no sets. */
static uint64_t known(const parts *p, size_t heap, size_t take, size_t word)
{
    const nim_divisions *d = &p->sequence->divisions;
    const unsigned digit = p->code.digits[take];
    uint64_t bits = 0;
    if (digit & (heap > take ? NIM_LEAVE_ONE : NIM_LEAVE_NONE)) {
        const uint32_t value = nim_store_get(&p->sequence->store, heap - take);
        if (value / 64 == word) bits = (uint64_t)1 << value % 64;
    }
    for (size_t count = 2; count <= d->most; count++)
        if (digit >> count & 1) bits |= nim_sets_word(&d->of[count], heap - take, word);
    return bits;
}

static void absorb(parts *p, size_t heap)
{
    const nim_code code = p->code;
    const nim_divisions *d = &p->sequence->divisions;
    uint64_t *tails = p->tails + heap % code.tail;
    for (size_t take = code.count - code.tail; take < code.count && take <= heap; take++) {
        const size_t rest = heap - take, own = nim_store_get(&p->sequence->store, rest) / 64;
        tails[own * code.tail] |= known(p, heap, take, own);
        for (size_t count = 2; count <= d->most; count++) {
            const size_t width = code.digits[take] >> count & 1 ? d->of[count].widths[rest] : 0;
            for (size_t w = 0; w < width; w++)
                tails[w * code.tail] |= nim_sets_word(&d->of[count], rest, w);
            p->sequence->context->work += 2 * width;
        }
    }
    p->sequence->context->work += 10 * code.tail;
}

/* Amounts take turns, because one alone may never give a value. */
static uint64_t missing_in(parts *p, size_t heap, size_t word)
{
    const nim_code code = p->code;
    const size_t unkept = p->sequence->divisions.most + 1;
    uint64_t missing = code.tail > 0 ? ~p->tails[word * code.tail + heap % code.tail] : UINT64_MAX;
    size_t count = 0;
    for (size_t take = 0; missing && take < code.count - code.tail && take <= heap; take++) {
        missing &= ~known(p, heap, take, word);
        if ((code.digits[take] & NIM_LEAVE_ANY) >> unkept)
            p->searches[count++] = (nim_division_search){heap - take, unkept, 0};
    }
    p->sequence->context->work += 10 * code.count;
    for (size_t length = FIRST_TURN; missing && count > 0 && length / 2 < heap + FIRST_TURN;
         length *= 2)
        for (size_t i = 0; missing && i < count; i++)
            missing = strike(p, &p->searches[i], length, word, missing);
    return missing;
}

static uint64_t least_missing(parts *p, size_t heap)
{
    const size_t tail = p->code.tail, residue = tail > 0 ? heap % tail : 0;
    size_t *full = &p->full[residue];
    while (tail > 0 && *full < p->width && p->tails[*full * tail + residue] == UINT64_MAX) ++*full;
    for (size_t word = *full; word < p->width; word++) {
        const uint64_t missing = missing_in(p, heap, word);
        if (missing) return 64 * (uint64_t)word + (unsigned)__builtin_ctzll(missing);
    }
    return 64 * (uint64_t)p->width;
}

/* The sets and the tails catch up first, if the values came without them. */
static nim_status extend(nim_sequence *sequence, size_t end)
{
    nim_store *store = &sequence->store;
    const nim_divisions *d = &sequence->divisions;
    if (!sequence->state)
        NIM_TRY(nim_zeroed(sequence->context, (void *)&sequence->state, 1, sizeof(parts)));
    parts *p = sequence->state;
    p->sequence = sequence;
    p->code = nim_code_of(sequence->rules);
    while (store->count < end) {
        NIM_TRY(make_room(p));
        uint64_t work = 10;
        if (d->most > 1 && d->heaps <= store->count) {
            NIM_TRY(add_sets(p));
            work = 200 + d->heaps + 20 * p->width;
        } else if (p->code.tail > 0 && p->absorbed <= store->count) {
            absorb(p, p->absorbed++);
        } else {
            NIM_TRY(nim_store_push(store, sequence->context, least_missing(p, store->count)));
        }
        NIM_TRY(nim_sequence_tick(sequence, work));
    }
    return NIM_OK;
}

/* The sets do not know their parts. So the only demand that they can meet is for two unequal parts
 * in every split. */
static bool suits(const nim_sequence *sequence)
{
    const nim_code code = nim_code_of(sequence->rules);
    for (size_t j = 0; j < code.count && nim_demands_sizes(code); j++)
        if (code.digits[j] > NIM_SUBTRACT && (code.digits[j] & ~(unsigned)NIM_SUBTRACT) !=
                                                 (NIM_LEAVE_TWO | nim_demand(2, NIM_UNEQUAL)))
            return false;
    return code.tail > 0 || (code.count > 0 && nim_most_parts(sequence->rules) > 1);
}

static void release(nim_sequence *sequence)
{
    parts *p = sequence->state;
    void *blocks[] = {p->marks, p->bitmap, p->hints, p->searches, p->tails, p->full};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(sequence->context, blocks[i]);
}

const nim_engine nim_parts_engine = {suits, extend, release};
