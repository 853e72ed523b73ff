/* Building the graph of the positions that one can reach. */
#include "pictures/graph.h"

#include "game/answers.h"
#include "game/moves.h"
#include "words/words.h"

/* The position as a node has it. */
static nim_status tidy(nim_whole_diagram *g, nim_config *position)
{
    if (!g->game->is_rows) return NIM_OK;
    NIM_TRY(nim_config_copy(g->game->context, *position, &g->tidied));
    *position = (nim_config){g->tidied, nim_tidy_heaps(g->tidied, position->count)};
    return NIM_OK;
}

/* Finds the position's node, adding it if it is new. */
static nim_status find_node(nim_whole_diagram *g, nim_config position, uint32_t *node)
{
    nim_context *context = g->game->context;
    NIM_TRY(tidy(g, &position));
    NIM_TRY(NIM_RESERVE(context, g->nodes, g->shown.positions + 2));
    NIM_TRY(nim_index_add(&g->positions, context, position, node));
    if (g->positions.count > g->most) return nim_exceed(context, NIM_LIMIT_POSITIONS);
    if (*node == g->shown.positions) g->nodes[g->shown.positions++] = (nim_node){0};
    return NIM_OK;
}

static nim_status add_edge(nim_whole_diagram *g, nim_config after)
{
    uint32_t to;
    g->cursor.pending = true;
    NIM_TRY(find_node(g, after, &to));
    g->cursor.pending = false;
    if (g->nodes[to].reached_from != g->followed + 1) {
        NIM_TRY(NIM_RESERVE(g->game->context, g->targets, g->shown.edges + 1));
        g->targets[g->shown.edges++] = to;
        g->nodes[to].reached_from = g->followed + 1;
        g->nodes[to].unplaced++;
    }
    return nim_tick(g->game->context, 300 + 50 * (uint64_t)after.count, g->shown.positions, 0);
}

static nim_status follow(nim_whole_diagram *g)
{
    if (!g->cursor.state) {
        const nim_config from = nim_index_at(&g->positions, g->followed);
        g->nodes[g->followed].first_edge = g->shown.edges;
        NIM_TRY(nim_cursor_open_kept(&g->cursor, g->game->context,
                                     nim_query_of(g->game, from, NIM_ALL_MOVES)));
    }
    nim_status status;
    for (nim_config after; (status = nim_cursor_next(&g->cursor, &after)) == NIM_OK;)
        NIM_TRY(add_edge(g, after));
    if (status != NIM_NO_MOVE) return status;
    nim_cursor_close(&g->cursor);
    return NIM_OK;
}

/* Gives each node its level once all that lead to it have theirs, and leaves them in that order in
 * the queue. False if there is a cycle. */
static bool level_by_longest_paths(nim_whole_diagram *g, size_t *queue)
{
    size_t end = g->nodes[0].unplaced == 0;
    for (size_t i = 0; i < end; i++) {
        const nim_node *n = &g->nodes[queue[i]];
        for (size_t edge = n->first_edge; edge < n[1].first_edge; edge++) {
            nim_node *to = &g->nodes[g->targets[edge]];
            to->level = NIM_MAX(to->level, n->level + 1);
            if (--to->unplaced == 0) queue[end++] = g->targets[edge];
        }
    }
    return end == g->shown.positions;
}

/* The nodes were found breadth first. */
static void level_by_shortest_paths(nim_whole_diagram *g, size_t *queue)
{
    size_t found = 1;
    for (size_t node = 0; node < g->shown.positions; node++) {
        const nim_node *n = &g->nodes[queue[node] = node];
        for (size_t edge = n->first_edge; edge < n[1].first_edge; edge++)
            if (g->targets[edge] == found) g->nodes[found++].level = n->level + 1;
    }
}

