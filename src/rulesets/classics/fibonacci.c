/* Fibonacci Nim. A heap loses if it is 0, or the least term of its Zeckendorf form exceeds the
 * quota (Whinihan). So a winning move takes some of the least terms whole. In misere play nobody
 * takes the last counter by choice, which makes it normal play on one counter fewer. */
#include "rulesets/classics/classic.h"

enum { MOST_TERMS = 92 }; /* the distinct Fibonacci numbers below 2^64 */

static nim_status check(const nim_line_move *m, nim_error *error)
{
    if (m->count == 1 || m->count == 2) return NIM_OK;
    return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                    "a position is the heap, and then the most that may be taken if that is not "
                    "one less; so it has 1 or 2 numbers, not %zu",
                    m->count);
}

static size_t tidy(nim_heap *heaps, size_t count)
{
    if (count == 2) heaps[1] = NIM_MIN(heaps[0], heaps[1]);
    return count;
}

static uint64_t most(const nim_line_move *m)
{
    return NIM_MIN(m->from[0], m->count == 2 ? m->from[1] : m->from[0] - 1);
}

/* A quota past 2^64 - 1 allows no more than that one does. */
static uint64_t twice(uint64_t take)
{
    return take + NIM_MIN(take, UINT64_MAX - take);
}

static void apply(const nim_line_move *m)
{
    m->to[0] -= m->amount;
    m->to[1] = twice(m->amount);
}

static nim_status describe(const nim_line_move *m, const nim_heap *to, nim_error *words)
{
    const uint64_t take = m->from[0] - to[0];
    if (to[0] >= m->from[0]) return NIM_ILLEGAL("a move must take something");
    if (take > most(m)) return NIM_ILLEGAL("at most %" PRIu64 " may be taken now", most(m));
    if (to[1] != twice(take))
        return NIM_ILLEGAL("taking %" PRIu64 " leaves the quota %" PRIu64, take, twice(take));
    return NIM_LEGAL("take %" PRIu64, take);
}

/* Gives the number of terms, the largest first, of the heap that normal play would have. */
static size_t zeckendorf(const nim_line_move *m, uint64_t *terms)
{
    uint64_t numbers[MOST_TERMS] = {1, 2}, rest = m->from[0] - (m->misere && m->from[0] > 0);
    size_t count = 0;
    for (size_t i = 2; i < MOST_TERMS; i++) numbers[i] = numbers[i - 1] + numbers[i - 2];
    for (size_t i = MOST_TERMS; i-- > 0;)
        if (numbers[i] <= rest) rest -= terms[count++] = numbers[i];
    return count;
}

static uint64_t aim(const nim_line_move *m)
{
    uint64_t terms[MOST_TERMS], take = 0;
    for (size_t i = zeckendorf(m, terms); i-- > 0;) {
        take += terms[i];
        if (take > m->amount && (i == 0 || terms[i - 1] > twice(take))) return take;
    }
    return 0;
}

static nim_ruling judge(const nim_line_move *m)
{
    if (most(m) == 0) return m->misere ? NIM_WINS : NIM_LOSES;
    return aim(m) > 0 && aim(m) <= most(m) ? NIM_WINS : NIM_LOSES;
}

static void explain(const nim_line_move *m, nim_text *out)
{
    uint64_t terms[MOST_TERMS];
    const size_t count = zeckendorf(m, terms);
    nim_append(out, "  Write the heap%s as a sum of Fibonacci numbers, the largest first:\n    ",
               m->misere ? ", less its last counter," : "");
    for (size_t i = 0; i < count; i++) nim_append(out, "%s%" PRIu64, i > 0 ? " + " : "", terms[i]);
    nim_append(out,
               "%s\n  Whoever may take the least term wins (Whinihan). At most %" PRIu64
               " may be taken.\n",
               count == 0 ? "no terms" : "", most(m));
}

const nim_classic nim_fibonacci = {
    .name = "fibonacci-nim",
    .description = "from one row, take up to twice the last amount; at first, any but all",
    .rows = 2,
    .layout.most_rows = 2,
    .check = check,
    .tidy = tidy,
    .describe = describe,
    .lines = 1,
    .most = most,
    .apply = apply,
    .takes = true,
    .judge = judge,
    .aim = aim,
    .explain = explain};
