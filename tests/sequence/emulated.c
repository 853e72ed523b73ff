/* The AVX-512 kernels' source, run through SIMDe on a processor that may lack the instructions. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

#define TARGET
#define nim_avx512_kernels emulated_kernels
#include "sequence/kernels/avx512.c" /* NOLINT(bugprone-suspicious-include) */
