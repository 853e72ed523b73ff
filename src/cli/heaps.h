/* A list of heaps that grows. */
#ifndef NIMBER_HEAPS_H
#define NIMBER_HEAPS_H

#include <nim/config.h>

typedef struct heap_list {
    nim_heap *heaps;
    size_t count, capacity;
} heap_list;

nim_status make_room(heap_list *list, uint64_t count, nim_error *error);

/* As nim_config_parse, but the list grows. */
nim_status parse_heaps(heap_list *list, const char *text, size_t length, nim_error *error);

static inline nim_config config_of(const heap_list *list)
{
    return (nim_config){list->heaps, list->count};
}

/* Steps through the parts of a sum's position. `*at` starts as 0. */
bool next_part(nim_config position, size_t *at, nim_config *part);

#endif
