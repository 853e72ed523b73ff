/* The kernels for any processor. The compiler maps 16-byte vectors to what it has. */
#define WIDTH 16
#define DIGIT_BITS 8
#define TARGET
#include "heap/sequence/kernels/vectors.h"

#ifdef __aarch64__ /* which has a table lookup */
#include <arm_neon.h>

INLINE bytes bit_in(bytes x, size_t row)
{
    const bytes table = {1, 2, 4, 8, 16, 32, 64, 128};
    return (bytes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)((x & 0x8F) ^ (uint8_t)(8 * row)));
}
#else

INLINE bytes bit_in(bytes x, size_t row)
{
    /* A bit's number in a byte, by halves, quarters and eighths. */
    bytes bit = ((bytes)((x & 1) == 1) ^ 0x55) & ((bytes)((x & 2) == 2) ^ 0x33) &
                ((bytes)((x & 4) == 4) ^ 0x0F);
    return bit & (bytes)((x & 0x88) == (uint8_t)(8 * row));
}
#endif

INLINE bytes in_unit(bytes x, size_t unit)
{
    return (bytes)((x & 0xF0) == (uint8_t)(NIM_UNIT * unit));
}

INLINE bytes or_both(bytes a, bytes b, bytes c)
{
    return a | (b & c);
}

INLINE uint64_t nonzero(bytes x)
{
    uint64_t found = 0;
    if (((words)x)[0] | ((words)x)[1])
        for (size_t i = 0; i < WIDTH; i++) found |= (uint64_t)(x[i] != 0) << i;
    return found;
}

INLINE words slide(words a, words b)
{
    return (words){a[1], b[0]};
}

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

/* There is no watchlist: every split is looked up in `seen`. */
static size_t aim(nim_watchlist *watchlist, const uint8_t *seen, size_t least, size_t end)
{
    (void)watchlist, (void)seen, (void)least;
    return end;
}

/* Nearly every value was seen already, and a load is cheaper than a store. */
static size_t sift(const nim_watchlist *watchlist, const nim_splits *splits, uint8_t *seen)
{
    enum { GROUP = 8 };
    const nim_splits s = *splits;
    (void)watchlist;
    for (size_t at = 0; at < s.runs * s.stride; at += s.stride) {
        uint16_t found[NIM_RUN];
        for (size_t i = 0; i < NIM_RUN; i++) found[i] = *(s.small - at - i) ^ s.large[at + i];
        for (const uint16_t *group = found; group < found + NIM_RUN; group += GROUP) {
            uint8_t all = 1;
            NIM_UNROLLED (size_t i = 0; i < GROUP; i++) all &= seen[group[i]];
            for (size_t i = 0; !all && i < GROUP; i++) seen[group[i]] = 1;
        }
    }
    return 0;
}

#include "heap/sequence/kernels/decide.h"
#include "heap/sequence/kernels/loops.h"

const nim_kernels nim_portable_kernels = KERNELS("portable", 0, 1, 7300, 1900, 29000, 8700, 500);
