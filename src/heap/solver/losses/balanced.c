/* Counting the multisets whose values have the XOR 0.
 *
 * Give each heap the sign that a character of the values has, and let D be the sum of the signs of
 * all N heaps. The sum h(k), over all multisets of k, of the product of their signs satisfies
 * (k + 1) h(k + 1) = D h(k) + (N + k - 1) h(k - 1). The count is the mean of h over all characters,
 * whose D a Walsh-Hadamard transform gives. The terms may be far larger than the count, so it is
 * found modulo primes, until their product passes the number of all multisets. */
#include "heap/solver/losses/losses.h"

typedef struct counting {
    nim_context *context;
    nim_region *region;
    const uint64_t *counts;
    size_t size, span;
    bool misere;
    uint32_t *signs;  /* D for each character */
    uint32_t *primes; /* so far */
} counting;

static uint32_t prime_below(uint32_t odd)
{
    for (odd -= 2;; odd -= 2) {
        uint32_t factor = 3;
        while (factor * factor <= odd && odd % factor != 0) factor += 2;
        if (factor * factor > odd) return odd;
    }
}

static uint64_t inverse(uint64_t number, uint64_t prime)
{
    uint64_t result = 1;
    for (uint64_t power = prime - 2; power > 0; power /= 2, number = number * number % prime)
        if (power & 1) result = result * number % prime;
    return result;
}

/* k! h(k), for k = `rows`. */
static uint64_t signed_sum(uint64_t signs, uint64_t heaps, size_t rows, uint64_t prime)
{
    uint64_t before = 1, now = signs;
    for (uint64_t k = 1; k < rows; k++) {
        const uint64_t next = (signs * now + k * (heaps + k - 1) % prime * before) % prime;
        before = now;
        now = next;
    }
    return now;
}

static nim_status tick(const counting *c, uint64_t work)
{
    return nim_tick_patiently(c->context, &c->region->patience, work, 0, 0);
}

static nim_status transform(const counting *c, uint32_t prime)
{
    uint32_t *x = c->signs;
    for (size_t i = 0; i < c->span; i++) x[i] = i < c->size ? (uint32_t)(c->counts[i] % prime) : 0;
    for (size_t half = 1; half < c->span; half *= 2) {
        for (size_t i = 0; i < c->span; i = (i + half + 1) & ~half) {
            const uint32_t sum = x[i] + x[i + half], difference = x[i] + prime - x[i + half];
            x[i] = NIM_MIN(sum, sum - prime);
            x[i + half] = NIM_MIN(difference, difference - prime);
        }
        NIM_TRY(tick(c, 2 * (uint64_t)c->span));
    }
    return NIM_OK;
}

static nim_status count_modulo(const counting *c, uint32_t prime, uint64_t *count)
{
    const size_t rows = c->region->rows;
    NIM_TRY(transform(c, prime));
    uint64_t sum = 0, factorial = 1;
    for (size_t i = 0; i < c->span; i++) {
        sum += signed_sum(c->signs[i], c->signs[0], rows, prime);
        NIM_TRY(tick(c, 30 * (uint64_t)rows));
    }
    sum = sum % prime * inverse(c->span, prime) % prime;
    if (c->misere) {
        /* Of the multisets of values 0 and 1, h is the even ones less the odd. */
        const uint64_t zeros = c->counts[0] % prime, ones = c->size > 1 ? c->counts[1] % prime : 0;
        sum +=
            prime - signed_sum((zeros + prime - ones) % prime, (zeros + ones) % prime, rows, prime);
    }
    for (uint64_t k = 2; k <= rows; k++) factorial = factorial * k % prime;
    *count = sum * inverse(factorial, prime) % prime;
    return NIM_OK;
}

/* By Garner's method, in which a digit past 64 bits shows at once. */
static nim_status combine(counting *c, uint64_t *count)
{
    const nim_region *r = c->region;
    const unsigned width = 65 - (unsigned)__builtin_clzll((r->last - r->first) | r->rows);
    const size_t needed = r->rows * width / 30 + 1;
    NIM_TRY(NIM_RESERVE(c->context, c->signs, c->span));
    NIM_TRY(NIM_RESERVE(c->context, c->primes, needed));
    uint64_t place = 1; /* the product of the primes so far, or 0 once that does not fit */
    *count = 0;
    for (size_t i = 0; i < needed; i++) {
        const uint32_t prime = c->primes[i] = prime_below(i > 0 ? c->primes[i - 1] : 0x80000001U);
        uint64_t residue, product = 1, part;
        NIM_TRY(count_modulo(c, prime, &residue));
        for (size_t j = 0; j < i; j++) product = product * c->primes[j] % prime;
        const uint64_t digit = (residue + prime - *count % prime) * inverse(product, prime) % prime;
        if (digit > 0 && (place == 0 || __builtin_mul_overflow(digit, place, &part) ||
                          __builtin_add_overflow(*count, part, count)))
            return NIM_OVERFLOW;
        if (__builtin_mul_overflow(place, prime, &place)) place = 0;
    }
    return NIM_OK;
}

nim_status nim_count_balanced(nim_context *context, nim_region *region, const uint64_t *counts,
                              size_t size, bool misere, uint64_t *count)
{
    counting c = {context, region, counts, size, 1, misere, NULL, NULL};
    while (c.span < size) c.span *= 2;
    const nim_status status = combine(&c, count);
    nim_free(context, c.signs);
    nim_free(context, c.primes);
    return status;
}
