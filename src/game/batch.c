/* Answering many positions in one call. */
#include "game/ruleset.h"

enum { HEAPS_AT_ONCE = 1 << 14 };

static nim_status solve_next(nim_game *game, nim_batch *b)
{
    const nim_config position = {b->length > 0 ? b->heaps + b->done * b->length : NULL, b->length};
    if (b->wins) NIM_TRY(nim_game_wins(game, position, &b->wins[b->done]));
    if (b->values) NIM_TRY(nim_game_value(game, position, &b->values[b->done]));
    b->done++;
    return NIM_OK;
}

static nim_status solve_all(nim_game *game, nim_batch *b)
{
    const size_t at_once = HEAPS_AT_ONCE / NIM_MAX(b->length, 1) + 1;
    while (b->done < b->count) {
        const size_t before = b->done;
        if (game->ruleset->solve_at_once)
            game->ruleset->solve_at_once(game, b, before + NIM_MIN(at_once, b->count - before));
        if (b->done == before) NIM_TRY(solve_next(game, b));
        const uint64_t work = 100 + 4 * (uint64_t)(b->done - before) * (b->length + 1);
        NIM_TRY(nim_tick(game->context, work, b->done, b->count));
    }
    return NIM_OK;
}

nim_status nim_game_solve_batch(nim_game *game, nim_batch *batch)
{
    nim_batch own = {0};
    nim_game_forget_failure(game);
    if (batch->size < offsetof(nim_batch, done) + sizeof batch->done ||
        !nim_copy_sized(&own, sizeof own, batch))
        return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0, "the batch's size is wrong");
    if (own.done > own.count)
        return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0, "the batch's done is past its count");
    const nim_activity before = nim_start(game->context, NIM_LISTING);
    const nim_status status = solve_all(game, &own);
    game->context->doing = before;
    batch->done = own.done;
    return status;
}
