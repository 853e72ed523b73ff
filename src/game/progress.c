/* Scoring moves by what the search knows of them.
 *
 * By values, a winning move lowers the rank of its component, in the component of the highest rank
 * where one can, and as far as it can. Whatever the loser did before, some move leads back below
 * the ranks that it began from, and this one goes at least as low. So the game ends. */
#include "game/progress.h"

#include "game/draws.h"
#include "game/moves.h"

#define UNWANTED UINT64_MAX

typedef struct scoring {
    nim_game *game;
    nim_config from;
    nim_ending ending;
    nim_total total;
    /* The lowest wins, and nothing beats 0. */
    nim_status (*score)(const struct scoring *s, nim_splice move, nim_config after,
                        uint64_t *score);
} scoring;

/* Where a remoteness is not exact it is a bound, and a winner makes progress by lowering that. */
static bool follows(nim_ending own, nim_ending option)
{
    if (option.certainty < own.certainty) return false;
    if (own.outcome == NIM_DRAW) return option.outcome == NIM_DRAW;
    if (own.outcome == NIM_WIN)
        return option.outcome == NIM_LOSS && option.remoteness < own.remoteness;
    return option.remoteness + 1 == own.remoteness;
}

static nim_status score_ending(const scoring *s, nim_splice move, nim_config after, uint64_t *score)
{
    (void)move;
    nim_ending found;
    NIM_TRY(
        nim_search_ending(s->game->search, after, s->game->convention, (nim_request){0}, &found));
    if (follows(s->ending, found)) *score = 0;
    return NIM_OK;
}

/* Gives the total after a move, with the rank of what it leaves; and the rank of what it takes. */
static nim_status total_after(const scoring *s, nim_splice move, nim_total *after, uint32_t *taken)
{
    const nim_config moved = {s->from.heaps + move.start, move.end - move.start};
    nim_total before;
    NIM_TRY(nim_search_total(s->game->search, moved, s->total.value, NIM_AS_KNOWN, &before));
    NIM_TRY(nim_search_total(s->game->search, move.part, before.value, NIM_AS_KNOWN, after));
    after->unlabelled += s->total.unlabelled - before.unlabelled;
    after->infinite += s->total.infinite - before.infinite;
    after->open ^= s->total.open ^ before.open;
    *taken = before.rank;
    return NIM_OK;
}

static nim_status score_win(const scoring *s, nim_splice move, nim_config after, uint64_t *score)
{
    (void)after;
    nim_total total;
    uint32_t taken;
    NIM_TRY(total_after(s, move, &total, &taken));
    if (total.unlabelled == 0 && total.value == 0 && total.rank < taken)
        *score = (uint64_t)(NIM_NO_RANK - taken) << 32 | total.rank;
    return NIM_OK;
}

/* With several infinite components, the move leaves them so: one of them has an infinite option. */
static nim_status score_draw(const scoring *s, nim_splice move, nim_config after, uint64_t *score)
{
    (void)after;
    nim_total total;
    nim_outcome outcome = NIM_WIN;
    NIM_TRY(total_after(s, move, &total, &(uint32_t){0}));
    if (s->total.infinite == 1 && total.infinite == 1 && total.unlabelled == 1)
        NIM_TRY(nim_outcome_of(total, &outcome));
    if (total.infinite > 1 || outcome == NIM_DRAW) *score = 0;
    return NIM_OK;
}

/* Gives how many moves come before the best. */
static nim_status find_best(const scoring *s, nim_cursor *cursor, uint64_t *place)
{
    uint64_t best = UNWANTED;
    nim_config after;
    nim_status status = NIM_OK;
    for (uint64_t seen = 0; best > 0 && (status = nim_cursor_next(cursor, &after)) == NIM_OK;
         seen++) {
        uint64_t score = UNWANTED;
        NIM_TRY(s->score(s, cursor->move, after, &score));
        if (score < best) best = score, *place = seen;
    }
    return status == NIM_NO_MOVE && best != UNWANTED ? NIM_OK : status;
}

static nim_status choose(const scoring *s, nim_built built)
{
    const nim_query query = nim_query_of(s->game, s->from, NIM_ALL_MOVES);
    nim_cursor cursor;
    uint64_t place = 0;
    NIM_TRY(nim_cursor_open(&cursor, s->game->context, query));
    nim_status status = find_best(s, &cursor, &place);
    nim_cursor_close(&cursor);
    if (status == NIM_OK) status = nim_cursor_open(&cursor, s->game->context, query);
    for (uint64_t seen = 0; status == NIM_OK && seen <= place; seen++)
        status = nim_cursor_next(&cursor, NULL);
    if (status == NIM_OK) status = nim_build(built, s->from, cursor.move);
    nim_cursor_close(&cursor);
    return status;
}

/* Theory promises a move, so only the game's callback can be at fault. */
static nim_status insist(nim_game *game, nim_status status)
{
    if (status != NIM_NO_MOVE) return status;
    return NIM_FAIL(&game->cause, NIM_BAD_LISTING, 0,
                    "no move keeps the outcome; the callback must list the same options each time, "
                    "and a canonical form must have the same moves");
}

nim_status nim_progress_by_ending(nim_game *game, nim_config from, nim_ending ending,
                                  nim_built built)
{
    return insist(game,
                  choose(&(scoring){game, from, .ending = ending, .score = score_ending}, built));
}

nim_status nim_progress_by_values(nim_game *game, nim_config from, nim_total total,
                                  nim_outcome outcome, nim_built built)
{
    return choose(&(scoring){game, from, .total = total,
                             .score = outcome == NIM_WIN ? score_win : score_draw},
                  built);
}

/* An option past 64 bits may hide a quicker win, but the known one will do. */
static nim_status find_best_ending(nim_game *game, nim_config from, nim_ending *ending)
{
    const nim_status status = nim_try_ending(game, from, NIM_EXACT, ending);
    if (status != NIM_OVERFLOW) return status;
    nim_game_forget_failure(game);
    return nim_try_ending(game, from, NIM_DECIDED, ending);
}

nim_status nim_find_progress(nim_game *game, nim_config from, nim_outcome outcome, nim_built built)
{
    nim_ending ending;
    nim_total total;
    NIM_TRY(find_best_ending(game, from, &ending));
    if (!nim_goes_by_values(game, from)) return nim_progress_by_ending(game, from, ending, built);
    NIM_TRY(nim_total_of(game, from, NIM_OUTCOME_NEEDED, &total));
    return insist(game, game->ruleset->progress
                            ? game->ruleset->progress(game, from, total, outcome, built)
                            : nim_progress_by_values(game, from, total, outcome, built));
}
