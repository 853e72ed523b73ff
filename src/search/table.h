/* The transposition table: the outcomes of positions, under exact keys.
 *
 * A key is a string: the non-empty heaps in ascending order, each in base 128, low digits first,
 * with the top bit set on all but the last. No byte of it is 0. A position's hash is the sum of
 * its heaps' hashes, so a successor's comes from the move alone. */
#ifndef LIBNIM_SEARCH_TABLE_H
#define LIBNIM_SEARCH_TABLE_H

#include <nim/config.h>

#include "core/context.h"

typedef enum nim_verdict { NIM_UNKNOWN, NIM_LOST, NIM_WON } nim_verdict;

typedef struct nim_table {
    uint64_t *slots; /* open addressing; 0 is empty */
    size_t slot_count, entries;
    char *keys; /* end to end */
    size_t key_bytes;
} nim_table;

enum { NIM_KEY_BYTES_A_HEAP = 10 };

static inline char *nim_key_put(char *key, nim_heap heap)
{
    for (; heap >= 128; heap >>= 7) *key++ = (char)(heap | 128);
    *key++ = (char)heap;
    return key;
}

static inline const char *nim_key_get(const char *key, nim_heap *heap)
{
    *heap = 0;
    for (unsigned shift = 0;; shift += 7) {
        *heap |= (nim_heap)(*key & 127) << shift;
        if (!(*key++ & 128)) return key;
    }
}

/* False only if the table holds no lost position with this hash. It reads no key. */
bool nim_table_may_hold_loss(const nim_table *table, uint64_t hash);

nim_verdict nim_table_find(const nim_table *table, uint64_t hash, const char *key);

/* Records a position that is not there yet, whose key is at offset `key` in `keys`. */
nim_status nim_table_add(nim_table *table, nim_context *context, uint64_t hash, size_t key,
                         nim_verdict verdict);

void nim_table_release(nim_table *table, nim_context *context);

#endif
