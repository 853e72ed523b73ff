/* Moore's Nim. A position loses if each binary column sums to a multiple of K + 1; but in misere
 * play, once no heap exceeds 1, if the ones are one more than such a multiple.
 *
 * Winning moves are built column by column from the top. A row is open once it has been lowered,
 * and its later digits are then free. Every column can be finished, whatever came before. */
#include "rulesets/classics/classic.h"
#include "rulesets/heaps.h"

/* K, but no more than there are rows. */
static size_t reach(const nim_turn *t)
{
    return (size_t)NIM_MIN(t->k, NIM_MAX(t->count, 1));
}

static nim_status describe(const nim_turn *t, const nim_heap *to, nim_error *words)
{
    const nim_change change = nim_change_of(t, to);
    if (change.grows) return NIM_ILLEGAL("a row cannot grow");
    if (change.count > t->k)
        return NIM_ILLEGAL("that changes %zu rows, and the most is %" PRIu64, change.count, t->k);
    if (change.count > 1) return NIM_LEGAL("take from %zu rows", change.count);
    return NIM_LEGAL("row %zu: take %" PRIu64, change.first + 1,
                     t->from[change.first] - to[change.first]);
}

/* Counts down like an odometer, of which at most K wheels may have turned. */
static bool next_legal(nim_turn *t)
{
    size_t later = nim_change_of(t, t->to).count;
    for (size_t row = 0; row < t->count; row++) {
        later -= t->to[row] != t->from[row];
        if (t->to[row] == 0 || later >= t->k) continue;
        t->to[row]--;
        memcpy(t->to, t->from, row * sizeof *t->to);
        return true;
    }
    return false;
}

static size_t column_sum(const nim_turn *t, unsigned bit)
{
    size_t sum = 0;
    for (size_t row = 0; row < t->count; row++) sum += t->from[row] >> bit & 1;
    return sum;
}

static uint64_t all_bits(const nim_heap *heaps, size_t count)
{
    uint64_t all = 0;
    for (size_t row = 0; row < count; row++) all |= heaps[row];
    return all;
}

static nim_ruling judge(const nim_turn *t)
{
    const uint64_t all = all_bits(t->from, t->count);
    for (unsigned bit = 0; bit < 64 && (all | 1) >> bit; bit++)
        if (column_sum(t, bit) % (reach(t) + 1) != (t->misere && all <= 1)) return NIM_WINS;
    return NIM_LOSES;
}

/* What is left of a column: open rows, closed rows with a 1, the ones wanted, and rows to open. */
typedef struct column {
    size_t open, closed, ones, spare;
} column;

static bool is_open(const nim_turn *t, size_t row, unsigned bit)
{
    return (t->from[row] ^ t->to[row]) >> bit > 1;
}

static column column_at(const nim_turn *t, unsigned bit)
{
    column c = {0};
    for (size_t row = 0; row < t->count; row++) {
        c.open += is_open(t, row, bit);
        c.closed += !is_open(t, row, bit) && t->from[row] >> bit & 1;
    }
    const size_t modulus = reach(t) + 1, most = c.open + c.closed;
    const bool odd = t->misere && bit == 0 && all_bits(t->to, t->count) <= 1;
    c.ones = most - (most + modulus - odd) % modulus;
    c.spare = reach(t) - c.open;
    return c;
}

static bool can_finish(column c, size_t placed, size_t opened)
{
    return placed <= c.ones && c.ones - placed <= c.open + c.closed &&
           c.closed + opened <= c.spare + NIM_MIN(c.ones - placed, c.closed);
}

/* Keeps the digits of the rows before `raised`, counted from 1; gives that row a 1; and the later
 * ones a 0 where it can. Returns the last row whose 0 could be a 1, or 0 if there is none. */
static size_t fill(const nim_turn *t, unsigned bit, size_t raised)
{
    column c = column_at(t, bit);
    const uint64_t mask = (uint64_t)1 << bit;
    size_t last = 0;
    for (size_t row = 0; row < t->count; row++) {
        const bool open = is_open(t, row, bit), closed = !open && t->from[row] >> bit & 1;
        bool one = false;
        c.open -= open;
        c.closed -= closed;
        if (open || closed) {
            one = row + 1 < raised ? t->to[row] >> bit & 1
                                   : row + 1 == raised || !can_finish(c, 0, closed);
            if (!one && can_finish(c, 1, 0)) last = row + 1;
        }
        c.ones -= one;
        c.spare -= closed && !one;
        t->to[row] = one ? t->to[row] | mask : t->to[row] & ~mask;
    }
    return last;
}

static bool next_winning(nim_turn *t)
{
    const uint64_t all = all_bits(t->from, t->count);
    if (all == 0) return false;
    const unsigned columns = 64 - (unsigned)__builtin_clzll(all);
    unsigned bit = columns;
    if (t->amount++ > 0) {
        size_t row = 0;
        for (bit = 0; bit < columns && (row = fill(t, bit, SIZE_MAX)) == 0;) bit++;
        if (row == 0) return false;
        fill(t, bit, row);
    }
    while (bit-- > 0) fill(t, bit, 0);
    return true;
}

static bool next(nim_turn *t)
{
    return t->aiming ? next_winning(t) : next_legal(t);
}

static void explain(const nim_turn *t, nim_text *out)
{
    const uint64_t all = all_bits(t->from, t->count);
    nim_append(out,
               "  Write the rows in binary, and count the ones in each column. From the left:");
    for (unsigned bit = 64 - (unsigned)__builtin_clzll(all | 1); bit-- > 0;)
        nim_append(out, " %zu", column_sum(t, bit));
    nim_append(out, ".\n  %s multiple of %zu (Moore).\n",
               t->misere && all <= 1
                   ? "No row exceeds 1, so misere play loses if the count is 1 more than a"
                   : "A position loses if every count is a",
               reach(t) + 1);
}

const nim_classic nim_moore = {.name = "moore",
                               .description = "take any numbers from up to ",
                               .example = "moore:2",
                               .order = NIM_ASCENDING,
                               .tidy = nim_tidy_heaps,
                               .describe = describe,
                               .next = next,
                               .judge = judge,
                               .explain = explain};
