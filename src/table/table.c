/* Adding to the table of positions. */
#include "table/table.h"

nim_config nim_key_position(nim_entry key, const uint64_t *words, nim_heap *room)
{
    if (key.shape & NIM_LONG) return (nim_config){words + key.bits + 1, (size_t)words[key.bits]};
    const unsigned count = key.shape / 4, width = 64 / NIM_MAX(count, 1);
    for (unsigned i = 0; i < count; i++)
        room[i] = key.bits >> (count - 1 - i) * width & UINT64_MAX >> (64 - width);
    return (nim_config){room, count};
}

static nim_status rebuild(nim_memo *memo, nim_context *context, size_t slot_count, bool stirred)
{
    nim_memo grown = *memo;
    grown.slots = NULL;
    grown.slot_count = slot_count;
    grown.stirred = stirred;
    grown.shift = 64 - (unsigned)__builtin_ctzll(grown.slot_count);
    NIM_TRY(NIM_ZEROED(context, grown.slots, grown.slot_count));
    for (size_t old = 0; old < memo->slot_count; old++) {
        if (!memo->slots[old].shape) continue;
        size_t i = nim_memo_home(&grown, memo->slots[old]);
        while (grown.slots[i].shape) i = (i + 1) & (grown.slot_count - 1);
        grown.slots[i] = memo->slots[old];
    }
    nim_free(context, memo->slots);
    *memo = grown;
    return NIM_OK;
}

nim_status nim_memo_prepare(nim_memo *memo, nim_context *context)
{
    enum { SMALL = 1 << 16, BUNCHED = 8 };
    /* Slots are cheap while they fit the cache, and a crowd makes branches hard to predict. */
    const bool roomy =
        memo->slot_count < SMALL && context->held < context->options.memory_limit / 8;
    if (memo->entries >= memo->slot_count / 8 * (roomy ? 2 : 5))
        return rebuild(memo, context, NIM_MAX(2 * memo->slot_count, 16), memo->stirred);
    if (memo->stirred || memo->detours <= BUNCHED * (uint64_t)memo->entries + 256) return NIM_OK;
    return rebuild(memo, context, memo->slot_count, true);
}

nim_status nim_memo_add(nim_memo *memo, nim_context *context, nim_entry key, const uint64_t *words,
                        nim_entry **entry)
{
    NIM_TRY(nim_memo_prepare(memo, context));
    *entry = nim_memo_find(memo, key, words);
    if ((*entry)->shape) return NIM_OK;
    if (key.shape & NIM_LONG) {
        const size_t length = (size_t)words[key.bits] + 1;
        NIM_TRY(NIM_RESERVE(context, memo->words, memo->word_count + length));
        memcpy(memo->words + memo->word_count, words + key.bits, length * sizeof *words);
        key.bits = memo->word_count;
        memo->word_count += length;
    }
    **entry = (nim_entry){key.bits, key.shape, 0};
    memo->entries++;
    memo->detours +=
        ((size_t)(*entry - memo->slots) - nim_memo_home(memo, key)) & (memo->slot_count - 1);
    return NIM_OK;
}

void nim_memo_release(nim_memo *memo, nim_context *context)
{
    nim_free(context, memo->slots);
    nim_free(context, memo->words);
    *memo = (nim_memo){0};
}
