/* The golden ratio, phi, in exact integers. */
#ifndef LIBNIM_RULESETS_CLASSICS_GOLDEN_H
#define LIBNIM_RULESETS_CLASSICS_GOLDEN_H

#include <stdbool.h>
#include <stdint.h>

/* The upper half of a product of 128 bits. */
static inline uint64_t nim_high_product(uint64_t a, uint64_t b)
{
    const uint64_t a0 = a & UINT32_MAX, a1 = a >> 32, b0 = b & UINT32_MAX, b1 = b >> 32;
    const uint64_t middle = a1 * b0 + (a0 * b0 >> 32);
    return a1 * b1 + (middle >> 32) + ((a0 * b1 + (middle & UINT32_MAX)) >> 32);
}

/* n / phi, rounded down: the largest x with x * x < n * (n - x), or 0. */
static inline uint64_t nim_over_phi(uint64_t n)
{
    /* The constant is 2^64 / phi, rounded down, so this is right or one short. */
    const uint64_t x = nim_high_product(n, 0x9E3779B97F4A7C15U) + 1;
    if (x >= n) return x - 1;
    const uint64_t left = nim_high_product(x, x), right = nim_high_product(n, n - x);
    return left < right || (left == right && x * x < n * (n - x)) ? x : x - 1;
}

#endif
