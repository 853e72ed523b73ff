/* The engine for any subtraction set. Heaps go in blocks. First, tasks mark what each heap reaches
 * outside the block; then the heaps are decided in order, with the moves inside it.
 *
 * A dense set is held as a table of tiles, and each earlier heap ORs that into the tile of its own
 * value: 2048 heaps at a stroke. A sparse set is a list, and each amount marks a run of heaps. */
#include <string.h>

#include "core/pool/pool.h"
#include "heap/sequence/sequence.h"

enum {
    RUN = 32,              /* heaps in a task, for a sparse set */
    SPARSE_TASKS = 16,     /* in a block, for each thread */
    SPARSE_WORK = 1 << 24, /* marks in them, so that cancelling is prompt */
    MOST_TABLE = 40 << 20, /* bytes, at one for each heap */
    MOST_MARKS = 16 << 20, /* bytes */
    DENSE_ONE_IN = 200     /* A set is dense if at least one number in this many is an amount. */
};

typedef struct amounts {
    nim_sequence *sequence;
    size_t *list; /* ascending */
    size_t count;
    size_t listed;  /* the list has all amounts below this */
    uint8_t *table; /* bit j of byte NIM_TILE + d says whether d + 256j is an amount */
    size_t table_size, tabled;
    uint8_t *marks;
    size_t task_size; /* of one task's marks */
    size_t start, end;
} amounts;

static nim_status list_amounts(amounts *a, size_t end)
{
    const nim_rules *rules = a->sequence->rules;
    for (nim_heap take;
         a->listed < end && nim_next_take(rules, end - 1, NIM_MAX(a->listed, 1), &take);) {
        NIM_TRY(NIM_RESERVE(a->sequence->context, a->list, a->count + 1));
        a->list[a->count++] = (size_t)take;
        a->listed = (size_t)take + 1;
        NIM_TRY(nim_sequence_tick(a->sequence, 2000));
    }
    a->listed = NIM_MAX(a->listed, end);
    return NIM_OK;
}

static size_t largest_amount(const amounts *a)
{
    return a->count > 0 ? a->list[a->count - 1] : 0;
}

static nim_status fill_table(amounts *a)
{
    size_t size = NIM_TILE + NIM_MAX(largest_amount(a), (size_t)NIM_TILE) + NIM_LINE + 1;
    NIM_TRY(NIM_RESERVE(a->sequence->context, a->table, size));
    memset(a->table + a->table_size, 0, size - a->table_size);
    a->table_size = size;
    for (; a->tabled < a->count; a->tabled++)
        for (size_t j = 0; j < 8; j++)
            a->table[NIM_TILE + a->list[a->tabled] - NIM_LINE * j] |= (uint8_t)(1U << j);
    return NIM_OK;
}

/* Marks, in the tiles of a task, the moves to the heaps from `from` to before `to`. */
static void push_heaps(const amounts *a, size_t task, size_t from, size_t to)
{
    size_t tile = a->start + task * NIM_TILE, reach = largest_amount(a);
    if (tile > reach) from = NIM_MAX(from, tile - reach);
    if (from < to)
        a->sequence->kernels->push(a->marks + task * a->task_size,
                                   a->table + (NIM_TILE + tile - from),
                                   (const uint16_t *)a->sequence->store.values + from, to - from);
}

static void mark_dense(void *user, size_t task, size_t worker)
{
    (void)worker;
    const amounts *a = user;
    memset(a->marks + task * a->task_size, 0, a->task_size);
    push_heaps(a, task, 0, a->start);
}

static size_t decide_dense(const amounts *a, size_t heap)
{
    size_t task = (heap - a->start) / NIM_TILE, i = (heap - a->start) % NIM_TILE, value = 0;
    if (i == 0) push_heaps(a, task, a->start, heap);
    else push_heaps(a, task, heap - 1, heap);
    const uint8_t *marks = a->marks + task * a->task_size + i % NIM_LINE;
    while (marks[value * NIM_LINE] >> i / NIM_LINE & 1) value++;
    return value;
}

/* Loads four values at a time, and all before any store, which they would have to wait behind. */
static inline void mark_run(uint8_t *marks, const uint16_t *values)
{
    static const uint16_t lanes[4] = {0, 1, 2, 3};
    uint64_t words[RUN / 4], lane; /* which heap each quarter of a word is, in either byte order */
    memcpy(&lane, lanes, sizeof lane);
    NIM_UNROLLED (size_t w = 0; w < RUN / 4; w++) memcpy(&words[w], values + 4 * w, sizeof *words);
    NIM_UNROLLED (size_t i = 0; i < RUN; i++)
        marks[(size_t)(uint16_t)(words[i / 4] >> i % 4 * 16) * RUN + i / 4 * 4 +
              (lane >> i % 4 * 16 & 3)] = 1;
}

