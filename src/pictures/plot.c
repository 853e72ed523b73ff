/* Nim value against heap size, as dots or, for long ranges, as density. */
#include "pictures/plot.h"

#include <nim/words.h>

#include "game/answers.h"
#include "heap/sequence/stream/stream.h"
#include "pictures/chart.h"

enum {
    WIDTH = 800,
    HEIGHT = 380,
    LEGEND = 24,
    MOST_DOTS = 3000,
    COLUMNS = WIDTH / 2, /* with a row a pixel and 11 bytes a cell, a file is under 2 MB */
    LEAST_LOOK = 1024    /* heaps in which a period is sought, however few are drawn */
};

typedef struct density {
    nim_guest guest; /* first, so that it leads to the whole; only in a game's memory */
    nim_context *context;
    nim_sequence *sequence; /* that gives the values, or else */
    nim_game *game;
    nim_chart chart;
    uint64_t measured, counted; /* heaps, by each of the two passes */
    uint64_t dots[MOST_DOTS];
    uint64_t values_a_row;
    size_t rows;
    uint32_t cells[HEIGHT][COLUMNS];
    uint32_t most[NIM_CHART_SHADES]; /* the fullest cell that each shade stands for */
} density;

static void measure(density *d, uint64_t place, uint64_t value)
{
    d->chart.low = NIM_MIN(d->chart.low, value);
    d->chart.high = NIM_MAX(d->chart.high, value);
    if (place < MOST_DOTS) d->dots[place] = value;
}

static void count_cell(density *d, uint64_t place, uint64_t value)
{
    const nim_chart *c = &d->chart;
    d->cells[(value - c->low) / d->values_a_row][place * COLUMNS / (c->to - c->from + 1)]++;
}

typedef void (*see_fn)(density *d, uint64_t place, uint64_t value);

/* These go on from so many heaps past the first. */

static nim_status visit_game(density *d, uint64_t *seen, see_fn see)
{
    for (uint64_t value; *seen <= d->chart.to - d->chart.from;) {
        NIM_TRY(nim_value_of_heap(d->game, d->chart.from + *seen, &value));
        see(d, (*seen)++, value);
        NIM_TRY(nim_tick(d->context, 100, *seen, d->chart.to - d->chart.from + 1));
    }
    return NIM_OK;
}

static inline nim_status visit(density *d, uint64_t *seen, see_fn see)
{
    nim_sequence *s = d->sequence;
    if (!s) return visit_game(d, seen, see);
    const nim_heap first = d->chart.from, last = d->chart.to;
    nim_pool pool = {0};
    nim_status status = NIM_OK;
    for (uint64_t place = *seen; status == NIM_OK && place <= last - first;) {
        nim_stretch run;
        status = nim_stream_run(s, &pool, first + place, last, false, &run);
        if (status != NIM_OK) break;
        for (size_t i = 0; i < run.count; i++) see(d, place++, nim_stretch_value(s, &run, i));
        *seen = place;
        status =
            nim_tick(s->context, 20 * (uint64_t)run.count, first + (place - 1), NIM_MAX(last, 1));
    }
    nim_pool_stop(&pool);
    return status;
}

static void draw_dots(const density *d)
{
    const nim_chart *c = &d->chart;
    const double radius = NIM_MIN(NIM_MAX((nim_chart_x(c, 1) - c->left) * 0.65, 1.3), 5);
    for (size_t i = 0; i <= c->to - c->from; i++)
        nim_write(c->pen, "<circle class='%s' cx='%s' cy='%s' r='%s'/>\n",
                  d->dots[i] ? "dot" : "lost", NIM_TENTHS(nim_chart_x(c, (double)i + 0.5)),
                  NIM_TENTHS(nim_chart_y(c, (double)(d->dots[i] - c->low) + 0.5)),
                  NIM_TENTHS(radius));
}

/* Shades go up by a constant factor, so that a lone rare heap shows beside thousands. */
static void choose_shades(density *d)
{
    uint64_t fullest = 1;
    for (size_t row = 0; row < d->rows; row++)
        for (size_t column = 0; column < COLUMNS; column++)
            fullest = NIM_MAX(fullest, d->cells[row][column]);
    for (uint64_t factor = 2; d->most[NIM_CHART_SHADES - 1] < fullest; factor++) {
        d->most[0] = 1;
        for (size_t s = 1; s < NIM_CHART_SHADES; s++)
            d->most[s] = (uint32_t)NIM_MIN(d->most[s - 1] * factor, fullest);
    }
}

static bool has_shade(const density *d, uint32_t heaps, size_t shade)
{
    return heaps <= d->most[shade] && heaps > (shade > 0 ? d->most[shade - 1] : 0);
}

/* One stroke for each run of cells in a row. */
static void draw_shade(const density *d, size_t shade)
{
    const nim_chart *c = &d->chart;
    nim_write(c->pen, "<path class='s%zu' d='M0 0", shade);
    for (size_t row = 0; row < d->rows; row++)
        for (size_t column = 0, run = 0; column <= COLUMNS; column++) {
            if (column < COLUMNS && has_shade(d, d->cells[row][column], shade)) {
                run++;
            } else if (run > 0) {
                nim_write(c->pen, "M%zu %zuh%zu", column - run, row, run);
                run = 0;
            }
        }
    nim_write(c->pen, "'/>\n");
}

