/* Turning a graph round. */
#include "search/digraph.h"

nim_status nim_reverse(nim_context *context, const nim_digraph *graph, nim_digraph *back)
{
    const uint32_t count = graph->count, edges = graph->first[count];
    NIM_TRY(NIM_ZEROED(context, back->first, (uint64_t)count + 1));
    NIM_TRY(NIM_RESERVE(context, back->targets, edges));
    uint32_t *first = back->first;
    for (uint32_t edge = 0; edge < edges; edge++) first[graph->targets[edge]]++;
    for (uint32_t node = 0; node < count; node++) first[node + 1] += first[node];
    for (uint32_t node = 0, edge = 0; node < count; node++)
        for (; edge < graph->first[node + 1]; edge++)
            back->targets[--first[graph->targets[edge]]] = node;
    back->count = count;
    return NIM_OK;
}

void nim_digraph_release(nim_digraph *graph, nim_context *context)
{
    nim_free(context, graph->first);
    nim_free(context, graph->targets);
    *graph = (nim_digraph){0};
}
