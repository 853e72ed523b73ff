/* The solver's life, its choice of method, and outcomes. */
#include "heap/solver/solver.h"

#include "heap/sequence/sieve/sieve.h"
#include "heap/sequence/stream/stream.h"
#include "heap/solver/approach.h"
#include "heap/solver/genus.h"

/* The first that suits is used. */
static const nim_approach *const approaches[] = {
    &nim_by_values, &nim_by_misere_values, &nim_by_misere_kayles, &nim_by_quotient, &nim_by_search};

void nim_solver_drop_tables(nim_solver *solver)
{
    nim_heap_search_forget(&solver->search);
    nim_heap_search_forget(&solver->raced);
    nim_growth_shrink(&solver->race.growth);
    nim_extensions_free(solver);
    nim_sieve_free(&solver->sequence);
    nim_sequence_drop_engine(&solver->sequence);
    nim_cursor_close(&solver->first);
}

/* The context is the solver's first field. */
static void reclaim(nim_context *context)
{
    nim_solver *solver = (nim_solver *)context;
    nim_dismiss_guest(context);
    nim_solver_drop_tables(solver);
    nim_stream_reclaim(&solver->sequence);
    nim_sequence_reclaim(&solver->sequence);
}

nim_status nim_solver_new(const nim_rules *rules, const nim_options *options, nim_solver **solver)
{
    *solver = NULL;
    nim_context context;
    NIM_TRY(nim_context_init(&context, options));
    NIM_TRY(NIM_ZEROED(&context, *solver, 1));
    nim_solver *made = *solver;
    made->context = context;
    made->context.reclaim = reclaim;
    made->rules = rules;
    const nim_approach *const *approach = approaches;
    while (!(*approach)->suits(rules)) approach++;
    made->approach = *approach;
    nim_heap_search_init(&made->search, &made->context, rules);
    nim_heap_search_init(&made->raced, &made->context, rules);
    nim_growth_init(&made->race.growth, &made->context, rules);
    nim_sequence_init(&made->sequence, &made->context, rules);
    return NIM_OK;
}

nim_status nim_solver_new_bruteforce(const nim_rules *rules, const nim_options *options,
                                     nim_solver **solver)
{
    NIM_TRY(nim_solver_new(rules, options, solver));
    nim_solver_use_search(*solver);
    return NIM_OK;
}

void nim_solver_use_search(nim_solver *solver)
{
    nim_cursor_close(&solver->first);
    solver->approach = &nim_by_search;
}

void nim_solver_free(nim_solver *solver)
{
    if (!solver) return;
    nim_stream_release(&solver->sequence);
    solver->sequence.store.count = 0; /* so that the values go too */
    reclaim(&solver->context);
    nim_growth_release(&solver->race.growth);
    nim_drop_plot(solver);
    nim_free(&solver->context, solver->exponents);
    nim_free(&solver->context, solver->explanation);
    nim_free(&solver->context, solver);
}

nim_method nim_solver_method(const nim_solver *solver)
{
    return solver->approach->method;
}

uint64_t nim_solver_statistic(const nim_solver *solver, nim_statistic statistic)
{
    const nim_effort own = solver->search.search.effort, raced = solver->raced.search.effort;
    switch (statistic) {
    case NIM_STAT_POSITIONS: return own.positions + raced.positions;
    case NIM_STAT_HITS: return own.hits + raced.hits;
    case NIM_STAT_VALUES: return solver->sequence.store.count;
    case NIM_STAT_PROVED: return nim_stream_front(&solver->sequence);
    case NIM_STAT_LARGEST: return nim_stream_largest(&solver->sequence);
    case NIM_STAT_MEMORY: return solver->context.held;
    }
    return 0;
}

nim_status nim_wins_bruteforce(nim_solver *solver, nim_config config, bool *wins)
{
    return NIM_WITH_ROOM(&solver->context, nim_heap_search_wins(&solver->search, config, wins));
}

static nim_status decide(nim_solver *solver, nim_config config, bool *wins)
{
    bool sieves = false;
    if (config.count == 1 && solver->approach == &nim_by_values)
        NIM_TRY(nim_sieve_suits(&solver->sequence, config.heaps[0], &sieves));
    if (sieves) {
        uint64_t losing = 0;
        const nim_status status =
            nim_sieve_count(&solver->sequence, config.heaps[0], config.heaps[0], &losing);
        *wins = losing == 0;
        /* Under a tiny limit the values may need less. */
        if (status != NIM_LIMIT || !nim_must_economize(&solver->context)) return status;
        nim_sieve_free(&solver->sequence);
    }
    nim_findings found;
    NIM_TRY(solver->approach->judge(solver, config, &found));
    *wins = found.wins;
    return NIM_OK;
}

nim_status nim_wins(nim_solver *solver, nim_config config, bool *wins)
{
    return NIM_WITH_ROOM(&solver->context, decide(solver, config, wins));
}

nim_status nim_value(nim_solver *solver, nim_config config, uint64_t *value)
{
    nim_tally tally;
    NIM_TRY(NIM_WITH_ROOM(&solver->context, nim_tally_config(&solver->sequence, config, &tally)));
    *value = tally.value;
    return tally.overflows ? NIM_OVERFLOW : NIM_OK;
}
