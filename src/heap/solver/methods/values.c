/* Normal play: the mover wins unless the XOR of the nim values is 0 (Sprague and Grundy). */
#include "heap/solver/approach.h"

nim_tally nim_other_rows(const nim_filtering *f)
{
    nim_tally others = f->found.tally;
    nim_tally_heap(&f->solver->sequence, &others, f->rows.walk.heap, -1);
    return others;
}

nim_status nim_find_leaving(nim_filtering *f, uint64_t value)
{
    const nim_sequence *sequence = &f->solver->sequence;
    const nim_tally *all = &f->found.tally;
    nim_tally others = nim_other_rows(f);
    /* No option has its heap's own value, nor one past 64 bits. */
    if ((value == all->value && !all->overflows) || others.overflows) return NIM_NO_MOVE;
    return nim_sequence_find(sequence, &f->rows.walk, value ^ others.value, f->since);
}

static bool suits(const nim_rules *rules)
{
    return nim_rules_convention(rules) == NIM_NORMAL;
}

static nim_status judge(nim_solver *solver, nim_config config, nim_findings *found)
{
    NIM_TRY(nim_tally_config(&solver->sequence, config, &found->tally));
    found->wins = nim_wins_normally(&found->tally);
    return NIM_OK;
}

static nim_status find_winning(nim_cursor *cursor)
{
    return nim_find_leaving(cursor->state, 0);
}

const nim_approach nim_by_values = {
    .method = NIM_BY_VALUES,
    .suits = suits,
    .judge = judge,
    .find_winning = find_winning,
    .by_values = true,
};
