/* A game in progress. */
#include "match/match.h"

#include "core/config.h"
#include "core/error.h"

static nim_status see_if_over(nim_match *match)
{
    nim_status status = nim_walk_first_move(&match->walk, nim_match_config(match));
    match->over = status == NIM_NO_MOVE;
    return match->over ? NIM_OK : status;
}

nim_status nim_match_new(nim_solver *solver, nim_config start, nim_match **match)
{
    *match = NULL;
    nim_match *made = NULL;
    NIM_TRY(NIM_RESERVE(&solver->context, made, 1));
    *made = (nim_match){.solver = solver, .count = start.count};
    nim_walk_init(&made->walk, &solver->context, solver->rules);
    nim_status status = nim_config_copy(&solver->context, start, &made->heaps);
    if (status == NIM_OK) status = see_if_over(made);
    if (status == NIM_OK) *match = made;
    else nim_match_free(made);
    return status;
}

void nim_match_free(nim_match *match)
{
    if (!match) return;
    nim_context *context = &match->solver->context;
    nim_walk_release(&match->walk);
    nim_free(context, match->heaps);
    nim_free(context, match->history);
    nim_free(context, match);
}

nim_config nim_match_config(const nim_match *match)
{
    return (nim_config){match->heaps, match->count};
}

int nim_match_turn(const nim_match *match)
{
    return (int)(match->plies % 2);
}

int nim_match_winner(const nim_match *match)
{
    if (!match->over) return -1;
    return nim_match_turn(match) ^ (nim_rules_convention(match->solver->rules) == NIM_NORMAL);
}

static nim_status play_legal(nim_match *match, const nim_move *move)
{
    nim_context *context = &match->solver->context;
    NIM_TRY(NIM_RESERVE(context, match->history, match->plies + 1));
    NIM_TRY(NIM_RESERVE(context, match->heaps, match->count + LIBNIM_MAX_PARTS));
    nim_played played = {move->index, nim_tidy_move(move).part_count, match->heaps[move->index]};
    NIM_TRY(nim_config_apply(nim_match_config(match), move, match->heaps, SIZE_MAX, &match->count));
    match->history[match->plies++] = played;
    nim_status status = see_if_over(match);
    if (status != NIM_OK) nim_match_undo(match);
    return status;
}

nim_status nim_match_play(nim_match *match, const nim_move *move, nim_error *error)
{
    NIM_TRY(nim_check_move(match->solver->rules, nim_match_config(match), move, error));
    return nim_plain_error(error, play_legal(match, move));
}

nim_status nim_match_undo(nim_match *match)
{
    if (match->plies == 0) return NIM_NO_MOVE;
    nim_played last = match->history[--match->plies];
    nim_config_revert(match->heaps, &match->count, last.index, last.part_count, last.heap);
    match->over = false;
    return NIM_OK;
}
