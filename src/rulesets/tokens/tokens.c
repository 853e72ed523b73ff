/* Tokens on a graph: their moves, and their values where there is no cycle. */
#include "rulesets/tokens/tokens.h"

#include "game/answers.h"
#include "game/moves.h"

static nim_status list(void *game, nim_config token, nim_choices *choices)
{
    const nim_network *net = nim_network_of(game);
    const uint32_t node = nim_node_of(net, token.heaps[0]);
    for (uint32_t edge = net->graph.first[node]; edge < net->graph.first[node + 1]; edge++)
        NIM_TRY(
            nim_choices_add(choices, &(nim_heap){nim_vertex_of(net, net->graph.targets[edge])}, 1));
    return NIM_OK;
}

static uint32_t node_of(void *game, nim_heap vertex)
{
    return nim_node_of(nim_network_of(game), vertex);
}

typedef struct state {
    size_t token;
    uint32_t passed; /* of its edges */
    nim_heap target;
    bool has_looped; /* all moves round a loop leave the same position */
} state;

static nim_status next(nim_cursor *cursor)
{
    state *s = cursor->state;
    const nim_network *net = nim_network_of(cursor->query.user);
    for (; s->token < cursor->query.from.count; s->token++, s->passed = 0) {
        const uint32_t node = nim_node_of(net, cursor->query.from.heaps[s->token]);
        while (s->passed < nim_degree(&net->graph, node)) {
            const uint32_t target = net->graph.targets[net->graph.first[node] + s->passed++];
            if (target == node && s->has_looped) continue;
            s->has_looped |= target == node;
            s->target = nim_vertex_of(net, target);
            cursor->move = (nim_splice){s->token, s->token + 1, {&s->target, 1}};
            return NIM_OK;
        }
    }
    return NIM_NO_MOVE;
}

static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    (void)game;
    nim_sort_heaps(heaps, count);
    return count;
}

static uint32_t label_of(const nim_game *game, nim_heap vertex)
{
    return nim_network_of(game)->labels[nim_node_of(nim_network_of(game), vertex)];
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    *found = 0;
    for (size_t i = 0; i < position.count; i++) *found ^= label_of(game, position.heaps[i]) / 2;
    return NIM_OK;
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    if (game->by_search || (game->convention == NIM_MISERE && position.count != 1))
        return nim_decide_by_search(game, position, won);
    uint64_t sum;
    value(game, position, &sum);
    *won = game->convention == NIM_MISERE ? label_of(game, position.heaps[0]) % 2 == 0 : sum != 0;
    return NIM_OK;
}

static void release(nim_game *game)
{
    nim_network_release(&((nim_token_game *)game)->network, game->context);
    nim_names_release(&((nim_token_game *)game)->names, game->context);
}

static const nim_stepper stepper = {sizeof(state), nim_begin_by_components, next, NULL,
                                    nim_evaluate};

static const nim_ruleset ruleset = {.size = sizeof(nim_token_game),
                                    .tree = {.width = 1, .list = list, .node_of = node_of},
                                    .stepper = &stepper,
                                    .check = nim_tokens_check,
                                    .tidy = tidy,
                                    .wins = wins,
                                    .value = value,
                                    .check_move = nim_tokens_check_move,
                                    .show_position = nim_tokens_show_position,
                                    .show_move = nim_tokens_show_move,
                                    .read_position = nim_tokens_read_position,
                                    .read_move = nim_tokens_read_move,
                                    .explain = nim_tokens_explain,
                                    .release = release};

static nim_status build(nim_token_game *g, const nim_graph *graph, nim_error *error)
{
    enum { QUICKLY_LABELLED = 1 << 18 }; /* edges */
    nim_game *game = &g->game;
    const nim_network *net = &g->network;
    NIM_TRY(nim_copy_names(&g->names, game->context, graph, error));
    NIM_TRY(nim_game_refuse(nim_network_build(&g->network, game->context, graph), error));
    if (!net->labels && !graph->draws)
        return NIM_FAIL(
            error, NIM_CYCLE, 0,
            "the graph has a cycle: vertex %s can be reached from itself, and draws are "
            "not allowed",
            nim_vertex_briefly(&g->names, nim_vertex_of(net, net->on_cycle)).text);
    game->text = "graph";
    game->description = "move one token along an edge";
    game->layout.order = NIM_ASCENDING;
    game->finite = true;
    game->draws = graph->draws;
    game->names_fingerprint = g->names.fingerprint;
    game->search->tree.graph = &net->graph;
    game->search->tree.loopy = !net->labels;
    game->search->tree.may_skip = game->search->tree.ends = net->labels != NULL;
    if (net->labels && game->convention == NIM_MISERE) game->method = NIM_BY_THEOREM;
    if (!net->labels && graph->edge_count > QUICKLY_LABELLED) game->method = NIM_BY_SEARCH;
    return NIM_OK;
}

nim_status nim_tokens_new(const nim_graph *graph, nim_convention convention,
                          const nim_options *options, nim_game **game, nim_error *error)
{
    NIM_TRY(nim_game_refuse(nim_game_begin(&ruleset, convention, options, game), error));
    return nim_game_end(build((nim_token_game *)*game, graph, error), game);
}
