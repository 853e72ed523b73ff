/* Writing a graph, as DOT or as SVG. */
#include "pictures/graph.h"

enum { LEVEL = 70, HALF = 14, MARGIN = 24, TOP = 88, DIGIT = 8, LEAST_WIDTH = 600 }; /* pixels */

static const char *label_of(const nim_whole_diagram *g, size_t node)
{
    return g->labels + g->nodes[node].label;
}

static void put_title(nim_pen *pen, const nim_game *game)
{
    nim_write(pen, "Rules: ");
    nim_write_name(pen, game->name, game->text);
    nim_write(pen, game->convention == NIM_MISERE ? ". Misere play: whoever moves last loses."
                                                  : ". Normal play: whoever moves last wins.");
}

static void put_dot(nim_pen *pen, const nim_whole_diagram *g)
{
    nim_write(pen, "digraph game {\n  label=\"");
    put_title(pen, g->game);
    nim_write(
        pen, "\\nWin and loss are for the player to move.\\nBold arrows are winning moves.\\n \";\n"
             "  labelloc=t;\n  fontname=Helvetica;\n"
             "  node [fontname=Helvetica, style=filled, fillcolor=white];\n"
             "  edge [style=dashed, color=\"#808080\", arrowsize=0.7];\n");
    for (size_t node = 0; node < g->shown.positions; node++) {
        nim_write(pen, "  p%zu [label=\"", node);
        nim_write_text(pen, label_of(g, node));
        nim_write(pen, g->nodes[node].wins
                           ? "\\nwin\"];\n"
                           : "\\nloss\", shape=box, penwidth=2, fillcolor=\"#ffe2b8\"];\n");
    }
    for (size_t node = 0; node < g->shown.positions; node++)
        for (size_t edge = g->nodes[node].first_edge; edge < g->nodes[node + 1].first_edge; edge++)
            nim_write(pen, "  p%zu -> p%zu%s;\n", node, g->targets[edge],
                      g->nodes[g->targets[edge]].wins
                          ? ""
                          : " [style=solid, penwidth=2.4, color=\"#1f5fbf\"]");
    nim_write(pen, "}\n");
}

typedef struct sheet {
    int64_t cell, width; /* of a node with its gap, and of the page */
} sheet;

static int64_t x_of(sheet s, const nim_node *n)
{
    return (s.width + (2 * (int64_t)n->rank + 1 - (int64_t)n->beside) * s.cell) / 2;
}

static int64_t y_of(const nim_node *n)
{
    return TOP + LEVEL * (int64_t)n->level;
}

/* An arrow that passes levels bows out, so as not to hide behind the nodes there. */
static void put_arrow(nim_pen *pen, sheet s, const nim_node *from, const nim_node *to)
{
    const int64_t x = x_of(s, from), y = y_of(from) + HALF, dx = x_of(s, to) - x,
                  dy = y_of(to) - HALF - y, passed = (int64_t)(to->level - from->level) - 1;
    const int64_t bow = passed == 0 ? 0 : s.cell / 2 + NIM_MIN(16 * passed, 160);
    const bool left = 2 * x + dx == s.width ? from->level % 2 : 2 * x + dx < s.width;
    nim_write(pen,
              "<path d='M%" PRId64 " %" PRId64 "q%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64
              "'/>\n",
              x, y, dx / 2 + (left ? -bow : bow), dy / 2, dx, dy);
}

static void put_arrows(nim_pen *pen, sheet s, const nim_whole_diagram *g, bool winning)
{
    nim_write(pen, "<g fill='none' stroke='%s' stroke-width='%s'%s>\n",
              winning ? "#1f5fbf" : "#aaa", winning ? "2" : "0.8",
              winning ? " marker-end='url(#nim-arrow)'" : "");
    for (const nim_node *n = g->nodes; n < g->nodes + g->shown.positions; n++)
        for (size_t edge = n->first_edge; edge < n[1].first_edge; edge++)
            if (g->nodes[g->targets[edge]].wins != winning)
                put_arrow(pen, s, n, &g->nodes[g->targets[edge]]);
    nim_write(pen, "</g>\n");
}

static void put_svg(nim_pen *pen, const nim_whole_diagram *g)
{
    int64_t longest = 0, widest = 0, height = 0;
    for (size_t node = 0; node < g->shown.positions; node++) {
        const int64_t length = (int64_t)strlen(label_of(g, node));
        longest = NIM_MAX(longest, length);
        widest = NIM_MAX(widest, (int64_t)g->nodes[node].beside);
        height = NIM_MAX(height, y_of(&g->nodes[node]) + HALF + MARGIN);
    }
    sheet s = {.cell = DIGIT * longest + 2 * (int64_t)MARGIN};
    s.width = NIM_MAX(widest * s.cell + 160, LEAST_WIDTH);
    nim_write(pen,
              "<svg xmlns='http://www.w3.org/2000/svg' width='%" PRId64 "' height='%" PRId64
              "' viewBox='0 0 %" PRId64 " %" PRId64 "' role='img' font-family='sans-serif' "
              "font-size='13' text-anchor='middle'>\n<title>The graph of a game</title>\n"
              "<marker id='nim-arrow' viewBox='0 0 8 8' refX='8' refY='4' markerWidth='4' "
              "markerHeight='4' "
              "orient='auto'><path d='M0 0L8 4L0 8z' fill='#1f5fbf'/></marker>\n"
              "<rect width='100%%' height='100%%' rx='6' fill='#fff'/>\n<text x='50%%' y='26'>",
              s.width, height, s.width, height);
    put_title(pen, g->game);
    nim_write(pen, "</text>\n<text x='50%%' y='46'>Moves go down, and the bold ones win. "
                   "In a shaded box the player to move loses.</text>\n");
    put_arrows(pen, s, g, false);
    put_arrows(pen, s, g, true);
    for (size_t node = 0; node < g->shown.positions; node++) {
        const nim_node *n = &g->nodes[node];
        const int half = DIGIT * (int)strlen(label_of(g, node)) / 2 + 10;
        nim_write(pen,
                  "<g transform='translate(%" PRId64 " %" PRId64
                  ")'><rect x='-%d' y='-%d' width='%d' "
                  "height='%d' stroke='#333' %s/><text y='5'>",
                  x_of(s, n), y_of(n), half, HALF, 2 * half, 2 * HALF,
                  n->wins ? "rx='14' fill='#fff'" : "stroke-width='2' fill='#ffe2b8'");
        nim_write_text(pen, label_of(g, node));
        nim_write(pen, "</text></g>\n");
    }
    nim_write(pen, "</svg>\n");
}

nim_status nim_draw_diagram(const nim_diagram *diagram, nim_picture_format format,
                            nim_write_fn write, void *user)
{
    if (format != NIM_DOT && format != NIM_SVG) return NIM_BAD_INPUT;
    nim_pen pen = {write, user, NIM_OK};
    (format == NIM_DOT ? put_dot : put_svg)(&pen, (const nim_whole_diagram *)diagram);
    return pen.status;
}
