/* The engine for finite codes that leave at most two parts. It scans while rare heaps are frequent,
 * and guesses and proves in batches when they are not. The stages never call each other, and only
 * this file lets a value into the store. */
#include "sequence/octal/guess.h"
#include "sequence/octal/prove.h"
#include "sequence/octal/scan.h"
#include "sequence/sequence.h"

enum {
    LONGEST_CODE = 256, /* to guess for */
    GAPS = 4,           /* between the last rare heaps, whose mean foretells the next */
    BATCH_VARIETY = 16, /* that costs as much as beginning a batch */
    MOST_ROW = 700      /* values of a row that are gathered, as the choice reckons */
};

typedef struct octal {
    nim_sequence *sequence;
    nim_octal_game game;
    nim_census census;
    nim_scanner scanner;
    nim_guesser guesser;
    nim_prover prover;
    size_t refuted; /* the heap at which the last batch stopped short; it must be scanned */
} octal;

/* How many heaps may be expected before the next rare one; 0 if it is better to scan. */
static size_t expected_gap(const octal *o, size_t end)
{
    const nim_octal_game *game = &o->game;
    const nim_census *census = &o->census;
    const nim_tuning *tuning = game->tuning;
    size_t next = game->count, count = census->rare_count, variety = census->variety;
    if (next == o->refuted || !nim_can_guess(game, census) || !nim_can_prove(game)) return 0;
    if (next < tuning->guess_from || game->code.count > LONGEST_CODE ||
        o->sequence->context->frugal)
        return 0;
    bool worth_learning =
        variety <= tuning->most_variety && next >= tuning->learning_heaps * variety * variety;
    bool few_offsets =
        (uint64_t)count * NIM_MIN(game->largest, MOST_ROW) < (uint64_t)tuning->heaps_a_row * next;
    size_t gap = (next - (count >= GAPS ? census->rare[count - GAPS] : 0)) / GAPS;
    bool long_enough =
        NIM_MIN(gap, end - next) >= tuning->gap_a_variety * (BATCH_VARIETY + variety);
    return worth_learning && few_offsets && long_enough ? gap : 0;
}

static nim_status guess_batch(octal *o, nim_pool *pool, size_t end, size_t gap)
{
    NIM_TRY(nim_guess_plan(&o->guesser, nim_pool_threads(pool)));
    NIM_TRY(nim_prove_begin(&o->prover, pool));
    uint64_t most = NIM_MIN(o->game.tuning->batch_work / o->guesser.cost + NIM_LINE,
                            (uint64_t)NIM_BATCH_TILES * NIM_TILE);
    size_t start = o->game.count, length = (size_t)NIM_MIN(most, gap);
    if (length > NIM_TILE) length -= length % NIM_TILE;
    end = NIM_MIN(end, start + length);

    size_t guessed = start;
    for (bool more = true; more;) {
        size_t from = guessed;
        guessed = nim_guess(&o->guesser, pool, from, NIM_MIN(from + NIM_TILE, end));
        more = nim_prove_tile(&o->prover, pool, guessed - from) && guessed == from + NIM_TILE &&
               guessed < end;
    }
    size_t wrong = nim_prove_end(&o->prover, pool), proved = NIM_MIN(guessed, wrong);

    /* Only now do the guesses count. They are all common, and none is a new largest. */
    o->sequence->store.count = proved;
    nim_census_pass(&o->census, proved);
    nim_guess_forget(&o->guesser, proved);
    if (proved < end) o->refuted = proved;
    return nim_sequence_tick(o->sequence, (guessed - start) * o->guesser.cost);
}

static nim_status scan_block(octal *o, nim_pool *pool, size_t end)
{
    nim_store *store = &o->sequence->store;
    const size_t start = store->count;
    NIM_TRY(nim_scan(&o->scanner, pool, &end));
    while (store->count < end && !store->wide)
        NIM_TRY(nim_store_push(store, o->game.context, o->game.values[store->count]));
    return nim_sequence_tick(o->sequence,
                             (uint64_t)(end - start) * (100 + start / 4) * o->game.split_count);
}

static bool suits(const nim_sequence *sequence)
{
    nim_code code = nim_code_of(sequence->rules);
    return code.count > 0 && code.tail == 0 && nim_most_parts(sequence->rules) == 2 &&
           !sequence->store.wide && sequence->store.largest < 1 << 15;
}

static nim_status begin(nim_sequence *sequence)
{
    NIM_TRY(nim_zeroed(sequence->context, (void *)&sequence->state, 1, sizeof(octal)));
    octal *o = sequence->state;
    nim_octal_game *game = &o->game;
    o->sequence = sequence;
    *game = (nim_octal_game){.context = sequence->context,
                             .kernels = sequence->kernels,
                             .tuning = sequence->tuning,
                             .code = nim_code_of(sequence->rules)};
    o->scanner.game = o->guesser.game = o->prover.game = game;
    o->scanner.census = o->guesser.census = o->prover.census = &o->census;
    NIM_TRY(NIM_RESERVE(game->context, game->splits, game->code.count));
    for (size_t take = 0; take < game->code.count; take++)
        if (game->code.digits[take] & NIM_LEAVE_TWO) game->splits[game->split_count++] = take;
    return NIM_OK;
}

static nim_status step(octal *o, nim_pool *pool, size_t end)
{
    const nim_store *store = &o->sequence->store;
    o->game.values = store->values;
    o->game.count = store->count;
    o->game.largest = store->largest;
    o->game.span = (size_t)nim_store_span(store);

    uint64_t work;
    NIM_TRY(nim_census_step(&o->census, &o->game, &work));
    if (work > 0) return nim_sequence_tick(o->sequence, work);
    size_t gap = expected_gap(o, end);
    return gap > 0 ? guess_batch(o, pool, end, gap) : scan_block(o, pool, end);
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
    nim_guesser_release(&o->guesser);
    nim_prover_release(&o->prover);
    nim_free(sequence->context, o->game.splits);
}

const nim_engine nim_octal_engine = {suits, extend, release};
