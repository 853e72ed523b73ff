/* Choosing between the two methods of exhaustive search. */
#include "heap/search/search.h"

#include "core/config.h"

void nim_search_init(nim_search *search, nim_context *context, const nim_rules *rules)
{
    *search = (nim_search){.context = context};
    nim_descent_init(&search->descent, context, rules, &search->effort);
    nim_box_init(&search->box, context, rules, &search->effort);
}

void nim_search_forget(nim_search *search)
{
    nim_descent_release(&search->descent);
    nim_box_release(&search->box);
    NIM_FREE(search->context, search->heaps);
    search->cancelled = false;
}

/* A sweep is far quicker for each position, but visits a whole box. Depth-first search wins when
 * little of the box can be reached, or most is known from earlier questions. So it goes first,
 * for a fraction of the time that the sweep would take. */
static nim_status ask(nim_search *search, nim_config config)
{
    search->inherited = search->heaps != NULL;
    nim_descent *descent = &search->descent;
    if (nim_most_parts(descent->walk.rules) > 1)
        NIM_TRY(nim_twins_find(&descent->twins, &descent->walk, nim_largest_heap(config)));
    nim_heap rows[NIM_TWIN_ROWS];
    uint64_t room = (uint64_t)config.count + 1;
    for (size_t i = 0; i < config.count; i++)
        room += nim_twin_of(&descent->twins, config.heaps[i], rows);
    NIM_TRY(NIM_RESERVE(search->context, search->heaps, room));
    nim_heap *sorted = search->heaps + config.count;
    size_t count = 0;
    for (size_t i = 0; i < config.count; i++)
        if ((search->heaps[i] = config.heaps[i]) > 0)
            count += nim_twin_of(&descent->twins, config.heaps[i], sorted + count);
    nim_sort_heaps(sorted, count);
    search->count = config.count;
    search->position = (nim_config){sorted, count};
    search->budget = 0;
    if (nim_box_holds(&search->box, search->position)) return NIM_OK;

    uint64_t size;
    NIM_TRY(nim_box_measure(&search->box, search->position, &size));
    search->budget = size == UINT64_MAX ? size : NIM_MIN(64 + size / 256, 1 << 20);
    return nim_descent_ask(&search->descent, search->position);
}

static nim_status sweep(nim_search *search, nim_verdict *verdict)
{
    if (!nim_box_holds(&search->box, search->position))
        NIM_TRY(nim_box_build(&search->box, search->position));
    return nim_box_sweep(&search->box, search->position, verdict);
}

static nim_status answer(nim_search *search, nim_verdict *verdict)
{
    if (search->budget > 0) {
        nim_status status = nim_descend(&search->descent, search->budget, verdict);
        bool gave_up = status == NIM_OK ? *verdict == NIM_UNKNOWN : status == NIM_LIMIT;
        if (!gave_up || search->budget == UINT64_MAX) return status;
        search->budget = 0;
    }
    nim_status status = sweep(search, verdict);
    if (status != NIM_LIMIT) return status;
    nim_descent_release(&search->descent);
    return sweep(search, verdict);
}

static nim_status decide(nim_search *search, nim_config config, nim_verdict *verdict)
{
    if (!search->cancelled || !nim_same_config(config, (nim_config){search->heaps, search->count}))
        NIM_TRY(ask(search, config));
    return answer(search, verdict);
}

nim_status nim_search_wins(nim_search *search, nim_config config, bool *wins)
{
    nim_activity before = nim_start(search->context, NIM_SEARCHING);
    nim_verdict verdict = NIM_UNKNOWN;
    nim_status status = decide(search, config, &verdict);
    if (status == NIM_LIMIT && search->inherited && search->context->limit == NIM_LIMIT_MEMORY) {
        nim_search_forget(search);
        status = decide(search, config, &verdict);
    }
    search->cancelled = status == NIM_CANCELLED;
    /* Tables that led nowhere are not worth their memory. */
    if (status == NIM_LIMIT) nim_search_forget(search);
    search->context->doing = before;
    *wins = verdict == NIM_WON;
    return status;
}
