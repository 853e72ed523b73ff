/* The computer opponent. Its random choices use 64-bit integers only, so seeds are portable. */
#include "core/mix.h"
#include "match/match.h"

enum { MOST_DRAWN_FROM = 4096 };

/* A number from 0 to `most`. */
static uint64_t draw(uint64_t *state, uint64_t most)
{
    uint64_t number = nim_random(state);
    return most == UINT64_MAX ? number : number % (most + 1);
}

/* Moves the walk from a heap's first option to a random one, in time that the heap's size does
 * not govern. Every option can come up, though not equally often. */
static void wander(nim_walk *walk, uint64_t *state)
{
    if (!nim_is_written(walk->rules)) {
        for (uint64_t steps = draw(state, walk->listing.count - 1); steps > 0; steps--)
            nim_walk_next(walk);
        return;
    }
    /* Lower the range until it holds an amount. The first option's is always left. */
    const nim_walk first = *walk;
    for (nim_heap most = walk->heap;;) {
        nim_heap take = first.take + draw(state, most - first.take);
        if (take == first.take || nim_walk_seek(walk, take)) break;
        *walk = first;
        most = take - 1;
    }
    for (uint64_t steps = draw(state, (unsigned)__builtin_popcount(walk->shapes & NIM_LEAVE_ANY));
         steps > 0; steps--) {
        nim_walk next = *walk;
        if (nim_walk_skip(&next, 0) && next.take == walk->take) *walk = next;
    }
    nim_heap *parts = walk->move.parts, rest = walk->heap - walk->take;
    for (size_t kept = 0, count = walk->move.part_count; kept + 1 < count; rest -= parts[kept++])
        nim_walk_divide(walk, kept, rest,
                        parts[kept] + draw(state, rest / (count - kept) - parts[kept]));
}

static nim_status random_move(nim_match *match, uint64_t *state, nim_move *move)
{
    nim_walk walk;
    nim_walk_init(&walk, match->context, nim_game_rules(match->game));
    size_t start = (size_t)draw(state, match->count - 1);
    nim_status status =
        nim_walk_first_move(&walk, (nim_config){match->heaps + start, match->count - start});
    if (status == NIM_OK) walk.move.index += start;
    if (status == NIM_NO_MOVE) status = nim_walk_first_move(&walk, nim_match_config(match));
    if (status == NIM_OK) {
        wander(&walk, state);
        *move = walk.move;
    }
    nim_walk_release(&walk);
    return status;
}

static nim_status keep(nim_match *match, nim_config position, nim_config *after)
{
    NIM_TRY(nim_config_copy(match->context, position, &match->chosen));
    *after = (nim_config){match->chosen, position.count};
    return NIM_OK;
}

/* The nth move replaces the one kept once in n times, so all are equally likely. */
static nim_status random_position(nim_match *match, uint64_t *state, nim_config *after)
{
    nim_successors *moves;
    nim_status status = nim_game_moves(match->game, nim_match_config(match), &moves);
    for (uint64_t seen = 0; status == NIM_OK && seen < MOST_DRAWN_FROM; seen++) {
        nim_config next;
        status = nim_successors_next(moves, &next);
        if (status == NIM_OK && draw(state, seen) == 0) status = keep(match, next, after);
    }
    if (status == NIM_NO_MOVE || (moves && moves->omitted)) status = NIM_OK;
    nim_successors_free(moves);
    return status;
}

/* Seeds the dice for this move, and throws them for whether to think. */
static nim_status begin_turn(const nim_match *match, nim_level level, uint64_t seed,
                             uint64_t *state, bool *thinks)
{
    static const uint8_t thinks_in_12[] = {[NIM_LEVEL_PERFECT] = 12,
                                           [NIM_LEVEL_MEDIUM] = 9,
                                           [NIM_LEVEL_EASY] = 4,
                                           [NIM_LEVEL_RANDOM] = 0,
                                           [NIM_LEVEL_STUBBORN] = 12};
    if ((unsigned)level >= sizeof thinks_in_12) return NIM_BAD_INPUT;
    *state = nim_mix(seed) ^ nim_mix(~(uint64_t)match->plies);
    *thinks = draw(state, 11) < thinks_in_12[level];
    return match->over ? NIM_NO_MOVE : NIM_OK;
}

nim_status nim_match_choose(nim_match *match, nim_level level, uint64_t seed, nim_move *move)
{
    uint64_t state;
    bool thinks, wins = false;
    if (!match->game->solver) return NIM_BAD_INPUT;
    NIM_TRY(begin_turn(match, level, seed, &state, &thinks));
    if (level == NIM_LEVEL_STUBBORN) {
        nim_config after;
        const nim_status status = nim_choose_stubbornly(match, &after);
        if (status == NIM_OK) nim_move_between(nim_match_config(match), after, move);
        if (status != NIM_NO_MOVE) return status;
    }
    if (thinks)
        NIM_TRY(nim_optimal_move(match->game->solver, nim_match_config(match), move, &wins));
    return wins ? NIM_OK : random_move(match, &state, move);
}

nim_status nim_match_choose_to(nim_match *match, nim_level level, uint64_t seed, nim_config *after)
{
    if (match->game->solver) {
        nim_move move;
        NIM_TRY(nim_match_choose(match, level, seed, &move));
        return nim_match_after(match, &move, after);
    }
    uint64_t state;
    bool thinks, wins = false;
    nim_config best;
    NIM_TRY(begin_turn(match, level, seed, &state, &thinks));
    const nim_status status =
        level == NIM_LEVEL_STUBBORN ? nim_choose_stubbornly(match, after) : NIM_NO_MOVE;
    if (status != NIM_NO_MOVE) return status;
    if (thinks) NIM_TRY(nim_game_best_move(match->game, nim_match_config(match), &best, &wins));
    return wins ? keep(match, best, after) : random_position(match, &state, after);
}
