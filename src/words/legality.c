/* Whether a move is legal, and if not, why. */
#include "game/moves.h"
#include "words/words.h"

static nim_status find_among_moves(nim_game *game, nim_config from, nim_config to)
{
    nim_cursor cursor;
    nim_config after;
    nim_status status =
        nim_cursor_open(&cursor, game->context, nim_query_of(game, from, NIM_ALL_MOVES));
    do {
        if (status == NIM_OK) status = nim_cursor_next(&cursor, &after);
    } while (status == NIM_OK && !nim_same_config(after, to));
    nim_cursor_close(&cursor);
    if (status != NIM_NO_MOVE) return status;
    return NIM_FAIL(&game->cause, NIM_ILLEGAL_MOVE, 0, "no move leads from %s to %s",
                    nim_game_briefly(game, from).text, nim_game_briefly(game, to).text);
}

nim_status nim_game_check_move(nim_game *game, nim_config position, nim_config after,
                               nim_error *error)
{
    nim_status (*check)(nim_game *, nim_config, nim_config) =
        game->ruleset->check_move ? game->ruleset->check_move : find_among_moves;
    nim_status status = nim_game_admit(game, position);
    if (status == NIM_OK) status = NIM_WITH_ROOM(game->context, check(game, position, after));
    if (status != NIM_OK) nim_game_failure(game, status, error);
    return status;
}
