/* The order of options. To show that an option lacks a value is cheap, and to show that it has one
 * is dear, so the pruned search is quickest if it finds the lightest option that has it. */
#include "search/steps.h"

/* What each value that is ruled out takes off a weight, since some of the work is then done. */
enum { DISCOUNT = 32 };

static nim_config component_at(const nim_dfs *dfs, size_t waiting, nim_heap *room)
{
    const nim_entry key = nim_key_at(dfs, waiting);
    *room = key.bits;
    return key.shape == (4 | NIM_PACKED) ? (nim_config){room, 1}
                                         : nim_key_position(key, dfs->words, room);
}

static uint32_t weight_of(const nim_dfs *dfs, size_t waiting)
{
    nim_heap room[NIM_MOST_PACKED];
    uint32_t open = 0;
    for (unsigned value = 0; value < 6; value++)
        open += ~(unsigned)dfs->waiting[waiting].note >> value & 1;
    return dfs->tree.weigh(dfs->tree.user, component_at(dfs, waiting, room)) + DISCOUNT * open;
}

/* Ranks the option that begins at `*at`, and steps past it. Its heaviest component goes last, where
 * it needs no value. */
static uint64_t rank_option(nim_dfs *dfs, size_t *at)
{
    nim_waiting *waiting = dfs->waiting;
    nim_heap room[NIM_MOST_PACKED];
    size_t heaviest = *at;
    uint32_t total = 0, most = 0;
    do {
        if (nim_is_known(waiting[*at].note)) continue;
        const uint32_t weight = weight_of(dfs, *at);
        total = nim_weigh_both(total, weight);
        if (weight >= most) most = weight, heaviest = *at;
    } while (!waiting[(*at)++].ends_option);
    const nim_waiting moved = waiting[heaviest];
    waiting[heaviest] = waiting[*at - 1];
    waiting[heaviest].ends_option = false;
    waiting[*at - 1] = moved;
    waiting[*at - 1].ends_option = true;
    return nim_rank_option(total, component_at(dfs, *at - 1, room));
}

nim_status nim_order_options(nim_dfs *dfs)
{
    const size_t first = nim_top(dfs)->first_waiting, end = dfs->waiting_count;
    if (end - first > NIM_RANKED_PLACES) return NIM_OK;
    NIM_TRY(NIM_RESERVE(dfs->choices.context, dfs->ranks, end - first));
    NIM_TRY(NIM_RESERVE(dfs->choices.context, dfs->waiting, 2 * end - first));
    size_t count = 0;
    for (size_t at = first; at < end;) {
        const size_t place = at - first;
        dfs->ranks[count++] = rank_option(dfs, &at) | place;
    }
    nim_sort_heaps(dfs->ranks, count);
    const nim_waiting *copy =
        memcpy(dfs->waiting + end, dfs->waiting + first, (end - first) * sizeof *copy);
    nim_waiting *to = dfs->waiting + first;
    for (size_t i = 0; i < count; i++) {
        const nim_waiting *from = copy + dfs->ranks[i] % NIM_RANKED_PLACES;
        do *to++ = *from;
        while (!from++->ends_option);
    }
    dfs->choices.context->work += 100 * (uint64_t)count;
    return NIM_OK;
}
