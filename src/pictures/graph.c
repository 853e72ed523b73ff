/* nimber graph: the positions that a configuration can reach, as Graphviz DOT. */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

enum {
    MOST_ROWS = 100,
    MALLOC_OVERHEAD = 16,
    NODE_OVERHEAD = 64,   /* bytes: the tree's and malloc's */
    MOST_CROSSINGS = 6500 /* of a level by an edge; dot's time grows fast past this */
};

/* A position. Under heap rules it is its non-empty rows, ascending. */
typedef struct node {
    struct node *next; /* in order of discovery */
    size_t number, count;
    size_t reached_from; /* 1 + the last node with an edge to this one */
    size_t level;        /* the most moves that lead to it */
    bool wins;
    nim_heap heaps[];
} node;

typedef struct edge {
    struct edge *next;
    node *from, *to;
} edge;

typedef struct graph {
    job *job;
    void *tree; /* of the nodes, for tsearch */
    node *first, *last;
    edge *edges, *last_edge;
    uint64_t edge_count, bytes;
} graph;

static int compare_heaps(const void *left, const void *right)
{
    nim_heap a = *(const nim_heap *)left, b = *(const nim_heap *)right;
    return (a > b) - (a < b);
}

static int compare_nodes(const void *left, const void *right)
{
    const node *a = left, *b = right;
    if (a->count != b->count) return a->count < b->count ? -1 : 1;
    return memcmp(a->heaps, b->heaps, a->count * sizeof *a->heaps);
}

static result check_memory(const graph *g)
{
    if (g->bytes + nim_game_statistic(g->job->game, NIM_STAT_MEMORY) <= g->job->set.memory)
        return DONE;
    return COMPLAIN(LIMITED,
                    "stopped while building the graph, after %zu positions: it does not fit the "
                    "memory limit; --memory raises it",
                    g->last->number);
}

/* Finds the configuration's node, adding it if it is new. */
static result intern(graph *g, nim_config config, node **found)
{
    node *n = calloc(1, sizeof *n + config.count * sizeof *n->heaps), **slot = NULL;
    if (n) {
        for (size_t i = 0; i < config.count; i++)
            if (config.heaps[i] > 0 || !g->job->rules) n->heaps[n->count++] = config.heaps[i];
        if (g->job->rules) qsort(n->heaps, n->count, sizeof *n->heaps, compare_heaps);
        slot = tsearch(n, &g->tree, compare_nodes);
    }
    *found = slot ? *slot : NULL;
    if (!slot || *found != n) {
        free(n);
        return *found ? DONE : COMPLAIN(FAILED, "out of memory");
    }
    n->number = g->last ? g->last->number + 1 : 0;
    *(g->last ? &g->last->next : &g->first) = n;
    g->last = n;
    g->bytes += sizeof *n + config.count * sizeof *n->heaps + NODE_OVERHEAD;
    if (n->number < g->job->set.max_positions) return check_memory(g);
    return COMPLAIN(
        LIMITED, "the graph has more than %" PRIu64 " position%s; --max-positions raises the limit",
        g->job->set.max_positions, plural(g->job->set.max_positions));
}

static result add_edge(graph *g, node *from, nim_config after)
{
    node *to;
    TRY(intern(g, after, &to));
    if (to->reached_from == from->number + 1) return DONE;
    to->reached_from = from->number + 1;
    edge *e = malloc(sizeof *e);
    if (!e) return COMPLAIN(FAILED, "out of memory");
    *e = (edge){NULL, from, to};
    *(g->last_edge ? &g->last_edge->next : &g->edges) = e;
    g->last_edge = e;
    g->edge_count++;
    g->bytes += sizeof *e + MALLOC_OVERHEAD;
    return check_memory(g);
}

