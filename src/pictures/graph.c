/* Building the graph of the positions that one can reach. */
#include "pictures/graph.h"

#include "rulesets/heaps.h"

typedef struct builder {
    nim_whole_diagram *g;
    nim_context *context;
    size_t most;
    nim_table numbers; /* 1 + each position's */
    size_t *queue;     /* of the nodes that have their level, and then each level's width */
} builder;

/* Finds the position's node, adding it if it is new. */
static nim_status intern(builder *b, nim_config position, size_t *node)
{
    nim_whole_diagram *g = b->g;
    NIM_TRY(NIM_RESERVE(b->context, g->nodes, g->shown.positions + 2));
    NIM_TRY(NIM_RESERVE(b->context, g->heaps, g->heap_count + 1 + position.count));
    nim_heap *key = g->heaps + g->heap_count;
    for (size_t i = 0; i < position.count; i++) key[1 + i] = position.heaps[i];
    if (g->game->solver) position.count = nim_tidy_heaps(key + 1, position.count);
    position.heaps = key + 1;
    key[0] = position.count;
    nim_entry *entry;
    NIM_TRY(nim_table_add(&b->numbers, b->context, nim_key_of(position), position, &entry));
    if (entry->note == 0) {
        if (g->shown.positions == b->most) return nim_exceed(b->context, NIM_LIMIT_POSITIONS);
        g->nodes[g->shown.positions] = (nim_node){.at = g->heap_count + 1, .count = position.count};
        g->heap_count += 1 + position.count;
        entry->note = (uint32_t)++g->shown.positions;
    }
    *node = entry->note - 1;
    return NIM_OK;
}

static nim_status add_edge(builder *b, size_t from, nim_config after)
{
    nim_whole_diagram *g = b->g;
    size_t to = 0;
    NIM_TRY(intern(b, after, &to));
    if (g->nodes[to].reached_from != from + 1) {
        NIM_TRY(NIM_RESERVE(b->context, g->targets, g->shown.edges + 1));
        g->targets[g->shown.edges++] = to;
        g->nodes[to].reached_from = from + 1;
        g->nodes[to].unplaced++;
    }
    return nim_tick(b->context, 300 + 50 * (uint64_t)after.count, g->shown.positions, 0);
}

static nim_status follow(builder *b, size_t from)
{
    nim_successors *moves;
    nim_config after;
    b->g->nodes[from].first_edge = b->g->shown.edges;
    nim_status status = nim_game_moves(b->g->game, nim_node_position(b->g, from), &moves);
    while (status == NIM_OK && (status = nim_successors_next(moves, &after)) == NIM_OK)
        status = add_edge(b, from, after);
    nim_successors_free(moves);
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

/* Gives each node its level once all that lead to it have theirs. False if there is a cycle. */
static bool place(nim_whole_diagram *g, size_t *queue, size_t *widths)
{
    size_t end = g->nodes[0].unplaced == 0;
    for (size_t i = 0; i < end; i++) {
        nim_node *n = &g->nodes[queue[i]];
        n->rank = widths[n->level]++;
        for (size_t edge = n->first_edge; edge < n[1].first_edge; edge++) {
            nim_node *to = &g->nodes[g->targets[edge]];
            to->level = NIM_MAX(to->level, n->level + 1);
            if (--to->unplaced == 0) queue[end++] = g->targets[edge];
        }
    }
    for (nim_node *n = g->nodes; end == g->shown.positions && n < g->nodes + end; n++) {
        n->beside = widths[n->level];
        for (size_t edge = n->first_edge; edge < n[1].first_edge; edge++) {
            const uint64_t levels = g->nodes[g->targets[edge]].level - n->level;
            g->shown.length += levels + levels * levels / 16;
        }
    }
    return end == g->shown.positions;
}

static nim_status build(builder *b, nim_config start)
{
    nim_whole_diagram *g = b->g;
    size_t first;
    NIM_TRY(intern(b, start, &first));
    for (size_t node = 0; node < g->shown.positions; node++) NIM_TRY(follow(b, node));
    const size_t count = g->shown.positions;
    g->nodes[count].first_edge = g->shown.edges;
    for (size_t node = 0; node < count; node++)
        NIM_TRY(nim_game_wins(g->game, nim_node_position(g, node), &g->nodes[node].wins));
    NIM_TRY(NIM_ZEROED(b->context, b->queue, 2 * (uint64_t)count));
    if (place(g, b->queue, b->queue + count)) return NIM_OK;
    return NIM_FAIL(&g->game->cause, NIM_CYCLE, 0, "a position can be reached from itself");
}

nim_status nim_game_diagram(nim_game *game, nim_config start, size_t most_positions,
                            nim_diagram **diagram)
{
    builder b = {.context = nim_game_context(game), .most = NIM_MIN(most_positions, UINT32_MAX)};
    *diagram = NULL;
    NIM_TRY(nim_game_admit(game, start));
    const nim_activity before = nim_start(b.context, NIM_GRAPHING);
    nim_status status = NIM_ZEROED(b.context, b.g, 1);
    if (status == NIM_OK) {
        b.g->game = game;
        status = build(&b, start);
    }
    b.context->doing = before;
    nim_table_release(&b.numbers, b.context);
    nim_free(b.context, b.queue);
    if (status == NIM_OK) *diagram = &b.g->shown;
    else nim_diagram_free((nim_diagram *)b.g);
    return status;
}

void nim_diagram_free(nim_diagram *diagram)
{
    nim_whole_diagram *g = (nim_whole_diagram *)diagram;
    if (!g) return;
    nim_context *context = nim_game_context(g->game);
    nim_free(context, g->nodes);
    nim_free(context, g->targets);
    nim_free(context, g->heaps);
    nim_free(context, g);
}
