/* Adding to the table of positions. */
#include "table/table.h"

#include <string.h>

enum { MOVED_AT_ONCE = 1 << 14 }; /* slots; a table of no more never ticks */

nim_config nim_key_position(nim_entry key, const uint64_t *words, nim_heap *room)
{
    if (key.shape & NIM_LONG) return nim_long_position(key, words);
    const unsigned count = key.shape / 4, width = 64 / NIM_MAX(count, 1);
    for (unsigned i = 0; i < count; i++)
        room[i] = key.bits >> (count - 1 - i) * width & UINT64_MAX >> (64 - width);
    return (nim_config){room, count};
}

static nim_status begin_move(nim_table *table, nim_context *context, size_t count, bool stirred)
{
    nim_slots next = {NULL, count, 64 - (unsigned)__builtin_ctzll(count), stirred};
    NIM_TRY(NIM_RESERVE(context, next.at, count));
    nim_use_huge_pages(next.at);
    table->next = next;
    table->moved = 0;
    table->cleared = NIM_MIN(count, MOVED_AT_ONCE) * sizeof *next.at;
    memset(next.at, 0, table->cleared);
    return NIM_OK;
}

/* Until this has finished, the old slots serve every look. */
static nim_status finish_move(nim_table *table, nim_context *context)
{
    const nim_slots old = table->slots, next = table->next;
    NIM_TRY(
        nim_clear(context, next.at, next.count * sizeof *next.at, &table->cleared, table->entries));
    for (size_t from = table->moved; from < old.count; from++) {
        if (from - table->moved == MOVED_AT_ONCE) {
            table->moved = from;
            NIM_TRY(nim_tick(context, 20 * (uint64_t)MOVED_AT_ONCE, table->entries, 0));
        }
        if (!old.at[from].shape) continue;
        size_t to = nim_home(&next, old.at[from]);
        while (next.at[to].shape) to = (to + 1) & (next.count - 1);
        next.at[to] = old.at[from];
    }
    nim_free(context, old.at);
    table->slots = next;
    table->next.at = NULL;
    return NIM_OK;
}

/* A table that can forget leaves an eighth of the memory to the search's stack. */
static bool must_forget(const nim_table *table, const nim_context *context, uint64_t more_bytes)
{
    enum { FEWEST_ENTRIES = 32 };
    return table->refills > 0 && table->entries >= FEWEST_ENTRIES &&
           context->held + more_bytes > context->options.memory_limit / 8 * 7;
}

nim_status nim_table_prepare(nim_table *table, nim_context *context)
{
    enum { SMALL = 1 << 16, BUNCHED = 8 };
    if (table->next.at) return finish_move(table, context);
    const nim_slots *slots = &table->slots;
    /* Slots are cheap while they fit the cache, and a crowd makes branches hard to predict. */
    const bool roomy = slots->count < SMALL && context->held < context->options.memory_limit / 8;
    const bool crowded = table->entries >= slots->count / 8 * (roomy ? 2 : 5);
    const bool bunched =
        !slots->stirred && table->detours > BUNCHED * (uint64_t)table->entries + 256;
    if (!crowded && !bunched) return NIM_OK;
    const size_t count = crowded ? NIM_MAX(2 * slots->count, 16) : slots->count;
    if (must_forget(table, context, (uint64_t)count * sizeof *slots->at)) {
        if (table->entries >= slots->count / 4 * 3) nim_table_forget(table);
        return NIM_OK;
    }
    NIM_TRY(begin_move(table, context, count, slots->stirred || !crowded));
    return finish_move(table, context);
}

nim_status nim_table_reserve_words(nim_table *table, nim_context *context, size_t count)
{
    const size_t room = nim_room_in(table->words) / sizeof *table->words;
    if (table->word_count + count <= room) return NIM_OK;
    /* The words grow by an eighth, or double while they are few. */
    const uint64_t more = (uint64_t)count + NIM_MAX(room / 8, NIM_MIN(room, 8192));
    if (table->word_count > count && must_forget(table, context, more * sizeof *table->words))
        nim_table_forget(table);
    return NIM_RESERVE(context, table->words, table->word_count + count);
}

nim_status nim_table_add(nim_table *table, nim_context *context, nim_entry key, nim_config position,
                         nim_entry **entry)
{
    NIM_TRY(nim_table_prepare(table, context));
    size_t slot;
    if ((*entry = nim_table_find(table, key, position, &slot))) return NIM_OK;
    if (key.shape & NIM_LONG) {
        const uint64_t era = table->era;
        NIM_TRY(nim_table_reserve_words(table, context, 1 + position.count));
        if (table->era != era) nim_table_find(table, key, position, &slot);
        key.bits = table->word_count;
        table->words[table->word_count++] = position.count;
        for (size_t i = 0; i < position.count; i++)
            table->words[table->word_count++] = position.heaps[i];
    }
    *entry = &table->slots.at[slot];
    **entry = (nim_entry){key.bits, key.shape, 0};
    table->entries++;
    table->detours += (slot - nim_home(&table->slots, key)) & (table->slots.count - 1);
    return NIM_OK;
}

void nim_table_release(nim_table *table, nim_context *context)
{
    nim_free(context, table->slots.at);
    nim_free(context, table->next.at);
    nim_free(context, table->words);
    *table = (nim_table){0};
}
