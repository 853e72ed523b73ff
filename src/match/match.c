/* A game in progress. */
#include "match/match.h"

static nim_status see_if_over(nim_game *game, nim_config position, bool *over)
{
    nim_successors *moves;
    NIM_TRY(nim_game_moves(game, position, &moves));
    const nim_status status = nim_successors_step(moves);
    nim_successors_free(moves);
    *over = status == NIM_NO_MOVE;
    return *over ? NIM_OK : status;
}

nim_status nim_match_from_game(nim_game *game, nim_config start, nim_match **match)
{
    *match = NULL;
    nim_context *context = nim_game_context(game);
    nim_match *made = NULL;
    NIM_TRY(nim_game_admit(game, start));
    NIM_TRY(NIM_RESERVE(context, made, 1));
    *made = (nim_match){.game = game, .context = context, .count = start.count};
    nim_status status = nim_config_copy(context, start, &made->heaps);
    if (status == NIM_OK) status = see_if_over(game, start, &made->over);
    if (status == NIM_OK) *match = made;
    else nim_match_free(made);
    return status;
}

nim_status nim_match_new(nim_solver *solver, nim_config start, nim_match **match)
{
    nim_game *game;
    *match = NULL;
    NIM_TRY(nim_game_from_solver(solver, &game));
    const nim_status status = nim_match_from_game(game, start, match);
    if (*match) (*match)->owns_game = true;
    return nim_game_end(status, &game);
}

void nim_match_free(nim_match *match)
{
    if (!match) return;
    nim_context *context = match->context;
    nim_forget_delay(match);
    if (match->owns_game) nim_game_free(match->game);
    void *blocks[] = {match->heaps, match->history,    match->removed, match->chosen,
                      match->added, match->past.heaps, match->text,    match};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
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
    return nim_match_turn(match) ^ (match->game->convention == NIM_NORMAL);
}

/* Puts `part` in the place of the heaps from `start` to before `end`. */
static void replace(nim_heap *heaps, size_t *count, size_t start, size_t end, nim_config part)
{
    memmove(heaps + start + part.count, heaps + end, (*count - end) * sizeof *heaps);
    if (part.heaps) memcpy(heaps + start, part.heaps, part.count * sizeof *heaps);
    *count += start + part.count - end;
}

static nim_status play_legal(nim_match *match, nim_config after)
{
    size_t start = 0, old_end = match->count, end = after.count;
    while (start < NIM_MIN(end, old_end) && match->heaps[start] == after.heaps[start]) start++;
    for (; start < NIM_MIN(end, old_end) && match->heaps[old_end - 1] == after.heaps[end - 1];
         end--)
        old_end--;
    const size_t lost = old_end - start;
    NIM_TRY(NIM_RESERVE(match->context, match->history, match->plies + 1));
    NIM_TRY(NIM_RESERVE(match->context, match->removed, match->removed_count + lost));
    NIM_TRY(NIM_RESERVE(match->context, match->heaps, after.count));
    NIM_TRY(NIM_RESERVE(match->context, match->added, match->added_count + end - start));
    bool over;
    NIM_TRY(see_if_over(match->game, after, &over));
    for (size_t i = start; i < old_end; i++)
        match->removed[match->removed_count++] = match->heaps[i];
    for (size_t i = start; i < end; i++) match->added[match->added_count++] = after.heaps[i];
    nim_forget_delay(match);
    replace(match->heaps, &match->count, start, old_end,
            (nim_config){end > start ? after.heaps + start : NULL, end - start});
    match->history[match->plies++] = (nim_played){start, end, lost};
    match->over = over;
    return NIM_OK;
}

nim_status nim_match_play_to(nim_match *match, nim_config after, nim_error *error)
{
    NIM_TRY(nim_game_check_move(match->game, nim_match_config(match), after, error));
    return nim_plain_error(error, play_legal(match, after));
}

nim_status nim_match_after(nim_match *match, const nim_move *move, nim_config *after)
{
    NIM_TRY(NIM_RESERVE(match->context, match->chosen, match->count + LIBNIM_MAX_PARTS));
    after->heaps = match->chosen;
    return nim_config_apply(nim_match_config(match), move, match->chosen, SIZE_MAX, &after->count);
}

nim_status nim_match_play(nim_match *match, const nim_move *move, nim_error *error)
{
    const nim_rules *rules = nim_game_rules(match->game);
    if (!rules) return NIM_FAIL(error, NIM_BAD_INPUT, 0, "a move of this game is a whole position");
    nim_config after;
    NIM_TRY(nim_check_move(rules, nim_match_config(match), move, error));
    NIM_TRY(nim_plain_error(error, nim_match_after(match, move, &after)));
    return nim_plain_error(error, play_legal(match, after));
}

nim_status nim_match_undo(nim_match *match)
{
    if (match->plies == 0) return NIM_NO_MOVE;
    const nim_played last = match->history[--match->plies];
    match->removed_count -= last.lost;
    match->added_count -= last.end - last.start;
    match->past.valid = false;
    nim_forget_delay(match);
    replace(match->heaps, &match->count, last.start, last.end,
            (nim_config){match->removed + match->removed_count, last.lost});
    match->over = false;
    return NIM_OK;
}

size_t nim_match_length(const nim_match *match)
{
    return match->plies;
}

/* Takes back all moves on a copy. */
static nim_status rewind_past(nim_match *match)
{
    nim_past *past = &match->past;
    NIM_TRY(nim_config_copy(match->context, nim_match_config(match), &past->heaps));
    *past = (nim_past){.heaps = past->heaps, .count = match->count};
    for (size_t ply = match->plies, unread = match->removed_count; ply-- > 0;) {
        const nim_played move = match->history[ply];
        unread -= move.lost;
        NIM_TRY(NIM_RESERVE(match->context, past->heaps, past->count + move.lost));
        replace(past->heaps, &past->count, move.start, move.end,
                (nim_config){match->removed + unread, move.lost});
    }
    past->valid = true;
    return NIM_OK;
}

nim_status nim_match_position(nim_match *match, size_t moves, nim_config *position)
{
    nim_past *past = &match->past;
    if (moves > match->plies) return NIM_BAD_INPUT;
    if (!past->valid || past->plies > moves) NIM_TRY(rewind_past(match));
    for (; past->plies < moves; past->plies++) {
        const nim_played move = match->history[past->plies];
        const nim_config part = {match->added + past->read, move.end - move.start};
        NIM_TRY(NIM_RESERVE(match->context, past->heaps, past->count + part.count));
        replace(past->heaps, &past->count, move.start, move.start + move.lost, part);
        past->read += part.count;
    }
    *position = (nim_config){past->heaps, past->count};
    return NIM_OK;
}
