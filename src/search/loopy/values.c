/* Labelling a scope of components. An option that is not one component is a node of its own, a sum.
 * A component that is not followed gets a loop, so that it is never labelled. */
#include "search/loopy/values.h"

enum { LEFT_OPEN = 1 }; /* the value of an unlabelled component that this round has not followed */

static nim_label label_of(const nim_values *v, uint32_t number)
{
    return number < v->label_count ? v->labels[number] : (nim_label){0};
}

static nim_total total_of(nim_values *v, const uint32_t *numbers, size_t count)
{
    nim_total total = {.values = v};
    for (size_t i = 0; i < count; i++) {
        const nim_label label = label_of(v, numbers[i]);
        const bool is_labelled = label.rank > 0 && label.rank != NIM_NO_RANK;
        total.rank = NIM_MAX(total.rank, is_labelled ? label.rank : NIM_NO_RANK);
        total.infinite += label.rank == NIM_NO_RANK;
        if (is_labelled) total.value ^= label.value;
        else total.unlabelled++, total.open ^= numbers[i];
    }
    return total;
}

static nim_total total_after(nim_values *v, uint32_t move)
{
    const nim_components *c = v->components;
    if (c->tree->graph) return total_of(v, &c->tree->graph->targets[move], 1);
    return total_of(v, c->parts + c->moves[move].first, c->moves[move].count);
}

nim_status nim_find_exits(nim_total total, nim_config *exits)
{
    nim_values *v = total.values;
    *exits = (nim_config){0};
    if (total.unlabelled != 1) return NIM_OK;
    const nim_digraph *graph = v->components->tree->graph;
    nim_move_range moves;
    if (graph) moves = (nim_move_range){graph->first[total.open], nim_degree(graph, total.open), 0};
    else NIM_TRY(nim_components_list(v->components, total.open, &moves));
    NIM_TRY(NIM_RESERVE(v->scope.context, v->exits, moves.count));
    size_t count = 0, kept = 0;
    for (uint32_t move = moves.first; move < moves.first + moves.count; move++) {
        const nim_total option = total_after(v, move);
        if (option.unlabelled == 0) v->exits[count++] = option.value ^ total.value;
    }
    nim_sort_heaps(v->exits, count);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || v->exits[i] != v->exits[i - 1]) v->exits[kept++] = v->exits[i];
    *exits = (nim_config){v->exits, kept};
    return NIM_OK;
}

nim_status nim_outcome_of(nim_total total, nim_outcome *outcome)
{
    nim_config exits;
    NIM_TRY(nim_find_exits(total, &exits));
    if (total.unlabelled == 0) *outcome = total.value != 0 ? NIM_WIN : NIM_LOSS;
    else *outcome = exits.count > 0 && exits.heaps[0] == 0 ? NIM_WIN : NIM_DRAW;
    return NIM_OK;
}

static nim_status label_given(nim_values *v, const nim_digraph *graph)
{
    nim_context *context = v->scope.context;
    nim_digraph back = {0};
    nim_labelled_node *nodes = NULL;
    nim_status status = nim_reverse(context, graph, &back);
    if (status == NIM_OK) status = NIM_ZEROED(context, nodes, graph->count);
    if (status == NIM_OK)
        status = nim_label_all(context, &v->scope.patience, graph, &back, nodes, &v->rounds);
    nim_digraph_release(&back, context);
    if (status == NIM_OK) status = NIM_RESERVE(context, v->labels, graph->count);
    for (; status == NIM_OK && v->label_count < graph->count; v->label_count++) {
        const nim_label label = nodes[v->label_count].label;
        v->labels[v->label_count] =
            (nim_label){label.value, label.rank > 0 ? label.rank : NIM_NO_RANK};
    }
    nim_free(context, nodes);
    return nim_end_try(&v->scope.patience, status);
}

static nim_status follow_sum(nim_values *v, nim_component_move move)
{
    for (uint32_t i = 0; i < move.count; i++)
        NIM_TRY(nim_scope_add_edge(&v->scope, v->components->parts[move.first + i]));
    return NIM_OK;
}

/* Of a component that is known to be infinite, only the exits matter. */
static nim_status follow(void *user, uint32_t member)
{
    nim_values *v = user;
    nim_components *c = v->components;
    if (member & NIM_UNSHARED) return follow_sum(v, c->moves[member - NIM_UNSHARED]);
    NIM_TRY(NIM_RESERVE(v->scope.context, v->labels, (uint64_t)member + 1));
    while (v->label_count <= member) v->labels[v->label_count++] = (nim_label){0};
    const uint32_t rank = v->labels[member].rank;
    nim_move_range moves;
    bool left_open = false;
    if (rank == 0) NIM_TRY(nim_scope_list(&v->scope, c, member, &moves, &left_open));
    else if (rank == NIM_NO_RANK) NIM_TRY(nim_components_list(c, member, &moves));
    else return NIM_OK;
    v->labels[member].value = left_open ? LEFT_OPEN : 0;
    if (left_open || rank == NIM_NO_RANK) NIM_TRY(nim_scope_add_edge(&v->scope, member));
    if (left_open) return NIM_OK;
    if (c->move_count >= NIM_UNSHARED) return nim_exceed(v->scope.context, NIM_LIMIT_MEMORY);
    for (uint32_t move = moves.first; move < moves.first + moves.count; move++) {
        if (rank == NIM_NO_RANK && total_after(v, move).unlabelled > 0) continue;
        const nim_component_move option = c->moves[move];
        NIM_TRY(nim_scope_add_edge(&v->scope, option.count == 1 ? c->parts[option.first]
                                                                : NIM_UNSHARED + move));
    }
    return NIM_OK;
}

