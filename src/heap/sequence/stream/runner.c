/* Placing and sliding the window. */
#include "heap/sequence/stream/runner.h"

#include <string.h>

enum { BEST_ROOM = 1 << 18 }; /* heaps */

nim_status nim_runner_open(nim_runner *r, const nim_octal_game *game, const nim_census *census,
                           size_t keep)
{
    uint16_t *values = NULL;
    size_t size = keep + NIM_MAX(keep, nim_allowance(game, (size_t)8 * BEST_ROOM) / 8) +
                  (size_t)4 * NIM_BLOCK;
    NIM_TRY(NIM_ZEROED(game->context, values, size + NIM_BLOCK));
    *r = (nim_runner){.game = *game, .keep = keep, .size = size};
    r->game.values = values;
    r->game.count = 0;
    nim_batch_init(&r->batch, &r->game, census);
    return NIM_OK;
}

void nim_runner_place(nim_runner *r, uint64_t heap, const uint16_t *values, size_t count)
{
    r->from = heap - count;
    r->game.base = r->from - r->from % 2;
    r->game.count = (size_t)(heap - r->game.base);
    memcpy(nim_runner_at(r, r->from), values, count * sizeof *values);
    r->batch.pages.base = r->batch.pages.filled = 0;
}

size_t nim_runner_room(nim_runner *r)
{
    nim_octal_game *game = &r->game;
    if (r->size - game->count >= (r->size - r->keep) / 4) return r->size - game->count;
    size_t shift = (game->count - r->keep) / 2 * 2;
    game->base += shift;
    game->count -= shift;
    memmove(game->values, game->values + shift, game->count * sizeof *game->values);
    r->batch.pages.base -= shift;
    r->batch.pages.filled -= shift;
    r->from = NIM_MAX(r->from, game->base);
    return r->size - game->count;
}

void nim_runner_release(nim_runner *r)
{
    if (!r->game.values) return;
    nim_batch_release(&r->batch);
    nim_free(r->game.context, r->game.values);
    *r = (nim_runner){0};
}
