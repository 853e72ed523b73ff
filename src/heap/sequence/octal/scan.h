/* The scan. In: all values so far. Out: the exact values of the next few heaps. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_SCAN_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_SCAN_H

#include "core/pool/pool.h"
#include "heap/sequence/octal/game.h"

/* Set the first, and zero the rest. */
typedef struct nim_scanner {
    const nim_octal_game *game;

    /* The values' two digits, each for `room` heaps in order, and for half as many in reverse. */
    uint8_t *digits;
    size_t room, filled;

    size_t block;              /* the heaps being scanned */
    struct nim_scan_row *rows; /* one for each */
    uint8_t *seen;
    uint32_t *joined;
} nim_scanner;

/* Whether the stage applies: its digits fit the memory limit. */
bool nim_can_scan(const nim_octal_game *game);

/* Picoseconds a heap. */
uint64_t nim_scan_cost(const nim_octal_game *game);

/* Writes the values from the next heap to before `*end` at most, and sets `*end` to where it
 * stopped. It writes at least one, and none after one that reaches the span. */
nim_status nim_scan(nim_scanner *scanner, nim_pool *pool, size_t *end);

void nim_scanner_release(nim_scanner *scanner);

#endif
