/* The kernels for x86 without AVX2. */
#include <tmmintrin.h>

#define WIDTH 16
#define FEW_UNITS 2
#define REGISTERS 16
#define TARGET __attribute__((target("ssse3")))
#include "heap/sequence/kernels/vectors.h"

INLINE bytes table(const uint8_t *address)
{
    return load(address);
}

/* A shuffle ignores bits 4 to 6, and gives 0 for bit 7. */
INLINE bytes look_up(bytes table, bytes x)
{
    return (bytes)_mm_shuffle_epi8((__m128i)table, (__m128i)x);
}

INLINE bytes low_four(bytes x)
{
    return x;
}

INLINE bytes if_low(bytes x)
{
    return (bytes)_mm_adds_epu8((__m128i)x, _mm_set1_epi8(0x70));
}

INLINE bytes lesser(bytes a, bytes b)
{
    return (bytes)_mm_min_epu8((__m128i)a, (__m128i)b);
}

INLINE bytes greater(bytes a, bytes b)
{
    return (bytes)_mm_max_epu8((__m128i)a, (__m128i)b);
}

INLINE uint64_t nonzero(bytes x)
{
    return (uint16_t)~_mm_movemask_epi8((__m128i)(x == 0));
}

INLINE uint64_t pack(const bytes *masks)
{
    uint64_t bits = 0;
    NIM_UNROLLED (size_t v = 0; v < 4; v++)
        bits |= (uint64_t)(uint32_t)_mm_movemask_epi8((__m128i)masks[v]) << 16 * v;
    return bits;
}

INLINE size_t byte_of(size_t bit)
{
    return bit;
}

INLINE words slide(words a, words b)
{
    return (words)_mm_alignr_epi8((__m128i)b, (__m128i)a, 8);
}

#include "heap/sequence/kernels/lookups.h"

const nim_kernels nim_ssse3_kernels = KERNELS("ssse3", 20, 12, 1700, 1900, 2380, 6000, 3200, 425);
