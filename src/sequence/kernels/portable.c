/* The kernels for any processor. The compiler maps 16-byte vectors to what it has. */
#define WIDTH 16
#define TARGET
#include "sequence/kernels/loops.h"

static void sift(const uint16_t *low, const uint16_t *high, size_t count, uint8_t *seen,
                 size_t least, size_t most)
{
    (void)least;
    (void)most;
    mark_splits(low, high, count, seen);
}

const nim_kernels nim_portable_kernels = KERNELS("portable", 40);
