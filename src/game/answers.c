/* Outcomes, nim values, misere values and genera. */
#include "game/answers.h"

#include "game/draws.h"

nim_status nim_decide_by_search(nim_game *game, nim_config position, bool *wins)
{
    return nim_search_wins(game->search, position, game->convention, wins);
}

nim_status nim_decide_plainly(nim_game *game, nim_config position, bool *wins)
{
    if (!nim_adds_values(game)) return nim_decide_by_search(game, position, wins);
    uint64_t value;
    NIM_TRY(nim_search_value(game->search, position, 0, &value));
    *wins = value != 0;
    return NIM_OK;
}

nim_status nim_decide(nim_game *game, nim_config position, nim_outcome *outcome)
{
    if (nim_is_loopy(game)) return nim_decide_with_draws(game, position, outcome);
    bool wins;
    NIM_TRY(
        (game->ruleset->wins ? game->ruleset->wins : nim_decide_plainly)(game, position, &wins));
    *outcome = wins ? NIM_WIN : NIM_LOSS;
    return NIM_OK;
}

static nim_status find_total(nim_game *game, nim_config position, nim_total *total)
{
    *total = (nim_total){0};
    if (nim_is_loopy(game)) return nim_total_of(game, position, NIM_VALUE_NEEDED, total);
    if (game->ruleset->value) return game->ruleset->value(game, position, &total->value);
    return nim_search_value(game->search, position, NIM_ANY_VALUE, &total->value);
}

nim_status nim_find_value(nim_game *game, nim_config position, uint64_t *value)
{
    nim_total total;
    NIM_TRY(find_total(game, position, &total));
    *value = total.value;
    return total.infinite > 0 ? NIM_INFINITE : NIM_OK;
}

nim_status nim_admit_heaps(nim_game *game, nim_config heaps, nim_heap *room, nim_config *position)
{
    const size_t counted = nim_has_counted_positions(game);
    if (game->part_count > 0)
        return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0,
                        "a sum has a position for each part; take one part by itself");
    room[0] = heaps.count;
    for (size_t i = 0; i < heaps.count; i++) room[counted + i] = heaps.heaps[i];
    *position = (nim_config){room, counted + heaps.count};
    return nim_game_admit(game, *position);
}

nim_status nim_value_of_heap(nim_game *game, nim_heap heap, uint64_t *value)
{
    nim_heap room[3];
    nim_config position;
    NIM_TRY(nim_admit_heaps(game, (nim_config){&heap, 1}, room, &position));
    return nim_find_value(game, position, value);
}

nim_status nim_evaluate(void *game, nim_goal goal, nim_config position, uint64_t *value)
{
    if (goal == NIM_TO_VALUE) return nim_find_value(game, position, value);
    nim_outcome outcome;
    NIM_TRY(nim_decide(game, position, &outcome));
    *value = outcome;
    return NIM_OK;
}

nim_status nim_begin_by_components(nim_cursor *cursor)
{
    nim_game *game = cursor->query.user;
    const nim_query *q = &cursor->query;
    const bool outcome_adds =
        nim_is_loopy(game) ? nim_goes_by_values(game, q->from) : nim_adds_values(game);
    cursor->by_components = !game->search->tree.prunes &&
                            (q->goal == NIM_TO_VALUE || (q->goal == NIM_TO_LOSS && outcome_adds));
    if (!cursor->by_components) return NIM_OK;
    nim_total total;
    NIM_TRY(find_total(game, q->from, &total));
    cursor->change = total.value ^ q->value;
    cursor->one_infinite = total.infinite > 0;
    return NIM_OK;
}

nim_status nim_game_outcome(nim_game *game, nim_config position, nim_outcome *outcome)
{
    NIM_TRY(nim_game_admit(game, position));
    return NIM_WITH_ROOM(game->context, nim_decide(game, position, outcome));
}

nim_status nim_tell_outcome(nim_outcome outcome, bool *wins)
{
    if (outcome == NIM_DRAW) return NIM_DRAWN;
    *wins = outcome == NIM_WIN;
    return NIM_OK;
}

nim_status nim_game_wins(nim_game *game, nim_config position, bool *wins)
{
    nim_outcome outcome = NIM_LOSS;
    NIM_TRY(nim_game_outcome(game, position, &outcome));
    return nim_tell_outcome(outcome, wins);
}

nim_status nim_game_value(nim_game *game, nim_config position, uint64_t *value)
{
    NIM_TRY(nim_game_admit(game, position));
    return NIM_WITH_ROOM(game->context, nim_find_value(game, position, value));
}

static nim_status find_genus(nim_game *game, nim_config position, bool whole, nim_config *exponents)
{
    NIM_TRY(nim_game_admit(game, position));
    return NIM_WITH_ROOM(game->context,
                         game->ruleset->genus
                             ? game->ruleset->genus(game, position, whole, exponents)
                             : nim_search_genus(game->search, position, whole, exponents));
}

nim_status nim_game_misere_value(nim_game *game, nim_config position, uint64_t *value)
{
    nim_config exponents;
    NIM_TRY(find_genus(game, position, false, &exponents));
    *value = exponents.heaps[0];
    return NIM_OK;
}

nim_status nim_game_genus(nim_game *game, nim_config position, const uint64_t **values,
                          size_t *count)
{
    nim_config exponents;
    NIM_TRY(find_genus(game, position, true, &exponents));
    *values = exponents.heaps;
    *count = exponents.count;
    return NIM_OK;
}
