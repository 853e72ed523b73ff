/* The AVX-512 kernels' source, run through SIMDe on a processor that may lack the instructions. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

/* Older versions of SIMDe lack this. */
static simde__m512i compress(simde__m512i rest, uint64_t mask, simde__m512i a)
{
    uint8_t from[64], to[64];
    simde_mm512_storeu_si512(from, a);
    simde_mm512_storeu_si512(to, rest);
    for (size_t count = 0; mask; mask &= mask - 1) to[count++] = from[__builtin_ctzll(mask)];
    return simde_mm512_loadu_si512(to);
}
#undef _mm512_mask_compress_epi8
#define _mm512_mask_compress_epi8 compress /* NOLINT */

#define TARGET
#define nim_avx512_kernels emulated_kernels
#include "heap/sequence/kernels/avx512.c" /* NOLINT(bugprone-suspicious-include) */
