/* Laying out the combs. */
#include "heap/sequence/octal/combs.h"

enum { PIECE = 16 * NIM_TURN }; /* combs in a task */

/* The splits that the combs lack grow in number with their age, and making them takes a step for
 * each heap so far. The sum of the two is least at about the square root. Threads want longer,
 * because they wait for each other at the end. */
static size_t lifetime(size_t count, size_t threads)
{
    size_t heaps = 64;
    while ((uint64_t)heaps * heaps < (uint64_t)count * threads * threads / 2 && heaps < count / 16)
        heaps += 64;
    return heaps;
}

uint64_t nim_combs_size(const nim_octal_game *game)
{
    return ((uint64_t)game->count / NIM_TEETH + lifetime(game->count, 1) + game->code.count) *
           sizeof(nim_comb);
}

typedef struct job {
    const nim_combs *combs;
    const nim_octal_game *game;
    size_t small_count;
} job;

static void fill_piece(void *user, size_t task, size_t worker)
{
    (void)worker;
    const job *j = user;
    const nim_combs *c = j->combs;
    const nim_kernels *kernels = j->game->kernels;
    const uint16_t *values = j->game->values;
    const ptrdiff_t spacing = (ptrdiff_t)c->count;
    const size_t end = NIM_MIN((task + 1) * PIECE, j->small_count);
    for (size_t at = task * PIECE; at < end; at += NIM_TURN) {
        kernels->fill_combs(c->small + at, NIM_MIN(end - at, NIM_TURN),
                            values + (NIM_TEETH - 1) * c->count + 1 + at, -spacing);
        if (at < c->count)
            kernels->fill_combs(c->large + at, NIM_MIN(c->count - at, NIM_TURN),
                                values + c->first + at, spacing);
    }
}

nim_status nim_combs_make(nim_combs *c, const nim_octal_game *game, nim_pool *pool)
{
    /* Any rest to be split lies from `after` to `end`, and large parts are above half of that. */
    const size_t end = game->count + lifetime(game->count, nim_pool_threads(pool));
    const size_t ages = (end - game->count + game->code.count) / NIM_GROUP * NIM_GROUP + NIM_GROUP;
    const size_t after = end - NIM_MIN(ages, end), room = after - NIM_MIN(end / 2 + 1, after);
    const size_t count = room / NIM_TEETH / NIM_GROUP * NIM_GROUP;
    job j = {c, game, count > 0 ? count + ages : 0};
    const uint64_t size = ((uint64_t)count + j.small_count + 1) * sizeof(nim_comb);
    c->end = 0;
    NIM_TRY(NIM_RESERVE(game->context, c->bytes, size));
    nim_comb *large = nim_aligned(c->bytes);
    *c = (nim_combs){end, count, after - count * NIM_TEETH, after, large, large + count, c->bytes};
    nim_pool_run(pool, fill_piece, &j, (j.small_count + PIECE - 1) / PIECE);
    return NIM_OK;
}
