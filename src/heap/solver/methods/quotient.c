/* Misere play of any rules, by their quotient as far as it goes, and by search beyond. */
#include "core/config.h"
#include "heap/solver/approach.h"

static bool suits(const nim_rules *rules)
{
    return nim_rules_convention(rules) == NIM_MISERE;
}

static nim_status judge(nim_solver *solver, nim_config config, nim_findings *found)
{
    found->largest = nim_largest_heap(config);
    return nim_race_wins(&solver->race, config, &found->wins);
}

/* Elements cannot be divided, so each row's fellows are multiplied up from both sides. Other
 * questions may number the elements anew. */
static nim_status multiply_others(nim_quest *quest, const nim_growth *g)
{
    if (quest->version == g->version) return NIM_OK;
    const nim_config config = quest->config;
    NIM_TRY(NIM_RESERVE(g->context, quest->successor, config.count));
    nim_element before = 0, after = 0;
    for (size_t row = 0; row < config.count; row++) {
        quest->successor[row] = before;
        before = nim_times(&g->monoid, before, nim_element_of(g, config.heaps[row]));
    }
    for (size_t row = config.count; row-- > 0;) {
        quest->successor[row] = nim_times(&g->monoid, (size_t)quest->successor[row], after);
        after = nim_times(&g->monoid, after, nim_element_of(g, config.heaps[row]));
    }
    quest->version = g->version;
    return NIM_OK;
}

static nim_status judge_move(nim_quest *quest, bool *wins)
{
    nim_race *race = &quest->solver->race;
    const nim_growth *g = &race->growth;
    const nim_move *move = &quest->walk->move;
    if (!nim_covers(g, quest->found.largest)) {
        nim_config after;
        NIM_TRY(nim_quest_successor(quest, &after));
        NIM_TRY(nim_race_wins(race, after, wins));
        g->context->work += 1000 + 100 * (uint64_t)after.count;
        return NIM_OK;
    }
    NIM_TRY(multiply_others(quest, g));
    const nim_element parts = nim_product_of(g, (nim_config){move->parts, move->part_count});
    *wins =
        !nim_loses(&g->monoid, nim_times(&g->monoid, (size_t)quest->successor[move->index], parts));
    return NIM_OK;
}

static nim_status find_winning(nim_quest *quest)
{
    const nim_quotient *q = &quest->solver->race.growth.shown;
    while (quest->pending || nim_walk_lap(quest->walk, q->period, q->preperiod, quest->since)) {
        bool wins;
        quest->pending = true;
        NIM_TRY(judge_move(quest, &wins));
        quest->pending = false;
        if (!wins) {
            nim_walk_found(quest->walk, quest->since);
            return NIM_OK;
        }
        NIM_TRY(
            nim_tick(&quest->solver->context, 150, quest->solver->race.search.effort.positions, 0));
    }
    return NIM_NO_MOVE;
}

const nim_approach nim_by_quotient = {
    .method = NIM_BY_QUOTIENT,
    .suits = suits,
    .judge = judge,
    .find_winning = find_winning,
};
