/* Misere play of a subtraction game: as normal play, but reversed if no heap's nim value exceeds 1
 * (Bouton for Nim; Ferguson, 1974). */
#include "heap/solver/approach.h"

static bool suits(const nim_rules *rules)
{
    return nim_rules_convention(rules) == NIM_MISERE && nim_is_subtraction(rules);
}

static nim_status judge(nim_solver *solver, nim_config config, nim_findings *found)
{
    NIM_TRY(nim_tally_config(&solver->sequence, config, &found->tally));
    found->wins = nim_wins_normally(&found->tally) != (found->tally.large == 0);
    return NIM_OK;
}

/* If the other rows' values are all 0 or 1, only a sum of 1 loses; otherwise only a sum of 0. */
static nim_status find_winning(nim_cursor *cursor)
{
    nim_filtering *f = cursor->state;
    return nim_find_leaving(f, nim_other_rows(f).large == 0);
}

static void explain_rule(nim_text *text, const nim_findings *found, bool is_nim)
{
    nim_append(text,
               "  Misere play goes as normal play, but is reversed when no %s exceeds 1\n  (%s). "
               "Here %s does.\n",
               is_nim ? "row" : "value",
               is_nim ? "Bouton's rule" : "Ferguson's rule for subtraction games",
               found->tally.large == 0 ? "none" : "at least one");
}

const nim_approach nim_by_misere_values = {
    .method = NIM_BY_MISERE_VALUES,
    .suits = suits,
    .judge = judge,
    .find_winning = find_winning,
    .by_values = true,
    .explain_rule = explain_rule,
    .odd_aim = "The move will leave nothing above 1, so it must aim for an XOR of 1, not 0",
};
