/* The cursor over losing positions, and their count. */
#include <nim/losses.h>

#include "game/answers.h"

typedef struct pass {
    nim_odometer odometer;
    bool judged; /* whether it is time to move on */
} pass;

struct nim_losses {
    nim_game *game;
    pass listing, counting;
    bool all; /* whether every position counts */
    uint64_t counted;
};

static nim_status begin(nim_game *game, nim_odometer *o, const nim_selection *s)
{
    *o = (nim_odometer){.context = &game->own,
                        .cause = &game->cause,
                        .region = {.first = s->first,
                                   .last = s->last,
                                   .ordered = s->ordered,
                                   .modulus = s->modulus,
                                   .one_by_one = s->all}};
    NIM_TRY(nim_lay_out(game, s->rows, o));
    nim_odometer_start(o);
    return NIM_OK;
}

static nim_status make(nim_game *game, const nim_selection *selection, nim_losses **losses)
{
    nim_losses *l = NULL;
    NIM_TRY(NIM_ZEROED(&game->own, l, 1));
    l->game = game;
    l->all = selection->all;
    nim_status status = begin(game, &l->listing.odometer, selection);
    if (status == NIM_OK) status = begin(game, &l->counting.odometer, selection);
    if (status == NIM_OK) *losses = l;
    else nim_losses_free(l);
    return status;
}

nim_status nim_game_select(nim_game *game, const nim_selection *selection, nim_losses **losses)
{
    nim_selection own = {0};
    *losses = NULL;
    nim_game_forget_failure(game);
    if (!nim_copy_sized(&own, sizeof own, selection) || (own.ordered | own.all) > 1)
        return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0,
                        "the selection's size is wrong, or its ordered or all is not 0 or 1");
    if (own.first > own.last)
        return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0, "the first heap is past the last");
    return NIM_WITH_ROOM(&game->own, make(game, &own, losses));
}

nim_status nim_game_losses(nim_game *game, size_t rows, nim_heap first, nim_heap last,
                           nim_losses **losses)
{
    const nim_selection selection = {
        .size = sizeof selection, .rows = rows, .first = first, .last = last};
    return nim_game_select(game, &selection, losses);
}

void nim_losses_free(nim_losses *losses)
{
    if (!losses) return;
    nim_odometer_release(&losses->listing.odometer);
    nim_odometer_release(&losses->counting.odometer);
    nim_free(&losses->game->own, losses);
}

/* Heaps that make no position are passed over, but one past a limit of the game's is a failure. */
static nim_status is_position(nim_game *game, nim_config heaps, bool *is)
{
    const nim_status status = nim_game_admit(game, heaps);
    *is = status == NIM_OK;
    return status == NIM_BAD_INPUT ? NIM_OK : status;
}

/* Judges the odometer's position, or a later one if those between are known to win. */
static nim_status judge(nim_game *game, nim_odometer *o, bool *loses)
{
    const nim_config position = {o->heaps, o->region.rows};
    nim_verdict verdict = NIM_UNKNOWN;
    if (game->ruleset->skip_wins) NIM_TRY(game->ruleset->skip_wins(game, o, &verdict));
    *loses = verdict == NIM_LOST;
    if (verdict != NIM_UNKNOWN) return NIM_OK;
    NIM_TRY(is_position(game, position, loses));
    if (!*loses) return NIM_OK;
    nim_outcome outcome;
    NIM_TRY(nim_decide(game, position, &outcome));
    *loses = outcome == NIM_LOSS;
    return NIM_OK;
}

static nim_status step(nim_losses *l, pass *p)
{
    const nim_config position = {p->odometer.heaps, p->odometer.region.rows};
    for (bool wanted = false; !wanted;) {
        if (p->judged) {
            p->judged = false;
            nim_odometer_advance(&p->odometer);
            nim_game_forget_failure(l->game);
            NIM_TRY(nim_tick(l->game->context, 200 + 20 * p->odometer.region.rows, 0, 0));
        }
        if (p->odometer.ended) return NIM_NO_MOVE;
        if (l->all) NIM_TRY(is_position(l->game, position, &wanted));
        else NIM_TRY(judge(l->game, &p->odometer, &wanted));
        p->judged = true;
    }
    return NIM_OK;
}

static nim_status count_all(nim_losses *l, pass *p)
{
    nim_region *region = &p->odometer.region;
    if (l->game->ruleset->count_losses && !region->one_by_one) {
        NIM_TRY(l->game->ruleset->count_losses(l->game, region, &l->counted));
        if (!region->one_by_one) return NIM_OK;
        l->counted = 0; /* a try that was cancelled may have left something there */
    }
    nim_status status;
    while ((status = step(l, p)) == NIM_OK) l->counted++;
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status attend(nim_losses *l, nim_status (*work)(nim_losses *, pass *), pass *p)
{
    nim_context *context = l->game->context;
    nim_game_forget_failure(l->game);
    const nim_activity before = nim_start(context, NIM_LISTING);
    const nim_status status = NIM_WITH_ROOM(context, work(l, p));
    context->doing = before;
    return status;
}

nim_status nim_losses_next(nim_losses *losses, nim_config *position)
{
    NIM_TRY(attend(losses, step, &losses->listing));
    *position = (nim_config){losses->listing.odometer.heaps, losses->listing.odometer.region.rows};
    return NIM_OK;
}

nim_status nim_losses_count(nim_losses *losses, uint64_t *count)
{
    const nim_status status = attend(losses, count_all, &losses->counting);
    const uint64_t modulus = losses->counting.odometer.region.modulus;
    *count = modulus > 0 ? losses->counted % modulus : losses->counted;
    if (status == NIM_OVERFLOW || (status == NIM_OK && *count == UINT64_MAX))
        return NIM_FAIL(&losses->game->cause, NIM_OVERFLOW, 0,
                        "the count, or a nim value, does not fit 64 bits");
    return status;
}
