/* Drawing a plot's frame. The page has its own background, so it reads on any other. */
#include "pictures/chart.h"

#include <string.h>

#define DIGIT_WIDTH 8

static const char style[] =
    "text{font:13px sans-serif;fill:#222}.title{font-size:19px;font-weight:bold}\n"
    ".page{fill:#fff}.grid{stroke:#e4e4e4}.axis{stroke:#666;fill:none}.dot{fill:#1f5fbf}\n"
    ".mark{stroke:#b45309;fill:none}.note,.lost{fill:#b45309}.before{fill:#f3efe8}\n"
    ".s0{stroke:#f0a04b}.s1{stroke:#a9cbe8}.s2{stroke:#6ba6d8}.s3{stroke:#3579c2}"
    ".s4{stroke:#174f9c}.s5{stroke:#0a2558}\n"
    "@media(prefers-color-scheme:dark){text{fill:#e6e6e6}.page{fill:#14181f}\n"
    ".grid{stroke:#2b313b}.axis{stroke:#999}.dot{fill:#7db8ff}.mark{stroke:#f5b35c}\n"
    ".note,.lost{fill:#f5b35c}.before{fill:#232730}.s0{stroke:#c9771f}.s1{stroke:#28507f}\n"
    ".s2{stroke:#3572b3}.s3{stroke:#5a9be0}.s4{stroke:#9cc8f7}.s5{stroke:#e8f3ff}}\n";

static int bottom_of(const nim_chart *c)
{
    return NIM_CHART_TOP + c->height;
}

static int text_width(uint64_t number)
{
    return (int)strlen(nim_grouped(number).text) * DIGIT_WIDTH;
}

double nim_chart_x(const nim_chart *c, double heaps)
{
    return c->left + c->width * heaps / ((double)(c->to - c->from) + 1);
}

double nim_chart_y(const nim_chart *c, double values)
{
    return bottom_of(c) - c->height * values / ((double)(c->high - c->low) + 1);
}

