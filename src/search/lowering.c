/* Filling in the grid of a game whose moves only lower heaps. */
#include "search/lowering.h"

enum { OPTIONS_AT_ONCE = 256 }; /* between ticks */

void nim_lowering_release(nim_lowering *t)
{
    void *blocks[] = {t->cells, t->settled, t->seen};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(t->search->context, blocks[i]);
    *t = (nim_lowering){.search = t->search, .misere = t->misere};
}

static inline uint32_t *cell_of(const nim_lowering *t, const nim_heap *heaps, size_t count)
{
    size_t place = 0;
    for (size_t i = 0; i < count; i++) place += (size_t)heaps[i] * (count == 1 ? 1 : t->strides[i]);
    return &t->cells[place];
}

static inline bool is_lower(const nim_heap *heaps, const nim_heap *than, size_t count)
{
    nim_heap taken = 0;
    for (size_t i = 0; i < count; i++) {
        if (heaps[i] > than[i]) return false;
        taken |= than[i] - heaps[i];
    }
    return taken > 0;
}

__attribute__((noinline)) static nim_status admit_many(nim_choices *choices)
{
    NIM_TRY(choices->status);
    if (choices->count > NIM_MOST_OPTIONS)
        return choices->status = nim_exceed(choices->context, NIM_LIMIT_MOVES);
    return choices->status = nim_tick_patiently(choices->context, choices->patience,
                                                (uint64_t)10 * OPTIONS_AT_ONCE, *choices->done, 0);
}

/* There is a copy for each common number of heaps. */
__attribute__((always_inline)) static inline nim_status add_option(nim_choices *choices,
                                                                   nim_config option, size_t count)
{
    nim_lowering *t = (nim_lowering *)choices;
    uint32_t sum = 0;
    if (option.count != count && (choices->width == LIBNIM_WHOLE || option.count % count != 0))
        return choices->status = NIM_BAD_LISTING;
    for (size_t at = 0; at < option.count; at += count) {
        if (!is_lower(option.heaps + at, t->heaps, count)) return choices->status = NIM_BAD_LISTING;
        sum ^= *cell_of(t, option.heaps + at, count);
    }
    t->seen[sum] = t->stamp;
    const size_t before = choices->count++;
    return before % OPTIONS_AT_ONCE == 0 && before > 0 ? admit_many(choices) : choices->status;
}

static nim_status add_singles(nim_choices *choices, nim_config option)
{
    return add_option(choices, option, 1);
}

static nim_status add_pairs(nim_choices *choices, nim_config option)
{
    return add_option(choices, option, 2);
}

static nim_status add_wide(nim_choices *choices, nim_config option)
{
    return add_option(choices, option, ((nim_lowering *)choices)->grid.count);
}

/* Makes room for the XOR of any values up to this, and for one more. */
static nim_status allow_value(nim_lowering *t, size_t value)
{
    if (value < t->bound) return NIM_OK;
    const size_t bound = NIM_MAX(2 * t->bound, 2);
    NIM_TRY(NIM_ZEROED(t->search->context, t->seen, bound + 1));
    t->bound = bound;
    return NIM_OK;
}

static nim_status settle_position(nim_lowering *t)
{
    const size_t count = t->grid.count;
    t->stamp++;
    t->patience.excused = NIM_MAX(t->patience.excused, NIM_BRIEF_LISTING);
    NIM_TRY(
        nim_end_try(&t->patience, nim_list_options(&t->search->tree, (nim_config){t->heaps, count},
                                                   &t->choices)));
    uint32_t value = t->misere && t->choices.count == 0;
    while (t->seen[value] == t->stamp) value++;
    *cell_of(t, t->heaps, count) = value;
    return allow_value(t, value);
}

