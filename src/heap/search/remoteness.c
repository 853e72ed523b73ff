/* Remoteness by Nim's formula, and by a table. */
#include "heap/search/remoteness.h"

static bool is_normal_nim(const nim_rules *rules)
{
    const nim_ranges amounts = nim_ranges_of(rules);
    return nim_rules_convention(rules) == NIM_NORMAL && amounts.count == 1 &&
           amounts.at->low == 1 && amounts.at->high == UINT64_MAX;
}

/* The loser takes one counter from a row whose lowest bit is the lowest of all, and then every
 * winning reply takes one too. So a lost position lasts as many moves as it has counters, and the
 * winner leaves as few as it can. */
static nim_best_play play_nim(nim_config rows)
{
    nim_heap sum = 0, bits = 0, taken = 0;
    for (size_t i = 0; i < rows.count; i++) sum ^= rows.heaps[i], bits |= rows.heaps[i];
    nim_best_play play = {.found = true, .remoteness = bits != 0};
    for (size_t i = 0; i < rows.count; i++) {
        const nim_heap heap = rows.heaps[i];
        const nim_heap amount =
            sum != 0 ? heap - NIM_MIN(heap, heap ^ sum) : (heap & bits & -bits) != 0;
        if (amount <= taken) continue;
        taken = amount;
        play.row = i;
        play.left = heap - amount;
    }
    for (size_t i = 0; i < rows.count; i++)
        play.overflows |= __builtin_add_overflow(
            play.remoteness, i == play.row ? play.left : rows.heaps[i], &play.remoteness);
    return play;
}

static nim_status spend(nim_remoteness_table *t, uint64_t steps)
{
    if (steps > t->steps_left) return nim_exceed(t->context, NIM_LIMIT_MOVES);
    t->steps_left -= steps;
    return NIM_OK;
}

/* Few heaps are lost, so it is they that tell the heaps above them of a win. Returns the steps. */
static uint64_t announce_loss(nim_remoteness_table *t, nim_heap lost)
{
    const nim_rules *rules = t->walk.rules;
    const unsigned shape = lost > 0 ? NIM_LEAVE_ONE : NIM_LEAVE_NONE;
    const nim_heap last = t->size - 1;
    uint64_t steps = 0;
    for (nim_heap take = 0; nim_next_take(rules, last, take + 1, &take) && take <= last - lost;
         steps++) {
        uint32_t *win = &t->of[lost + take];
        if ((*win == 0 || *win > t->of[lost]) && nim_allowed(rules, lost + take, take) & shape)
            *win = t->of[lost] + 1;
    }
    return steps;
}

static nim_heap option_of(const nim_walk *walk)
{
    return walk->move.part_count > 0 ? walk->move.parts[0] : 0;
}

static nim_status fill_next(nim_remoteness_table *t)
{
    const bool misere = nim_rules_convention(t->walk.rules) == NIM_MISERE;
    uint32_t *own = &t->of[t->done];
    uint64_t steps = 0;
    if (*own == 0) {
        NIM_TRY(nim_walk_start(&t->walk, t->done));
        t->context->work += nim_walk_cost(&t->walk);
        for (; nim_walk_next(&t->walk); steps++)
            *own = nim_with_option(*own, t->of[option_of(&t->walk)], misere);
    }
    if (*own % 2 == misere) steps += announce_loss(t, t->done);
    t->done++;
    NIM_TRY(spend(t, steps));
    return nim_tick(t->context, 10 + 30 * steps, t->done, 0);
}

/* Lost heaps have told only those that the table had, so a larger one is filled afresh. */
static nim_status enlarge(nim_remoteness_table *t, const nim_rules *rules, nim_heap heap)
{
    const uint64_t size = NIM_MAX(heap + 1, t->walk.rules == rules ? 2 * (uint64_t)t->size : 0);
    nim_remoteness_table_release(t);
    nim_walk_init(&t->walk, t->context, rules);
    NIM_TRY(spend(t, size));
    NIM_TRY(NIM_ZEROED(t->context, t->of, size));
    t->size = (size_t)size;
    return NIM_OK;
}

static nim_status play_by_table(nim_remoteness_table *t, const nim_rules *rules, nim_heap heap,
                                nim_best_play *play)
{
    if (t->walk.rules != rules || heap >= t->size) {
        /* A search may yet do a heap whose table is too large, if its game is short. */
        const uint64_t fitting = t->context->options.memory_limit / 2 / sizeof *t->of;
        if (heap > NIM_MIN(NIM_MIN(fitting, t->steps_left / 2), INT32_MAX)) return NIM_OK;
        NIM_TRY(enlarge(t, rules, heap));
    }
    while (t->done <= heap) NIM_TRY(fill_next(t));
    play->remoteness = t->of[heap];
    NIM_TRY(nim_walk_start(&t->walk, heap));
    while (nim_walk_next(&t->walk) && t->of[option_of(&t->walk)] + 1 != t->of[heap]) continue;
    play->left = option_of(&t->walk);
    play->found = true;
    return NIM_OK;
}

nim_status nim_heap_best_play(nim_remoteness_table *table, const nim_rules *rules, nim_config rows,
                              nim_best_play *play)
{
    *play = is_normal_nim(rules) ? play_nim(rows) : (nim_best_play){0};
    if (play->found || nim_most_parts(rules) > 1) return NIM_OK; /* as for any rules callback */
    size_t filled = 0;
    for (size_t i = 0; i < rows.count; i++)
        if (rows.heaps[i] > 0) filled++, play->row = i;
    return filled == 1 ? play_by_table(table, rules, rows.heaps[play->row], play) : NIM_OK;
}

void nim_remoteness_table_release(nim_remoteness_table *table)
{
    if (table->walk.rules) nim_walk_release(&table->walk);
    NIM_FREE(table->context, table->of);
    table->size = table->done = 0;
}
