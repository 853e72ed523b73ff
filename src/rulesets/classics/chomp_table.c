/* The positions inside a board are a box. A bite at one column changes the terms of a run of rows,
 * so going along that column gives each option's rank by one addition. */
#include "rulesets/classics/chomp_table.h"

#include "search/steps.h"
#include "search/sweep.h"

enum { MOST_SQUARES = 1 << 24 };

/* A cell is 1 + a value. Rank 0 is the empty board, which would be the bite of the first square. So
 * every position reaches the cell 0, and its own is the least that it does not reach. */
typedef struct table {
    nim_sweep sweep; /* first, so that it leads to the whole */
    bool misere;
    nim_heap *rows;    /* the position asked about, ascending */
    uint32_t *reached; /* a cell for each square of the board */
    nim_heap *scratch;
} table;

void nim_chomp_release(nim_context *context, void *data)
{
    table *t = data;
    nim_sweep_release(&t->sweep);
    void *blocks[] = {t->rows, t->reached, t->scratch, t};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
}

/* Gathers the cells of the present position's options, and returns how many they are. */
static size_t gather(const nim_sweep *sweep, uint32_t *reached)
{
    const nim_box *box = &sweep->box;
    const uint16_t *cells = sweep->cells;
    const nim_box_row *end = box->rows + box->row_count;
    size_t count = 0;
    for (size_t low = 0, x = 0; low < box->row_count; low++)
        for (const nim_heap heap = box->rows[low].heap; x < heap; x++) {
            uint64_t rank = sweep->swept - nim_box_term(box, low, heap) + nim_box_term(box, low, x);
            reached[count++] = cells[rank];
            for (const nim_box_row *row = box->rows + low + 1; row < end; row++) {
                rank -= row->terms[row->heap] - row->terms[x];
                reached[count++] = cells[rank];
            }
        }
    return count;
}

static nim_status settle(nim_sweep *sweep, uint64_t end)
{
    (void)end;
    table *t = (table *)sweep;
    const size_t squares = gather(sweep, t->reached);
    uint32_t cell;
    NIM_TRY(nim_mex(sweep->context, t->reached, squares, &t->scratch, &cell));
    if (cell > UINT16_MAX) return NIM_OVERFLOW;
    ((uint16_t *)sweep->cells)[sweep->swept] = (uint16_t)(cell + (squares == 1 && t->misere));
    nim_box_advance(&sweep->box);
    return nim_tick(sweep->context, 50 + 4 * (uint64_t)squares, ++sweep->swept, 0);
}

nim_status nim_chomp_value(const nim_line_move *m, nim_search *search, void **data, uint64_t *value)
{
    nim_context *context = search->context;
    if (!*data) {
        NIM_TRY(nim_zeroed(context, (void *)data, 1, sizeof(table)));
        *(nim_sweep *)*data = (nim_sweep){.context = context, .settle = settle, .cell_bits = 16};
    }
    table *t = *data;
    NIM_TRY(NIM_RESERVE(context, t->rows, m->count));
    nim_config position = {t->rows, 0};
    uint64_t squares = 0;
    for (size_t row = m->count; row-- > 0; squares += NIM_MIN(m->from[row], MOST_SQUARES))
        if (m->from[row] > 0) t->rows[position.count++] = m->from[row];
    if (squares >= MOST_SQUARES) return nim_exceed(context, NIM_LIMIT_MOVES);

    if (t->misere != m->misere) nim_sweep_release(&t->sweep);
    t->misere = m->misere;
    NIM_TRY(NIM_RESERVE(context, t->reached, squares));
    NIM_TRY(nim_sweep_cover(&t->sweep, position));
    const uint64_t rank = nim_box_rank(&t->sweep.box, position);
    NIM_TRY(nim_sweep_to(&t->sweep, rank + 1));
    *value = ((const uint16_t *)t->sweep.cells)[rank] - 1U;
    return NIM_OK;
}
