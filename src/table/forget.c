/* Making room in a full table, by dropping the entries that are cheapest to work out again. */
#include "table/table.h"

enum { COSTS = 1 << (32 - NIM_COST_SHIFT) };

#define KEPT ((uint64_t)1 << 63)

static unsigned cost_of(nim_entry entry)
{
    return entry.note >> NIM_COST_SHIFT;
}

static unsigned least_cost_kept(const nim_table *table)
{
    size_t counts[COSTS] = {0}, dropped = 0;
    for (size_t i = 0; i < table->slots.count; i++)
        counts[cost_of(table->slots.at[i])] += table->slots.at[i].shape != 0;
    unsigned cost = 0;
    while (2 * dropped < table->entries) dropped += counts[cost++];
    return cost;
}

/* Each entry leaves its slot, and one that is kept is put in again. Since this starts at an empty
 * slot, that one lands no later than it stood, among slots that are done. */
static void drop_entries(nim_table *table, unsigned least_cost)
{
    nim_entry *slots = table->slots.at;
    const size_t last = table->slots.count - 1;
    size_t start = 0;
    while (slots[start].shape) start++;
    table->entries = 0;
    table->detours = 0;
    for (size_t i = (start + 1) & last; i != start; i = (i + 1) & last) {
        const nim_entry entry = slots[i];
        slots[i] = (nim_entry){0};
        if (!entry.shape || cost_of(entry) < least_cost) continue;
        size_t to = nim_home(&table->slots, entry);
        while (slots[to].shape) to = (to + 1) & last;
        slots[to] = entry;
        table->entries++;
    }
}

/* First each long key that is kept trades its count for the number of its slot. Then one pass over
 * the words can tell which keys to move down, and whose they are. */
static void close_up_words(nim_table *table)
{
    uint64_t *words = table->words;
    for (size_t i = 0; i < table->slots.count; i++) {
        nim_entry *entry = &table->slots.at[i];
        if (!(entry->shape & NIM_LONG)) continue;
        const uint64_t count = words[entry->bits];
        words[entry->bits] = KEPT | i;
        entry->bits = count;
    }
    size_t end = 0;
    for (size_t at = 0, count; at < table->word_count; at += 1 + count) {
        nim_entry *entry = words[at] & KEPT ? &table->slots.at[words[at] ^ KEPT] : NULL;
        count = (size_t)(entry ? entry->bits : words[at]);
        if (!entry) continue;
        entry->bits = end;
        words[end] = count;
        memmove(words + end + 1, words + at + 1, count * sizeof *words);
        end += 1 + count;
    }
    table->word_count = end;
}

void nim_table_forget(nim_table *table)
{
    drop_entries(table, least_cost_kept(table));
    if (table->word_count > 0) close_up_words(table);
    table->refills--;
    table->era++;
}
