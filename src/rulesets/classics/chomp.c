/* Chomp. Theorems cover a few shapes in normal play, and a table the rest. */
#include "rulesets/classics/chomp_table.h"

static nim_status check(const nim_line_move *m, nim_error *error)
{
    if (m->count == 0 || m->from[0] == 0)
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "row 1 must keep its first square");
    for (size_t row = 1; row < m->count; row++)
        if (m->from[row] > m->from[row - 1])
            return NIM_FAIL(error, NIM_BAD_INPUT, 0, "row %zu is longer than the row before it",
                            row + 1);
    return NIM_OK;
}

static uint64_t most(const nim_line_move *m)
{
    return m->from[m->line] - (m->line == 0);
}

static void apply(const nim_line_move *m)
{
    const nim_heap left = m->from[m->line] - m->amount;
    for (size_t row = m->line; row < m->count; row++) m->to[row] = NIM_MIN(m->to[row], left);
}

static nim_status describe(const nim_line_move *m, const nim_heap *to, nim_error *words)
{
    const nim_change change = nim_change_of(m, to);
    const nim_heap left = to[change.first];
    if (change.grows) return NIM_ILLEGAL("a row cannot grow");
    if (to[0] == 0) return NIM_ILLEGAL("the first square of row 1 cannot be taken");
    for (size_t row = change.first; row < m->count; row++)
        if (to[row] != NIM_MIN(m->from[row], left))
            return NIM_ILLEGAL("cutting row %zu to %" PRIu64 " leaves %" PRIu64 " in row %zu",
                               change.first + 1, left, NIM_MIN(m->from[row], left), row + 1);
    return NIM_LEGAL("row %zu: bite at square %" PRIu64, change.first + 1, left + 1);
}

static nim_status locate(nim_line_move *m, const uint64_t *numbers, nim_error *words)
{
    const uint64_t row = numbers[0], square = numbers[1];
    if (row - 1 >= m->count || square - 1 >= m->from[row - 1])
        return NIM_NO_SUCH_MOVE("there is no square %" PRIu64 " in row %" PRIu64, square, row);
    m->line = (size_t)row - 1;
    m->amount = m->from[m->line] - (square - 1);
    return NIM_OK;
}

typedef enum shape { HOOK, TWO_ROWS, SQUARE, RECTANGLE, OTHER } shape;

static size_t rows_of(const nim_line_move *m)
{
    size_t low = 1, high = m->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (m->from[middle] > 0) low = middle + 1;
        else high = middle;
    }
    return low;
}

static shape shape_of(const nim_line_move *m)
{
    const size_t rows = rows_of(m);
    if (m->misere) return OTHER;
    if (rows == 1 || m->from[1] == 1) return HOOK;
    if (rows == 2) return TWO_ROWS;
    if (m->from[rows - 1] < m->from[0]) return OTHER;
    return m->from[0] == rows ? SQUARE : RECTANGLE;
}

static nim_ruling judge(const nim_line_move *m)
{
    switch (shape_of(m)) {
    case HOOK: return m->from[0] == rows_of(m) ? NIM_LOSES : NIM_WINS;
    case TWO_ROWS: return m->from[0] - m->from[1] == 1 ? NIM_LOSES : NIM_WINS;
    case SQUARE: return NIM_WINS;
    case RECTANGLE: return NIM_WINS_SOMEHOW;
    default: return NIM_NO_THEOREM;
    }
}

static uint64_t aim(const nim_line_move *m)
{
    const nim_heap width = m->from[0];
    const size_t rows = rows_of(m);
    switch (shape_of(m)) {
    case HOOK: return m->line == 0 ? width - NIM_MIN(width, rows) : m->line == width;
    case TWO_ROWS:
        if (width == m->from[1]) return m->line == 1;
        return m->line == 0 ? width - m->from[1] - 1 : 0;
    /* Any other bite leaves a rectangle, or leaves this one to the opponent. */
    default: return m->line == 1 ? width - 1 : 0;
    }
}

static void explain(const nim_line_move *m, nim_text *out)
{
    static const char *const reasons[OTHER + 1] = {
        [HOOK] = "The first row and column are two rows of Nim, which lose if they are equal.",
        [TWO_ROWS] = "Two rows lose if the first is longer by one, which can always be restored.",
        [SQUARE] = "A square wins by leaving its first row and column, and then copying each move.",
        [RECTANGLE] =
            ("A rectangle wins: any good reply to taking its last square alone could have\n"
             "  been played first (Gale). A search found the move.")};
    nim_append(out, "  %s\n", reasons[shape_of(m)]);
}

const nim_classic nim_chomp = {
    .name = "chomp",
    .description = "bite a square, and all right of it in its row and later ones; never the first",
    .layout.order = NIM_DESCENDING,
    .check = check,
    .tidy = nim_trim_zeros,
    .describe = describe,
    .phrases = {"row N: bite at square N", "row N, square N"},
    .locate = locate,
    .most = most,
    .apply = apply,
    .takes = true,
    .judge = judge,
    .aim = aim,
    .explain = explain,
    .compute = nim_chomp_value,
    .release = nim_chomp_release};
