/* The kernels for AVX2. */
#include <immintrin.h>

#define WIDTH 32
#define DIGIT_BITS 8
#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt,prfchw")))
#include "heap/sequence/kernels/vectors.h"

INLINE bytes look_up(bytes table, bytes index)
{
    return (bytes)_mm256_shuffle_epi8((__m256i)table, (__m256i)index);
}

INLINE bytes bit_in(bytes x, size_t row)
{
    const uint64_t low = row == 0 ? 0x8040201008040201U : 0, high = low ^ 0x8040201008040201U;
    return look_up((bytes)(words){low, high, low, high}, x);
}

INLINE bytes in_unit(bytes x, size_t unit)
{
    return (bytes)((x & 0xF0) == (uint8_t)(NIM_UNIT * unit));
}

INLINE bytes or_both(bytes a, bytes b, bytes c)
{
    return a | (b & c);
}

INLINE uint64_t nonzero(bytes x)
{
    return (uint32_t)~_mm256_movemask_epi8((__m256i)(x == 0));
}

INLINE words slide(words a, words b)
{
    return (words)_mm256_alignr_epi8(_mm256_permute2x128_si256((__m256i)a, (__m256i)b, 0x21),
                                     (__m256i)a, 8);
}

/* Sixteen splits' values. */
INLINE __m256i split_values(const uint16_t *low, const uint16_t *high)
{
    const __m256i reverse = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1));
    __m256i b = _mm256_set_m128i(_mm_loadu_si128((const __m128i *)(high - 15)),
                                 _mm_loadu_si128((const __m128i *)(high - 7)));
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

INLINE uint64_t nonzero_words(words x)
{
    return 15 ^ (unsigned)_mm256_movemask_pd((__m256d)(x == 0));
}

/* A shuffle looks up only four bits. So the watchlist holds the first eight groups of 16 values
 * that lack any, with a bit for each group, and a split is caught if all three of its nibbles have
 * one group's bit. Values that differ by 4096 are not told apart. */
static TARGET size_t aim(nim_watchlist *watchlist, const uint8_t *seen, size_t least, size_t end)
{
    const __m128i places = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    __m128i tables[3] = {{0}};
    size_t first = least / 128 * 8;
    for (unsigned bit = 1; bit < 256 && 16 * first < end;) {
        /* A bit for each half of 32 groups. */
        uint64_t lacking = 0;
        size_t count = 0;
        for (; count < 32 && 16 * (first + count) < end; count += 8)
            NIM_UNROLLED (size_t g = 0; g < 8; g += 2)
                lacking |= nonzero_words((words)(load(seen + 16 * (first + count + g)) - 1))
                           << 2 * (count + g);
        for (lacking = (lacking | lacking >> 1) & 0x5555555555555555U; lacking && bit < 256;
             lacking &= lacking - 1, bit *= 2) {
            size_t group = first + (size_t)__builtin_ctzll(lacking) / 2;
            __m128i bits = _mm_set1_epi8((char)bit);
            tables[0] |=
                bits & _mm_cmpeq_epi8(_mm_loadu_si128((const __m128i *)(seen + 16 * group)),
                                      _mm_setzero_si128());
            tables[1] |= bits & _mm_cmpeq_epi8(places, _mm_set1_epi8((char)(group % 16)));
            tables[2] |= bits & _mm_cmpeq_epi8(places, _mm_set1_epi8((char)(group / 16 % 16)));
        }
        first += lacking ? (size_t)__builtin_ctzll(lacking) / 2 : count;
    }
    memcpy(watchlist->tables, tables, sizeof tables);
    return 16 * first;
}

typedef struct mesh {
    bytes nibbles[3];
} mesh;

INLINE mesh load_mesh(const nim_watchlist *watchlist)
{
    mesh m;
    NIM_UNROLLED (size_t n = 0; n < 3; n++)
        m.nibbles[n] = (bytes)_mm256_broadcastsi128_si256(
            _mm_loadu_si128((const __m128i *)(watchlist->tables + 16 * n)));
    return m;
}

INLINE uint64_t catches(const mesh *m, bytes low, bytes high)
{
    return nonzero(look_up(m->nibbles[0], low & 15) &
                   look_up(m->nibbles[1], (bytes)((quads)low >> 4) & 15) &
                   look_up(m->nibbles[2], high));
}

#define TAKEN(hits) ((hits) & -(hits))

INLINE void keep(uint8_t *out, const uint8_t *a, const uint8_t *b, uint64_t taken)
{
    *out = a[__builtin_ctzll(taken)] ^ b[__builtin_ctzll(taken)];
}

#include "heap/sequence/kernels/decide.h"
#include "heap/sequence/kernels/loops.h"
#include "heap/sequence/kernels/sift.h"

const nim_kernels nim_avx2_kernels = KERNELS("avx2", 16, 1, 950, 950, 2600, 3100, 460);
