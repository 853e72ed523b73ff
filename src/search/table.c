/* A hash table from keys to outcomes. */
#include "search/table.h"

#include <string.h>

#include "core/mix.h"

/* From the top, a slot holds 20 bits of the hash, 2 of the verdict and 42 of the key's offset. */
enum { OFFSET_BITS = 42, TAG_SHIFT = OFFSET_BITS + 2 };

static uint64_t label(uint64_t hash, nim_verdict verdict)
{
    return hash >> TAG_SHIFT << 2 | verdict;
}

static const char *key_of(const nim_table *table, uint64_t slot)
{
    return table->keys + (size_t)(slot & (((uint64_t)1 << OFFSET_BITS) - 1));
}

bool nim_table_may_hold_loss(const nim_table *table, uint64_t hash)
{
    if (table->entries == 0) return false;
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
}

static nim_status grow(nim_table *table, nim_context *context)
{
    size_t count = NIM_MAX(2 * table->slot_count, 64);
    uint64_t *slots = NULL;
    nim_status status = NIM_ZEROED(context, slots, count);
    for (size_t i = 0; i < table->slot_count && status == NIM_OK; i++) {
        if (!table->slots[i]) continue;
        uint64_t hash = 0;
        nim_heap heap;
        for (const char *key = key_of(table, table->slots[i]); *key; hash += nim_mix(heap))
            key = nim_key_get(key, &heap);
        place(slots, count, hash, table->slots[i]);
        status = nim_tick(context, 100, table->entries, 0);
    }
    nim_free(context, status == NIM_OK ? table->slots : slots);
    NIM_TRY(status);
    table->slots = slots;
    table->slot_count = count;
    return NIM_OK;
}

nim_status nim_table_add(nim_table *table, nim_context *context, uint64_t hash, size_t key,
                         nim_verdict verdict)
{
    if ((uint64_t)key >> OFFSET_BITS) return NIM_LIMIT;
    if (table->entries >= table->slot_count / 2) NIM_TRY(grow(table, context));
    place(table->slots, table->slot_count, hash, label(hash, verdict) << OFFSET_BITS | key);
    table->entries++;
    return NIM_OK;
}

void nim_table_release(nim_table *table, nim_context *context)
{
    nim_free(context, table->slots);
    nim_free(context, table->keys);
    *table = (nim_table){0};
}
