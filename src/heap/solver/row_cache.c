/* Remembering the wanted moves of rows. */
#include "heap/solver/row_cache.h"

#include <string.h>

enum { COSTLY = 1 << 12 /* work */, MOST_ROWS = 1 << 14, MOST_MOVES = 1 << 12 };

static void begin_row(nim_echo *echo, nim_heap heap)
{
    size_t low = 0, high = echo->row_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (echo->rows[middle].heap < heap) low = middle + 1;
        else high = middle;
    }
    bool known = low < echo->row_count && echo->rows[low].heap == heap;
    echo->place = low;
    echo->present =
        known ? echo->rows[low] : (nim_echo_row){heap, echo->move_count, echo->move_count};
    echo->work_before = echo->work;
    /* Until a row has been costly, nothing is allocated. */
    echo->state = known ? NIM_ROW_ECHOING : echo->work >= COSTLY ? NIM_ROW_NOTING : NIM_ROW_FINDING;
}

/* Makes room before finding, so that a failure loses no move. */
static nim_status make_room(nim_echo *echo, nim_context *context)
{
    size_t bytes = echo->row_count * sizeof *echo->rows + echo->present.end * sizeof *echo->moves;
    if (echo->row_count == MOST_ROWS || echo->present.end == MOST_MOVES ||
        bytes > context->options.memory_limit / 64)
        return NIM_LIMIT;
    NIM_TRY(NIM_RESERVE(context, echo->rows, echo->row_count + 1));
    return NIM_RESERVE(context, echo->moves, echo->present.end + 1);
}

static void end_row(nim_echo *echo)
{
    if (echo->state == NIM_ROW_NOTING && echo->work - echo->work_before >= COSTLY) {
        nim_echo_row *row = echo->rows + echo->place;
        memmove(row + 1, row, (echo->row_count++ - echo->place) * sizeof *row);
        *row = echo->present;
        echo->move_count = row->end;
    }
    echo->state = NIM_ROW_NEW;
}

static nim_status find_afresh(nim_echo *echo, nim_quest *quest, nim_quest_fn find)
{
    nim_context *context = &quest->solver->context;
    nim_status status = echo->state == NIM_ROW_NOTING ? make_room(echo, context) : NIM_OK;
    if (status == NIM_LIMIT) echo->state = NIM_ROW_FINDING;
    else NIM_TRY(status);
    uint64_t before = context->work;
    status = find(quest);
    echo->work += context->work - before;
    if (status == NIM_OK && echo->state == NIM_ROW_NOTING)
        echo->moves[echo->present.end++] = quest->walk->move;
    return status;
}

static nim_status repeat_move(nim_echo *echo, nim_move *move)
{
    if (echo->present.first == echo->present.end) return NIM_NO_MOVE;
    size_t row = move->index;
    *move = echo->moves[echo->present.first++];
    move->index = row;
    return NIM_OK;
}

nim_status nim_echo_find(nim_echo *echo, nim_quest *quest, nim_quest_fn find)
{
    if (echo->state == NIM_ROW_NEW) begin_row(echo, quest->walk->heap);
    nim_status status = echo->state == NIM_ROW_ECHOING ? repeat_move(echo, &quest->walk->move)
                                                       : find_afresh(echo, quest, find);
    if (status == NIM_NO_MOVE) end_row(echo);
    return status;
}

void nim_echo_release(nim_echo *echo, nim_context *context)
{
    nim_free(context, echo->rows);
    nim_free(context, echo->moves);
}
