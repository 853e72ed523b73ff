/* Going up through a box, a position that no loss has marked as won is lost, and marks every
 * position that has a move to it. Only losses cost anything, and they are few. */
#include "heap/search/sweep.h"

enum { MOST_MARKS = 1 << 16 }; /* between two ticks */

static nim_status tick(const nim_heap_sweep *s, uint64_t work)
{
    return nim_tick(s->sweep.context, work, s->effort->positions, 0);
}

static nim_status list_runs(nim_heap_sweep *s, nim_heap top)
{
    nim_context *context = s->sweep.context;
    const nim_ranges ranges = nim_ranges_of(s->rules);
    if (ranges.count > 0 && s->listed < top) {
        NIM_TRY(NIM_RESERVE(context, s->runs, ranges.count));
        for (const nim_range *r = ranges.at; r < ranges.at + ranges.count && r->low <= top; r++)
            s->runs[s->run_count++] = (nim_run){r->low, NIM_MIN(r->high, top), NIM_SUBTRACT};
        s->listed = top;
    }
    const nim_code code = nim_code_of(s->rules);
    if (code.count > 0 && code.tail == 0) top = NIM_MIN(top, code.count - 1);
    while (s->listed < top) {
        const nim_heap take = s->listed + 1;
        const unsigned digit = nim_allowed(s->rules, top, take);
        NIM_TRY(NIM_RESERVE(context, s->runs, s->run_count + 1));
        if (digit != 0) s->runs[s->run_count++] = (nim_run){take, take, digit};
        s->listed = take;
        NIM_TRY(tick(s, 200));
    }
    return NIM_OK;
}

/* Marks the positions whose move left the heap in the marking's row. As the heap grows it passes
 * larger ones, which slide down a row. Moves the marking on, to the next row if this one is done,
 * and returns the number of marks. */
static uint64_t mark_from_row(nim_heap_sweep *s)
{
    const nim_box *box = &s->sweep.box;
    uint64_t *cells = s->sweep.cells;
    const nim_box_row *rows = box->rows;
    const nim_marking from = s->marking;
    const nim_heap left = rows[from.row].heap;
    size_t row = from.row;
    uint64_t others = s->sweep.swept - nim_box_term(box, row, left), marks = 0, hits = 0;
    s->marking = (nim_marking){.row = row + 1};
    for (const nim_run *run = s->runs + from.run; run < s->runs + s->run_count; run++) {
        if (!(run->digit & (left > 0 ? NIM_LEAVE_ONE : NIM_LEAVE_NONE))) continue;
        nim_heap first = NIM_MAX(run->low, from.take);
        nim_heap last = NIM_MIN(run->high, first + (MOST_MARKS - marks));
        for (nim_heap heap = left + first; heap <= left + last; heap++, marks++) {
            for (; row + 1 < box->row_count && rows[row + 1].heap < heap; row++) {
                nim_heap passed = rows[row + 1].heap;
                if (passed > rows[row].bound) break;
                others += nim_box_term(box, row, passed) - nim_box_term(box, row + 1, passed);
            }
            if (heap > rows[row].bound) goto outside;
            uint64_t won = others + nim_box_term(box, row, heap), *word = &cells[won / 64];
            hits += *word >> won % 64 & 1;
            *word |= (uint64_t)1 << won % 64;
        }
        if (marks <= MOST_MARKS) continue;
        s->marking = (nim_marking){from.row, (size_t)(run - s->runs), last + 1};
        break;
    }
outside:
    s->effort->hits += hits;
    return marks;
}

/* Whether the present position is the end of a misere game. */
static bool is_won_without_moving(const nim_heap_sweep *s)
{
    const nim_box *box = &s->sweep.box;
    if (nim_rules_convention(s->rules) != NIM_MISERE) return false;
    for (size_t j = box->row_count; j-- > 0;) {
        const nim_heap heap = box->rows[j].heap;
        for (const nim_run *run = s->runs; run < s->runs + s->run_count && run->low <= heap; run++)
            if (((run->digit & NIM_LEAVE_ONE) && run->low < heap) ||
                ((run->digit & NIM_LEAVE_NONE) && heap <= run->high))
                return false;
    }
    return true;
}

/* Deals with the next position, which has no move to a loss. */
static nim_status settle_unmarked(nim_heap_sweep *s)
{
    nim_box *box = &s->sweep.box;
    const uint64_t rank = s->sweep.swept;
    nim_box_seek(box, rank);
    if (is_won_without_moving(s)) {
        ((uint64_t *)s->sweep.cells)[rank / 64] |= (uint64_t)1 << rank % 64;
        return NIM_OK;
    }
    for (size_t j; (j = s->marking.row) < box->row_count;) {
        if (j + 1 < box->row_count && box->rows[j].heap == box->rows[j + 1].heap) s->marking.row++;
        else NIM_TRY(tick(s, 16 * mark_from_row(s)));
    }
    s->marking.row = 0;
    return NIM_OK;
}

/* Settles one unmarked position, or passes the marked ones up to the end of a word. */
static nim_status settle(nim_sweep *sweep, uint64_t end)
{
    nim_heap_sweep *s = (nim_heap_sweep *)sweep;
    const uint64_t rank = sweep->swept,
                   unmarked = ~((uint64_t *)sweep->cells)[rank / 64] >> rank % 64;
    uint64_t steps = unmarked ? (unsigned)__builtin_ctzll(unmarked) : 64 - rank % 64;
    if (unmarked & 1) NIM_TRY(settle_unmarked(s));
    steps = NIM_MIN(NIM_MAX(steps, 1), end - rank);
    sweep->swept += steps;
    s->effort->positions += steps;
    return tick(s, unmarked & 1 ? 16 * sweep->box.row_count : 4);
}

void nim_heap_sweep_init(nim_heap_sweep *s, nim_context *context, const nim_rules *rules,
                         nim_effort *effort)
{
    *s = (nim_heap_sweep){.sweep = {.context = context, .settle = settle, .cell_bits = 1},
                          .rules = rules,
                          .effort = effort};
}

void nim_heap_sweep_release(nim_heap_sweep *s)
{
    nim_sweep_release(&s->sweep);
    nim_free(s->sweep.context, s->runs);
    nim_heap_sweep_init(s, s->sweep.context, s->rules, s->effort);
}

nim_status nim_heap_sweep_wins(nim_heap_sweep *s, nim_config position, bool *wins)
{
    nim_box *box = &s->sweep.box;
    if (!nim_box_holds(box, position)) nim_heap_sweep_release(s);
    NIM_TRY(nim_sweep_cover(&s->sweep, position));
    NIM_TRY(list_runs(s, box->rows[box->row_count - 1].bound));
    const uint64_t rank = nim_box_rank(box, position);
    s->effort->hits += rank <= s->sweep.swept;
    /* Its own marks can wait for a question about a later position. */
    NIM_TRY(nim_sweep_to(&s->sweep, rank));
    nim_box_seek(box, rank);
    *wins = ((uint64_t *)s->sweep.cells)[rank / 64] >> rank % 64 & 1 || is_won_without_moving(s);
    return NIM_OK;
}
