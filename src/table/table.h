/* A note on each position: a hash table under exact keys.
 *
 * A position of n heaps that each fit 64 / n bits is packed into its key, so that a look costs one
 * cache line. Any other is long. Its key has a hash, and the place in an array of words where its
 * count and then its heaps stand. */
#ifndef LIBNIM_TABLE_TABLE_H
#define LIBNIM_TABLE_TABLE_H

#include "core/config.h"
#include "core/mix.h"

typedef struct nim_entry {
    uint64_t bits;  /* the packed heaps, or a long key's place: its offset in the words */
    uint32_t shape; /* 0 in an empty slot; otherwise the count or the hash, times 4, plus a tag */
    uint32_t note;  /* the user's; 0 in a new entry */
} nim_entry;

enum {
    NIM_PACKED = 1,
    NIM_LONG = 2,
    NIM_MOST_PACKED = 64,
    NIM_ALIAS = 1 << 10, /* flipped in a shape, it makes a second key of the same heaps */
    NIM_COST_SHIFT = 28  /* a table that forgets reads a note's bits from here up as its cost */
};

typedef struct nim_slots {
    nim_entry *at;
    size_t count;
    unsigned shift; /* that turns a hash into a slot */
    bool stirred;   /* whether packed keys get a full mix, because one product bunched them */
} nim_slots;

/* What one thread may add to a table that it shares; see share.c. */
typedef struct nim_quota {
    size_t entries;
    size_t word_at, word_end;
    uint64_t era; /* of those words */
} nim_quota;

/* All zeros to begin with. */
typedef struct nim_table {
    nim_slots slots;
    size_t entries;
    uint64_t detours; /* the slots that new entries have passed over */
    uint64_t *words;  /* of the long keys */
    size_t word_count;

    nim_slots next;        /* while the entries are being moved there */
    size_t cleared, moved; /* bytes of those slots, and slots of the old */

    uint64_t refills; /* how often it may yet forget its cheapest entries, when it cannot grow */
    uint64_t era;     /* how often it has */
    nim_quota *quota; /* only in a thread's copy of a shared table */
} nim_table;

/* The key of a position that can be packed, and otherwise one of shape 0. */
static inline nim_entry nim_packed_key(nim_config position)
{
    const size_t count = position.count;
    if (count <= 1)
        return (nim_entry){count ? position.heaps[0] : 0, (uint32_t)count * 4 | NIM_PACKED, 0};
    if (count > NIM_MOST_PACKED) return (nim_entry){0};
    const unsigned width = 64 / (unsigned)count;
    uint64_t bits = 0, all = 0;
    for (size_t i = 0; i < count; i++) {
        bits = bits << width | position.heaps[i];
        all |= position.heaps[i];
    }
    return (nim_entry){bits, all >> width == 0 ? (uint32_t)count * 4 | NIM_PACKED : 0, 0};
}

/* A long key gets its place from whoever stores the position. */
static inline nim_entry nim_key_of(nim_config position)
{
    const nim_entry packed = nim_packed_key(position);
    if (packed.shape) return packed;
    uint64_t bits = 0;
    for (size_t i = 0; i < position.count; i++)
        bits = ((bits << 23 | bits >> 41) ^ position.heaps[i]) * 0x9E3779B97F4A7C15U + 1;
    return (nim_entry){0, (uint32_t)nim_mix(bits) << 2 | NIM_LONG, 0};
}

/* The position of a long key whose place is in `words`. Of a packed key, nothing. */
static inline nim_config nim_long_position(nim_entry key, const uint64_t *words)
{
    if (key.shape & NIM_PACKED) return (nim_config){NULL, 0};
    return (nim_config){words + key.bits + 1, (size_t)words[key.bits]};
}

/* The position of any key. `room` holds NIM_MOST_PACKED heaps. */
nim_config nim_key_position(nim_entry key, const uint64_t *words, nim_heap *room);

/* Whether `stored`, whose place is in `words`, is the key of the position whose key is `key`. Here
 * and below, the position of a packed key is not looked at. */
