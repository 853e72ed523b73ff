/* Genera as the values of a search. A genus is written as its exponents: the misere values beside
 * 0, 1, 2... Nim heaps of 2, the fewest after which the last two alternate for ever. */
#ifndef LIBNIM_SEARCH_GENUS_H
#define LIBNIM_SEARCH_GENUS_H

#include "table/index.h"

/* All zeros but for the context to begin with. */
typedef struct nim_genera {
    nim_context *context;
    nim_index known; /* a genus stands in the search's table as its number here */
    uint64_t *exponents;
    uint32_t *reached;
    nim_heap *scratch;
} nim_genera;

/* A nim_fold_fn, whose user is a nim_genera. */
nim_status nim_fold_genera(void *user, const uint32_t *options, size_t count, uint32_t *genus);

/* Drops exponents from the end while they only go on alternating. Returns how many are left. */
size_t nim_shorten_genus(const uint64_t *exponents, size_t count);

void nim_genera_release(nim_genera *genera);

#endif
