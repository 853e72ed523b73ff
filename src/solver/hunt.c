/* Winning moves, and moves to a given value: cursors that stop only at the options wanted. */
#include "core/config.h"
#include "rules/moves.h"
#include "solver/solver.h"

typedef struct hunt {
    nim_moves moves; /* first, so that a caller's cursor is the whole */
    nim_solver *solver;
    nim_tally tally;
    uint64_t value; /* that a move is to leave */
    nim_heap since[NIM_MOST_PARTS];
    bool pending; /* whether the walk's option has yet to be judged */
} hunt;

static nim_tally other_rows(const hunt *h)
{
    nim_tally others = h->tally;
    nim_tally_heap(h->solver, &others, h->moves.walk.heap, -1);
    return others;
}

static nim_status find_leaving(hunt *h, const nim_tally *others, uint64_t value)
{
    const nim_sequence *sequence = &h->solver->sequence;
    nim_walk *walk = &h->moves.walk;
    value ^= others->value;
    /* No option has its heap's own value, nor one past 64 bits. */
    bool own = value == nim_sequence_value(sequence, walk->heap) &&
               !nim_sequence_overflows(sequence, walk->heap);
    return own || others->overflows ? NIM_NO_MOVE
                                    : nim_sequence_find(sequence, walk, value, h->since);
}

static nim_status find_by_value(nim_moves *moves)
{
    hunt *h = (hunt *)moves;
    nim_tally others = other_rows(h);
    return find_leaving(h, &others, h->value);
}

/* If the other rows' values are all 0 or 1, only a sum of 1 loses; otherwise only a sum of 0. */
static nim_status find_by_misere_value(nim_moves *moves)
{
    hunt *h = (hunt *)moves;
    nim_tally others = other_rows(h);
    return find_leaving(h, &others, others.large == 0);
}

static nim_status find_in_misere_kayles(nim_moves *moves)
{
    hunt *h = (hunt *)moves;
    nim_walk *walk = &moves->walk;
    nim_tally others = other_rows(h);
    /* Every option of a long row has a part too large for the exceptional families. */
    if (walk->heap > 2 * NIM_KAYLES_LARGEST + 2) return find_leaving(h, &others, 0);
    while (nim_walk_next(walk)) {
        nim_tally after = others;
        for (size_t i = 0; i < walk->move.part_count; i++)
            nim_tally_heap(h->solver, &after, walk->move.parts[i], 1);
        if (!nim_tally_wins(h->solver, &after)) return NIM_OK;
    }
    return NIM_NO_MOVE;
}

static nim_status find_by_search(nim_moves *moves)
{
    hunt *h = (hunt *)moves;
    nim_solver *solver = h->solver;
    NIM_TRY(
        NIM_RESERVE(&solver->context, solver->successor, moves->config.count + LIBNIM_MAX_PARTS));
    while (h->pending || nim_walk_next(&moves->walk)) {
        h->pending = true;
        nim_config after = {solver->successor, 0};
        bool wins;
        NIM_TRY(nim_config_apply(moves->config, &moves->walk.move, solver->successor, SIZE_MAX,
                                 &after.count));
        NIM_TRY(nim_wins_bruteforce(solver, after, &wins));
        h->pending = false;
        if (!wins) return NIM_OK;
    }
    return NIM_NO_MOVE;
}

static void begin(hunt *h, nim_solver *solver, nim_config config, nim_find_fn find)
{
    nim_moves_init(&h->moves, &solver->context, solver->rules, config, find);
    h->solver = solver;
    h->value = 0;
    h->pending = false;
}

static nim_status begin_winning(hunt *h, nim_solver *solver, nim_config config, bool *wins)
{
    static const nim_find_fn finders[] = {[NIM_BY_VALUES] = find_by_value,
                                          [NIM_BY_MISERE_VALUES] = find_by_misere_value,
                                          [NIM_BY_MISERE_KAYLES] = find_in_misere_kayles,
                                          [NIM_BY_SEARCH] = find_by_search};
    begin(h, solver, config, finders[solver->method]);
    if (solver->method == NIM_BY_SEARCH) return nim_wins_bruteforce(solver, config, wins);
    NIM_TRY(nim_tally_config(solver, config, &h->tally));
    *wins = nim_tally_wins(solver, &h->tally);
    return NIM_OK;
}

nim_status nim_winning_moves(nim_solver *solver, nim_config config, nim_moves **moves)
{
    *moves = NULL;
    hunt begun, *h = NULL;
    bool wins;
    NIM_TRY(begin_winning(&begun, solver, config, &wins));
    if (!wins) begun.moves.config.count = 0;
    NIM_TRY(NIM_RESERVE(&solver->context, h, 1));
    *h = begun;
    *moves = &h->moves;
    return nim_moves_detach(moves);
}

nim_status nim_optimal_move(nim_solver *solver, nim_config config, nim_move *move, bool *wins)
{
    hunt h;
    bool won;
    NIM_TRY(begin_winning(&h, solver, config, &won));
    if (wins) *wins = won;
    nim_status status =
        won ? nim_moves_next(&h.moves, move, NULL) : nim_walk_first_move(&h.moves.walk, config);
    if (!won) *move = h.moves.walk.move;
    nim_walk_release(&h.moves.walk);
    return status;
}

nim_status nim_move_to_value(nim_solver *solver, nim_config config, uint64_t value, nim_move *move)
{
    hunt h;
    begin(&h, solver, config, find_by_value);
    h.value = value;
    NIM_TRY(nim_tally_config(solver, config, &h.tally));
    nim_status status = nim_moves_next(&h.moves, move, NULL);
    nim_walk_release(&h.moves.walk);
    return status;
}
