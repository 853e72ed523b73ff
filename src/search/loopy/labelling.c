/* Labelling in rounds. A node is looked at again only when it or one of its options has changed.
 * That happens once for each exit, so the time is that of the edges times the number of values. */
#include "search/loopy/labelling.h"

enum { SMALL = 64 };

typedef struct node_list {
    uint32_t *at;
    size_t count;
} node_list;

typedef struct labelling {
    nim_context *context;
    const nim_digraph *graph, *back;
    nim_labelled_node *nodes;
    uint32_t
        *large; /* other exits: a hash table for each node, of two slots for each of its edges */
    node_list labelled, changed, candidates;
    uint64_t work; /* since the last tick */
} labelling;

static bool is_labelled(const labelling *m, uint32_t node)
{
    return m->nodes[node].label.rank > 0;
}

static uint32_t *slot_of(const labelling *m, uint32_t node, uint32_t value)
{
    uint32_t *slots = m->large + 2 * (size_t)m->graph->first[node];
    const uint32_t size = 2 * nim_degree(m->graph, node);
    uint32_t i = (uint32_t)((uint64_t)(value * 0x9E3779B1U) * size >> 32);
    while (slots[i] && slots[i] != value) i = i + 1 < size ? i + 1 : 0;
    return &slots[i];
}

static bool has_exit(const labelling *m, uint32_t node, uint32_t value)
{
    if (value < SMALL) return m->nodes[node].exits >> value & 1;
    return m->large && nim_degree(m->graph, node) > 0 && *slot_of(m, node, value);
}

/* Gives how many of a sum's components are unlabelled, one of those, and the value of the others.
 */
static uint32_t add_up(const labelling *m, uint32_t sum, uint32_t *unlabelled, uint32_t *value)
{
    uint32_t count = *value = 0;
    for (uint32_t edge = m->graph->first[sum]; edge < m->graph->first[sum + 1]; edge++) {
        const uint32_t part = m->graph->targets[edge];
        if (is_labelled(m, part)) *value ^= m->nodes[part].label.value;
        else *unlabelled = part, count++;
    }
    return count;
}

static bool can_be_answered(const labelling *m, uint32_t option, uint32_t value)
{
    uint32_t others = 0;
    if (m->nodes[option].is_sum && add_up(m, option, &option, &others) != 1) return false;
    return has_exit(m, option, value ^ others);
}

static bool can_be_labelled(labelling *m, uint32_t node)
{
    nim_labelled_node *own = &m->nodes[node];
    if (own->is_sum) return add_up(m, node, &(uint32_t){0}, &own->label.value) == 0;
    const uint32_t *options = m->graph->targets + m->graph->first[node];
    for (; own->passed < nim_degree(m->graph, node); own->passed++, m->work++) {
        const uint32_t option = options[own->passed];
        if (!is_labelled(m, option) && !can_be_answered(m, option, own->label.value)) return false;
    }
    return true;
}

static void enlist(node_list *list, bool *is_listed, uint32_t node)
{
    if (!*is_listed) list->at[list->count++] = node;
    *is_listed = true;
}

static nim_status add_exit(labelling *m, uint32_t node, uint32_t value)
{
    nim_labelled_node *own = &m->nodes[node];
    if (value >= SMALL && !m->large)
        NIM_TRY(NIM_ZEROED(m->context, m->large, 2 * (uint64_t)m->graph->first[m->graph->count]));
    if (value >= SMALL) *slot_of(m, node, value) = value;
    else own->exits |= (uint64_t)1 << value;
    for (; has_exit(m, node, own->label.value); own->label.value++) own->passed = 0;
    return NIM_OK;
}

/* Tells the nodes that lead to this one that it has been labelled, or else that its exits changed.
 */
static nim_status pass_on(labelling *m, uint32_t node)
{
    const nim_label label = m->nodes[node].label;
    m->work += 1 + nim_degree(m->back, node);
    for (uint32_t edge = m->back->first[node]; edge < m->back->first[node + 1]; edge++) {
        const uint32_t before = m->back->targets[edge];
        nim_labelled_node *own = &m->nodes[before];
        if (is_labelled(m, before)) continue;
        enlist(&m->candidates, &own->is_candidate, before);
        const bool is_new = !own->is_sum && label.rank > 0 && !has_exit(m, before, label.value);
        if (is_new) NIM_TRY(add_exit(m, before, label.value));
        if (is_new || own->is_sum) enlist(&m->changed, &own->has_changed, before);
    }
    return NIM_OK;
}

static nim_status tick(labelling *m, nim_patience *patience)
{
    const uint64_t work = m->work;
    m->work = 0;
    return nim_tick_patiently(m->context, patience, 30 * work, m->graph->count, 0);
}

/* Replaces the nodes that were labelled last by those that may be labelled next. */
static nim_status find_next(labelling *m, nim_patience *patience)
{
    for (size_t i = 0; i < m->labelled.count + m->changed.count; i++) {
        NIM_TRY(pass_on(m, i < m->labelled.count ? m->labelled.at[i]
                                                 : m->changed.at[i - m->labelled.count]));
        NIM_TRY(tick(m, patience));
    }
    while (m->changed.count > 0) m->nodes[m->changed.at[--m->changed.count]].has_changed = false;
    for (m->labelled.count = 0; m->candidates.count > 0;) {
        const uint32_t node = m->candidates.at[--m->candidates.count];
        m->nodes[node].is_candidate = false;
        if (can_be_labelled(m, node)) m->labelled.at[m->labelled.count++] = node;
    }
    return NIM_OK;
}

static nim_status label_in_rounds(labelling *m, nim_patience *patience, uint32_t *rounds)
{
    NIM_TRY(NIM_RESERVE(m->context, m->labelled.at, m->graph->count));
    NIM_TRY(NIM_RESERVE(m->context, m->changed.at, m->graph->count));
    NIM_TRY(NIM_RESERVE(m->context, m->candidates.at, m->graph->count));
    for (uint32_t node = 0; node < m->graph->count; node++)
        if (is_labelled(m, node)) m->labelled.at[m->labelled.count++] = node;
        else enlist(&m->candidates, &m->nodes[node].is_candidate, node);
    for (uint32_t round = *rounds + 1;; round++) {
        NIM_TRY(find_next(m, patience));
        for (size_t i = 0; i < m->labelled.count; i++)
            m->nodes[m->labelled.at[i]].label.rank = round;
        if (m->labelled.count > 0) continue;
        *rounds = round - 1;
        return NIM_OK;
    }
}

nim_status nim_label_all(nim_context *context, nim_patience *patience, const nim_digraph *graph,
                         const nim_digraph *back, nim_labelled_node *nodes, uint32_t *rounds)
{
    labelling m = {.context = context, .graph = graph, .back = back, .nodes = nodes};
    const nim_status status = label_in_rounds(&m, patience, rounds);
    void *blocks[] = {m.large, m.labelled.at, m.changed.at, m.candidates.at};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
    return status;
}
