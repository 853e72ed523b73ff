/* The silver dollar game, without the dollar. Pair the coins from the right. The nim value is the
 * XOR of the gaps inside the pairs: every move changes just one, and any can be narrowed at will.
 */
#include "rulesets/classics/classic.h"

static nim_status check(const nim_line_move *m, nim_error *error)
{
    if (m->count > 0 && m->from[0] == 0)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "the squares count from 1");
    for (size_t i = 1; i < m->count; i++) {
        if (m->from[i] == m->from[i - 1])
            return NIM_FAIL(error, NIM_BAD_INPUT, 0, "two coins are on square %" PRIu64,
                            m->from[i]);
        if (m->from[i] < m->from[i - 1])
            return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                            "the squares must ascend, but %" PRIu64 " comes after %" PRIu64,
                            m->from[i], m->from[i - 1]);
    }
    return NIM_OK;
}

/* The empty squares to a coin's left. */
static uint64_t gap(const nim_line_move *m, size_t coin)
{
    return m->from[coin] - (coin > 0 ? m->from[coin - 1] : 0) - 1;
}

static uint64_t most(const nim_line_move *m)
{
    return gap(m, m->line);
}

static void apply(const nim_line_move *m)
{
    m->to[m->line] -= m->amount;
}

static nim_status describe(const nim_line_move *m, const nim_heap *to, nim_error *words)
{
    const nim_change change = nim_change_of(m, to);
    const nim_heap square = m->from[change.first], goal = to[change.first];
    if (change.count > 1) return NIM_ILLEGAL("a move slides one coin, and jumps none");
    if (change.grows) return NIM_ILLEGAL("coins only slide left");
    if (goal == 0) return NIM_ILLEGAL("the squares count from 1");
    if (square - goal > gap(m, change.first))
        return NIM_ILLEGAL("the coin on square %" PRIu64 " is in the way",
                           m->from[change.first - 1]);
    return NIM_LEGAL("slide the coin on %" PRIu64 " to %" PRIu64, square, goal);
}

static nim_status locate(nim_line_move *m, const uint64_t *numbers, nim_error *words)
{
    m->amount = numbers[0] - numbers[1]; /* a slide to the right wraps round, and back */
    for (m->line = 0; m->line < m->count; m->line++)
        if (m->from[m->line] == numbers[0]) return NIM_OK;
    return NIM_NO_SUCH_MOVE("no coin is on square %" PRIu64, numbers[0]);
}

static uint64_t value(const nim_line_move *m)
{
    uint64_t sum = 0;
    for (size_t coin = 1 - m->count % 2; coin < m->count; coin += 2) sum ^= gap(m, coin);
    return sum;
}

static uint64_t aim(const nim_line_move *m)
{
    const bool widens = (m->count - m->line) % 2 == 0;
    const uint64_t now = gap(m, m->line + widens), then = now ^ m->value ^ m->wanted;
    if (widens) return then > now ? then - now : 0;
    return then < now ? now - then : 0;
}

static void explain(const nim_line_move *m, nim_text *out)
{
    nim_append(
        out,
        "  Pair the coins from the right; one left over pairs with the edge. The gaps inside\n"
        "  the pairs are rows of Nim, since a gap that is widened can be narrowed again.\n"
        "  Their XOR is %" PRIu64 ", and a position loses if that is 0.\n",
        value(m));
}

const nim_classic nim_silver_dollar = {
    .name = "silver-dollar",
    .description = "of coins on these squares, slide one left, without jumping or sharing a square",
    .layout.order = NIM_RISING,
    .check = check,
    .describe = describe,
    .phrases = {"slide the coin on N to N", "slide N to N"},
    .locate = locate,
    .most = most,
    .apply = apply,
    .takes = true,
    .value = value,
    .aim = aim,
    .explain = explain};
