/* Numbering the positions of a box. */
#include "heap/search/box.h"

void nim_box_init(nim_box *box, nim_context *context, const nim_rules *rules, nim_effort *effort)
{
    *box = (nim_box){.context = context, .rules = rules, .effort = effort};
}

void nim_box_release(nim_box *box)
{
    nim_free(box->context, box->rows);
    nim_free(box->context, box->counts);
    nim_free(box->context, box->runs);
    nim_free(box->context, box->won);
    nim_box_init(box, box->context, box->rules, box->effort);
}

/* Fills in the rows and counts the positions. Row 0 needs no table: its count under h is h. */
nim_status nim_box_build(nim_box *box, nim_config corner)
{
    nim_box_release(box);
    const uint64_t most = (uint64_t)1 << 48;
    uint64_t entries = 0;
    if (corner.heaps[corner.count - 1] >= most) return NIM_LIMIT;
    for (size_t j = 1; j < corner.count && entries < most; j++) entries += corner.heaps[j] + 2;
    /* The tables are filled for every question, so they must be cheap. */
    if (entries > 1 << 24) return NIM_LIMIT;
    NIM_TRY(NIM_RESERVE(box->context, box->rows, corner.count));
    NIM_TRY(NIM_RESERVE(box->context, box->counts, entries));

    box->rows[0] = (nim_box_row){.bound = corner.heaps[0]};
    box->size = corner.heaps[0] + 1;
    uint64_t *below = box->counts;
    for (size_t j = 1; j < corner.count; below += corner.heaps[j++] + 2) {
        const nim_box_row *smaller = &box->rows[j - 1];
        box->rows[j] = (nim_box_row){.bound = corner.heaps[j], .below = below};
        below[0] = 0;
        for (nim_heap h = 0; h <= corner.heaps[j]; h++) {
            nim_heap under = NIM_MIN(h, smaller->bound) + 1;
            box->size = below[h + 1] = below[h] + (j > 1 ? smaller->below[under] : under);
            if (box->size > most) return NIM_LIMIT;
        }
    }
    box->row_count = corner.count;
    return NIM_OK;
}

nim_status nim_box_measure(const nim_box *box, nim_config corner, uint64_t *size)
{
    /* A split leaves the box, and the sweep needs the same moves into every heap. */
    bool suits = nim_most_parts(box->rules) == 1 && nim_has_fixed_amounts(box->rules);
    nim_box trial = {.context = box->context};
    nim_status status = suits && corner.count > 0 ? nim_box_build(&trial, corner) : NIM_LIMIT;
    bool fits = status == NIM_OK && trial.size / 8 <= box->context->options.memory_limit / 4 * 3;
    *size = fits ? trial.size : UINT64_MAX;
    nim_box_release(&trial);
    return status == NIM_LIMIT ? NIM_OK : status;
}

static nim_status list_runs(nim_box *box, nim_heap top)
{
    nim_ranges ranges = nim_ranges_of(box->rules);
    if (ranges.count > 0 && box->listed < top) {
        NIM_TRY(NIM_RESERVE(box->context, box->runs, ranges.count));
        for (const nim_range *r = ranges.at; r < ranges.at + ranges.count && r->low <= top; r++)
            box->runs[box->run_count++] = (nim_run){r->low, NIM_MIN(r->high, top), NIM_SUBTRACT};
        box->listed = top;
    }
    const nim_code code = nim_code_of(box->rules);
    if (code.count > 0 && code.tail == 0) top = NIM_MIN(top, code.count - 1);
    while (box->listed < top) {
        nim_heap take = box->listed + 1;
        unsigned digit = nim_allowed(box->rules, top, take);
        NIM_TRY(NIM_RESERVE(box->context, box->runs, box->run_count + 1));
        if (digit != 0) box->runs[box->run_count++] = (nim_run){take, take, digit};
        box->listed = take;
        NIM_TRY(nim_tick(box->context, 200, box->effort->positions, 0));
    }
    return NIM_OK;
}

nim_status nim_box_prepare(nim_box *box)
{
    NIM_TRY(list_runs(box, box->rows[box->row_count - 1].bound));
    NIM_TRY(NIM_RESERVE(box->context, box->won, box->size / 64 + 1));
    return nim_clear(box->context, box->won, (size_t)(box->size / 64 + 1) * sizeof *box->won,
                     &box->cleared, box->effort->positions);
}

bool nim_box_holds(const nim_box *box, nim_config position)
{
    if (box->row_count == 0 || position.count > box->row_count) return false;
    const nim_box_row *rows = box->rows + (box->row_count - position.count);
    for (size_t j = 0; j < position.count; j++)
        if (position.heaps[j] > rows[j].bound) return false;
    return true;
}