/* An unlabelled component is infinite, unless unlabelled nodes lead from it to one that was left
 * open. Those stay candidates. */
static nim_status record(nim_values *v, nim_labelled_node *nodes, uint32_t **doubtful)
{
    const nim_scope *s = &v->scope;
    size_t count = 0;
    NIM_TRY(NIM_RESERVE(s->context, *doubtful, s->graph.count));
    for (uint32_t node = 0; node < s->graph.count; node++) {
        const nim_label label = label_of(v, s->members[node]);
        nodes[node].is_candidate = label.rank == 0 && label.value == LEFT_OPEN;
        if (nodes[node].is_candidate) (*doubtful)[count++] = node;
    }
    while (count > 0) {
        const uint32_t node = (*doubtful)[--count];
        for (uint32_t edge = s->back.first[node]; edge < s->back.first[node + 1]; edge++) {
            nim_labelled_node *before = &nodes[s->back.targets[edge]];
            if (before->label.rank > 0 || before->is_candidate) continue;
            before->is_candidate = true;
            (*doubtful)[count++] = s->back.targets[edge];
        }
    }
    for (uint32_t node = 0; node < s->graph.count; node++) {
        if (nodes[node].is_sum || nodes[node].is_candidate) continue;
        const nim_label label = nodes[node].label;
        v->labels[s->members[node]] =
            (nim_label){label.value, label.rank > 0 ? label.rank : NIM_NO_RANK};
    }
    return NIM_OK;
}

static nim_status label_scope(nim_values *v)
{
    nim_scope *s = &v->scope;
    nim_labelled_node *nodes = NULL;
    uint32_t *doubtful = NULL;
    nim_status status = NIM_ZEROED(s->context, nodes, s->graph.count);
    for (uint32_t node = 0; status == NIM_OK && node < s->graph.count; node++) {
        const nim_label label = label_of(v, s->members[node]);
        nodes[node].is_sum = s->members[node] & NIM_UNSHARED;
        if (label.rank > 0 && label.rank != NIM_NO_RANK) nodes[node].label = label;
    }
    if (status == NIM_OK)
        status = nim_label_all(s->context, &s->patience, &s->graph, &s->back, nodes, &v->rounds);
    if (status == NIM_OK) status = record(v, nodes, &doubtful);
    nim_free(s->context, nodes);
    nim_free(s->context, doubtful);
    return nim_scope_end(s, status);
}

static nim_status find_roots(nim_values *v, nim_config position, size_t *count)
{
    const nim_tree *tree = v->components->tree;
    nim_component_move all;
    if (!tree->graph) NIM_TRY(nim_components_split(v->components, position, false, &all));
    *count = tree->graph ? position.count : all.count;
    NIM_TRY(NIM_RESERVE(v->scope.context, v->roots, *count));
    for (size_t i = 0; i < *count; i++)
        v->roots[i] = tree->graph ? tree->node_of(tree->user, position.heaps[i])
                                  : v->components->parts[all.first + i];
    return NIM_OK;
}

static nim_status meets(nim_total total, nim_need need, bool *met)
{
    nim_outcome outcome = NIM_DRAW;
    *met = need == NIM_AS_KNOWN || total.unlabelled == total.infinite || total.infinite > 1;
    if (*met || need != NIM_OUTCOME_NEEDED) return NIM_OK;
    const nim_status status = nim_outcome_of(total, &outcome);
    *met = outcome == NIM_WIN;
    return status == NIM_OVERFLOW ? NIM_OK : status;
}

/* A game's first round is large. It then takes in all of most games, and the ranks, on which a
 * winner's progress rests, are the same from whichever position the game is first asked. */
static nim_status label_more(nim_values *v, uint64_t question, size_t root_count)
{
    enum { LARGE = 1 << 18, BYTES_AN_EDGE = 512 };
    nim_scope *s = &v->scope;
    const uint64_t large = NIM_MIN(s->context->options.memory_limit / BYTES_AN_EDGE, LARGE);
    NIM_TRY(nim_scope_begin(s, question, v->roots, root_count,
                            NIM_MAX(s->question == 0 ? large : 0, NIM_FIRST_EDGES)));
    NIM_TRY(nim_scope_explore(s, follow, v, v->followed));
    return label_scope(v);
}

nim_status nim_find_total(nim_values *v, nim_config position, uint64_t beside, nim_need need,
                          nim_total *total)
{
    const nim_digraph *graph = v->components->tree->graph;
    size_t count;
    if (graph && v->label_count == 0) NIM_TRY(label_given(v, graph));
    NIM_TRY(find_roots(v, position, &count));
    for (bool met;;) {
        *total = total_of(v, v->roots, count);
        total->value ^= beside;
        NIM_TRY(meets(*total, need, &met));
        if (met) return NIM_OK;
        uint64_t question = 1;
        for (size_t i = 0; i < count; i++) question += 2 * nim_mix((uint64_t)v->roots[i] + 1);
        NIM_TRY(label_more(v, question, count));
    }
}

void nim_values_release(nim_values *v)
{
    nim_scope_release(&v->scope);
    void *blocks[] = {v->labels, v->roots, v->exits};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(v->scope.context, blocks[i]);
}
