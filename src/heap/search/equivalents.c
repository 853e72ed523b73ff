/* Comparing small heaps. */
#include "heap/search/equivalents.h"

enum { MOST_CYCLES = 1 << 21 };

size_t nim_equivalent_rows(const nim_equivalents *e, nim_config heaps, nim_heap *rows)
{
    size_t count = 0;
    for (size_t i = 0; i < heaps.count; i++) {
        const nim_heap heap = heaps.heaps[i];
        const bool compared = heap < e->count || heap == 0;
        if (rows && !compared) rows[count] = heap;
        count += !compared;
        for (size_t k = 0; compared && e->rows[heap][k] > 0; k++, count++)
            if (rows) rows[count] = e->rows[heap][k];
    }
    return count;
}

void nim_equivalents_release(nim_equivalents *e)
{
    if (!e->stand_ins) return;
    nim_context *context = e->stand_ins->forms.context;
    nim_stand_ins_release(e->stand_ins);
    NIM_FREE(context, e->stand_ins);
}

static nim_status compare_heaps(nim_equivalents *e, nim_context *context, const nim_tree *tree,
                                nim_heap end)
{
    if (!e->stand_ins) {
        NIM_TRY(NIM_ZEROED(context, e->stand_ins, 1));
        nim_stand_ins_init(e->stand_ins, context, tree);
    }
    for (nim_heap heap = 1; heap < end; heap++) {
        NIM_TRY(nim_learn_form(e->stand_ins, context, (nim_config){&heap, 1}));
        if (heap < e->count) continue;
        nim_stand_in equal = nim_find_stand_in(e->stand_ins, (nim_config){&heap, 1});
        uint8_t *rows = e->rows[heap];
        if (equal.has_star && !equal.has_component && e->star == 0) e->star = (uint8_t)heap;
        if (equal.has_star && e->star == 0) equal = (nim_stand_in){true, false, {&heap, 1}};
        if (equal.has_star) *rows++ = e->star;
        if (equal.has_component) *rows = (uint8_t)equal.component.heaps[0];
        e->count = (size_t)heap + 1;
    }
    return NIM_OK;
}

nim_status nim_equivalents_find(nim_equivalents *e, nim_context *context, const nim_tree *tree,
                                nim_heap last)
{
    const nim_heap end = NIM_MIN(last, NIM_COMPARED_HEAPS - 1) + 1;
    if (end <= e->count || e->spent >= MOST_CYCLES) return NIM_OK;
    const nim_turn turn = nim_begin_turn(context, MOST_CYCLES - e->spent);
    const nim_status status = compare_heaps(e, context, tree, end);
    e->spent += context->work - turn.start;
    const bool ran_out = nim_end_turn(context, turn, status);
    if (status == NIM_NO_MEMORY || (status == NIM_CANCELLED && !ran_out)) return status;
    /* A callback's failure matters only if the search comes to that heap. */
    if (status != NIM_OK || end == NIM_COMPARED_HEAPS) e->spent = MOST_CYCLES;
    if (e->spent >= MOST_CYCLES) nim_equivalents_release(e);
    return NIM_OK;
}