uint64_t nim_round_step(uint64_t span, uint64_t most)
{
    uint64_t step = 1;
    for (unsigned i = 0; span / step > most; i++) step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

/* Calls `tick` for each round number from `first` to `last`. */
static void draw_ticks(const nim_chart *c, uint64_t first, uint64_t last, uint64_t most,
                       void (*tick)(const nim_chart *c, uint64_t number))
{
    uint64_t step = nim_round_step(last - first, most);
    for (uint64_t past = (step - first % step) % step; past <= last - first; past += step) {
        tick(c, first + past);
        if (last - first - past < step) break;
    }
}

static void heap_tick(const nim_chart *c, uint64_t heap)
{
    double x = nim_chart_x(c, (double)(heap - c->from) + 0.5);
    nim_write(
        c->pen,
        "<path class='axis' d='M%s %dv5'/><text x='%s' y='%d' text-anchor='middle'>%s</text>\n",
        NIM_TENTHS(x), bottom_of(c), NIM_TENTHS(x), bottom_of(c) + 20, nim_grouped(heap).text);
}

static void value_tick(const nim_chart *c, uint64_t value)
{
    double y = nim_chart_y(c, (double)(value - c->low) + 0.5);
    nim_write(c->pen,
              "<path class='grid' d='M%d %sh%d'/><text x='%d' y='%s' "
              "text-anchor='end'>%s</text>\n",
              c->left, NIM_TENTHS(y), c->width, c->left - 8, NIM_TENTHS(y + 4),
              nim_grouped(value).text);
}

static void write_title(const nim_chart *c)
{
    nim_write(c->pen, "%s of ", c->caption.subject);
    nim_write_name(c->pen, c->caption.name, c->caption.rules);
}

static void draw_title(const nim_chart *c, const nim_period *p)
{
    enum { LONGEST = 110 };
    const char *words = c->caption.description;
    nim_write(c->pen, "<text class='title' x='%d' y='28'>", c->left);
    write_title(c);
    nim_write(c->pen, "</text>\n<text x='%d' y='48'>A move: %.*s%s.</text>\n", c->left, LONGEST,
              words, strlen(words) > LONGEST ? ".." : "");
    if (p->period == 0) return;
    nim_write(c->pen,
              "<text class='note' x='%d' y='66'>Proved: from heap %s on, the values repeat with "
              "period %s",
              c->left, nim_grouped(p->preperiod).text, nim_grouped(p->period).text);
    if (p->saltus > 0) nim_write(c->pen, ", rising by %s", nim_grouped(p->saltus).text);
    nim_write(c->pen, ".</text>\n");
}

/* Where a heap's cell begins, or the nearer edge of the chart. */
static double edge_of(const nim_chart *c, nim_heap heap)
{
    return heap > c->to ? c->left + c->width
                        : nim_chart_x(c, (double)(heap - NIM_MIN(heap, c->from)));
}

void nim_chart_begin(nim_chart *c, const nim_period *period)
{
    int label = text_width(c->to);
    c->left = NIM_MAX(text_width(c->high) + 44, label / 2 + 8);
    int width = c->left + c->width + NIM_MAX(label / 2 + 8, 24) + c->beside;
    int height = bottom_of(c) + 58 + c->below;
    nim_write(c->pen,
              "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
              "role='img'>\n<title>",
              width, height, width, height);
    write_title(c);
    nim_write(
        c->pen,
        "</title>\n<style>\n%s</style>\n<rect class='page' width='100%%' height='100%%' rx='6'/>\n",
        style);
    draw_title(c, period);
    if (period->preperiod > c->from)
        nim_write(c->pen, "<rect class='before' x='%d' y='%d' width='%s' height='%d'/>\n", c->left,
                  NIM_CHART_TOP, NIM_TENTHS(edge_of(c, period->preperiod) - c->left), c->height);
    draw_ticks(c, c->low, c->high, 9, value_tick);
    draw_ticks(c, c->from, c->to, NIM_MIN((uint64_t)(c->width / (label + 36)), 10), heap_tick);
    nim_write(c->pen,
              "<text x='%d' y='%d' text-anchor='middle'>%s</text>\n"
              "<text transform='translate(22 %d) rotate(-90)' text-anchor='middle'>%s</text>\n",
              c->left + c->width / 2, bottom_of(c) + 44, c->across, NIM_CHART_TOP + c->height / 2,
              c->up);
}

static void draw_bracket(const nim_chart *c, double from, double to)
{
    nim_write(c->pen, "<path class='mark' d='M%s %dv-5H%sv5'/>\n", NIM_TENTHS(from), NIM_CHART_TOP,
              NIM_TENTHS(to));
}

static void draw_label(const nim_chart *c, double x, const char *anchor, const char *word,
                       uint64_t number)
{
    nim_write(c->pen, "<text class='note' x='%s' y='%d' text-anchor='%s'>%s %s</text>\n",
              NIM_TENTHS(x), NIM_CHART_TOP - 9, anchor, word, nim_grouped(number).text);
}

/* A line where each period begins, or only the first if they would crowd. */
static void draw_periods(const nim_chart *c, const nim_period *p)
{
    nim_heap heap = NIM_MAX(c->from, p->preperiod);
    uint64_t wait = (p->period - (heap - p->preperiod) % p->period) % p->period;
    if (heap > c->to || wait > c->to - heap) return;
    heap += wait;
    double x = edge_of(c, heap), step = nim_chart_x(c, (double)p->period) - c->left;
    double right = c->left + c->width;
    if (x + step <= right) draw_bracket(c, x, x + step);
    if (x + text_width(p->period) + 60 < right) draw_label(c, x + 2, "start", "period", p->period);
    nim_write(c->pen, "<path class='mark' d='M%s %dV%d'/>\n", NIM_TENTHS(x), NIM_CHART_TOP,
              bottom_of(c));
    while (step >= 16 && c->to - heap >= p->period) {
        heap += p->period;
        nim_write(c->pen, "<path class='mark' stroke-dasharray='2 4' d='M%s %dV%d'/>\n",
                  NIM_TENTHS(edge_of(c, heap)), NIM_CHART_TOP, bottom_of(c));
    }
}

void nim_chart_end(const nim_chart *c, const nim_period *period)
{
    nim_write(c->pen, "<path class='axis' d='M%d %dV%dh%d'/>\n", c->left - 2, NIM_CHART_TOP,
              bottom_of(c), c->width + 2);
    if (period->preperiod > c->from) {
        double end = edge_of(c, period->preperiod);
        draw_bracket(c, c->left, end);
        if (end - c->left > text_width(period->preperiod) + 76)
            draw_label(c, (c->left + end) / 2, "middle", "preperiod", period->preperiod);
    }
    if (period->period > 0) draw_periods(c, period);
    nim_write(c->pen, "</svg>\n");
}
