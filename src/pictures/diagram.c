/* Writing a graph, as DOT or as SVG. */
#include "pictures/graph.h"

enum { LEVEL = 70, HALF = 14, MARGIN = 24, TOP = 88, DIGIT = 8, LEAST_WIDTH = 600 }; /* pixels */

static const char *label_of(const nim_whole_diagram *g, size_t node)
{
    return g->labels + g->nodes[node].label;
}

typedef enum arrow { PLAIN, DRAWING, WINNING, ARROWS } arrow;

static arrow arrow_of(const nim_node *from, const nim_node *to)
{
    if (to->outcome == NIM_LOSS) return WINNING;
    return from->outcome == NIM_DRAW && to->outcome == NIM_DRAW ? DRAWING : PLAIN;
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
    static const char *const nodes[] = {
        [NIM_LOSS] = "loss\", shape=box, penwidth=2, fillcolor=\"#ffe2b8\"",
        [NIM_WIN] = "win\"",
        [NIM_DRAW] = "draw\", shape=hexagon, fillcolor=\"#d5efd9\""};
    static const char *const arrows[] = {[PLAIN] = "",
                                         [DRAWING] = " [style=solid, color=\"#2e7d46\"]",
                                         [WINNING] =
                                             " [style=solid, penwidth=2.4, color=\"#1f5fbf\"]"};
    nim_write(pen, "digraph game {\n  label=\"");
    put_title(pen, g->game);
    nim_write(
        pen,
        "\\nWin and loss are for the player to move.\\nBold arrows are winning moves.%s\\n \";\n"
        "  labelloc=t;\n  fontname=Helvetica;\n"
        "  node [fontname=Helvetica, style=filled, fillcolor=white];\n"
        "  edge [style=dashed, color=\"#808080\", arrowsize=0.7];\n",
        g->has_cycle ? " Thin solid ones keep a draw." : "");
    for (size_t node = 0; node < g->shown.positions; node++) {
        nim_write(pen, "  p%zu [label=\"", node);
        nim_write_escaped(pen, label_of(g, node), true);
        nim_write(pen, "\\n%s];\n", nodes[g->nodes[node].outcome]);
    }
    for (size_t node = 0; node < g->shown.positions; node++)
        for (size_t edge = g->nodes[node].first_edge; edge < g->nodes[node + 1].first_edge; edge++)
            nim_write(pen, "  p%zu -> p%zu%s;\n", node, g->targets[edge],
                      arrows[arrow_of(&g->nodes[node], &g->nodes[g->targets[edge]])]);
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

/* One that does not go down runs from the top of its node, to the right of the middle. */
static void put_back_arrow(nim_pen *pen, sheet s, const nim_node *from, const nim_node *to)
{
    enum { ASIDE = 8, RISE = 26 };
    const bool level = from->level == to->level;
    const int64_t way = level && to->rank < from->rank ? -1 : 1; /* leftwards runs underneath */
    const int64_t x = x_of(s, from) + (from == to ? -ASIDE : way * ASIDE),
                  y = y_of(from) - way * HALF,
                  dx = x_of(s, to) + (level && from != to ? -way * ASIDE : ASIDE) - x,
                  dy = level ? 0 : y_of(to) + HALF - y;
    const int64_t bow = level ? 0 : 12 + NIM_MIN(-dy / 3, 160), rise = level ? -way * RISE : 0;
    nim_write(pen,
              "<path d='M%" PRId64 " %" PRId64 "c%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64
              " %" PRId64 " %" PRId64 "'/>\n",
              x, y, dx / 4 + bow, dy / 4 + rise, dx - dx / 4 + bow, dy - dy / 4 + rise, dx, dy);
}

static void put_arrows(nim_pen *pen, sheet s, const nim_whole_diagram *g, arrow kind)
{
    static const char *const colours[] = {"#aaa", "#2e7d46", "#1f5fbf"}, *const widths[] = {
                                                                             "0.8", "1.2", "2"};
    nim_write(
        pen,
        "<marker id='nim-arrow-%d' viewBox='0 0 8 8' refX='8' refY='4' markerWidth='8' "
        "markerHeight='8' "
        "markerUnits='userSpaceOnUse' orient='auto'><path d='M0 0L8 4L0 8z' fill='%s'/></marker>\n"
        "<g fill='none' stroke='%s' stroke-width='%s'",
        kind, colours[kind], colours[kind], widths[kind]);
    nim_write(pen, kind == WINNING || g->has_cycle ? " marker-end='url(#nim-arrow-%d)'>\n" : ">\n",
              kind);
    for (const nim_node *n = g->nodes; n < g->nodes + g->shown.positions; n++)
        for (size_t edge = n->first_edge; edge < n[1].first_edge; edge++) {
            const nim_node *to = &g->nodes[g->targets[edge]];
            if (arrow_of(n, to) == kind)
                (to->level > n->level ? put_arrow : put_back_arrow)(pen, s, n, to);
        }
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
              "<rect width='100%%' height='100%%' rx='6' fill='#fff'/>\n<text x='50%%' y='26'>",
              s.width, height, s.width, height);
    put_title(pen, g->game);
    nim_write(
        pen, "</text>\n<text x='50%%' y='46'>%s</text>\n",
        g->has_cycle
            ? "Bold moves win. In a shaded box the player to move loses. Dashed rings are draws."
            : "Moves go down, and the bold ones win. In a shaded box the player to move loses.");
    for (arrow kind = PLAIN; kind < ARROWS; kind++) put_arrows(pen, s, g, kind);
    static const char *const shapes[] = {[NIM_LOSS] = "stroke-width='2' fill='#ffe2b8'",
                                         [NIM_WIN] = "rx='14' fill='#fff'",
                                         [NIM_DRAW] =
                                             "rx='14' stroke-dasharray='4 3' fill='#d5efd9'"};
    for (size_t node = 0; node < g->shown.positions; node++) {
        const nim_node *n = &g->nodes[node];
        const int half = DIGIT * (int)strlen(label_of(g, node)) / 2 + 10;
        nim_write(pen,
                  "<g transform='translate(%" PRId64 " %" PRId64
                  ")'><rect x='-%d' y='-%d' width='%d' "
                  "height='%d' stroke='#333' %s/><text y='5'>",
                  x_of(s, n), y_of(n), half, HALF, 2 * half, 2 * HALF, shapes[n->outcome]);
        nim_write_escaped(pen, label_of(g, node), false);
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
