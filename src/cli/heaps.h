/* A list of heaps that grows. */
#ifndef NIMBER_HEAPS_H
#define NIMBER_HEAPS_H

#include <nim/words.h>

typedef struct heap_list {
    nim_heap *heaps;
    size_t count, capacity;
} heap_list;

nim_status make_room(heap_list *list, uint64_t count, nim_error *error);

/* As nim_config_parse, but the list grows. */
nim_status parse_heaps(heap_list *list, const char *text, size_t length, nim_error *error);

/* What the library gives lasts only until its next call. */
nim_status keep_heaps(heap_list *list, nim_config given);

/* The same, for nim_game_parse_position. */
nim_status parse_position(heap_list *list, nim_game *game, const char *text, nim_error *error);

/* Gives the position that the game starts from, if it has one of its own, as a graph does. */
bool read_start(heap_list *list, nim_game *game);

static inline nim_config config_of(const heap_list *list)
{
    return (nim_config){list->heaps, list->count};
}

/* Steps through the parts of a sum's position. `*at` starts as 0. */
bool next_part(nim_config position, size_t *at, nim_config *part);

#endif
