/* nimber plot: nim value against heap size, as dots or, for long ranges, as density. */
#include <stdlib.h>

#include "chart.h"

enum {
    MOST_DOTS = 3000,
    COLUMNS = CHART_WIDTH / 2, /* with a row a pixel and 11 bytes a cell, a file is under 2 MB */
    LEAST_LOOK = 1024          /* heaps in which a period is sought, however few are drawn */
};
#define MOST_HEAPS ((uint64_t)1 << 32)

typedef struct density {
    const chart *chart;
    uint64_t values_a_row;
    size_t rows;
    uint32_t cells[CHART_HEIGHT][COLUMNS];
    uint32_t most[CHART_SHADES]; /* the fullest cell that each shade stands for */
} density;

static result measure(void *user, nim_heap first, const uint64_t *values, size_t count)
{
    (void)first;
    chart *c = user;
    for (size_t i = 0; i < count; i++) {
        c->low = MIN(c->low, values[i]);
        c->high = MAX(c->high, values[i]);
    }
    return DONE;
}

static result draw_dots(void *user, nim_heap first, const uint64_t *values, size_t count)
{
    const chart *c = user;
    double radius = MIN(MAX((chart_x(c, 1) - c->left) * 0.65, 1.3), 5);
    for (size_t i = 0; i < count; i++)
        printf("<circle class='dot' cx='%.1f' cy='%.1f' r='%.1f'/>\n",
               chart_x(c, (double)(first + i - c->from) + 0.5),
               chart_y(c, (double)(values[i] - c->low) + 0.5), radius);
    return DONE;
}

static result count_cells(void *user, nim_heap first, const uint64_t *values, size_t count)
{
    density *d = user;
    const chart *c = d->chart;
    for (size_t i = 0; i < count; i++)
        d->cells[(values[i] - c->low) / d->values_a_row]
                [(first + i - c->from) * COLUMNS / (c->to - c->from + 1)]++;
    return DONE;
}

/* Shades go up by a constant factor, so that a lone rare heap shows beside thousands. */
static void choose_shades(density *d)
{
    uint64_t fullest = 1;
    for (size_t row = 0; row < d->rows; row++)
        for (size_t column = 0; column < COLUMNS; column++)
            fullest = MAX(fullest, d->cells[row][column]);
    for (uint64_t factor = 2; d->most[CHART_SHADES - 1] < fullest; factor++) {
        d->most[0] = 1;
        for (size_t s = 1; s < CHART_SHADES; s++)
            d->most[s] = (uint32_t)MIN(d->most[s - 1] * factor, fullest);
    }
}

static bool has_shade(const density *d, uint32_t heaps, size_t shade)
{
    return heaps <= d->most[shade] && heaps > (shade > 0 ? d->most[shade - 1] : 0);
}

/* One stroke for each run of cells in a row. */
static void draw_shade(const density *d, size_t shade)
{
    printf("<path class='s%zu' d='M0 0", shade);
    for (size_t row = 0; row < d->rows; row++)
        for (size_t column = 0, run = 0; column <= COLUMNS; column++) {
            if (column < COLUMNS && has_shade(d, d->cells[row][column], shade)) {
                run++;
            } else if (run > 0) {
                printf("M%zu %zuh%zu", column - run, row, run);
                run = 0;
            }
        }
    puts("'/>");
}

static void draw_legend(const density *d)
{
    int y = CHART_TOP + CHART_HEIGHT + 68;
    double x = d->chart->left + 120;
    printf("<text x='%.0f' y='%d'>Heaps in a cell:</text>\n", d->chart->left, y);
    for (size_t s = 0; s < CHART_SHADES && (s == 0 || d->most[s] > d->most[s - 1]); s++) {
        printf("<path class='s%zu' stroke-width='12' d='M%.0f %dh12'/><text x='%.0f' y='%d'>", s, x,
               y - 5, x + 16, y);
        x += 36 + 7.5 * printf("%s%s", s > 0 ? "up to " : "", with_commas(d->most[s]).text);
        puts("</text>");
    }
}

static void draw_density(density *d)
{
    const chart *c = d->chart;
    double height = chart_y(c, 0) - chart_y(c, (double)d->values_a_row);
    choose_shades(d);
    printf("<g fill='none' shape-rendering='crispEdges' stroke-width='%.2f' "
           "transform='translate(%.0f %.2f) scale(%d %.4f)'>\n",
           MIN(1, 24 / height), c->left, chart_y(c, 0) - height / 2, CHART_WIDTH / COLUMNS,
           -height);
    for (size_t shade = 0; shade < CHART_SHADES; shade++) draw_shade(d, shade);
    puts("</g>");
    draw_legend(d);
}

static result draw(job *j, density *d)
{
    chart c = {.from = j->set.from, .to = j->set.to, .low = UINT64_MAX};
    nim_period period;
    TRY(visit_values(j, c.from, c.to, measure, &c));
    if (nim_stream_period(j->solver, LEAST_LOOK, &period) != NIM_OK) period = (nim_period){0};
    if (c.low <= c.high / 2) c.low = 0;
    const bool dense = c.has_legend = c.to - c.from >= MOST_DOTS;
    if (dense) {
        d->chart = &c;
        d->values_a_row = (c.high - c.low) / CHART_HEIGHT + 1;
        d->rows = (size_t)((c.high - c.low) / d->values_a_row) + 1;
        TRY(visit_values(j, c.from, c.to, count_cells, d));
    }
    TRY(open_output(j));
    watch_start(&j->watch, 0);
    chart_begin(&c, j->game, &period);
    if (dense) draw_density(d);
    else TRY(visit_values(j, c.from, c.to, draw_dots, &c));
    chart_end(&c, &period);
    return DONE;
}

result run_plot(job *j)
{
    if (j->set.to - j->set.from >= MOST_HEAPS)
        return COMPLAIN(LIMITED, "plot draws at most 2^32 heaps; bring --from and --to closer");
    nim_status status = NIM_OK;
    TRY(check_output(j, "SVG", " svg "));
    TRY(load_checkpoint(j));
    result saving = j->set.checkpoint ? compute(j, reach_last, NULL, &status) : DONE;
    TRY(report(j, status, ""));
    density *d = calloc(1, sizeof *d);
    result drawn = d ? draw(j, d) : COMPLAIN(FAILED, "out of memory");
    free(d);
    TRY(close_output(j, drawn == DONE));
    return saving != DONE ? saving : drawn;
}
