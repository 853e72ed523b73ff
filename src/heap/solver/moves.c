/* A solver's cursor, and the calls that show its moves as the walk has them. */
#include "heap/solver/row_cache.h"

typedef struct state {
    nim_filtering filtering; /* first, so that it leads to the whole */
    nim_find_fn find;
    nim_row_cache cache;
} state;

static nim_status find_value(nim_cursor *cursor)
{
    return nim_find_leaving(cursor->state, cursor->query.value);
}

static nim_status begin(nim_cursor *cursor)
{
    state *s = cursor->state;
    nim_solver *solver = s->filtering.solver = cursor->query.user;
    nim_findings *found = &s->filtering.found;
    nim_walk_init(nim_walk_of(cursor), &solver->context, solver->rules);
    cursor->sure = true;
    s->find = cursor->query.goal == NIM_TO_VALUE ? find_value : solver->approach->find_winning;
    if (cursor->query.goal == NIM_TO_VALUE)
        return nim_tally_config(&solver->sequence, cursor->query.from, &found->tally);
    if (cursor->query.goal == NIM_ALL_MOVES) return NIM_OK;
    return solver->approach->judge(solver, cursor->query.from, found);
}

static nim_status find_wanted(nim_cursor *cursor)
{
    state *s = cursor->state;
    nim_context *context = &s->filtering.solver->context;
    const nim_activity before = nim_start(context, NIM_SEEKING);
    const nim_status status = nim_row_cache_find(&s->cache, cursor, s->find);
    context->doing = before;
    return status;
}

static nim_status next(nim_cursor *cursor)
{
    return nim_next_in_rows(cursor,
                            cursor->query.goal == NIM_ALL_MOVES ? nim_find_any : find_wanted);
}

static void end(nim_cursor *cursor)
{
    state *s = cursor->state;
    nim_context *context = &s->filtering.solver->context;
    nim_walk_release(nim_walk_of(cursor));
    nim_row_cache_release(&s->cache, context);
    nim_free(context, s->filtering.others);
}

/* Only outcomes are asked for: moves to a value are found by the values. */
static nim_status evaluate(void *user, nim_goal goal, nim_config position, uint64_t *won)
{
    (void)goal;
    nim_solver *solver = user;
    nim_findings found;
    NIM_TRY(solver->approach->judge(solver, position, &found));
    *won = found.wins;
    return NIM_OK;
}

const nim_stepper nim_solver_stepper = {sizeof(state), begin, next, end, evaluate};

static nim_status open_winning(nim_solver *solver, nim_config config, nim_moves **moves)
{
    NIM_TRY(NIM_ZEROED(&solver->context, *moves, 1));
    (*moves)->context = &solver->context;
    const nim_query query = {&nim_solver_stepper, solver, config, NIM_TO_LOSS, 0, false};
    const nim_status status = nim_cursor_open_kept(&(*moves)->cursor, &solver->context, query);
    if (status != NIM_OK) NIM_FREE(&solver->context, *moves);
    return status;
}

nim_status nim_winning_moves(nim_solver *solver, nim_config config, nim_moves **moves)
{
    *moves = NULL;
    return NIM_WITH_ROOM(&solver->context, open_winning(solver, config, moves));
}

static nim_status find_first(nim_solver *solver, nim_query query, nim_move *move, bool *wins)
{
    nim_cursor *first = &solver->first;
    const nim_status status =
        NIM_WITH_ROOM(&solver->context, nim_cursor_first(first, &solver->context, query));
    if (status == NIM_OK) *move = nim_walk_of(first)->move;
    if (wins && first->state) *wins = first->query.goal == NIM_TO_LOSS;
    if (status != NIM_CANCELLED) nim_cursor_close(first);
    return status;
}

nim_status nim_optimal_move(nim_solver *solver, nim_config config, nim_move *move, bool *wins)
{
    const nim_query query = {&nim_solver_stepper, solver, config, NIM_TO_LOSS, 0, false};
    return find_first(solver, query, move, wins);
}

nim_status nim_move_to_value(nim_solver *solver, nim_config config, uint64_t value, nim_move *move)
{
    const nim_query query = {&nim_solver_stepper, solver, config, NIM_TO_VALUE, value, false};
    return find_first(solver, query, move, NULL);
}
