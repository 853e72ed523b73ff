/* The kernels for any processor. The compiler maps 16-byte vectors to what it has. */
#define WIDTH 16
#define SHARING 3
#define FEW_UNITS 1
#define REGISTERS 16
#define LOW_BITS 8
#define TARGET
#include "heap/sequence/kernels/vectors.h"

#include "heap/sequence/kernels/combs.h"

INLINE bytes bit_in(bytes x, size_t row)
{
    /* A bit's number in a byte, by halves, quarters and eighths. */
    bytes bit = ((bytes)((x & 1) == 1) ^ 0x55) & ((bytes)((x & 2) == 2) ^ 0x33) &
                ((bytes)((x & 4) == 4) ^ 0x0F);
    return bit & (bytes)((x & 8) == (uint8_t)(8 * row));
}

INLINE bytes bit_in_first(bytes x, size_t row)
{
    return bit_in(x & 7, 0) & (bytes)((x & 0xF8) == (uint8_t)(8 * row));
}

INLINE bytes in_unit(bytes x, size_t unit)
{
    return (bytes)((x & 0xF0) == (uint8_t)(NIM_UNIT * unit));
}

INLINE bytes or_both(bytes a, bytes b, bytes c)
{
    return a | (b & c);
}

INLINE bytes lesser(bytes a, bytes b)
{
    for (size_t i = 0; i < WIDTH; i++) a[i] = NIM_MIN(a[i], b[i]);
    return a;
}

INLINE uint64_t nonzero(bytes x)
{
    uint64_t found = 0;
    if (((words)x)[0] | ((words)x)[1])
        for (size_t i = 0; i < WIDTH; i++) found |= (uint64_t)(x[i] != 0) << i;
    return found;
}

INLINE halves reversed(halves x)
{
    const quads pairs = (quads)x, back = {pairs[3], pairs[2], pairs[1], pairs[0]};
    return (halves)(back << 16 | back >> 16);
}

INLINE words slide(words a, words b)
{
    return (words){a[1], b[0]};
}

/* There is no watchlist: every split is looked up in `seen`. */
static size_t aim(nim_watchlist *watchlist, const uint8_t *seen, size_t least, size_t end)
{
    (void)watchlist, (void)seen, (void)least, (void)end;
    return SIZE_MAX;
}

/* Nearly every value was seen already, and a load is cheaper than a store. */
static size_t sift(uint8_t *seen, const nim_comb *up, const nim_comb *down, size_t count,
                   const nim_watchlist *watchlist)
{
    enum { AT_ONCE = 8 };
    (void)watchlist;
    uint16_t found[NIM_TURN * NIM_TEETH];
    for (size_t i = 0; i < count; i++) join_combs(found + i * NIM_TEETH, up + i, down - i);
    for (const uint16_t *some = found; some < found + count * NIM_TEETH; some += AT_ONCE) {
        uint8_t all = 1;
        NIM_UNROLLED (size_t i = 0; i < AT_ONCE; i++) all &= seen[some[i]];
        for (size_t i = 0; !all && i < AT_ONCE; i++) seen[some[i]] = 1;
    }
    return 0;
}

#include "heap/sequence/kernels/decide.h"
#include "heap/sequence/kernels/loops.h"

const nim_kernels nim_portable_kernels =
    KERNELS("portable", 0, 1, 6400, 2000, 4500, 22000, 5700, 470);
