/* Going through a box. */
#include "search/sweep.h"

void nim_sweep_release(nim_sweep *sweep)
{
    nim_box_release(&sweep->box, sweep->context);
    NIM_FREE(sweep->context, sweep->cells);
    sweep->swept = sweep->cleared = 0;
}

nim_status nim_sweep_cover(nim_sweep *sweep, nim_config position)
{
    if (nim_box_holds(&sweep->box, position)) return NIM_OK;
    nim_sweep_release(sweep);
    return nim_box_build(&sweep->box, sweep->context, position);
}

nim_status nim_sweep_to(nim_sweep *sweep, uint64_t end)
{
    const uint64_t words = sweep->box.size * sweep->cell_bits / 64 + 1;
    NIM_TRY(NIM_RESERVE_SIZED(sweep->context, sweep->cells, words, sizeof(uint64_t)));
    NIM_TRY(nim_clear(sweep->context, sweep->cells, (size_t)words * sizeof(uint64_t),
                      &sweep->cleared, sweep->swept));
    while (sweep->swept < end) NIM_TRY(sweep->settle(sweep, end));
    return NIM_OK;
}
