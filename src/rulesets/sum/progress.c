/* The best move in a sum in normal play, of which some parts may have cycles. */
#include "game/progress.h"
#include "game/moves.h"
#include "rulesets/sum/sum.h"

static bool is_last_loopy(const nim_game *sum, const nim_part *part)
{
    for (size_t i = part->number; i < sum->part_count; i++)
        if (nim_is_loopy(sum->parts[i])) return false;
    return true;
}

/* Gives NIM_NO_MOVE if the move is not to be sought in this part. A winning move can only be in a
 * part that has all unlabelled components, and a drawing one is sought where there is an infinite
 * one.
 *
 * Making room may have cost the part the labels that the total rests on, so it is asked for them
 * again. Only the last part with cycles can win without having a value. It was asked last, and if
 * it has lost its labels since, the sum begins again. */
static nim_status prepare(nim_game *sum, const nim_part *part, nim_total *total,
                          nim_outcome outcome)
{
    if (outcome == NIM_WIN && total->unlabelled > total->infinite) {
        if (!is_last_loopy(sum, part)) return NIM_NO_MOVE;
        if (part->game->search->loopy) return NIM_OK;
        nim_must_economize(sum->context);
        return nim_exceed(sum->context, NIM_LIMIT_MEMORY);
    }
    nim_total own;
    NIM_TRY(nim_part_total(part, 0, NIM_VALUE_NEEDED, &own));
    total->open = own.open;
    const bool suits = outcome == NIM_WIN ? own.unlabelled == total->unlabelled : own.infinite > 0;
    return suits ? NIM_OK : NIM_NO_MOVE;
}

static nim_status move_in(nim_game *sum, const nim_part *part, nim_total total, nim_outcome outcome,
                          nim_built built)
{
    NIM_TRY(prepare(sum, part, &total, outcome));
    return nim_progress_by_values(part->game, part->position, total, outcome, built);
}

static nim_status move_in_loopy_parts(nim_game *sum, nim_config from, nim_total total,
                                      nim_outcome outcome, nim_built built)
{
    for (nim_part part = {0}; nim_next_part(sum, from, &part);) {
        size_t count = 0;
        const nim_built own = {sum->context, &((nim_sum_game *)sum)->joined, &count};
        if (!nim_is_loopy(part.game)) continue;
        const nim_status status =
            NIM_WITH_ROOM(part.game->context, move_in(sum, &part, total, outcome, own));
        if (status == NIM_NO_MOVE) continue;
        NIM_TRY(nim_blame(sum, part.number, status));
        NIM_TRY(
            nim_build(built, from, (nim_splice){part.start + 1, part.end, {*own.heaps, count}}));
        (*built.heaps)[part.start] = count;
        return NIM_OK;
    }
    return NIM_NO_MOVE;
}

static nim_status move_in_other_parts(nim_game *sum, nim_config from, uint64_t change,
                                      nim_built built)
{
    const nim_query query = {&nim_acyclic_parts_stepper, sum, from, NIM_TO_VALUE, change, false};
    nim_status status = nim_cursor_first(&sum->first, sum->context, query);
    if (status == NIM_OK) status = nim_build(built, from, sum->first.move);
    if (status != NIM_CANCELLED) nim_cursor_close(&sum->first);
    return status;
}

/* A winner moves in the first part where it can make progress, those with cycles coming first. If
 * the one infinite part cannot keep a draw, the others have a move to the least value that is not
 * its exit. */
nim_status nim_sum_progress(nim_game *sum, nim_config from, nim_total total, nim_outcome outcome,
                            nim_built built)
{
    uint64_t least = 0;
    nim_config exits;
    nim_total alone = total;
    alone.value = 0;
    if (outcome == NIM_DRAW) NIM_TRY(nim_find_exits(alone, &exits));
    while (outcome == NIM_DRAW && least < exits.count && exits.heaps[least] == least) least++;

    nim_status status = move_in_loopy_parts(sum, from, total, outcome, built);
    if (status == NIM_NO_MOVE && outcome == NIM_DRAW) {
        total = (nim_total){.value = total.value ^ least};
        status = move_in_loopy_parts(sum, from, total, NIM_WIN, built);
    }
    if (status == NIM_NO_MOVE && total.unlabelled == 0)
        status = move_in_other_parts(sum, from, total.value, built);
    return status;
}
