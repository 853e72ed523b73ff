/* Keeping the pages up to date. */
#include "heap/sequence/octal/pages.h"

#include <string.h>

enum { LEAST = 2048, BEST_ROOM = 1 << 17 }; /* heaps */

static nim_status shape(nim_pages *pages, const nim_octal_game *game, nim_classes classes,
                        size_t wanted)
{
    /* Numbers keep the order of values, except among those that differ only up to the dropped bit.
     */
    const size_t top = game->largest | ((classes.mask & -classes.mask) * 2 - 1);
    const size_t units = nim_number_of(classes, top) / NIM_UNIT + 1, count = (units + 7) / 8;
    size_t most = nim_allowance(game, game->tuning->page_bytes) / count / 2, depth = LEAST;
    while (depth < wanted && 2 * depth <= most) depth *= 2;
    pages->units = units;
    if (count == pages->count && depth <= pages->depth && classes.mask == pages->classes.mask &&
        classes.by_position == pages->classes.by_position)
        return NIM_OK;

    size_t room = NIM_MAX(depth, NIM_MIN(most, BEST_ROOM)) / NIM_BLOCK * NIM_BLOCK;
    /* The odd blocks keep the pages from falling on the same cache sets. */
    size_t stride = depth + room + (size_t)17 * NIM_BLOCK;
    NIM_TRY(NIM_RESERVE(game->context, pages->bytes, (uint64_t)stride * count));
    *pages = (nim_pages){pages->bytes, classes, count, stride, units,
                         depth,        room,    0,     0,      pages->shape + 1};
    return NIM_OK;
}

static void slide(nim_pages *pages, size_t base)
{
    for (size_t p = 0; p < pages->count; p++)
        memmove(pages->bytes + p * pages->stride, nim_pages_at(pages, base) + p * pages->stride,
                pages->filled - base);
    pages->base = base;
}

nim_status nim_pages_fill(nim_pages *pages, const nim_octal_game *game, nim_classes classes,
                          size_t depth, size_t *end)
{
    NIM_TRY(shape(pages, game, classes, depth));
    const size_t next = game->count, first = next - pages->depth;
    *end = NIM_MIN(*end, next + pages->room);
    if (pages->filled - pages->base < pages->depth || next - pages->filled > pages->depth)
        pages->base = pages->filled = first;
    if (*end - pages->base > pages->depth + pages->room) slide(pages, first);

    for (size_t p = 0; p < pages->count; p++)
        memset(nim_pages_at(pages, pages->filled) + p * pages->stride, NIM_PAGE,
               next - pages->filled);
    for (size_t heap = pages->filled <= next ? pages->filled : 0; heap < next; heap++) {
        size_t value = game->values[heap], number = nim_number_of(classes, value);
        if (nim_is_common(classes, value, heap))
            nim_pages_at(pages, heap)[number / NIM_PAGE * pages->stride] = number % NIM_PAGE;
    }
    pages->filled = next;
    return NIM_OK;
}

/* How many of a page's units, among the first `units` in all, an offset with its number in unit
 * `key` needs. The others would be reached only from numbers that no heap has. */
static size_t units_needed(const nim_pages *pages, size_t key, size_t page, size_t units)
{
    size_t end = NIM_MAX(NIM_MIN(units, 8 * page + 8), 8 * page);
    while (end > 8 * page && ((end - 1) ^ key) >= pages->units) end--;
    return end - 8 * page;
}

uint64_t nim_offset_cost(const nim_kernels *kernels, const nim_pages *pages, size_t key,
                         size_t units)
{
    return nim_gather_cost(kernels, units_needed(pages, key, 0, units)) +
           nim_gather_cost(kernels, units_needed(pages, key, 1, units));
}

nim_status nim_sources_make(nim_sources *sources, nim_context *context, const nim_pages *pages,
                            const nim_offset *offsets, size_t count, nim_range back, size_t units)
{
    NIM_TRY(NIM_RESERVE(context, sources->at, 2 * (uint64_t)count + 1));
    size_t made = 0;
    for (size_t last = 0; last < units; last++) {
        bool listed[NIM_PAGED_UNITS] = {0}, any = false;
        for (size_t key = 0; key < pages->units; key++) {
            listed[key] = units_needed(pages, key, last / 8, units) == last % 8 + 1;
            any |= listed[key];
        }
        for (const nim_offset *o = offsets; any && o < offsets + count; o++)
            if (listed[nim_key_unit(pages, *o)] && o->back >= back.low && o->back <= back.high)
                sources->at[made++] = nim_source_for(pages, *o, last / 8 * NIM_PAGE);
        sources->bounds[last + 1] = made;
    }
    return NIM_OK;
}
