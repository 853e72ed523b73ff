/* Guessing that heaps are common. A heap reaches a common value only by an offset, so the least
 * common value that it misses follows exactly from the offsets alone. Those that leave a block are
 * gathered for all its heaps at once, and the rest are pushed forward from heap to heap. */
#include "heap/sequence/octal/guess.h"

#include <assert.h>
#include <string.h>

enum {
    SAMPLE = 2048,     /* recent heaps, which tell how many units to gather */
    WIDEST_STEP = 128, /* between them */
    LEAD = 8,          /* blocks that threads gather ahead */
    MISPREDICTED = 100 /* splits that cost as much as leaving the kernel for one heap */
};

/* A block's reach by the far offsets. */
struct nim_gathered {
    _Alignas(64) nim_reach reach;
    atomic_size_t block; /* which it is for, counted from 1, once it is whole */
};

bool nim_can_guess(const nim_octal_game *game, const nim_census *census)
{
    return census->sparse && game->base + game->count - nim_last_rare(census) >= game->code.count;
}

static nim_status list_offsets(nim_guesser *g)
{
    const nim_octal_game *game = g->game;
    const nim_census *census = g->census;
    NIM_TRY(NIM_RESERVE(game->context, g->offsets,
                        (uint64_t)census->rare_count * game->split_count + game->code.count));
    g->offset_count = 0;
    /* Where position counts, an odd step from a common heap gives a rare value. */
    for (size_t take = 1; take < game->code.count; take++)
        if ((game->code.digits[take] & NIM_LEAVE_ONE) && !(take & census->classes.by_position))
            g->offsets[g->offset_count++] = (nim_offset){take, 0};
    g->within = g->offset_count;
    for (size_t i = 0; i < census->rare_count; i++) {
        for (size_t t = 0; t < game->split_count; t++)
            g->offsets[g->offset_count++] =
                (nim_offset){census->rare[i] + game->splits[t], game->head[census->rare[i]]};
        if (census->rare[i] + game->code.count <= g->pages->depth) g->within = g->offset_count;
    }
    return NIM_OK;
}

/* A unit costs every heap a little, and its absence costs a few heaps a lot. Recent values tell how
 * many. Threads can share the first cost but not the second. */
static void choose_units(nim_guesser *g, size_t threads)
{
    const nim_octal_game *game = g->game;
    /* High values come in bursts, so the sample is spread out. */
    const size_t step = NIM_MIN(game->count / SAMPLE / 2, WIDEST_STEP) | 1,
                 sample = NIM_MIN(game->count, SAMPLE);
    size_t in_unit[NIM_MOST_UNITS + 1] = {0};
    for (size_t i = 0; i < sample; i++) {
        const size_t value = game->values[game->count - 1 - i * step];
        in_unit[NIM_MIN(nim_number_of(g->census->classes, value) / NIM_UNIT, NIM_MOST_UNITS)]++;
    }
    const uint64_t offsets = g->offset_count,
                   singly = (2 * offsets + MISPREDICTED) * game->kernels->costs.split;
    size_t keys[NIM_PAGED_UNITS] = {0};
    for (size_t i = 0; i < offsets; i++) keys[nim_key_unit(g->pages, g->offsets[i])]++;
    g->cost = UINT64_MAX;
    for (size_t units = 1, missed = sample; units <= NIM_MOST_UNITS; units++) {
        missed -= in_unit[units - 1];
        uint64_t deciding = units <= NIM_NARROW ? 4 * units : 30;
        uint64_t gathering = 0;
        for (size_t key = 0; key < g->pages->units; key++)
            gathering += keys[key] * nim_offset_cost(game->kernels, g->pages, key, units);
        uint64_t cost = gathering / NIM_BLOCK +
                        missed * singly * NIM_MIN(threads, 4) / (sample + 1) +
                        deciding * game->kernels->costs.split;
        if (cost >= g->cost) continue;
        g->cost = cost;
        g->near.units = units;
    }
}

