/* Drawing a plot's frame. The page has its own background, so it reads on any other. */
#include "chart.h"

#include <string.h>

#define DIGIT_WIDTH 8
#define BOTTOM (CHART_TOP + CHART_HEIGHT)

static const char style[] =
    "text{font:13px sans-serif;fill:#222}.title{font-size:19px;font-weight:bold}\n"
    ".page{fill:#fff}.grid{stroke:#e4e4e4}.axis{stroke:#666;fill:none}.dot{fill:#1f5fbf}\n"
    ".mark{stroke:#b45309;fill:none}.note{fill:#b45309}.before{fill:#f3efe8}\n"
    ".s0{stroke:#f0a04b}.s1{stroke:#a9cbe8}.s2{stroke:#6ba6d8}.s3{stroke:#3579c2}"
    ".s4{stroke:#174f9c}.s5{stroke:#0a2558}\n"
    "@media(prefers-color-scheme:dark){text{fill:#e6e6e6}.page{fill:#14181f}\n"
    ".grid{stroke:#2b313b}.axis{stroke:#999}.dot{fill:#7db8ff}.mark{stroke:#f5b35c}\n"
    ".note{fill:#f5b35c}.before{fill:#232730}.s0{stroke:#c9771f}.s1{stroke:#28507f}\n"
    ".s2{stroke:#3572b3}.s3{stroke:#5a9be0}.s4{stroke:#9cc8f7}.s5{stroke:#e8f3ff}}\n";

grouped with_commas(uint64_t number)
{
    char digits[21];
    grouped out = {""};
    size_t length = nim_config_format((nim_config){&number, 1}, digits, sizeof digits), at = 0;
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0) out.text[at++] = ',';
        out.text[at++] = digits[i];
    }
    return out;
}

static double text_width(uint64_t number)
{
    return (double)(strlen(with_commas(number).text) * DIGIT_WIDTH);
}

double chart_x(const chart *c, double heaps)
{
    return c->left + CHART_WIDTH * heaps / ((double)(c->to - c->from) + 1);
}

double chart_y(const chart *c, double values)
{
    return BOTTOM - CHART_HEIGHT * values / ((double)(c->high - c->low) + 1);
}

