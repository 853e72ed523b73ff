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

static nim_status find_winning(nim_cursor *cursor)
{
    nim_filtering *f = cursor->state;
    for (bool wanted = false; !wanted; f->pending = false) {
        if (!f->pending) NIM_TRY(nim_find_any(cursor));
        f->pending = true;
        cursor->move = nim_splice_of(&f->rows.walk.move);
        NIM_TRY(nim_cursor_judge(cursor, &wanted));
    }
    return NIM_OK;
}

const nim_approach nim_by_search = {
    .method = NIM_BY_SEARCH,
    .suits = suits,
    .judge = judge,
    .find_winning = find_winning,
};
