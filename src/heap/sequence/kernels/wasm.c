/* The kernels for WebAssembly. */
#include <wasm_simd128.h>

#define WIDTH 16
#define FEW_UNITS 8
#define REGISTERS 16 /* on x86 */
#define TARGET
#include "heap/sequence/kernels/vectors.h"

INLINE bytes table(const uint8_t *address)
{
    return load(address);
}

/* It gives 0 from 16 up. */
INLINE bytes look_up(bytes table, bytes x)
{
    return (bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)x);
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
    return (bytes)wasm_u8x16_min((v128_t)a, (v128_t)b);
}

INLINE bytes greater(bytes a, bytes b)
{
    return (bytes)wasm_u8x16_max((v128_t)a, (v128_t)b);
}

INLINE uint64_t nonzero(bytes x)
{
    return (uint16_t)~wasm_i8x16_bitmask((v128_t)(x == 0));
}

INLINE uint64_t pack(const bytes *masks)
{
    uint64_t bits = 0;
    NIM_UNROLLED (size_t v = 0; v < 4; v++)
        bits |= (uint64_t)wasm_i8x16_bitmask((v128_t)masks[v]) << 16 * v;
    return bits;
}

INLINE size_t byte_of(size_t bit)
{
    return bit;
}

INLINE words slide(words a, words b)
{
    return (words){a[1], b[0]};
}

#include "heap/sequence/kernels/lookups.h"

const nim_kernels nim_wasm_kernels = KERNELS("wasm", 20, 12, 1000, 2700, 3600, 11000, 5000, 700);
