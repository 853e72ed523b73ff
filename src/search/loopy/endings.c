/* Retrograde analysis of a scope of whole positions.
 *
 * It is made twice. In the first, a position that has not been followed is neither won nor lost, so
 * what that finds is sure. In the second it is both at once, which gives all that may yet be, and
 * no sooner than it can. A position that is neither won nor lost even then is drawn, and a
 * remoteness on which both agree is exact. */
#include "search/loopy/endings.h"

static nim_ending game_over(const nim_endings *e)
{
    return (nim_ending){0, e->misere ? NIM_WIN : NIM_LOSS, NIM_EXACT};
}

static nim_fate fate_of(nim_ending ending, bool possibly)
{
    const uint32_t when = possibly && ending.certainty != NIM_EXACT ? 0 : ending.remoteness;
    if (ending.certainty == NIM_UNDECIDED)
        return possibly ? (nim_fate){0, 0, 0} : (nim_fate){NIM_NEVER, NIM_NEVER, 0};
    return (nim_fate){ending.outcome == NIM_WIN ? when : NIM_NEVER,
                      ending.outcome == NIM_LOSS ? when : NIM_NEVER, 0};
}

static nim_ending ending_of(nim_fate sure, nim_fate possible)
{
    if (sure.won != NIM_NEVER)
        return (nim_ending){sure.won, NIM_WIN, sure.won == possible.won ? NIM_EXACT : NIM_DECIDED};
    if (sure.lost != NIM_NEVER)
        return (nim_ending){sure.lost, NIM_LOSS,
                            sure.lost == possible.lost ? NIM_EXACT : NIM_DECIDED};
    const bool drawn = possible.won == NIM_NEVER && possible.lost == NIM_NEVER;
    return (nim_ending){0, NIM_DRAW, drawn ? NIM_EXACT : NIM_UNDECIDED};
}

/* A graph that the tree gives whole is solved at once. */
static nim_status solve_given(nim_endings *e, const nim_digraph *graph)
{
    nim_context *context = e->scope.context;
    nim_digraph back = {0};
    nim_status status = nim_reverse(context, graph, &back);
    if (status == NIM_OK) status = NIM_RESERVE(context, e->given, graph->count);
    for (uint32_t node = 0; status == NIM_OK && node < graph->count; node++) {
        const uint32_t degree = nim_degree(graph, node);
        e->given[node] =
            degree > 0 ? (nim_fate){NIM_NEVER, NIM_NEVER, degree} : fate_of(game_over(e), false);
    }
    if (status == NIM_OK) status = nim_retrograde(context, &e->given_patience, &back, e->given);
    if (status != NIM_OK) NIM_FREE(context, e->given);
    nim_digraph_release(&back, context);
    return nim_end_try(&e->given_patience, status);
}

/* Components without a move could pile up for ever. */
static nim_status drop_ended(nim_endings *e, size_t *count)
{
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++) {
        nim_move_range moves;
        const nim_status status = nim_components_list(e->components, (uint32_t)e->key[i], &moves);
        if (status != NIM_OVERFLOW) NIM_TRY(status);
        if (status == NIM_OVERFLOW || moves.count > 0) e->key[kept++] = e->key[i];
    }
    *count = kept;
    return NIM_OK;
}

/* Finds the position of the `others`, but for the one at `moved`, beside what a move leaves. With
 * no others, that is a position that was asked about. An option of one component is not listed yet,
 * since most never need be. */
static nim_status find_position(nim_endings *e, nim_config others, size_t moved,
                                nim_component_move move, uint32_t *number)
{
    nim_context *context = e->scope.context;
    size_t count = 0;
    NIM_TRY(NIM_RESERVE(context, e->key, others.count + move.count));
    for (size_t i = 0; i < others.count; i++)
        if (i != moved) e->key[count++] = others.heaps[i];
    for (size_t i = 0; i < move.count; i++) e->key[count++] = e->components->parts[move.first + i];
    if (count > 1 || others.count == 0) NIM_TRY(drop_ended(e, &count));
    nim_sort_heaps(e->key, count);
    const size_t before = e->positions.count;
    NIM_TRY(NIM_RESERVE(context, e->known, before + 1));
    NIM_TRY(nim_index_add(&e->positions, context, (nim_config){e->key, count}, number));
    if (*number == before) e->known[before] = count > 0 ? (nim_ending){0} : game_over(e);
    return NIM_OK;
}

