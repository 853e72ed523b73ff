/* Proving guesses. A guess is right if the heap reaches every rare value below it.
 *
 * A plane says which heaps have one value c. If part a has the value x ^ c, that plane moved along
 * by a shows all the heaps of a tile that reach x by a split with part a. A list of such parts
 * covers nearly the whole tile, and the few heaps left are looked at singly.
 *
 * The sequences have hidden structure, so that parts chosen blindly miss the same heaps again and
 * again. The lists are therefore learned: a heap that a list misses adds its best witness. */
#include "sequence/octal/prove.h"

#include <assert.h>
#include <string.h>

enum {
    SAMPLE = 8192,         /* recent heaps, which tell how frequent each value is */
    LEAST_PARTS = 256,     /* that the lists draw on */
    PARTS_A_VARIETY = 160, /* besides */
    LEAST_LOOKS = 12,      /* witnesses compared when one is learned */
    HEAPS_A_LOOK = 65536,  /* held, for each one more */
    ROUND = 32,            /* offsets between counts of the heaps left */
    FEW = 4,               /* heaps left that are cheaper to take singly */
    FIRST_TURN = 512       /* splits that an amount is given before the next has its turn */
};

/* What one thread has learned about witnesses. */
struct nim_witnesses {
    int32_t *lists;    /* for each value, places in the planes */
    uint32_t *lengths; /* of the lists */
    uint8_t *planes;
    uint16_t *plane_values; /* which value each plane shows */
    uint16_t *plane_of;     /* for each value, 1 + its plane, or 0 */
    size_t plane_count;
    uint16_t *larger; /* the values that the planes are made from */
    uint8_t *with;    /* for each value, the tile of the heaps guessed to have it */
};

void nim_prover_release(nim_prover *p)
{
    nim_context *context = p->game->context;
    for (size_t t = 0; t < p->threads; t++) {
        nim_witnesses *w = &p->learned[t];
        void *blocks[] = {w->lists,    w->lengths, w->planes, w->plane_values,
                          w->plane_of, w->larger,  w->with};
        for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
    }
    NIM_FREE(context, p->learned);
    NIM_FREE(context, p->frequency);
    p->threads = p->span = 0;
}

bool nim_can_prove(const nim_octal_game *game)
{
    return game->count >= 4 * game->code.count;
}

static nim_status plan(nim_prover *p, size_t threads)
{
    const nim_octal_game *game = p->game;
    nim_context *context = game->context;
    const size_t span = game->span;
    nim_prover_release(p);
    NIM_TRY(NIM_ZEROED(context, p->frequency, span));
    p->ample = 0;
    for (size_t heap = game->count - NIM_MIN(SAMPLE, game->count); heap < game->count; heap++) {
        size_t frequency = ++p->frequency[game->values[heap]];
        p->ample = NIM_MAX(p->ample, frequency * 9 / 4);
    }

    /* Parts stay well below the middle, so that no split is into equal parts. */
    p->parts = NIM_MIN(LEAST_PARTS + PARTS_A_VARIETY * p->census->variety, game->count / 4);
    assert(2 * p->parts + game->code.count <= game->count);
    p->lines = (p->parts + game->code.count) / NIM_LINE + 2;
    size_t bytes = nim_allowance(game, game->tuning->witness_bytes) / NIM_MAX(threads, 1);
    p->most_planes = NIM_MIN(span, bytes / (p->lines * NIM_LINE));
    p->list_size = NIM_MIN(p->parts, bytes / span / sizeof(int32_t));
    NIM_TRY(NIM_ZEROED(context, p->learned, threads));
    p->threads = threads;
    for (nim_witnesses *w = p->learned; w < p->learned + threads; w++) {
        NIM_TRY(NIM_RESERVE(context, w->lists, span * p->list_size));
        NIM_TRY(NIM_ZEROED(context, w->lengths, span));
        NIM_TRY(NIM_RESERVE(context, w->planes, p->most_planes * p->lines * NIM_LINE));
        NIM_TRY(NIM_RESERVE(context, w->plane_values, p->most_planes));
        NIM_TRY(NIM_ZEROED(context, w->plane_of, span));
        NIM_TRY(NIM_ZEROED(context, w->larger, (p->lines + 7) * NIM_LINE));
        NIM_TRY(NIM_ZEROED(context, w->with, span * NIM_LINE));
    }
    p->span = span;
    p->planned = game->count;
    return NIM_OK;
}