/* The number for heap i of the block, which reaches all that the units have. */
static unsigned guess_singly(void *user, const uint16_t *numbers, size_t i)
{
    const nim_guesser *g = user;
    const nim_classes classes = g->census->classes;
    const size_t heap = g->deciding + i, most = g->game->span / 2;
    const uint16_t *values = g->game->values;
    size_t number = NIM_MIN(NIM_UNIT * g->near.units, most);
    uint8_t *seen = memset(g->seen, 0, 2 * g->game->span);
    const nim_offset *o = g->offsets, *end = o + g->offset_count;
    /* Offsets ascend, but for the differences between amounts. */
    for (; o < end && (o < g->offsets + g->game->code.count || o->back < i + g->game->code.count);
         o++)
        seen[(o->back > i ? values[heap - o->back]
                          : nim_value_of(classes, numbers[i - o->back], heap - o->back, true)) ^
             o->value] = 1;
    for (; end - o >= NIM_MARKS; o += NIM_MARKS) {
        uint16_t found[NIM_MARKS];
        NIM_UNROLLED (size_t k = 0; k < NIM_MARKS; k++)
            found[k] = values[heap - o[k].back] ^ o[k].value;
        nim_mark(seen, found);
    }
    for (; o < end; o++) seen[values[heap - o->back] ^ o->value] = 1;
    while (number < most && seen[nim_value_of(classes, number, heap, true)]) number++;
    return (unsigned)number;
}

nim_status nim_guess_plan(nim_guesser *g, size_t threads)
{
    const nim_octal_game *game = g->game;
    const nim_census *census = g->census;
    assert(nim_can_guess(game, census) && g->pages->filled == game->count);
    /* Values drift upwards, so a plan grows stale even if no heap is rare. */
    const uint64_t heaps = game->base + game->count;
    if (g->choice == census->choices && g->shape == g->pages->shape &&
        g->rare_count == census->rare_count && g->span == game->span &&
        g->units == g->pages->units && g->threads == threads &&
        heaps - g->planned_at <= g->planned_at / 8)
        return NIM_OK;

    g->threads = 0;
    NIM_TRY(list_offsets(g));
    choose_units(g, threads);
    NIM_TRY(nim_near_plan(&g->near, &g->near_block, game, census->classes, g->offsets,
                          g->offset_count));
    g->shared = threads > 1 && g->cost >= game->tuning->share_guess_from;
    nim_heap far = g->shared ? (nim_heap)LEAD * NIM_BLOCK : UINT64_MAX;
    NIM_TRY(nim_sources_make(&g->close, game->context, g->pages, g->offsets, g->within,
                             (nim_range){0, far - 1}, g->near.units));
    NIM_TRY(nim_sources_make(&g->far, game->context, g->pages, g->offsets,
                             g->shared ? g->within : 0, (nim_range){far, UINT64_MAX},
                             g->near.units));
    NIM_TRY(NIM_RESERVE(game->context, g->ring,
                        (g->shared ? LEAD : 1) * sizeof(struct nim_gathered) + 63));
    NIM_TRY(NIM_RESERVE(game->context, g->seen, 2 * game->span));
    g->near.beyond = guess_singly;
    g->near.user = g;
    g->choice = census->choices;
    g->shape = g->pages->shape;
    g->rare_count = census->rare_count;
    g->span = game->span;
    g->units = g->pages->units;
    g->planned_at = heaps;
    g->threads = threads;
    return NIM_OK;
}

static void add_distant(const nim_guesser *g, size_t start, nim_reach *reach)
{
    const nim_classes classes = g->census->classes;
    for (const nim_offset *o = g->offsets + g->within; o < g->offsets + g->offset_count; o++)
        for (size_t i = 0; i < NIM_BLOCK; i++) {
            size_t value = g->game->values[start + i - o->back] ^ o->value,
                   number = nim_number_of(classes, value);
            if (number < NIM_UNIT * g->near.units && nim_is_common(classes, value, start + i))
                reach->rows[number / 8][i] |= (uint8_t)(1U << number % 8);
        }
}

/* Returns whether it guessed all `count` heaps. The block's own pages are blank, so gathering takes
 * in exactly the moves that leave it. */
