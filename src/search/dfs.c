/* Putting a question to the depth-first search. */
#include "search/dfs.h"

#include "search/steps.h"
#include "search/team.h"

/* Threads are worth starting once a question has lasted a millisecond or so. */
static nim_status run(nim_dfs *dfs)
{
    enum { FRAMES_ALONE = 1000 };
    nim_context *context = dfs->choices.context;
    bool may_share = context->options.threads > 1 && dfs->prunes && dfs->tree.is_thread_safe;
    for (;;) {
        NIM_TRY(nim_step(dfs));
        if (may_share && dfs->depth > 0 && dfs->left - dfs->frames[0].left_before >= FRAMES_ALONE) {
            may_share = false;
            NIM_TRY(nim_search_in_team(dfs));
        }
        if (dfs->depth == 0) return NIM_OK;
        NIM_TRY(nim_tick(context, 40, dfs->effort->positions, 0));
    }
}

static nim_status start(nim_dfs *dfs, nim_config component, bool prunes, uint8_t asked)
{
    dfs->depth = dfs->waiting_count = dfs->word_count = dfs->value_count = 0;
    dfs->patience = (nim_patience){0};
    dfs->standing = false;
    dfs->inherits = dfs->table.entries > 0;
    dfs->table.refills = dfs->refills;
    nim_team_recall(dfs->team);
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
    nim_table_release(&dfs->table, dfs->choices.context);
    nim_team_free(dfs);
    nim_release_stack(dfs);
}