static void make_plane(const nim_prover *p, nim_witnesses *w, size_t plane)
{
    size_t lines = p->lines;
    p->game->kernels->spread(w->planes + plane * lines * NIM_LINE, w->larger, lines,
                             w->plane_values[plane]);
}

/* How far before a tile its planes start. */
static size_t lead(const nim_prover *p)
{
    return p->parts + p->game->code.count;
}

/* Adds to the value's list that one of the heap's first witnesses whose larger part has the most
 * frequent value. Returns false if there is none to add. */
static bool learn(const nim_prover *p, nim_witnesses *w, size_t heap, uint16_t value)
{
    const uint16_t *values = p->game->values;
    /* The longer a list is going to serve, the more witnesses are worth comparing. */
    size_t back = 0, best = 0, looks = LEAST_LOOKS + p->planned / HEAPS_A_LOOK;
    for (size_t t = 0; t < p->game->split_count; t++) {
        size_t rest = heap - p->game->splits[t];
        for (size_t a = 1; a <= p->parts && best < p->ample && looks > 0; a++) {
            a += p->game->kernels->find_split(values + a, values + (rest - a), p->parts + 1 - a,
                                              value);
            if (a > p->parts) break;
            looks--;
            uint16_t larger = values[rest - a];
            /* A plane that exists already costs nothing more. */
            size_t merit = (size_t)p->frequency[larger] * (w->plane_of[larger] ? 3U : 2U);
            if (merit <= best || (!w->plane_of[larger] && w->plane_count == p->most_planes))
                continue;
            best = merit;
            back = heap - (rest - a);
        }
    }
    if (back == 0) return false;

    uint16_t larger = values[heap - back];
    if (!w->plane_of[larger]) {
        w->plane_values[w->plane_count] = larger;
        make_plane(p, w, w->plane_count);
        w->plane_of[larger] = (uint16_t)++w->plane_count;
    }
    w->lists[value * p->list_size + w->lengths[value]++] =
        (int32_t)((w->plane_of[larger] - 1U) * p->lines * NIM_LINE + lead(p) - back);
    return true;
}

/* Whether the heap, which is larger than any amount, has an option of this value. */
static bool reaches(const nim_octal_game *game, size_t heap, uint16_t value)
{
    const uint16_t *values = game->values;
    for (size_t take = 1; take < game->code.count; take++)
        if ((game->code.digits[take] & NIM_LEAVE_ONE) && values[heap - take] == value) return true;
    /* Amounts take turns, because one alone may never give the value. */
    for (size_t from = 1, length = FIRST_TURN; from <= heap / 2; from += length, length *= 2)
        for (size_t t = 0; t < game->split_count; t++) {
            size_t take = game->splits[t], end = nim_last_part(game, heap, take) + 1;
            size_t count = from < end ? NIM_MIN(length, end - from) : 0;
            if (count > 0 && game->kernels->find_split(values + from, values + (heap - take - from),
                                                       count, value) < count)
                return true;
        }
    return false;
}

static void report_wrong(nim_prover *p, size_t heap)
{
    size_t first = atomic_load(&p->wrong);
    while (heap < first && !atomic_compare_exchange_weak(&p->wrong, &first, heap)) continue;
}

