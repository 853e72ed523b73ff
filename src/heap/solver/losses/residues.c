/* The ways to count divide, and their terms may be far larger than the count. So it is found modulo
 * primes, until their product passes the number of all positions, and put together by Garner's
 * method: as digits whose place values are the products of the primes before. */
#include "heap/solver/losses/losses.h"

typedef struct digit {
    uint32_t prime, value;
} digit;

uint64_t nim_power_modulo(uint64_t base, uint64_t exponent, uint32_t prime)
{
    uint64_t result = 1;
    for (base %= prime; exponent > 0; exponent /= 2, base = base * base % prime)
        if (exponent & 1) result = result * base % prime;
    return result;
}

static bool is_odd_prime(uint32_t number)
{
    uint32_t factor = 3;
    while (factor * factor <= number && number % factor != 0) factor += 2;
    return number > 2 && number % 2 == 1 && factor * factor > number;
}

/* Of numbers below the modulus. */
static uint64_t add_modulo(uint64_t a, uint64_t b, uint64_t modulus)
{
    return a >= modulus - b ? a - (modulus - b) : a + b;
}

static uint64_t multiply_modulo(uint64_t a, uint32_t b, uint64_t modulus)
{
    uint64_t product = 0;
    for (; b > 0; b /= 2, a = add_modulo(a, a, modulus))
        if (b & 1) product = add_modulo(product, a, modulus);
    return product;
}

/* The value of the next digit, given the count modulo its prime. */
static uint32_t next_digit(const digit *digits, size_t count, uint32_t prime, uint64_t residue)
{
    uint64_t sum = 0, place = 1;
    for (size_t i = 0; i < count; i++) {
        sum = (sum + digits[i].value * place) % prime;
        place = place * digits[i].prime % prime;
    }
    return (uint32_t)((residue + prime - sum) * nim_inverse_modulo(place, prime) % prime);
}

/* With no modulus, it gives NIM_OVERFLOW from 2^64 on. */
static nim_status read_digits(const digit *digits, size_t count, uint64_t modulus, uint64_t *number)
{
    for (*number = 0; count-- > 0;) {
        const digit d = digits[count];
        if (modulus > 0)
            *number =
                add_modulo(multiply_modulo(*number, d.prime, modulus), d.value % modulus, modulus);
        else if (__builtin_mul_overflow(*number, d.prime, number) ||
                 __builtin_add_overflow(*number, d.value, number))
            return NIM_OVERFLOW;
    }
    return NIM_OK;
}

/* Each prime has over 30 bits. Of n heaps, k rows make n^k positions, and at most (k + 1)^n
 * ascending ones. */
static size_t primes_needed(const nim_region *r)
{
    const uint64_t more_heaps = r->last - r->first;
    uint64_t bits = r->rows * (64 - (uint64_t)__builtin_clzll(more_heaps | 1));
    if (!r->ordered && more_heaps < bits)
        bits = NIM_MIN(bits, (more_heaps + 1) * (64 - (uint64_t)__builtin_clzll(r->rows)));
    return (size_t)(bits / 30 + 1);
}

nim_status nim_count_by_residues(nim_context *context, nim_region *region, nim_residue_fn residue,
                                 void *user, uint64_t *count)
{
    const uint64_t modulus = region->modulus;
    uint32_t prime = 0x80000000U;
    if (modulus > region->rows && modulus < prime && is_odd_prime((uint32_t)modulus))
        return residue(user, (uint32_t)modulus, count);
    const size_t needed = primes_needed(region);
    digit *digits = NULL;
    nim_status status = NIM_RESERVE(context, digits, needed);
    for (size_t i = 0; status == NIM_OK && i < needed; i++) {
        while (!is_odd_prime(--prime)) continue;
        status = residue(user, prime, count);
        if (status != NIM_OK) break;
        digits[i] = (digit){prime, next_digit(digits, i, prime, *count)};
        if (modulus == 0 || i + 1 == needed) status = read_digits(digits, i + 1, modulus, count);
        if (status == NIM_OK) status = nim_tick_patiently(context, &region->patience, 200000, 0, 0);
    }
    nim_free(context, digits);
    return status;
}
