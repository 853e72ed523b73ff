/* What the processor can do. */
#ifndef LIBNIM_CORE_PROCESSOR_H
#define LIBNIM_CORE_PROCESSOR_H

#include <stdbool.h>

#ifdef __x86_64__
/* With the bit instructions that came at the same time. */
static inline bool nim_has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}
#endif

#endif
