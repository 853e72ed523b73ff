/* Guessing that heaps are common. A heap reaches a common value only by an offset, so the least
 * common value that it misses follows exactly from the offsets alone. They are applied at three
 * levels: far ones to a line of heaps at a time, closer ones to a step, and the nearest singly. */
#include "sequence/octal/guess.h"

#include <assert.h>
#include <string.h>

enum {
    BOUNDS = 2 * 8,         /* groups in a slice: two levels of eight */
    SAMPLE = 4096,          /* recent heaps, which tell how many slices to gather */
    SINGLE_COST = 48,       /* slices that cost as much as guessing a heap singly */
    SHARED_SINGLE_COST = 80 /* the same when threads share the gathering */
};

/* Numbers the values of one class in order, by dropping the mask's lowest bit. It is linear. */
static size_t number_of(nim_classes classes, size_t value)
{
    size_t low = (classes.mask & -classes.mask) - 1;
    return (value & low) | (value >> 1 & ~low);
}

static nim_status list_offsets(nim_guesser *g)
{
    const nim_census *census = g->census;
    NIM_TRY(NIM_RESERVE(g->game->context, g->offsets,
                        (uint64_t)census->rare_count * g->game->split_count + g->game->code.count));
    g->offset_count = 0;
    /* Where position counts, an odd step from a common heap gives a rare value. */
    for (size_t take = 1; take < g->game->code.count; take++)
        if ((g->game->code.digits[take] & NIM_LEAVE_ONE) && !(take & census->classes.by_position))
            g->offsets[g->offset_count++] = (nim_offset){take, 0};
    for (size_t i = 0; i < census->rare_count; i++)
        for (size_t t = 0; t < g->game->split_count; t++)
            g->offsets[g->offset_count++] = (nim_offset){census->rare[i] + g->game->splits[t],
                                                         g->game->values[census->rare[i]]};
    return NIM_OK;
}

/* A slice costs every heap a little, and its absence costs a few heaps a lot. Recent values tell
 * how many. */
static void choose_slices(nim_guesser *g, size_t threads)
{
    const size_t sample = NIM_MAX(NIM_MIN(SAMPLE, g->game->count), 1);
    const uint16_t *recent = g->game->values + g->game->count - sample;
    uint32_t in_slice[NIM_MOST_SLICES + 1] = {0};
    for (size_t i = 0; i < sample; i++)
        in_slice[NIM_MIN(number_of(g->rows.classes, recent[i]) / 8, NIM_MOST_SLICES)]++;
    g->shared = threads > 1 && g->offset_count * g->rows.slices > g->game->tuning->share_rows_from;
    uint64_t slice_cost = sample / (g->shared ? SHARED_SINGLE_COST : SINGLE_COST), missed = sample,
             least = UINT64_MAX;
    for (size_t slices = 0; slices <= NIM_MIN(g->rows.slices, NIM_MOST_SLICES); slices++) {
        if (slices * slice_cost + missed < least) {
            least = slices * slice_cost + missed;
            g->slices = slices;
        }
        missed -= in_slice[slices];
    }
    g->cost =
        100 + 3 * least * g->offset_count / sample + g->census->variety * g->census->variety / 16;
}

/* Which of a slice's groups an offset joins, or BOUNDS for none. */
static size_t group_of(const nim_guesser *g, nim_offset offset)
{
    static const uint8_t order[8] = NIM_GROUP_ORDER;
    if (offset.back > g->rows.window) return BOUNDS;
    size_t group = 0;
    while (order[group] != number_of(g->rows.classes, offset.value) % 8) group++;
    return offset.back < (size_t)(g->shared ? 2 : 1) * NIM_LINE ? group : 8 + group;
}

