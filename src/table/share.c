/* A table that threads share. It neither grows nor forgets while they run, so each is allowed so
 * many entries, and a stretch of the words. They need no lock, and share no counter. */
#include "table/table.h"

enum {
    MOST_ENTRIES = 1 << 16,
    MOST_WORDS = 1 << 16,
    CLAIMED = 4 /* the shape of a slot that is being written, which no key has */
};

/* What is left of the stretch looks like a key that nobody has, for nim_table_forget. */
static void mark_unused(uint64_t *words, const nim_quota *a)
{
    if (a->word_at < a->word_end) words[a->word_at] = a->word_end - a->word_at - 1;
}

static bool lacks_words(const nim_table *table, const nim_quota *a, size_t stretch)
{
    return a->era != table->era || a->word_end - a->word_at < stretch / 16;
}

nim_status nim_table_allot(nim_table *table, nim_context *context, nim_quota *const *quotas,
                           size_t count)
{
    NIM_TRY(nim_table_prepare(table, context));
    /* A prepared table is at most three quarters full. */
    const size_t share = table->slots.count / 16 / count;
    const size_t stretch =
        NIM_MIN(NIM_MIN(share / 4 + table->word_count / 8 / count, 4 * share), MOST_WORDS);
    NIM_TRY(nim_table_reserve_words(table, context, count * stretch));
    for (size_t i = 0; i < count; i++) {
        nim_quota *a = quotas[i];
        if (lacks_words(table, a, stretch) || a->word_at == a->word_end) {
            *a = (nim_quota){0, table->word_count, table->word_count + stretch, table->era};
            mark_unused(table->words, a);
            table->word_count = a->word_end;
        }
        a->entries = NIM_MIN(share, MOST_ENTRIES);
    }
    return NIM_OK;
}

/* Two threads that add the same key at once may each make an entry. The second is then never found,
 * which does no harm. */
nim_entry *nim_table_claim(nim_table *copy, nim_entry key, nim_config position)
{
    nim_quota *a = copy->quota;
    const bool is_long = key.shape & NIM_LONG;
    nim_entry *entry;
    size_t slot;
    do {
        if ((entry = nim_table_find(copy, key, position, &slot))) return entry;
        if (a->entries == 0 || (is_long && a->word_end - a->word_at <= position.count)) return NULL;
        entry = &copy->slots.at[slot];
    } while (!__atomic_compare_exchange_n(&entry->shape, &(uint32_t){0}, CLAIMED, false,
                                          __ATOMIC_RELAXED, __ATOMIC_RELAXED));
    entry->bits = is_long ? a->word_at : key.bits;
    if (is_long) {
        copy->words[a->word_at++] = position.count;
        for (size_t i = 0; i < position.count; i++) copy->words[a->word_at++] = position.heaps[i];
        mark_unused(copy->words, a);
    }
    __atomic_store_n(&entry->shape, key.shape, __ATOMIC_RELEASE);
    a->entries--;
    copy->entries++;
    copy->detours += (slot - nim_home(&copy->slots, key)) & (copy->slots.count - 1);
    return entry;
}

void nim_table_settle(nim_table *table, const nim_table *before, const nim_table *copy)
{
    table->entries += copy->entries - before->entries;
    table->detours += copy->detours - before->detours;
}