static inline bool nim_same_key(nim_entry stored, const uint64_t *words, nim_entry key,
                                nim_config position)
{
    if (stored.shape != key.shape) return false;
    if (key.shape & NIM_PACKED) return stored.bits == key.bits;
    return nim_same_config(nim_long_position(stored, words), position);
}

/* The top bits of the hash choose the slot, so growing the table goes through both in order.
 * Multiplying by the golden ratio spreads runs of keys more evenly than chance would. */
static inline size_t nim_home(const nim_slots *slots, nim_entry key)
{
    if (key.shape & NIM_LONG) return (size_t)((uint64_t)key.shape << 32 >> slots->shift);
    const uint64_t bits = slots->stirred ? nim_mix(key.bits + key.shape) : key.bits;
    return (size_t)(bits * 0x9E3779B97F4A7C15U >> slots->shift);
}

/* The next four need a table that has been prepared. */

static inline void nim_table_prefetch(const nim_table *table, nim_entry key)
{
    __builtin_prefetch(&table->slots.at[nim_home(&table->slots, key)]);
}

/* The note on a position that can be packed, and otherwise 0. The table must not be shared. */
static inline uint32_t nim_table_glance(const nim_table *table, nim_config position)
{
    const nim_entry key = nim_packed_key(position);
    if (!key.shape) return 0;
    for (size_t i = nim_home(&table->slots, key);; i = (i + 1) & (table->slots.count - 1)) {
        const nim_entry *slot = &table->slots.at[i];
        if ((slot->bits == key.bits && slot->shape == key.shape) || !slot->shape) return slot->note;
    }
}

/* The key's entry, or else NULL and the empty slot where it belongs. An entry's shape is written
 * last, so other threads may be adding to the table. */
static inline nim_entry *nim_table_find(const nim_table *table, nim_entry key, nim_config position,
                                        size_t *slot)
{
    for (size_t i = nim_home(&table->slots, key);; i = (i + 1) & (table->slots.count - 1)) {
        nim_entry *entry = &table->slots.at[i];
        const uint32_t shape = __atomic_load_n(&entry->shape, __ATOMIC_ACQUIRE);
        *slot = i;
        if (!shape) return NULL;
        if (shape == key.shape &&
            nim_same_key((nim_entry){entry->bits, shape, 0}, table->words, key, position))
            return entry;
    }
}

/* 0 if the key has no entry. */
static inline uint32_t nim_table_note(const nim_table *table, nim_entry key, nim_config position)
{
    const nim_entry *entry = nim_table_find(table, key, position, &(size_t){0});
    return entry ? __atomic_load_n(&entry->note, __ATOMIC_RELAXED) : 0;
}

/* Makes sure that there are slots, and room for one more entry. Growing a large table ticks. */
nim_status nim_table_prepare(nim_table *table, nim_context *context);

/* Makes room for so many more words of long keys. */
nim_status nim_table_reserve_words(nim_table *table, nim_context *context, size_t count);

/* Finds the key's entry, adding it if it is new. It is valid until the next is added. */
nim_status nim_table_add(nim_table *table, nim_context *context, nim_entry key, nim_config position,
                         nim_entry **entry);

void nim_table_release(nim_table *table, nim_context *context);

/* forget.c */

/* Drops at least half of the entries, from the cheapest up, in place. */
void nim_table_forget(nim_table *table);

/* share.c */

/* Renews the quotas of `count` threads. Each then uses its own copy of the nim_table, which
 * points to its quota; and the table itself rests until they have all been settled. */
nim_status nim_table_allot(nim_table *table, nim_context *context, nim_quota *const *quotas,
                           size_t count);

/* As nim_table_add, for such a copy. NULL if the quota is spent. */
nim_entry *nim_table_claim(nim_table *copy, nim_entry key, nim_config position);

/* Counts what has been added through a copy that was made of `before`. */
void nim_table_settle(nim_table *table, const nim_table *before, const nim_table *copy);

#endif
