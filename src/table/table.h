/* What is known of each position: a hash table under exact keys.
 *
 * A position of n heaps that each fit 64 / n bits is packed into its key, so that a look costs one
 * cache line. Any other is long: its key has a hash, and its place in an array of words, where its
 * count and then its heaps stand. */
#ifndef LIBNIM_TABLE_TABLE_H
#define LIBNIM_TABLE_TABLE_H

#include <nim/config.h>
#include <string.h>

#include "core/context.h"
#include "core/mix.h"

typedef struct nim_entry {
    uint64_t bits;  /* the packed heaps, or the place */
    uint32_t shape; /* 0 in an empty slot; otherwise the count or the hash, times 4, plus a tag */
    uint32_t note;  /* the user's; 0 in a new entry */
} nim_entry;

enum { NIM_PACKED = 1, NIM_LONG = 2 };

typedef struct nim_memo {
    nim_entry *slots;
    size_t slot_count, entries;
    unsigned shift;
    uint64_t detours; /* the slots that new entries have passed over */
    bool stirred;     /* whether packed keys get a full mix, because one product bunched them */
    uint64_t *words;  /* of the long keys */
    size_t word_count;
} nim_memo;

/* The key of a position that can be packed, and otherwise one of shape 0. */
static inline nim_entry nim_packed_key(nim_config position)
{
    const size_t count = position.count;
    if (count <= 1)
        return (nim_entry){count ? position.heaps[0] : 0, (uint32_t)count * 4 | NIM_PACKED, 0};
    if (count > 64) return (nim_entry){0};
    const unsigned width = 64 / (unsigned)count;
    uint64_t bits = 0, all = 0;
    for (size_t i = 0; i < count; i++) {
        bits = bits << width | position.heaps[i];
        all |= position.heaps[i];
    }
    return (nim_entry){bits, all >> width == 0 ? (uint32_t)count * 4 | NIM_PACKED : 0, 0};
}

/* The caller sets the place of a long key. */
static inline nim_entry nim_key_of(nim_config position)
{
    const nim_entry packed = nim_packed_key(position);
    if (packed.shape) return packed;
    uint64_t bits = 0;
    for (size_t i = 0; i < position.count; i++)
        bits = ((bits << 23 | bits >> 41) ^ position.heaps[i]) * 0x9E3779B97F4A7C15U + 1;
    return (nim_entry){0, (uint32_t)nim_mix(bits) << 2 | NIM_LONG, 0};
}

/* The position of a key whose place, if it is long, is in `words`. `room` holds 64 heaps. */
nim_config nim_key_position(nim_entry key, const uint64_t *words, nim_heap *room);

static inline bool nim_same_key(nim_entry a, const uint64_t *a_words, nim_entry b,
                                const uint64_t *b_words)
{
    if (a.shape != b.shape) return false;
    if (a.shape & NIM_PACKED) return a.bits == b.bits;
    const uint64_t *left = a_words + a.bits, *right = b_words + b.bits;
    return *left == *right && memcmp(left + 1, right + 1, (size_t)*left * sizeof *left) == 0;
}

/* The top bits of the hash choose the slot, so growing the table goes through both in order.
 * Multiplying by the golden ratio spreads runs of keys more evenly than chance would. */
static inline size_t nim_memo_home(const nim_memo *memo, nim_entry key)
{
    if (key.shape & NIM_LONG) return (size_t)((uint64_t)key.shape << 32 >> memo->shift);
    const uint64_t bits = memo->stirred ? nim_mix(key.bits + key.shape) : key.bits;
    return (size_t)(bits * 0x9E3779B97F4A7C15U >> memo->shift);
}

/* The note on a position that can be packed, and otherwise 0. The table must have slots. */
static inline uint32_t nim_memo_glance(const nim_memo *memo, nim_config position)
{
    const nim_entry key = nim_packed_key(position);
    if (!key.shape) return 0;
    for (size_t i = nim_memo_home(memo, key);; i = (i + 1) & (memo->slot_count - 1)) {
        const nim_entry *slot = &memo->slots[i];
        if ((slot->bits == key.bits && slot->shape == key.shape) || !slot->shape) return slot->note;
    }
}

/* The key's entry, or the empty slot where it belongs. The table must have slots. */
static inline nim_entry *nim_memo_find(const nim_memo *memo, nim_entry key, const uint64_t *words)
{
    size_t i = nim_memo_home(memo, key);
    while (memo->slots[i].shape && !nim_same_key(memo->slots[i], memo->words, key, words))
        i = (i + 1) & (memo->slot_count - 1);
    return &memo->slots[i];
}

/* Makes sure that there are slots, and room for one more entry. */
nim_status nim_memo_prepare(nim_memo *memo, nim_context *context);

/* Finds the key's entry, adding it if it is new. It is valid until the next is added. */
nim_status nim_memo_add(nim_memo *memo, nim_context *context, nim_entry key, const uint64_t *words,
                        nim_entry **entry);

void nim_memo_release(nim_memo *memo, nim_context *context);

#endif
