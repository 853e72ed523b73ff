/* Wythoff's game. The losing pairs are a and a + k with a = floor(k * phi). Misere play has 0 1 and
 * 2 2 in place of 0 0 and 1 2; those use the same heaps and differences, so the rest stand. */
#include "rulesets/classics/classic.h"
#include "rulesets/classics/golden.h"
#include "rulesets/vectors/table.h"

enum { BOTH = 2 };

static uint64_t most(const nim_line_move *m)
{
    return m->line == BOTH ? NIM_MIN(m->from[0], m->from[1]) : m->from[m->line];
}

static void apply(const nim_line_move *m)
{
    for (size_t row = 0; row < 2; row++)
        if (m->line == row || m->line == BOTH) m->to[row] -= m->amount;
}

static nim_status describe(const nim_line_move *m, const nim_heap *to, nim_error *words)
{
    const nim_change change = nim_change_of(m, to);
    const uint64_t take = m->from[change.first] - to[change.first];
    if (change.grows) return NIM_ILLEGAL("a row cannot grow");
    if (change.count == 1) return NIM_LEGAL("row %zu: take %" PRIu64, change.first + 1, take);
    if (take == m->from[1] - to[1]) return NIM_LEGAL("take %" PRIu64 " from both rows", take);
    return NIM_ILLEGAL("a move in both rows must take the same number from each");
}

static nim_status locate(nim_line_move *m, const uint64_t *numbers, nim_error *words)
{
    m->line = BOTH;
    m->amount = numbers[0];
    return m->amount <= most(m) ? NIM_OK : NIM_NO_SUCH_MOVE("a row has only %" PRIu64, most(m));
}

static uint64_t difference(const nim_line_move *m)
{
    return NIM_MAX(m->from[0], m->from[1]) - NIM_MIN(m->from[0], m->from[1]);
}

/* The smaller heap of the losing pair with difference k, or 2^64 - 1 if it is no less. */
static nim_heap lower_heap(uint64_t k, bool misere)
{
    if (misere && k < 2) return 2 - 2 * k;
    return k + NIM_MIN(nim_over_phi(k), UINT64_MAX - k);
}

/* The heap beside which this one loses, or 2^64 - 1 if it is no less. */
static nim_heap partner(nim_heap heap, bool misere)
{
    if (heap <= 2) return misere ? heap ^ (heap < 2) : (3 - heap) % 3;
    const nim_heap below = nim_over_phi(heap);
    if (lower_heap(heap - below, false) == below) return below;
    return heap + NIM_MIN(below + 1, UINT64_MAX - heap);
}

static nim_ruling judge(const nim_line_move *m)
{
    const nim_heap low = NIM_MIN(m->from[0], m->from[1]);
    return low == lower_heap(difference(m), m->misere) ? NIM_LOSES : NIM_WINS;
}

static uint64_t aim(const nim_line_move *m)
{
    const nim_heap left = m->line == BOTH ? lower_heap(difference(m), m->misere)
                                          : partner(m->from[1 - m->line], m->misere);
    return left < most(m) ? most(m) - left : 0;
}

static void explain(const nim_line_move *m, nim_text *out)
{
    const uint64_t k = difference(m), low = lower_heap(k, m->misere);
    nim_append(out,
               "  For each difference k one pair loses: that whose smaller heap is k times the\n"
               "  golden ratio, rounded down (Wythoff).%s\n",
               m->misere ? " In misere play the first two are 2 2 and 0 1." : "");
    nim_append(out, "  The difference here is %" PRIu64 ", so that heap is %s%" PRIu64 ".\n", k,
               low == UINT64_MAX ? "at least " : "", low);
}

/* No theorem gives the nim values. Since one gives all outcomes, this is never asked in misere
 * play.
 */
static nim_status compute(const nim_line_move *m, nim_search *search, void **data, uint64_t *value)
{
    static const nim_vector moves[] = {{{1, 0}, true}, {{0, 1}, true}, {{1, 1}, true}};
    if (!*data) {
        NIM_TRY(nim_zeroed(search->context, (void *)data, 1, sizeof(nim_vector_table)));
        *(nim_vector_table *)*data = (nim_vector_table){.context = search->context,
                                                        .method = &nim_vector_values,
                                                        .vectors = {moves, NIM_COUNT(moves), 2}};
    }
    return nim_vector_value(*data, search, (nim_config){m->from, 2}, value);
}

static void release(nim_context *context, void *data)
{
    nim_vector_release(data);
    nim_free(context, data);
}

const nim_classic nim_wythoff = {
    .name = "wythoff",
    .in_books = "wythoffs-game",
    .description = "of two rows, take any number from one, or the same number from both",
    .layout.least_rows = 2,
    .layout.most_rows = 2,
    .layout.order = NIM_ASCENDING,
    .check = nim_check_pair,
    .tidy = nim_sort_only,
    .describe = describe,
    .phrases = {"take N from both rows", "take N from both"},
    .locate = locate,
    .lines = 3,
    .most = most,
    .apply = apply,
    .judge = judge,
    .aim = aim,
    .partner = partner,
    .explain = explain,
    .compute = compute,
    .release = release};
