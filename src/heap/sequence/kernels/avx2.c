/* The kernels for AVX2. */
#include <immintrin.h>

#define WIDTH 32
#define FEW_UNITS 3
#define REGISTERS 16
#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt,prfchw")))
#include "heap/sequence/kernels/vectors.h"

INLINE bytes table(const uint8_t *address)
{
    return (bytes)_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)address));
}

/* A shuffle ignores bits 4 to 6, and gives 0 for bit 7. */
INLINE bytes look_up(bytes table, bytes x)
{
    return (bytes)_mm256_shuffle_epi8((__m256i)table, (__m256i)x);
}

INLINE bytes low_four(bytes x)
{
    return x;
}

INLINE bytes if_low(bytes x)
{
    return (bytes)_mm256_adds_epu8((__m256i)x, _mm256_set1_epi8(0x70));
}

INLINE bytes lesser(bytes a, bytes b)
{
    return (bytes)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

INLINE bytes greater(bytes a, bytes b)
{
    return (bytes)_mm256_max_epu8((__m256i)a, (__m256i)b);
}

INLINE uint64_t nonzero(bytes x)
{
    return (uint32_t)~_mm256_movemask_epi8((__m256i)(x == 0));
}

INLINE uint64_t pack(const bytes *masks)
{
    return (uint32_t)_mm256_movemask_epi8((__m256i)masks[0]) |
           (uint64_t)(uint32_t)_mm256_movemask_epi8((__m256i)masks[1]) << 32;
}

INLINE size_t byte_of(size_t bit)
{
    return bit;
}

INLINE words slide(words a, words b)
{
    return (words)_mm256_alignr_epi8(_mm256_permute2x128_si256((__m256i)a, (__m256i)b, 0x21),
                                     (__m256i)a, 8);
}

#include "heap/sequence/kernels/lookups.h"

const nim_kernels nim_avx2_kernels = KERNELS("avx2", 16, 10, 480, 960, 1050, 2600, 2350, 410);
