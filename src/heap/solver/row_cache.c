/* Remembering the wanted moves of rows. */
#include "heap/solver/row_cache.h"

#include <string.h>

enum { COSTLY = 1 << 12 /* work */, MOST_ROWS = 1 << 14, MOST_MOVES = 1 << 12 };

static void begin_row(nim_row_cache *cache, nim_heap heap)
{
    size_t low = 0, high = cache->row_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (cache->rows[middle].heap < heap) low = middle + 1;
        else high = middle;
    }
    bool known = low < cache->row_count && cache->rows[low].heap == heap;
    cache->place = low;
    cache->present =
        known ? cache->rows[low] : (nim_cached_row){heap, cache->move_count, cache->move_count};
    cache->work_before = cache->work;
    /* Until a row has been costly, nothing is allocated. */
    cache->state = known                   ? NIM_ROW_REPEATING
                   : cache->work >= COSTLY ? NIM_ROW_NOTING
                                           : NIM_ROW_FINDING;
}

/* Makes room before finding, so that a failure loses no move. */
static nim_status make_room(nim_row_cache *cache, nim_context *context)
{
    size_t bytes =
        cache->row_count * sizeof *cache->rows + cache->present.end * sizeof *cache->moves;
    if (cache->row_count == MOST_ROWS || cache->present.end == MOST_MOVES ||
        bytes > context->options.memory_limit / 64)
        return NIM_LIMIT;
    NIM_TRY(NIM_RESERVE(context, cache->rows, cache->row_count + 1));
    return NIM_RESERVE(context, cache->moves, cache->present.end + 1);
}

static void end_row(nim_row_cache *cache)
{
    if (cache->state == NIM_ROW_NOTING && cache->work - cache->work_before >= COSTLY) {
        nim_cached_row *row = cache->rows + cache->place;
        memmove(row + 1, row, (cache->row_count++ - cache->place) * sizeof *row);
        *row = cache->present;
        cache->move_count = row->end;
    }
    cache->state = NIM_ROW_NEW;
}

static nim_status find_afresh(nim_row_cache *cache, nim_cursor *cursor, nim_find_fn find)
{
    nim_context *context = &((nim_filtering *)cursor->state)->solver->context;
    nim_status status = cache->state == NIM_ROW_NOTING ? make_room(cache, context) : NIM_OK;
    if (status == NIM_LIMIT) cache->state = NIM_ROW_FINDING;
    else NIM_TRY(status);
    uint64_t before = context->work;
    status = find(cursor);
    cache->work += context->work - before;
    if (status == NIM_OK && cache->state == NIM_ROW_NOTING)
        cache->moves[cache->present.end++] = nim_walk_of(cursor)->move;
    return status;
}

static nim_status repeat_move(nim_row_cache *cache, nim_move *move)
{
    if (cache->present.first == cache->present.end) return NIM_NO_MOVE;
    size_t row = move->index;
    *move = cache->moves[cache->present.first++];
    move->index = row;
    return NIM_OK;
}

nim_status nim_row_cache_find(nim_row_cache *cache, nim_cursor *cursor, nim_find_fn find)
{
    if (cache->state == NIM_ROW_NEW) begin_row(cache, nim_walk_of(cursor)->heap);
    nim_status status = cache->state == NIM_ROW_REPEATING
                            ? repeat_move(cache, &nim_walk_of(cursor)->move)
                            : find_afresh(cache, cursor, find);
    if (status == NIM_NO_MOVE) end_row(cache);
    return status;
}

void nim_row_cache_release(nim_row_cache *cache, nim_context *context)
{
    nim_free(context, cache->rows);
    nim_free(context, cache->moves);
}
