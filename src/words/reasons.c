/* Worked solutions for any game. */
#include "game/answers.h"
#include "game/moves.h"
#include "words/words.h"

nim_status nim_plain_reason(nim_game *game, nim_config position, nim_text *out)
{
    if (nim_is_loopy(game)) return nim_reason_with_draws(game, position, out);
    if (game->method != NIM_BY_VALUES) {
        nim_append(out,
                   "  A search decided this: a position is won if some move leaves a lost one,\n"
                   "  and lost if every move leaves a won one.\n");
        return NIM_OK;
    }
    uint64_t value;
    NIM_TRY(nim_find_value(game, position, &value));
    nim_append(out,
               "  The nim value is the least number that is not the value of what a move leaves.\n"
               "  Here it is %" PRIu64 ", and a position loses if that is 0.\n",
               value);
    return NIM_OK;
}

nim_status nim_explain_by(nim_game *game, nim_config position, nim_reason_fn reason, nim_text *out)
{
    size_t count;
    nim_outcome outcome;
    const nim_status status =
        nim_find_best_move(game, position, (nim_built){&game->own, &game->best, &count}, &outcome);
    if (status != NIM_NO_MOVE) NIM_TRY(status);
    if (status == NIM_NO_MOVE) nim_append(out, "  No move is left, so the game is over.\n");
    else NIM_TRY(reason(game, position, out));
    if (outcome == NIM_DRAW) nim_append(out, "  So the game is drawn.\n");
    else nim_append(out, "  So the player to move %s.\n", outcome == NIM_WIN ? "wins" : "loses");
    if (status == NIM_OK && outcome != NIM_LOSS) {
        nim_append(out, "  A %s move is ", outcome == NIM_WIN ? "winning" : "drawing");
        nim_show_move(game, position, (nim_config){game->best, count}, out);
        nim_append(out, ".\n");
    }
    return out->status;
}

nim_status nim_show_working(nim_game *game, nim_config position, nim_text *out)
{
    if (game->ruleset->explain) return game->ruleset->explain(game, position, out);
    return nim_explain_by(game, position, nim_plain_reason, out);
}

nim_status nim_game_explain(nim_game *game, nim_config position, const char **text)
{
    NIM_TRY(nim_game_admit(game, position));
    nim_heap *copy = NULL; /* the position may be the last best move */
    NIM_TRY(NIM_WITH_ROOM(&game->own, nim_config_copy(&game->own, position, &copy)));
    position.heaps = copy;
    const nim_status status = NIM_WITH_ROOM(
        game->context, nim_show_working(game, position,
                                        &(nim_text){.context = &game->own, .chars = &game->words}));
    nim_free(&game->own, copy);
    *text = game->words;
    return status;
}
