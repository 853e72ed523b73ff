/* The kernels for AVX-512 with byte permutes (VBMI and VBMI2). */
#ifndef TARGET /* tests/heap/sequence/emulated.c supplies these on other processors */
#include <immintrin.h>
/* choose.c checks for each. */
#define EXTENSIONS "avx512f,avx512vl,avx512bw,avx512vbmi,avx512vbmi2,avx2,bmi,bmi2,popcnt,prfchw"
/* These versions of Clang allow whole vectors only by a name of their own. */
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ < 22
#define TARGET __attribute__((target(EXTENSIONS ",evex512")))
#else
#define TARGET __attribute__((target(EXTENSIONS)))
#endif
#endif

#define WIDTH 64
#define FEW_UNITS 1
#define REGISTERS 32
#define LOW_BITS 7
#define SHARING 1
#include "heap/sequence/kernels/vectors.h"

#include "heap/sequence/kernels/combs.h"

INLINE bytes look_up(bytes table, bytes index)
{
    return (bytes)_mm512_permutexvar_epi8((__m512i)index, (__m512i)table);
}

INLINE bytes bit_in(bytes x, size_t row)
{
    const uint64_t low = row == 0 ? 0x8040201008040201U : 0, high = low ^ 0x8040201008040201U;
    words table = {low, high, low, high, low, high, low, high};
    return (bytes)_mm512_shuffle_epi8((__m512i)table, (__m512i)x);
}

INLINE bytes bit_in_first(bytes x, size_t row)
{
    return bit_in((bytes)_mm512_adds_epu8((__m512i)x, _mm512_set1_epi8(0x70)), row);
}

/* After the shift, the unit is the number of the table's word. */
INLINE bytes in_unit(bytes x, size_t unit)
{
    return look_up((bytes)((words){0, 1, 2, 3, 4, 5, 6, 7} == unit), (bytes)((quads)x >> 1));
}

INLINE bytes or_both(bytes a, bytes b, bytes c)
{
    return (bytes)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, 0xF8);
}

INLINE bytes lesser(bytes a, bytes b)
{
    return (bytes)_mm512_min_epu8((__m512i)a, (__m512i)b);
}

INLINE uint64_t nonzero(bytes x)
{
    return _mm512_test_epi8_mask((__m512i)x, (__m512i)x);
}

INLINE halves reversed(halves x)
{
    const halves places = {31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16,
                           15, 14, 13, 12, 11, 10, 9,  8,  7,  6,  5,  4,  3,  2,  1,  0};
    return (halves)_mm512_permutexvar_epi16((__m512i)places, (__m512i)x);
}

INLINE words slide(words a, words b)
{
    const words places = {1, 2, 3, 4, 5, 6, 7, 8};
    return (words)_mm512_permutex2var_epi64((__m512i)a, (__m512i)places, (__m512i)b);
}

/* The watchlist holds the first eight groups of 128 values that lack any, with a bit for each
 * group. A split is caught if both its digits have one group's bit. Values that differ by 8192 are
 * not told apart. */
static TARGET size_t aim(nim_watchlist *watchlist, const uint8_t *seen, size_t least, size_t end)
{
    const bytes places =
        (bytes)((words){0, 8, 16, 24, 32, 40, 48, 56} * 0x0101010101010101U + 0x0706050403020100U);
    bytes low = {0}, high = {0}, groups = {0};
    size_t group = least / 128;
    for (unsigned bit = 1; bit < 256 && 128 * group < end; group++) {
        bytes first = load(seen + 128 * group) - 1, second = load(seen + 128 * group + 64) - 1;
        if (!nonzero(first | second)) continue;
        bytes bits = (bytes){0} + (uint8_t)bit;
        low = or_both(low, first, bits);
        high = or_both(high, second, bits);
        groups = or_both(groups, (bytes)(places == (uint8_t)(group % 64)), bits);
        bit *= 2;
    }
    memcpy(watchlist->tables, (bytes[]){low, high, groups}, sizeof watchlist->tables);
    return 128 * group;
}

INLINE void keep(uint8_t *out, const uint8_t *a, const uint8_t *b, uint64_t teeth)
{
    __m512i all = (__m512i)(load(a) ^ load(b));
    *(bytes *)out = (bytes)_mm512_mask_compress_epi8(all, teeth, all);
}

/* Hits cannot be predicted, so no branch depends on one. */
static TARGET size_t sift(uint8_t *seen, const nim_comb *up, const nim_comb *down, size_t count,
                          const nim_watchlist *watchlist)
{
    const __m512i low = (__m512i)load(watchlist->tables),
                  high = (__m512i)load(watchlist->tables + 64);
    const bytes groups = load(watchlist->tables + 128);
    uint64_t hits[NIM_TURN + 8], pending = 0;
    for (size_t first = 0; first < count; first += NIM_GROUP)
        NIM_UNROLLED (size_t i = first; i < first + NIM_GROUP; i++)
            hits[i] = _mm512_test_epi8_mask(
                _mm512_permutex2var_epi8(low, (__m512i)(load(up[i].low) ^ load((down - i)->low)),
                                         high),
                (__m512i)look_up(groups, load(up[i].high) ^ load((down - i)->high)));
    *(words *)(hits + count) = (words){0};
    for (size_t i = 0; i < count; i += 8)
        pending |=
            (uint64_t)_mm512_test_epi64_mask((__m512i)load(hits + i), (__m512i)load(hits + i)) << i;

    uint8_t lows[(NIM_TURN + 1) * NIM_TEETH], highs[(NIM_TURN + 1) * NIM_TEETH];
    size_t caught = 0, marked = 0;
    for (; pending; pending &= pending - 1) {
        const size_t i = (size_t)__builtin_ctzll(pending);
        keep(lows + caught, up[i].low, (down - i)->low, hits[i]);
        keep(highs + caught, up[i].high, (down - i)->high, hits[i]);
        caught += (size_t)__builtin_popcountll(hits[i]);
    }
    uint16_t values[NIM_TURN * NIM_TEETH];
    for (size_t i = 0; i + NIM_MARKS <= caught; i += NIM_MARKS)
        for (size_t k = i; k < i + NIM_MARKS; k++) values[k] = joined(lows[k], highs[k]);
    for (; marked + NIM_MARKS <= caught; marked += NIM_MARKS) nim_mark(seen, values + marked);
    for (; marked < caught; marked++) seen[joined(lows[marked], highs[marked])] = 1;
    return caught;
}

#include "heap/sequence/kernels/decide.h"
#include "heap/sequence/kernels/loops.h"

const nim_kernels nim_avx512_kernels = KERNELS("avx512", 6, 12, 540, 250, 700, 1500, 1400, 225);
