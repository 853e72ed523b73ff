/* The kernels for any processor. The compiler maps 16-byte vectors to what it has. */
#define WIDTH 16
#define TARGET
#include "sequence/kernels/loops.h"

static size_t find_split(const uint16_t *low, const uint16_t *high, size_t count, uint16_t value)
{
    enum { RUN = 32 };
    size_t i = 0;
    for (; i + RUN <= count; i += RUN) {
        const uint16_t *a = low + i, *b = high - i - (RUN - 1);
        uint16_t found = 0;
        for (size_t j = 0; j < RUN; j++) found |= (a[j] ^ b[RUN - 1 - j]) == value ? UINT16_MAX : 0;
        if (found) break;
    }
    while (i < count && (low[i] ^ *(high - i)) != value) i++;
    return i;
}

/* Nearly every value was seen already, and a load is cheaper than a store. */
static void sift(const uint16_t *low, const uint16_t *high, size_t runs, size_t stride,
                 uint8_t *seen, size_t least, size_t most)
{
    enum { GROUP = 8 };
    (void)least;
    (void)most;
    for (size_t at = 0; at < runs * stride; at += stride) {
        uint16_t found[NIM_RUN];
        for (size_t i = 0; i < NIM_RUN; i++) found[i] = low[at + i] ^ *(high - at - i);
        for (const uint16_t *group = found; group < found + NIM_RUN; group += GROUP) {
            uint8_t all = 1;
            NIM_UNROLLED (size_t i = 0; i < GROUP; i++) all &= seen[group[i]];
            for (size_t i = 0; !all && i < GROUP; i++) seen[group[i]] = 1;
        }
    }
}

const nim_kernels nim_portable_kernels = KERNELS("portable", 1 << 15, 52);
