/* Misere play of any rules, by their quotient as far as it goes, and by search beyond. */
#include "core/config.h"
#include "heap/solver/approach.h"

static bool suits(const nim_rules *rules)
{
    return nim_rules_convention(rules) == NIM_MISERE;
}

/* The search stops at any position that the quotient covers. Small heaps may not be merged by their
 * elements while a heap past the quotient remains. */
static nim_verdict consult(void *search, const nim_pile *piles, size_t count)
{
    const nim_solver *solver = (nim_solver *)((char *)search - offsetof(nim_solver, raced));
    const nim_growth *g = &solver->race.growth;
    nim_element product = 0;
    for (size_t i = 0; i < count; i++)
        if (!nim_covers(g, piles[i].heap)) return NIM_UNKNOWN;
    if (g->monoid.order == 0) return NIM_UNKNOWN;
    for (size_t i = 0; i < count; i++)
        product =
            nim_times(&g->monoid, product,
                      nim_power(&g->monoid, nim_element_of(g, piles[i].heap), piles[i].count));
    return nim_loses(&g->monoid, product) ? NIM_LOST : NIM_WON;
}

typedef struct question {
    nim_solver *solver;
    bool wins;
} question;

static nim_status search(void *user, nim_config config)
{
    question *q = user;
    q->solver->raced.search.tree.oracle = consult;
    return nim_heap_search_wins(&q->solver->raced, config, &q->wins);
}

static nim_status judge(nim_solver *solver, nim_config config, nim_findings *found)
{
    const nim_growth *g = &solver->race.growth;
    question q = {.solver = solver};
    nim_rival rival = {.search = search, .user = &q, .position = config};
    found->largest = nim_largest_heap(config);
    NIM_TRY(nim_race_run(&solver->race, found->largest, &rival));
    found->wins = rival.answered ? q.wins : !nim_loses(&g->monoid, nim_product_of(g, config));
    return NIM_OK;
}

/* Elements cannot be divided, so the other rows are multiplied up from both sides. Other questions
 * may number the elements anew. */
static nim_status multiply_others(nim_filtering *f, nim_config config)
{
    const nim_growth *g = &f->solver->race.growth;
    if (f->version == g->version) return NIM_OK;
    NIM_TRY(NIM_RESERVE(g->context, f->others, config.count));
    nim_element before = 0, after = 0;
    for (size_t row = 0; row < config.count; row++) {
        f->others[row] = before;
        before = nim_times(&g->monoid, before, nim_element_of(g, config.heaps[row]));
    }
    for (size_t row = config.count; row-- > 0;) {
        f->others[row] = nim_times(&g->monoid, f->others[row], after);
        after = nim_times(&g->monoid, after, nim_element_of(g, config.heaps[row]));
    }
    f->version = g->version;
    return NIM_OK;
}

static nim_status judge_move(nim_cursor *cursor, bool *wanted)
{
    nim_filtering *f = cursor->state;
    const nim_growth *g = &f->solver->race.growth;
    const nim_move *move = &f->rows.walk.move;
    cursor->move = nim_splice_of(move);
    if (!nim_covers(g, f->found.largest)) return nim_cursor_judge(cursor, wanted);
    NIM_TRY(multiply_others(f, cursor->query.from));
    const nim_element parts = nim_product_of(g, (nim_config){move->parts, move->part_count});
    *wanted = nim_loses(&g->monoid, nim_times(&g->monoid, f->others[move->index], parts));
    return NIM_OK;
}

static nim_status find_winning(nim_cursor *cursor)
{
    nim_filtering *f = cursor->state;
    const nim_quotient *q = &f->solver->race.growth.shown;
    while (f->pending || nim_walk_lap(&f->rows.walk, q->period, q->preperiod, f->since)) {
        bool wanted;
        f->pending = true;
        NIM_TRY(judge_move(cursor, &wanted));
        f->pending = false;
        if (wanted) {
            nim_walk_found(&f->rows.walk, f->since);
            return NIM_OK;
        }
        NIM_TRY(nim_tick(&f->solver->context, 150, f->solver->raced.search.effort.positions, 0));
    }
    return NIM_NO_MOVE;
}

const nim_approach nim_by_quotient = {
    .method = NIM_BY_QUOTIENT,
    .suits = suits,
    .judge = judge,
    .find_winning = find_winning,
};
