/* Entering and leaving components. */
#include "search/options.h"

bool nim_same_waiting(const nim_dfs *dfs, size_t a, size_t b)
{
    const nim_entry key = nim_key_at(dfs, b);
    return nim_same_key(nim_key_at(dfs, a), dfs->words, key, nim_long_position(key, dfs->words));
}

static void drop_frame(nim_dfs *dfs)
{
    const nim_frame *top = &dfs->frames[--dfs->depth];
    dfs->waiting_count = top->first_waiting;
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
                                            .ruled_out = dfs->waiting[waiting].note,
                                            .asked = (uint8_t)NIM_MIN(asked, NIM_LARGE),
                                            .in_full = !dfs->prunes};
    const nim_status status = nim_take_options(dfs, component);
    nim_top(dfs)->at = dfs->waiting_count;
    if (status != NIM_OK) drop_frame(dfs);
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

nim_status nim_leave(nim_dfs *dfs, nim_note note)
{
    const size_t own = nim_top(dfs)->own;
    const nim_entry key = nim_key_at(dfs, own);
    nim_entry *entry;
    NIM_TRY(nim_table_add(&dfs->table, dfs->choices.context, key,
                          nim_long_position(key, dfs->words), &entry));
    if (nim_is_known(note)) NIM_TRY(copy_if_dense(dfs, key, note));
    entry->note = note;
    dfs->waiting[own].note = note & (NIM_KNOWN | NIM_ALL_SMALL);
    dfs->effort->positions++;
    drop_frame(dfs);
    return NIM_OK;
}
