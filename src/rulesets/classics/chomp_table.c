/* The positions inside a board are numbered in dictionary order, so every bite goes down, and a
 * position's number is a sum with one term for each row. A bite at column x changes the terms of a
 * run of rows, so going up a column gives each option's number by one addition. */
#include "rulesets/classics/chomp_table.h"

#include "core/config.h"

enum { MOST_SQUARES = 1 << 24 };

typedef struct table {
    nim_heap *board, *next; /* the position whose value comes next */
    size_t rows, stride;
    bool misere;
    size_t
        *before; /* [row * stride + x]: ways to fill the rows from this one on, with it below x */
    uint16_t *values;
    size_t done;
    size_t *reached; /* for each value, the last position to reach it */
} table;

static void clear(nim_context *context, table *c)
{
    void *blocks[] = {c->board, c->next, c->before, c->values, c->reached};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
    *c = (table){0};
}

void nim_chomp_release(nim_context *context, void *data)
{
    clear(context, data);
    nim_free(context, data);
}

static bool covers(const table *c, nim_config position, bool misere)
{
    if (position.count > c->rows || misere != c->misere) return false;
    for (size_t row = 0; row < position.count; row++)
        if (position.heaps[row] > c->board[row]) return false;
    return true;
}

static nim_status count_positions(table *c, nim_context *context, nim_config board)
{
    NIM_TRY(NIM_ZEROED(context, c->before, (uint64_t)board.count * c->stride));
    for (size_t row = board.count; row-- > 0;) {
        size_t *before = c->before + row * c->stride;
        for (size_t x = 0; x + 1 < c->stride; x++) {
            const size_t ways = x > board.heaps[row]     ? 0
                                : row + 1 == board.count ? 1
                                                         : before[c->stride + x + 1];
            if (__builtin_add_overflow(before[x], ways, &before[x + 1]))
                return nim_exceed(context, NIM_LIMIT_MEMORY);
        }
    }
    return NIM_OK;
}

static nim_status start(table *c, nim_context *context, nim_config board, bool misere)
{
    uint64_t squares = 0;
    clear(context, c);
    for (size_t row = 0; row < board.count; row++)
        squares += NIM_MIN(board.heaps[row], MOST_SQUARES);
    if (squares >= MOST_SQUARES) return nim_exceed(context, NIM_LIMIT_MOVES);
    c->stride = (size_t)board.heaps[0] + 2;
    NIM_TRY(count_positions(c, context, board));
    NIM_TRY(NIM_RESERVE(context, c->values, c->before[c->stride - 1]));
    NIM_TRY(NIM_ZEROED(context, c->reached, UINT16_MAX + 2));
    NIM_TRY(NIM_ZEROED(context, c->next, board.count + 1));
    NIM_TRY(nim_config_copy(context, board, &c->board));
    /* Number 0 is the empty board. As the bite of the first square, it reaches no value. */
    c->values[0] = UINT16_MAX;
    c->next[0] = c->done = 1;
    c->rows = board.count;
    c->misere = misere;
    return NIM_OK;
}

/* Gives the next position's value, and its number of squares. */
static size_t least_missing(const table *c, size_t *squares)
{
    const size_t number = c->done, stride = c->stride, *before = c->before;
    const nim_heap *rows = c->next;
    size_t *reached = c->reached, height = 0, value = 0;
    for (size_t x = (size_t)rows[0]; x-- > 0;) {
        while (rows[height] > x) height++;
        size_t option = number;
        for (size_t row = height; row-- > 0;) {
            option -= before[row * stride + rows[row]] - before[row * stride + x];
            reached[c->values[option]] = number;
        }
        *squares += height;
    }
    while (reached[value] == number) value++;
    return number == 1 ? c->misere : value;
}

static void advance(table *c)
{
    size_t row = c->rows - 1;
    for (; row > 0 && c->next[row] == NIM_MIN(c->board[row], c->next[row - 1]); row--)
        c->next[row] = 0;
    c->next[row]++;
    c->done++;
}

nim_status nim_chomp_value(const nim_turn *t, nim_context *context, void **data, uint64_t *value)
{
    nim_config position = {t->from, t->count};
    while (position.heaps[position.count - 1] == 0) position.count--;
    if (!*data) NIM_TRY(nim_zeroed(context, (void *)data, 1, sizeof(table)));
    table *c = *data;
    if (!covers(c, position, t->misere)) NIM_TRY(start(c, context, position, t->misere));
    size_t number = 0;
    for (size_t row = 0; row < position.count; row++)
        number += c->before[row * c->stride + position.heaps[row]];
    while (c->done <= number) {
        size_t squares = 0, found = least_missing(c, &squares);
        if (found >= UINT16_MAX) return NIM_OVERFLOW;
        c->values[c->done] = (uint16_t)found;
        advance(c);
        NIM_TRY(nim_tick(context, 50 + 4 * squares, c->done, 0));
    }
    *value = c->values[number];
    return NIM_OK;
}
