/* Computing a heap's value from all its splits.
 *
 * A heap marks a sample of its combs, and sifts the others in turns, round and round. Its watchlist
 * holds the lowest values not yet reached. One that stays on it for a whole round is reached by no
 * comb.
 *
 * The heaps of a task take their turns side by side, so that they share the cache, and other
 * threads are at earlier tasks. That leaves out the splits with a part among those heaps. They are
 * added at the end, in order. */
#include "heap/sequence/octal/scan.h"

#include <assert.h>
#include <string.h>

enum {
    HEAPS_A_TASK = 16,
    LEAST_TASKS = 8, /* for each of several threads, since the last ones leave some idle */
    ROW = 16,        /* values that join a watchlist together */
    SLACK = 128      /* bytes that a kernel may read past the span */
};

/* One heap's progress. */
typedef struct search {
    size_t heap;
    uint8_t *seen;
    size_t *joined; /* for each ROW of values, the turn from which it has been watched */
    size_t least, watched;
    size_t turn, due;   /* the next turn, and the one before which it must be reviewed */
    size_t caught;      /* since the last review; enough of them bring the next forward */
    size_t split, comb; /* where the next turn begins */
    nim_watchlist watchlist;
} search;

/* One call's. */
typedef struct course {
    const nim_octal_game *game;
    const nim_combs *combs;
    size_t end;
    size_t sample; /* the first combs, which are marked in full */
    size_t length; /* of a turn, in combs */
    size_t round;  /* in turns */
    uint8_t *seen;
    size_t *joined;
    _Alignas(64) atomic_size_t known; /* the heaps below this have their values */
    atomic_size_t stop;               /* 0, or the heap after one whose value is the span */
} course;

bool nim_can_scan(const nim_octal_game *game)
{
    return !game->context->frugal &&
           nim_combs_size(game) <= game->context->options.memory_limit / 4;
}

/* At first nearly every split is a hit, and sifting would gain nothing. */
static size_t sample_size(const nim_octal_game *game)
{
    return (game->largest + 64) * game->kernels->sample / 4;
}

uint64_t nim_scan_cost(const nim_octal_game *game)
{
    const nim_costs *costs = &game->kernels->costs;
    return (uint64_t)game->count * game->split_count * costs->sift / 96 +
           (sample_size(game) + 2 * game->largest + 256) * costs->split;
}

static size_t whole_groups(size_t combs)
{
    return (combs + NIM_GROUP - 1) / NIM_GROUP * NIM_GROUP;
}

static void plan_turns(course *c)
{
    const size_t amounts = c->game->split_count;
    c->sample = NIM_MIN(whole_groups(sample_size(c->game) / NIM_TEETH / amounts), c->combs->count);
    const size_t rest = c->combs->count - c->sample, turns = (rest + NIM_TURN - 1) / NIM_TURN;
    c->length = turns > 0 ? whole_groups((rest + turns - 1) / turns) : NIM_TURN;
    c->round = (rest + c->length - 1) / c->length * amounts;
}

/* It is an odd number of cache lines, so that the heaps of a task use different sets. */
static size_t seen_size(const nim_octal_game *game)
{
    return game->span + SLACK + 64;
}

/* Marks the splits whose large part is from `from` to before `to`. */
static void mark_large(const nim_octal_game *game, const search *s, size_t from, size_t to)
{
    for (size_t t = 0; t < game->split_count && from < to; t++) {
        const size_t take = game->splits[t], past = s->heap + 1 - NIM_MIN(take, s->heap);
        nim_mark_splits(game, s->heap, take, past > to ? past - to : 1, past - NIM_MIN(from, past),
                        s->seen);
    }
}

static void begin(const course *c, search *s, size_t heap, size_t place)
{
    const size_t span = c->game->span;
    s->heap = heap;
    s->seen = c->seen + place * seen_size(c->game);
    s->joined = c->joined + place * (span / ROW);
    s->least = s->watched = s->turn = s->due = s->caught = s->split = 0;
    s->comb = c->sample;
    memset(s->seen, 0, span + 1);
    memset(s->seen + span + 1, 1, SLACK);
    mark_large(c->game, s, 0, c->combs->first);
}

static void mark_sample(const course *c, const search *s, size_t from)
{
    const nim_octal_game *game = c->game;
    for (size_t t = 0; t < game->split_count; t++)
        game->kernels->mark_combs(s->seen, c->combs->large + from,
                                  nim_small_combs(c->combs, s->heap - game->splits[t]) - from,
                                  NIM_MIN(c->sample - from, NIM_TURN));
}

/* Returns whether no comb reaches the least value not seen. If that is open, it aims afresh. */
static bool review(const course *c, search *s)
{
    const nim_octal_game *game = c->game;
    s->least += strlen((const char *)s->seen + s->least);
    if (s->least >= game->span || c->round == 0) return true;
    if (s->least < s->watched && s->turn >= s->joined[s->least / ROW] + c->round) return true;

    const size_t late_from = c->round / 4 + 1;
    s->watchlist.late = s->turn >= late_from;
    const size_t watched =
        game->kernels->aim(&s->watchlist, s->seen, s->least, NIM_MAX(game->largest, s->least) + 1);
    size_t value = s->watched;
    for (s->watched = NIM_MIN(watched, game->span); value < s->watched; value += ROW)
        s->joined[value / ROW] = s->turn;
    s->due = s->watchlist.late ? s->joined[s->least / ROW] + c->round : late_from;
    s->caught = 0;
    return false;
}