static void place(nim_whole_diagram *g, const size_t *queue, size_t *widths)
{
    for (size_t i = 0; i < g->shown.positions; i++)
        g->nodes[queue[i]].rank = widths[g->nodes[queue[i]].level]++;
    for (nim_node *n = g->nodes; n < g->nodes + g->shown.positions; n++) {
        n->beside = widths[n->level];
        for (size_t edge = n->first_edge; edge < n[1].first_edge; edge++) {
            const size_t level = g->nodes[g->targets[edge]].level;
            const uint64_t levels =
                level > n->level ? level - n->level : NIM_MAX(n->level - level, 1);
            g->shown.length += levels + levels * levels / 16;
        }
    }
}

static nim_status label(nim_whole_diagram *g)
{
    nim_text out = {.context = g->game->context, .chars = &g->labels};
    for (size_t node = 0; node < g->shown.positions; node++) {
        const nim_config position = nim_index_at(&g->positions, node);
        g->nodes[node].label = out.length;
        if (position.count > 0) nim_show_position(g->game, position, &out);
        nim_append(&out, "%s%c", position.count > 0 ? "" : "empty", '\0');
    }
    return out.status;
}

static nim_status build(nim_whole_diagram *g, nim_config start)
{
    NIM_TRY(find_node(g, start, &(uint32_t){0}));
    for (; g->followed < g->shown.positions; g->followed++) NIM_TRY(follow(g));
    const size_t count = g->shown.positions;
    g->nodes[count].first_edge = g->shown.edges;
    for (; g->judged < count; g->judged++)
        NIM_TRY(nim_decide(g->game, nim_index_at(&g->positions, g->judged),
                           &g->nodes[g->judged].outcome));
    NIM_TRY(NIM_ZEROED(g->game->context, g->queue, 2 * (uint64_t)count));
    g->has_cycle = !level_by_longest_paths(g, g->queue);
    if (g->has_cycle && !nim_is_loopy(g->game))
        return NIM_FAIL(&g->game->cause, NIM_CYCLE, 0,
                        "a position can be reached from itself, and draws are not allowed");
    if (g->has_cycle) level_by_shortest_paths(g, g->queue);
    place(g, g->queue, g->queue + count);
    return label(g);
}

/* Takes up the game's diagram that was cancelled, if it is this one, or begins one. */
static nim_status make(nim_game *game, nim_config start, size_t most, nim_diagram **diagram)
{
    nim_whole_diagram *g = (nim_whole_diagram *)game->diagram;
    nim_config first = start;
    game->diagram = NULL;
    if (g && (g->most != most || g->positions.count == 0 || tidy(g, &first) != NIM_OK ||
              !nim_same_config(first, nim_index_at(&g->positions, 0)))) {
        nim_diagram_free(&g->shown);
        g = NULL;
    }
    if (!g) NIM_TRY(NIM_ZEROED(game->context, g, 1));
    g->game = game;
    g->most = most;
    game->free_diagram = nim_diagram_free;
    const nim_status status = build(g, start);
    if (status == NIM_OK || status == NIM_CANCELLED)
        *(status == NIM_OK ? diagram : &game->diagram) = &g->shown;
    else nim_diagram_free(&g->shown);
    return status;
}

nim_status nim_game_diagram(nim_game *game, nim_config start, size_t most_positions,
                            nim_diagram **diagram)
{
    *diagram = NULL;
    NIM_TRY(nim_game_admit(game, start));
    const nim_activity before = nim_start(game->context, NIM_GRAPHING);
    const nim_status status =
        NIM_WITH_ROOM(game->context, make(game, start, most_positions, diagram));
    game->context->doing = before;
    return status;
}

void nim_diagram_free(nim_diagram *diagram)
{
    nim_whole_diagram *g = (nim_whole_diagram *)diagram;
    if (!g) return;
    nim_context *context = g->game->context;
    nim_index_release(&g->positions, context);
    nim_cursor_close(&g->cursor);
    void *blocks[] = {g->nodes, g->targets, g->labels, g->tidied, g->queue, g};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
}
