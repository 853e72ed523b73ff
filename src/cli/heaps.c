/* A list of heaps that grows. */
#include "heaps.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_ROWS = 1 << 24 };

nim_status make_room(heap_list *list, uint64_t count, nim_error *error)
{
    *error = (nim_error){.message = "out of memory"};
    if (count <= list->capacity) return NIM_OK;
    if (count > MOST_ROWS) {
        snprintf(error->message, sizeof error->message,
                 "there are %" PRIu64 " rows; the limit is %d", count, MOST_ROWS);
        return NIM_LIMIT;
    }
    nim_heap *heaps = realloc(list->heaps, (size_t)count * sizeof *heaps);
    if (!heaps) return NIM_NO_MEMORY;
    list->heaps = heaps;
    list->capacity = (size_t)count;
    return NIM_OK;
}

nim_status parse_heaps(heap_list *list, const char *text, size_t length, nim_error *error)
{
    nim_status status =
        nim_config_parse(text, length, list->heaps, list->capacity, &list->count, error);
    if (status != NIM_LIMIT) return status;
    status = make_room(list, list->count, error);
    return status != NIM_OK
               ? status
               : nim_config_parse(text, length, list->heaps, list->capacity, &list->count, error);
}

bool next_part(nim_config position, size_t *at, nim_config *part)
{
    if (*at >= position.count) return false;
    *part = (nim_config){position.heaps + *at + 1, (size_t)position.heaps[*at]};
    *at += 1 + part->count;
    return true;
}

nim_status keep_heaps(heap_list *list, nim_config given)
{
    nim_heap *heaps = realloc(list->heaps, (given.count + 1) * sizeof *heaps);
    if (!heaps) return NIM_NO_MEMORY;
    *list = (heap_list){heaps, given.count, given.count};
    for (size_t i = 0; i < given.count; i++) heaps[i] = given.heaps[i];
    return NIM_OK;
}

nim_status parse_position(heap_list *list, nim_game *game, const char *text, nim_error *error)
{
    nim_config position;
    const nim_status status = nim_game_parse_position(game, text, &position, error);
    if (status != NIM_OK || keep_heaps(list, position) == NIM_OK) return status;
    *error = (nim_error){.message = "out of memory"};
    return NIM_NO_MEMORY;
}

bool read_start(heap_list *list, nim_game *game)
{
    return parse_position(list, game, "", &(nim_error){0}) == NIM_OK && list->count > 0;
}
