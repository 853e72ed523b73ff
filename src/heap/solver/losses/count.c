/* Counting losing positions from how many heaps have each nim value, or each element of the
 * quotient. */
#include "heap/sequence/sieve/sieve.h"
#include "heap/sequence/stream/histogram.h"
#include "heap/solver/approach.h"
#include "heap/solver/losses/losses.h"

/* Up to so many positions, a search may well answer where no quotient can. */
enum { FEW = 1 << 16 };

static bool are_few(const nim_region *r)
{
    const uint64_t heaps = NIM_MIN(r->last - r->first, FEW) + 1;
    uint64_t all = 1;
    for (uint64_t k = 1; k <= r->rows && all <= FEW; k++)
        all = r->ordered ? all * heaps : all * (heaps + k - 1) / k;
    return all <= FEW;
}

static nim_status go_one_by_one(nim_region *r)
{
    r->one_by_one = true;
    return NIM_OK;
}

static nim_status count_by_values(nim_solver *solver, nim_region *r, bool misere, uint64_t *count)
{
    nim_sequence *s = &solver->sequence;
    bool sieves = false;
    if (r->rows == 1 && !misere) NIM_TRY(nim_sieve_suits(s, r->last, &sieves));
    if (sieves) return nim_sieve_count(s, r->first, r->last, count);
    const nim_status status = nim_histogram_count(s, r->first, r->last);
    const bool too_large =
        status == NIM_LIMIT ? s->context->limit == NIM_LIMIT_COUNTS : status == NIM_OVERFLOW;
    /* Values that large leave few single heaps of value 0. */
    if (too_large && (are_few(r) || (r->rows == 1 && !misere &&
                                     (status == NIM_LIMIT || nim_sequence_overflows(s, r->last)))))
        return go_one_by_one(r);
    NIM_TRY(status);
    const nim_histogram *h = s->histogram;
    return nim_count_balanced(s->context, r, h->counts, (size_t)h->at.max + 1, misere, count);
}

static nim_status count_by_quotient(nim_solver *solver, nim_region *r, uint64_t *count)
{
    const nim_quotient *q;
    const nim_status status = are_few(r) ? NIM_LIMIT : nim_find_quotient(solver, r->last, &q);
    if (status != NIM_OK) return status == NIM_LIMIT ? go_one_by_one(r) : status;
    return nim_count_products(solver, r, count);
}

nim_status nim_count_region(nim_solver *solver, nim_region *region, uint64_t *count)
{
    const nim_method method = solver->approach->method;
    if (method == NIM_BY_SEARCH) return go_one_by_one(region);
    return nim_end_try(&region->patience,
                       method == NIM_BY_VALUES || method == NIM_BY_MISERE_VALUES
                           ? count_by_values(solver, region, method != NIM_BY_VALUES, count)
                           : count_by_quotient(solver, region, count));
}
