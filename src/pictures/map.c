/* Drawing a map. */
#include "pictures/map.h"

#include "pictures/chart.h"

enum { SIDE = 600, LEGEND = 220, SWATCH = 20, COLOURS = 12 };
enum { BLANK = -2, LOST = -1 }; /* the bands of a cell that has no colour of the scale */

/* Viridis, by van der Walt and Smith: it is even to the eye, also a colour-blind one. */
static const char *const colours[COLOURS] = {"#440154", "#482173", "#433e85", "#38598c",
                                             "#2d708e", "#25858e", "#1e9b8a", "#2bb07f",
                                             "#51c56a", "#85d54a", "#c2df23", "#fde725"};
static const char lost_colour[] = "#e8590c";

/* The cells' means are cut into bands of equal width. */
typedef struct scale {
    bool exact; /* whether a cell is one position */
    bool of_losses, any_lost;
    double low, step;
    int bands;
} scale;

static double mean_of(const nim_map_cell *cell)
{
    return cell->sum / (double)cell->positions;
}

static bool is_on_scale(const scale *s, const nim_map_cell *cell)
{
    return cell->positions > 0 &&
           (s->of_losses ? !s->exact && cell->sum > 0 : !s->exact || cell->sum > 0);
}

static int band_of(const scale *s, const nim_map_cell *cell)
{
    if (is_on_scale(s, cell))
        return NIM_MIN((int)((mean_of(cell) - s->low) / s->step), s->bands - 1);
    return cell->positions > 0 && (cell->sum > 0) == s->of_losses ? LOST : BLANK;
}

static uint64_t rounded_down(double number)
{
    return number < 0x1p64 ? (uint64_t)number : UINT64_MAX;
}

/* Steps are round numbers, and for small means round thousandths. */
static scale scale_of(const nim_map *m)
{
    scale s = {.exact = m->block[0] * m->block[1] == 1, .of_losses = m->plotted == NIM_PLOT_LOSSES};
    double least = 0x1p64, most = -1;
    for (const nim_map_cell *c = m->cells; c < m->cells + m->size[0] * m->size[1]; c++) {
        if (!is_on_scale(&s, c)) s.any_lost |= band_of(&s, c) == LOST;
        else least = NIM_MIN(least, mean_of(c)), most = NIM_MAX(most, mean_of(c));
    }
    if (most < 0) return s;
    const double unit = s.exact || most > 1e6 ? 1 : 1000;
    const uint64_t low = rounded_down(least * unit), high = rounded_down(most * unit);
    uint64_t step = nim_round_step(high - low, COLOURS - 1);
    if (high / step - low / step >= COLOURS) step = nim_round_step(high - low, COLOURS / 2);
    s.step = (double)step / unit;
    s.low = (double)(low - low % step) / unit;
    s.bands = (int)(high / step - low / step) + 1;
    return s;
}

/* Shares of losses lie on the bare page, where the darkest colours would not show at night. */
static int colour_of(const scale *s, int band)
{
    const int first = s->of_losses ? NIM_MIN(3, COLOURS - s->bands) : 0;
    return first + band * (COLOURS - 1 - first) / NIM_MAX(s->bands - 1, 1);
}

static const char *paint_of(const scale *s, int band)
{
    return band == LOST ? lost_colour : colours[colour_of(s, band)];
}

/* One stroke for each run of cells in a line. */
static void draw_band(const nim_map *m, const scale *s, int band, nim_pen *pen)
{
    nim_write(pen, "<path stroke='%s' d='M0 0", paint_of(s, band));
    for (size_t y = 0; y < m->size[1]; y++)
        for (size_t x = 0, run = 0; x <= m->size[0]; x++) {
            if (x < m->size[0] && band_of(s, &m->cells[x * m->size[1] + y]) == band) {
                run++;
            } else if (run > 0) {
                nim_write(pen, "M%zu %zuh%zu", x - run, y, run);
                run = 0;
            }
        }
    nim_write(pen, "'/>\n");
}

static void draw_cells(const nim_map *m, const scale *s, const nim_chart *c)
{
    const double width = nim_chart_x(c, (double)m->block[0]) - c->left,
                 height = nim_chart_y(c, 0) - nim_chart_y(c, (double)m->block[1]);
    nim_write(c->pen,
              "<g fill='none' shape-rendering='crispEdges' stroke-width='1.05' "
              "transform='translate(%d %s) scale(%s -%s)'>\n",
              c->left, nim_places(nim_chart_y(c, 0) - height / 2, 2).text,
              nim_places(width, 4).text, nim_places(height, 4).text);
    for (int band = s->any_lost ? LOST : 0; band < s->bands; band++) draw_band(m, s, band, c->pen);
    nim_write(c->pen, "</g>\n");
}

