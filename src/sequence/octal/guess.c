/* Guessing that heaps are common. A heap reaches a common value only by an offset, so the least
 * common value that it misses follows exactly from the offsets alone. They are applied at three
 * levels: far ones to a line of heaps at a time, closer ones to a step, and the nearest singly. */
#include <string.h>

#include "sequence/octal/octal.h"

enum {
    BOUNDS = 2 * 8,      /* groups in a slice: two levels of eight */
    ROW_BYTES = 1 << 24, /* the most that the rows take */
    SAMPLE = 4096
};

/* Numbers the values of one class in order, by dropping the mask's lowest bit. It is linear. */
static size_t number_of(const nim_classes *classes, size_t value)
{
    size_t low = (classes->mask & -classes->mask) - 1;
    return (value & low) | (value >> 1 & ~low);
}

static nim_status list_offsets(nim_octal *octal)
{
    nim_guesser *g = &octal->guesser;
    const nim_classes *classes = &octal->classes;
    NIM_TRY(NIM_RESERVE(octal->sequence->context, g->offsets,
                        (uint64_t)classes->rare_count * octal->split_count + octal->code.count));
    g->offset_count = 0;
    /* Where position counts, an odd step from a common heap gives a rare value. */
    for (size_t take = 1; take < octal->code.count; take++)
        if ((octal->code.digits[take] & NIM_LEAVE_ONE) && !(take & classes->by_position))
            g->offsets[g->offset_count++] = (nim_offset){take, 0};
    for (size_t i = 0; i < classes->rare_count; i++)
        for (size_t t = 0; t < octal->split_count; t++)
            g->offsets[g->offset_count++] = (nim_offset){classes->rare[i] + octal->splits[t],
                                                         nim_octal_values(octal)[classes->rare[i]]};
    return NIM_OK;
}

/* A slice costs every heap a little, and its absence costs a few heaps a lot. Recent values tell
 * how many. */
static void choose_slices(nim_octal *octal, size_t threads)
{
    nim_guesser *g = &octal->guesser;
    const uint16_t *recent = nim_octal_values(octal) + octal->sequence->store.count - SAMPLE;
    uint32_t in_slice[NIM_MOST_SLICES + 1] = {0};
    for (size_t i = 0; i < SAMPLE; i++)
        in_slice[NIM_MIN(number_of(&octal->classes, recent[i]) / 8, NIM_MOST_SLICES)]++;
    g->shared = threads > 1 && g->offset_count * g->row_slices > 1024;
    uint64_t slice_cost = SAMPLE / (g->shared ? 80U : 48U), missed = SAMPLE, least = UINT64_MAX;
    for (size_t slices = 0; slices <= NIM_MIN(g->row_slices, NIM_MOST_SLICES); slices++) {
        if (slices * slice_cost + missed < least) {
            least = slices * slice_cost + missed;
            g->slices = slices;
        }
        missed -= in_slice[slices];
    }
    g->cost = 100 + 3 * least * g->offset_count / SAMPLE +
              octal->classes.variety * octal->classes.variety / 16;
}

/* Which of a slice's groups an offset joins, or BOUNDS for none. */
static size_t group_of(const nim_octal *octal, nim_offset offset)
{
    static const uint8_t order[8] = NIM_GROUP_ORDER;
    const nim_guesser *g = &octal->guesser;
    if (offset.back > g->window) return BOUNDS;
    size_t group = 0;
    while (order[group] != number_of(&octal->classes, offset.value) % 8) group++;
    return offset.back < (size_t)(g->shared ? 2 : 1) * NIM_LINE ? group : 8 + group;
}

