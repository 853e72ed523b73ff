/* Winning moves, and moves to a given value: cursors that stop only at the moves wanted. */
#include "heap/rules/moves.h"
#include "core/config.h"
#include "heap/solver/row_cache.h"

typedef struct hunt {
    nim_moves moves; /* first, so that a caller's cursor is the whole */
    nim_quest quest;
    nim_quest_fn find;
    nim_echo echo;
} hunt;

static nim_status find_wanted(nim_moves *moves)
{
    hunt *h = (hunt *)moves;
    h->quest.config = moves->config;
    h->quest.walk = &moves->walk;
    nim_activity before = nim_start(moves->context, NIM_SEEKING);
    nim_status status = nim_echo_find(&h->echo, &h->quest, h->find);
    moves->context->doing = before;
    return status;
}

static void release(nim_moves *moves)
{
    hunt *h = (hunt *)moves;
    nim_echo_release(&h->echo, moves->context);
    nim_free(moves->context, h->quest.successor);
}

static nim_status find_value(nim_quest *quest)
{
    return nim_find_leaving(quest, quest->value);
}

/* Judges the configuration. Nothing needs releasing until the first move is asked for. */
static nim_status begin(hunt *h, nim_solver *solver, nim_config config, nim_quest_fn find,
                        uint64_t value)
{
    *h = (hunt){.quest = {.solver = solver, .value = value}, .find = find};
    nim_moves_init(&h->moves, &solver->context, solver->rules, config, find_wanted);
    h->moves.release = release;
    if (find == find_value)
        return nim_tally_config(&solver->sequence, config, &h->quest.found.tally);
    return solver->approach->judge(solver, config, &h->quest.found);
}

/* Moves the hunt into a block of its own, with its own copy of the configuration. */
static nim_status detach(hunt *begun, nim_moves **moves)
{
    hunt *h = NULL;
    nim_status status = NIM_RESERVE(begun->moves.context, h, 1);
    if (status != NIM_OK) {
        nim_moves_release(&begun->moves);
        return status;
    }
    *h = *begun;
    nim_moves *cursor = &h->moves;
    NIM_TRY(nim_moves_detach(&cursor));
    *moves = cursor;
    return NIM_OK;
}

nim_status nim_winning_moves(nim_solver *solver, nim_config config, nim_moves **moves)
{
    *moves = NULL;
    hunt h;
    NIM_TRY(begin(&h, solver, config, solver->approach->find_winning, 0));
    if (!h.quest.found.wins) h.moves.config.count = 0;
    return detach(&h, moves);
}

nim_status nim_moves_to_value(nim_solver *solver, nim_config config, uint64_t value,
                              nim_moves **moves)
{
    *moves = NULL;
    hunt h;
    NIM_TRY(begin(&h, solver, config, find_value, value));
    return detach(&h, moves);
}

/* Takes up the hunt that was cancelled, if this is the same question, or begins one. */
static nim_status resume(hunt *h, nim_solver *solver, nim_config config, nim_quest_fn find,
                         uint64_t value)
{
    hunt *old = (hunt *)solver->suspended;
    solver->suspended = NULL;
    if (old && old->find == find && old->quest.value == value &&
        nim_same_config(old->moves.config, config)) {
        *h = *old;
        nim_free(&solver->context, old);
        return NIM_OK;
    }
    nim_moves_free((nim_moves *)old);
    return begin(h, solver, config, find, value);
}

static nim_status first_wanted(hunt *h, nim_move *move)
{
    nim_status status = nim_moves_next(&h->moves, move, NULL);
    if (status == NIM_CANCELLED) detach(h, &h->quest.solver->suspended);
    else nim_moves_release(&h->moves);
    return status;
}

nim_status nim_optimal_move(nim_solver *solver, nim_config config, nim_move *move, bool *wins)
{
    hunt h;
    NIM_TRY(resume(&h, solver, config, solver->approach->find_winning, 0));
    if (wins) *wins = h.quest.found.wins;
    if (h.quest.found.wins) return first_wanted(&h, move);
    nim_status status = nim_walk_first_move(&h.moves.walk, config);
    *move = h.moves.walk.move;
    nim_moves_release(&h.moves);
    return status;
}

nim_status nim_move_to_value(nim_solver *solver, nim_config config, uint64_t value, nim_move *move)
{
    hunt h;
    NIM_TRY(resume(&h, solver, config, find_value, value));
    return first_wanted(&h, move);
}
