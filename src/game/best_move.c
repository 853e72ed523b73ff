/* The best move. */
#include "game/answers.h"
#include "game/moves.h"
#include "game/progress.h"

static nim_status find_first(nim_game *game, nim_config from, nim_goal goal, nim_built built,
                             bool *is_winning)
{
    nim_cursor *first = &game->first;
    nim_status status = nim_cursor_first(first, game->context, nim_query_of(game, from, goal));
    if (status == NIM_OK) status = nim_build(built, from, first->move);
    *is_winning = first->state && first->query.goal == NIM_TO_LOSS;
    if (status != NIM_CANCELLED) nim_cursor_close(first);
    return status;
}

nim_status nim_find_best_move(nim_game *game, nim_config from, nim_built built,
                              nim_outcome *outcome)
{
    bool wins, any;
    if (!nim_is_loopy(game)) {
        const nim_status status = find_first(game, from, NIM_TO_LOSS, built, &wins);
        *outcome = wins ? NIM_WIN : NIM_LOSS;
        return status;
    }
    NIM_TRY(nim_decide(game, from, outcome));
    NIM_TRY(nim_has_move(game, from, &any));
    if (any && *outcome != NIM_LOSS) return nim_find_progress(game, from, *outcome, built);
    return find_first(game, from, NIM_ALL_MOVES, built, &wins);
}

nim_status nim_game_best_move(nim_game *game, nim_config position, nim_config *after, bool *wins)
{
    size_t count;
    nim_outcome outcome = NIM_LOSS;
    const nim_built built = {&game->own, &game->best, &count};
    NIM_TRY(nim_game_admit(game, position));
    const nim_status status =
        NIM_WITH_ROOM(game->context, nim_find_best_move(game, position, built, &outcome));
    if (status == NIM_OK) *after = (nim_config){game->best, count};
    if (wins && (status == NIM_OK || status == NIM_NO_MOVE))
        NIM_TRY(nim_tell_outcome(outcome, wins));
    return status;
}