/* Where the cells are large enough for their values. */
static void draw_numbers(const nim_map *m, const scale *s, const nim_chart *c)
{
    enum { MOST_CELLS = 31, FIRST_LIGHT_COLOUR = 7 };
    if (s->of_losses || NIM_MAX(m->size[0], m->size[1]) > MOST_CELLS) return;
    for (size_t x = 0; x < m->size[0]; x++)
        for (size_t y = 0; y < m->size[1]; y++) {
            const nim_map_cell *cell = &m->cells[x * m->size[1] + y];
            const int band = band_of(s, cell);
            if (band == BLANK || cell->sum >= 1000) continue;
            nim_write(c->pen,
                      "<text x='%s' y='%s' text-anchor='middle' style='font-size:11px;fill:%s'>%d"
                      "</text>\n",
                      NIM_TENTHS(nim_chart_x(c, (double)x + 0.5)),
                      NIM_TENTHS(nim_chart_y(c, (double)y + 0.5) + 4),
                      band != LOST && colour_of(s, band) < FIRST_LIGHT_COLOUR ? "#fff" : "#000",
                      (int)cell->sum);
        }
}

static nim_figure edge_of(const scale *s, int band)
{
    const double edge = s->low + band * s->step;
    if (s->step < 1) return nim_places(edge, s->step < 0.01 ? 3 : s->step < 0.1 ? 2 : 1);
    return nim_grouped(NIM_MAX(rounded_down(edge), s->exact));
}

static void draw_legend(const nim_map *m, const scale *s, const nim_chart *c)
{
    const int x = c->left + c->width + 24;
    int y = NIM_CHART_TOP + 12;
    if (!s->exact)
        nim_write(c->pen, "<text x='%d' y='%d'>A cell is %s by %s positions.</text>\n", c->left,
                  NIM_CHART_TOP - 12, nim_grouped(m->block[0]).text, nim_grouped(m->block[1]).text);
    nim_write(c->pen, "<text x='%d' y='%d'>%s</text>\n", x, y,
              !s->of_losses ? (s->exact ? "Nim value" : "Mean nim value")
              : s->exact    ? "The player to move"
                            : "Share that lose");
    for (int band = s->bands; band-- > (s->any_lost ? LOST : 0);) {
        y += SWATCH + 2;
        nim_write(c->pen,
                  "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/><text x='%d' y='%d'>", x,
                  y - 15, SWATCH, SWATCH, paint_of(s, band), x + SWATCH + 8, y);
        if (band == LOST) nim_write(c->pen, s->of_losses ? "loses" : "0");
        else if (s->of_losses && s->low + band * s->step == 0) nim_write(c->pen, "above 0");
        else
            nim_write(c->pen, "%s%s%s", s->exact && s->step == 1 ? "" : "from ",
                      edge_of(s, band).text, s->of_losses ? "%" : "");
        nim_write(c->pen, "</text>\n");
    }
    if (s->of_losses && s->bands == 0 && !s->any_lost)
        nim_write(c->pen, "<text x='%d' y='%d'>No position here loses.</text>\n", x, y + SWATCH);
}

/* Cells are square, unless a side would be under half of the other. */
static int pixels_for(const nim_map *m, size_t axis)
{
    const double own = (double)(m->last[axis] - m->first[axis]) + 1,
                 other = (double)(m->last[!axis] - m->first[!axis]) + 1;
    return own >= other ? SIDE : NIM_MAX((int)((double)SIDE * own / other), SIDE / 2);
}

void nim_draw_map(const nim_map *m, const nim_game *game, nim_pen *pen)
{
    const scale s = scale_of(m);
    const nim_period none = {0};
    const char *subject = !s.of_losses                     ? "Nim values"
                          : game->convention == NIM_MISERE ? "Misere losses"
                                                           : "Losses";
    nim_chart c = {.pen = pen,
                   .caption = {subject, game->name, game->text, game->description},
                   .from = m->first[0],
                   .to = m->last[0],
                   .low = m->first[1],
                   .high = m->last[1],
                   .across = "first heap",
                   .up = "second heap",
                   .width = pixels_for(m, 0),
                   .height = pixels_for(m, 1)};
    c.beside = SIDE - c.width + LEGEND;
    nim_chart_begin(&c, &none);
    draw_cells(m, &s, &c);
    draw_numbers(m, &s, &c);
    draw_legend(m, &s, &c);
    nim_chart_end(&c, &none);
}
