/* The computer opponent. Its random choices use 64-bit integers only, so seeds are portable. */
#include "core/mix.h"
#include "game/moves.h"
#include "match/match.h"

enum { MOST_PICKED_FROM = 4096 };

static const struct {
    const char *name;
    unsigned thinks_in_12;
} levels[] = {[NIM_LEVEL_PERFECT] = {"perfect", 12},
              [NIM_LEVEL_MEDIUM] = {"medium", 9},
              [NIM_LEVEL_EASY] = {"easy", 4},
              [NIM_LEVEL_RANDOM] = {"random", 0},
              [NIM_LEVEL_STUBBORN] = {"stubborn", 12}};

const char *nim_level_name(size_t level)
{
    return level < NIM_COUNT(levels) ? levels[level].name : NULL;
}

/* The nth move replaces the one kept once in n times, so all are equally likely. */
static nim_status pick_among_first(nim_game *game, nim_config from, uint64_t *seed, nim_built built)
{
    nim_successors *moves;
    nim_status status = nim_game_moves(game, from, &moves);
    for (uint64_t seen = 0; status == NIM_OK && seen < MOST_PICKED_FROM; seen++) {
        nim_config next;
        status = nim_successors_next(moves, &next);
        if (status == NIM_OK && nim_draw(seed, seen) == 0) status = nim_build_copy(built, next);
    }
    if (status == NIM_NO_MOVE || (moves && moves->cursor.omitted)) status = NIM_OK;
    nim_successors_free(moves);
    return status;
}

static nim_status choose(nim_match *match, nim_level level, uint64_t seed, nim_built built)
{
    nim_game *game = match->game;
    const nim_config from = nim_match_config(match);
    uint64_t state = nim_mix(seed) ^ nim_mix(~(uint64_t)match->plies);
    const bool thinks = nim_draw(&state, 11) < levels[level].thinks_in_12;
    bool chosen = false;
    if (level == NIM_LEVEL_STUBBORN) NIM_TRY(nim_choose_stubbornly(match, built, &chosen));
    match->fell_back = level == NIM_LEVEL_STUBBORN && match->out_of_reach;
    nim_outcome outcome = NIM_LOSS;
    if (thinks && !chosen) NIM_TRY(nim_find_best_move(game, from, built, &outcome));
    if (chosen || outcome != NIM_LOSS) return NIM_OK;
    return (game->ruleset->random_move ? game->ruleset->random_move
                                       : pick_among_first)(game, from, &state, built);
}

nim_status nim_match_choose_to(nim_match *match, nim_level level, uint64_t seed, nim_config *after)
{
    NIM_TRY(nim_game_admit(match->game, nim_match_config(match)));
    if (!nim_level_name(level))
        return NIM_FAIL(&match->game->cause, NIM_BAD_INPUT, 0, "there is no such level");
    if (match->over || match->drawn) return NIM_NO_MOVE;
    const nim_built built = {match->context, &match->chosen, &after->count};
    NIM_TRY(NIM_WITH_ROOM(match->context, choose(match, level, seed, built)));
    after->heaps = match->chosen;
    return NIM_OK;
}

nim_status nim_match_choose(nim_match *match, nim_level level, uint64_t seed, nim_move *move)
{
    nim_config after = {0};
    if (!match->game->solver)
        return NIM_FAIL(&match->game->cause, NIM_BAD_INPUT, 0,
                        "a move of this game is a whole position; call nim_match_choose_to");
    NIM_TRY(nim_match_choose_to(match, level, seed, &after));
    nim_move_between(nim_match_config(match), after, move);
    return NIM_OK;
}

bool nim_match_fell_back(const nim_match *match)
{
    return match->fell_back;
}
