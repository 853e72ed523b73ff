/* Exhaustive search, which is right for any rules. */
#include "heap/solver/approach.h"

static bool suits(const nim_rules *rules)
{
    (void)rules;
    return true;
}

static nim_status judge(nim_solver *solver, nim_config config, nim_findings *found)
{
    return nim_heap_search_wins(&solver->search, config, &found->wins);
}

nim_status nim_quest_successor(nim_quest *quest, nim_config *after)
{
    NIM_TRY(NIM_RESERVE(&quest->solver->context, quest->successor,
                        quest->config.count + LIBNIM_MAX_PARTS));
    after->heaps = quest->successor;
    return nim_config_apply(quest->config, &quest->walk->move, quest->successor, SIZE_MAX,
                            &after->count);
}

static nim_status find_winning(nim_quest *quest)
{
    nim_solver *solver = quest->solver;
    while (quest->pending || nim_walk_next(quest->walk)) {
        quest->pending = true;
        nim_config after;
        bool wins;
        NIM_TRY(nim_quest_successor(quest, &after));
        NIM_TRY(nim_heap_search_wins(&solver->search, after, &wins));
        quest->pending = false;
        if (!wins) return NIM_OK;
        NIM_TRY(nim_tick(&solver->context, 1000 + 100 * (uint64_t)after.count,
                         solver->search.search.effort.positions, 0));
    }
    return NIM_NO_MOVE;
}

const nim_approach nim_by_search = {
    .method = NIM_BY_SEARCH,
    .suits = suits,
    .judge = judge,
    .find_winning = find_winning,
};
