/* Numbering positions. */
#include "table/index.h"

enum { MOST_NUMBERS = (1 << 30) - 1 }; /* so that a number can be a search's value */

nim_status nim_index_add(nim_index *index, nim_context *context, nim_config position,
                         uint32_t *number)
{
    nim_entry *entry;
    NIM_TRY(nim_table_add(&index->table, context, nim_key_of(position), position, &entry));
    if (entry->note == 0) {
        size_t end = index->count > 0 ? index->ends[index->count - 1] : 0;
        if (index->count == MOST_NUMBERS) return nim_exceed(context, NIM_LIMIT_MEMORY);
        NIM_TRY(NIM_RESERVE(context, index->ends, index->count + 1));
        NIM_TRY(NIM_RESERVE(context, index->heaps, end + position.count));
        for (size_t i = 0; i < position.count; i++) index->heaps[end++] = position.heaps[i];
        index->ends[index->count++] = end;
        entry->note = (uint32_t)index->count;
    }
    *number = entry->note - 1;
    return NIM_OK;
}

void nim_index_release(nim_index *index, nim_context *context)
{
    nim_table_release(&index->table, context);
    nim_free(context, index->heaps);
    nim_free(context, index->ends);
    *index = (nim_index){0};
}
