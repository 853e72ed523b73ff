/* Counting the positions whose product in a misere quotient loses. */
#include "heap/solver/losses/losses.h"

typedef struct counting {
    nim_context *context;
    nim_region *region;
    const nim_growth *growth;
    size_t order;
    uint32_t prime;
    uint64_t *ways;    /* [k * order + x]: the positions of k heaps with the product x */
    uint64_t *heaps;   /* [x]: the region's heaps of that element */
    uint64_t *choices; /* [k]: the ascending ways to take k heaps of the present element */
} counting;

static void count_elements(const counting *c)
{
    const nim_region *r = c->region;
    const nim_quotient *q = &c->growth->shown;
    const nim_heap steady = q->period > 0 ? NIM_MAX(r->first, q->preperiod) : r->last + 1;
    for (nim_heap heap = r->first; heap < steady && heap <= r->last; heap++)
        c->heaps[nim_element_of(c->growth, heap)]++;
    for (nim_heap i = 0; i < q->period && steady <= r->last && i <= r->last - steady; i++)
        c->heaps[nim_element_of(c->growth, steady + i)] +=
            (r->last - steady - i) / q->period % c->prime + 1;
}

/* Counts each position of `from` heaps in so many ways among those of `to`, times the factor. */
static nim_status extend(const counting *c, size_t from, size_t to, nim_element factor,
                         uint64_t choices)
{
    for (size_t x = 0; x < c->order; x++) {
        uint64_t *ways = &c->ways[to * c->order + nim_times(&c->growth->monoid, factor, x)];
        *ways = (*ways + choices * c->ways[from * c->order + x]) % c->prime;
    }
    return nim_tick_patiently(c->context, &c->region->patience, 30 * (uint64_t)c->order, 0, 0);
}

/* Lets the ascending positions use the heaps of one more element too. */
static nim_status admit(const counting *c, nim_element element, uint64_t heaps)
{
    const size_t rows = c->region->rows;
    c->choices[0] = 1;
    for (size_t k = 1; k <= rows; k++)
        c->choices[k] = c->choices[k - 1] * (heaps + k - 1) % c->prime *
                        nim_inverse_modulo(k, c->prime) % c->prime;
    for (size_t k = rows; k-- > 0;) {
        nim_element power = 0;
        for (size_t more = 1; k + more <= rows; more++) {
            power = nim_times(&c->growth->monoid, power, element);
            NIM_TRY(extend(c, k, k + more, power, c->choices[more]));
        }
    }
    return NIM_OK;
}

static nim_status count_modulo(void *user, uint32_t prime, uint64_t *count)
{
    counting *c = user;
    const size_t rows = c->region->rows;
    NIM_TRY(NIM_ZEROED(c->context, c->ways, (rows + 2) * (uint64_t)c->order + rows + 1));
    c->heaps = c->ways + (rows + 1) * c->order;
    c->choices = c->heaps + c->order;
    c->prime = prime;
    count_elements(c);
    c->ways[0] = 1;
    for (size_t k = 0; k < (c->region->ordered ? rows : 1); k++)
        for (size_t x = 0; x < c->order; x++) {
            const uint64_t heaps = c->heaps[x] % prime;
            if (heaps == 0) continue;
            NIM_TRY(c->region->ordered ? extend(c, k, k + 1, (nim_element)x, heaps)
                                       : admit(c, (nim_element)x, heaps));
        }
    *count = 0;
    for (size_t x = 0; x < c->order; x++)
        if (nim_loses(&c->growth->monoid, x))
            *count = (*count + c->ways[rows * c->order + x]) % prime;
    return NIM_OK;
}

nim_status nim_count_products(nim_solver *solver, nim_region *region, uint64_t *count)
{
    counting c = {.context = &solver->context,
                  .region = region,
                  .growth = &solver->race.growth,
                  .order = solver->race.growth.monoid.order};
    const nim_status status = nim_count_by_residues(c.context, region, count_modulo, &c, count);
    nim_free(c.context, c.ways);
    return status;
}
