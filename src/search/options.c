/* Taking a component's options onto the stack. */
#include "search/options.h"

enum {
    SPARE = 64, /* values of room past what is needed */
    LAG = 3     /* components between a fetch from the table and the look that needs it */
};

/* Makes a key that may be long, with the component at the end of the words. */
__attribute__((noinline)) static nim_status make_key(nim_dfs *dfs, const nim_tree *tree,
                                                     nim_config component, nim_entry *key)
{
    NIM_TRY(NIM_RESERVE(dfs->choices.context, dfs->words, dfs->word_count + 1 + component.count));
    nim_heap *copy = dfs->words + dfs->word_count + 1;
    const size_t count = nim_copy_canonical(tree, component, copy);
    *key = nim_key_of((nim_config){copy, count});
    if (key->shape & NIM_PACKED) return NIM_OK;
    key->bits = dfs->word_count;
    dfs->words[dfs->word_count] = count;
    dfs->word_count += 1 + count;
    return NIM_OK;
}

static inline nim_status push_key(nim_dfs *dfs, nim_entry key)
{
    nim_table_prefetch(&dfs->table, key);
    NIM_TRY(NIM_RESERVE(dfs->choices.context, dfs->waiting, dfs->waiting_count + 1));
    dfs->waiting[dfs->waiting_count++] = (nim_waiting){.bits = key.bits, .shape = key.shape};
    return NIM_OK;
}

__attribute__((always_inline)) static inline nim_status push(nim_dfs *dfs, nim_config component)
{
    nim_entry key = dfs->tree.canonical ? (nim_entry){0} : nim_packed_key(component);
    if (key.shape) return push_key(dfs, key);
    nim_entry made;
    NIM_TRY(make_key(dfs, &dfs->tree, component, &made));
    return push_key(dfs, made);
}

nim_status nim_push_waiting(nim_dfs *dfs, nim_config component)
{
    return push(dfs, component);
}

nim_status nim_push_alias(nim_dfs *dfs, nim_config alias)
{
    static const nim_tree as_it_is = {0};
    nim_entry key;
    NIM_TRY(make_key(dfs, &as_it_is, alias, &key));
    key.shape ^= NIM_ALIAS;
    return push_key(dfs, key);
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
        NIM_TRY(choices->status = push(dfs, component));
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

/* Looks at the top frame's waiting components up to `end`, and rules out the value of each option
 * whose components are all known. */
static inline void look_up_to(nim_dfs *dfs, nim_frame *top, size_t end)
{
    for (; top->at < end; top->at++) {
        const nim_note note = nim_look(dfs, top->at);
        const uint32_t sum = dfs->looked_sum ^ nim_value_in(note);
        const bool unknown = dfs->looked_at_unknown | !nim_is_known(note);
        const bool ends = dfs->waiting[top->at].ends_option;
        top->ruled_out |= (ends & !unknown) ? nim_only(sum) : 0;
        dfs->looked_sum = ends ? 0 : sum;
        dfs->looked_at_unknown = unknown & !ends;
    }
}

/* The pruned search wants no more options once the table shows one of the value asked about. */
static nim_status add_lazily(nim_choices *choices, nim_config option)
{
    nim_dfs *dfs = (nim_dfs *)choices;
    nim_frame *top = nim_top(dfs);
    if (option.count == 0 && choices->width != LIBNIM_WHOLE) {
        NIM_TRY(nim_add_waiting(choices, option));
        top->ruled_out |= nim_only(0);
    } else {
        NIM_TRY(nim_admit_option(choices, option));
        nim_config component;
        for (size_t at = 0; nim_next_component(option, choices->width, &at, &component);)
            NIM_TRY(choices->status = push(dfs, component));
        dfs->waiting[dfs->waiting_count - 1].ends_option = true;
    }
    look_up_to(dfs, top, dfs->waiting_count - NIM_MIN(dfs->waiting_count, LAG));
    return top->ruled_out & nim_only(top->asked) ? nim_call_off(choices) : NIM_OK;
}

/* A component's value is at most the number of its options. */
static void look_at_the_rest(nim_dfs *dfs, nim_frame *top)
{
    if (nim_settles(top->ruled_out, top->asked)) return;
    for (size_t i = top->first_value; i < dfs->value_count; i++)
        top->ruled_out |= nim_only(dfs->values[i]);
    look_up_to(dfs, top, dfs->waiting_count);
    top->ruled_out |= nim_above(NIM_MAX(dfs->choices.count, dfs->value_count - top->first_value));
}

nim_status nim_take_options(nim_dfs *dfs, nim_config component)
{
    nim_choices *choices = &dfs->choices;
    nim_frame *top = nim_top(dfs);
    const size_t width = choices->width = dfs->tree.width;
    top->at = top->first_waiting;
    dfs->looked_sum = dfs->looked_at_unknown = 0;
    choices->add = dfs->prunes                                      ? add_lazily
                   : dfs->tree.canonical || width == LIBNIM_COUNTED ? nim_add_waiting
                   : width == LIBNIM_WHOLE                          ? add_whole
                   : width == 1                                     ? add_singles
                   : width == 2                                     ? add_pairs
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
    if (dfs->prunes) look_at_the_rest(dfs, top);
    top->at = dfs->waiting_count;
    if (dfs->prunes) return NIM_OK;
    /* Room for the next listing, which has about as many options. */
    return nim_reserve_values(dfs, choices->count + 1);
}
