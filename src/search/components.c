/* Numbering components, and keeping their moves. */
#include "search/components.h"

#include <stdlib.h>

enum { MOST_BYTES = 1 << 26, MEMORY_SHARE = 8, FEW = 16 };

static int compare(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static void sort(uint32_t *numbers, size_t count)
{
    if (count > FEW) qsort(numbers, count, sizeof *numbers, compare);
    for (size_t i = 1; i < count; i++)
        for (uint32_t *at = numbers + i; at > numbers && at[-1] > *at; at--) {
            const uint32_t larger = at[-1];
            at[-1] = *at;
            *at = larger;
        }
}

static nim_status keep_move(nim_components *c, nim_config option)
{
    nim_context *context = c->choices.context;
    if (NIM_MAX(c->move_count, c->part_count + option.count) >= UINT32_MAX)
        return nim_exceed(context, NIM_LIMIT_MOVES);
    NIM_TRY(NIM_RESERVE(context, c->moves, c->move_count + 1));
    NIM_TRY(NIM_RESERVE(context, c->parts, c->part_count + option.count));
    nim_component_move move = {.first = (uint32_t)c->part_count};
    uint32_t *parts = c->parts + c->part_count;
    nim_config component;
    for (size_t at = 0; nim_next_component(option, c->tree->width, &at, &component); move.count++) {
        if (c->tree->canonical) {
            NIM_TRY(NIM_RESERVE(context, c->canonical, component.count));
            component.count = nim_copy_canonical(c->tree, component, c->canonical);
            component.heaps = c->canonical;
        }
        NIM_TRY(nim_index_add(&c->index, context, component, &parts[move.count]));
        if (c->star == 0 && c->tree->is_star && c->tree->is_star(c->tree->user, component))
            c->star = parts[move.count] + 1;
        move.hash += nim_component_hash(c, parts[move.count]);
    }
    sort(parts, move.count);
    c->splits |= move.count > 1;
    c->part_count += move.count;
    c->moves[c->move_count++] = move;
    return c->watch ? c->watch(c, move) : NIM_OK;
}

static nim_status add(nim_choices *choices, nim_config option)
{
    NIM_TRY(nim_admit_option(choices, option));
    return choices->status = keep_move((nim_components *)choices, option);
}

void nim_components_drop_if_large(nim_components *c)
{
    const uint64_t bytes =
        (uint64_t)c->move_count * sizeof *c->moves + (uint64_t)c->part_count * sizeof *c->parts;
    if (bytes <= NIM_MIN(c->choices.context->options.memory_limit / MEMORY_SHARE, MOST_BYTES))
        return;
    c->move_count = c->part_count = 0;
    c->era++;
}

nim_status nim_components_split(nim_components *c, nim_config position, bool is_split,
                                nim_component_move *all)
{
    nim_choices *choices = &c->choices;
    nim_patience *patience = choices->patience;
    const bool splits = c->splits;
    *choices = (nim_choices){
        .add = add, .width = c->tree->width, .context = choices->context, .done = choices->done};
    c->watch = NULL;
    const nim_status status =
        is_split ? add(choices, position) : nim_split_position(c->tree, position, choices);
    choices->patience = patience;
    c->splits = splits;
    NIM_TRY(status);
    *all = c->moves[--c->move_count];
    c->part_count = all->first;
    return NIM_OK;
}

nim_status nim_components_list(nim_components *c, uint32_t number, nim_move_range *range)
{
    nim_context *context = c->choices.context;
    if (number >= c->range_count) NIM_TRY(NIM_RESERVE(context, c->ranges, c->index.count));
    while (number >= c->range_count) c->ranges[c->range_count++].era = 0;
    if (c->ranges[number].era != c->era + 1) {
        const nim_config component = nim_index_at(&c->index, number);
        const size_t first = c->move_count, part_count = c->part_count;
        NIM_TRY(nim_config_copy(context, component, &c->listed)); /* the index will grow */
        const nim_status status =
            nim_list_options(c->tree, (nim_config){c->listed, component.count}, &c->choices);
        if (status != NIM_OK || c->choices.enough)
            c->move_count = first, c->part_count = part_count;
        NIM_TRY(status);
        c->ranges[number] = (nim_move_range){(uint32_t)first, (uint32_t)(c->move_count - first),
                                             c->choices.enough ? 0 : c->era + 1};
    }
    *range = c->ranges[number];
    return NIM_OK;
}

void nim_components_release(nim_components *c)
{
    nim_context *context = c->choices.context;
    nim_index_release(&c->index, context);
    void *blocks[] = {c->ranges, c->moves, c->parts, c->listed, c->canonical};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
}
