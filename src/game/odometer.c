/* Setting up the wheels, and turning them. */
#include "game/odometer.h"

#include "core/error.h"

enum { MOST_ROWS = 1000 };

nim_status nim_add_wheel(nim_odometer *o, nim_order order, nim_heap heap)
{
    size_t *wheels = &o->region.rows;
    NIM_TRY(NIM_RESERVE(o->context, o->orders, *wheels + 1));
    NIM_TRY(NIM_RESERVE(o->context, o->heaps, *wheels + 1));
    o->orders[*wheels] = order;
    o->heaps[(*wheels)++] = heap;
    return NIM_OK;
}

nim_status nim_add_rows(nim_odometer *o, size_t rows, nim_layout layout, size_t width,
                        const char *game)
{
    const size_t unit = width == LIBNIM_COUNTED ? 1 : NIM_MAX(width, 1);
    const size_t least = NIM_MAX(layout.least_rows, unit);
    if (rows == 0) rows = least;
    if (rows > MOST_ROWS)
        return NIM_FAIL(o->cause, NIM_BAD_INPUT, 0, "the limit is %d rows", MOST_ROWS);
    if (rows < least || (layout.most_rows > 0 && rows > layout.most_rows) || rows % unit != 0)
        return NIM_FAIL(o->cause, NIM_BAD_INPUT, 0, "%.40s has no position of %zu row%s", game,
                        rows, rows == 1 ? "" : "s");
    if (width == LIBNIM_COUNTED) NIM_TRY(nim_add_wheel(o, NIM_FIXED, rows));
    if (o->region.ordered && layout.order == NIM_ASCENDING) layout.order = NIM_ANY_ORDER;
    for (size_t row = 0; row < rows; row++)
        NIM_TRY(nim_add_wheel(o, row > 0 ? layout.order : NIM_ANY_ORDER, 0));
    return NIM_OK;
}

/* Puts the wheels from `wheel` on at their least. False if one would pass the last heap. */
static bool reset(const nim_odometer *o, size_t wheel)
{
    for (nim_heap *heaps = o->heaps; wheel < o->region.rows; wheel++) {
        const nim_order order = o->orders[wheel];
        if (order == NIM_RISING && heaps[wheel - 1] == o->region.last) return false;
        if (order == NIM_RISING || order == NIM_ASCENDING)
            heaps[wheel] = heaps[wheel - 1] + (order == NIM_RISING);
        else if (order != NIM_FIXED) heaps[wheel] = o->region.first;
    }
    return true;
}

void nim_odometer_start(nim_odometer *o)
{
    o->ended = !reset(o, 0);
}

void nim_odometer_advance(nim_odometer *o)
{
    o->seek = (nim_seek){0};
    for (size_t wheel = o->region.rows; wheel-- > 0;) {
        const nim_order order = o->orders[wheel];
        if (order == NIM_FIXED ||
            o->heaps[wheel] == (order == NIM_DESCENDING ? o->heaps[wheel - 1] : o->region.last))
            continue;
        o->heaps[wheel]++;
        if (reset(o, wheel + 1)) return;
    }
    o->ended = true;
}

void nim_odometer_release(nim_odometer *o)
{
    nim_free(o->context, o->orders);
    nim_free(o->context, o->heaps);
}
