/* Counting losing positions from how many heaps have each nim value, or each element of the
 * quotient. */
#include "heap/sequence/sieve/sieve.h"
#include "heap/sequence/stream/histogram.h"
#include "heap/solver/approach.h"
#include "heap/solver/losses/losses.h"

/* Up to so many positions, a search may well answer where no quotient can. */
enum { FEW = 1 << 16 };

/* In these, 2^64 - 1 stands for any number that is no less. */

static uint64_t plus(uint64_t a, uint64_t b)
{
    return a + NIM_MIN(b, UINT64_MAX - a);
}

static uint64_t times(uint64_t a, uint64_t b)
{
    return __builtin_mul_overflow(a, b, &a) ? UINT64_MAX : a;
}

/* The number of multisets of k from `kinds`, given that of k - 1. */
static uint64_t multisets(uint64_t kinds, uint64_t k, uint64_t before)
{
    const uint64_t top = plus(kinds, k - 1);
    if (before == UINT64_MAX || top == UINT64_MAX) return UINT64_MAX;
    return plus(times(before / k, top),
                plus(times(before % k, top / k), before % k * (top % k) / k));
}

static bool are_few(const nim_region *r)
{
    uint64_t all = 1;
    for (uint64_t k = 1; k <= r->rows; k++) all = multisets(plus(r->last - r->first, 1), k, all);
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

static void count_elements(const nim_growth *growth, const nim_region *r, uint64_t *counts)
{
    const nim_quotient *q = &growth->shown;
    const nim_heap steady = q->period > 0 ? NIM_MAX(r->first, q->preperiod) : r->last + 1;
    for (nim_heap heap = r->first; heap < steady && heap <= r->last; heap++)
        counts[nim_element_of(growth, heap)]++;
    for (nim_heap i = 0; i < q->period && steady <= r->last && i <= r->last - steady; i++) {
        uint64_t *own = &counts[nim_element_of(growth, steady + i)];
        *own = plus(*own, plus((r->last - steady - i) / q->period, 1));
    }
}

/* ways[k * order + x] counts the multisets of k heaps with the product x. This lets them use the
 * heaps of one more element too. */
static nim_status admit(nim_solver *solver, nim_region *r, nim_element element, uint64_t heaps,
                        uint64_t *ways)
{
    const nim_monoid *m = &solver->race.growth.monoid;
    for (size_t k = r->rows; k-- > 0;) {
        nim_element power = 0;
        uint64_t choices = 1;
        for (size_t more = 1; k + more <= r->rows; more++) {
            power = nim_times(m, power, element);
            choices = multisets(heaps, more, choices);
            for (size_t x = 0; x < m->order; x++) {
                uint64_t *to = &ways[(k + more) * m->order + nim_times(m, power, x)];
                *to = plus(*to, times(choices, ways[k * m->order + x]));
            }
        }
        NIM_TRY(nim_tick_patiently(&solver->context, &r->patience,
                                   10 * (uint64_t)m->order * (r->rows - k), 0, 0));
    }
    return NIM_OK;
}

static nim_status count_by_quotient(nim_solver *solver, nim_region *r, uint64_t *count)
{
    const nim_quotient *q;
    nim_status status = are_few(r) ? NIM_LIMIT : nim_find_quotient(solver, r->last, &q);
    if (status != NIM_OK) return status == NIM_LIMIT ? go_one_by_one(r) : status;
    uint64_t *ways = NULL;
    NIM_TRY(NIM_ZEROED(&solver->context, ways, (r->rows + 2) * (uint64_t)q->order));
    uint64_t *counts = ways + (r->rows + 1) * q->order;
    count_elements(&solver->race.growth, r, counts);
    ways[0] = 1;
    for (size_t x = 0; x < q->order && status == NIM_OK; x++)
        if (counts[x] > 0) status = admit(solver, r, (nim_element)x, counts[x], ways);
    *count = 0;
    for (size_t x = 0; x < q->order; x++)
        if (nim_quotient_loses(q, x)) *count = plus(*count, ways[r->rows * q->order + x]);
    nim_free(&solver->context, ways);
    return status == NIM_OK && *count == UINT64_MAX ? NIM_OVERFLOW : status;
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
