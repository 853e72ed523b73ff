/* Choosing the splits that the proof tries first.
 *
 * Splits chosen blindly miss the same heaps again and again, because the values have hidden
 * structure. So a list is learned on heaps that are proved already. A case is a heap and a value
 * for which the list has no witness yet. Each step draws a few splits that are witnesses for some
 * case, and adds the one that closes the most cases. It stops when that no longer pays. */
#include "heap/sequence/octal/learn.h"

#include <string.h>

#include "core/mix.h"

enum {
    LEAST_PARTS = 256,  /* that a list draws on */
    PARTS_A_VALUE = 96, /* besides */
    MOST_OPEN = 1024,   /* cases that witnesses are compared on */
    SOUGHT = 1152       /* splits that cost as much as finding one witness singly */
};

void nim_visit_open(const nim_witnesses *w, const nim_octal_game *game, const nim_pages *pages,
                    size_t unit, size_t start, size_t count, nim_open_fn visit, void *user)
{
    const nim_classes classes = pages->classes;
    const uint16_t *values = game->values + start;
    uint16_t padded[NIM_STRIPE];
    if (count < NIM_STRIPE)
        values = memcpy(memset(padded, 0, sizeof padded), values, count * sizeof *values);
    const size_t listed = unit < NIM_LEARNED_UNITS ? w->counts[unit] : 0;
    nim_lacks lacks;
    if (!game->kernels->need(&lacks, values, unit, (unsigned)__builtin_ctz(classes.mask))) return;
    game->kernels->witness(&lacks, nim_pages_at(pages, start),
                           w->sources + (listed > 0 ? unit * w->room : 0), listed);
    for (size_t first = 0; first < NIM_STRIPE; first += 64)
        for (uint64_t heaps = lacks.heaps[first / 64]; heaps; heaps &= heaps - 1) {
            const size_t i = first + (size_t)__builtin_ctzll(heaps), heap = start + i;
            unsigned bits = lacks.rows[0][i] | (unsigned)lacks.rows[1][i] << 8;
            for (; bits; bits &= bits - 1) {
                const size_t number = NIM_UNIT * unit + (size_t)__builtin_ctz(bits);
                visit(user, heap, (uint16_t)nim_value_of(classes, number, heap, false));
            }
        }
}

size_t nim_learning_depth(const nim_octal_game *game)
{
    return 2 * (LEAST_PARTS + PARTS_A_VALUE * game->largest) + 4096;
}

/* What all the lists are learned by. */
typedef struct syllabus {
    nim_witnesses *w;
    const nim_octal_game *game;
    const nim_pages *pages;
    size_t parts;   /* a list draws on the small parts up to this */
    size_t stripes; /* before the next heap, to learn from */
    size_t looks;   /* witnesses that are compared */
    size_t most_open;
    uint64_t costs[NIM_LEARNED_UNITS];
} syllabus;

/* One list's. */
typedef struct lesson {
    syllabus *s;
    const nim_octal_game *game;
    size_t unit, stripe;
    uint64_t seed;

    size_t open, found, heaps; /* cases kept, cases found, and the heaps that they came from */
    uint32_t ages[MOST_OPEN];
    uint16_t wanted[MOST_OPEN];
} lesson;

static void note(void *user, size_t heap, uint16_t value)
{
    lesson *l = user;
    l->found++;
    if (l->open == l->s->most_open) return;
    l->ages[l->open] = (uint32_t)(l->game->count - heap);
    l->wanted[l->open++] = value;
}

static void find_cases(lesson *l)
{
    const syllabus *s = l->s;
    l->open = l->found = l->heaps = 0;
    for (; l->open < s->most_open && l->heaps < s->stripes * NIM_STRIPE; l->heaps += NIM_STRIPE) {
        const size_t start = l->game->count - (l->stripe++ % s->stripes + 1) * NIM_STRIPE;
        nim_visit_open(s->w, l->game, s->pages, l->unit, start, NIM_STRIPE, note, l);
    }
}

/* Returns how many cases the offset closes, and drops them if asked. */
static size_t try_offset(lesson *l, nim_offset offset, bool drop)
{
    const uint16_t *values = l->game->values + (l->game->count - offset.back);
    size_t kept = 0, all = l->open;
    for (size_t i = 0; i < all; i++) {
        bool stays = (*(values - l->ages[i]) ^ offset.value) != l->wanted[i];
        if (drop) {
            l->ages[kept] = l->ages[i];
            l->wanted[kept] = l->wanted[i];
        }
        kept += stays;
    }
    if (drop) l->open = kept;
    return all - kept;
}