static nim_status sort_offsets(nim_guesser *g)
{
    nim_context *context = g->game->context;
    NIM_TRY(NIM_RESERVE(context, g->near, NIM_STEP * (g->game->split_count + 1) + 1));
    NIM_TRY(NIM_RESERVE(context, g->distant, g->offset_count));
    NIM_TRY(NIM_RESERVE(context, g->sources, (uint64_t)g->slices * g->offset_count));
    NIM_TRY(NIM_RESERVE(context, g->bounds, g->slices * BOUNDS + 1));

    /* Order them by group. `distant` has the room, and keeps those of no group at its end. */
    size_t starts[BOUNDS + 3] = {0};
    for (size_t i = 0; i < g->offset_count; i++) starts[group_of(g, g->offsets[i]) + 2]++;
    for (size_t group = 0; group <= BOUNDS; group++) starts[group + 2] += starts[group + 1];
    for (size_t i = 0; i < g->offset_count; i++)
        g->distant[starts[group_of(g, g->offsets[i]) + 1]++] = g->offsets[i];

    uint32_t count = 0;
    for (size_t list = 0; list < g->slices * BOUNDS; list++) {
        g->bounds[list] = count;
        for (size_t i = starts[list % BOUNDS]; i < starts[list % BOUNDS + 1]; i++) {
            size_t source = list / BOUNDS ^ number_of(g->rows.classes, g->distant[i].value) / 8;
            if (source < g->rows.slices)
                g->sources[count++] =
                    (int32_t)(source * g->rows.stride) - (int32_t)g->distant[i].back;
        }
    }
    g->bounds[g->slices * BOUNDS] = count;

    g->distant_count = g->offset_count - starts[BOUNDS];
    memmove(g->distant, g->distant + starts[BOUNDS], g->distant_count * sizeof *g->distant);

    size_t near_count = 0;
    for (const nim_offset *o = g->offsets; o < g->offsets + g->offset_count; o++) {
        if (o->back >= NIM_STEP) continue;
        size_t at = near_count++;
        for (; at > 0 && g->near[at - 1].back > o->back; at--) g->near[at] = g->near[at - 1];
        g->near[at] = (nim_near){(uint16_t)o->back, (uint16_t)number_of(g->rows.classes, o->value)};
    }
    g->near[near_count] = (nim_near){NIM_STEP, 0};
    return NIM_OK;
}

static void clear_rows(const nim_rows *rows, size_t from, size_t count)
{
    assert(from - rows->base + count <= rows->stride);
    for (size_t s = 0; s < rows->slices; s++)
        memset(rows->bytes + s * rows->stride + (from - rows->base), 0, count);
}

/* Drops all but the last window of heaps, if there is no room for two more lines. */
static void slide_rows(nim_rows *rows)
{
    if (rows->filled - rows->base + (size_t)2 * NIM_LINE <= rows->stride) return;
    for (uint8_t *row = rows->bytes; row < rows->bytes + rows->slices * rows->stride;
         row += rows->stride)
        memmove(row, row + (rows->filled - rows->window - rows->base), rows->window);
    rows->base = rows->filled - rows->window;
}

/* Makes the rows end at `end`. They may begin before heap 0, with unsigned wrap. */
static void fill_rows(nim_rows *rows, const uint16_t *values, size_t end)
{
    if (rows->filled - rows->base < rows->window || end - rows->filled > rows->window)
        rows->base = rows->filled = end - rows->window;
    while (rows->filled != end) {
        size_t count = NIM_MIN(end - rows->filled, NIM_LINE);
        slide_rows(rows);
        clear_rows(rows, rows->filled, count);
        for (; count > 0; count--, rows->filled++) {
            size_t heap = rows->filled;
            if (heap == 0 || heap >= end || !nim_is_common(rows->classes, values[heap], heap))
                continue;
            size_t number = number_of(rows->classes, values[heap]);
            rows->bytes[number / 8 * rows->stride + (heap - rows->base)] =
                (uint8_t)(1U << number % 8);
        }
    }
}

bool nim_can_guess(const nim_octal_game *game, const nim_census *census)
{
    size_t last_rare = census->rare_count > 0 ? census->rare[census->rare_count - 1] : 0;
    return census->sparse && game->count - last_rare >= game->code.count;
}

