/* Retrograde search of a box. A move always leads to a lower number. So, going upward, a position
 * that no loss has marked as won is lost, and marks every position that has a move to it. Only
 * losses cost anything, and they are few. */
#include "search/search.h"

static uint64_t below(const nim_box *box, size_t row, nim_heap heap)
{
    return row > 0 ? box->rows[row].below[heap] : heap;
}

static void look_at(nim_box *box, uint64_t number)
{
    nim_heap most = UINT64_MAX;
    for (size_t j = box->row_count - 1; j > 0; j--) {
        nim_box_row *row = &box->rows[j];
        nim_heap heap = 0;
        for (nim_heap choices = NIM_MIN(most, row->bound) + 1; choices > 1; choices -= choices / 2)
            if (row->below[heap + choices / 2] <= number) heap += choices / 2;
        number -= row->below[heap];
        most = row->heap = heap;
    }
    box->rows[0].heap = number;
}

/* Marks the positions whose move left this row's heap. As the heap grows it passes larger ones,
 * which slide down a row. Returns the number of marks. */
static uint64_t mark_from_row(nim_search *search, uint64_t number, size_t row)
{
    const nim_box *box = &search->box;
    const nim_box_row *rows = box->rows;
    const nim_heap left = rows[row].heap;
    uint64_t others = number - below(box, row, left), marks = 0, hits = 0;
    for (const nim_run *run = box->runs; run < box->runs + box->run_count; run++) {
        if (!(run->digit & (left > 0 ? NIM_LEAVE_ONE : NIM_LEAVE_NONE))) continue;
        for (nim_heap heap = left + run->low; heap <= left + run->high; heap++, marks++) {
            for (; row + 1 < box->row_count && rows[row + 1].heap < heap; row++) {
                nim_heap passed = rows[row + 1].heap;
                if (passed > rows[row].bound) break;
                others += below(box, row, passed) - below(box, row + 1, passed);
            }
            if (heap > rows[row].bound) goto outside;
            uint64_t won = others + below(box, row, heap), *word = &box->won[won / 64];
            hits += *word >> won % 64 & 1;
            *word |= (uint64_t)1 << won % 64;
        }
    }
outside:
    search->hits += hits;
    return marks;
}

static bool has_a_move(nim_search *search)
{
    const nim_box *box = &search->box;
    for (size_t j = box->row_count; j-- > 0;)
        if (nim_walk_first_move(&search->walk, (nim_config){&box->rows[j].heap, 1}) == NIM_OK)
            return true;
    return false;
}

/* Deals with a position that has no move to a loss. Returns the work done. */
static uint64_t settle(nim_search *search, uint64_t number)
{
    nim_box *box = &search->box;
    uint64_t work = 8 * box->row_count;
    look_at(box, number);
    if (nim_rules_convention(search->rules) == NIM_MISERE && !has_a_move(search)) {
        box->won[number / 64] |= (uint64_t)1 << number % 64;
        return work;
    }
    for (size_t j = 0; j < box->row_count; j++)
        if (j + 1 == box->row_count || box->rows[j].heap != box->rows[j + 1].heap)
            work += 8 * mark_from_row(search, number, j);
    return work;
}

nim_status nim_box_sweep(nim_search *search, nim_config position, nim_verdict *verdict)
{
    nim_box *box = &search->box;
    uint64_t number = 0;
    for (size_t j = 0; j < position.count; j++)
        number += below(box, box->row_count - position.count + j, position.heaps[j]);

    search->hits += number < box->swept;
    while (box->swept <= number) {
        uint64_t open = ~box->won[box->swept / 64] >> box->swept % 64, work = 4;
        uint64_t next = open ? box->swept + (unsigned)__builtin_ctzll(open) : box->swept | 63;
        if (next > number) next = number;
        else if (open) work += settle(search, next);
        search->positions += next + 1 - box->swept;
        box->swept = next + 1;
        NIM_TRY(nim_tick(search->context, work, search->positions, 0));
    }
    *verdict = box->won[number / 64] >> number % 64 & 1 ? NIM_WON : NIM_LOST;
    return NIM_OK;
}
