/* Choosing the splits that the proof tries first.
 *
 * Splits chosen blindly miss the same heaps again and again, because the values have hidden
 * structure. So the list is learned on heaps that are proved already. A case is a heap and a value
 * for which the list has no witness yet. Each step draws a few splits that are witnesses for some
 * case, and adds the one that closes the most cases. It stops when that no longer pays. */
#include "heap/sequence/octal/learn.h"

#include <string.h>

#include "core/mix.h"

enum {
    LEAST_PARTS = 256,  /* that the list draws on */
    PARTS_A_VALUE = 64, /* besides */
    MOST_OPEN = 1024,   /* cases that witnesses are compared on */
    MOST_LOOKS = 24,    /* witnesses that are compared */
    HEAPS_A_LOOK = 131072,
    SOUGHT = 2048 /* splits that cost as much as finding one witness singly */
};

bool nim_visit_open(const nim_witnesses *w, const nim_octal_game *game, const nim_pages *pages,
                    size_t start, size_t count, nim_open_fn visit, void *user)
{
    const nim_classes classes = pages->classes;
    const uint16_t *values = game->values + start;
    uint16_t padded[NIM_BLOCK];
    if (count < NIM_BLOCK)
        values = memcpy(memset(padded, 0, sizeof padded), values, count * sizeof *values);
    nim_reach reach;
    for (size_t unit = 0; unit < w->units; unit++)
        memset(reach.rows + 2 * unit, 0, 2 * sizeof *reach.rows);
    nim_gather(game->kernels, pages, &w->sources, start, w->units, &reach);
    for (uint64_t open =
             game->kernels->lack(&reach, w->units, values, (unsigned)__builtin_ctz(classes.mask));
         open; open &= open - 1) {
        const size_t i = (size_t)__builtin_ctzll(open), heap = start + i;
        for (size_t first = 0; first < 2 * w->units; first += 8) {
            uint64_t lacks = 0;
            for (size_t r = first; r < NIM_MIN(first + 8, 2 * w->units); r++)
                lacks |= (uint64_t)reach.rows[r][i] << 8 * (r - first);
            for (; lacks; lacks &= lacks - 1)
                if (!visit(user, heap,
                           (uint16_t)nim_value_of(
                               classes, 8 * first + (size_t)__builtin_ctzll(lacks), heap, false)))
                    return false;
        }
        for (size_t number = NIM_UNIT * w->units, value;
             (value = nim_value_of(classes, number, heap, false)) < values[i]; number++)
            if (!visit(user, heap, (uint16_t)value)) return false;
    }
    return true;
}

typedef struct lesson {
    nim_witnesses *w;
    const nim_octal_game *game;
    const nim_pages *pages;
    size_t parts;  /* the list draws on the small parts up to this */
    size_t blocks; /* before the next heap, to learn from */
    size_t block, looks, most_open;
    uint64_t seed;

    size_t open, heaps; /* cases, and the heaps that they came from */
    uint32_t ages[MOST_OPEN];
    uint16_t wanted[MOST_OPEN];
} lesson;

size_t nim_learning_depth(const nim_octal_game *game)
{
    return 2 * (LEAST_PARTS + PARTS_A_VALUE * game->largest) + 4096;
}

static bool note(void *user, size_t heap, uint16_t value)
{
    lesson *l = user;
    if (nim_number_of(l->pages->classes, value) >= NIM_UNIT * l->w->units) return true;
    l->ages[l->open] = (uint32_t)(l->game->count - heap);
    l->wanted[l->open++] = value;
    return l->open < l->most_open;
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
    uint64_t dice = nim_random(&l->seed);
    size_t i = (uint16_t)dice % l->open,
           take = game->splits[(uint16_t)(dice >> 16) % game->split_count];
    size_t a = 1 + (size_t)(dice >> 32) % l->parts;
    a += game->kernels->find_split(game->head + a,
                                   game->values + (game->count - l->ages[i] - take - a),
                                   l->parts + 1 - a, l->wanted[i]);
    bool found = a <= l->parts && nim_is_common(l->pages->classes, game->head[a], a);
    return found ? (nim_offset){a + take, game->head[a]} : (nim_offset){0, 0};
}