/* Goes along the present run, up to and with the place `last`. */
static nim_status settle_run(nim_lowering *t, nim_heap last)
{
    nim_search *search = t->search;
    for (uint32_t *settled = &t->settled[nim_grid_run(&t->grid, t->heaps)]; *settled <= last;) {
        t->heaps[t->grid.along] = *settled;
        NIM_TRY(settle_position(t));
        ++*settled;
        NIM_TRY(nim_tick(search->context, 100 + 10 * (uint64_t)t->choices.count,
                         ++search->effort.positions, 0));
    }
    return NIM_OK;
}

/* All positions under a settled one are settled. So where questions come in order, and the
 * neighbours below have been asked about, only the position's own run is left. */
static nim_status settle_under(nim_lowering *t, const nim_heap *corner)
{
    const nim_grid *grid = &t->grid;
    const uint64_t run = nim_grid_run(grid, corner), last = corner[grid->along];
    bool own_run_is_left = true;
    for (size_t i = 0; i < grid->count; i++)
        if (i != grid->along && corner[i] > 0)
            own_run_is_left &= t->settled[run - grid->strides[i]] > last;
    for (size_t i = 0; i < grid->count; i++) t->heaps[i] = own_run_is_left ? corner[i] : 0;
    do NIM_TRY(settle_run(t, last));
    while (nim_grid_advance(grid, corner, t->heaps) && !own_run_is_left);
    return NIM_OK;
}

static uint64_t bytes_for(const void *unused, const nim_grid *grid)
{
    (void)unused;
    return grid->runs * (grid->length + 1) * sizeof(uint32_t);
}

/* One grid holds all the components, so that none loses its work to another. */
static nim_status cover(nim_lowering *t, nim_config position, bool *fits)
{
    nim_context *context = t->search->context;
    const size_t width = t->search->tree.width;
    nim_heap heaps[NIM_GRID_HEAPS] = {0};
    const nim_config corner = {heaps, width == LIBNIM_WHOLE ? position.count : width};
    *fits = corner.count <= NIM_GRID_HEAPS;
    for (size_t i = 0; *fits && i < position.count; i++)
        heaps[i % corner.count] = NIM_MAX(heaps[i % corner.count], position.heaps[i]);
    if (!*fits || nim_grid_holds(&t->grid, corner)) return NIM_OK;
    nim_grid grid = t->grid;
    *fits = nim_grid_grow(&grid, corner, (nim_grid_needs){.bytes = bytes_for}, context);
    if (!*fits) return NIM_OK;
    nim_lowering_release(t);
    NIM_TRY(NIM_RESERVE(context, t->settled, grid.runs));
    NIM_TRY(NIM_RESERVE(context, t->cells, grid.runs * grid.length));
    NIM_TRY(allow_value(t, 0));
    t->grid = grid;
    for (size_t i = 0; i < grid.count; i++)
        t->strides[i] = i == grid.along ? 1 : (size_t)grid.strides[i] * grid.length;
    t->choices = (nim_choices){.add = grid.count == 1   ? add_singles
                                      : grid.count == 2 ? add_pairs
                                                        : add_wide,
                               .width = width,
                               .context = context,
                               .patience = &t->patience,
                               .done = &t->search->effort.positions};
    return NIM_OK;
}

static nim_status add_up(nim_lowering *t, nim_config position, bool *fits, uint64_t *value)
{
    NIM_TRY(cover(t, position, fits));
    if (!*fits) return NIM_OK;
    NIM_TRY(nim_clear(t->search->context, t->settled, (size_t)t->grid.runs * sizeof *t->settled,
                      &t->cleared, 0));
    *value = 0;
    for (size_t at = 0; at < position.count; at += t->grid.count) {
        NIM_TRY(settle_under(t, position.heaps + at));
        *value ^= *cell_of(t, position.heaps + at, t->grid.count);
    }
    return NIM_OK;
}

nim_status nim_lowering_value(nim_lowering *t, nim_config position, bool *fits, uint64_t *value)
{
    nim_context *context = t->search->context;
    const nim_activity before = nim_start(context, NIM_TABULATING);
    const nim_status status = add_up(t, position, fits, value);
    context->doing = before;
    return status;
}
