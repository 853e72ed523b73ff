/* The transposition table: the outcomes of positions, under exact keys.
 *
 * A key is a string of the position's piles, ascending. A pile is its heap, and then its count if
 * that is not 1. A number goes low bits first, seven to a byte, with the top bit set on all bytes
 * but the last; a heap's first byte gives one of the seven to say that a count follows. No byte of
 * it is 0. A position's hash is the sum of its heaps' hashes, so a successor's comes from the move
 * alone. */
#ifndef LIBNIM_HEAP_SEARCH_TABLE_H
#define LIBNIM_HEAP_SEARCH_TABLE_H

#include <nim/config.h>

#include "core/context.h"
#include "heap/search/verdict.h"

typedef struct nim_table {
    uint64_t *slots; /* open addressing; 0 is empty */
    size_t slot_count, entries;
    char *keys; /* end to end */
    size_t key_bytes;

    uint64_t *grown;       /* twice the slots, while they are being filled */
    size_t cleared, moved; /* bytes of those, and slots of the old */
} nim_table;

/* Equal rows that are not empty. */
typedef struct nim_pile {
    nim_heap heap;
    uint64_t count;
} nim_pile;

enum { NIM_KEY_BYTES_A_PILE = 20 };

static inline char *nim_key_put_number(char *key, uint64_t number)
{
    for (; number >= 128; number >>= 7) *key++ = (char)(number | 128);
    *key++ = (char)number;
    return key;
}

static inline char *nim_key_put(char *key, nim_pile pile)
{
    *key++ = (char)(pile.heap % 64 | (pile.count > 1 ? 64 : 0) | (pile.heap >= 64 ? 128 : 0));
    if (pile.heap >= 64) key = nim_key_put_number(key, pile.heap / 64);
    return pile.count > 1 ? nim_key_put_number(key, pile.count) : key;
}

static inline uint64_t nim_key_get_number(const char **key)
{
    uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        number |= (uint64_t)(**key & 127) << shift;
        if (!(*(*key)++ & 128)) return number;
    }
}

static inline nim_pile nim_key_get(const char **key)
{
    unsigned first = (unsigned char)*(*key)++;
    nim_heap heap = first % 64 + (first & 128 ? 64 * nim_key_get_number(key) : 0);
    return (nim_pile){heap, first & 64 ? nim_key_get_number(key) : 1};
}

/* False only if the table holds no lost position with this hash. It reads no key. */
bool nim_table_may_hold_loss(const nim_table *table, uint64_t hash);

nim_verdict nim_table_find(const nim_table *table, uint64_t hash, const char *key);

/* Records a position that is not there yet, whose key is at offset `key` in `keys`. After a
 * cancel nothing is recorded, and the next call goes on growing the table. `done` is for the
 * progress callback. */
nim_status nim_table_add(nim_table *table, nim_context *context, uint64_t hash, size_t key,
                         nim_verdict verdict, uint64_t done);

void nim_table_release(nim_table *table, nim_context *context);

#endif
