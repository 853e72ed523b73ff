/* A graph, as it is read. */
#ifndef NIMBER_EDGE_LIST_H
#define NIMBER_EDGE_LIST_H

#include "heaps.h"
#include "names.h"
#include "result.h"

typedef struct edge_list {
    const char *file;
    heap_list ends; /* two for each edge: from and to */
    heap_list lone; /* vertices that need no edge */
    name_table *names;
    uint64_t memory; /* for all of these */
    bool counted;    /* whether the file began with its counts */
} edge_list;

/* The bytes that it takes. */
uint64_t size_of_list(const edge_list *list);

/* Appends to its `ends` or its `lone`. */
result add_vertex(edge_list *list, heap_list *to, nim_heap vertex);

result number_name(edge_list *list, cell name, nim_heap *vertex);

/* Declares `count` vertices from `first` on. */
result add_counted(edge_list *list, nim_heap first, uint64_t count);

/* Turns the first `count` ends, and all lone vertices, from numbers into names. */
result name_numbers(edge_list *list, size_t count);

#endif
