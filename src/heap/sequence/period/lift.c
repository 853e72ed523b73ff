/* Finding an option of a given value in a huge heap, when the period has a saltus or the code a
 * tail.
 *
 * An option is a row of slots: its parts, and before them the amount taken if that lies in the
 * tail. A slot's size is a small base plus some number of strides. For each choice of bases, those
 * numbers are chosen one binary digit at a time, from the lowest. A draft is such a choice, half
 * made. docs/periods.md shows why this finds the first option. */
#include <string.h>

#include "heap/sequence/period/pattern.h"

enum { MOST_SLOTS = NIM_MOST_PARTS + 1 };

typedef struct draft {
    /* What the future depends on: */
    uint64_t left;              /* strides yet to be placed, without the digits chosen */
    uint64_t highs[MOST_SLOTS]; /* the parts' values, without the digits that are final */

    nim_heap sizes[MOST_SLOTS];
} draft;

typedef struct lift {
    const nim_sequence *sequence;
    nim_code code;
    uint64_t stride, odd_rise; /* a stride adds odd_rise << fixed to a part's value */
    unsigned fixed;            /* 64 if it adds nothing */
    uint64_t work;
    nim_patience *patience;
    draft *now, *next;

    /* The question: */
    size_t slots, first_part; /* 1 if slot 0 is the amount taken */
    nim_heap from[MOST_SLOTS], sum;
    uint64_t value;

    bool found;
    nim_heap best[MOST_SLOTS];
} lift;

static uint64_t shifted(uint64_t number, unsigned places)
{
    return places < 64 ? number >> places : 0;
}

static bool precedes(const lift *l, const nim_heap *a, const nim_heap *b)
{
    size_t i = 0;
    while (i + 1 < l->slots && a[i] == b[i]) i++;
    return a[i] < b[i];
}

static uint64_t high_value(const lift *l, const draft *d)
{
    uint64_t value = 0;
    for (size_t i = l->first_part; i < l->slots; i++) value ^= d->highs[i];
    return value;
}

/* Gives each slot in `chosen` 2^level strides more. False if that cannot lead to the value. */
static bool choose(const lift *l, draft *d, unsigned chosen, unsigned level)
{
    const unsigned count = (unsigned)__builtin_popcount(chosen);
    if (count > d->left || (d->left - count) % 2 != 0) return false;
    d->left = (d->left - count) / 2;
    for (size_t i = 0; i < l->slots; i++) {
        if (!(chosen >> i & 1)) continue;
        d->sizes[i] += l->stride << level;
        if (i >= l->first_part) d->highs[i] += l->odd_rise;
    }
    if ((high_value(l, d) ^ shifted(l->value, l->fixed + level)) & 1) return false;
    for (size_t i = 0; i < l->slots; i++) d->highs[i] /= 2;
    return true;
}

/* Two drafts with the same future can be completed in the same ways, so keep only the one that
 * comes first in the order of moves. */
static nim_status keep(lift *l, const draft *d, size_t *count)
{
    size_t i = 0;
    while (i < *count && memcmp(&l->next[i], d, offsetof(draft, sizes)) != 0) i++;
    l->work += 50 + 10 * i;
    if (i < *count && !precedes(l, d->sizes, l->next[i].sizes)) return NIM_OK;
    if (i == *count) NIM_TRY(NIM_RESERVE(l->sequence->context, l->next, ++*count));
    l->next[i] = *d;
    return NIM_OK;
}

static nim_status branch(lift *l, const draft *d, unsigned growing, unsigned level, size_t *count)
{
    if (l->found && !precedes(l, d->sizes, l->best)) return NIM_OK;
    if (d->left == 0) {
        if (high_value(l, d) != shifted(l->value, l->fixed + level)) return NIM_OK;
        l->found = true;
        memcpy(l->best, d->sizes, sizeof l->best);
        return NIM_OK;
    }
    for (unsigned chosen = growing;; chosen = (chosen - 1) & growing) {
        draft child = *d;
        if (choose(l, &child, chosen, level)) NIM_TRY(keep(l, &child, count));
        if (chosen == 0) return NIM_OK;
    }
}

static nim_status try_bases(lift *l, const nim_heap *bases, nim_heap left)
{
    if (l->first_part && !(nim_digit(l->code, bases[0]) >> (l->slots - 1) & 1)) return NIM_OK;
    draft d = {.left = left / l->stride};
    unsigned growing = (unsigned)l->first_part;
    uint64_t wrong = l->value;
    for (size_t i = l->first_part; i < l->slots; i++) {
        const uint64_t value = nim_sequence_value(l->sequence, bases[i]);
        wrong ^= value;
        d.highs[i] = shifted(value, l->fixed);
        growing |= (unsigned)(bases[i] >= l->sequence->period.preperiod) << i;
    }
    if (wrong != 0 && (unsigned)__builtin_ctzll(wrong) < l->fixed) return NIM_OK;
    memcpy(d.sizes, bases, l->slots * sizeof *bases);

    size_t count = 0;
    NIM_TRY(keep(l, &d, &count));
    for (unsigned level = 0; count > 0; level++) {
        draft *drafts = l->next;
        const size_t before = count;
        l->next = l->now;
        l->now = drafts;
        count = 0;
        for (size_t i = 0; i < before; i++) NIM_TRY(branch(l, &drafts[i], growing, level, &count));
    }
    return NIM_OK;
}

/* The bases of a slot are its sizes below the preperiod, and one stride's worth of the others. */
static bool is_base(const lift *l, size_t slot, nim_heap size)
{
    const nim_heap steady =
        NIM_MAX(l->from[slot], slot < l->first_part ? 0 : l->sequence->period.preperiod);
    return size < steady || size - steady < l->stride;
}

