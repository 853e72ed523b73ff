/* Choosing the mask that makes the fewest heaps rare, and listing those heaps. */
#include "heap/sequence/octal/census.h"

#include <string.h>

enum {
    SPARSE_ONE_IN = 4, /* The list is kept only if at most one heap in this many is rare. */
    /* The classes are chosen again once the list has grown by an eighth, and this many more. */
    SURPRISE = 16
};

static nim_status count_values(nim_census *census, const nim_octal_game *game, size_t end)
{
    /* The upper half is scratch for the transform. */
    NIM_TRY(NIM_RESERVE(game->context, census->counts, 4 * game->span));
    uint64_t *counts = census->counts;
    memset(counts + 2 * census->span, 0, 2 * (game->span - census->span) * sizeof *counts);
    census->span = game->span;
    const uint16_t *values = game->values;
    const size_t phase = game->splits[0];
    for (size_t heap = NIM_MAX(census->counted, 1); heap < end; heap++)
        counts[2 * (size_t)values[heap] + ((heap ^ phase) & 1)]++;
    census->counted = end;
    return NIM_OK;
}

static size_t variety_of(const nim_census *census)
{
    double alike = 0; /* the chance that two heaps have the same value */
    for (const uint64_t *pair = census->counts; pair < census->counts + 2 * census->span;
         pair += 2) {
        double share = (double)(pair[0] + pair[1]) / (double)census->counted;
        alike += share * share;
    }
    return alike > 0 ? (size_t)(1 / alike) : 1;
}

/* The Walsh-Hadamard transform of the counts gives, for every mask at once, the number of rare
 * heaps minus the number of common ones. The lowest bit of its index is `by_position`. */
static void choose_classes(nim_census *census, const nim_octal_game *game)
{
    size_t size = 2 * census->span;
    uint64_t *excess = memcpy(census->counts + size, census->counts, size * sizeof *excess);
    for (size_t bit = 1; bit < size; bit *= 2)
        for (size_t i = 0; i < size; i++)
            if (!(i & bit)) {
                uint64_t with = excess[i | bit];
                excess[i | bit] = excess[i] - with;
                excess[i] += with;
            }

    unsigned phase = game->splits[0] % 2;
    size_t step = 1; /* position can count only if all splits take amounts of one parity */
    for (size_t s = 0; s < game->split_count; s++)
        if (game->splits[s] % 2 != phase) step = 2;
    size_t old = 2 * (size_t)census->classes.mask + census->classes.by_position;
    size_t best = NIM_MAX(old, 2);
    uint64_t heaps = excess[0];
    for (size_t i = 2; i < size; i += step)
        if (heaps + excess[i] < heaps + excess[best]) best = i;

    size_t rare = (size_t)((heaps + excess[best]) / 2);
    bool sparse = rare < heaps / SPARSE_ONE_IN;
    if (best != old || !sparse || !census->sparse) census->rare_count = census->listed = 0;
    census->classes = (nim_classes){(unsigned)(best / 2), best % 2, phase};
    census->sparse = sparse;
    census->variety = variety_of(census);
    census->chosen_at = census->counted;
    census->rare_when_chosen = rare;
    census->choices++;
}

/* Whether a block of heaps is common, in a form that compilers turn into vectors. */
static bool all_common(nim_classes classes, const uint16_t *values, size_t first)
{
    uint8_t folded[NIM_BLOCK], all = 1, position = (uint8_t)(first + classes.phase);
    for (size_t i = 0; i < NIM_BLOCK; i++) {
        const uint16_t bits = values[first + i] & (uint16_t)classes.mask;
        folded[i] = (uint8_t)(bits ^ bits >> 8);
    }
    for (size_t i = 0; i < NIM_BLOCK; i++, position++) {
        const uint8_t four = (uint8_t)(folded[i] ^ folded[i] >> 4),
                      two = (uint8_t)(four ^ four >> 2);
        all &= (uint8_t)(two ^ two >> 1 ^ (position & (uint8_t)classes.by_position));
    }
    return all;
}

static nim_status list_rare(nim_census *census, const nim_octal_game *game, size_t end)
{
    for (size_t heap = NIM_MAX(census->listed, 1); heap < end; heap++) {
        while (heap % NIM_BLOCK == 0 && end - heap > NIM_BLOCK &&
               all_common(census->classes, game->values, heap))
            heap += NIM_BLOCK;
        if (nim_is_common(census->classes, game->values[heap], heap)) continue;
        NIM_TRY(NIM_RESERVE(game->context, census->rare, census->rare_count + 1));
        census->rare[census->rare_count++] = heap;
        census->listed = heap + 1;
    }
    census->listed = end;
    return NIM_OK;
}

static size_t piece_from(const nim_octal_game *game, size_t from, uint64_t *work)
{
    size_t length = NIM_MIN(game->count - from, game->tuning->census_piece);
    *work = 1 + 4 * (uint64_t)length;
    return from + length;
}

nim_status nim_census_step(nim_census *census, const nim_octal_game *game, uint64_t *work)
{
    *work = 0;
    if (census->sparse && census->listed < game->count)
        return list_rare(census, game, piece_from(game, census->listed, work));
    /* A run of new rare heaps can mean that the values have outgrown the mask. */
    bool surprised =
        census->rare_count > census->rare_when_chosen + census->rare_when_chosen / 8 + SURPRISE;
    if (game->count < 2 * census->chosen_at && !surprised) return NIM_OK;
    NIM_TRY(count_values(census, game, piece_from(game, census->counted, work)));
    if (census->counted == game->count) choose_classes(census, game);
    return NIM_OK;
}

nim_status nim_census_adopt(nim_census *census, const nim_octal_game *game, nim_classes classes)
{
    *census = (nim_census){.classes = classes, .sparse = true, .choices = 1};
    return list_rare(census, game, game->count);
}

void nim_census_pass(nim_census *census, size_t end)
{
    census->listed = end;
}

void nim_census_release(nim_census *census, nim_context *context)
{
    nim_free(context, census->rare);
    nim_free(context, census->counts);
    *census = (nim_census){0};
}
