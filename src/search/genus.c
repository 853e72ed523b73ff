/* A position's genus from those of its options.
 *
 * Beside k heaps of 2, a move goes to an option beside k heaps, or takes one heap, or turns one
 * into a heap of 1. The last two leave the exponent before, and that exponent XOR 1. */
#include "search/genus.h"

#include "search/steps.h"

static uint32_t exponent_of(nim_config genus, size_t k)
{
    return (uint32_t)genus.heaps[k < genus.count ? k : genus.count - 2 + (k - genus.count) % 2];
}

size_t nim_shorten_genus(const uint64_t *exponents, size_t count)
{
    while (count > 2 && exponents[count - 1] == exponents[count - 3]) count--;
    return count;
}

nim_status nim_fold_genera(void *user, const uint32_t *options, size_t count, uint32_t *genus)
{
    nim_genera *g = user;
    size_t longest = 2, k = 0;
    for (size_t i = 0; i < count; i++)
        longest = NIM_MAX(longest, nim_index_at(&g->known, options[i]).count);
    NIM_TRY(NIM_RESERVE(g->context, g->reached, count + 2));

    /* Once the options' exponents alternate, an exponent that repeats does so for ever. */
    for (uint32_t last = 0; k <= longest || g->exponents[k - 1] != g->exponents[k - 3]; k++) {
        for (size_t i = 0; i < count; i++)
            g->reached[i] = exponent_of(nim_index_at(&g->known, options[i]), k);
        g->reached[count] = last;
        g->reached[count + 1] = last ^ 1;
        NIM_TRY(nim_mex(g->context, g->reached, k > 0 ? count + 2 : count, &g->scratch, &last));
        if (k == 0 && count == 0) last = 1;
        NIM_TRY(NIM_RESERVE(g->context, g->exponents, k + 1));
        g->exponents[k] = last;
    }
    g->context->work += 10 * (uint64_t)k * count;
    return nim_index_add(&g->known, g->context,
                         (nim_config){g->exponents, nim_shorten_genus(g->exponents, k)}, genus);
}

void nim_genera_release(nim_genera *g)
{
    nim_index_release(&g->known, g->context);
    nim_free(g->context, g->exponents);
    nim_free(g->context, g->reached);
    nim_free(g->context, g->scratch);
}
