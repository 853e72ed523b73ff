/* What the questions share: their options and their game. */
#include "bridge.h"

#include <string.h>

/* The worker supplies this. */
__attribute__((import_module("page"), import_name("progress"))) void report(double done,
                                                                            double total);

static bool on_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    report((double)done, (double)total);
    return true;
}

const nim_options options = {
    .size = sizeof options, .memory_limit = 256 << 20, .progress = on_progress};

nim_status adopt(question *q, nim_game *game)
{
    const bool same = q->game && strcmp(nim_game_text(q->game), nim_game_text(game)) == 0 &&
                      nim_game_convention(q->game) == nim_game_convention(game);
    nim_game_free(same ? game : q->game);
    if (!same) q->game = game;
    return nim_game_part(q->game, 0) ? refuse(q, "the page has no sums of games") : NIM_OK;
}

nim_status refuse(question *q, const char *message)
{
    snprintf(q->error.message, sizeof q->error.message, "%s", message);
    return NIM_BAD_INPUT;
}
