/* From a list of edges to values, in linear time. */
#include "rulesets/tokens/network.h"

#include "core/config.h"
#include "core/mix.h"

#define UNSEEN UINT32_MAX
#define OPEN (UINT32_MAX - 1)

static uint32_t *slot_of(const nim_network *net, nim_heap vertex)
{
    /* Neighbouring vertices share a cache line. */
    const size_t mask = ((size_t)1 << net->bits) - 1;
    size_t i = (size_t)(nim_mix(vertex / 8) + vertex % 8) & mask;
    while (net->slots[i] && net->vertices[net->slots[i] - 1] != vertex) i = (i + 1) & mask;
    return &net->slots[i];
}

uint32_t nim_node_of(const nim_network *net, nim_heap vertex)
{
    if (!net->exists) return *slot_of(net, vertex) - 1;
    return vertex < net->graph.count && net->exists[vertex] ? (uint32_t)vertex : NIM_NO_NODE;
}

static nim_status intern(nim_network *net, nim_context *context, nim_heap vertex, uint32_t *node)
{
    uint32_t *count = &net->graph.count;
    if (*count >= ((size_t)1 << net->bits) / 2) {
        NIM_FREE(context, net->slots);
        NIM_TRY(NIM_ZEROED(context, net->slots, (uint64_t)2 << net->bits));
        NIM_TRY(NIM_RESERVE(context, net->vertices, (uint64_t)1 << net->bits++));
        for (uint32_t v = 0; v < *count; v++) *slot_of(net, net->vertices[v]) = v + 1;
    }
    uint32_t *slot = slot_of(net, vertex);
    if (!*slot) {
        net->vertices[*count] = vertex;
        *slot = ++*count;
    }
    *node = *slot - 1;
    return nim_tick(context, 100, *count, 0);
}

/* Gives the nodes of the edges' ends. */
static nim_status number(nim_network *net, nim_context *context, const nim_graph *given,
                         uint32_t *nodes)
{
    const nim_config ends = {given->ends, 2 * given->edge_count},
                     lone = {given->lone, given->lone_count};
    const nim_heap largest = NIM_MAX(nim_largest_heap(ends), nim_largest_heap(lone));
    if (largest > ends.count + lone.count + given->name_count) {
        for (size_t i = 0; i < ends.count; i++)
            NIM_TRY(intern(net, context, ends.heaps[i], &nodes[i]));
        for (size_t i = 0; i < lone.count; i++)
            NIM_TRY(intern(net, context, lone.heaps[i], &(uint32_t){0}));
        return NIM_OK;
    }
    net->graph.count = (uint32_t)NIM_MAX(largest + 1, given->name_count);
    NIM_TRY(NIM_ZEROED(context, net->exists, net->graph.count));
    for (size_t i = 0; i < ends.count; i++) net->exists[nodes[i] = (uint32_t)ends.heaps[i]] = true;
    for (size_t i = 0; i < lone.count; i++) net->exists[lone.heaps[i]] = true;
    for (size_t i = 0; i < given->name_count; i++) net->exists[i] = true;
    return nim_tick(context, 10 * (uint64_t)ends.count, net->graph.count, 0);
}

/* Groups the edges by their sources, in their order. */
static nim_status group(nim_digraph *g, nim_context *context, const uint32_t *ends, size_t edges)
{
    NIM_TRY(NIM_ZEROED(context, g->first, (uint64_t)g->count + 1));
    NIM_TRY(NIM_RESERVE(context, g->targets, edges));
    for (size_t i = 0; i < edges; i++) g->first[ends[2 * i]]++;
    for (uint32_t v = 0; v < g->count; v++) g->first[v + 1] += g->first[v];
    for (size_t i = edges; i-- > 0;) g->targets[--g->first[ends[2 * i]]] = ends[2 * i + 1];
    return NIM_OK;
}

/* `marks` starts as zeros. */
static void drop_repeats(nim_digraph *g, uint32_t *marks)
{
    uint32_t kept = 0;
    for (uint32_t v = 0, edge = 0; v < g->count; v++) {
        for (g->first[v] = kept; edge < g->first[v + 1]; edge++) {
            const uint32_t target = g->targets[edge];
            if (marks[target] != v + 1) g->targets[kept++] = target;
            marks[target] = v + 1;
        }
    }
    g->first[g->count] = kept;
}

static void label(nim_network *net, uint32_t v, uint32_t *marks)
{
    const nim_digraph *g = &net->graph;
    uint32_t value = 0, loses = nim_degree(g, v) > 0;
    for (uint32_t edge = g->first[v]; edge < g->first[v + 1]; edge++) {
        const uint32_t found = net->labels[g->targets[edge]];
        marks[found / 2] = v + 1;
        loses &= ~found;
    }
    while (marks[value] == v + 1) value++;
    net->labels[v] = 2 * value + loses;
}

typedef struct visit {
    uint32_t node, edge;
} visit;

/* Labels all that the root leads to, or gives NIM_CYCLE. */
static nim_status descend(nim_network *net, uint32_t root, visit *stack, uint32_t *marks)
{
    const nim_digraph *g = &net->graph;
    stack[0] = (visit){root, g->first[root]};
    net->labels[root] = OPEN;
    for (size_t depth = 1; depth > 0;) {
        visit *top = &stack[depth - 1];
        if (top->edge == g->first[top->node + 1]) {
            label(net, top->node, marks);
            depth--;
            continue;
        }
        const uint32_t next = g->targets[top->edge++];
        net->on_cycle = next;
        if (net->labels[next] == OPEN) return NIM_CYCLE;
        if (net->labels[next] != UNSEEN) continue;
        net->labels[next] = OPEN;
        stack[depth++] = (visit){next, g->first[next]};
    }
    return NIM_OK;
}

static nim_status label_all(nim_network *net, nim_context *context, uint32_t **marks, visit **stack)
{
    const uint32_t count = net->graph.count;
    NIM_TRY(NIM_ZEROED(context, *marks, (uint64_t)count + 1));
    drop_repeats(&net->graph, *marks);
    NIM_TRY(NIM_ZEROED(context, *marks, (uint64_t)count + 1));
    NIM_TRY(NIM_RESERVE(context, *stack, count));
    NIM_TRY(NIM_RESERVE(context, net->labels, count));
    for (uint32_t v = 0; v < count; v++) net->labels[v] = UNSEEN;
    for (uint32_t v = 0; v < count; v++) {
        if (net->labels[v] == UNSEEN) NIM_TRY(descend(net, v, *stack, *marks));
        NIM_TRY(nim_tick(context, 50, count, 0));
    }
    return NIM_OK;
}

nim_status nim_network_build(nim_network *net, nim_context *context, const nim_graph *given)
{
    uint32_t *nodes = NULL, *marks = NULL;
    visit *stack = NULL;
    nim_status status = NIM_RESERVE(context, nodes, 2 * given->edge_count);
    if (status == NIM_OK) status = number(net, context, given, nodes);
    if (status == NIM_OK) status = group(&net->graph, context, nodes, given->edge_count);
    nim_free(context, nodes);
    if (status == NIM_OK) status = label_all(net, context, &marks, &stack);
    nim_free(context, marks);
    nim_free(context, stack);
    if (status != NIM_CYCLE) return status;
    NIM_FREE(context, net->labels);
    return NIM_OK;
}

void nim_network_release(nim_network *net, nim_context *context)
{
    nim_digraph_release(&net->graph, context);
    void *blocks[] = {net->exists, net->vertices, net->slots, net->labels};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
}
