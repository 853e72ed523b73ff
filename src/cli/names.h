/* The names of a graph's vertices, numbered from 0 as they come up. */
#ifndef NIMBER_NAMES_H
#define NIMBER_NAMES_H

#include <nim/config.h>

#include "input/cells.h"

/* All zeros to begin with, and for a graph whose vertices are numbers. */
typedef struct name_table {
    char **at;
    size_t count;
    uint32_t *slots; /* a hash table of 1 + each name's number */
    size_t slot_count;
    size_t bytes; /* that all this takes, about */
} name_table;

bool find_name(const name_table *names, cell name, nim_heap *number);

/* Finds the name, adding it if it is new. False if memory runs out. */
bool add_name(name_table *names, cell name, nim_heap *number);

void free_names(name_table *names);

#endif