/* Returns false instead if the heap needs no more. */
static inline bool take_turn(const course *c, search *s)
{
    const nim_octal_game *game = c->game;
    const nim_combs *combs = c->combs;
    if ((s->turn >= s->due || s->caught >= game->kernels->patience) && review(c, s)) return false;
    const nim_comb *small = nim_small_combs(combs, s->heap - game->splits[s->split]);
    s->caught += game->kernels->sift(s->seen, combs->large + s->comb, small - s->comb,
                                     NIM_MIN(c->length, combs->count - s->comb), &s->watchlist);
    s->turn++;
    if (++s->split == game->split_count) {
        s->split = 0;
        s->comb = s->comb + c->length < combs->count ? s->comb + c->length : c->sample;
    }
    return true;
}

/* Takes in the heaps that have become known since `*known`, and finds the least values missing. */
static void catch_up(course *c, search *searches, size_t count, size_t *known)
{
    const size_t from = *known;
    *known = atomic_load(&c->known);
    for (search *s = searches; s < searches + count; s++) {
        mark_large(c->game, s, from, *known);
        s->due = 0;
    }
    for (unsigned busy = (1U << count) - 1; busy;)
        for (size_t i = 0; i < count; i++)
            if (busy >> i & 1 && !take_turn(c, &searches[i])) busy ^= 1U << i;
}

/* All heaps before the first of these are known. */
static void finish(course *c, search *searches, size_t first, size_t count)
{
    const nim_octal_game *game = c->game;
    for (search *s = searches; s < searches + count; s++) {
        nim_mark_unsplit(game, s->heap, s->seen);
        mark_large(game, s, first, s->heap);
        for (s->due = 0; take_turn(c, s);) continue;
        assert(s->least <= game->span);
        game->values[s->heap] = (uint16_t)s->least;
        if (s->least == game->span) {
            atomic_store(&c->stop, s->heap + 1);
            return;
        }
    }
    atomic_store(&c->known, first + count);
}

static void scan_task(void *user, size_t task, size_t worker)
{
    course *c = user;
    const size_t first = c->game->count + task * HEAPS_A_TASK,
                 count = NIM_MIN(c->end - first, HEAPS_A_TASK);
    if (atomic_load(&c->stop) > 0) return;
    search searches[HEAPS_A_TASK];
    for (size_t i = 0; i < count; i++) begin(c, &searches[i], first + i, worker * HEAPS_A_TASK + i);
    for (size_t from = 0; from < c->sample; from += NIM_TURN)
        for (size_t i = 0; i < count; i++) mark_sample(c, &searches[i], from);

    size_t known = c->combs->after;
    do {
        for (unsigned spins = 0; known < first && atomic_load(&c->known) == known; nim_spin(&spins))
            if (atomic_load(&c->stop) > 0) return;
        catch_up(c, searches, count, &known);
    } while (known < first);
    finish(c, searches, first, count);
}

nim_status nim_scan(nim_scanner *scanner, nim_pool *pool, size_t *end)
{
    const nim_octal_game *game = scanner->game;
    const size_t start = game->count;
    assert(start > 0 && start < *end && game->window == 0);
    nim_pool alone = {0};
    if (start < game->tuning->share_scan_from) pool = &alone;
    const size_t places = nim_pool_threads(pool) * HEAPS_A_TASK;
    if (start >= scanner->combs.end) NIM_TRY(nim_combs_make(&scanner->combs, game, pool));
    NIM_TRY(NIM_RESERVE(game->context, scanner->seen, places * seen_size(game)));
    NIM_TRY(NIM_RESERVE(game->context, scanner->joined, places * (game->span / ROW)));

    const size_t least = pool->started > 0 ? LEAST_TASKS * places : places;
    const uint64_t prompt = NIM_MAX(game->tuning->batch_cost / nim_scan_cost(game), least);
    const size_t count = (size_t)NIM_MIN(NIM_MIN(*end, scanner->combs.end) - start, prompt);
    course c = {.game = game,
                .combs = &scanner->combs,
                .end = start + count,
                .seen = scanner->seen,
                .joined = scanner->joined,
                .known = start};
    plan_turns(&c);
    nim_pool_run(pool, scan_task, &c, (count - 1) / HEAPS_A_TASK + 1);
    *end = atomic_load(&c.stop) > 0 ? atomic_load(&c.stop) : c.end;
    return NIM_OK;
}

void nim_scanner_release(nim_scanner *scanner)
{
    void *blocks[] = {scanner->combs.bytes, scanner->seen, scanner->joined};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(scanner->game->context, blocks[i]);
    *scanner = (nim_scanner){.game = scanner->game};
}
