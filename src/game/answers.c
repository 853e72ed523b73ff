/* Outcomes, nim values, misere values and genera. */
#include "game/answers.h"

nim_status nim_decide_by_search(nim_game *game, nim_config position, bool *wins)
{
    return nim_search_wins(game->search, position, game->convention, wins);
}

nim_status nim_decide(nim_game *game, nim_config position, bool *wins)
{
    if (game->ruleset->wins) return game->ruleset->wins(game, position, wins);
    if (game->by_search || game->convention == NIM_MISERE)
        return nim_decide_by_search(game, position, wins);
    uint64_t value;
    NIM_TRY(nim_search_value(game->search, position, true, &value));
    *wins = value != 0;
    return NIM_OK;
}

nim_status nim_find_value(nim_game *game, nim_config position, uint64_t *value)
{
    if (game->ruleset->value) return game->ruleset->value(game, position, value);
    return nim_search_value(game->search, position, false, value);
}

nim_status nim_evaluate(void *game, nim_goal goal, nim_config position, uint64_t *value)
{
    if (goal == NIM_TO_VALUE) return nim_find_value(game, position, value);
    bool wins;
    NIM_TRY(nim_decide(game, position, &wins));
    *value = wins;
    return NIM_OK;
}

nim_status nim_game_wins(nim_game *game, nim_config position, bool *wins)
{
    NIM_TRY(nim_game_admit(game, position));
    return NIM_WITH_ROOM(game->context, nim_decide(game, position, wins));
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
