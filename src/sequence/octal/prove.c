/* Proving guesses. A guess is right if the heap reaches every rare value below it.
 *
 * A plane says which heaps have one frequent value c. If part a has the value x ^ c, that plane
 * moved along by a shows all the heaps of a tile that reach x by a split with part a. A list of
 * such parts covers nearly the whole tile, and the few heaps left are looked at singly. */
#include <string.h>

#include "sequence/octal/octal.h"

enum { SAMPLE = 8192, PLANES = 16, MOST_PARTS = 1 << 18, ROUND = 32, FEW = 3 };

/* Picks the most frequent recent values. Returns the number of parts that lists should draw on. */
static size_t choose_planes(nim_octal *octal, uint32_t *counts, size_t span)
{
    nim_prover *p = &octal->prover;
    const uint16_t *recent = nim_octal_values(octal) + octal->sequence->store.count - SAMPLE;
    for (size_t i = 0; i < SAMPLE; i++) counts[recent[i]]++;
    uint64_t covered = 0, squares = 1;
    for (size_t value = 0; value < span; value++) squares += (uint64_t)counts[value] * counts[value];
    for (p->plane_count = 0; p->plane_count < PLANES && covered < SAMPLE; p->plane_count++) {
        size_t best = 0;
        for (size_t value = 1; value < span; value++)
            if (counts[value] > counts[best]) best = value;
        p->frequent[p->plane_count] = (uint16_t)best;
        covered += counts[best];
        counts[best] = 0;
    }
    /* A part witnesses an average value for an average heap with a chance of about the share of
     * heaps in the planes over the number of values in use. Allow for values well below that. */
    return (size_t)(32 * ((uint64_t)SAMPLE * SAMPLE / squares) * SAMPLE / covered);
}

nim_status nim_prove_plan(nim_octal *octal)
{
    nim_prover *p = &octal->prover;
    nim_context *context = octal->sequence->context;
    size_t span = (size_t)nim_store_span(&octal->sequence->store), count = octal->sequence->store.count;
    if (octal->prover_ready && p->span == span) return NIM_OK;
    NIM_TRY(NIM_ZEROED(context, p->bounds, span + 2));
    size_t parts = choose_planes(octal, p->bounds, span), digits = octal->sequence->rules->digit_count;
    /* The parts come from well past the start, where values are like those to come, and from
     * below the middle, so that no split is into equal parts. */
    p->parts = NIM_MIN(NIM_MIN(parts, MOST_PARTS), count / 8);
    p->first_part = count / 4;
    p->lines = (p->parts + digits) / NIM_LINE + 2;

    const uint16_t *values = nim_octal_values(octal) + p->first_part;
    NIM_TRY(NIM_ZEROED(context, p->bounds, span + 2));
    NIM_TRY(NIM_RESERVE(context, p->offsets, p->parts * p->plane_count));
    for (size_t i = 0; i < p->parts; i++)
        for (size_t c = 0; c < p->plane_count; c++) p->bounds[(values[i] ^ p->frequent[c]) + 2]++;
    for (size_t value = 0; value < span; value++) p->bounds[value + 2] += p->bounds[value + 1];
    for (size_t i = 0; i < p->parts; i++)
        for (size_t c = 0; c < p->plane_count; c++) {
            size_t take = octal->splits[(i + c) % octal->split_count];
            p->offsets[p->bounds[(values[i] ^ p->frequent[c]) + 1]++] =
                (int32_t)(c * p->lines * NIM_LINE + p->parts + digits - i - take);
        }

    p->span = span;
    p->scratch_size = (p->plane_count * p->lines + span) * NIM_LINE;
    NIM_TRY(NIM_ZEROED(context, p->scratch, (uint64_t)p->scratch_size * context->options.threads));
    octal->prover_ready = true;
    return NIM_OK;
}