static nim_status follow(void *user, uint32_t member)
{
    nim_endings *e = user;
    if (e->known[member].certainty >= e->wanted) return NIM_OK;
    nim_config from = nim_index_at(&e->positions, member);
    NIM_TRY(nim_config_copy(e->scope.context, from, &e->from)); /* the index will grow */
    from.heaps = e->from;
    const uint32_t first = e->scope.edges;
    for (size_t i = 0; i < from.count; i++) {
        nim_move_range moves;
        bool left_open;
        if (i > 0 && from.heaps[i] == from.heaps[i - 1]) continue;
        NIM_TRY(
            nim_scope_list(&e->scope, e->components, (uint32_t)from.heaps[i], &moves, &left_open));
        if (left_open) {
            e->scope.edges = first;
            return NIM_OK;
        }
        for (uint32_t move = moves.first, option; move < moves.first + moves.count; move++) {
            NIM_TRY(find_position(e, from, i, e->components->moves[move], &option));
            NIM_TRY(nim_scope_add_edge(&e->scope, option));
        }
    }
    if (e->scope.edges == first) e->known[member] = game_over(e);
    return NIM_OK;
}

static nim_status analyse(nim_endings *e, bool possibly, nim_fate **fates)
{
    nim_scope *scope = &e->scope;
    NIM_TRY(NIM_RESERVE(scope->context, *fates, scope->graph.count));
    for (uint32_t node = 0; node < scope->graph.count; node++) {
        const uint32_t degree = nim_degree(&scope->graph, node);
        (*fates)[node] = degree > 0 ? (nim_fate){NIM_NEVER, NIM_NEVER, degree}
                                    : fate_of(e->known[scope->members[node]], possibly);
    }
    return nim_retrograde(scope->context, &scope->patience, &scope->back, *fates);
}

/* Of two bounds the lower is kept, so a win always has a lost option whose bound is below its own.
 */
static bool says_more(nim_ending found, nim_ending known)
{
    return found.certainty == known.certainty ? found.remoteness < known.remoteness
                                              : found.certainty > known.certainty;
}

static nim_status label_scope(nim_endings *e)
{
    nim_scope *scope = &e->scope;
    nim_fate *sure = NULL, *possible = NULL;
    nim_status status = analyse(e, false, &sure);
    if (status == NIM_OK) status = analyse(e, true, &possible);
    for (uint32_t node = 0; status == NIM_OK && node < scope->graph.count; node++) {
        const nim_ending found = ending_of(sure[node], possible[node]);
        nim_ending *known = &e->known[scope->members[node]];
        if (says_more(found, *known)) *known = found;
    }
    nim_free(scope->context, sure);
    nim_free(scope->context, possible);
    return nim_scope_end(scope, status);
}

static nim_status settle(nim_endings *e, uint32_t root, nim_request request)
{
    nim_scope *scope = &e->scope;
    while (e->known[root].certainty < request.certainty) {
        if (request.until_split && e->components->splits) break;
        e->wanted = request.certainty;
        NIM_TRY(nim_scope_begin(scope, 4 * (uint64_t)root + e->wanted, &root, 1, NIM_FIRST_EDGES));
        if (request.most_edges > 0 && scope->most_edges > request.most_edges) break;
        NIM_TRY(nim_scope_explore(scope, follow, e, e->followed));
        NIM_TRY(label_scope(e));
    }
    return NIM_OK;
}

nim_status nim_find_ending(nim_endings *e, nim_config position, nim_request request,
                           nim_ending *ending)
{
    const nim_tree *tree = e->components->tree;
    if (tree->graph && position.count == 1) {
        if (!e->given) NIM_TRY(solve_given(e, tree->graph));
        const nim_fate fate = e->given[tree->node_of(tree->user, position.heaps[0])];
        *ending = ending_of(fate, fate);
        return NIM_OK;
    }
    nim_component_move all;
    uint32_t root;
    NIM_TRY(nim_components_split(e->components, position, false, &all));
    NIM_TRY(find_position(e, (nim_config){0}, 0, all, &root));
    NIM_TRY(settle(e, root, request));
    *ending = e->known[root];
    return NIM_OK;
}

void nim_endings_release(nim_endings *e)
{
    nim_context *context = e->scope.context;
    nim_scope_release(&e->scope);
    nim_index_release(&e->positions, context);
    void *blocks[] = {e->given, e->known, e->from, e->key};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
}
