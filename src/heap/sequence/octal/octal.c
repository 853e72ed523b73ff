/* The engine for finite codes that leave at most two parts. It scans while rare heaps are frequent,
 * and guesses and proves in batches when they are not. The stages never call each other, and only
 * this file lets a value into the store. */
#include "heap/sequence/octal/batch.h"
#include "heap/sequence/octal/scan.h"
#include "heap/sequence/octal/settle.h"
#include "heap/sequence/sequence.h"

enum {
    GAPS = 4,       /* The next rare heap is expected after the mean of this many recent gaps. */
    PLANNING = 30,  /* splits that cost as much as planning for one offset */
    OVERSHOOT = 128 /* heaps that are guessed in vain after a rare one, on average */
};

typedef struct octal {
    nim_sequence *sequence;
    nim_octal_game game;
    nim_census census;
    nim_scanner scanner;
    nim_octal_batch batch;
    uint8_t *seen;
    size_t refuted; /* the heap at which the last batch stopped short */
} octal;

/* How many heaps may be expected before the next rare one; 0 if a batch would cost more than
 * `otherwise` a heap. */
static size_t expected_gap(const octal *o, size_t end, uint64_t otherwise)
{
    const nim_octal_game *game = &o->game;
    const nim_census *census = &o->census;
    const size_t next = game->count, count = census->rare_count;
    if (!nim_can_batch(game, census) || next < game->tuning->guess_from || game->context->frugal)
        return 0;
    size_t gap = (next - (count >= GAPS ? census->rare[count - GAPS] : 0)) / GAPS;
    size_t units = game->largest / 2 / NIM_UNIT + 1, length = NIM_MAX(NIM_MIN(gap, end - next), 1);
    if (units > NIM_MOST_UNITS + NIM_MOST_UNITS / 2) return 0;

    /* The proof takes some ten offsets for each value in use. */
    uint64_t offsets = (uint64_t)count * game->split_count + 10 * census->variety;
    uint64_t each = offsets * nim_gather_cost(game->kernels, units) / NIM_BLOCK;
    uint64_t cost =
        each +
        (each * OVERSHOOT + (offsets + 200) * PLANNING * game->kernels->costs.split) / length;
    return cost / game->tuning->eagerness < otherwise ? NIM_MAX(gap, 1) : 0;
}

static nim_status run_batch(octal *o, nim_pool *pool, size_t end)
{
    const size_t start = o->game.count;
    bool refuted;
    NIM_TRY(nim_batch_run(&o->batch, pool, true, &end, &refuted));
    /* Only now do the guesses count. */
    o->sequence->store.count = end;
    nim_census_pass(&o->census, end);
    if (refuted) o->refuted = end;
    return nim_sequence_tick(o->sequence, nim_work_in((end - start + OVERSHOOT) * o->batch.cost));
}

static nim_status run_scan(octal *o, nim_pool *pool, size_t end)
{
    nim_store *store = &o->sequence->store;
    NIM_TRY(nim_scan(&o->scanner, pool, &end));
    while (store->count < end && !store->wide)
        NIM_TRY(nim_store_push(store, o->game.context, o->game.values[store->count]));
    return nim_sequence_tick(o->sequence,
                             nim_work_in((end - o->game.count) * nim_scan_cost(&o->game)));
}

static nim_status run_settle(octal *o)
{
    NIM_TRY(NIM_RESERVE(o->game.context, o->seen, o->game.span + 1));
    NIM_TRY(nim_store_push(&o->sequence->store, o->game.context,
                           nim_settle(&o->game, &o->census, o->seen)));
    return nim_sequence_tick(o->sequence, nim_work_in(nim_settle_cost(&o->game, &o->census)));
}

static bool suits(const nim_sequence *sequence)
{
    return nim_is_octal(sequence->rules) && !sequence->store.wide &&
           sequence->store.largest < 1 << 15;
}

static nim_status begin(nim_sequence *sequence)
{
    NIM_TRY(nim_zeroed(sequence->context, (void *)&sequence->state, 1, sizeof(octal)));
    octal *o = sequence->state;
    o->sequence = sequence;
    o->game = (nim_octal_game){
        .context = sequence->context, .kernels = sequence->kernels, .tuning = sequence->tuning};
    o->scanner.game = &o->game;
    nim_batch_init(&o->batch, &o->game, &o->census);
    return nim_octal_game_init(&o->game, sequence->rules);
}

static nim_status step(octal *o, nim_pool *pool, size_t end)
{
    nim_octal_game *game = &o->game;
    nim_octal_game_view(game, &o->sequence->store);
    uint64_t work;
    NIM_TRY(nim_census_step(&o->census, game, &work));
    if (work > 0) return nim_sequence_tick(o->sequence, work);

    uint64_t settling = nim_settle_cost(game, &o->census);
    uint64_t scanning = nim_can_scan(game) ? nim_scan_cost(game) : UINT64_MAX;
    size_t gap = expected_gap(o, end, NIM_MIN(settling, scanning));
    if (gap > 0 && game->count != o->refuted)
        return run_batch(o, pool, game->count + NIM_MIN(end - game->count, gap));
    /* Between batches only a heap or two is wanted, for which the scan's digits would not pay. */
    bool brief = gap > 0 || (o->refuted > 0 && game->count - o->refuted <= game->code.count);
    return brief || settling < scanning ? run_settle(o) : run_scan(o, pool, end);
}

static nim_status extend(nim_sequence *sequence, size_t end)
{
    const nim_store *store = &sequence->store;
    if (!sequence->state) NIM_TRY(begin(sequence));
    nim_pool pool = {0};
    if (end - store->count >= sequence->tuning->threads_from)
        nim_pool_start(&pool, sequence->threads);
    nim_status status = NIM_OK;
    while (status == NIM_OK && store->count < end && !store->wide && store->largest < 1 << 15)
        status = step(sequence->state, &pool, end);
    nim_pool_stop(&pool);
    return status;
}

static void release(nim_sequence *sequence)
{
    octal *o = sequence->state;
    nim_census_release(&o->census, sequence->context);
    nim_scanner_release(&o->scanner);
    nim_batch_release(&o->batch);
    nim_free(sequence->context, o->seen);
    nim_free(sequence->context, o->game.splits);
}

const nim_engine nim_octal_engine = {suits, extend, release};
