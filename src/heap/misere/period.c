/* Proving that the heaps' elements repeat. docs/algorithms.md has the theorem. */
#include "heap/misere/grow.h"

/* The most that a move takes, or UINT64_MAX if the theorem does not apply. Its proof moves a
 * period from one part only, which can break any demand on the parts' sizes: '!', '=' or '?'. */
static nim_heap most_taken(const nim_rules *rules)
{
    const nim_ranges ranges = nim_ranges_of(rules);
    if (ranges.count > 0) return ranges.at[ranges.count - 1].high;
    const nim_code code = nim_code_of(rules);
    if (nim_demands_sizes(code)) return UINT64_MAX;
    return code.count > 0 && code.tail == 0 ? code.count - 1 : UINT64_MAX;
}

bool nim_quotient_may_repeat(const nim_rules *rules)
{
    return most_taken(rules) != UINT64_MAX;
}

nim_status nim_quotient_look(nim_growth *g)
{
    const size_t last = (size_t)g->shown.last_heap, count = last + 1,
                 parts = nim_most_parts(g->rules);
    const nim_heap taken = most_taken(g->rules);
    size_t *matches = NULL; /* for each shift, how many of the last heaps it leaves as they are */
    const size_t most = taken < count && g->shown.period == 0 && g->looked < last
                            ? (count - (size_t)taken) / parts
                            : 0;
    if (most > 1) NIM_TRY(NIM_RESERVE(g->context, matches, most));
    const nim_element *end = g->monoid.heaps + last;
    /* Gusfield's Z algorithm, backwards. */
    for (size_t shift = 1, left = 0, right = 0; shift < most; shift++) {
        size_t same = shift < right ? NIM_MIN(matches[shift - left], right - shift) : 0;
        while (shift + same < count && *(end - same) == *(end - shift - same)) same++;
        matches[shift] = same;
        if (shift + same > right) right = (left = shift) + same;
        const size_t preperiod = count - shift - same;
        if (NIM_MAX(preperiod, 1) + shift > most) continue;
        g->shown.period = shift;
        g->shown.preperiod = preperiod;
        break;
    }
    nim_free(g->context, matches);
    g->looked = last;
    return NIM_OK;
}
