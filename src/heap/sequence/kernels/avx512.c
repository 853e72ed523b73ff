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
#define DIGIT_BITS 7
#include "heap/sequence/kernels/vectors.h"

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

/* After the shift, the unit is the number of the table's word. */
INLINE bytes in_unit(bytes x, size_t unit)
{
    return look_up((bytes)((words){0, 1, 2, 3, 4, 5, 6, 7} == unit), (bytes)((quads)x >> 1));
}

INLINE bytes or_both(bytes a, bytes b, bytes c)
{
    return (bytes)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, 0xF8);
}

INLINE uint64_t nonzero(bytes x)
{
    return _mm512_test_epi8_mask((__m512i)x, (__m512i)x);
}

INLINE words slide(words a, words b)
{
    const words places = {1, 2, 3, 4, 5, 6, 7, 8};
    return (words)_mm512_permutex2var_epi64((__m512i)a, (__m512i)places, (__m512i)b);
}

/* Thirty-two splits' values. */
INLINE __m512i split_values(const uint16_t *low, const uint16_t *high)
{
    static const uint16_t reverse[32] = {31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21,
                                         20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10,
                                         9,  8,  7,  6,  5,  4,  3,  2,  1,  0};
    __m512i b =
        _mm512_permutexvar_epi16(_mm512_loadu_si512(reverse), _mm512_loadu_si512(high - 31));
    return _mm512_xor_si512(_mm512_loadu_si512(low), b);
}

INLINE uint64_t matches(const uint16_t *low, const uint16_t *high, uint16_t value)
{
    __m512i wanted = _mm512_set1_epi16((short)value);
    uint64_t first = _mm512_cmpeq_epi16_mask(split_values(low, high), wanted);
    uint64_t second = _mm512_cmpeq_epi16_mask(split_values(low + 32, high - 32), wanted);
    return first | second << 32;
}

INLINE uint64_t nonzero_words(words x)
{
    return _mm512_test_epi64_mask((__m512i)x, (__m512i)x);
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

typedef struct mesh {
    bytes low, high, groups;
} mesh;

INLINE mesh load_mesh(const nim_watchlist *watchlist)
{
    return (mesh){load(watchlist->tables), load(watchlist->tables + 64),
                  load(watchlist->tables + 128)};
}

INLINE uint64_t catches(const mesh *m, bytes place, bytes group)
{
    return _mm512_test_epi8_mask(
        _mm512_permutex2var_epi8((__m512i)m->low, (__m512i)place, (__m512i)m->high),
        (__m512i)look_up(m->groups, group));
}

#define TAKEN(hits) (hits)

INLINE void keep(uint8_t *out, const uint8_t *a, const uint8_t *b, uint64_t taken)
{
    __m512i digits = (__m512i)(load(a) ^ load(b));
    *(bytes *)out = (bytes)_mm512_mask_compress_epi8(digits, taken, digits);
}

#include "heap/sequence/kernels/decide.h"
#include "heap/sequence/kernels/loops.h"
#include "heap/sequence/kernels/sift.h"

const nim_kernels nim_avx512_kernels = KERNELS("avx512", 6, 12, 540, 250, 1500, 1400, 225);