static void draw_legend(const density *d)
{
    const nim_chart *c = &d->chart;
    int y = NIM_CHART_TOP + HEIGHT + 68;
    int x = c->left + 120;
    nim_write(c->pen, "<text x='%d' y='%d'>Heaps in a cell:</text>\n", c->left, y);
    for (size_t s = 0; s < NIM_CHART_SHADES && (s == 0 || d->most[s] > d->most[s - 1]); s++) {
        nim_write(c->pen,
                  "<path class='s%zu' stroke-width='12' d='M%d %dh12'/><text x='%d' y='%d'>", s, x,
                  y - 5, x + 16, y);
        x +=
            36 + 8 * nim_write(c->pen, "%s%s", s > 0 ? "up to " : "", nim_grouped(d->most[s]).text);
        nim_write(c->pen, "</text>\n");
    }
}

static void draw_density(density *d)
{
    const nim_chart *c = &d->chart;
    double height = nim_chart_y(c, 0) - nim_chart_y(c, (double)d->values_a_row);
    choose_shades(d);
    nim_write(c->pen,
              "<g fill='none' shape-rendering='crispEdges' stroke-width='%s' "
              "transform='translate(%d %s) scale(%d -%s)'>\n",
              nim_places(NIM_MIN(1, 24 / height), 2).text, c->left,
              nim_places(nim_chart_y(c, 0) - height / 2, 2).text, WIDTH / COLUMNS,
              nim_places(height, 4).text);
    for (size_t shade = 0; shade < NIM_CHART_SHADES; shade++) draw_shade(d, shade);
    nim_write(c->pen, "</g>\n");
    draw_legend(d);
}

static nim_status draw(density *d)
{
    nim_chart *c = &d->chart;
    nim_period period = {0};
    NIM_TRY(visit(d, &d->measured, measure));
    const nim_status sought =
        d->sequence ? nim_stream_seek_period(d->sequence, LEAST_LOOK, &period) : NIM_OK;
    if (sought == NIM_CANCELLED) return sought;
    if (sought != NIM_OK) period = (nim_period){0};
    if (c->low <= c->high / 2) c->low = 0;
    const bool dense = c->to - c->from >= MOST_DOTS;
    if (dense) {
        c->below = LEGEND;
        d->values_a_row = (c->high - c->low) / HEIGHT + 1;
        d->rows = (size_t)((c->high - c->low) / d->values_a_row) + 1;
        NIM_TRY(visit(d, &d->counted, count_cell));
    }
    nim_chart_begin(c, &period);
    if (dense) draw_density(d);
    else draw_dots(d);
    nim_chart_end(c, &period);
    return c->pen->status;
}

static nim_chart chart_of(nim_heap first, nim_heap last, nim_caption caption)
{
    caption.subject = "Nim values";
    return (nim_chart){.caption = caption,
                       .from = first,
                       .to = last,
                       .low = UINT64_MAX,
                       .across = "heap size",
                       .up = "nim value",
                       .width = WIDTH,
                       .height = HEIGHT};
}

nim_status nim_draw_values(nim_solver *solver, nim_heap first, nim_heap last, nim_write_fn write,
                           void *user)
{
    if (first > last || last - first > UINT32_MAX) return NIM_BAD_INPUT;
    if (nim_sequence_overflows(&solver->sequence, last)) return NIM_OVERFLOW;
    density *d = solver->plot;
    if (!d || d->chart.from != first || d->chart.to != last) {
        nim_context apart = {.options = solver->context.options};
        apart.options.memory_limit = SIZE_MAX;
        NIM_TRY(nim_zeroed(&apart, (void *)&solver->plot, 1, sizeof *d));
        d = solver->plot;
        d->sequence = &solver->sequence;
        d->chart = chart_of(first, last,
                            (nim_caption){NULL, nim_rules_name(solver->rules),
                                          nim_rules_text(solver->rules),
                                          nim_rules_description(solver->rules)});
    }
    d->chart.pen = &(nim_pen){write, user, NIM_OK};
    const nim_activity before = nim_start(&solver->context, NIM_DRAWING);
    const nim_status status = NIM_WITH_ROOM(&solver->context, draw(d));
    solver->context.doing = before;
    if (status != NIM_CANCELLED) nim_drop_plot(solver);
    return status;
}

static void dismiss(nim_guest *guest)
{
    nim_free(((density *)guest)->context, guest);
}

nim_status nim_plot_one_heap(nim_game *game, nim_heap first, nim_heap last, nim_pen *pen)
{
    density *d = nim_guest_with(game->context, dismiss);
    if (!d || d->chart.from != first || d->chart.to != last) {
        nim_dismiss_guest(game->context);
        d = NULL;
        NIM_TRY(NIM_ZEROED(game->context, d, 1));
        d->guest.dismiss = dismiss;
        d->context = game->context;
        d->game = game;
        d->chart =
            chart_of(first, last, (nim_caption){NULL, game->name, game->text, game->description});
        game->context->guest = &d->guest;
    }
    d->chart.pen = pen;
    return draw(d);
}
