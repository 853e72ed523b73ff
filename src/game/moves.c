/* What is built on the cursor: a caller's own, and whether there is a move. */
#include "game/moves.h"

static nim_status open_successors(nim_game *game, nim_config position, nim_goal goal,
                                  nim_successors **moves)
{
    nim_context *context = goal == NIM_ALL_MOVES ? &game->own : game->context;
    NIM_TRY(NIM_ZEROED(&game->own, *moves, 1));
    (*moves)->game = game;
    const nim_status status =
        nim_cursor_open_kept(&(*moves)->cursor, context, nim_query_of(game, position, goal));
    if (status != NIM_OK) NIM_FREE(&game->own, *moves);
    return status;
}

static nim_status open_with_room(nim_game *game, nim_config position, nim_goal goal,
                                 nim_successors **moves)
{
    *moves = NULL;
    NIM_TRY(nim_game_admit(game, position));
    return NIM_WITH_ROOM(game->context, open_successors(game, position, goal, moves));
}

nim_status nim_game_moves(nim_game *game, nim_config position, nim_successors **moves)
{
    return open_with_room(game, position, NIM_ALL_MOVES, moves);
}

nim_status nim_game_winning_moves(nim_game *game, nim_config position, nim_successors **moves)
{
    return open_with_room(game, position, NIM_TO_LOSS, moves);
}

nim_status nim_game_drawing_moves(nim_game *game, nim_config position, nim_successors **moves)
{
    return open_with_room(game, position, NIM_TO_DRAW, moves);
}

static nim_status step_to_new(nim_successors *moves, nim_config *after)
{
    for (nim_entry *entry;;) {
        NIM_TRY(nim_cursor_next(&moves->cursor, after));
        if (!moves->game->may_repeat) return NIM_OK;
        const nim_status status =
            nim_table_add(&moves->given, &moves->game->own, nim_key_of(*after), *after, &entry);
        moves->cursor.pending = status != NIM_OK;
        NIM_TRY(status);
        if (entry->note) continue;
        entry->note = 1;
        return NIM_OK;
    }
}

nim_status nim_successors_next(nim_successors *moves, nim_config *after)
{
    nim_game_forget_failure(moves->game);
    return NIM_WITH_ROOM(moves->game->context, step_to_new(moves, after));
}

void nim_successors_free(nim_successors *moves)
{
    if (!moves) return;
    nim_cursor_close(&moves->cursor);
    nim_table_release(&moves->given, &moves->game->own);
    nim_free(&moves->game->own, moves);
}

nim_status nim_has_move(nim_game *game, nim_config position, bool *any)
{
    nim_cursor cursor = {0};
    nim_query query = nim_query_of(game, position, NIM_ALL_MOVES);
    query.first_only = true;
    const nim_status status = nim_cursor_first(&cursor, game->context, query);
    nim_cursor_close(&cursor);
    *any = status == NIM_OK;
    return status == NIM_NO_MOVE ? NIM_OK : status;
}
