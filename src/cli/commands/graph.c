/* nimber graph: the positions that a configuration can reach, as Graphviz DOT. */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

enum { MOST_ROWS = 100 };

/* A position: its non-empty rows, ascending. */
typedef struct node {
    struct node *next; /* in order of discovery */
    size_t number, count;
    size_t drawn_from; /* 1 + the last node with an arrow to this one */
    bool wins;
    nim_heap heaps[];
} node;

typedef struct graph {
    job *job;
    void *tree; /* of the nodes, for tsearch */
    node *first, *last;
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

/* Finds the configuration's node, adding it if it is new. */
static result intern(graph *g, nim_config config, node **found)
{
    node *n = calloc(1, sizeof *n + config.count * sizeof *n->heaps), **slot = NULL;
    if (n) {
        for (size_t i = 0; i < config.count; i++)
            if (config.heaps[i] > 0) n->heaps[n->count++] = config.heaps[i];
        qsort(n->heaps, n->count, sizeof *n->heaps, compare_heaps);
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
    if (n->number < g->job->set.max_positions) return DONE;
    return COMPLAIN(
        LIMITED, "the graph has more than %" PRIu64 " position%s; --max-positions raises the limit",
        g->job->set.max_positions, plural(g->job->set.max_positions));
}

static void print_arrow(const node *from, node *to)
{
    if (to->drawn_from == from->number + 1) return;
    to->drawn_from = from->number + 1;
    printf("  p%zu -> p%zu%s;\n", from->number, to->number,
           to->wins ? "" : " [style=solid, penwidth=2.4, color=\"#1f5fbf\"]");
}

/* Visits a node's successors: first to find them, and in a second pass to draw the arrows. */
static result follow(graph *g, const node *from, bool drawing)
{
    nim_moves *moves;
    nim_move move;
    nim_config after;
    result outcome = DONE;
    nim_status status =
        nim_moves_new(g->job->rules, (nim_config){from->heaps, from->count}, NULL, &moves);
    while (status == NIM_OK && outcome == DONE) {
        node *to;
        status = drawing || watch_allows(&g->job->watch) ? nim_moves_next(moves, &move, &after)
                                                         : NIM_CANCELLED;
        if (status != NIM_OK) break;
        outcome = intern(g, after, &to);
        if (outcome == DONE && drawing) print_arrow(from, to);
    }
    nim_moves_free(moves);
    return status == NIM_OK || status == NIM_NO_MOVE ? outcome : report(g->job, status, "");
}

static void print_node(const node *n)
{
    printf("  p%zu [label=\"%s", n->number, n->count > 0 ? "" : "empty");
    for (size_t i = 0; i < n->count; i++) printf(i > 0 ? " %" PRIu64 : "%" PRIu64, n->heaps[i]);
    puts(n->wins ? "\\nwin\"];" : "\\nloss\", shape=box, penwidth=2, fillcolor=\"#ffe2b8\"];");
}

static result draw(graph *g)
{
    job *j = g->job;
    node *start;
    TRY(intern(g, config_of(&j->set.start), &start));
    for (const node *n = g->first; n; n = n->next) TRY(follow(g, n, false));
    for (node *n = g->first; n; n = n->next)
        TRY(report(j, nim_wins(j->solver, (nim_config){n->heaps, n->count}, &n->wins), ""));

    TRY(open_output(&j->set));
    fputs("digraph game {\n  label=\"Rules: ", stdout);
    print_rules_name(j->rules);
    printf(
        ". %s\\nWin and loss are for the player to move.\\nBold arrows are winning moves.\\n \";\n",
        convention_words(j->rules));
    puts("  labelloc=t;\n  fontname=Helvetica;\n"
         "  node [fontname=Helvetica, style=filled, fillcolor=white];\n"
         "  edge [style=dashed, color=\"#808080\", arrowsize=0.7];");
    for (const node *n = g->first; n; n = n->next) print_node(n);
    for (const node *n = g->first; n; n = n->next) TRY(follow(g, n, true));
    puts("}");
    return DONE;
}

result run_graph(job *j)
{
    if (j->set.start.count > MOST_ROWS)
        return COMPLAIN(LIMITED, "graph takes at most %d rows", MOST_ROWS);
    graph g = {.job = j};
    result status = draw(&g);
    for (node *n = g.first, *next; n; n = next) {
        next = n->next;
        tdelete(n, &g.tree, compare_nodes);
        free(n);
    }
    return status;
}
