/* The cursor over a game's moves, and what is built on it: the best move, and legality. */
#include "core/config.h"
#include "game/game.h"

nim_status nim_successors_new(nim_game *game, nim_config from, nim_goal goal, uint64_t value,
                              nim_successors **made)
{
    nim_context *context = &game->context;
    nim_successors *s = *made = NULL;
    NIM_TRY(NIM_RESERVE(context, s, 1));
    *s =
        (nim_successors){.game = game, .goal = goal, .value = value, .sure = goal == NIM_ALL_MOVES};
    nim_status status = nim_zeroed(context, (void *)&s->state, 1, game->genre->state_size);
    if (status == NIM_OK) status = nim_config_copy(context, from, &s->copy);
    s->from = (nim_config){s->copy, from.count};
    if (status == NIM_OK && game->genre->begin) status = game->genre->begin(s);
    if (status == NIM_OK) *made = s;
    else nim_successors_free(s);
    return status;
}

void nim_successors_free(nim_successors *moves)
{
    if (!moves) return;
    nim_context *context = &moves->game->context;
    if (moves->state && moves->game->genre->end) moves->game->genre->end(moves);
    nim_table_release(&moves->seen, context);
    nim_free(context, moves->state);
    nim_free(context, moves->copy);
    nim_free(context, moves->built);
    nim_free(context, moves);
}

nim_status nim_successors_splice(nim_successors *s, nim_splice change)
{
    NIM_TRY(nim_spliced(&s->game->context, s->from, change, &s->built, &s->after.count));
    s->after.heaps = s->built;
    return NIM_OK;
}

nim_status nim_omitted(nim_successors *s)
{
    s->omitted = true;
    return NIM_FAIL(&s->game->cause, NIM_OVERFLOW, 0, "a move would make a heap pass 2^64 - 1");
}

static nim_status is_wanted(nim_successors *s, bool *wanted)
{
    bool wins = false;
    uint64_t value = s->value;
    NIM_TRY(s->goal == NIM_TO_LOSS ? s->game->genre->wins(s->game, s->after, &wins)
                                   : s->game->genre->value(s->game, s->after, &value));
    *wanted = !wins && value == s->value;
    return NIM_OK;
}

nim_status nim_successors_step(nim_successors *s)
{
    if (s->ended) return NIM_NO_MOVE;
    if (s->sure) return s->game->genre->next(s);
    for (bool wanted = false;;) {
        if (!s->pending) NIM_TRY(s->game->genre->next(s));
        s->pending = true;
        NIM_TRY(is_wanted(s, &wanted));
        s->pending = false;
        if (wanted) return NIM_OK;
        NIM_TRY(nim_tick(&s->game->context, 200 + 20 * s->after.count,
                         nim_game_statistic(s->game, NIM_STAT_POSITIONS), 0));
    }
}

static nim_status step_to_new(nim_successors *s)
{
    nim_context *context = &s->game->context;
    nim_entry *entry;
    do {
        if (!s->unseen) NIM_TRY(nim_successors_step(s));
        s->unseen = true;
        NIM_TRY(nim_table_add(&s->seen, context, nim_key_of(s->after), s->after, &entry));
        s->unseen = false;
    } while (entry->note);
    entry->note = 1;
    return NIM_OK;
}

nim_status nim_successors_next(nim_successors *moves, nim_config *after)
{
    nim_game_forget_failure(moves->game);
    NIM_TRY((moves->game->may_repeat ? step_to_new : nim_successors_step)(moves));
    *after = moves->after;
    return NIM_OK;
}

nim_status nim_game_moves(nim_game *game, nim_config position, nim_successors **moves)
{
    *moves = NULL;
    NIM_TRY(nim_game_admit(game, position));
    return nim_successors_new(game, position, NIM_ALL_MOVES, 0, moves);
}

nim_status nim_game_winning_moves(nim_game *game, nim_config position, nim_successors **moves)
{
    bool wins;
    *moves = NULL;
    NIM_TRY(nim_game_wins(game, position, &wins));
    NIM_TRY(nim_successors_new(game, position, wins ? NIM_TO_LOSS : NIM_ALL_MOVES, 0, moves));
    (*moves)->ended = !wins;
    return NIM_OK;
}

static nim_status first_wanted(nim_game *game, nim_config from, size_t *count, bool *wins)
{
    nim_successors *s = game->suspended;
    game->suspended = NULL;
    if (s && nim_same_config(s->from, from)) {
        *wins = s->goal == NIM_TO_LOSS;
    } else {
        nim_successors_free(s);
        NIM_TRY(game->genre->wins(game, from, wins));
        NIM_TRY(nim_successors_new(game, from, *wins ? NIM_TO_LOSS : NIM_ALL_MOVES, 0, &s));
    }
    nim_status status = nim_successors_step(s);
    if (status == NIM_OK) status = nim_config_copy(&game->context, s->after, &game->best);
    *count = s->after.count;
    if (status == NIM_CANCELLED) game->suspended = s;
    else nim_successors_free(s);
    return status;
}

nim_status nim_game_best_move(nim_game *game, nim_config position, nim_config *after, bool *wins)
{
    bool unwanted;
    size_t count;
    NIM_TRY(nim_game_admit(game, position));
    NIM_TRY((game->genre->best_move ? game->genre->best_move : first_wanted)(
        game, position, &count, wins ? wins : &unwanted));
    *after = (nim_config){game->best, count};
    return NIM_OK;
}

static nim_status find_among_moves(nim_game *game, nim_config from, nim_config to, nim_error *error)
{
    nim_successors *s;
    nim_status status = nim_successors_new(game, from, NIM_ALL_MOVES, 0, &s);
    do {
        if (status == NIM_OK) status = nim_successors_step(s);
    } while (status == NIM_OK && !nim_same_config(s->after, to));
    nim_successors_free(s);
    if (status != NIM_NO_MOVE) return status;
    return NIM_FAIL(error, NIM_ILLEGAL_MOVE, 0, "no move leads from %s to %s",
                    nim_game_briefly(game, from).text, nim_game_briefly(game, to).text);
}

nim_status nim_game_check_move(nim_game *game, nim_config position, nim_config after,
                               nim_error *error)
{
    nim_status status = nim_game_admit(game, position);
    if (status == NIM_OK)
        status = (game->genre->check_move ? game->genre->check_move
                                          : find_among_moves)(game, position, after, &game->cause);
    if (status != NIM_OK && !game->cause.message[0]) return nim_plain_error(error, status);
    if (status != NIM_OK && error) *error = game->cause;
    return status;
}