/* The least of 1, 2, 5, 10, 20... that cuts the span into at most `most` steps. */
static uint64_t round_step(uint64_t span, uint64_t most)
{
    uint64_t step = 1;
    for (unsigned i = 0; span / step > most; i++) step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

/* Calls `tick` for each round number from `first` to `last`. */
static void draw_ticks(const chart *c, uint64_t first, uint64_t last, uint64_t most,
                       void (*tick)(const chart *c, uint64_t number))
{
    uint64_t step = round_step(last - first, most);
    for (uint64_t past = (step - first % step) % step; past <= last - first; past += step) {
        tick(c, first + past);
        if (last - first - past < step) break;
    }
}

static void heap_tick(const chart *c, uint64_t heap)
{
    double x = chart_x(c, (double)(heap - c->from) + 0.5);
    printf(
        "<path class='axis' d='M%.1f %dv5'/><text x='%.1f' y='%d' text-anchor='middle'>%s</text>\n",
        x, BOTTOM, x, BOTTOM + 20, with_commas(heap).text);
}

static void value_tick(const chart *c, uint64_t value)
{
    double y = chart_y(c, (double)(value - c->low) + 0.5);
    printf("<path class='grid' d='M%.0f %.1fh%d'/><text x='%.0f' y='%.1f' "
           "text-anchor='end'>%s</text>\n",
           c->left, y, CHART_WIDTH, c->left - 8, y + 4, with_commas(value).text);
}

static void draw_title(const chart *c, const nim_game *game, const nim_period *p)
{
    enum { LONGEST = 110 };
    const char *words = nim_game_description(game);
    printf("<text class='title' x='%.0f' y='28'>Nim values of ", c->left);
    print_game_name(game);
    printf("</text>\n<text x='%.0f' y='48'>A move: %.*s%s.</text>\n", c->left, LONGEST, words,
           strlen(words) > LONGEST ? ".." : "");
    if (p->period == 0) return;
    printf("<text class='note' x='%.0f' y='66'>Proved: from heap %s on, the values repeat with "
           "period %s",
           c->left, with_commas(p->preperiod).text, with_commas(p->period).text);
    if (p->saltus > 0) printf(", rising by %s", with_commas(p->saltus).text);
    puts(".</text>");
}

/* Where a heap's cell begins, or the nearer edge of the chart. */
static double edge_of(const chart *c, nim_heap heap)
{
    return heap > c->to ? c->left + CHART_WIDTH : chart_x(c, (double)(heap - MIN(heap, c->from)));
}

void chart_begin(chart *c, const nim_game *game, const nim_period *period)
{
    double label = text_width(c->to);
    c->left = MAX(text_width(c->high) + 44, label / 2 + 8);
    double width = c->left + CHART_WIDTH + MAX(label / 2 + 8, 24);
    int height = BOTTOM + (c->has_legend ? 82 : 58);
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%d' viewBox='0 0 %.0f %d' "
           "role='img'>\n<title>Nim values of ",
           width, height, width, height);
    print_game_name(game);
    printf(
        "</title>\n<style>\n%s</style>\n<rect class='page' width='100%%' height='100%%' rx='6'/>\n",
        style);
    draw_title(c, game, period);
    if (period->preperiod > c->from)
        printf("<rect class='before' x='%.0f' y='%d' width='%.1f' height='%d'/>\n", c->left,
               CHART_TOP, edge_of(c, period->preperiod) - c->left, CHART_HEIGHT);
    draw_ticks(c, c->low, c->high, 9, value_tick);
    draw_ticks(c, c->from, c->to, MIN((uint64_t)(CHART_WIDTH / (label + 36)), 10), heap_tick);
    printf("<text x='%.0f' y='%d' text-anchor='middle'>heap size</text>\n"
           "<text transform='translate(22 %d) rotate(-90)' text-anchor='middle'>nim value</text>\n",
           c->left + CHART_WIDTH / 2.0, BOTTOM + 44, CHART_TOP + CHART_HEIGHT / 2);
}

static void draw_bracket(double from, double to)
{
    printf("<path class='mark' d='M%.1f %dv-5H%.1fv5'/>\n", from, CHART_TOP, to);
}

static void draw_label(double x, const char *anchor, const char *word, uint64_t number)
{
    printf("<text class='note' x='%.1f' y='%d' text-anchor='%s'>%s %s</text>\n", x, CHART_TOP - 9,
           anchor, word, with_commas(number).text);
}

/* A line where each period begins, or only the first if they would crowd. */
static void draw_periods(const chart *c, const nim_period *p)
{
    nim_heap heap = MAX(c->from, p->preperiod);
    uint64_t wait = (p->period - (heap - p->preperiod) % p->period) % p->period;
    if (heap > c->to || wait > c->to - heap) return;
    heap += wait;
    double x = edge_of(c, heap), step = chart_x(c, (double)p->period) - c->left;
    double right = c->left + CHART_WIDTH;
    if (x + step <= right) draw_bracket(x, x + step);
    if (x + text_width(p->period) + 60 < right) draw_label(x + 2, "start", "period", p->period);
    printf("<path class='mark' d='M%.1f %dV%d'/>\n", x, CHART_TOP, BOTTOM);
    while (step >= 16 && c->to - heap >= p->period) {
        heap += p->period;
        printf("<path class='mark' stroke-dasharray='2 4' d='M%.1f %dV%d'/>\n", edge_of(c, heap),
               CHART_TOP, BOTTOM);
    }
}

void chart_end(const chart *c, const nim_period *period)
{
    printf("<path class='axis' d='M%.0f %dV%dh%d'/>\n", c->left - 2, CHART_TOP, BOTTOM,
           CHART_WIDTH + 2);
    if (period->preperiod > c->from) {
        double end = edge_of(c, period->preperiod);
        draw_bracket(c->left, end);
        if (end - c->left > text_width(period->preperiod) + 76)
            draw_label((c->left + end) / 2, "middle", "preperiod", period->preperiod);
    }
    if (period->period > 0) draw_periods(c, period);
    puts("</svg>");
}
