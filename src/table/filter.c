/* Adding to a filter. */
#include "table/filter.h"

enum { HASHES_A_WORD = 2 };

nim_status nim_filter_add(nim_filter *f, nim_context *context, uint64_t hash)
{
    size_t from = f->count;
    NIM_TRY(NIM_RESERVE(context, f->hashes, f->count + 1));
    if (f->count >= HASHES_A_WORD * f->word_count) {
        const size_t doubled = NIM_MAX(2 * f->word_count, 16);
        NIM_TRY(NIM_ZEROED(context, f->words, doubled));
        f->word_count = doubled;
        from = 0;
    }
    f->hashes[f->count++] = hash;
    for (; from < f->count; from++)
        f->words[f->hashes[from] & (f->word_count - 1)] |= nim_filter_bits(f->hashes[from]);
    return NIM_OK;
}

void nim_filter_release(nim_filter *f, nim_context *context)
{
    nim_free(context, f->words);
    nim_free(context, f->hashes);
}
