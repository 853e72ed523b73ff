/* Finding the kernels that this processor can run. */
#include "core/processor.h"
#include "heap/sequence/kernels/kernels.h"

const nim_kernels *nim_kernels_at(size_t rank)
{
#ifdef __x86_64__
    bool avx2 = nim_has_avx2();
    bool avx512 = avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                  __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
                  __builtin_cpu_supports("avx512vbmi2");
    if (avx512 && rank-- == 0) return &nim_avx512_kernels;
    if (avx2 && rank-- == 0) return &nim_avx2_kernels;
#endif
#if defined(__x86_64__) || defined(__i386__)
    if (__builtin_cpu_supports("ssse3") && rank-- == 0) return &nim_ssse3_kernels;
#elif defined(__AARCH64EL__)
    if (rank-- == 0) return &nim_neon_kernels;
#elif defined(__wasm_simd128__)
    if (rank-- == 0) return &nim_wasm_kernels;
#endif
    return rank == 0 ? &nim_portable_kernels : NULL;
}
