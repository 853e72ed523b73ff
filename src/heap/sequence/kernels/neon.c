/* The kernels for 64-bit Arm. */
#include <arm_neon.h>

#define WIDTH 16
#define FEW_UNITS 8
#define REGISTERS 32
#define TARGET
#include "heap/sequence/kernels/vectors.h"

INLINE bytes table(const uint8_t *address)
{
    return load(address);
}

/* It gives 0 from 16 up. */
INLINE bytes look_up(bytes table, bytes x)
{
    return (bytes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)x);
}

INLINE bytes low_four(bytes x)
{
    return x & 15;
}

INLINE bytes if_low(bytes x)
{
    return x;
}

INLINE bytes lesser(bytes a, bytes b)
{
    return (bytes)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE bytes greater(bytes a, bytes b)
{
    return (bytes)vmaxq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE uint64_t nonzero(bytes x)
{
    const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint8x16_t bits = vandq_u8(vtstq_u8((uint8x16_t)x, (uint8x16_t)x), weights);
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

/* Bit selects give each mask one bit of every nibble, and a narrowing shift keeps one nibble of
 * each byte. */
INLINE uint64_t pack(const bytes *masks)
{
    const uint8x16_t even = vdupq_n_u8(0x55);
    const uint8x16_t all =
        vbslq_u8(vdupq_n_u8(0x33), vbslq_u8(even, (uint8x16_t)masks[0], (uint8x16_t)masks[1]),
                 vbslq_u8(even, (uint8x16_t)masks[2], (uint8x16_t)masks[3]));
    return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(vreinterpretq_u16_u8(all), 4)), 0);
}

INLINE size_t byte_of(size_t bit)
{
    return bit % 4 * WIDTH + bit / 4;
}

INLINE words slide(words a, words b)
{
    return (words)vextq_u64((uint64x2_t)a, (uint64x2_t)b, 1);
}

#include "heap/sequence/kernels/lookups.h"

/* These costs are SSSE3's, which has as many lanes. */
const nim_kernels nim_neon_kernels = KERNELS("neon", 20, 12, 1700, 1900, 2380, 6000, 3200, 425);
