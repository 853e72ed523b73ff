#include "loopy.h"

nim_game *make_loopy(nim_status (*list)(void *, nim_config, nim_choices *), size_t memory,
                     void *calls)
{
    const nim_definition d = {.size = sizeof d, .list = list, .width = 1, .draws = 1, .prune = 1};
    const nim_options options = {.size = sizeof options,
                                 .memory_limit = memory,
                                 .progress = calls ? cancel_always : NULL,
                                 .progress_user = calls};
    nim_game *g;
    OK(nim_game_from_callback(&d, NIM_NORMAL, &options, &g));
    return g;
}

nim_outcome outcome_of(nim_game *g, nim_config position)
{
    nim_outcome outcome;
    PERSIST(nim_game_outcome(g, position, &outcome));
    return outcome;
}

void check_failure(nim_game *g, nim_status status, nim_status wanted, const char *cause)
{
    nim_error error;
    GIVES(status, wanted);
    nim_game_failure(g, status, &error);
    EXPECT(strstr(error.message, cause), "%s", error.message);
}