/* Some witness to some open case; `back` is 0 if it finds none. */
static nim_offset draw_witness(lesson *l)
{
    const nim_octal_game *game = l->game;
    const uint64_t dice = nim_random(&l->seed);
    const size_t i = (uint16_t)dice % l->open, parts = l->s->parts,
                 take = game->splits[(uint16_t)(dice >> 16) % game->split_count];
    const uint16_t *rest = game->values + (game->count - l->ages[i] - take);
    size_t a = 1 + (size_t)(dice >> 32) % parts;
    a += game->kernels->find_run(game->head + a, rest - a, parts + 1 - a, l->wanted[i]);
    while (a <= parts && (game->head[a] ^ *(rest - a)) != l->wanted[i]) a++;
    bool found = a <= parts && nim_is_common(l->s->pages->classes, game->head[a], a);
    return found ? (nim_offset){a + take, game->head[a]} : (nim_offset){0, 0};
}

static nim_offset best_witness(lesson *l)
{
    nim_offset best = {0, 0};
    for (size_t look = 0, most = 0; look < l->s->looks; look++) {
        nim_offset offset = draw_witness(l);
        size_t closed = offset.back > 0 ? try_offset(l, offset, false) : 0;
        if (closed > most) best = offset;
        most = NIM_MAX(most, closed);
    }
    return best;
}

/* Closes a third of a fresh set of cases. Returns whether that was worth its cost. */
static bool learn_more(lesson *l)
{
    nim_witnesses *w = l->s->w;
    const nim_costs *costs = &l->game->kernels->costs;
    const uint64_t singly = (uint64_t)SOUGHT * costs->find / NIM_RUN;
    find_cases(l);
    const size_t open = l->open, before = w->counts[l->unit];
    l->s->costs[l->unit] =
        before * (uint64_t)costs->alone / NIM_BLOCK + l->found * singly / NIM_MAX(l->heaps, 1);

    size_t count = before;
    for (size_t tries = 0; 3 * l->open > 2 * open && tries < open && count < w->room; tries++) {
        const nim_offset best = best_witness(l);
        if (best.back == 0) continue;
        w->sources[l->unit * w->room + count++] =
            nim_source_for(l->s->pages, best, NIM_UNIT * l->unit);
        try_offset(l, best, true);
    }
    /* Each closes the case that it was drawn for, which says nothing of other heaps. */
    const uint64_t added = count - before, closed = open - l->open - added;
    const bool paid =
        closed * l->found * singly * NIM_BLOCK > added * open * l->heaps * costs->alone;
    if (paid) w->counts[l->unit] = count;
    return paid;
}

static void learn_unit(void *user, size_t unit, size_t worker)
{
    (void)worker;
    syllabus *s = user;
    lesson l = {.s = s, .game = s->game, .unit = unit};
    while (learn_more(&l)) continue;
}

nim_status nim_learn(nim_witnesses *w, const nim_octal_game *game, const nim_pages *pages,
                     nim_pool *pool)
{
    /* Parts stay below the middle of every heap learned from, so no split is into equal parts. */
    size_t depth = NIM_MIN(pages->depth, game->window > 0 ? game->window : game->count * 2 / 3);
    depth -= NIM_MIN(depth, game->code.count);
    const uint64_t heaps = game->base + game->count;
    syllabus s = {.w = w,
                  .game = game,
                  .pages = pages,
                  .parts = NIM_MIN(LEAST_PARTS + PARTS_A_VALUE * game->largest, depth / 2),
                  /* The longer a list is going to serve, the more care it is worth. */
                  .looks = (size_t)(65 - __builtin_clzll(heaps / 4096 + 1)),
                  .most_open = (size_t)NIM_MIN(96 + heaps / 16384, MOST_OPEN)};
    s.stripes = (depth - s.parts) / NIM_STRIPE;

    /* A list needs some five witnesses for each number in use, and has room for eight. */
    const size_t units = NIM_MIN(pages->units, NIM_LEARNED_UNITS),
                 size = units * sizeof *w->sources;
    *w = (nim_witnesses){.sources = w->sources,
                         .room = nim_allowance(game, (units + 1) * size * 8 * NIM_UNIT) / size,
                         .cost = game->kernels->costs.split};
    NIM_TRY(NIM_RESERVE(game->context, w->sources, units * w->room + 1));
    nim_pool_run(pool, learn_unit, &s, units);
    for (size_t unit = 0; unit < units; unit++) w->cost += s.costs[unit];
    return NIM_OK;
}
