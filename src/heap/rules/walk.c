/* Generating one heap's options. */
#include "heap/rules/walk.h"

#include <string.h>

#include "heap/rules/kind.h"

void nim_walk_init(nim_walk *walk, nim_context *context, const nim_rules *rules)
{
    *walk = (nim_walk){.rules = rules, .listing.context = context};
}

void nim_walk_release(nim_walk *walk)
{
    NIM_FREE(walk->listing.context, walk->listing.moves);
}

nim_status nim_walk_start(nim_walk *walk, nim_heap heap)
{
    const nim_rules *rules = walk->rules;
    walk->heap = heap;
    walk->move.part_count = 0;
    walk->take = 0;
    walk->digit = walk->shapes = nim_digit(rules->traits.code, 0);
    walk->ended = false;
    walk->listed = 0;
    if (!rules->list) return NIM_OK;
    NIM_TRY(nim_listing_fill(&walk->listing, rules, heap));
    nim_listing_sort(&walk->listing);
    return NIM_OK;
}

bool nim_divide(nim_heap *parts, size_t count, nim_sizes sizes, size_t kept, nim_heap rest,
                nim_heap least)
{
    parts += kept;
    count -= kept;
    const bool unequal = sizes == NIM_UNEQUAL;
    if (count == 0) return rest == 0;
    nim_heap steps = unequal ? (nim_heap)count * (count - 1) / 2 : 0, needed;
    if (__builtin_mul_overflow(least, count, &needed) || rest < steps || rest - steps < needed)
        return false;
    if (sizes == NIM_NOT_ALL_EQUAL && kept == 0 && needed == rest) return false;
    if (sizes == NIM_EQUAL && rest % count != 0) return false;
    if (sizes == NIM_EQUAL) least = rest / count;
    for (size_t i = 0; i + 1 < count; i++, least += unequal) {
        parts[i] = least;
        rest -= least;
    }
    parts[count - 1] = rest;
    return true;
}

/* Steps to the first option of the next number of parts that fits what is left. */
static bool next_shape(nim_walk *walk)
{
    nim_move *move = &walk->move;
    memset(move->parts, 0, NIM_MOST_PARTS * sizeof *move->parts);
    walk->fresh = true;
    walk->changed = 0;
    while (walk->shapes & NIM_LEAVE_ANY) {
        move->part_count = (size_t)__builtin_ctz(walk->shapes);
        walk->shapes &= walk->shapes - 1;
        if (nim_walk_divide(walk, 0, walk->heap - walk->take, 1)) return true;
    }
    return false;
}

bool nim_walk_seek(nim_walk *walk, nim_heap take)
{
    const nim_rules *rules = walk->rules;
    /* Equal parts need a rest that their number divides, so an allowed amount may give no option.
     * Every number of parts divides 840. So if that many passes over the code's digits find no
     * option, no amount has one, except perhaps the whole heap. */
    enum { MULTIPLE = 840 };
    for (size_t tries = 0; rules->next_take(rules, walk->heap, take, &walk->take); tries++) {
        walk->digit = walk->shapes = nim_digit_given(rules, walk->take);
        if (next_shape(walk)) return true;
        if (walk->take == walk->heap) break;
        take = tries > MULTIPLE * rules->traits.code.count ? walk->heap : walk->take + 1;
    }
    walk->ended = true;
    return false;
}

void nim_walk_place(nim_walk *walk, nim_heap take, const nim_move *parts)
{
    walk->take = take;
    walk->digit = nim_digit_given(walk->rules, take);
    walk->shapes = walk->digit & ~((2U << parts->part_count) - 1);
    walk->move.part_count = parts->part_count;
    memcpy(walk->move.parts, parts->parts, sizeof parts->parts);
}

bool nim_walk_skip(nim_walk *walk, size_t kept)
{
    if (walk->ended) return false;
    nim_heap *parts = walk->move.parts, rest = 0;
    size_t count = walk->move.part_count;
    for (size_t i = count; i-- > 0;) {
        rest += parts[i];
        if (i + 1 < count && i < kept && nim_walk_divide(walk, i, rest, parts[i] + 1)) {
            walk->fresh = false;
            walk->changed = i;
            return true;
        }
    }
    if (next_shape(walk)) return true;
    walk->ended = walk->take == walk->heap;
    return !walk->ended && nim_walk_seek(walk, walk->take + 1);
}

bool nim_walk_next(nim_walk *walk)
{
    if (!walk->rules->list) return nim_walk_skip(walk, NIM_MOST_PARTS);
    if (walk->listed == walk->listing.count) return false;
    size_t index = walk->move.index;
    walk->move = walk->listing.moves[walk->listed++];
    walk->move.index = index;
    return true;
}

bool nim_walk_lap(nim_walk *walk, nim_heap period, nim_heap preperiod, nim_heap *since)
{
    bool more = nim_walk_next(walk);
    const nim_heap *parts = walk->move.parts;
    while (more && !walk->fresh && period > 0) {
        size_t i = walk->changed;
        nim_heap from = NIM_MAX(since[i], preperiod);
        if (parts[i] <= from || parts[i] - from <= period) break;
        more = nim_walk_skip(walk, i);
    }
    for (size_t i = walk->fresh ? 0 : walk->changed + 1; i < NIM_MOST_PARTS; i++)
        since[i] = parts[i];
    return more;
}

nim_status nim_walk_first_move(nim_walk *walk, nim_config config)
{
    for (size_t row = 0; row < config.count; row++) {
        NIM_TRY(nim_walk_start(walk, config.heaps[row]));
        walk->move.index = row;
        if (nim_walk_next(walk)) return NIM_OK;
    }
    return NIM_NO_MOVE;
}
