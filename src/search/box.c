/* Numbering the positions of a box. */
#include "search/search.h"

void nim_box_release(nim_box *box, nim_context *context)
{
    nim_free(context, box->rows);
    nim_free(context, box->counts);
    nim_free(context, box->runs);
    nim_free(context, box->won);
    *box = (nim_box){0};
}

/* Fills in the rows and counts the positions. Row 0 needs no table: its count under h is h. */
static nim_status number(nim_box *box, nim_context *context, nim_config corner, uint64_t *size)
{
    const uint64_t most = (uint64_t)1 << 48;
    uint64_t entries = 0;
    if (corner.heaps[corner.count - 1] >= most) return NIM_LIMIT;
    for (size_t j = 1; j < corner.count && entries < most; j++) entries += corner.heaps[j] + 2;
    /* The tables are filled for every question, so they must be cheap. */
    if (entries > 1 << 24) return NIM_LIMIT;
    NIM_TRY(NIM_RESERVE(context, box->rows, corner.count));
    NIM_TRY(NIM_RESERVE(context, box->counts, entries));

    box->row_count = corner.count;
    box->rows[0] = (nim_box_row){.bound = corner.heaps[0]};
    *size = corner.heaps[0] + 1;
    uint64_t *below = box->counts;
    for (size_t j = 1; j < corner.count; below += corner.heaps[j++] + 2) {
        const nim_box_row *smaller = &box->rows[j - 1];
        box->rows[j] = (nim_box_row){.bound = corner.heaps[j], .below = below};
        below[0] = 0;
        for (nim_heap h = 0; h <= corner.heaps[j]; h++) {
            nim_heap under = NIM_MIN(h, smaller->bound) + 1;
            *size = below[h + 1] = below[h] + (j > 1 ? smaller->below[under] : under);
            if (*size > most) return NIM_LIMIT;
        }
    }
    return NIM_OK;
}

nim_status nim_box_measure(const nim_search *search, nim_config corner, uint64_t *size)
{
    /* A split leaves the box, and the sweep needs the same moves into every heap. */
    bool suits = nim_most_parts(search->rules) == 1 && nim_has_fixed_amounts(search->rules);
    nim_box box = {0};
    nim_status status =
        suits && corner.count > 0 ? number(&box, search->context, corner, size) : NIM_LIMIT;
    nim_box_release(&box, search->context);
    if (status != NIM_OK || *size / 8 > search->context->options.memory_limit / 4 * 3)
        *size = UINT64_MAX;
    return status == NIM_LIMIT ? NIM_OK : status;
}

static nim_status list_runs(nim_search *search, nim_heap top)
{
    nim_box *box = &search->box;
    const nim_rules *rules = search->rules;
    nim_ranges ranges = nim_ranges_of(rules);
    if (ranges.count > 0) {
        NIM_TRY(NIM_RESERVE(search->context, box->runs, ranges.count));
        for (size_t i = 0; i < ranges.count && ranges.at[i].low <= top; i++) {
            nim_range range = ranges.at[i];
            box->runs[box->run_count++] =
                (nim_run){range.low, NIM_MIN(range.high, top), NIM_SUBTRACT};
        }
        return NIM_OK;
    }
    for (nim_heap take = 1; take <= top; take++) {
        NIM_TRY(nim_tick(search->context, 100, search->positions, 0));
        unsigned digit = nim_allowed(rules, top, take);
        if (digit == 0) continue;
        NIM_TRY(NIM_RESERVE(search->context, box->runs, box->run_count + 1));
        box->runs[box->run_count++] = (nim_run){take, take, digit};
    }
    return NIM_OK;
}

nim_status nim_box_build(nim_search *search, nim_config corner)
{
    uint64_t size;
    nim_box_release(&search->box, search->context);
    NIM_TRY(number(&search->box, search->context, corner, &size));
    NIM_TRY(list_runs(search, corner.heaps[corner.count - 1]));
    return NIM_ZEROED(search->context, search->box.won, size / 64 + 1);
}

bool nim_box_holds(const nim_box *box, nim_config position)
{
    if (!box->won || position.count > box->row_count) return false;
    const nim_box_row *rows = box->rows + (box->row_count - position.count);
    for (size_t j = 0; j < position.count; j++)
        if (position.heaps[j] > rows[j].bound) return false;
    return true;
}
