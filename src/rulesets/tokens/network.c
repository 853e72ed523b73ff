/* From a list of edges to values, in linear time. */
#include "rulesets/tokens/network.h"

#include <inttypes.h>

#include "core/error.h"
#include "core/mix.h"

#define UNSEEN UINT32_MAX
#define OPEN (UINT32_MAX - 1)

static uint32_t *slot_of(const nim_network *net, nim_heap name)
{
    /* Neighbouring names share a cache line. */
    const size_t mask = ((size_t)1 << net->bits) - 1;
    size_t i = (size_t)(nim_mix(name / 8) + name % 8) & mask;
    while (net->slots[i] && net->names[net->slots[i] - 1] != name) i = (i + 1) & mask;
    return &net->slots[i];
}

uint32_t nim_vertex(const nim_network *net, nim_heap name)
{
    return net->slots ? *slot_of(net, name) - 1 : UINT32_MAX;
}

static nim_status intern(nim_network *net, nim_context *context, nim_heap name, uint32_t *number)
{
    if (net->count >= ((size_t)1 << net->bits) / 2) {
        NIM_FREE(context, net->slots);
        NIM_TRY(NIM_ZEROED(context, net->slots, (uint64_t)2 << net->bits));
        NIM_TRY(NIM_RESERVE(context, net->names, (uint64_t)1 << net->bits++));
        for (uint32_t v = 0; v < net->count; v++) *slot_of(net, net->names[v]) = v + 1;
    }
    uint32_t *slot = slot_of(net, name);
    if (!*slot) {
        net->names[net->count] = name;
        *slot = ++net->count;
    }
    *number = *slot - 1;
    return nim_tick(context, 100, net->count, 0);
}

/* Groups the edges by their sources, in their order. */
static nim_status group(nim_network *net, nim_context *context, const uint32_t *ends, size_t edges)
{
    NIM_TRY(NIM_ZEROED(context, net->first, (uint64_t)net->count + 1));
    NIM_TRY(NIM_RESERVE(context, net->targets, edges));
    for (size_t i = 0; i < edges; i++) net->first[ends[2 * i]]++;
    for (uint32_t v = 0; v < net->count; v++) net->first[v + 1] += net->first[v];
    for (size_t i = edges; i-- > 0;) net->targets[--net->first[ends[2 * i]]] = ends[2 * i + 1];
    return NIM_OK;
}

/* `marks` starts as zeros. */
static void drop_repeats(nim_network *net, uint32_t *marks)
{
    uint32_t kept = 0;
    for (uint32_t v = 0, edge = 0; v < net->count; v++) {
        for (net->first[v] = kept; edge < net->first[v + 1]; edge++) {
            const uint32_t target = net->targets[edge];
            if (marks[target] != v + 1) net->targets[kept++] = target;
            marks[target] = v + 1;
        }
    }
    net->first[net->count] = kept;
}

static void label(nim_network *net, uint32_t v, uint32_t *marks)
{
    uint32_t value = 0, loses = net->first[v] < net->first[v + 1];
    for (uint32_t edge = net->first[v]; edge < net->first[v + 1]; edge++) {
        const uint32_t found = net->labels[net->targets[edge]];
        marks[found / 2] = v + 1;
        loses &= ~found;
    }
    while (marks[value] == v + 1) value++;
    net->labels[v] = 2 * value + loses;
}

typedef struct visit {
    uint32_t vertex, edge;
} visit;

static nim_status descend(nim_network *net, uint32_t root, visit *stack, uint32_t *marks,
                          nim_error *cause)
{
    stack[0] = (visit){root, net->first[root]};
    net->labels[root] = OPEN;
    for (size_t depth = 1; depth > 0;) {
        visit *top = &stack[depth - 1];
        if (top->edge == net->first[top->vertex + 1]) {
            label(net, top->vertex, marks);
            depth--;
            continue;
        }
        const uint32_t next = net->targets[top->edge++];
        if (net->labels[next] == OPEN)
            return NIM_FAIL(cause, NIM_CYCLE, 0,
                            "the graph has a cycle: vertex %" PRIu64 " can be reached from itself",
                            net->names[next]);
        if (net->labels[next] != UNSEEN) continue;
        net->labels[next] = OPEN;
        stack[depth++] = (visit){next, net->first[next]};
    }
    return NIM_OK;
}

static nim_status label_all(nim_network *net, nim_context *context, uint32_t **marks, visit **stack,
                            nim_error *cause)
{
    NIM_TRY(NIM_ZEROED(context, *marks, (uint64_t)net->count + 1));
    drop_repeats(net, *marks);
    NIM_TRY(NIM_ZEROED(context, *marks, (uint64_t)net->count + 1));
    NIM_TRY(NIM_RESERVE(context, *stack, net->count));
    NIM_TRY(NIM_RESERVE(context, net->labels, net->count));
    for (uint32_t v = 0; v < net->count; v++) net->labels[v] = UNSEEN;
    for (uint32_t v = 0; v < net->count; v++) {
        if (net->labels[v] == UNSEEN) NIM_TRY(descend(net, v, *stack, *marks, cause));
        NIM_TRY(nim_tick(context, 50, net->count, 0));
    }
    return NIM_OK;
}

nim_status nim_network_build(nim_network *net, nim_context *context, const nim_heap *ends,
                             size_t edge_count, nim_error *cause)
{
    uint32_t *numbers = NULL, *marks = NULL;
    visit *stack = NULL;
    nim_status status = NIM_RESERVE(context, numbers, 2 * edge_count);
    for (size_t i = 0; status == NIM_OK && i < 2 * edge_count; i++)
        status = intern(net, context, ends[i], &numbers[i]);
    if (status == NIM_OK) status = group(net, context, numbers, edge_count);
    nim_free(context, numbers);
    if (status == NIM_OK) status = label_all(net, context, &marks, &stack, cause);
    nim_free(context, marks);
    nim_free(context, stack);
    return status;
}

void nim_network_release(nim_network *net, nim_context *context)
{
    void *blocks[] = {net->names, net->slots, net->first, net->targets, net->labels};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
}
