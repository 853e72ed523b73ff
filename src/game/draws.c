/* Choosing between retrograde analysis and Smith's values. */
#include "game/draws.h"

bool nim_goes_by_values(const nim_game *game, nim_config position)
{
    size_t at = 0, count = 0;
    for (nim_config component;
         count < 2 && nim_next_component(position, game->search->tree.width, &at, &component);)
        count++;
    return nim_adds_values(game) &&
           (game->ruleset->total || count > 1 || nim_has_seen_split(game->search));
}

nim_status nim_try_ending(nim_game *game, nim_config position, nim_certainty certainty,
                          nim_ending *ending)
{
    *ending = (nim_ending){0};
    if (nim_goes_by_values(game, position)) return NIM_OK;
    const nim_request request = {.certainty = certainty, .until_split = nim_adds_values(game)};
    return nim_search_ending(game->search, position, game->convention, request, ending);
}

nim_status nim_total_of(nim_game *game, nim_config position, nim_need need, nim_total *total)
{
    if (game->ruleset->total) return game->ruleset->total(game, position, need, total);
    return nim_search_total(game->search, position, 0, need, total);
}

nim_status nim_decide_with_draws(nim_game *game, nim_config position, nim_outcome *outcome)
{
    nim_ending ending;
    nim_total total;
    NIM_TRY(nim_try_ending(game, position, NIM_DECIDED, &ending));
    *outcome = (nim_outcome)ending.outcome;
    if (ending.certainty != NIM_UNDECIDED) return NIM_OK;
    NIM_TRY(nim_total_of(game, position, NIM_OUTCOME_NEEDED, &total));
    return nim_outcome_of(total, outcome);
}

static nim_status find_exits(nim_game *game, nim_config position, nim_config *exits)
{
    nim_total total = {0};
    if (nim_is_loopy(game)) NIM_TRY(nim_total_of(game, position, NIM_VALUE_NEEDED, &total));
    if (total.infinite > 0) return nim_find_exits(total, exits);
    return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0, "the nim value is finite, and so has no exits");
}

nim_status nim_game_exits(nim_game *game, nim_config position, const uint64_t **exits,
                          size_t *count)
{
    nim_config found = {0};
    NIM_TRY(nim_game_admit(game, position));
    NIM_TRY(NIM_WITH_ROOM(game->context, find_exits(game, position, &found)));
    *exits = found.heaps;
    *count = found.count;
    return NIM_OK;
}
