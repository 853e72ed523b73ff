/* The kernels for AVX-512 with byte permutes (VBMI). */
#ifndef TARGET /* tests/sequence/emulated.c supplies these on other processors */
#include <immintrin.h>
/* choose.c checks for each. */
#define EXTENSIONS "avx512f,avx512vl,avx512bw,avx512vbmi,avx2,bmi,bmi2,popcnt"
/* These versions of Clang allow whole vectors only by a name of their own. */
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ < 22
#define TARGET __attribute__((target(EXTENSIONS ",evex512")))
#else
#define TARGET __attribute__((target(EXTENSIONS)))
#endif
#endif

#define WIDTH 64
#include "sequence/kernels/loops.h"

/* One permute looks up 1024 values. The last 8 are kept clear, for values outside the window. */
#define TABLES_FOR(size) 1

typedef struct bitmap {
    __m512i tables[2], first;
} bitmap;

INLINE void load_bitmap(bitmap *missing, const uint8_t *seen, size_t first, size_t size,
                        size_t tables)
{
    (void)tables;
    uint64_t words[16] = {0};
    for (size_t w = 0; 64 * w < size; w++) {
        words[w] = _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(seen + first + 64 * w),
                                          _mm512_setzero_si512());
        if (size - 64 * w < 64) words[w] &= ((uint64_t)1 << size % 64) - 1;
    }
    missing->tables[0] = _mm512_loadu_si512(words);
    missing->tables[1] = _mm512_loadu_si512(words + 8);
    missing->first = _mm512_set1_epi16((short)first);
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

/* The values counted from the window's first; 1023 for those outside it. */
INLINE __m512i in_window(const bitmap *missing, __m512i values)
{
    return _mm512_min_epu16(_mm512_sub_epi16(values, missing->first), _mm512_set1_epi16(1023));
}

typedef struct keys {
    __m512i byte, bit;
} keys;

INLINE keys keys_of(const bitmap *missing, const uint16_t *low, const uint16_t *high)
{
    __m512i x = in_window(missing, split_values(low, high));
    __m512i y = in_window(missing, split_values(low + 32, high - 32));
    __m512i seven = _mm512_set1_epi16(7);
    return (keys){_mm512_packus_epi16(_mm512_srli_epi16(x, 3), _mm512_srli_epi16(y, 3)),
                  _mm512_packus_epi16(_mm512_and_si512(x, seven), _mm512_and_si512(y, seven))};
}

INLINE uint64_t probe(const bitmap *missing, keys key, size_t tables)
{
    (void)tables;
    __m512i bit = _mm512_shuffle_epi8(_mm512_set1_epi64((long long)0x8040201008040201U), key.bit);
    return _mm512_test_epi8_mask(
        _mm512_permutex2var_epi8(missing->tables[0], key.byte, missing->tables[1]), bit);
}

/* Packing takes runs of eight from each half in turn. */
INLINE size_t split_of(size_t bit)
{
    return (bit & 7) | (bit & 8) << 2 | (bit & 48) >> 1;
}

#include "sequence/kernels/sift.h"

const nim_kernels nim_avx512_kernels = KERNELS("avx512", 1024 - 8, 6);
