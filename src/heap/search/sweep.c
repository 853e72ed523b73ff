/* Retrograde search of a box. A move always leads to a lower number. So, going upward, a position
 * that no loss has marked as won is lost, and marks every position that has a move to it. Only
 * losses cost anything, and they are few. */
#include "heap/search/box.h"

enum { MOST_MARKS = 1 << 16 }; /* between two ticks */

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

/* Marks the positions whose move left the heap in the marking's row. As the heap grows it passes
 * larger ones, which slide down a row. Moves the marking on, to the next row if this one is done,
 * and returns the number of marks. */
static uint64_t mark_from_row(nim_box *box, uint64_t number)
{
    const nim_box_row *rows = box->rows;
    const nim_marking from = box->marking;
    const nim_heap left = rows[from.row].heap;
    size_t row = from.row;
    uint64_t others = number - below(box, row, left), marks = 0, hits = 0;
    box->marking = (nim_marking){.row = row + 1};
    for (const nim_run *run = box->runs + from.run; run < box->runs + box->run_count; run++) {
        if (!(run->digit & (left > 0 ? NIM_LEAVE_ONE : NIM_LEAVE_NONE))) continue;
        nim_heap first = NIM_MAX(run->low, from.take);
        nim_heap last = NIM_MIN(run->high, first + (MOST_MARKS - marks));
        for (nim_heap heap = left + first; heap <= left + last; heap++, marks++) {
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
        if (marks <= MOST_MARKS) continue;
        box->marking = (nim_marking){from.row, (size_t)(run - box->runs), last + 1};
        break;
    }
outside:
    box->effort->hits += hits;
    return marks;
}

/* Whether the position looked at is the end of a misere game. */
static bool is_won_without_moving(const nim_box *box)
{
    if (nim_rules_convention(box->rules) != NIM_MISERE) return false;
    for (size_t j = box->row_count; j-- > 0;) {
        const nim_heap heap = box->rows[j].heap;
        for (const nim_run *run = box->runs; run < box->runs + box->run_count && run->low <= heap;
             run++)
            if (((run->digit & NIM_LEAVE_ONE) && run->low < heap) ||
                ((run->digit & NIM_LEAVE_NONE) && heap <= run->high))
                return false;
    }
    return true;
}

/* Deals with the next position, which has no move to a loss. */
static nim_status settle(nim_box *box)
{
    const uint64_t number = box->swept;
    look_at(box, number);
    if (is_won_without_moving(box)) {
        box->won[number / 64] |= (uint64_t)1 << number % 64;
        return NIM_OK;
    }
    for (size_t j; (j = box->marking.row) < box->row_count;) {
        if (j + 1 < box->row_count && box->rows[j].heap == box->rows[j + 1].heap)
            box->marking.row++;
        else
            NIM_TRY(
                nim_tick(box->context, 16 * mark_from_row(box, number), box->effort->positions, 0));
    }
    box->marking.row = 0;
    return NIM_OK;
}

nim_status nim_box_sweep(nim_box *box, nim_config position, nim_verdict *verdict)
{
    NIM_TRY(nim_box_prepare(box));
    uint64_t number = 0;
    for (size_t j = 0; j < position.count; j++)
        number += below(box, box->row_count - position.count + j, position.heaps[j]);

    box->effort->hits += number <= box->swept;
    while (box->swept < number) {
        uint64_t open = ~box->won[box->swept / 64] >> box->swept % 64;
        uint64_t steps = open & 1 ? 1
                         : open   ? (unsigned)__builtin_ctzll(open)
                                  : 64 - box->swept % 64;
        if (open & 1) NIM_TRY(settle(box));
        steps = NIM_MIN(steps, number - box->swept);
        box->swept += steps;
        box->effort->positions += steps;
        NIM_TRY(
            nim_tick(box->context, open & 1 ? 16 * box->row_count : 4, box->effort->positions, 0));
    }
    /* Its own marks can wait for a question about a later position. */
    look_at(box, number);
    bool won = box->won[number / 64] >> number % 64 & 1;
    *verdict = won || is_won_without_moving(box) ? NIM_WON : NIM_LOST;
    return NIM_OK;
}
