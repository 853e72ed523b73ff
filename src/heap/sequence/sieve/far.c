/* Marking a block from the losing heaps before it. */
#include "heap/sequence/sieve/far.h"

enum {
    LEAD = NIM_MERGED - NIM_LINE, /* bytes before a line, from which a shift may carry */
    MOST_LINES = 16,
    PAD = MOST_LINES * NIM_LINE + 2 * LEAD, /* zero bytes before a bitmap */
    SHIFTED = 1500,                         /* bits, in the time of one single mark */
    FEW = 200 /* amounts, for which classes are not worth their cost */
};

void nim_far_release(nim_far *far, nim_context *context)
{
    for (size_t i = 0; i < NIM_MOST_CLASSES; i++) nim_free(context, far->bitmaps[i]);
    nim_free(context, far->strays.at);
    for (size_t i = 0; i < NIM_COUNT(far->shifts); i++) nim_free(context, far->shifts[i].at);
    *far = (nim_far){0};
}

/* Chooses the crowded classes, and gives the cost of one amount over the sample's stretch. */
static uint64_t sort_out(nim_far *far, size_t modulus, const uint64_t *latest, size_t count,
                         uint64_t start)
{
    uint64_t counts[NIM_MOST_CLASSES] = {0}, cost = 0;
    far->modulus = modulus;
    far->lines = NIM_MAX(MOST_LINES / modulus, 1);
    far->offset = (8 * modulus - start % (8 * modulus)) % (8 * modulus);
    far->crowded_count = 0;
    uint64_t earliest = start;
    for (size_t i = 0; i < count; i++) {
        counts[(latest[i] + far->offset) % modulus]++;
        earliest = NIM_MIN(earliest, latest[i]);
    }
    const uint64_t shift = (start - earliest) / modulus * (200 + modulus) / 200;
    for (size_t class = 0; class < modulus; class ++) {
        if (counts[class] * SHIFTED >= shift) far->crowded[far->crowded_count++] = class;
        cost += NIM_MIN(counts[class] * SHIFTED, shift);
    }
    return cost;
}

void nim_far_plan(nim_far *far, nim_context *context, const uint64_t *latest, size_t count,
                  size_t amounts, uint64_t start)
{
    nim_far_release(far, context);
    size_t best = 1;
    uint64_t least = UINT64_MAX;
    for (size_t modulus = 1; modulus <= (amounts < FEW ? 1 : NIM_MOST_CLASSES); modulus++) {
        const uint64_t cost = sort_out(far, modulus, latest, count, start);
        if (cost >= least) continue;
        least = cost;
        best = modulus;
    }
    sort_out(far, best, latest, count, start);
}

nim_status nim_far_reserve(nim_far *far, nim_context *context, uint64_t end)
{
    const uint64_t size = PAD + (end + far->offset) / far->modulus / 8;
    for (size_t i = 0; i < far->crowded_count; i++) {
        uint8_t **bitmap = &far->bitmaps[far->crowded[i]];
        NIM_TRY(NIM_RESERVE(context, *bitmap, size));
        memset(*bitmap + far->mapped, 0, (size_t)size - far->mapped);
    }
    far->mapped = (size_t)size;
    return NIM_OK;
}

nim_status nim_far_add(nim_far *far, nim_context *context, uint64_t loss)
{
    uint8_t *bitmap = far->bitmaps[(loss + far->offset) % far->modulus];
    if (!bitmap) return nim_add_number(&far->strays, context, loss);
    nim_put_bit(bitmap + PAD, (loss + far->offset) / far->modulus);
    return NIM_OK;
}

/* Marks a line of one class, which begins at byte `here` of the bitmaps, until all of it wins.
 * Shifts that agree modulo 8 differ only in their address, so they are summed first. */
static void mark_line(const nim_far *far, const nim_kernels *kernels, size_t here, size_t target,
                      uint8_t *restrict line)
{
    const size_t remainders = 8 * far->modulus;
    uint8_t all = 0;
    memset(line, 0, NIM_LINE);
    for (unsigned bits = 0; bits < 8 && all != 0xFF; bits++, target += far->modulus) {
        uint8_t sum[NIM_MERGED] = {0};
        for (size_t i = 0; i < far->crowded_count; i++) {
            const size_t class = far->crowded[i], carry = class > target;
            const nim_numbers *shifts = &far->shifts[target + carry * remainders - class];
            if (shifts->count > 0)
                kernels->merge(sum, far->bitmaps[class] + here - LEAD - carry, shifts->at,
                               shifts->count);
        }
        all = 0xFF;
        for (size_t i = 0; i < NIM_LINE; i++) {
            line[i] |= (uint8_t)((sum[LEAD + i] << 8 | sum[LEAD + i - 1]) >> (8 - bits));
            all &= line[i];
        }
    }
}

/* Marks NIM_TILE heaps of each class. */
static void mark_lines(const nim_far *far, const nim_kernels *kernels, size_t here, uint8_t *won)
{
    if (far->modulus == 1) {
        mark_line(far, kernels, here, 0, won);
        return;
    }
    memset(won, 0xFF, NIM_LINE * far->modulus);
    for (size_t class = 0; class < far->modulus; class ++) {
        uint8_t line[NIM_LINE];
        mark_line(far, kernels, here, class, line);
        for (uint64_t at = 0; (at = nim_next_bit(line, at, NIM_TILE, 0xFF)) < NIM_TILE; at++) {
            const uint64_t heap = at * far->modulus + class;
            won[heap / 8] &= (uint8_t) ~(1U << heap % 8);
        }
    }
}

static uint64_t mark_strays(const nim_far *far, nim_numbers amounts, uint64_t start, uint8_t *won)
{
    const uint64_t block = nim_far_block(far);
    uint64_t marks = 0;
    size_t first = 0;
    for (size_t i = far->strays.count; i-- > 0;) {
        const uint64_t distance = start - far->strays.at[i];
        while (first < amounts.count && amounts.at[first] < distance) first++;
        if (first == amounts.count) break;
        size_t j = first;
        for (; j < amounts.count && amounts.at[j] - distance < block; j++)
            nim_put_bit(won, amounts.at[j] - distance);
        marks += j - first + 1;
    }
    return marks;
}

nim_status nim_far_mark(nim_far *far, nim_context *context, const nim_kernels *kernels,
                        nim_numbers amounts, uint64_t start, uint8_t *won, uint64_t *work)
{
    for (const size_t remainders = 8 * far->modulus; far->sorted < amounts.count; far->sorted++) {
        const uint64_t amount = amounts.at[far->sorted];
        NIM_TRY(nim_add_number(&far->shifts[amount % remainders], context, amount / remainders));
    }
    const size_t here = PAD + (size_t)((start + far->offset) / far->modulus / 8);
    for (size_t at = 0; at < far->lines * NIM_LINE; at += NIM_LINE)
        mark_lines(far, kernels, here + at, won + at * far->modulus);
    *work += 4 * mark_strays(far, amounts, start, won) +
             16 * far->lines * ((uint64_t)amounts.count * far->crowded_count + 100 * far->modulus);
    return NIM_OK;
}
