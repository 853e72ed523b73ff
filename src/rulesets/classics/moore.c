/* Moore's Nim. A position loses if each binary column sums to a multiple of K + 1; but in misere
 * play, once no heap exceeds 1, if the ones are one more than such a multiple.
 *
 * Winning moves are built column by column from the top. A row is open once it has been lowered,
 * and its later digits are then free. Every column can be finished, whatever came before. */
#include "rulesets/classics/classic.h"

/* K, but no more than there are rows. */
static size_t reach(const nim_line_move *m)
{
    return (size_t)NIM_MIN(m->k, NIM_MAX(m->count, 1));
}

static nim_status describe(const nim_line_move *m, const nim_heap *to, nim_error *words)
{
    const nim_change change = nim_change_of(m, to);
    if (change.grows) return NIM_ILLEGAL("a row cannot grow");
    if (change.count > m->k)
        return NIM_ILLEGAL("that changes %zu rows, and the most is %" PRIu64, change.count, m->k);
    if (change.count > 1) return NIM_LEGAL("take from %zu rows", change.count);
    return NIM_LEGAL("row %zu: take %" PRIu64, change.first + 1,
                     m->from[change.first] - to[change.first]);
}

/* Counts down like an odometer, of which at most K wheels may have turned. */
static bool next_legal(nim_line_move *m)
{
    size_t later = nim_change_of(m, m->to).count;
    for (size_t row = 0; row < m->count; row++) {
        later -= m->to[row] != m->from[row];
        if (m->to[row] == 0 || later >= m->k) continue;
        m->to[row]--;
        memcpy(m->to, m->from, row * sizeof *m->to);
        return true;
    }
    return false;
}

static size_t column_sum(const nim_line_move *m, unsigned bit)
{
    size_t sum = 0;
    for (size_t row = 0; row < m->count; row++) sum += m->from[row] >> bit & 1;
    return sum;
}

static uint64_t all_bits(const nim_heap *heaps, size_t count)
{
    uint64_t all = 0;
    for (size_t row = 0; row < count; row++) all |= heaps[row];
    return all;
}

static nim_ruling judge(const nim_line_move *m)
{
    const uint64_t all = all_bits(m->from, m->count);
    for (unsigned bit = 0; bit < 64 && (all | 1) >> bit; bit++)
        if (column_sum(m, bit) % (reach(m) + 1) != (m->misere && all <= 1)) return NIM_WINS;
    return NIM_LOSES;
}

/* What is left of a column: open rows, closed rows with a 1, the ones wanted, and rows to open. */
typedef struct column {
    size_t open, closed, ones, spare;
} column;

static bool is_open(const nim_line_move *m, size_t row, unsigned bit)
{
    return (m->from[row] ^ m->to[row]) >> bit > 1;
}

static column column_at(const nim_line_move *m, unsigned bit)
{
    column c = {0};
    for (size_t row = 0; row < m->count; row++) {
        c.open += is_open(m, row, bit);
        c.closed += !is_open(m, row, bit) && m->from[row] >> bit & 1;
    }
    const size_t modulus = reach(m) + 1, most = c.open + c.closed;
    const bool odd = m->misere && bit == 0 && all_bits(m->to, m->count) <= 1;
    c.ones = most - (most + modulus - odd) % modulus;
    c.spare = reach(m) - c.open;
    return c;
}

static bool can_finish(column c, size_t placed, size_t opened)
{
    return placed <= c.ones && c.ones - placed <= c.open + c.closed &&
           c.closed + opened <= c.spare + NIM_MIN(c.ones - placed, c.closed);
}

/* Keeps the digits of the rows before `raised`, counted from 1; gives that row a 1; and the later
 * ones a 0 where it can. Returns the last row whose 0 could be a 1, or 0 if there is none. */
static size_t fill(const nim_line_move *m, unsigned bit, size_t raised)
{
    column c = column_at(m, bit);
    const uint64_t mask = (uint64_t)1 << bit;
    size_t last = 0;
    for (size_t row = 0; row < m->count; row++) {
        const bool open = is_open(m, row, bit), closed = !open && m->from[row] >> bit & 1;
        bool one = false;
        c.open -= open;
        c.closed -= closed;
        if (open || closed) {
            one = row + 1 < raised ? m->to[row] >> bit & 1
                                   : row + 1 == raised || !can_finish(c, 0, closed);
            if (!one && can_finish(c, 1, 0)) last = row + 1;
        }
        c.ones -= one;
        c.spare -= closed && !one;
        m->to[row] = one ? m->to[row] | mask : m->to[row] & ~mask;
    }
    return last;
}

static bool next_winning(nim_line_move *m)
{
    const uint64_t all = all_bits(m->from, m->count);
    if (all == 0) return false;
    const unsigned columns = 64 - (unsigned)__builtin_clzll(all);
    unsigned bit = columns;
    if (m->amount++ > 0) {
        size_t row = 0;
        for (bit = 0; bit < columns && (row = fill(m, bit, SIZE_MAX)) == 0;) bit++;
        if (row == 0) return false;
        fill(m, bit, row);
    }
    while (bit-- > 0) fill(m, bit, 0);
    return true;
}

static bool next(nim_line_move *m)
{
    return m->aiming ? next_winning(m) : next_legal(m);
}

static void explain(const nim_line_move *m, nim_text *out)
{
    const uint64_t all = all_bits(m->from, m->count);
    nim_append(out,
               "  Write the rows in binary, and count the ones in each column. From the left:");
    for (unsigned bit = 64 - (unsigned)__builtin_clzll(all | 1); bit-- > 0;)
        nim_append(out, " %zu", column_sum(m, bit));
    nim_append(out, ".\n  %s multiple of %zu (Moore).\n",
               m->misere && all <= 1
                   ? "No row exceeds 1, so misere play loses if the count is 1 more than a"
                   : "A position loses if every count is a",
               reach(m) + 1);
}

const nim_classic nim_moore = {.name = "moore",
                               .description = "take any numbers from up to ",
                               .example = "moore:2",
                               .layout.order = NIM_ASCENDING,
                               .tidy = nim_tidy_heaps,
                               .describe = describe,
                               .next = next,
                               .judge = judge,
                               .explain = explain};