/* Sets `afresh` if the rows had to change their shape. */
static nim_status shape_rows(nim_guesser *g, bool *afresh)
{
    const nim_octal_game *game = g->game;
    const nim_census *census = g->census;
    const nim_classes classes = census->classes;
    size_t top = game->largest | ((classes.mask & -classes.mask) * 2 - 1);
    size_t slices = number_of(classes, top) / 8 + 1;
    size_t furthest =
        game->code.count + (census->rare_count > 0 ? census->rare[census->rare_count - 1] : 0);
    size_t window = (size_t)2 * NIM_LINE;
    while (window < furthest && 4 * window * slices <= nim_allowance(game, game->tuning->row_bytes))
        window *= 2;

    nim_rows *rows = &g->rows;
    *afresh = slices != rows->slices || window != rows->window ||
              classes.mask != rows->classes.mask ||
              classes.by_position != rows->classes.by_position;
    if (!*afresh) return NIM_OK;
    /* The odd 64 keeps the slices from falling on the same cache sets. */
    size_t stride = window + NIM_MAX(window / 2, 4096) + 64;
    NIM_TRY(NIM_RESERVE(game->context, rows->bytes, stride * slices));
    *rows = (nim_rows){.bytes = rows->bytes,
                       .classes = classes,
                       .slices = slices,
                       .stride = stride,
                       .window = window};
    return NIM_OK;
}

nim_status nim_guess_plan(nim_guesser *g, size_t threads)
{
    const nim_census *census = g->census;
    const nim_classes classes = census->classes;
    nim_context *context = g->game->context;
    const size_t span = g->game->span;
    assert(nim_can_guess(g->game, census));
    bool afresh;
    NIM_TRY(shape_rows(g, &afresh));
    fill_rows(&g->rows, g->game->values, g->game->count);
    if (!afresh && g->choice == census->choices && g->rare_count == census->rare_count &&
        g->span == span && g->threads == threads)
        return NIM_OK;

    NIM_TRY(list_offsets(g));
    choose_slices(g, threads);
    NIM_TRY(sort_offsets(g));
    NIM_TRY(NIM_RESERVE(context, g->reach, 2 * g->slices * NIM_LINE));
    NIM_TRY(NIM_RESERVE(context, g->seen, span));
    NIM_TRY(NIM_RESERVE(context, g->values, span + 2));
    for (size_t value = 0; value < span; value++)
        for (size_t parity = 0; parity < 2; parity++)
            if (nim_is_common(classes, value, parity))
                g->values[2 * number_of(classes, value) + parity] = (uint16_t)value;
    g->values[span] = g->values[span + 1] = UINT16_MAX;
    g->span = span;
    g->threads = threads;
    g->choice = census->choices;
    g->rare_count = census->rare_count;
    return NIM_OK;
}

void nim_guess_forget(nim_guesser *g, size_t heap)
{
    g->rows.base = g->rows.filled - heap > g->rows.filled - g->rows.base ? heap : g->rows.base;
    g->rows.filled = heap;
}

static void gather_slice(void *user, size_t task, size_t worker)
{
    (void)worker;
    const nim_guesser *g = user;
    g->game->kernels->gather_line(g->gathered + task * NIM_LINE,
                                  g->rows.bytes + (g->gathering - g->rows.base), g->sources,
                                  g->bounds + task * BOUNDS + 8);
}

static void add_distant(const nim_guesser *g, uint8_t *reach, size_t start, size_t count)
{
    for (size_t d = 0; d < g->distant_count; d++) {
        const uint16_t *parts = g->game->values + (start - g->distant[d].back);
        for (size_t i = 0; i < count; i++) {
            size_t value = parts[i] ^ g->distant[d].value,
                   number = number_of(g->rows.classes, value);
            if (number < 8 * g->slices && g->values[2 * number + (start + i) % 2] == value)
                reach[number / 8 * NIM_LINE + i] |= (uint8_t)(1U << number % 8);
        }
    }
}

