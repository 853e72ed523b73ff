/* Euclid's game, which ends when a heap is 0.
 *
 * Let b = qa + r, and let g be the value of the pair r, a. The pairs a, r + ja for j from 1 to q
 * each reach that one and all with a lower j. So they take the values other than g in order: j - 1
 * while j <= g, and then j. That holds for misere values too, where the end has the value 1. */
#include "rulesets/classics/classic.h"

enum { MOST_QUOTIENTS = 93 }; /* for 64 bits, by Lame's theorem */

static uint64_t most(const nim_line_move *m)
{
    const nim_heap other = m->from[1 - m->line];
    return other > 0 ? m->from[m->line] / other : 0;
}

static void apply(const nim_line_move *m)
{
    m->to[m->line] -= m->amount * m->from[1 - m->line];
}

static nim_status describe(const nim_line_move *m, const nim_heap *to, nim_error *words)
{
    const nim_change change = nim_change_of(m, to);
    const nim_heap other = m->from[1 - change.first];
    const uint64_t take = m->from[change.first] - to[change.first];
    if (m->from[0] == 0 || m->from[1] == 0) return NIM_ILLEGAL("a row is 0, so the game is over");
    if (change.grows) return NIM_ILLEGAL("a row cannot grow");
    if (change.count > 1 || m->from[change.first] < other)
        return NIM_ILLEGAL("a move takes only from the larger row");
    if (take % other != 0)
        return NIM_ILLEGAL("that takes %" PRIu64 ", which is no multiple of %" PRIu64, take, other);
    return NIM_LEGAL("row %zu: take %" PRIu64, change.first + 1, take);
}

static uint64_t value_of(nim_heap low, nim_heap high, bool misere)
{
    uint64_t quotients[MOST_QUOTIENTS], found = misere;
    size_t count = 0;
    while (low > 0) {
        const nim_heap rest = high % low;
        quotients[count++] = high / low;
        high = low;
        low = rest;
    }
    while (count-- > 0) found = quotients[count] - (quotients[count] <= found);
    return found;
}

static uint64_t value(const nim_line_move *m)
{
    return value_of(NIM_MIN(m->from[0], m->from[1]), NIM_MAX(m->from[0], m->from[1]), m->misere);
}

static nim_ruling judge(const nim_line_move *m)
{
    return value(m) != 0 ? NIM_WINS : NIM_LOSES;
}

static uint64_t aim(const nim_line_move *m)
{
    const nim_heap other = m->from[1 - m->line];
    if (most(m) == 0) return 0;
    const uint64_t g = value_of(m->from[m->line] % other, other, m->misere);
    const uint64_t kept = m->wanted == g ? 0 : m->wanted + (m->wanted < g);
    return kept < most(m) ? most(m) - kept : 0;
}

static void explain(const nim_line_move *m, nim_text *out)
{
    nim_append(out,
               "  Moves are forced while one row is less than twice the other. Whoever first has\n"
               "  a choice wins, since one of taking all that can be taken, and one multiple\n"
               "  less, leaves a loss. If nobody has one, the number of moves decides.\n");
    if (!m->misere)
        nim_append(out, "  So unequal rows lose if their ratio is below the golden ratio.\n");
}

const nim_classic nim_euclid = {
    .name = "euclid",
    .in_books = "euclids-game",
    .description = "of two rows, take a multiple of the smaller from the larger, until one is 0",
    .layout.least_rows = 2,
    .layout.most_rows = 2,
    .layout.order = NIM_ASCENDING,
    .check = nim_check_pair,
    .tidy = nim_sort_only,
    .describe = describe,
    .most = most,
    .apply = apply,
    .judge = judge,
    .value = value,
    .aim = aim,
    .explain = explain};