static bool guess_block(nim_guesser *g, nim_reach *reach, size_t count)
{
    const nim_octal_game *game = g->game;
    const nim_classes classes = g->census->classes;
    nim_pages *pages = g->pages;
    const size_t start = g->deciding = pages->filled;
    uint8_t *bytes = nim_pages_at(pages, start);
    for (size_t p = 0; p < pages->count; p++)
        memset(bytes + p * pages->stride, NIM_PAGE, NIM_BLOCK);
    nim_gather(game->kernels, pages, &g->close, start, g->near.units, reach);
    add_distant(g, start, reach);

    uint16_t numbers[NIM_BLOCK], spare[NIM_BLOCK];
    uint16_t *values = count == NIM_BLOCK ? game->values + start : spare;
    game->kernels->decide(numbers, reach, &g->near);
    const uint16_t flips[2] = {!nim_is_common(classes, 0, start),
                               !nim_is_common(classes, 0, start + 1)};
    nim_numbering numbering = {classes.mask, (unsigned)__builtin_ctz(classes.mask),
                               (unsigned)game->largest, 0};
    memcpy(&numbering.flips, flips, sizeof flips);
    size_t done = count;
    if (game->kernels->publish(values, bytes, pages->count, pages->stride, numbers, &numbering))
        for (done = 0; done < count && values[done] <= game->largest;) done++;
    if (values == spare) memcpy(game->values + start, spare, done * sizeof *spare);
    pages->filled += done;
    return done == count;
}

static void clear(const nim_guesser *g, nim_reach *reach)
{
    memset(reach->rows, 0, 2 * g->near.units * sizeof *reach->rows);
}

static struct nim_gathered *slot_for(const nim_guesser *g, size_t block)
{
    return (struct nim_gathered *)nim_aligned(g->ring) + (g->shared ? block % LEAD : 0);
}

static void gather_far(void *user, size_t block, size_t worker)
{
    (void)worker;
    const nim_guesser *g = user;
    struct nim_gathered *slot = slot_for(g, block);
    clear(g, &slot->reach);
    nim_gather(g->game->kernels, g->pages, &g->far, g->first + block * NIM_BLOCK, g->near.units,
               &slot->reach);
    atomic_store_explicit(&slot->block, block + 1, memory_order_release);
}

/* When a block has been guessed, the far offsets of the one LEAD further on have their values. */
static void guess_shared(nim_guesser *g, nim_pool *pool, size_t end)
{
    g->first = g->pages->filled;
    const size_t blocks = (end - g->first + NIM_BLOCK - 1) / NIM_BLOCK;
    for (size_t block = 0; block < LEAD; block++) atomic_init(&slot_for(g, block)->block, 0);
    nim_queue_open(&pool->urgent, gather_far, g);
    nim_pool_post(pool, &pool->urgent, NIM_MIN(blocks, LEAD));
    for (size_t block = 0; block < blocks; block++) {
        struct nim_gathered *slot = slot_for(g, block);
        for (unsigned spins = 0; atomic_load(&slot->block) != block + 1;)
            if (!nim_queue_run_one(&pool->urgent, 0, 0)) nim_spin(&spins);
        if (!guess_block(g, &slot->reach, NIM_MIN(end - g->pages->filled, NIM_BLOCK))) break;
        if (block + LEAD < blocks) nim_pool_post(pool, &pool->urgent, 1);
    }
    nim_queue_finish(&pool->urgent);
}

static void guess_alone(nim_guesser *g, size_t end)
{
    nim_reach *reach = &slot_for(g, 0)->reach;
    for (bool going = true; going && g->pages->filled < end;) {
        clear(g, reach);
        going = guess_block(g, reach, NIM_MIN(end - g->pages->filled, NIM_BLOCK));
    }
}

size_t nim_guess(nim_guesser *g, nim_pool *pool, size_t end)
{
    if (g->shared) guess_shared(g, pool, end);
    else guess_alone(g, end);
    return g->pages->filled;
}

void nim_guesser_release(nim_guesser *g)
{
    void *blocks[] = {g->offsets,    g->close.at, g->far.at, g->near.moves,
                      g->near_block, g->ring,     g->seen};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(g->game->context, blocks[i]);
    *g = (nim_guesser){.game = g->game, .census = g->census, .pages = g->pages};
}
