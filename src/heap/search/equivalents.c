/* Comparing the options of small heaps with those of pairs of smaller ones. */
#include "heap/search/equivalents.h"

#include <string.h>

enum { MOST_OPTIONS = 12, BITS = 5 };
_Static_assert(NIM_TWIN_PARTS + NIM_TWIN_ROWS < 1 << BITS && NIM_TWINNED * BITS <= 64,
               "counts fit");

/* A position is a count of each heap, so that positions add up as numbers do. */
typedef struct heap_game {
    uint64_t position;
    size_t rows;
    uint64_t options[MOST_OPTIONS + 1]; /* distinct */
    size_t count;                       /* one more than the most if they are not known */
} heap_game;

static uint64_t position_of(const nim_heap *heaps, size_t count)
{
    uint64_t position = 0;
    for (size_t i = 0; i < count; i++) position += (uint64_t)1 << BITS * heaps[i];
    return position;
}

static size_t place_of(const heap_game *game, uint64_t option)
{
    size_t place = 0;
    while (place < game->count && game->options[place] != option) place++;
    return place;
}

static nim_status list(const nim_twins *twins, nim_walk *walk, nim_heap heap, heap_game *game)
{
    nim_status status = nim_walk_start(walk, heap);
    /* A callback's failure matters only if the search comes to that heap. */
    game->count = status == NIM_OK ? 0 : MOST_OPTIONS + 1;
    while (game->count <= MOST_OPTIONS && nim_walk_next(walk)) {
        nim_heap parts[NIM_TWIN_PARTS];
        const uint64_t option = position_of(parts, nim_twin_parts(twins, &walk->move, parts));
        if (place_of(game, option) == game->count) game->options[game->count++] = option;
    }
    return status == NIM_NO_MEMORY ? status : NIM_OK;
}

static bool is_sum(const heap_game *game, const heap_game *a, const heap_game *b)
{
    if (NIM_MAX(game->count, NIM_MAX(a->count, b->count)) > MOST_OPTIONS ||
        a->rows + b->rows > NIM_TWIN_ROWS)
        return false;
    unsigned found = 0;
    for (size_t i = 0; i < a->count + b->count && found >> game->count == 0; i++)
        found |= 1U << place_of(game, i < a->count ? a->options[i] + b->position
                                                   : b->options[i - a->count] + a->position);
    return found == (1U << game->count) - 1;
}

static void find_twin(nim_twins *twins, heap_game *games, size_t heap)
{
    uint8_t *rows = memset(twins->rows[heap], 0, sizeof *twins->rows);
    heap_game *game = &games[heap];
    for (size_t a = 0; a < heap; a++)
        for (size_t b = 0; b <= a; b++)
            if (is_sum(game, &games[a], &games[b])) {
                memcpy(rows, twins->rows[a], games[a].rows);
                memcpy(rows + games[a].rows, twins->rows[b], games[b].rows);
                game->position = games[a].position + games[b].position;
                game->rows = games[a].rows + games[b].rows;
                return;
            }
    rows[0] = (uint8_t)heap;
    game->position = (uint64_t)1 << BITS * heap;
    game->rows = 1;
}

nim_status nim_twins_find(nim_twins *twins, nim_walk *walk, nim_heap last)
{
    const size_t end = (size_t)NIM_MIN(last, NIM_TWINNED - 1) + 1;
    if (end <= twins->count) return NIM_OK;
    heap_game games[NIM_TWINNED];
    games[0].position = games[0].rows = games[0].count = 0;
    for (twins->count = 1; twins->count < end; twins->count++) {
        NIM_TRY(list(twins, walk, twins->count, &games[twins->count]));
        find_twin(twins, games, twins->count);
    }
    return NIM_OK;
}
