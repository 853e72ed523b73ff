/* Vectors of any width. The file that includes this one defines WIDTH, the bytes in a vector, and
 * TARGET, the attribute that allows its instructions. */
#include <string.h>

#include "core/context.h"
#include "heap/sequence/kernels/kernels.h"

#define INLINE static inline __attribute__((always_inline)) TARGET

typedef uint8_t bytes __attribute__((vector_size(WIDTH), aligned(1), may_alias));
typedef int8_t signed_bytes __attribute__((vector_size(WIDTH), aligned(1), may_alias));
typedef uint16_t halves __attribute__((vector_size(WIDTH), aligned(1), may_alias));
typedef uint32_t quads __attribute__((vector_size(WIDTH), aligned(1), may_alias));
typedef uint64_t words __attribute__((vector_size(WIDTH), aligned(1), may_alias));

INLINE bytes load(const void *address)
{
    return *(const bytes *)address;
}

#define KERNELS(name, sample, patience, ...)                                                     \
    {                                                                                            \
        name, {__VA_ARGS__}, sample, patience, gather, decide, publish, need, witness, find_run, \
            mark_runs, fill_combs, mark_combs, aim, sift, push, merge                            \
    }
