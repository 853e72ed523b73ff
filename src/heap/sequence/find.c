/* Finding a heap's options of a given nim value, without visiting them all. */
#include "heap/sequence/period/pattern.h"

static nim_status tick(const nim_sequence *sequence)
{
    size_t held = sequence->store.count;
    return nim_tick(sequence->context, 100, held, held);
}

/* Gives the amounts that could leave a heap of this value, in an all-but game.
 *
 * Let a be the largest amount excluded. Of two heaps more than a apart, the larger has the larger
 * value. So bisection finds a place where the values cross the wanted one, and every heap of that
 * value lies within a of it. */
static nim_range amounts_to_value(const nim_sequence *sequence, nim_heap heap, uint64_t value)
{
    nim_ranges ranges = nim_ranges_of(sequence->rules);
    nim_heap excluded = ranges.at[ranges.count - 1].low - 1, low = 0, high = heap;
    while (low < high) {
        nim_heap middle = low + (high - low) / 2;
        if (nim_sequence_value(sequence, middle) < value) low = middle + 1;
        else high = middle;
    }
    return (nim_range){heap - low - NIM_MIN(heap - low, excluded),
                       heap - low + NIM_MIN(low, excluded + 1)};
}

static nim_status find_in_all_but(const nim_sequence *sequence, nim_walk *walk, uint64_t value)
{
    nim_range amounts = amounts_to_value(sequence, walk->heap, value);
    for (bool more = walk->take < amounts.low ? nim_walk_seek(walk, amounts.low)
                                              : nim_walk_next(walk);
         more && walk->take <= amounts.high; more = nim_walk_next(walk)) {
        if (nim_move_value(sequence, &walk->move) == value) return NIM_OK;
        NIM_TRY(tick(sequence));
    }
    return NIM_NO_MOVE;
}

nim_status nim_sequence_find(const nim_sequence *sequence, nim_walk *walk, uint64_t value,
                             nim_heap *since)
{
    const nim_period *period = &sequence->period;
    if (sequence->formula) return sequence->formula->find(walk, value) ? NIM_OK : NIM_NO_MOVE;
    if (nim_is_all_but(sequence->rules)) return find_in_all_but(sequence, walk, value);
    if (period->saltus == 0 && value >= nim_store_span(&sequence->store)) return NIM_NO_MOVE;

    const bool lifts =
        period->saltus > 0 || (period->period > 0 && nim_code_of(sequence->rules).tail > 0);
    if (lifts && walk->heap / 4 > period->preperiod + period->period)
        return nim_lift_find(sequence, walk, value);

    while (nim_walk_lap(walk, lifts ? 0 : period->period, period->preperiod, since)) {
        if (nim_move_value(sequence, &walk->move) == value) {
            nim_walk_found(walk, since);
            return NIM_OK;
        }
        NIM_TRY(tick(sequence));
    }
    return NIM_NO_MOVE;
}
