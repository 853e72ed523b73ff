/* The computer opponent. Its random choices use 64-bit integers only, so seeds are portable. */
#include "core/config.h"
#include "core/mix.h"
#include "match/match.h"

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
    for (size_t left = walk->move.part_count; left > 1; left--, rest -= *parts++) {
        nim_heap least = *parts + draw(state, rest / left - *parts);
        nim_first_partition(parts, left, rest, least, walk->digit & NIM_UNEQUAL);
    }
}

static nim_status random_move(nim_match *match, uint64_t *state, nim_move *move)
{
    nim_walk *walk = &match->walk;
    size_t start = (size_t)draw(state, match->count - 1);
    nim_status status =
        nim_walk_first_move(walk, (nim_config){match->heaps + start, match->count - start});
    if (status == NIM_OK) walk->move.index += start;
    if (status == NIM_NO_MOVE) status = nim_walk_first_move(walk, nim_match_config(match));
    NIM_TRY(status);
    wander(walk, state);
    *move = walk->move;
    return NIM_OK;
}

nim_status nim_match_choose(nim_match *match, nim_level level, uint64_t seed, nim_move *move)
{
    static const uint8_t thinks_in_12[] = {[NIM_LEVEL_PERFECT] = 12,
                                           [NIM_LEVEL_MEDIUM] = 9,
                                           [NIM_LEVEL_EASY] = 4,
                                           [NIM_LEVEL_RANDOM] = 0};
    if ((unsigned)level >= sizeof thinks_in_12) return NIM_BAD_INPUT;
    if (match->over) return NIM_NO_MOVE;
    uint64_t state = nim_mix(seed) ^ nim_mix(~(uint64_t)match->plies);
    bool wins = false;
    if (draw(&state, 11) < thinks_in_12[level])
        NIM_TRY(nim_optimal_move(match->solver, nim_match_config(match), move, &wins));
    return wins ? NIM_OK : random_move(match, &state, move);
}
