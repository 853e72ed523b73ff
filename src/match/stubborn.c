/* The stubborn level, which plays by remoteness. It starts afresh at each move, so that its reach,
 * and with that its choice, does not depend on what was asked before. */
#include "game/remoteness.h"
#include "match/match.h"

enum { MOST_MOVES = 1 << 20 }; /* to look at */

void nim_forget_stubborn(nim_match *match)
{
    nim_remoteness_free(match->stubborn);
    match->stubborn = NULL;
    match->out_of_reach = false;
}

static nim_status search(nim_match *match, nim_built built)
{
    if (!match->stubborn) NIM_TRY(nim_remoteness_new(match->game, MOST_MOVES, &match->stubborn));
    return nim_find_best_play(match->stubborn, (nim_config){match->heaps, match->count}, built);
}

nim_status nim_choose_stubbornly(nim_match *match, nim_built built, bool *chosen)
{
    nim_context *context = match->context;
    if (match->out_of_reach) return NIM_OK;
    const nim_status status = search(match, built);
    if (status == NIM_CANCELLED) return status;
    *chosen = status == NIM_OK;
    nim_forget_stubborn(match);
    const bool too_large =
        status == NIM_LIMIT && (context->limit != NIM_LIMIT_MEMORY || nim_must_economize(context));
    match->out_of_reach = too_large || status == NIM_OVERFLOW || status == NIM_CYCLE;
    if (!match->out_of_reach) return status == NIM_DRAWN ? NIM_OK : status;
    nim_game_forget_failure(match->game);
    return NIM_OK;
}
