/* Putting a question to the depth-first search. */
#include "search/dfs.h"

#include "search/steps.h"

static nim_status run(nim_dfs *dfs)
{
    if (dfs->depth == 0) NIM_TRY(nim_enter(dfs, 0, dfs->asked));
    for (;;) {
        NIM_TRY(nim_top(dfs)->in_full ? nim_step_in_full(dfs) : nim_step_pruned(dfs));
        if (dfs->depth == 0) return NIM_OK;
        NIM_TRY(nim_tick(dfs->choices.context, 40, dfs->effort->positions, 0));
    }
}

static nim_status start(nim_dfs *dfs, nim_config component, bool prunes, uint8_t asked)
{
    dfs->depth = dfs->waiting_count = dfs->word_count = dfs->value_count = 0;
    dfs->patience = (nim_patience){0};
    dfs->standing = false;
    dfs->inherits = dfs->table.entries > 0;
    dfs->prunes = prunes;
    dfs->asked = asked;
    NIM_TRY(nim_push_waiting(dfs, component));
    nim_look(dfs, 0);
    return NIM_OK;
}

nim_status nim_dfs_ask(nim_dfs *dfs, nim_config component, bool prunes, uint64_t asked,
                       uint64_t *value)
{
    /* The component goes on top for one look, so that a cancelled question stays standing. */
    const size_t place = dfs->waiting_count, word_count = dfs->word_count;
    if (!dfs->standing) dfs->inherits = dfs->table.entries > 0;
    NIM_TRY(nim_table_prepare(&dfs->table, dfs->choices.context));
    NIM_TRY(nim_push_waiting(dfs, component));
    dfs->waiting_count = place;
    dfs->word_count = word_count;
    nim_note note = nim_look(dfs, place);

    if (!nim_settles(note, asked)) {
        const uint8_t small = (uint8_t)NIM_MIN(asked, NIM_LARGE);
        if (!dfs->standing || dfs->prunes != prunes || dfs->asked != small ||
            !nim_same_waiting(dfs, 0, place))
            NIM_TRY(start(dfs, component, prunes, small));
        const nim_status status = run(dfs);
        dfs->standing = status == NIM_CANCELLED;
        NIM_TRY(status);
        note = dfs->waiting[0].note;
    }
    *value = nim_is_known(note) ? nim_value_in(note) : NIM_ANY_VALUE;
    return NIM_OK;
}

void nim_dfs_release(nim_dfs *dfs)
{
    nim_context *context = dfs->choices.context;
    nim_table_release(&dfs->table, context);
    NIM_FREE(context, dfs->dense);
    NIM_FREE(context, dfs->frames);
    NIM_FREE(context, dfs->waiting);
    NIM_FREE(context, dfs->words);
    NIM_FREE(context, dfs->values);
    NIM_FREE(context, dfs->scratch);
    dfs->dense_count = dfs->depth = dfs->word_count = 0;
    dfs->waiting_count = dfs->value_count = dfs->value_room = 0;
    dfs->standing = false;
}
