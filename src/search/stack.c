/* Entering and leaving components. */
#include "search/stack.h"

enum { SPARE = 64 }; /* values of room past what is needed */

bool nim_same_waiting(const nim_dfs *dfs, size_t a, size_t b)
{
    const nim_entry key = nim_key_at(dfs, b);
    return nim_same_key(nim_key_at(dfs, a), dfs->words, key, nim_long_position(key, dfs->words));
}

nim_status nim_push_waiting(nim_dfs *dfs, nim_config component)
{
    nim_context *context = dfs->choices.context;
    NIM_TRY(NIM_RESERVE(context, dfs->waiting, dfs->waiting_count + 1));
    nim_entry key = dfs->tree.canonical ? (nim_entry){0} : nim_packed_key(component);
    if (!key.shape) {
        NIM_TRY(NIM_RESERVE(context, dfs->words, dfs->word_count + 1 + component.count));
        nim_heap *copy = dfs->words + dfs->word_count + 1;
        const size_t count = nim_copy_canonical(&dfs->tree, component, copy);
        key = nim_key_of((nim_config){copy, count});
        if (key.shape & NIM_LONG) {
            key.bits = dfs->word_count;
            dfs->words[dfs->word_count] = count;
            dfs->word_count += 1 + count;
        }
    }
    nim_table_prefetch(&dfs->table, key);
    dfs->waiting[dfs->waiting_count++] = (nim_waiting){.bits = key.bits, .shape = key.shape};
    return NIM_OK;
}

nim_status nim_reserve_values(nim_dfs *dfs, size_t more)
{
    if (dfs->value_room - dfs->value_count >= more) return NIM_OK;
    NIM_TRY(NIM_RESERVE(dfs->choices.context, dfs->values, dfs->value_count + more + SPARE));
    dfs->value_room = dfs->value_count + more + SPARE;
    return NIM_OK;
}

nim_status nim_push_value(nim_dfs *dfs, uint32_t value)
{
    NIM_TRY(nim_reserve_values(dfs, 1));
    dfs->values[dfs->value_count++] = value;
    return NIM_OK;
}

/* Counts the options that have come by their values alone, and so were never admitted. */
static void admit_values(nim_dfs *dfs)
{
    const size_t count = dfs->value_count - dfs->values_admitted;
    dfs->choices.count += count;
    dfs->effort->hits += count;
    dfs->patience.spent += 20 * (uint64_t)count;
    dfs->values_admitted = dfs->value_count;
}

__attribute__((noinline)) nim_status nim_add_waiting(nim_choices *choices, nim_config option)
{
    nim_dfs *dfs = (nim_dfs *)choices;
    admit_values(dfs);
    NIM_TRY(nim_admit_option(choices, option));
    nim_config component;
    size_t at = 0;
    while (nim_next_component(option, choices->width, &at, &component))
        NIM_TRY(choices->status = nim_push_waiting(dfs, component));
    if (at > 0) dfs->waiting[dfs->waiting_count - 1].ends_option = true;
    else NIM_TRY(choices->status = nim_push_value(dfs, 0));
    dfs->values_admitted = dfs->value_count;
    return choices->status = nim_reserve_values(dfs, 1);
}

/* Most options have a value when they are listed, and this is most of a search's time. So it makes
 * no call but the last, and there is a copy for each common width. */
__attribute__((always_inline)) static inline nim_status add_known(nim_choices *choices,
                                                                  nim_config option, size_t width)
{
    nim_dfs *dfs = (nim_dfs *)choices;
    uint32_t sum = 0;
    for (size_t at = 0; at < option.count; at += width) {
        const nim_heap *heaps = option.heaps + at;
        nim_note note = width == 1 && *heaps < dfs->dense_count ? dfs->dense[*heaps] : 0;
        if (!note) note = nim_table_glance(&dfs->table, (nim_config){heaps, width});
        if (!nim_is_known(note)) return nim_add_waiting(choices, option);
        sum ^= note;
    }
    if (dfs->value_count == dfs->value_room) return nim_add_waiting(choices, option);
    dfs->values[dfs->value_count++] = nim_value_in(sum);
    return NIM_OK;
}

static nim_status add_singles(nim_choices *choices, nim_config option)
{
    return add_known(choices, option, 1);
}

static nim_status add_pairs(nim_choices *choices, nim_config option)
{
    return option.count % 2 ? nim_add_waiting(choices, option) : add_known(choices, option, 2);
}

__attribute__((noinline)) static nim_status add_wide(nim_choices *choices, nim_config option)
{
    if (option.count == 0 || !nim_suits_width(option, choices->width))
        return nim_add_waiting(choices, option);
    return add_known(choices, option,
                     choices->width == LIBNIM_WHOLE ? option.count : choices->width);
}

static nim_status add_whole(nim_choices *choices, nim_config option)
{
    if (option.count == 1) return add_known(choices, option, 1);
    return option.count == 2 ? add_known(choices, option, 2) : add_wide(choices, option);
}

static nim_status list(nim_dfs *dfs, nim_config component)
{
    nim_choices *choices = &dfs->choices;
    const size_t width = choices->width = dfs->tree.width;
    choices->add = dfs->tree.canonical || width == LIBNIM_COUNTED ? nim_add_waiting
                   : width == LIBNIM_WHOLE                        ? add_whole
                   : width == 1                                   ? add_singles
                   : width == 2                                   ? add_pairs
                                                                  : add_wide;
    choices->patience = &dfs->patience;
    choices->done = &dfs->effort->positions;
    dfs->values_admitted = dfs->value_count;
    dfs->patience.excused = NIM_MAX(dfs->patience.excused, NIM_BRIEF_LISTING);
    const nim_status status = nim_list_options(&dfs->tree, component, choices);
    admit_values(dfs);
    choices->context->work += 300 + NIM_MIN(dfs->patience.spent, dfs->patience.excused);
    NIM_TRY(nim_end_try(&dfs->patience, status));
    if (dfs->misere && choices->count == 0) NIM_TRY(nim_push_value(dfs, 0));
    /* Room for the next listing, which has about as many options. */
    return nim_reserve_values(dfs, choices->count + 1);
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
    const nim_status status = list(dfs, component);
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
