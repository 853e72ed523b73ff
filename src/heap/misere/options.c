/* Multiplying out options. In long runs this is nearly all of the work. */
#include "heap/misere/options.h"

static inline void note(nim_option_set *set, nim_element element)
{
    if (set->seen[element]) return;
    set->seen[element] = 1;
    set->elements[set->count++] = element;
}

/* Takes the present option, and under written rules all that differ only in its last two parts.
 * Returns how many that was. */
static size_t take_run(nim_option_set *set, const nim_monoid *monoid)
{
    const nim_monoid m = *monoid; /* a copy, which `seen` cannot alias */
    nim_walk *walk = &set->walk;
    const nim_move *move = &walk->move;
    const nim_sizes sizes = nim_sizes_of(walk->digit, move->part_count);
    const bool runs = move->part_count >= 2 && nim_is_written(walk->rules) && sizes != NIM_EQUAL;
    const size_t fixed = move->part_count - (runs ? 2 : 0);
    nim_element first = 0;
    for (size_t i = 0; i < fixed; i++) first = nim_times(&m, first, m.heaps[move->parts[i]]);
    if (!runs) {
        note(set, first);
        set->more = nim_walk_next(walk);
        return 1;
    }
    const size_t from = (size_t)move->parts[fixed], both = from + (size_t)move->parts[fixed + 1];
    const size_t last = (both - (sizes == NIM_UNEQUAL)) / 2;
    const uint8_t *seen = set->seen;
    for (size_t a = from; a <= last; a++) {
        nim_element product = nim_times(&m, m.heaps[a], m.heaps[both - a]);
        if (first != 0) product = nim_times(&m, first, product);
        if (__builtin_expect(!seen[product], 0)) note(set, product);
    }
    set->more = nim_walk_skip(walk, fixed);
    return last - from + 1;
}

nim_status nim_collect_options(nim_option_set *set, const nim_pace *pace, const nim_monoid *m,
                               size_t heap)
{
    if (!set->begun) {
        NIM_TRY(NIM_RESERVE(pace->context, set->elements, m->order));
        NIM_TRY(NIM_ZEROED(pace->context, set->seen, m->order));
        NIM_TRY(nim_walk_start(&set->walk, heap));
        set->count = 0;
        set->more = nim_walk_next(&set->walk);
        set->begun = true;
        NIM_TRY(nim_pace_tick(pace, nim_walk_cost(&set->walk)));
    }
    while (set->more) NIM_TRY(nim_pace_tick(pace, 50 + 4 * (uint64_t)take_run(set, m)));
    set->begun = false;
    return NIM_OK;
}

void nim_option_set_release(nim_option_set *set, nim_context *context)
{
    nim_walk_release(&set->walk);
    NIM_FREE(context, set->elements);
    NIM_FREE(context, set->seen);
    set->begun = false;
}
