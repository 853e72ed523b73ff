/* Rows that wait for their answers. Up to a megabyte of them is in memory, and more go to a
 * temporary file. */
#ifndef NIMBER_SPOOL_H
#define NIMBER_SPOOL_H

#include <stdio.h>

#include "heaps.h"
#include "result.h"

/* Starts as zeros. */
typedef struct spool {
    uint64_t *memory;
    size_t used, at; /* numbers in the memory, and those of them replayed */
    FILE *file;
    uint64_t rows, numbers; /* that were added */
    heap_list row;          /* the one being replayed */
} spool;

result spool_add(spool *s, nim_config row, size_t line);

/* Gives the rows to `take`, in their order, until that returns false. Call it once. */
result spool_replay(spool *s, bool (*take)(void *user, nim_config row, size_t line), void *user);

void spool_free(spool *s);

#endif
