/* A Bloom filter of hashes, which grows. It sets three bits of one word for each. */
#ifndef LIBNIM_TABLE_FILTER_H
#define LIBNIM_TABLE_FILTER_H

#include "core/context.h"

/* All zeros to begin with. */
typedef struct nim_filter {
    uint64_t *words;
    size_t word_count; /* a power of two, or 0 */
    uint64_t *hashes;  /* all so far, to grow by */
    size_t count;
} nim_filter;

static inline uint64_t nim_filter_bits(uint64_t hash)
{
    return (uint64_t)1 << (hash >> 58) | (uint64_t)1 << (hash >> 52 & 63) |
           (uint64_t)1 << (hash >> 46 & 63);
}

/* False only if the hash was never added. The filter must not be empty. */
static inline bool nim_filter_may_hold(const nim_filter *filter, uint64_t hash)
{
    return (nim_filter_bits(hash) & ~filter->words[hash & (filter->word_count - 1)]) == 0;
}

nim_status nim_filter_add(nim_filter *filter, nim_context *context, uint64_t hash);

void nim_filter_release(nim_filter *filter, nim_context *context);

#endif
