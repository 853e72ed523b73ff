/* The plot of any game: choosing its kind, and filling a map in. */
#include "game/answers.h"
#include "pictures/map.h"
#include "pictures/plot.h"

enum { MOST_CELLS = 500 }; /* a side; at 10 bytes a cell, a file is under 3 MB */

static void dismiss(nim_guest *guest)
{
    nim_free(((nim_map *)guest)->context, guest);
}

/* Takes up the map that was cancelled, if it is this one, or begins one. */
static nim_status open_map(nim_context *context, const nim_heap *first, const nim_heap *last,
                           nim_plotted plotted, nim_map **map)
{
    nim_map m = {.guest.dismiss = dismiss, .context = context, .plotted = plotted};
    const nim_map *old = *map = nim_guest_with(context, dismiss);
    bool same = old && old->plotted == plotted;
    for (size_t axis = 0; axis < 2; axis++) {
        same = same && old->first[axis] == first[axis] && old->last[axis] == last[axis];
        m.first[axis] = first[axis];
        m.last[axis] = last[axis];
        m.block[axis] = (last[axis] - first[axis]) / MOST_CELLS + 1;
        m.size[axis] = (size_t)((last[axis] - first[axis]) / m.block[axis]) + 1;
    }
    if (same) return NIM_OK;
    nim_dismiss_guest(context);
    *map = NULL;
    NIM_TRY(
        nim_zeroed(context, (void *)map, 1, sizeof m + m.size[0] * m.size[1] * sizeof *m.cells));
    **map = m;
    context->guest = &(*map)->guest;
    return NIM_OK;
}

static nim_status add_position(nim_game *game, const nim_map *m, const nim_heap *heaps,
                               nim_map_cell *cell)
{
    nim_heap room[3];
    nim_config position;
    uint64_t value = 0;
    nim_outcome outcome = NIM_WIN;
    const nim_status admitted = nim_admit_heaps(game, (nim_config){heaps, 2}, room, &position);
    if (admitted == NIM_BAD_INPUT) {
        nim_game_forget_failure(game);
        return NIM_OK;
    }
    NIM_TRY(admitted);
    const nim_status status = m->plotted == NIM_PLOT_VALUES ? nim_find_value(game, position, &value)
                                                            : nim_decide(game, position, &outcome);
    if (status != NIM_OK) return status == NIM_INFINITE ? NIM_OK : status;
    cell->sum += outcome == NIM_LOSS ? 100 : (double)value;
    cell->positions++;
    return NIM_OK;
}

/* The far corner is asked about first, so that a table is made once, and at its full size. */
static nim_status fill_in(nim_game *game, nim_map *m)
{
    const uint64_t across = m->last[0] - m->first[0] + 1, up = m->last[1] - m->first[1] + 1;
    if (!m->begun) NIM_TRY(add_position(game, m, m->last, &(nim_map_cell){0}));
    m->begun = true;
    for (uint64_t *x = &m->next[0], *y = &m->next[1]; *x < across; ++*x, *y = 0)
        for (nim_map_cell *line = &m->cells[*x / m->block[0] * m->size[1]]; *y < up;) {
            const nim_heap heaps[] = {m->first[0] + *x, m->first[1] + *y};
            NIM_TRY(add_position(game, m, heaps, &line[*y / m->block[1]]));
            NIM_TRY(nim_tick(game->context, 100, *x * up + ++*y, across * up));
        }
    return NIM_OK;
}

static nim_status check(nim_game *game, nim_config first, nim_config last, nim_plotted plotted)
{
    const char *fault = NULL;
    if (game->part_count > 0) fault = "a sum has no plot; take one part by itself";
    else if (plotted != NIM_PLOT_LOSSES && plotted != NIM_PLOT_VALUES)
        fault = "there is no such plot";
    else if (first.count != last.count || first.count < 1 || first.count > 2)
        fault = "a plot is of one heap or of two";
    for (size_t i = 0; !fault && i < first.count; i++)
        if (first.heaps[i] > last.heaps[i]) fault = "the first heap is past the last";
        else if (last.heaps[i] - first.heaps[i] > UINT32_MAX)
            fault = "a plot has at most 2^32 heaps a side";
    if (fault) return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0, "%s", fault);
    nim_odometer odometer = {.context = &game->own, .cause = &game->cause};
    const nim_status status = nim_lay_out(game, first.count, &odometer); /* refuses other rows */
    nim_odometer_release(&odometer);
    return status;
}

static nim_status plot(nim_game *game, nim_config first, nim_config last, nim_plotted plotted,
                       nim_pen *pen)
{
    nim_map *map;
    NIM_TRY(check(game, first, last, plotted));
    if (first.count == 1) return nim_plot_one_heap(game, first.heaps[0], last.heaps[0], pen);
    NIM_TRY(open_map(game->context, first.heaps, last.heaps, plotted, &map));
    NIM_TRY(fill_in(game, map));
    nim_draw_map(map, game, pen);
    return pen->status;
}

nim_status nim_game_plot(nim_game *game, nim_config first, nim_config last, nim_plotted plotted,
                         nim_write_fn write, void *user)
{
    nim_game_forget_failure(game);
    if (first.count == 1 && game->solver) {
        NIM_TRY(check(game, first, last, plotted));
        return nim_draw_values(game->solver, first.heaps[0], last.heaps[0], write, user);
    }
    const nim_activity before = nim_start(game->context, NIM_DRAWING);
    const nim_status status = NIM_WITH_ROOM(
        game->context, plot(game, first, last, plotted, &(nim_pen){write, user, NIM_OK}));
    game->context->doing = before;
    if (status != NIM_CANCELLED) nim_dismiss_guest(game->context);
    return status;
}
