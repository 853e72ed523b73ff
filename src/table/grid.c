/* Laying a grid out. */
#include "table/grid.h"

#define MOST_POSITIONS ((uint64_t)1 << 44)
enum { LONGEST_RUN = 1 << 24 }; /* since its bits are shifted without a tick */

/* Anything past the most counts as one more than that. */
static uint64_t positions_under(nim_config corner)
{
    uint64_t size = 1;
    for (size_t i = 0; i < corner.count; i++)
        size = corner.heaps[i] < MOST_POSITIONS / size ? size * (corner.heaps[i] + 1)
                                                       : MOST_POSITIONS + 1;
    return size;
}

/* Of equal heaps the last counts as the smallest, and for long runs as the largest too. So a cube
 * is in dictionary order. */
static bool lay_out(nim_grid *grid, nim_config corner, bool short_runs)
{
    if (positions_under(corner) > MOST_POSITIONS) return false;
    *grid = (nim_grid){.count = corner.count, .runs = 1};
    const nim_heap *heaps = memcpy(grid->corner, corner.heaps, corner.count * sizeof *heaps);
    for (size_t i = 1; i < corner.count; i++)
        if (short_runs ? heaps[i] <= heaps[grid->along] : heaps[i] >= heaps[grid->along])
            grid->along = i;
    for (size_t i = 0, placed = 0; i < corner.count; i++) {
        if (i == grid->along) continue;
        size_t at = placed++;
        for (; at > 0 && heaps[grid->across[at - 1]] >= heaps[i]; at--)
            grid->across[at] = grid->across[at - 1];
        grid->across[at] = i;
    }
    for (size_t i = 0; i + 1 < corner.count; i++) {
        grid->strides[grid->across[i]] = grid->runs;
        grid->runs *= heaps[grid->across[i]] + 1;
    }
    grid->length = (size_t)heaps[grid->along] + 1;
    return heaps[grid->along] < LONGEST_RUN;
}

static bool take_if_it_fits(nim_grid *grid, nim_config corner, nim_grid_needs needs,
                            const nim_context *context)
{
    nim_grid tried;
    if (!lay_out(&tried, corner, needs.short_runs) ||
        needs.bytes(needs.user, &tried) > context->options.memory_limit / 8 * 7)
        return false;
    *grid = tried;
    return true;
}

bool nim_grid_grow(nim_grid *grid, nim_config position, nim_grid_needs needs,
                   const nim_context *context)
{
    enum { MOST_WASTE = 8, FEW = 1 << 12 };
    if (position.count == 0 || position.count > NIM_GRID_HEAPS) return false;
    const uint64_t both =
        positions_under(position) + positions_under((nim_config){grid->corner, grid->count});
    nim_heap heaps[NIM_GRID_HEAPS];
    const nim_config corner = {heaps, position.count};
    /* A heap that must grow does so by at least its own size, or an eighth of it, and so on. */
    for (unsigned shift = 0; grid->count == position.count && shift <= 12; shift += 3) {
        for (size_t i = 0; i < position.count; i++) {
            const nim_heap old = grid->corner[i];
            heaps[i] =
                position.heaps[i] <= old ? old : NIM_MAX(position.heaps[i], old + (old >> shift));
        }
        if (positions_under(corner) <= MOST_WASTE * both + FEW &&
            take_if_it_fits(grid, corner, needs, context))
            return true;
    }
    return take_if_it_fits(grid, position, needs, context);
}

bool nim_grid_advance(const nim_grid *grid, const nim_heap *corner, nim_heap *heaps)
{
    for (const size_t *i = grid->across; i + 1 < grid->across + grid->count; heaps[*i++] = 0)
        if (heaps[*i]++ < corner[*i]) return true;
    return false;
}
