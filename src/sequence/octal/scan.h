/* The scan. In: the values and the census. Out: the exact values of the next heap or few. */
#ifndef LIBNIM_SEQUENCE_OCTAL_SCAN_H
#define LIBNIM_SEQUENCE_OCTAL_SCAN_H

#include "sequence/octal/census.h"
#include "sequence/pool/pool.h"

/* Set the first two, and zero the rest. */
typedef struct nim_scanner {
    const nim_octal_game *game;
    const nim_census *census;

    size_t prefix; /* a scan takes every split with a part below this, and then only rare ones */
    size_t rare_in_prefix;
    uint64_t choice; /* of the census, that the prefix was chosen for */

    uint8_t *seen; /* a row for each heap of a block */
    size_t row_size, rows;
    size_t *trusted; /* for each, the value up to which its row is complete */
} nim_scanner;

/* Writes the values from the next heap to before `*end` at most, and sets `*end` to where it
 * stopped. It writes at least one, and none after one that reaches the span. */
nim_status nim_scan(nim_scanner *scanner, nim_pool *pool, size_t *end);

void nim_scanner_release(nim_scanner *scanner);

#endif
