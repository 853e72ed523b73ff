/* Growing a graph within the memory limit. */
#include "input/edge_list.h"

#include <stdio.h>
#include <stdlib.h>

uint64_t size_of_list(const edge_list *list)
{
    return ((uint64_t)list->ends.count + list->lone.count) * sizeof(nim_heap) + list->names->bytes;
}

static result check_room(const edge_list *list, uint64_t vertices)
{
    const uint64_t size = size_of_list(list);
    if (size <= list->memory && vertices <= (list->memory - size) / sizeof(nim_heap)) return DONE;
    return COMPLAIN(LIMITED, "%s: the graph does not fit the memory limit; --memory raises it",
                    list->file);
}

result add_vertex(edge_list *list, heap_list *to, nim_heap vertex)
{
    if (to->count == to->capacity) {
        TRY(check_room(list, 1));
        const uint64_t room = (list->memory - size_of_list(list)) / sizeof vertex;
        const size_t capacity = to->count + (size_t)MIN(to->count + 128, room);
        nim_heap *heaps = realloc(to->heaps, capacity * sizeof vertex);
        if (!heaps) return COMPLAIN(FAILED, "out of memory");
        *to = (heap_list){heaps, to->count, capacity};
    }
    to->heaps[to->count++] = vertex;
    return DONE;
}

result number_name(edge_list *list, cell name, nim_heap *vertex)
{
    return add_name(list->names, name, vertex) ? check_room(list, 0)
                                               : COMPLAIN(FAILED, "out of memory");
}

result add_counted(edge_list *list, nim_heap first, uint64_t count)
{
    TRY(check_room(list, count));
    for (uint64_t i = 0; i < count; i++) TRY(add_vertex(list, &list->lone, first + i));
    list->counted = true;
    return DONE;
}

static result name_number(edge_list *list, nim_heap *vertex)
{
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, *vertex);
    return number_name(list, (cell){digits, (size_t)length}, vertex);
}

result name_numbers(edge_list *list, size_t count)
{
    for (size_t i = 0; i < count; i++) TRY(name_number(list, &list->ends.heaps[i]));
    for (size_t i = 0; i < list->lone.count; i++) TRY(name_number(list, &list->lone.heaps[i]));
    return DONE;
}
