/* Staircase Nim. The nim value is the XOR of the odd steps: every move changes just one of those,
 * and any of them can be lowered at will. */
#include "rulesets/classics/classic.h"

static uint64_t most(const nim_line_move *m)
{
    return m->from[m->line];
}

static uint64_t room(const nim_line_move *m)
{
    return UINT64_MAX - (m->line > 0 ? m->from[m->line - 1] : 0);
}

static void apply(const nim_line_move *m)
{
    m->to[m->line] -= m->amount;
    if (m->line > 0) m->to[m->line - 1] += m->amount;
}

static nim_status describe(const nim_line_move *m, const nim_heap *to, nim_error *words)
{
    const nim_change change = nim_change_of(m, to);
    const size_t step = change.last;
    const uint64_t moved = m->from[step] - to[step];
    if (to[step] > m->from[step]) return NIM_ILLEGAL("coins only move down");
    if (step == 0) return NIM_LEGAL("step 1: take %" PRIu64, moved);
    if (change.first + 1 < step) return NIM_ILLEGAL("coins move from one step, to the one below");
    if (to[step - 1] < m->from[step - 1] || to[step - 1] - m->from[step - 1] != moved)
        return NIM_ILLEGAL("the coins that leave step %zu must land on step %zu", step + 1, step);
    return NIM_LEGAL("step %zu: move %" PRIu64 " down", step + 1, moved);
}

static nim_status locate(nim_line_move *m, const uint64_t *numbers, nim_error *words)
{
    if (numbers[0] - 1 >= m->count)
        return NIM_NO_SUCH_MOVE("there is no step %" PRIu64, numbers[0]);
    m->line = (size_t)numbers[0] - 1;
    m->amount = numbers[1];
    if (m->amount <= most(m)) return NIM_OK;
    return NIM_NO_SUCH_MOVE("step %" PRIu64 " has only %" PRIu64, numbers[0], most(m));
}

static uint64_t value(const nim_line_move *m)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < m->count; i += 2) sum ^= m->from[i];
    return sum;
}

static uint64_t aim(const nim_line_move *m)
{
    const nim_heap now = m->from[m->line & ~(size_t)1], then = now ^ m->value ^ m->wanted;
    if (m->line % 2 == 0) return then < now ? now - then : 0;
    return then > now ? then - now : 0;
}

static void explain(const nim_line_move *m, nim_text *out)
{
    nim_append(
        out,
        "  Only the odd steps count, as rows of Nim: coins that land on one can be moved on\n"
        "  at once. Their XOR is %" PRIu64 ", and a position loses if that is 0.\n",
        value(m));
}

const nim_classic nim_staircase = {
    .name = "staircase",
    .in_books = "staircase-nim",
    .description = "move any coins from one step to the one below; from step 1 they leave",
    .tidy = nim_trim_zeros,
    .describe = describe,
    .phrases = {"step N: move N down", "step N: take N"},
    .locate = locate,
    .most = most,
    .room = room,
    .apply = apply,
    .takes = true,
    .value = value,
    .aim = aim,
    .explain = explain};
