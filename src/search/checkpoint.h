/* A search's tables in a checkpoint, as blocks of entries. docs/formats.md has the format. */
#ifndef LIBNIM_SEARCH_CHECKPOINT_H
#define LIBNIM_SEARCH_CHECKPOINT_H

#include "core/wire.h"
#include "search/search.h"

enum { NIM_BLOCK_WORDS = 2048 };

typedef struct nim_block {
    uint64_t search; /* which of the game's, from 1 */
    uint64_t question;
    size_t count;
    uint64_t words[NIM_BLOCK_WORDS];
} nim_block;

/* Writes the blocks of the game's search that has this number. */
void nim_put_search(const nim_search *search, uint64_t number, nim_wire *wire);

/* Reads a block, and its checksum. At the end its `search` is 0. */
nim_status nim_get_block(nim_wire *wire, nim_block *block, nim_error *error);

/* Adds what a block knows to the search's table, or gives NIM_CORRUPT. `*refills` is how often
 * a table may yet forget. */
nim_status nim_take_block(nim_search *search, const nim_block *block, uint64_t *refills);

#endif
