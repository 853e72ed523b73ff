/* Tokens on a graph. A line is a token, and an amount one of its vertex's edges. */
#include "rulesets/classics/classic.h"
#include "rulesets/tokens/network.h"

enum { MOST_EDGES = 1 << 30, MOST_SHOWN = 8 };

static uint32_t vertex_of(const nim_line_move *m, size_t token)
{
    return nim_vertex(m->data, m->from[token]);
}

static uint32_t label_of(const nim_line_move *m, size_t token)
{
    return ((const nim_network *)m->data)->labels[vertex_of(m, token)];
}

static const uint32_t *edges_of(const nim_line_move *m, size_t token, size_t *count)
{
    const nim_network *net = m->data;
    const uint32_t *first = net->first + vertex_of(m, token);
    *count = first[1] - first[0];
    return net->targets + first[0];
}

static nim_status check(const nim_line_move *m, nim_error *error)
{
    for (size_t token = 0; token < m->count; token++)
        if (vertex_of(m, token) == UINT32_MAX)
            return NIM_FAIL(error, NIM_BAD_INPUT, 0, "no edge has the vertex %" PRIu64,
                            m->from[token]);
    return NIM_OK;
}

static uint64_t most(const nim_line_move *m)
{
    size_t count;
    edges_of(m, m->line, &count);
    return count;
}

static void apply(const nim_line_move *m)
{
    size_t count;
    const nim_network *net = m->data;
    m->to[m->line] = net->names[edges_of(m, m->line, &count)[m->amount - 1]];
}

static nim_status describe(const nim_line_move *m, const nim_heap *to, nim_error *words)
{
    const nim_change change = nim_change_of(m, to);
    if (change.count > 1) return NIM_ILLEGAL("a move takes one token along one edge");
    size_t count;
    const nim_heap source = m->from[change.first], target = to[change.first];
    const uint32_t *edges = edges_of(m, change.first, &count), goal = nim_vertex(m->data, target);
    for (size_t i = 0; i < count; i++)
        if (edges[i] == goal) return NIM_LEGAL("move from %" PRIu64 " to %" PRIu64, source, target);
    return NIM_ILLEGAL("no edge leads from %" PRIu64 " to %" PRIu64, source, target);
}

static uint64_t value(const nim_line_move *m)
{
    uint64_t sum = 0;
    for (size_t token = 0; token < m->count; token++) sum ^= label_of(m, token) / 2;
    return sum;
}

static nim_ruling judge(const nim_line_move *m)
{
    if (m->count != 1) return NIM_NO_THEOREM;
    return label_of(m, 0) % 2 ? NIM_LOSES : NIM_WINS;
}

static uint64_t aim(const nim_line_move *m)
{
    size_t count;
    const uint32_t *edges = edges_of(m, m->line, &count);
    const uint32_t *labels = ((const nim_network *)m->data)->labels;
    const uint64_t wanted = label_of(m, m->line) / 2 ^ m->value ^ m->wanted;
    for (size_t i = (size_t)m->amount; i < count; i++)
        if (m->misere ? labels[edges[i]] % 2 : labels[edges[i]] / 2 == wanted) return i + 1;
    return 0;
}

static void explain(const nim_line_move *m, nim_text *out)
{
    if (m->misere) {
        nim_append(out,
                   "  Working back from the vertices without a move, which win, a vertex loses\n"
                   "  if all its edges lead to wins.\n");
        return;
    }
    nim_append(out, "  A vertex's nim value is the least that none of its edges leads to.\n");
    for (size_t token = 0; token < NIM_MIN(m->count, MOST_SHOWN); token++)
        nim_append(out, "    Vertex %" PRIu64 " has value %" PRIu32 ".\n", m->from[token],
                   label_of(m, token) / 2);
    nim_append(out, "  The XOR for all tokens is %" PRIu64 ", and a position loses if that is 0.\n",
               value(m));
}

static void release(nim_context *context, void *data)
{
    nim_network_release(data, context);
    nim_free(context, data);
}

static const nim_classic tokens = {.name = "graph",
                                   .description = "move one token along an edge",
                                   .width = 1,
                                   .layout.order = NIM_ASCENDING,
                                   .check = check,
                                   .tidy = nim_sort_only,
                                   .describe = describe,
                                   .most = most,
                                   .apply = apply,
                                   .judge = judge,
                                   .value = value,
                                   .aim = aim,
                                   .explain = explain,
                                   .release = release};

nim_status nim_game_from_edges(const nim_heap *ends, size_t edge_count, nim_convention convention,
                               const nim_options *options, nim_game **game, nim_error *error)
{
    *game = NULL;
    if (edge_count >= MOST_EDGES)
        return NIM_FAIL(error, NIM_LIMIT, 0, "a graph must have fewer than 2^30 edges");
    NIM_TRY(nim_game_refuse(nim_classic_new(&tokens, 0, convention, options, game), error));
    nim_classic_game *g = (nim_classic_game *)*game;
    nim_context *context = g->game.context;
    g->game.written = false;
    nim_status status = nim_zeroed(context, (void *)&g->data, 1, sizeof(nim_network));
    if (status == NIM_OK) status = nim_network_build(g->data, context, ends, edge_count, error);
    if (status != NIM_CYCLE) nim_game_refuse(status, error);
    return nim_game_end(status, game);
}