static nim_status sort_offsets(nim_octal *octal)
{
    nim_guesser *g = &octal->guesser;
    nim_context *context = octal->sequence->context;
    NIM_TRY(NIM_RESERVE(context, g->near, NIM_STEP * (octal->split_count + 1) + 1));
    NIM_TRY(NIM_RESERVE(context, g->distant, g->offset_count));
    NIM_TRY(NIM_RESERVE(context, g->sources, (uint64_t)g->slices * g->offset_count));
    NIM_TRY(NIM_RESERVE(context, g->bounds, g->slices * BOUNDS + 1));

    /* Order them by group. `distant` has the room, and keeps those of no group at its end. */
    size_t starts[BOUNDS + 3] = {0};
    for (size_t i = 0; i < g->offset_count; i++) starts[group_of(octal, g->offsets[i]) + 2]++;
    for (size_t group = 0; group <= BOUNDS; group++) starts[group + 2] += starts[group + 1];
    for (size_t i = 0; i < g->offset_count; i++)
        g->distant[starts[group_of(octal, g->offsets[i]) + 1]++] = g->offsets[i];

    uint32_t count = 0;
    for (size_t list = 0; list < g->slices * BOUNDS; list++) {
        g->bounds[list] = count;
        for (size_t i = starts[list % BOUNDS]; i < starts[list % BOUNDS + 1]; i++) {
            size_t source = list / BOUNDS ^ number_of(&octal->classes, g->distant[i].value) / 8;
            if (source < g->row_slices)
                g->sources[count++] = (int32_t)(source * g->stride) - (int32_t)g->distant[i].back;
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
        g->near[at] = (nim_near){(uint16_t)o->back, (uint16_t)number_of(&octal->classes, o->value)};
    }
    g->near[near_count] = (nim_near){NIM_STEP, 0};
    return NIM_OK;
}

static void clear_rows(const nim_guesser *g, size_t from, size_t count)
{
    for (size_t s = 0; s < g->row_slices; s++)
        memset(g->rows + s * g->stride + (from - g->base), 0, count);
}

/* Drops all but the last window of heaps, if there is no room for two more lines. */
static void slide_rows(nim_guesser *g)
{
    if (g->filled - g->base + (size_t)2 * NIM_LINE <= g->stride) return;
    for (uint8_t *row = g->rows; row < g->rows + g->row_slices * g->stride; row += g->stride)
        memmove(row, row + (g->filled - g->window - g->base), g->window);
    g->base = g->filled - g->window;
}

/* Makes the rows end at the last proved heap. They may begin before heap 0, with unsigned wrap. */
static void fill_rows(nim_octal *octal, bool afresh)
{
    nim_guesser *g = &octal->guesser;
    const uint16_t *values = nim_octal_values(octal);
    size_t end = octal->sequence->store.count;
    if (afresh || g->filled - g->base < g->window || end - g->filled > g->window)
        g->base = g->filled = end - g->window;
    while (g->filled != end) {
        size_t count = NIM_MIN(end - g->filled, NIM_LINE);
        slide_rows(g);
        clear_rows(g, g->filled, count);
        for (; count > 0; count--, g->filled++) {
            size_t heap = g->filled;
            if (heap == 0 || heap >= end || !nim_is_common(&octal->classes, values[heap], heap))
                continue;
            size_t number = number_of(&octal->classes, values[heap]);
            g->rows[number / 8 * g->stride + (heap - g->base)] = (uint8_t)(1U << number % 8);
        }
    }
}

nim_status nim_guess_plan(nim_octal *octal, size_t threads)
{
    nim_guesser *g = &octal->guesser;
    const nim_classes *classes = &octal->classes;
    nim_context *context = octal->sequence->context;
    size_t span = (size_t)nim_store_span(&octal->sequence->store);
    size_t top = octal->sequence->store.largest | ((classes->mask & -classes->mask) * 2 - 1);
    size_t row_slices = number_of(classes, top) / 8 + 1;
    size_t furthest =
        octal->code.count + (classes->rare_count > 0 ? classes->rare[classes->rare_count - 1] : 0);
    size_t window = (size_t)2 * NIM_LINE;
    while (window < furthest && 4 * window * row_slices <= nim_allowance(octal, ROW_BYTES))
        window *= 2;

    bool afresh = row_slices != g->row_slices || window != g->window ||
                  classes->mask != g->rows_mask || classes->by_position != g->rows_by_position;
    if (afresh) {
        /* The odd 64 keeps the slices from falling on the same cache sets. */
        g->stride = window + NIM_MAX(window / 2, 4096) + 64;
        NIM_TRY(NIM_RESERVE(context, g->rows, g->stride * row_slices));
        g->row_slices = row_slices;
        g->window = window;
        g->rows_mask = classes->mask;
        g->rows_by_position = classes->by_position;
    }
    fill_rows(octal, afresh);
    if (octal->guesser_ready && !afresh && g->span == span && g->threads == threads) return NIM_OK;

    NIM_TRY(list_offsets(octal));
    choose_slices(octal, threads);
    NIM_TRY(sort_offsets(octal));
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
    octal->guesser_ready = true;
    return NIM_OK;
}

void nim_guess_forget(nim_guesser *g, size_t heap)
{
    g->base = g->filled - heap > g->filled - g->base ? heap : g->base;
    g->filled = heap;
}

void nim_guess_gather(void *user, size_t task, size_t worker)
{
    (void)worker;
    const nim_octal *octal = user;
    const nim_guesser *g = &octal->guesser;
    octal->sequence->kernels->gather_line(g->gathered + task * NIM_LINE,
                                          g->rows + (g->gathering - g->base), g->sources,
                                          g->bounds + task * BOUNDS + 8);
}

static void add_distant(const nim_octal *octal, uint8_t *reach, size_t start, size_t count)
{
    const nim_guesser *g = &octal->guesser;
    for (size_t d = 0; d < g->distant_count; d++) {
        const uint16_t *parts = nim_octal_values(octal) + (start - g->distant[d].back);
        for (size_t i = 0; i < count; i++) {
            size_t value = parts[i] ^ g->distant[d].value,
                   number = number_of(&octal->classes, value);
            if (number < 8 * g->slices && g->values[2 * number + (start + i) % 2] == value)
                reach[number / 8 * NIM_LINE + i] |= (uint8_t)(1U << number % 8);
        }
    }
}

/* The number of the guess for a heap that reaches everything in the slices. */
static uint16_t guess_singly(const nim_octal *octal, size_t heap)
{
    const nim_guesser *g = &octal->guesser;
    const uint16_t *values = nim_octal_values(octal) + heap;
    uint8_t *seen = memset(g->seen, 0, g->span);
    for (const nim_offset *o = g->offsets, *end = o + g->offset_count; o < end; o++)
        seen[*(values - o->back) ^ o->value] = 1;
    size_t number = 8 * g->slices;
    while (number < g->span / 2 && seen[g->values[2 * number + heap % 2]]) number++;
    return (uint16_t)number;
}

/* Guesses up to a step of heaps. Their own rows are clear, so gathering takes in exactly the moves
 * that leave the step. Returns how many it guessed. */
static size_t guess_step(nim_octal *octal, uint8_t *reach, size_t start, size_t count)
{
    const nim_guesser g = octal->guesser; /* a copy, which stores of bytes cannot alias */
    const nim_kernels *kernels = octal->sequence->kernels;
    const size_t largest = octal->sequence->store.largest;
    uint16_t *values = nim_octal_values(octal) + start;
    uint8_t *rows = g.rows + (start - g.base);
    for (size_t s = 0; s < g.slices; s++)
        kernels->gather_step(reach + s * NIM_LINE, rows, g.sources, g.bounds + s * BOUNDS);

    uint16_t numbers[NIM_STEP];
    for (size_t i = 0; i < count;) {
        size_t decided = kernels->decide(numbers, i, reach, g.slices, g.near);
        for (size_t end = NIM_MIN(decided + 1, count); i < end; i++) {
            if (i == decided) numbers[i] = guess_singly(octal, start + i);
            size_t number = numbers[i];
            uint16_t value = g.values[2 * number + (start + i) % 2];
            if (value > largest) return i;
            values[i] = value;
            rows[number / 8 * g.stride + i] = (uint8_t)(1U << number % 8);
        }
    }
    return count;
}

static void post_gathering(nim_guesser *g, nim_pool *pool, size_t start, uint8_t *reach)
{
    g->gathering = start;
    g->gathered = reach;
    nim_queue_post(&pool->urgent, g->slices);
}

size_t nim_guess(nim_octal *octal, nim_pool *pool, size_t start, size_t end)
{
    nim_guesser *g = &octal->guesser;
    uint8_t *reach = g->reach, *next = reach + g->slices * NIM_LINE;
    pool->urgent.run = nim_guess_gather;

    for (bool gathered = false; start < end; gathered = g->shared) {
        slide_rows(g);
        clear_rows(g, start, NIM_LINE);
        g->gathering = start;
        g->gathered = reach;
        if (!g->shared) {
            for (size_t s = 0; s < g->slices; s++) nim_guess_gather(octal, s, 0);
        } else if (!gathered) {
            post_gathering(g, pool, start, reach);
            nim_queue_finish(&pool->urgent);
        }
        size_t count = NIM_MIN(end - start, NIM_LINE), done = 0;
        if (g->shared && start + count < end) post_gathering(g, pool, start + count, next);

        add_distant(octal, reach, start, count);
        for (size_t at = 0; at < count && done == at; at += NIM_STEP)
            done += guess_step(octal, reach + at, start + at, NIM_MIN(count - at, NIM_STEP));
        if (g->shared) nim_queue_finish(&pool->urgent);
        g->filled = start += done;
        if (done < count) break;
        uint8_t *used = reach;
        reach = next;
        next = used;
    }
    return start;
}
