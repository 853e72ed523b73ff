/* The kernels for AVX2. */
#include <immintrin.h>

#define WIDTH 32
#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include "sequence/kernels/loops.h"

/* A byte shuffle looks up 128 values. The last 8 are kept clear, for values past the window. */
#define TABLES_FOR(size) (((size) + 8 + 127) / 128)

/* Table t holds its own bits XOR those of table t - 1. A shuffle gives 0 for a negative index, so
 * XORing the lookups of index, index - 16, index - 32... leaves just the wanted table's byte. */
typedef struct bitmap {
    __m256i tables[8], first, last_byte;
} bitmap;

INLINE void load_bitmap(bitmap *missing, const uint8_t *seen, size_t first, size_t size,
                        size_t tables)
{
    uint32_t words[32];
    for (size_t w = 0; w < 4 * tables; w++) {
        __m256i bytes = _mm256_loadu_si256((const __m256i *)(seen + first + 32 * w));
        uint32_t bits =
            (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_setzero_si256()));
        words[w] = 32 * w >= size ? 0 : size - 32 * w < 32 ? bits & ((1U << size % 32) - 1) : bits;
    }
    __m256i before = _mm256_setzero_si256();
    NIM_UNROLLED (size_t t = 0; t < tables; t++) {
        __m256i own = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)&words[4 * t]));
        missing->tables[t] = _mm256_xor_si256(own, before);
        before = own;
    }
    missing->first = _mm256_set1_epi16((short)first);
    missing->last_byte = _mm256_set1_epi8((char)(16 * tables - 1));
}

/* Sixteen splits' values. */
INLINE __m256i split_values(const uint16_t *low, const uint16_t *high)
{
    const __m256i reverse = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1));
    __m256i b = _mm256_loadu2_m128i((const __m128i *)(high - 15), (const __m128i *)(high - 7));
    return _mm256_xor_si256(_mm256_loadu_si256((const __m256i *)low),
                            _mm256_shuffle_epi8(b, reverse));
}

INLINE uint64_t matches(const uint16_t *low, const uint16_t *high, uint16_t value)
{
    __m256i wanted = _mm256_set1_epi16((short)value);
    uint64_t found = 0;
    NIM_UNROLLED (size_t at = 0; at < 64; at += 32) {
        __m256i x = _mm256_cmpeq_epi16(split_values(low + at, high - at), wanted);
        __m256i y = _mm256_cmpeq_epi16(split_values(low + at + 16, high - at - 16), wanted);
        __m256i in_order = _mm256_permute4x64_epi64(_mm256_packs_epi16(x, y), 0xD8);
        found |= (uint64_t)(uint32_t)_mm256_movemask_epi8(in_order) << at;
    }
    return found;
}

typedef struct keys {
    __m256i byte, bit;
} keys;

INLINE keys keys_of(const bitmap *missing, const uint16_t *low, const uint16_t *high)
{
    __m256i x = _mm256_sub_epi16(split_values(low, high), missing->first);
    __m256i y = _mm256_sub_epi16(split_values(low + 16, high - 16), missing->first);
    __m256i seven = _mm256_set1_epi16(7);
    return (keys){
        _mm256_min_epi8(_mm256_packs_epi16(_mm256_srai_epi16(x, 3), _mm256_srai_epi16(y, 3)),
                        missing->last_byte),
        _mm256_packs_epi16(_mm256_and_si256(x, seven), _mm256_and_si256(y, seven))};
}

INLINE uint64_t probe(const bitmap *missing, keys key, size_t tables)
{
    __m256i bit = _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)0x8040201008040201U), key.bit);
    __m256i bytes[2] = {_mm256_shuffle_epi8(missing->tables[0], key.byte), _mm256_setzero_si256()};
    NIM_UNROLLED (size_t t = 1; t < tables; t++) {
        __m256i index = _mm256_subs_epi8(key.byte, _mm256_set1_epi8((char)(16 * t)));
        bytes[t % 2] =
            _mm256_xor_si256(bytes[t % 2], _mm256_shuffle_epi8(missing->tables[t], index));
    }
    __m256i hit = _mm256_and_si256(_mm256_xor_si256(bytes[0], bytes[1]), bit);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(hit, bit));
}

/* Packing swaps the middle two runs of eight. */
INLINE size_t split_of(size_t bit)
{
    return (bit & 7) | (bit & 8) << 1 | (bit & 16) >> 1;
}

#include "sequence/kernels/sift.h"

const nim_kernels nim_avx2_kernels = KERNELS("avx2", 128 * 6 - 8, 20);
