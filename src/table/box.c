/* Ranking the positions of a box. */
#include "table/box.h"

#define MOST_POSITIONS ((uint64_t)1 << 48)
enum { MOST_TERMS = 1 << 24 }; /* they are filled in without a tick */

void nim_box_release(nim_box *box, nim_context *context)
{
    nim_free(context, box->rows);
    nim_free(context, box->terms);
    *box = (nim_box){0};
}

nim_status nim_box_build(nim_box *box, nim_context *context, nim_config corner)
{
    nim_box_release(box, context);
    if (corner.heaps[corner.count - 1] >= MOST_POSITIONS)
        return nim_exceed(context, NIM_LIMIT_MEMORY);
    uint64_t count = 0;
    for (size_t j = 1; j < corner.count && count <= MOST_TERMS; j++) count += corner.heaps[j] + 2;
    if (count > MOST_TERMS) return nim_exceed(context, NIM_LIMIT_MOVES);
    NIM_TRY(NIM_RESERVE(context, box->rows, corner.count));
    NIM_TRY(NIM_RESERVE(context, box->terms, count));

    box->rows[0] = (nim_box_row){.bound = corner.heaps[0]};
    box->size = corner.heaps[0] + 1;
    uint64_t *terms = box->terms;
    for (size_t j = 1; j < corner.count; terms += corner.heaps[j++] + 2) {
        box->rows[j] = (nim_box_row){.bound = corner.heaps[j], .terms = terms};
        terms[0] = 0;
        for (nim_heap h = 0; h <= corner.heaps[j]; h++) {
            const nim_heap past = NIM_MIN(h, corner.heaps[j - 1]) + 1;
            box->size = terms[h + 1] = terms[h] + nim_box_term(box, j - 1, past);
            if (box->size > MOST_POSITIONS) return nim_exceed(context, NIM_LIMIT_MEMORY);
        }
    }
    box->row_count = corner.count;
    return NIM_OK;
}

bool nim_box_holds(const nim_box *box, nim_config position)
{
    if (box->row_count == 0 || position.count > box->row_count) return false;
    const nim_box_row *rows = box->rows + (box->row_count - position.count);
    for (size_t j = 0; j < position.count; j++)
        if (position.heaps[j] > rows[j].bound) return false;
    return true;
}

uint64_t nim_box_rank(const nim_box *box, nim_config position)
{
    uint64_t rank = 0;
    for (size_t j = 0; j < position.count; j++)
        rank += nim_box_term(box, box->row_count - position.count + j, position.heaps[j]);
    return rank;
}

void nim_box_seek(nim_box *box, uint64_t rank)
{
    nim_heap most = UINT64_MAX;
    for (size_t j = box->row_count - 1; j > 0; j--) {
        nim_box_row *row = &box->rows[j];
        nim_heap heap = 0;
        for (nim_heap choices = NIM_MIN(most, row->bound) + 1; choices > 1; choices -= choices / 2)
            if (row->terms[heap + choices / 2] <= rank) heap += choices / 2;
        rank -= row->terms[heap];
        most = row->heap = heap;
    }
    box->rows[0].heap = rank;
}

void nim_box_advance(nim_box *box)
{
    nim_box_row *row = box->rows, *top = row + box->row_count - 1;
    for (; row < top && row->heap == NIM_MIN(row->bound, row[1].heap); row++) row->heap = 0;
    row->heap++;
}
