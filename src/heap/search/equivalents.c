/* Comparing the options of small heaps with those of pairs of smaller ones. */
#include "heap/search/equivalents.h"

#include <string.h>

enum { MOST_OPTIONS = 12, BITS = 5 };
_Static_assert(NIM_EQUIVALENT_PARTS + NIM_EQUIVALENT_ROWS < 1 << BITS &&
                   NIM_COMPARED_HEAPS * BITS <= 64,
               "counts fit");

/* A position is a count of each heap, so that positions add up as numbers do. */
typedef struct heap_game {
    uint64_t position;
    size_t rows;
    uint64_t options[MOST_OPTIONS + 1]; /* distinct */
    size_t count;                       /* one more than the most if they are not known */
} heap_game;

size_t nim_equivalent_rows(const nim_equivalents *e, nim_config heaps, nim_heap *rows)
{
    size_t count = 0;
    for (size_t i = 0; i < heaps.count; i++) {
        const nim_heap heap = heaps.heaps[i];
        const bool compared = heap < e->count || heap == 0;
        if (rows && !compared) rows[count] = heap;
        count += !compared;
        for (size_t k = 0; compared && e->rows[heap][k] > 0; k++, count++)
            if (rows) rows[count] = e->rows[heap][k];
    }
    return count;
}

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

static nim_status list(const nim_equivalents *e, nim_walk *walk, nim_heap heap, heap_game *game)
{
    nim_status status = nim_walk_start(walk, heap);
    /* A callback's failure matters only if the search comes to that heap. */
    game->count = status == NIM_OK ? 0 : MOST_OPTIONS + 1;
    while (game->count <= MOST_OPTIONS && nim_walk_next(walk)) {
        nim_heap parts[NIM_EQUIVALENT_PARTS];
        const nim_config left = {walk->move.parts, walk->move.part_count};
        const uint64_t option = position_of(parts, nim_equivalent_rows(e, left, parts));
        if (place_of(game, option) == game->count) game->options[game->count++] = option;
    }
    return status == NIM_NO_MEMORY ? status : NIM_OK;
}

static bool is_sum(const heap_game *game, const heap_game *a, const heap_game *b)
{
    if (NIM_MAX(game->count, NIM_MAX(a->count, b->count)) > MOST_OPTIONS ||
        a->rows + b->rows > NIM_EQUIVALENT_ROWS)
        return false;
    unsigned found = 0;
    for (size_t i = 0; i < a->count + b->count && found >> game->count == 0; i++)
        found |= 1U << place_of(game, i < a->count ? a->options[i] + b->position
                                                   : b->options[i - a->count] + a->position);
    return found == (1U << game->count) - 1;
}

static void find_equivalent(nim_equivalents *e, heap_game *games, size_t heap)
{
    uint8_t *rows = memset(e->rows[heap], 0, sizeof *e->rows);
    heap_game *game = &games[heap];
    for (size_t a = 0; a < heap; a++)
        for (size_t b = 0; b <= a; b++)
            if (is_sum(game, &games[a], &games[b])) {
                memcpy(rows, e->rows[a], games[a].rows);
                memcpy(rows + games[a].rows, e->rows[b], games[b].rows);
                game->position = games[a].position + games[b].position;
                game->rows = games[a].rows + games[b].rows;
                return;
            }
    rows[0] = (uint8_t)heap;
    game->position = (uint64_t)1 << BITS * heap;
    game->rows = 1;
}

nim_status nim_equivalents_find(nim_equivalents *e, nim_walk *walk, nim_heap last)
{
    const size_t end = (size_t)NIM_MIN(last, NIM_COMPARED_HEAPS - 1) + 1;
    if (end <= e->count) return NIM_OK;
    heap_game games[NIM_COMPARED_HEAPS];
    games[0].position = games[0].rows = games[0].count = 0;
    for (e->count = 1; e->count < end; e->count++) {
        NIM_TRY(list(e, walk, e->count, &games[e->count]));
        find_equivalent(e, games, e->count);
    }
    return NIM_OK;
}
