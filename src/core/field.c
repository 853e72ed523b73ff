/* The nim product and inverse.
 *
 * Distinct Fermat powers F = 2, 4, 16, 256... multiply as ordinary numbers do, and F times itself
 * is F + F/2. So (hF + l) times F is (h + l)F + h(F/2), where F/2 is the product of the smaller
 * Fermat powers. That is done in all lanes of a word at once. */
#include <nim/bits.h>

/* `halved` is x times F/2. `low` has the low `width` bits of each lane. */
static inline uint64_t by_fermat(uint64_t x, uint64_t halved, unsigned width, uint64_t low)
{
    return ((x ^ x >> width) & low) << width | (halved >> width & low);
}

/* by_N multiplies by 2^N. */
static inline uint64_t by_1(uint64_t x)
{
    return by_fermat(x, x, 1, 0x5555555555555555U);
}

static inline uint64_t by_2(uint64_t x)
{
    return by_fermat(x, by_1(x), 2, 0x3333333333333333U);
}

static inline uint64_t by_4(uint64_t x)
{
    return by_fermat(x, by_1(by_2(x)), 4, 0x0F0F0F0F0F0F0F0FU);
}

static inline uint64_t by_8(uint64_t x)
{
    return by_fermat(x, by_1(by_2(by_4(x))), 8, 0x00FF00FF00FF00FFU);
}

static inline uint64_t by_16(uint64_t x)
{
    return by_fermat(x, by_1(by_2(by_4(by_8(x)))), 16, 0x0000FFFF0000FFFFU);
}

static inline uint64_t by_32(uint64_t x)
{
    return by_fermat(x, by_1(by_2(by_4(by_8(by_16(x))))), 32, 0x00000000FFFFFFFFU);
}

uint64_t nim_product(uint64_t a, uint64_t b)
{
    /* times[i] is a times 2^(8i). */
    uint64_t times[8] = {[0] = a, [4] = by_32(a)};
    for (size_t i = 0; i < 8; i += 4) times[i + 2] = by_16(times[i]);
    for (size_t i = 0; i < 8; i += 2) times[i + 1] = by_8(times[i]);

    /* sums[j] has yet to be multiplied by 2^j. */
    uint64_t sums[8] = {0};
    for (size_t i = 0; i < 8; i++)
        for (size_t j = 0; j < 8; j++) sums[j] ^= times[i] & (0 - (b >> (8 * i + j) & 1));
    for (size_t j = 0; j < 4; j++) sums[j] ^= by_4(sums[j + 4]);
    return sums[0] ^ by_2(sums[2]) ^ by_1(sums[1] ^ by_2(sums[3]));
}

uint64_t nim_inverse(uint64_t a)
{
    /* In a field of 2^64 elements it is a to the power 2^64 - 2 = 2 + 4 + ... + 2^63. */
    uint64_t inverse = 1;
    for (int i = 1; i < 64; i++) {
        a = nim_product(a, a);
        inverse = nim_product(inverse, a);
    }
    return inverse;
}