/* Whether the heap, which is larger than any amount, has an option of this value. */
static bool reaches(const nim_octal *octal, size_t heap, uint16_t value)
{
    const nim_rules *rules = octal->sequence->rules;
    const uint16_t *values = nim_octal_values(octal);
    for (size_t take = 1; take < rules->digit_count; take++)
        if ((rules->digits[take] & NIM_LEAVE_ONE) && values[heap - take] == value) return true;
    /* Amounts take turns, because one alone may never give the value. */
    for (size_t from = 1, length = 512; from <= heap / 2; from += length, length *= 2)
        for (size_t t = 0; t < octal->split_count; t++) {
            size_t take = octal->splits[t], end = nim_last_part(octal, heap, take) + 1;
            size_t count = from < end ? NIM_MIN(length, end - from) : 0;
            if (count > 0 && octal->sequence->kernels->find_split(
                                 values + from, values + (heap - take - from), count, value) < count)
                return true;
        }
    return false;
}

static void report_wrong(nim_prover *p, size_t heap)
{
    size_t first = atomic_load(&p->wrong);
    while (heap < first && !atomic_compare_exchange_weak(&p->wrong, &first, heap)) continue;
}

/* Sets bits of `tile` for the heaps from `start` that reach `value`, until all are set. */
static void witness(nim_octal *octal, const uint8_t *planes, uint8_t *tile, size_t start,
                    uint16_t value)
{
    nim_prover *p = &octal->prover;
    const nim_kernels *kernels = octal->sequence->kernels;
    unsigned left = kernels->cover(tile, planes, NULL, 0);
    for (size_t at = p->bounds[value], end = p->bounds[value + 1]; left > FEW && at < end; at += ROUND)
        left = kernels->cover(tile, planes, p->offsets + at, NIM_MIN(end - at, ROUND));

    for (size_t at = 0; left > 0; at += 8) {
        uint64_t word;
        memcpy(&word, tile + at, sizeof word);
        for (size_t i = at; word != UINT64_MAX && i < at + 8; i++)
            for (unsigned open = tile[i] ^ 255U; open; open &= open - 1, left--) {
                size_t heap = start + i + NIM_LINE * (size_t)__builtin_ctz(open);
                if (heap < atomic_load_explicit(&p->wrong, memory_order_relaxed) &&
                    !reaches(octal, heap, value))
                    report_wrong(p, heap);
            }
    }
}

void nim_prove_tile(void *user, size_t task, size_t worker)
{
    nim_octal *octal = user;
    nim_prover *p = &octal->prover;
    const uint16_t *values = nim_octal_values(octal);
    const size_t start = p->start + task * NIM_TILE, count = p->counts[task];
    if (start >= atomic_load(&p->wrong)) return;

    uint8_t *planes = p->scratch + worker * p->scratch_size;
    size_t lowest = start - p->first_part - p->parts - octal->sequence->rules->digit_count;
    for (size_t c = 0; c < p->plane_count; c++)
        octal->sequence->kernels->spread(planes + c * p->lines * NIM_LINE, values + lowest, p->lines,
                                         p->frequent[c]);

    /* Line v of `with` has the heaps whose guess is v. They are cleared as they are used. */
    uint8_t *with = planes + p->plane_count * p->lines * NIM_LINE;
    uint8_t above[NIM_LINE] = {0}, tile[NIM_LINE];
    size_t top = 0;
    for (size_t i = 0; i < count; i++) {
        size_t guess = values[start + i];
        with[guess * NIM_LINE + i % NIM_LINE] |= (uint8_t)(1U << i / NIM_LINE);
        top = NIM_MAX(top, guess);
    }
    for (size_t value = top + 1; value-- > 0;) {
        uint8_t common[2] = {nim_is_common(&octal->classes, value, start) ? 255 : 0,
                             nim_is_common(&octal->classes, value, start + 1) ? 255 : 0};
        if (!(common[0] & common[1])) {
            for (size_t i = 0; i < NIM_LINE; i += 2) {
                tile[i] = (uint8_t)~above[i] | common[0];
                tile[i + 1] = (uint8_t)~above[i + 1] | common[1];
            }
            witness(octal, planes, tile, start, (uint16_t)value);
        }
        if (!(common[0] | common[1])) continue;
        for (size_t i = 0; i < NIM_LINE; i++) above[i] |= with[value * NIM_LINE + i];
        memset(with + value * NIM_LINE, 0, NIM_LINE);
    }
}
