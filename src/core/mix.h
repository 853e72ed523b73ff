/* Scrambling 64 bits, for hashes and for random numbers. */
#ifndef LIBNIM_CORE_MIX_H
#define LIBNIM_CORE_MIX_H

#include <stdint.h>

/* The output function of SplitMix64 (Steele, Lea and Flood), with Stafford's constants. */
static inline uint64_t nim_mix(uint64_t x)
{
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9U;
    x = (x ^ x >> 27) * 0x94D049BB133111EBU;
    return x ^ x >> 31;
}

/* The next number of the stream whose state is `*state`. The same on every platform. */
static inline uint64_t nim_random(uint64_t *state)
{
    return nim_mix(*state += 0x9E3779B97F4A7C15U);
}

/* A number from 0 to `most`. */
static inline uint64_t nim_draw(uint64_t *state, uint64_t most)
{
    const uint64_t number = nim_random(state);
    return most == UINT64_MAX ? number : number % (most + 1);
}

#endif
