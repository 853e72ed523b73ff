/* Scanning while rare heaps are frequent, and guessing and proving in batches when they are not. */
#include "sequence/octal/octal.h"

enum {
    GUESS_FROM = 16384,  /* heaps; the prover samples and draws parts from what comes before */
    LONGEST_CODE = 256,  /* to guess for */
    MOST_VARIETY = 300,  /* proving costs its square, and scanning little more than itself */
    BATCH_WORK = 1 << 26 /* cycles, so that cancelling is prompt */
};

/* How many heaps may be expected before the next rare one; 0 if it is better to scan. The
 * thresholds come from timing both ways. They affect nothing but speed. */
static size_t expected_gap(const nim_octal *octal, size_t end)
{
    const nim_classes *classes = &octal->classes;
    const nim_store *store = &octal->sequence->store;
    size_t next = store->count, digits = octal->code.count;
    size_t count = classes->rare_count, variety = classes->variety;
    if (!classes->sparse || next < NIM_MAX(GUESS_FROM, octal->scan_until) ||
        digits > LONGEST_CODE || (count > 0 && next - classes->rare[count - 1] <= digits))
        return 0;
    bool worth_learning = variety <= MOST_VARIETY && next >= 2 * variety * variety;
    bool few_offsets = (uint64_t)count * NIM_MIN(store->largest, 700) < (uint64_t)80 * next;
    size_t gap = (next - (count >= 4 ? classes->rare[count - 4] : 0)) / 4;
    return worth_learning && few_offsets && NIM_MIN(gap, end - next) >= 64 + 4 * variety ? gap : 0;
}

static nim_status guess_batch(nim_octal *octal, nim_pool *pool, size_t end, size_t gap)
{
    nim_store *store = &octal->sequence->store;
    nim_prover *prover = &octal->prover;
    NIM_TRY(nim_guess_plan(octal, pool->started + 1));
    NIM_TRY(nim_prove_plan(octal));
    uint64_t most =
        NIM_MIN(BATCH_WORK / octal->guesser.cost + NIM_LINE, (uint64_t)NIM_BATCH_TILES * NIM_TILE);
    size_t start = store->count, length = (size_t)NIM_MIN(most, gap);
    if (length > NIM_TILE) length -= length % NIM_TILE;
    end = NIM_MIN(end, start + length);

    prover->start = start;
    atomic_store(&prover->wrong, SIZE_MAX);
    size_t guessed = start;
    for (size_t tile = 0; guessed == start + tile * NIM_TILE && guessed < end; tile++) {
        size_t from = guessed;
        guessed = nim_guess(octal, pool, from, NIM_MIN(from + NIM_TILE, end));
        prover->counts[tile] = guessed - from;
        nim_queue_post(&pool->background, 1);
        nim_queue_help(&pool->background, 2 * pool->started);
        if (atomic_load(&prover->wrong) != SIZE_MAX) break;
    }
    nim_queue_finish(&pool->background);

    /* Only now do the guesses count. They are all common, and none is a new largest. */
    size_t wrong = atomic_load(&prover->wrong);
    octal->classes.listed = store->count = NIM_MIN(guessed, wrong);
    nim_guess_forget(&octal->guesser, store->count);
    if (store->count < end) octal->scan_until = store->count + 1;
    return nim_sequence_tick(octal->sequence, (guessed - start) * octal->guesser.cost);
}

static bool suits(const nim_sequence *sequence)
{
    const nim_rules *rules = sequence->rules;
    nim_code code = nim_code_of(rules);
    return code.count > 0 && code.tail == 0 && nim_most_parts(rules) == 2 &&
           !sequence->store.wide && sequence->store.largest < 1 << 15;
}

static nim_status begin(nim_sequence *sequence)
{
    NIM_TRY(nim_zeroed(sequence->context, (void *)&sequence->state, 1, sizeof(nim_octal)));
    nim_octal *octal = sequence->state;
    octal->sequence = sequence;
    octal->code = nim_code_of(sequence->rules);
    NIM_TRY(NIM_RESERVE(sequence->context, octal->splits, octal->code.count));
    for (size_t take = 0; take < octal->code.count; take++)
        if (octal->code.digits[take] & NIM_LEAVE_TWO) octal->splits[octal->split_count++] = take;
    octal->classes.phase = octal->splits[0] % 2;
    return NIM_RESERVE(sequence->context, octal->classes.rare, 1);
}

static nim_status advance(nim_octal *octal, nim_pool *pool, size_t end)
{
    const nim_store *store = &octal->sequence->store;
    while (store->count < end && !store->wide && store->largest < 1 << 15) {
        NIM_TRY(nim_classes_update(octal));
        size_t gap = expected_gap(octal, end);
        NIM_TRY(gap > 0 ? guess_batch(octal, pool, end, gap) : nim_scan(octal, pool, end));
    }
    return NIM_OK;
}

static nim_status extend(nim_sequence *sequence, size_t end)
{
    if (!sequence->state) NIM_TRY(begin(sequence));
    nim_octal *octal = sequence->state;
    nim_pool pool = {.urgent.user = octal, .background = {.run = nim_prove_tile, .user = octal}};
    if (end - sequence->store.count >= 1024)
        nim_pool_start(&pool, sequence->context->options.threads);
    nim_status status = advance(octal, &pool, end);
    nim_pool_stop(&pool);
    return status;
}

static void release(nim_sequence *sequence)
{
    nim_octal *octal = sequence->state;
    const nim_guesser *g = &octal->guesser;
    void *blocks[] = {octal->splits,
                      octal->seen,
                      octal->trusted,
                      octal->classes.rare,
                      octal->classes.counts,
                      g->offsets,
                      g->near,
                      g->distant,
                      g->sources,
                      g->bounds,
                      g->rows,
                      g->reach,
                      g->values,
                      g->seen};
    nim_prove_release(&octal->prover, sequence->context);
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
        nim_free(sequence->context, blocks[i]);
}

const nim_engine nim_octal_engine = {suits, extend, release};
