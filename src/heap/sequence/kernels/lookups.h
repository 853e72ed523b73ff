/* All the kernels, for a set that can look a byte up in a table of 16. The including file defines
 * `nonzero`, `REGISTERS` and `FEW_UNITS` as loops.h says, `slide` as decide.h does, and:
 *
 *   table(address)      16 bytes, in each 16 of a vector
 *   look_up(table, x)   where x is below 16, or comes from one of the next two
 *   low_four(x)         looks up x's low four bits, if x is below 128
 *   if_low(x)           looks up x if it is below 16, and otherwise gives 0
 *   lesser, greater     of two bytes
 *   pack(masks)         a bit for each of 64 bytes that is all ones, where the others are 0
 *   byte_of(bit)        which byte that bit stands for */
#define LOW_BITS 4
#define SHARING 2

INLINE bytes row_bits(size_t row)
{
    static const uint8_t bits[24] = {[8] = 1, 2, 4, 8, 16, 32, 64, 128};
    return table(bits + 8 - 8 * row);
}

INLINE bytes bit_in(bytes x, size_t row)
{
    return look_up(row_bits(row), low_four(x));
}

INLINE bytes bit_in_first(bytes x, size_t row)
{
    return look_up(row_bits(row), if_low(x));
}

INLINE bytes in_unit(bytes x, size_t unit)
{
    /* With a mask of bytes, GCC spends one more instruction on the first unit. */
    return (bytes)((bytes)((quads)x & 0xF0F0F0F0U) == (uint8_t)(NIM_UNIT * unit));
}

INLINE bytes or_both(bytes a, bytes b, bytes c)
{
    return a | (b & c);
}

INLINE halves reversed(halves x)
{
    halves back = x;
    NIM_UNROLLED (size_t i = 0; i < WIDTH / 2; i++) back[i] = x[WIDTH / 2 - 1 - i];
    return back;
}

#include "heap/sequence/kernels/combs.h"
#include "heap/sequence/kernels/decide.h"
#include "heap/sequence/kernels/loops.h"
#include "heap/sequence/kernels/sift.h"
