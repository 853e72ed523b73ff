/* A game in progress. */
#include "match/match.h"

#include "game/moves.h"

static nim_status begin(nim_game *game, nim_config start, nim_match **match)
{
    nim_match *made = NULL;
    bool any = false;
    NIM_TRY(NIM_RESERVE(game->context, made, 1));
    *made = (nim_match){.game = game, .context = game->context, .count = start.count};
    nim_status status = nim_config_copy(game->context, start, &made->heaps);
    if (status == NIM_OK) status = nim_has_move(game, start, &any);
    made->over = !any;
    if (status == NIM_OK) *match = made;
    else nim_match_free(made);
    return status;
}

nim_status nim_match_from_game(nim_game *game, nim_config start, nim_match **match)
{
    *match = NULL;
    NIM_TRY(nim_game_admit(game, start));
    return NIM_WITH_ROOM(game->context, begin(game, start, match));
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
    nim_forget_stubborn(match);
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
    if (!match->over) return match->drawn ? NIM_DRAW : -1;
    return nim_match_turn(match) ^ (match->game->convention == NIM_NORMAL);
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
    bool any;
    NIM_TRY(nim_has_move(match->game, after, &any));
    for (size_t i = start; i < old_end; i++)
        match->removed[match->removed_count++] = match->heaps[i];
    const nim_config part = {match->added + match->added_count, end - start};
    for (size_t i = start; i < end; i++) match->added[match->added_count++] = after.heaps[i];
    nim_forget_stubborn(match);
    nim_replace(match->heaps, &match->count, (nim_splice){start, old_end, part});
    match->history[match->plies++] = (nim_played){start, end, lost};
    match->over = !any;
    return NIM_OK;
}

nim_status nim_match_play_to(nim_match *match, nim_config after, nim_error *error)
{
    if (match->drawn) return NIM_FAIL(error, NIM_ILLEGAL_MOVE, 0, "the match has ended in a draw");
    NIM_TRY(nim_game_check_move(match->game, nim_match_config(match), after, error));
    return nim_plain_error(error, NIM_WITH_ROOM(match->context, play_legal(match, after)));
}

static nim_status play_row(nim_match *match, nim_move move)
{
    size_t count;
    NIM_TRY(nim_spliced(match->context, nim_match_config(match), nim_splice_of(&move),
                        &match->chosen, &count));
    return play_legal(match, (nim_config){match->chosen, count});
}

nim_status nim_match_play(nim_match *match, const nim_move *move, nim_error *error)
{
    const nim_rules *rules = nim_game_rules(match->game);
    if (!rules)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                        "a move of this game is a whole position; call nim_match_play_to");
    NIM_TRY(nim_check_move(rules, nim_match_config(match), move, error));
    return nim_plain_error(error,
                           NIM_WITH_ROOM(match->context, play_row(match, nim_tidy_move(move))));
}

nim_status nim_match_declare_draw(nim_match *match)
{
    nim_outcome outcome;
    NIM_TRY(nim_game_outcome(match->game, nim_match_config(match), &outcome));
    if (outcome != NIM_DRAW)
        return NIM_FAIL(&match->game->cause, NIM_ILLEGAL_MOVE, 0, "the position is no draw");
    match->drawn = true;
    return NIM_OK;
}

nim_status nim_match_undo(nim_match *match)
{
    if (match->drawn) {
        match->drawn = false;
        return NIM_OK;
    }
    if (match->plies == 0) return NIM_NO_MOVE;
    const nim_played last = match->history[--match->plies];
    match->removed_count -= last.lost;
    match->added_count -= last.end - last.start;
    match->past.valid = false;
    nim_forget_stubborn(match);
    nim_replace(
        match->heaps, &match->count,
        (nim_splice){last.start, last.end, {match->removed + match->removed_count, last.lost}});
    match->over = false;
    return NIM_OK;
}

nim_status nim_match_take_back(nim_match *match, const nim_seating *seating)
{
    nim_seating s = {0};
    NIM_TRY(nim_copy_seating(seating, &s));
    if (match->drawn) return nim_match_undo(match);
    /* The person is player `first`, and so has made the last move if the other is to move. */
    const size_t moves = s.two_people || nim_match_turn(match) != (int)s.first ? 1 : 2;
    if (match->plies < moves) return NIM_NO_MOVE;
    for (size_t i = 0; i < moves; i++) nim_match_undo(match);
    return NIM_OK;
}

nim_status nim_match_rematch(nim_match *match, nim_seating *seating)
{
    nim_seating s = {0};
    if (!seating) return NIM_BAD_INPUT;
    NIM_TRY(nim_copy_seating(seating, &s));
    if (match->over) {
        uint64_t *score = &s.score[(uint64_t)nim_match_winner(match) ^ s.first];
        *score += *score < UINT64_MAX;
    }
    s.first ^= 1;
    s.seed++;
    memcpy(seating, &s, NIM_MIN(seating->size, sizeof s));
    while (nim_match_undo(match) == NIM_OK) continue;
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
        nim_replace(past->heaps, &past->count,
                    (nim_splice){move.start, move.end, {match->removed + unread, move.lost}});
    }
    past->valid = true;
    return NIM_OK;
}

static nim_status replay_past(nim_match *match, size_t moves)
{
    nim_past *past = &match->past;
    if (!past->valid || past->plies > moves) NIM_TRY(rewind_past(match));
    for (; past->plies < moves; past->plies++) {
        const nim_played move = match->history[past->plies];
        const nim_config part = {match->added + past->read, move.end - move.start};
        NIM_TRY(NIM_RESERVE(match->context, past->heaps, past->count + part.count));
        nim_replace(past->heaps, &past->count,
                    (nim_splice){move.start, move.start + move.lost, part});
        past->read += part.count;
    }
    return NIM_OK;
}

nim_status nim_match_position(nim_match *match, size_t moves, nim_config *position)
{
    if (moves > match->plies) return NIM_BAD_INPUT;
    NIM_TRY(NIM_WITH_ROOM(match->context, replay_past(match, moves)));
    *position = (nim_config){match->past.heaps, match->past.count};
    return NIM_OK;
}
