/* The scan. In: all values so far. Out: the exact values of the next few heaps. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_SCAN_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_SCAN_H

#include "heap/sequence/octal/combs.h"

/* Set the first, and zero the rest. */
typedef struct nim_scanner {
    const nim_octal_game *game;
    nim_combs combs;
    uint8_t *seen;
    size_t *joined;
} nim_scanner;

/* Whether the stage applies: its combs fit the memory limit. */
bool nim_can_scan(const nim_octal_game *game);

/* Picoseconds a heap. */
uint64_t nim_scan_cost(const nim_octal_game *game);

/* Writes the values from the next heap to before `*end` at most, and sets `*end` to where it
 * stopped. It writes at least one, and none after one that reaches the span. */
nim_status nim_scan(nim_scanner *scanner, nim_pool *pool, size_t *end);

void nim_scanner_release(nim_scanner *scanner);

#endif
