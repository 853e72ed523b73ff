/* Running the guess and the proof side by side. */
#include "heap/sequence/octal/batch.h"

enum {
    LONGEST_CODE = 256,
    SHARED_STRIDE = 4096 /* heaps, over which the start of shared gathering hardly counts */
};

void nim_batch_init(nim_octal_batch *b, const nim_octal_game *game, const nim_census *census)
{
    *b = (nim_octal_batch){.guesser = {.game = game, .census = census, .pages = &b->pages},
                           .prover = {.game = game, .pages = &b->pages}};
}

bool nim_can_batch(const nim_octal_game *game, const nim_census *census)
{
    return game->code.count <= LONGEST_CODE && game->span <= NIM_PAGED_SPAN &&
           nim_can_guess(game, census);
}

nim_status nim_batch_run(nim_octal_batch *b, nim_pool *pool, bool proving, size_t *end,
                         bool *refuted)
{
    const nim_octal_game *game = b->guesser.game;
    const nim_census *census = b->guesser.census;
    const size_t start = game->count, furthest = nim_last_rare(census) + game->code.count;
    NIM_TRY(nim_pages_fill(&b->pages, game, census->classes,
                           NIM_MAX(furthest, nim_learning_depth(game)), end));
    NIM_TRY(nim_guess_plan(&b->guesser, nim_pool_threads(pool)));
    if (proving) NIM_TRY(nim_prove_begin(&b->prover, pool));
    b->cost = b->guesser.cost + (proving ? b->prover.witnesses.cost : 0);
    *end =
        start + (size_t)NIM_MIN(*end - start,
                                (game->tuning->batch_cost / b->cost / NIM_BLOCK + 1) * NIM_BLOCK);

    size_t stride = proving ? b->prover.slice : *end - start, guessed = start;
    if (b->guesser.shared) stride *= NIM_MIN(SHARED_STRIDE, (*end - start) / 4) / stride + 1;
    for (bool more = true; more;) {
        size_t stop = NIM_MIN(guessed + stride, *end);
        guessed = nim_guess(&b->guesser, pool, stop);
        more =
            (!proving || nim_prove_to(&b->prover, pool, guessed)) && guessed == stop && stop < *end;
    }
    size_t wrong = proving ? nim_prove_end(&b->prover, pool) : SIZE_MAX;
    b->pages.filled = NIM_MIN(guessed, wrong);
    *refuted = b->pages.filled < *end;
    *end = b->pages.filled;
    return NIM_OK;
}

void nim_batch_release(nim_octal_batch *b)
{
    nim_free(b->guesser.game->context, b->pages.bytes);
    b->pages = (nim_pages){0};
    nim_guesser_release(&b->guesser);
    nim_prover_release(&b->prover);
}
