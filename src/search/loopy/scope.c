/* Exploring a game breadth first. */
#include "search/loopy/scope.h"

static nim_status find_node(nim_scope *s, uint32_t member, uint32_t *node)
{
    const bool shared = !(member & NIM_UNSHARED);
    if (shared) NIM_TRY(NIM_RESERVE(s->context, s->places, (uint64_t)member + 1));
    while (shared && s->place_count <= member) s->places[s->place_count++] = 0;
    *node = shared ? s->places[member] : s->graph.count;
    if (*node < s->graph.count && s->members[*node] == member) return NIM_OK;
    NIM_TRY(NIM_RESERVE(s->context, s->members, (uint64_t)s->graph.count + 1));
    *node = s->graph.count++;
    s->members[*node] = member;
    if (shared) s->places[member] = *node;
    return NIM_OK;
}

nim_status nim_scope_add_edge(nim_scope *s, uint32_t member)
{
    if (s->edges + 1 == NIM_MOST_EDGES) return nim_exceed(s->context, NIM_LIMIT_MEMORY);
    NIM_TRY(NIM_RESERVE(s->context, s->graph.targets, (uint64_t)s->edges + 1));
    NIM_TRY(find_node(s, member, &s->graph.targets[s->edges]));
    s->edges++;
    return NIM_OK;
}

nim_status nim_scope_list(nim_scope *s, nim_components *components, uint32_t number,
                          nim_move_range *moves, bool *left_open)
{
    *left_open = s->graph.first[s->followed] >= s->most_edges;
    s->was_cut |= *left_open;
    const nim_status status = *left_open ? NIM_OK : nim_components_list(components, number, moves);
    *left_open |= status == NIM_OVERFLOW;
    return *left_open ? NIM_OK : status;
}

nim_status nim_scope_begin(nim_scope *s, uint64_t question, const uint32_t *roots, size_t count,
                           uint64_t first_edges)
{
    if (s->question == question && s->begun) return NIM_OK;
    if (s->question == question && !s->was_cut) return NIM_OVERFLOW;
    s->most_edges = s->question == question ? 4 * s->most_edges : first_edges;
    s->question = 0;
    s->was_cut = false;
    s->graph.count = s->followed = 0;
    s->patience = (nim_patience){0};
    NIM_TRY(NIM_ZEROED(s->context, s->graph.first, 1));
    NIM_TRY(NIM_RESERVE(s->context, s->graph.targets, 1));
    for (size_t i = 0; i < count; i++) NIM_TRY(find_node(s, roots[i], &(uint32_t){0}));
    s->question = question;
    s->begun = true;
    return NIM_OK;
}

nim_status nim_scope_explore(nim_scope *s, nim_follow_fn follow, void *user, uint64_t *followed)
{
    while (s->followed < s->graph.count) {
        const uint32_t first = s->edges = s->graph.first[s->followed];
        NIM_TRY(NIM_RESERVE(s->context, s->graph.first, (uint64_t)s->followed + 2));
        NIM_TRY(follow(user, s->members[s->followed]));
        s->graph.first[++s->followed] = s->edges;
        *followed += s->edges > first;
        NIM_TRY(nim_tick(s->context, 100 + 200 * (uint64_t)(s->edges - first), *followed, 0));
    }
    return nim_reverse(s->context, &s->graph, &s->back);
}

nim_status nim_scope_end(nim_scope *s, nim_status status)
{
    s->begun = status != NIM_OK;
    return nim_end_try(&s->patience, status);
}

void nim_scope_release(nim_scope *s)
{
    nim_digraph_release(&s->graph, s->context);
    nim_digraph_release(&s->back, s->context);
    nim_free(s->context, s->members);
    nim_free(s->context, s->places);
}