/* Finds a witness to `value` for each heap whose bit in the tile is 0, or reports it. */
static void witness(nim_prover *p, nim_witnesses *w, uint8_t *tile, size_t start, uint16_t value)
{
    const nim_kernels *kernels = p->game->kernels;
    const int32_t *list = w->lists + value * p->list_size;
    uint32_t *length = &w->lengths[value];
    unsigned left = kernels->cover(tile, w->planes, list, 0);
    for (size_t at = 0; left > FEW && at < *length; at += ROUND)
        left = kernels->cover(tile, w->planes, list + at, NIM_MIN(*length - at, ROUND));

    for (size_t i = 0; left > 0;) {
        uint64_t word;
        memcpy(&word, tile + i / 8 * 8, sizeof word);
        if (word == UINT64_MAX || tile[i] == 255) {
            i += word == UINT64_MAX ? 8 - i % 8 : 1;
            continue;
        }
        unsigned bit = (unsigned)__builtin_ctz(~(unsigned)tile[i]);
        size_t heap = start + i + (size_t)NIM_LINE * bit;
        bool matters = heap < atomic_load_explicit(&p->wrong, memory_order_relaxed);
        tile[i] |= (uint8_t)(1U << bit);
        if (--left >= FEW && matters && *length < p->list_size && learn(p, w, heap, value))
            left = kernels->cover(tile, w->planes, list + *length - 1, 1);
        else if (matters && !reaches(p->game, heap, value)) report_wrong(p, heap);
    }
}

static void prove_task(void *user, size_t task, size_t worker)
{
    nim_prover *p = user;
    assert(worker < p->threads);
    nim_witnesses *w = &p->learned[worker];
    const uint16_t *values = p->game->values;
    const size_t start = p->game->count + task * NIM_TILE, count = p->counts[task];
    if (start >= atomic_load(&p->wrong)) return;
    memcpy(w->larger, values + (start - lead(p)), (lead(p) + count) * sizeof *values);
    for (size_t plane = 0; plane < w->plane_count; plane++) make_plane(p, w, plane);

    uint8_t *with = w->with; /* cleared as it is used */
    uint8_t above[NIM_LINE] = {0}, tile[NIM_LINE];
    size_t top = 0;
    for (size_t i = 0; i < count; i++) {
        size_t guess = values[start + i];
        assert(guess < p->span && nim_is_common(p->census->classes, guess, start + i));
        with[guess * NIM_LINE + i % NIM_LINE] |= (uint8_t)(1U << i / NIM_LINE);
        top = NIM_MAX(top, guess);
    }
    for (size_t value = top + 1; value-- > 0;) {
        uint8_t common[2] = {nim_is_common(p->census->classes, value, start) ? 255 : 0,
                             nim_is_common(p->census->classes, value, start + 1) ? 255 : 0};
        if (!(common[0] & common[1])) {
            for (size_t i = 0; i < NIM_LINE; i += 2) {
                tile[i] = (uint8_t)~above[i] | common[0];
                tile[i + 1] = (uint8_t)~above[i + 1] | common[1];
            }
            witness(p, w, tile, start, (uint16_t)value);
        }
        if (!(common[0] | common[1])) continue;
        for (size_t i = 0; i < NIM_LINE; i++) above[i] |= with[value * NIM_LINE + i];
        memset(with + value * NIM_LINE, 0, NIM_LINE);
    }
}

nim_status nim_prove_begin(nim_prover *p, nim_pool *pool)
{
    const nim_octal_game *game = p->game;
    assert(nim_can_prove(game));
    /* Values settle down as heaps grow, so what was learned early is forgotten now and then. */
    if (p->span != game->span || p->threads < nim_pool_threads(pool) ||
        game->count / game->tuning->relearn_at >= p->planned)
        NIM_TRY(plan(p, nim_pool_threads(pool)));
    p->tiles = 0;
    atomic_store(&p->wrong, SIZE_MAX);
    nim_queue_open(&pool->background, prove_task, p);
    return NIM_OK;
}

bool nim_prove_tile(nim_prover *p, nim_pool *pool, size_t count)
{
    assert(p->tiles < NIM_BATCH_TILES && count <= NIM_TILE);
    assert(p->tiles == 0 || p->counts[p->tiles - 1] == NIM_TILE);
    p->counts[p->tiles++] = count;
    nim_pool_post(pool, &pool->background, 1);
    /* Two waiting tiles keep a worker busy. With more, the caller lends a hand. */
    while (nim_queue_run_one(&pool->background, 0, 2 * pool->started)) continue;
    return atomic_load(&p->wrong) == SIZE_MAX;
}

size_t nim_prove_end(nim_prover *p, nim_pool *pool)
{
    nim_queue_finish(&pool->background);
    return atomic_load(&p->wrong);
}