static void mark_sparse(void *user, size_t task, size_t worker)
{
    (void)worker;
    const amounts *a = user;
    const uint16_t *values = a->sequence->store.values;
    const size_t first = a->start + task * RUN, least = a->end - a->start + RUN;
    uint8_t *marks = memset(a->marks + task * a->task_size, 0, a->task_size);
    for (const size_t *amount = a->list, *end = amount + a->count; amount < end && *amount <= first;
         amount++) {
        if (*amount < least) continue;
        const uint16_t *left = values + (first - *amount);
        if (end - amount > 8 && amount[8] <= first) {
            __builtin_prefetch(values + (first - amount[8]) + RUN - 1);
            __builtin_prefetch(values + (first - amount[8]));
        }
        mark_run(marks, left);
    }
}

static size_t decide_sparse(const amounts *a, size_t heap)
{
    const uint16_t *values = a->sequence->store.values;
    size_t i = (heap - a->start) % RUN, value = 0, low = 0, high = a->count;
    uint8_t *marks = a->marks + (heap - a->start) / RUN * a->task_size + i;
    /* The task left out the smallest amounts, and those that its first heap could not take. */
    for (; low < high && a->list[low] < a->end - a->start + RUN && a->list[low] <= heap; low++)
        marks[(size_t)values[heap - a->list[low]] * RUN] = 1;
    while (high > low && a->list[high - 1] > heap - i)
        if (a->list[--high] <= heap) marks[(size_t)values[heap - a->list[high]] * RUN] = 1;
    while (marks[value * RUN]) value++;
    return value;
}

static nim_status add_block(amounts *a, nim_pool *pool, size_t end)
{
    nim_sequence *sequence = a->sequence;
    nim_store *store = &sequence->store;
    size_t tasks = nim_pool_threads(pool), room = (size_t)store->largest * 5 / 4 + 16;
    a->start = store->count;
    NIM_TRY(list_amounts(a, NIM_MIN(end, a->start + tasks * NIM_TILE)));
    bool dense = a->count > largest_amount(a) / DENSE_ONE_IN + 32 &&
                 largest_amount(a) < MOST_TABLE && end - a->start > 64 &&
                 !sequence->context->frugal;
    if (dense) NIM_TRY(fill_table(a));
    size_t heaps = dense ? NIM_TILE : RUN;
    a->task_size = (room + 1) * (dense ? NIM_LINE : RUN);
    if (!dense && !sequence->context->frugal)
        tasks *= NIM_MIN(SPARSE_TASKS, SPARSE_WORK / RUN / (a->count + 1) + 1);
    tasks = NIM_MIN(tasks, MOST_MARKS / a->task_size + 1);
    a->end = NIM_MIN(end, a->start + tasks * heaps);
    tasks = (a->end - a->start + heaps - 1) / heaps;
    NIM_TRY(NIM_RESERVE(sequence->context, a->marks, tasks * a->task_size));
    nim_pool_run(pool, dense ? mark_dense : mark_sparse, a, tasks);

    /* A value that outgrows the marks, or 16 bits, ends the block early. */
    while (store->count < a->end && store->largest < room && !store->wide)
        NIM_TRY(nim_store_push(store, sequence->context,
                               (dense ? decide_dense : decide_sparse)(a, store->count)));
    return nim_sequence_tick(sequence, (uint64_t)tasks * heaps *
                                           (50 + (dense ? largest_amount(a) / 200 : a->count)));
}

static nim_status extend(nim_sequence *sequence, size_t end)
{
    if (!sequence->state)
        NIM_TRY(nim_zeroed(sequence->context, (void *)&sequence->state, 1, sizeof(amounts)));
    amounts *a = sequence->state;
    a->sequence = sequence;
    NIM_TRY(NIM_RESERVE(sequence->context, a->list, 1));
    nim_pool pool = {0};
    if (end - sequence->store.count >= 4096 && a->count >= 64)
        nim_pool_start(&pool, sequence->threads);
    nim_status status = NIM_OK;
    while (status == NIM_OK && sequence->store.count < end && !sequence->store.wide)
        status = add_block(a, &pool, end);
    nim_pool_stop(&pool);
    return status;
}

static bool suits(const nim_sequence *sequence)
{
    return nim_is_subtraction(sequence->rules) && !sequence->store.wide;
}

static void release(nim_sequence *sequence)
{
    amounts *a = sequence->state;
    nim_free(sequence->context, a->list);
    nim_free(sequence->context, a->table);
    nim_free(sequence->context, a->marks);
}

const nim_engine nim_amounts_engine = {suits, extend, release};
