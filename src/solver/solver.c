/* The solver's life, its choice of method, and outcomes. */
#include "solver/solver.h"

#include <string.h>

static nim_method method_for(const nim_rules *rules)
{
    if (nim_rules_convention(rules) == NIM_NORMAL) return NIM_BY_VALUES;
    if (nim_is_subtraction(rules)) return NIM_BY_MISERE_VALUES; /* Ferguson, 1974 */
    return strcmp(nim_rules_text(rules), "0.77") == 0 ? NIM_BY_MISERE_KAYLES : NIM_BY_SEARCH;
}

/* The context is the solver's first field. */
static void reclaim(nim_context *context)
{
    nim_solver *solver = (nim_solver *)context;
    if (context->doing != NIM_SEARCHING) nim_search_forget(&solver->search);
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
    made->method = method_for(rules);
    nim_search_init(&made->search, &made->context, rules);
    nim_sequence_init(&made->sequence, &made->context, rules);
    return NIM_OK;
}

void nim_solver_free(nim_solver *solver)
{
    if (!solver) return;
    nim_search_forget(&solver->search);
    nim_sequence_release(&solver->sequence);
    nim_free(&solver->context, solver->successor);
    nim_free(&solver->context, solver);
}

nim_method nim_solver_method(const nim_solver *solver)
{
    return solver->method;
}

uint64_t nim_solver_statistic(const nim_solver *solver, nim_statistic statistic)
{
    switch (statistic) {
    case NIM_STAT_POSITIONS: return solver->search.effort.positions;
    case NIM_STAT_HITS: return solver->search.effort.hits;
    case NIM_STAT_VALUES: return solver->sequence.store.count;
    case NIM_STAT_MEMORY: return solver->context.held;
    }
    return 0;
}

void nim_tally_heap(const nim_solver *solver, nim_tally *tally, nim_heap heap, int sign)
{
    if (heap == 0) return;
    uint64_t value = nim_sequence_value(&solver->sequence, heap);
    tally->value ^= value;
    tally->overflows ^= nim_sequence_overflows(&solver->sequence, heap);
    if (value > 1) tally->large += (size_t)sign;
    tally->kayles.rows += (size_t)sign;
    if (heap <= NIM_KAYLES_LARGEST) tally->kayles.of_size[heap] += (size_t)sign;
}

nim_status nim_tally_config(nim_solver *solver, nim_config config, nim_tally *tally)
{
    nim_heap largest = 0;
    for (size_t i = 0; i < config.count; i++) largest = NIM_MAX(largest, config.heaps[i]);
    NIM_TRY(nim_sequence_reach(&solver->sequence, largest));
    *tally = (nim_tally){0};
    for (size_t i = 0; i < config.count; i++) nim_tally_heap(solver, tally, config.heaps[i], 1);
    return NIM_OK;
}

bool nim_tally_wins(const nim_solver *solver, const nim_tally *tally)
{
    bool reversed = solver->method == NIM_BY_MISERE_VALUES ? tally->large == 0
                    : solver->method == NIM_BY_MISERE_KAYLES
                        ? nim_kayles_is_reversed(&tally->kayles)
                        : false;
    return (tally->value != 0 || tally->overflows) != reversed;
}

nim_status nim_wins_bruteforce(nim_solver *solver, nim_config config, bool *wins)
{
    return nim_search_wins(&solver->search, config, wins);
}

nim_status nim_wins(nim_solver *solver, nim_config config, bool *wins)
{
    if (solver->method == NIM_BY_SEARCH) return nim_wins_bruteforce(solver, config, wins);
    nim_tally tally;
    NIM_TRY(nim_tally_config(solver, config, &tally));
    *wins = nim_tally_wins(solver, &tally);
    return NIM_OK;
}

nim_status nim_value(nim_solver *solver, nim_config config, uint64_t *value)
{
    nim_tally tally;
    NIM_TRY(nim_tally_config(solver, config, &tally));
    *value = tally.value;
    return tally.overflows ? NIM_OVERFLOW : NIM_OK;
}
