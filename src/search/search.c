/* Choosing between the two methods of exhaustive search. */
#include "search/search.h"

#include "core/config.h"

void nim_search_init(nim_search *search, nim_context *context, const nim_rules *rules)
{
    *search = (nim_search){.context = context, .rules = rules};
    nim_walk_init(&search->walk, context, rules);
}

void nim_search_forget(nim_search *search)
{
    nim_walk_release(&search->walk);
    nim_table_release(&search->table, search->context);
    nim_box_release(&search->box, search->context);
    NIM_FREE(search->context, search->sorted);
}

/* A sweep is far quicker for each position, but visits a whole box. Depth-first search wins when
 * little of the box can be reached, or most is known from earlier questions. So it goes first,
 * for a fraction of the time that the sweep would take. */
static nim_status decide(nim_search *search, nim_config config, nim_verdict *verdict)
{
    NIM_TRY(nim_config_copy(search->context, config, &search->sorted));
    nim_sort_heaps(search->sorted, config.count);
    nim_config position = {search->sorted, config.count};
    for (; position.count > 0 && position.heaps[0] == 0; position.count--) position.heaps++;

    if (!nim_box_holds(&search->box, position)) {
        uint64_t size;
        NIM_TRY(nim_box_measure(search, position, &size));
        uint64_t budget = size == UINT64_MAX ? size : NIM_MIN(64 + size / 256, 1 << 20);
        nim_status status = nim_descend(search, position, budget, verdict);
        if (status == NIM_OK ? *verdict != NIM_UNKNOWN : status != NIM_LIMIT || size == UINT64_MAX)
            return status;
        if (status == NIM_LIMIT) nim_table_release(&search->table, search->context);
        NIM_TRY(nim_box_build(search, position));
    }
    return nim_box_sweep(search, position, verdict);
}

nim_status nim_search_wins(nim_search *search, nim_config config, bool *wins)
{
    bool had_tables = search->table.keys || search->box.won;
    nim_verdict verdict = NIM_UNKNOWN;
    nim_status status = decide(search, config, &verdict);
    if (status == NIM_LIMIT && had_tables) {
        nim_search_forget(search);
        status = decide(search, config, &verdict);
    }
    /* Full tables would leave no room for the next question. */
    if (status == NIM_LIMIT) nim_search_forget(search);
    *wins = verdict == NIM_WON;
    return status;
}
