/* Entering and leaving components. */
#include "search/options.h"

bool nim_same_waiting(const nim_dfs *dfs, size_t a, size_t b)
{
    const nim_entry key = nim_key_at(dfs, b);
    return nim_same_key(nim_key_at(dfs, a), dfs->words, key, nim_long_position(key, dfs->words));
}

void nim_drop_frame(nim_dfs *dfs)
{
    const nim_frame *top = &dfs->frames[--dfs->depth];
    dfs->waiting_count = top->first_waiting - top->has_alias;
    dfs->word_count = top->first_word;
    dfs->value_count = top->first_value;
}

/* A search that has entered a cycle goes round and round it. So, as in Brent's method, it is enough
 * to compare with one frame, whose depth is the last power of two. */
static bool comes_again(const nim_dfs *dfs, size_t waiting)
{
    if (dfs->depth == 0) return false;
    const size_t watched = (size_t)1 << (63 - __builtin_clzll(dfs->depth));
    return nim_same_waiting(dfs, dfs->frames[watched - 1].own, waiting);
}

/* Makes the alias of the top frame's component wait, and takes over what is known of it. */
static nim_status consult_alias(nim_dfs *dfs, nim_config component)
{
    nim_frame *top = nim_top(dfs);
    nim_heap alias[NIM_LONGEST_ALIAS];
    bool lost = false;
    const size_t count = dfs->tree.alias(dfs->tree.user, component, alias, &lost);
    if (lost) top->ruled_out = NIM_KNOWN;
    if (lost || count == 0) return NIM_OK;
    NIM_TRY(nim_push_alias(dfs, (nim_config){alias, count}));
    top->ruled_out = nim_merged(top->ruled_out, nim_look(dfs, top->first_waiting++));
    top->has_alias = true;
    dfs->choices.context->work += 2000;
    return NIM_OK;
}

nim_status nim_enter(nim_dfs *dfs, size_t waiting, uint64_t asked)
{
    nim_context *context = dfs->choices.context;
    dfs->on_cycle = comes_again(dfs, waiting);
    if (dfs->on_cycle) {
        dfs->waiting_count = waiting + 1;
        return NIM_CYCLE;
    }
    nim_heap room[NIM_MOST_PACKED];
    nim_config component = nim_key_position(nim_key_at(dfs, waiting), dfs->words, room);
    if (component.heaps != room) { /* the words move as they grow */
        NIM_TRY(nim_config_copy(context, component, &dfs->scratch));
        component.heaps = dfs->scratch;
    }
    NIM_TRY(NIM_RESERVE(context, dfs->frames, dfs->depth + 1));
    dfs->frames[dfs->depth++] = (nim_frame){.own = waiting,
                                            .first_waiting = dfs->waiting_count,
                                            .first_word = dfs->word_count,
                                            .first_value = dfs->value_count,
                                            .left_before = dfs->left,
                                            .ruled_out = dfs->waiting[waiting].note,
                                            .asked = (uint8_t)NIM_MIN(asked, NIM_LARGE),
                                            .in_full = !dfs->prunes};
    nim_frame *top = nim_top(dfs);
    nim_status status = dfs->prunes && dfs->tree.alias ? consult_alias(dfs, component) : NIM_OK;
    if (status == NIM_OK && !(dfs->prunes && nim_settles(top->ruled_out, top->asked)))
        status = nim_take_options(dfs, component);
    if (status != NIM_OK) nim_drop_frame(dfs);
    return status;
}

static nim_status copy_if_dense(nim_dfs *dfs, nim_entry key, nim_note note)
{
    if (key.shape != (4 | NIM_PACKED) || key.bits > 2 * dfs->table.entries + 16) return NIM_OK;
    NIM_TRY(NIM_RESERVE(dfs->choices.context, dfs->dense, key.bits + 1));
    while (dfs->dense_count <= key.bits) dfs->dense[dfs->dense_count++] = 0;
    dfs->dense[key.bits] = note;
    return NIM_OK;
}

/* The cost of an entry is the most frames that it has taken, as a power of two. */
static uint32_t updated(uint32_t stored, nim_note note, uint32_t frames)
{
    const uint32_t cost = NIM_MIN(31 - (uint32_t)__builtin_clz(frames | 1), 15);
    return NIM_MAX(cost, stored >> NIM_COST_SHIFT) << NIM_COST_SHIFT |
           nim_merged(note, nim_note_in(stored));
}

nim_status nim_record(nim_dfs *dfs, size_t waiting, nim_note note, uint32_t frames)
{
    const nim_entry key = nim_key_at(dfs, waiting);
    const nim_config position = nim_long_position(key, dfs->words);
    nim_entry *entry;
    if (dfs->table.quota) {
        entry = nim_table_claim(&dfs->table, key, position);
        if (!entry) return nim_exceed(dfs->choices.context, NIM_LIMIT_MEMORY);
        uint32_t stored = __atomic_load_n(&entry->note, __ATOMIC_RELAXED);
        while (!__atomic_compare_exchange_n(&entry->note, &stored, updated(stored, note, frames),
                                            true, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
            continue;
        return NIM_OK;
    }
    NIM_TRY(nim_table_add(&dfs->table, dfs->choices.context, key, position, &entry));
    entry->note = updated(entry->note, note, frames);
    return NIM_OK;
}

nim_status nim_leave(nim_dfs *dfs, nim_note note)
{
    const nim_frame *top = nim_top(dfs);
    const uint32_t frames = dfs->left + 1 - top->left_before;
    if (!dfs->prunes) NIM_TRY(copy_if_dense(dfs, nim_key_at(dfs, top->own), note));
    NIM_TRY(nim_record(dfs, top->own, note, frames));
    if (top->has_alias) NIM_TRY(nim_record(dfs, top->first_waiting - 1, note, frames));
    dfs->waiting[top->own].note = note & NIM_NOTE_BITS;
    dfs->effort->positions++;
    dfs->left++;
    nim_drop_frame(dfs);
    return NIM_OK;
}

void nim_release_stack(nim_dfs *dfs)
{
    nim_context *context = dfs->choices.context;
    NIM_FREE(context, dfs->dense);
    NIM_FREE(context, dfs->frames);
    NIM_FREE(context, dfs->waiting);
    NIM_FREE(context, dfs->words);
    NIM_FREE(context, dfs->values);
    NIM_FREE(context, dfs->scratch);
    NIM_FREE(context, dfs->ranks);
    NIM_FREE(context, dfs->parts);
    NIM_FREE(context, dfs->copies);
    NIM_FREE(context, dfs->built);
    dfs->dense_count = dfs->depth = dfs->word_count = 0;
    dfs->waiting_count = dfs->value_count = dfs->value_room = 0;
    dfs->standing = false;
}
