/* The kernels of kernels.h, in vectors of any width. The file that includes this one defines WIDTH,
 * the bytes in a vector, and TARGET, the attribute that allows its instructions. */
#include <string.h>

#include "sequence/kernels/kernels.h"

#define INLINE static inline __attribute__((always_inline)) TARGET

enum {
    HELD = NIM_LINE / WIDTH < 8 ? NIM_LINE / WIDTH : 8, /* vectors kept in registers */
    STEP_WIDTH = WIDTH < NIM_STEP ? WIDTH : NIM_STEP
};

typedef uint64_t vector __attribute__((vector_size(WIDTH), aligned(1), may_alias));
typedef uint64_t step_vector __attribute__((vector_size(STEP_WIDTH), aligned(1), may_alias));

/* XORs the number of each bit in each byte with `by`, which is 1, 2 or 4. */
#define SWAP_MASK(by) (UINT64_MAX / ((1U << (by)) + 1))
#define SWAPPED(bits, by) (((bits) >> (by)&SWAP_MASK(by)) | ((bits)&SWAP_MASK(by)) << (by))

/* Rather than permute each group by its own number, permute the running sum by the one bit in which
 * the next group's number differs. The last is 0. */
#define GATHER(type, count, sum, base)                                               \
    do {                                                                             \
        static const unsigned order[8] = NIM_GROUP_ORDER;                            \
        NIM_UNROLLED (size_t g = 0; g < 8; g++) {                                    \
            for (uint32_t i = bounds[g]; i < bounds[g + 1]; i++) {                   \
                const type *source = (const type *)((base) + offsets[i]);            \
                NIM_UNROLLED (size_t v = 0; v < (count); v++) (sum)[v] |= source[v]; \
            }                                                                        \
            if (g == 7) break;                                                       \
            NIM_UNROLLED (size_t v = 0; v < (count); v++)                            \
                (sum)[v] = SWAPPED((sum)[v], order[g] ^ order[(g + 1) % 8]);         \
        }                                                                            \
    } while (0)

static TARGET void gather_line(uint8_t *line, const uint8_t *base, const int32_t *offsets,
                               const uint32_t *bounds)
{
    for (size_t at = 0; at < NIM_LINE; at += (size_t)HELD * WIDTH) {
        vector sum[HELD] = {{0}};
        GATHER(vector, HELD, sum, base + at);
        NIM_UNROLLED (size_t v = 0; v < HELD; v++) ((vector *)(line + at))[v] = sum[v];
    }
}

static TARGET void gather_step(uint8_t *step, const uint8_t *base, const int32_t *offsets,
                               const uint32_t *bounds)
{
    step_vector sum[NIM_STEP / STEP_WIDTH] = {{0}};
    GATHER(step_vector, NIM_STEP / STEP_WIDTH, sum, base);
    for (size_t v = 0; v < NIM_STEP / STEP_WIDTH; v++) ((step_vector *)step)[v] |= sum[v];
}

INLINE size_t decide_in_words(uint16_t *numbers, size_t from, uint64_t open[][NIM_STEP],
                              size_t words, const nim_near *near)
{
    for (size_t i = from; i < NIM_STEP; i++) {
        uint64_t left = 0;
        size_t w = 0;
        for (; w < words; w++) {
            if (!open[w][i]) continue;
            uint64_t marks = 0;
            for (const nim_near *move = near; move->back <= i; move++) {
                size_t mark = (size_t)(numbers[i - move->back] ^ move->number) ^ 64 * w;
                marks |= (uint64_t)(mark < 64) << mark % 64;
            }
            left = open[w][i] & ~marks;
            if (left) break;
        }
        if (!left) return i;
        numbers[i] = (uint16_t)(64 * w + (size_t)__builtin_ctzll(left));
    }
    return NIM_STEP;
}

static TARGET size_t decide(uint16_t *numbers, size_t from, const uint8_t *reach, size_t slices,
                            const nim_near *near)
{
    /* Turn the lines on their side, so that each heap has its unmarked numbers in words. */
    uint64_t open[NIM_MOST_SLICES / 8][NIM_STEP];
    size_t words = (slices + 7) / 8;
    memset(open, 0, words * sizeof *open);
    for (size_t s = 0; s < slices; s++)
        for (size_t i = 0; i < NIM_STEP; i++)
            open[s / 8][i] |= (uint64_t)(uint8_t)~reach[s * NIM_LINE + i] << s % 8 * 8;
    return words == 1 ? decide_in_words(numbers, from, open, 1, near)
                      : decide_in_words(numbers, from, open, words, near);
}

static TARGET void spread(uint8_t *plane, const uint16_t *values, size_t lines, uint16_t value)
{
    uint8_t line[NIM_LINE] = {0};
    for (size_t l = 0; l < lines + 7; l++, values += NIM_LINE) {
        for (size_t i = 0; i < NIM_LINE; i++)
            line[i] = (uint8_t)(line[i] >> 1 | (values[i] == value ? 128 : 0));
        if (l >= 7) memcpy(plane + (l - 7) * NIM_LINE, line, NIM_LINE);
    }
}

static TARGET unsigned cover(uint8_t *tile, const uint8_t *base, const int32_t *offsets,
                             size_t count)
{
    for (size_t at = 0; at < NIM_LINE; at += (size_t)HELD * WIDTH) {
        vector sum[HELD], *out = (vector *)(tile + at);
        NIM_UNROLLED (size_t v = 0; v < HELD; v++) sum[v] = out[v];
        for (size_t i = 0; i < count; i++) {
            const vector *source = (const vector *)(base + at + offsets[i]);
            NIM_UNROLLED (size_t v = 0; v < HELD; v++) sum[v] |= source[v];
        }
        NIM_UNROLLED (size_t v = 0; v < HELD; v++) out[v] = sum[v];
    }
    unsigned zeros = 0;
    for (size_t at = 0; at < NIM_LINE; at += 8) {
        uint64_t word;
        memcpy(&word, tile + at, sizeof word);
        zeros += (unsigned)__builtin_popcountll(~word);
    }
    return zeros;
}

static TARGET void push(uint8_t *tiles, const uint8_t *table, const uint16_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        vector *tile = (vector *)(tiles + (size_t)values[i] * NIM_LINE);
        const vector *source = (const vector *)(table - i);
        NIM_UNROLLED (size_t v = 0; v < NIM_LINE / WIDTH; v++) tile[v] |= source[v];
    }
}

#define KERNELS(name, window, sift_cost)                                                \
    {                                                                                   \
        name, window, sift_cost, gather_line, gather_step, decide, spread, cover, push, \
            find_split, sift                                                            \
    }
