/* What the questions share: their options and their game. */
#include "bridge.h"

#include <string.h>

question asked;

/* The worker supplies this. It gives the seconds since the question came. */
__attribute__((import_module("page"), import_name("progress"))) double report(double done,
                                                                              double total);

static bool on_progress(void *user, uint64_t done, uint64_t total)
{
    const question *q = user;
    const double seconds = report((double)done, q->counts_heaps ? (double)total : 0);
    return q->patience == 0 || seconds < q->patience;
}

const nim_options options = {.size = sizeof options,
                             .memory_limit = 256 << 20,
                             .progress = on_progress,
                             .progress_user = &asked};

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