/* The number of the guess for a heap that reaches everything in the slices. */
static uint16_t guess_singly(const nim_guesser *g, size_t heap)
{
    const uint16_t *values = g->game->values + heap;
    uint8_t *seen = memset(g->seen, 0, g->span);
    for (const nim_offset *o = g->offsets, *end = o + g->offset_count; o < end; o++)
        seen[*(values - o->back) ^ o->value] = 1;
    size_t number = 8 * g->slices;
    while (number < g->span / 2 && seen[g->values[2 * number + heap % 2]]) number++;
    return (uint16_t)number;
}

/* Guesses up to a step of heaps. Their own rows are clear, so gathering takes in exactly the moves
 * that leave the step. Returns how many it guessed. */
static size_t guess_step(const nim_guesser *guesser, uint8_t *reach, size_t start, size_t count)
{
    const nim_guesser g = *guesser; /* a copy, which stores of bytes cannot alias */
    const nim_kernels *kernels = g.game->kernels;
    const size_t largest = g.game->largest;
    uint16_t *values = g.game->values + start;
    uint8_t *rows = g.rows.bytes + (start - g.rows.base);
    for (size_t s = 0; s < g.slices; s++)
        kernels->gather_step(reach + s * NIM_LINE, rows, g.sources, g.bounds + s * BOUNDS);

    uint16_t numbers[NIM_STEP];
    for (size_t i = 0; i < count;) {
        size_t decided = kernels->decide(numbers, i, reach, g.slices, g.near);
        for (size_t end = NIM_MIN(decided + 1, count); i < end; i++) {
            if (i == decided) numbers[i] = guess_singly(guesser, start + i);
            size_t number = numbers[i];
            uint16_t value = g.values[2 * number + (start + i) % 2];
            if (value > largest) return i;
            values[i] = value;
            rows[number / 8 * g.rows.stride + i] = (uint8_t)(1U << number % 8);
        }
    }
    return count;
}

static void post_gathering(nim_guesser *g, nim_pool *pool, size_t start, uint8_t *reach)
{
    g->gathering = start;
    g->gathered = reach;
    nim_queue_open(&pool->urgent, gather_slice, g);
    nim_pool_post(pool, &pool->urgent, g->slices);
}

size_t nim_guess(nim_guesser *g, nim_pool *pool, size_t start, size_t end)
{
    uint8_t *reach = g->reach, *next = reach + g->slices * NIM_LINE;
    assert(start == g->rows.filled);

    for (bool gathered = false; start < end; gathered = g->shared) {
        slide_rows(&g->rows);
        clear_rows(&g->rows, start, NIM_LINE);
        g->gathering = start;
        g->gathered = reach;
        if (!g->shared) {
            for (size_t s = 0; s < g->slices; s++) gather_slice(g, s, 0);
        } else if (!gathered) {
            post_gathering(g, pool, start, reach);
            nim_queue_finish(&pool->urgent);
        }
        size_t count = NIM_MIN(end - start, NIM_LINE), done = 0;
        if (g->shared && start + count < end) post_gathering(g, pool, start + count, next);

        add_distant(g, reach, start, count);
        for (size_t at = 0; at < count && done == at; at += NIM_STEP)
            done += guess_step(g, reach + at, start + at, NIM_MIN(count - at, NIM_STEP));
        if (g->shared) nim_queue_finish(&pool->urgent);
        g->rows.filled = start += done;
        if (done < count) break;
        uint8_t *used = reach;
        reach = next;
        next = used;
    }
    return start;
}

void nim_guesser_release(nim_guesser *g)
{
    void *blocks[] = {g->rows.bytes, g->offsets, g->near,  g->distant, g->sources,
                      g->bounds,     g->values,  g->reach, g->seen};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(g->game->context, blocks[i]);
    *g = (nim_guesser){.game = g->game, .census = g->census};
}
