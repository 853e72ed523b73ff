/* The nim values of heaps 0 to count - 1, in 16 bits each until one needs 32. */
#ifndef LIBNIM_HEAP_SEQUENCE_STORE_H
#define LIBNIM_HEAP_SEQUENCE_STORE_H

#include "core/context.h"

typedef struct nim_store {
    void *values;
    size_t count;
    size_t reserved; /* values that there is room for */
    uint32_t largest;
    uint32_t narrow_most; /* UINT16_MAX, but tests lower it */
    bool wide;
} nim_store;

static inline size_t nim_store_width(const nim_store *store)
{
    return store->wide ? sizeof(uint32_t) : sizeof(uint16_t);
}

static inline uint32_t nim_store_get(const nim_store *store, size_t heap)
{
    return store->wide ? ((const uint32_t *)store->values)[heap]
                       : ((const uint16_t *)store->values)[heap];
}

/* The least power of two above every value, and so above any XOR of them. At least 16. */
static inline uint64_t nim_store_span(const nim_store *store)
{
    return (uint64_t)1 << (32 - __builtin_clz(store->largest | 15));
}

nim_status nim_store_reserve(nim_store *store, nim_context *context, uint64_t count);

/* Appends a value, for which room was reserved. Widening moves the values. */
nim_status nim_store_push(nim_store *store, nim_context *context, uint64_t value);

/* Takes the store back to an earlier state, of which `before` is a copy. */
void nim_store_revert(nim_store *store, nim_context *context, const nim_store *before);

/* Gives back the room past the last value. */
void nim_store_trim(nim_store *store, nim_context *context);

#endif
