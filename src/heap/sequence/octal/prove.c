/* Proving guesses. A guess is right if the heap reaches every rare value below it. The learned
 * witnesses show nearly all of that for a stripe of heaps at once, and the rest is sought singly.
 */
#include "heap/sequence/octal/prove.h"

#include <assert.h>
#include <string.h>

enum { TALLIES = 4 }; /* for each thread, so that equal neighbours do not wait for each other */

static void seek_witness(void *user, size_t heap, uint16_t value)
{
    nim_prover *p = user;
    size_t first = atomic_load(&p->wrong);
    if (heap >= first || nim_reaches(p->game, heap, value)) return;
    while (heap < first && !atomic_compare_exchange_weak(&p->wrong, &first, heap)) continue;
}

static void count(uint32_t *counts, size_t span, const uint16_t *values, const uint16_t *end)
{
    for (; (end - values) / 4 >= TALLIES; values += (size_t)4 * TALLIES) {
        uint64_t fours[TALLIES]; /* loads come first, as in nim_mark */
        memcpy(fours, values, sizeof fours);
        NIM_UNROLLED (size_t i = 0; i < (size_t)4 * TALLIES; i++)
            (counts + i % TALLIES * span)[(uint16_t)(fours[i / 4] >> i % 4 * 16)]++;
    }
    while (values < end) counts[*values++]++;
}

static void prove_task(void *user, size_t task, size_t worker)
{
    nim_prover *p = user;
    assert(worker < p->threads);
    /* Copies, because the guessing thread writes to the lines of these. */
    const nim_octal_game game = *p->game;
    const nim_pages pages = {.bytes = p->pages->bytes,
                             .classes = p->pages->classes,
                             .base = p->pages->base,
                             .units = p->pages->units};
    const nim_witnesses witnesses = p->witnesses;
    const size_t start = game.count + task * p->slice, handed = atomic_load(&p->end),
                 end = NIM_MIN(start + p->slice, handed);
    if (start >= atomic_load(&p->wrong)) return;
    for (size_t unit = 0; unit < pages.units; unit++)
        for (size_t at = start; at < end; at += NIM_STRIPE)
            nim_visit_open(&witnesses, &game, &pages, unit, at, NIM_MIN(end - at, NIM_STRIPE),
                           seek_witness, p);
    if (p->counting)
        count(p->counts + worker * TALLIES * game.span, game.span, game.values + start,
              game.values + end);
}

nim_status nim_prove_begin(nim_prover *p, nim_pool *pool)
{
    const nim_octal_game *game = p->game;
    const uint64_t heaps = game->base + game->count;
    /* Values settle down as heaps grow, so what was learned early is forgotten now and then. */
    if (p->shape != p->pages->shape || heaps / game->tuning->relearn_at >= p->learned_at) {
        p->shape = 0;
        NIM_TRY(nim_learn(&p->witnesses, game, p->pages, pool));
        p->shape = p->pages->shape;
        p->learned_at = heaps;
    }
    p->threads = nim_pool_threads(pool);
    if (p->counting)
        NIM_TRY(NIM_ZEROED(game->context, p->counts, p->threads * TALLIES * game->span));
    p->slice = (size_t)(game->tuning->slice_cost / p->witnesses.cost / NIM_STRIPE + 1) * NIM_STRIPE;
    p->posted = 0;
    atomic_store(&p->wrong, SIZE_MAX);
    nim_queue_open(&pool->background, prove_task, p);
    return NIM_OK;
}

bool nim_prove_to(nim_prover *p, nim_pool *pool, size_t end)
{
    size_t tasks = (end - p->game->count + p->slice - 1) / p->slice;
    atomic_store(&p->end, end);
    nim_pool_post(pool, &pool->background, tasks - p->posted);
    p->posted = tasks;
    /* A few waiting slices keep a worker busy. With more, the caller lends a hand. */
    while (nim_queue_run_one(&pool->background, 0, 4 * pool->started)) continue;
    return atomic_load(&p->wrong) == SIZE_MAX;
}

size_t nim_prove_end(nim_prover *p, nim_pool *pool)
{
    const size_t span = p->game->span;
    nim_queue_finish(&pool->background);
    for (size_t tally = 1; p->counting && tally < p->threads * TALLIES; tally++)
        for (size_t value = 0; value < span; value++)
            p->counts[value] += p->counts[tally * span + value];
    return atomic_load(&p->wrong);
}

void nim_prover_release(nim_prover *p)
{
    nim_free(p->game->context, p->witnesses.sources);
    nim_free(p->game->context, p->counts);
    *p = (nim_prover){.game = p->game, .pages = p->pages};
}