static result follow(graph *g, node *from)
{
    nim_successors *moves;
    nim_config after;
    result outcome = DONE;
    nim_status status =
        nim_game_moves(g->job->game, (nim_config){from->heaps, from->count}, &moves);
    while (status == NIM_OK && outcome == DONE) {
        status = watch_allows(&g->job->watch, "building the graph")
                     ? nim_successors_next(moves, &after)
                     : NIM_CANCELLED;
        if (status == NIM_OK) outcome = add_edge(g, from, after);
    }
    nim_successors_free(moves);
    return status == NIM_OK || status == NIM_NO_MOVE ? outcome : report(g->job, status, "");
}

/* Long edges cost dot more than their length, so they count for more. */
static uint64_t count_crossings(const graph *g)
{
    uint64_t crossings = 0;
    for (bool raised = true; raised;) {
        raised = false;
        crossings = 0;
        for (const edge *e = g->edges; e; e = e->next) {
            raised |= e->to->level <= e->from->level;
            e->to->level = MAX(e->to->level, e->from->level + 1);
            size_t levels = e->to->level - e->from->level;
            crossings += levels + levels * levels / 16;
        }
    }
    return crossings;
}

static result check_edges(const graph *g)
{
    uint64_t most = g->job->set.max_edges;
    if (most > 0 ? g->edge_count <= most : count_crossings(g) <= MOST_CROSSINGS) return DONE;
    return COMPLAIN(
        LIMITED, "the graph has %" PRIu64 " edges, %s; --max-edges %" PRIu64 " allows them",
        g->edge_count,
        most > 0 ? "which is past the limit" : "too many or too long for dot to lay out quickly",
        g->edge_count);
}

static void print_edge(const edge *e)
{
    printf("  p%zu -> p%zu%s;\n", e->from->number, e->to->number,
           e->to->wins ? "" : " [style=solid, penwidth=2.4, color=\"#1f5fbf\"]");
}

static void print_node(nim_game *game, const node *n)
{
    printf("  p%zu [label=\"%s", n->number, n->count > 0 ? "" : "empty");
    if (nim_game_part(game, 0)) print_position(game, (nim_config){n->heaps, n->count});
    else
        for (size_t i = 0; i < n->count; i++) printf(i > 0 ? " %" PRIu64 : "%" PRIu64, n->heaps[i]);
    puts(n->wins ? "\\nwin\"];" : "\\nloss\", shape=box, penwidth=2, fillcolor=\"#ffe2b8\"];");
}

static result draw(graph *g)
{
    job *j = g->job;
    node *start;
    TRY(intern(g, config_of(&j->set.start), &start));
    for (node *n = g->first; n; n = n->next) TRY(follow(g, n));
    TRY(check_edges(g));
    for (node *n = g->first; n; n = n->next) {
        TRY(report(j, nim_game_wins(j->game, (nim_config){n->heaps, n->count}, &n->wins), ""));
        TRY(check_memory(g));
    }

    TRY(open_output(j));
    fputs("digraph game {\n  label=\"Rules: ", stdout);
    print_game_name(j->game);
    printf(
        ". %s\\nWin and loss are for the player to move.\\nBold arrows are winning moves.\\n \";\n",
        convention_words(j->game));
    puts("  labelloc=t;\n  fontname=Helvetica;\n"
         "  node [fontname=Helvetica, style=filled, fillcolor=white];\n"
         "  edge [style=dashed, color=\"#808080\", arrowsize=0.7];");
    for (const node *n = g->first; n; n = n->next) print_node(j->game, n);
    for (const edge *e = g->edges; e; e = e->next) print_edge(e);
    puts("}");
    return DONE;
}

result run_graph(job *j)
{
    if (j->set.start.count > MOST_ROWS)
        return COMPLAIN(LIMITED, "graph takes at most %d rows", MOST_ROWS);
    TRY(check_output(j, "Graphviz DOT", " dot gv "));
    graph g = {.job = j};
    result status = draw(&g);
    for (node *n = g.first, *next; n; n = next) {
        next = n->next;
        tdelete(n, &g.tree, compare_nodes);
        free(n);
    }
    for (edge *e = g.edges, *next; e; e = next) {
        next = e->next;
        free(e);
    }
    TRY(close_output(j, status == DONE));
    return status;
}
