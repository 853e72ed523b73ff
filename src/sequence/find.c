/* Finding a heap's options of a given nim value, without visiting them all. */
#include "sequence/sequence.h"

/* The largest heap up to `most` that has this value, in a sequence with a saltus. */
static bool last_with_value(const nim_sequence *sequence, nim_heap most, uint64_t value,
                            nim_heap *heap)
{
    const nim_period *period = &sequence->period;
    bool found = false;
    for (nim_heap n = 0; n < period->preperiod + period->period && n <= most; n++) {
        uint64_t own = nim_sequence_value(sequence, n), laps = (value - own) / period->saltus;
        if (own > value || (value - own) % period->saltus != 0) continue;
        if (laps > (n < period->preperiod ? 0 : (most - n) / period->period)) continue;
        if (!found || n + laps * period->period > *heap) *heap = n + laps * period->period;
        found = true;
    }
    return found;
}

/* Only all-but games have a saltus here. A value stands at few heaps, so go from one to the next.
 */
static nim_status find_with_saltus(const nim_sequence *sequence, nim_walk *walk, uint64_t value)
{
    NIM_TRY(
        nim_sequence_tick(sequence, 30 * (sequence->period.preperiod + sequence->period.period)));
    nim_heap left = walk->heap - walk->take;
    while (left > 0 && last_with_value(sequence, left - 1, value, &left))
        if (nim_allowed(walk->rules, walk->heap, walk->heap - left))
            return nim_walk_seek(walk, walk->heap - left) ? NIM_OK : NIM_NO_MOVE;
    return NIM_NO_MOVE;
}

/* Past the preperiod, moving a period from one part to the last part keeps an option's value. So
 * once a part has gone a whole period there without a find, raising it further is fruitless.
 * `since` holds each part as it was when it started to run. */
static bool step_periodically(const nim_period *period, nim_walk *walk, nim_heap *since)
{
    bool more = nim_walk_next(walk);
    const nim_heap *parts = walk->move.parts;
    while (more && !walk->fresh) {
        size_t i = walk->changed;
        nim_heap from = NIM_MAX(since[i], period->preperiod);
        if (parts[i] <= from || parts[i] - from <= period->period) break;
        more = nim_walk_skip(walk, i);
    }
    for (size_t i = walk->fresh ? 0 : walk->changed + 1; i < NIM_MOST_PARTS; i++)
        since[i] = parts[i];
    return more;
}

nim_status nim_sequence_find(const nim_sequence *sequence, nim_walk *walk, uint64_t value)
{
    const nim_period *period = &sequence->period;
    if (sequence->formula) return sequence->formula->find(walk, value) ? NIM_OK : NIM_NO_MOVE;
    if (period->saltus > 0) return find_with_saltus(sequence, walk, value);
    if (value >= nim_store_span(&sequence->store)) return NIM_NO_MOVE;

    nim_heap since[NIM_MOST_PARTS];
    for (size_t i = 0; i < NIM_MOST_PARTS; i++) since[i] = walk->move.parts[i];
    while (period->period > 0 ? step_periodically(period, walk, since) : nim_walk_next(walk)) {
        if (nim_move_value(sequence, &walk->move) == value) return NIM_OK;
        NIM_TRY(nim_sequence_tick(sequence, 100));
    }
    return NIM_NO_MOVE;
}
