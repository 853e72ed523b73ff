/* Counting the positions whose values have the XOR 0.
 *
 * Give each heap the sign that a character of the values has, and let D be the sum of the signs of
 * all N heaps. Let h(k) be the sum, over all positions of k heaps, of the product of their signs.
 * The count is the mean of h over all characters, whose D a Walsh-Hadamard transform gives. In
 * every order h(k) is D^k, and for ascending positions (k + 1) h(k + 1) = D h(k) + (N + k - 1) h(k
 * - 1). */
#include "heap/solver/losses/losses.h"

typedef struct counting {
    nim_context *context;
    nim_region *region;
    const uint64_t *counts;
    size_t size, span;
    bool misere;
    uint32_t *signs; /* D for each character */
} counting;

/* h(k) for the region's k rows; for ascending positions, times k!. */
static uint64_t signed_sum(uint64_t signs, uint64_t heaps, const nim_region *region, uint32_t prime)
{
    if (region->ordered) return nim_power_modulo(signs, region->rows, prime);
    uint64_t before = 1, now = signs;
    for (uint64_t k = 1; k < region->rows; k++) {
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

static nim_status count_modulo(void *user, uint32_t prime, uint64_t *count)
{
    const counting *c = user;
    const nim_region *r = c->region;
    NIM_TRY(transform(c, prime));
    uint64_t sum = 0, factorial = 1;
    for (size_t i = 0; i < c->span; i++) {
        sum += signed_sum(c->signs[i], c->signs[0], r, prime);
        NIM_TRY(tick(c, 30 * (uint64_t)(r->ordered ? 10 : r->rows)));
    }
    sum = sum % prime * nim_inverse_modulo(c->span, prime) % prime;
    if (c->misere) {
        /* Of the positions of values 0 and 1, h is the even ones less the odd. */
        const uint64_t zeros = c->counts[0] % prime, ones = c->size > 1 ? c->counts[1] % prime : 0;
        sum += prime - signed_sum((zeros + prime - ones) % prime, (zeros + ones) % prime, r, prime);
    }
    for (uint64_t k = 2; k <= r->rows && !r->ordered; k++) factorial = factorial * k % prime;
    *count = sum * nim_inverse_modulo(factorial, prime) % prime;
    return NIM_OK;
}

nim_status nim_count_balanced(nim_context *context, nim_region *region, const uint64_t *counts,
                              size_t size, bool misere, uint64_t *count)
{
    counting c = {context, region, counts, size, 1, misere, NULL};
    while (c.span < size) c.span *= 2;
    NIM_TRY(NIM_RESERVE(context, c.signs, c.span));
    const nim_status status = nim_count_by_residues(context, region, count_modulo, &c, count);
    nim_free(context, c.signs);
    return status;
}
