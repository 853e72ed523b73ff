/* A hash table from keys to outcomes. */
#include "heap/search/table.h"

#include <string.h>

#include "core/mix.h"

/* From the top, a slot holds 20 bits of the hash, 2 of the verdict and 42 of the key's offset. */
enum { OFFSET_BITS = 42, TAG_SHIFT = OFFSET_BITS + 2 };

/* The slots are followed by a filter of the losses, which are few, and small enough for the cache.
 */
enum { FILTER_BITS = 2 }; /* for each slot */

static uint64_t label(uint64_t hash, nim_verdict verdict)
{
    return hash >> TAG_SHIFT << 2 | verdict;
}

static const char *key_of(const nim_table *table, uint64_t slot)
{
    return table->keys + (size_t)(slot & (((uint64_t)1 << OFFSET_BITS) - 1));
}

static size_t filter_bit(size_t count, uint64_t hash)
{
    return (size_t)(hash >> 8) & (FILTER_BITS * count - 1);
}

bool nim_table_may_hold_loss(const nim_table *table, uint64_t hash)
{
    if (table->entries == 0) return false;
    const size_t bit = filter_bit(table->slot_count, hash);
    if (!(table->slots[table->slot_count + bit / 64] >> bit % 64 & 1)) return false;
    size_t mask = table->slot_count - 1;
    for (size_t i = (size_t)hash & mask; table->slots[i]; i = (i + 1) & mask)
        if (table->slots[i] >> OFFSET_BITS == label(hash, NIM_LOST)) return true;
    return false;
}

nim_verdict nim_table_find(const nim_table *table, uint64_t hash, const char *key)
{
    if (table->entries == 0) return NIM_UNKNOWN;
    size_t mask = table->slot_count - 1;
    for (size_t i = (size_t)hash & mask; table->slots[i]; i = (i + 1) & mask) {
        uint64_t slot = table->slots[i];
        if (slot >> TAG_SHIFT == hash >> TAG_SHIFT && strcmp(key_of(table, slot), key) == 0)
            return (nim_verdict)(slot >> OFFSET_BITS & 3);
    }
    return NIM_UNKNOWN;
}

static void place(uint64_t *slots, size_t count, uint64_t hash, uint64_t slot)
{
    size_t i = (size_t)hash & (count - 1);
    while (slots[i]) i = (i + 1) & (count - 1);
    slots[i] = slot;
    const size_t bit = filter_bit(count, hash);
    slots[count + bit / 64] |= (uint64_t)((slot >> OFFSET_BITS & 3) == NIM_LOST) << bit % 64;
}

static nim_status grow(nim_table *table, nim_context *context, uint64_t done)
{
    size_t count = NIM_MAX(2 * table->slot_count, 64), words = count + count / 64 * FILTER_BITS;
    NIM_TRY(NIM_RESERVE(context, table->grown, words));
    NIM_TRY(nim_clear(context, table->grown, words * sizeof *table->grown, &table->cleared, done));
    while (table->moved < table->slot_count) {
        uint64_t slot = table->slots[table->moved++], hash = 0, work = 0;
        if (!slot) continue;
        for (const char *key = key_of(table, slot); *key; work += 10) {
            nim_pile pile = nim_key_get(&key);
            hash += pile.count * nim_mix(pile.heap);
        }
        place(table->grown, count, hash, slot);
        NIM_TRY(nim_tick(context, 200 + work, done, 0));
    }
    nim_free(context, table->slots);
    *table = (nim_table){.slots = table->grown,
                         .slot_count = count,
                         .entries = table->entries,
                         .keys = table->keys,
                         .key_bytes = table->key_bytes};
    return NIM_OK;
}

nim_status nim_table_add(nim_table *table, nim_context *context, uint64_t hash, size_t key,
                         nim_verdict verdict, uint64_t done)
{
    if ((uint64_t)key >> OFFSET_BITS) return nim_exceed(context, NIM_LIMIT_MEMORY);
    if (table->entries >= table->slot_count / 2) NIM_TRY(grow(table, context, done));
    place(table->slots, table->slot_count, hash, label(hash, verdict) << OFFSET_BITS | key);
    table->entries++;
    return NIM_OK;
}

void nim_table_release(nim_table *table, nim_context *context)
{
    nim_free(context, table->slots);
    nim_free(context, table->grown);
    nim_free(context, table->keys);
    *table = (nim_table){0};
}
