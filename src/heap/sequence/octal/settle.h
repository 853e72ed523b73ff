/* Settling one heap. In: the values and the census. Out: the least value that the next heap does
 * not reach. In a stream that is its value only if it is common, or the span. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_SETTLE_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_SETTLE_H

#include "heap/sequence/octal/census.h"

/* `seen` has room for the span, and one more. */
size_t nim_settle(const nim_octal_game *game, const nim_census *census, uint8_t *seen);

/* What that costs for a common heap, in picoseconds. */
uint64_t nim_settle_cost(const nim_octal_game *game, const nim_census *census);

#endif
