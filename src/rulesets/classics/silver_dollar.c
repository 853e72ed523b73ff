/* The silver dollar game, without the dollar. Pair the coins from the right. The nim value is the
 * XOR of the gaps inside the pairs: every move changes just one, and any can be narrowed at will.
 */
#include "rulesets/classics/classic.h"

static nim_status check(const nim_turn *t, nim_error *error)
{
    if (t->count > 0 && t->from[0] == 0)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "the squares count from 1");
    for (size_t i = 1; i < t->count; i++) {
        if (t->from[i] == t->from[i - 1])
            return NIM_FAIL(error, NIM_BAD_INPUT, 0, "two coins are on square %" PRIu64,
                            t->from[i]);
        if (t->from[i] < t->from[i - 1])
            return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                            "the squares must ascend, but %" PRIu64 " comes after %" PRIu64,
                            t->from[i], t->from[i - 1]);
    }
    return NIM_OK;
}

/* The empty squares to a coin's left. */
static uint64_t gap(const nim_turn *t, size_t coin)
{
    return t->from[coin] - (coin > 0 ? t->from[coin - 1] : 0) - 1;
}

static uint64_t most(const nim_turn *t)
{
    return gap(t, t->line);
}

static void apply(const nim_turn *t)
{
    t->to[t->line] -= t->amount;
}

static nim_status describe(const nim_turn *t, const nim_heap *to, nim_error *words)
{
    const nim_change change = nim_change_of(t, to);
    const nim_heap square = t->from[change.first], goal = to[change.first];
    if (change.count > 1) return NIM_ILLEGAL("a move slides one coin, and jumps none");
    if (change.grows) return NIM_ILLEGAL("coins only slide left");
    if (goal == 0) return NIM_ILLEGAL("the squares count from 1");
    if (square - goal > gap(t, change.first))
        return NIM_ILLEGAL("the coin on square %" PRIu64 " is in the way",
                           t->from[change.first - 1]);
    return NIM_LEGAL("slide the coin on %" PRIu64 " to %" PRIu64, square, goal);
}

static uint64_t value(const nim_turn *t)
{
    uint64_t sum = 0;
    for (size_t coin = 1 - t->count % 2; coin < t->count; coin += 2) sum ^= gap(t, coin);
    return sum;
}

static uint64_t aim(const nim_turn *t)
{
    const bool widens = (t->count - t->line) % 2 == 0;
    const uint64_t now = gap(t, t->line + widens), then = now ^ t->value ^ t->wanted;
    if (widens) return then > now ? then - now : 0;
    return then < now ? now - then : 0;
}

static void explain(const nim_turn *t, nim_text *out)
{
    nim_append(
        out,
        "  Pair the coins from the right; one left over pairs with the edge. The gaps inside\n"
        "  the pairs are rows of Nim, since a gap that is widened can be narrowed again.\n"
        "  Their XOR is %" PRIu64 ", and a position loses if that is 0.\n",
        value(t));
}

const nim_classic nim_silver_dollar = {
    .name = "silver-dollar",
    .description = "of coins on these squares, slide one left, without jumping or sharing a square",
    .order = NIM_RISING,
    .check = check,
    .describe = describe,
    .most = most,
    .apply = apply,
    .takes = true,
    .value = value,
    .aim = aim,
    .explain = explain};