/* Closes a third of a fresh set of cases. Sets `paid` if that was worth its cost. */
static nim_status learn_more(lesson *l, bool *paid)
{
    nim_witnesses *w = l->w;
    const nim_octal_game *game = l->game;
    l->open = l->heaps = 0;
    for (bool more = true; more && l->heaps < l->blocks * NIM_BLOCK; l->heaps += NIM_BLOCK)
        more = nim_visit_open(w, game, l->pages,
                              game->count - (l->block++ % l->blocks + 1) * NIM_BLOCK, NIM_BLOCK,
                              note, l);
    const uint64_t singly = (uint64_t)SOUGHT * game->kernels->costs.find / 64,
                   each = nim_gather_cost(game->kernels, w->units);
    const size_t open = l->open, count = w->count;
    w->cost = (count * each / NIM_BLOCK + open * singly / NIM_MAX(l->heaps, 1)) +
              game->kernels->costs.split;

    for (size_t rounds = 0; 3 * l->open > 2 * open && rounds < open; rounds++) {
        nim_offset best = {0, 0};
        for (size_t look = 0, most = 0; look < l->looks; look++) {
            nim_offset offset = draw_witness(l);
            size_t closed = offset.back > 0 ? try_offset(l, offset, false) : 0;
            if (closed > most) best = offset;
            most = NIM_MAX(most, closed);
        }
        if (best.back == 0) continue;
        NIM_TRY(NIM_RESERVE(game->context, w->offsets, w->count + 1));
        w->offsets[w->count++] = best;
        try_offset(l, best, true);
    }
    /* Each closes the case that it was drawn for, which says nothing of other heaps. */
    size_t added = w->count - count, closed = open - l->open - added;
    *paid = closed * singly * NIM_BLOCK > added * each * l->heaps;
    if (!*paid) w->count = count;
    return nim_sources_make(&w->sources, game->context, l->pages, w->offsets, w->count,
                            (nim_range){0, UINT64_MAX});
}

/* The units that all heaps but a few need no more than. */
static size_t choose_units(const nim_octal_game *game, nim_classes classes)
{
    size_t sample = NIM_MIN(game->count, 4096), units = 0;
    for (size_t past = SIZE_MAX; units < NIM_MOST_UNITS && past > sample / 32;) {
        size_t most = NIM_UNIT * ++units;
        past = 0;
        for (size_t heap = game->count - sample; heap < game->count; heap++)
            past += NIM_MAX(nim_number_of(classes, game->values[heap]), most) - most;
    }
    return units;
}

nim_status nim_learn(nim_witnesses *w, const nim_octal_game *game, const nim_pages *pages)
{
    /* Parts stay below the middle of every heap learned from, so no split is into equal parts. */
    size_t depth = NIM_MIN(pages->depth, game->window > 0 ? game->window : game->count * 2 / 3);
    depth -= NIM_MIN(depth, game->code.count);
    const uint64_t heaps = game->base + game->count;
    lesson l = {.w = w,
                .game = game,
                .pages = pages,
                .parts = NIM_MIN(LEAST_PARTS + PARTS_A_VALUE * game->largest, depth / 2),
                /* The longer a list is going to serve, the more care it is worth. */
                .looks = (size_t)NIM_MIN(2 + heaps / HEAPS_A_LOOK, MOST_LOOKS),
                .most_open = (size_t)NIM_MIN(192 + heaps / 2048, MOST_OPEN)};
    l.blocks = (depth - l.parts) / NIM_BLOCK;
    w->count = 0;
    w->units = choose_units(game, pages->classes);
    NIM_TRY(nim_sources_make(&w->sources, game->context, pages, w->offsets, 0, (nim_range){0, 0}));
    for (bool paid = true; paid;) NIM_TRY(learn_more(&l, &paid));
    return NIM_OK;
}