/* The last base must leave whole strides of `rest`. */
static nim_status try_last_bases(lift *l, nim_heap *bases, nim_heap rest)
{
    const size_t last = l->slots - 1;
    if (rest < l->from[last]) return NIM_OK;
    for (nim_heap base = l->from[last] + (rest - l->from[last]) % l->stride; is_base(l, last, base);
         base += l->stride) {
        bases[last] = base;
        l->work += 100;
        NIM_TRY(try_bases(l, bases, rest - base));
        if (base == rest) break;
    }
    return NIM_OK;
}

static nim_status tick(lift *l)
{
    const uint64_t work = l->work, held = l->sequence->store.count;
    l->work = 0;
    return nim_tick_patiently(l->sequence->context, l->patience, work, held, held);
}

/* Finds the first row of slots with the sum and the value. It is ascending in the parts, because
 * they all have the same bounds. */
static nim_status solve(lift *l)
{
    nim_heap bases[MOST_SLOTS], rests[MOST_SLOTS] = {l->sum};
    const size_t last = l->slots - 1;
    size_t slot = 0;
    l->found = false;
    for (bases[0] = l->from[0];;) {
        if (slot == last) {
            NIM_TRY(try_last_bases(l, bases, rests[last]));
            NIM_TRY(tick(l));
        } else if (bases[slot] < rests[slot] && is_base(l, slot, bases[slot]) &&
                   !(l->found && bases[0] > l->best[0])) {
            rests[slot + 1] = rests[slot] - bases[slot];
            slot++;
            bases[slot] = l->from[slot];
            continue;
        }
        if (slot == 0) return NIM_OK;
        bases[--slot]++;
    }
}

/* Completes the first `kept` parts of `move` with others from `least` up. */
static nim_status divide(lift *l, nim_move *move, size_t kept, nim_heap rest, nim_heap least,
                         uint64_t value)
{
    l->found = move->part_count == 0 && rest == 0 && value == 0;
    if (move->part_count == 0) return NIM_OK;
    l->first_part = 0;
    l->slots = move->part_count - kept;
    l->sum = rest;
    l->value = value;
    for (size_t i = 0; i < kept; i++) {
        l->sum -= move->parts[i];
        l->value ^= nim_sequence_value(l->sequence, move->parts[i]);
    }
    for (size_t i = 0; i < l->slots; i++) l->from[i] = least;
    NIM_TRY(solve(l));
    if (l->found) memcpy(move->parts + kept, l->best, l->slots * sizeof *l->best);
    return NIM_OK;
}

/* Among the numbers of parts in `shapes`. */
static nim_status find_shape(lift *l, nim_move *move, unsigned shapes, nim_heap rest,
                             uint64_t value)
{
    for (shapes &= NIM_LEAVE_ANY; shapes && !l->found; shapes &= shapes - 1) {
        *move = (nim_move){.part_count = (size_t)__builtin_ctz(shapes)};
        NIM_TRY(divide(l, move, 0, rest, 1, value));
    }
    return NIM_OK;
}

/* Among the amounts from `*take` on, which all lie in the tail. */
static nim_status find_in_tail(lift *l, nim_move *move, nim_heap *take, nim_heap heap,
                               uint64_t value)
{
    bool found = false;
    l->first_part = 1;
    l->sum = heap;
    l->value = value;
    l->from[0] = *take;
    for (size_t parts = 0; parts <= NIM_MOST_PARTS; parts++) {
        if (!(l->code.all >> parts & 1)) continue;
        l->slots = parts + 1;
        for (size_t i = 1; i <= parts; i++) l->from[i] = 1;
        NIM_TRY(solve(l));
        if (!l->found || (found && l->best[0] >= *take)) continue;
        found = true;
        *take = l->best[0];
        *move = (nim_move){.part_count = parts};
        memcpy(move->parts, l->best + 1, parts * sizeof *l->best);
    }
    l->found = found;
    return NIM_OK;
}

static nim_status find(lift *l, nim_walk *walk, uint64_t value)
{
    nim_move move = walk->move;
    nim_heap take = walk->take;
    const nim_heap heap = walk->heap, head = l->code.count - l->code.tail;
    for (size_t kept = NIM_MAX(move.part_count, 1) - 1; kept-- > 0 && !l->found;)
        NIM_TRY(divide(l, &move, kept, heap - take, move.parts[kept] + 1, value));
    NIM_TRY(find_shape(l, &move, walk->shapes, heap - take, value));
    while (!l->found && take < heap && take + 1 < head) {
        take++;
        NIM_TRY(find_shape(l, &move, l->code.digits[take], heap - take, value));
    }
    if (!l->found && take < heap && l->code.tail > 0) {
        take++;
        NIM_TRY(find_in_tail(l, &move, &take, heap, value));
    }
    if (l->found) nim_walk_place(walk, take, &move);
    else walk->ended = true;
    return l->found ? NIM_OK : NIM_NO_MOVE;
}

nim_status nim_lift_find(const nim_sequence *sequence, nim_walk *walk, uint64_t value)
{
    if (walk->ended) return NIM_NO_MOVE;
    const nim_period *period = &sequence->period;
    lift l = {
        .sequence = sequence, .code = nim_code_of(sequence->rules), .patience = &walk->patience};
    l.stride = nim_pattern_stride(l.code, period->period);
    const uint64_t rise = l.stride / period->period * period->saltus;
    l.fixed = rise > 0 ? (unsigned)__builtin_ctzll(rise) : 64;
    l.odd_rise = shifted(rise, l.fixed);
    const nim_status status = find(&l, walk, value);
    nim_free(sequence->context, l.now);
    nim_free(sequence->context, l.next);
    return nim_end_try(&walk->patience, status);
}
