/* The periods of single heaps: that of the outcomes, and one that the values seem to follow. */
#include <nim/tables.h>

#include "game/answers.h"

nim_status nim_game_outcome_period(nim_game *game, nim_heap last, nim_period *period)
{
    *period = (nim_period){0};
    nim_game_forget_failure(game);
    if (!game->ruleset->outcome_period) return NIM_OK;
    return NIM_WITH_ROOM(game->context, game->ruleset->outcome_period(game, last, period));
}

typedef struct values {
    nim_guest guest; /* first, so that it leads to the whole */
    nim_context *context;
    nim_store store;
    nim_repeat repeat;
} values;

static void dismiss(nim_guest *guest)
{
    values *v = (values *)guest;
    nim_free(v->context, v->store.values);
    nim_free(v->context, v);
}

static nim_status guess(nim_game *game, nim_heap last, nim_period *period)
{
    nim_context *context = game->context;
    values *v = nim_guest_with(context, dismiss);
    if (!v) {
        NIM_TRY(NIM_ZEROED(context, v, 1));
        *v =
            (values){.guest.dismiss = dismiss, .context = context, .store.narrow_most = UINT16_MAX};
        context->guest = &v->guest;
    }
    NIM_TRY(nim_store_reserve(&v->store, context, NIM_MIN(last, UINT64_MAX - 1) + 1));
    while (v->store.count <= last) {
        uint64_t value;
        NIM_TRY(nim_value_of_heap(game, v->store.count, &value));
        NIM_TRY(nim_store_push(&v->store, context, value));
        NIM_TRY(nim_tick(context, 100, v->store.count, last + 1));
    }
    period->checked_to = v->store.count - 1;
    return nim_guess_pattern(&v->store, context, &v->repeat, 0, period);
}

nim_status nim_game_conjecture(nim_game *game, nim_heap last, nim_period *period)
{
    *period = (nim_period){0};
    nim_game_forget_failure(game);
    if (game->solver) return nim_conjecture_period(game->solver, last, period);
    const nim_activity before = nim_start(game->context, NIM_LISTING);
    const nim_status status = NIM_WITH_ROOM(game->context, guess(game, last, period));
    game->context->doing = before;
    return status;
}
