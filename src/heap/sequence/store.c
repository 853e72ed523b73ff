/* Growing and widening the array of nim values. */
#include "heap/sequence/store.h"

#include <string.h>

nim_status nim_store_reserve(nim_store *store, nim_context *context, uint64_t count)
{
    NIM_TRY(NIM_RESERVE_SIZED(context, store->values, count, nim_store_width(store)));
    store->reserved = NIM_MAX(store->reserved, (size_t)count);
    return NIM_OK;
}

static nim_status widen(nim_store *store, nim_context *context)
{
    NIM_TRY(NIM_RESERVE_SIZED(context, store->values, store->reserved, sizeof(uint32_t)));
    char *bytes = store->values;
    for (size_t heap = store->count; heap-- > 0;) {
        uint16_t narrow;
        memcpy(&narrow, bytes + heap * sizeof narrow, sizeof narrow);
        uint32_t wide = narrow;
        memcpy(bytes + heap * sizeof wide, &wide, sizeof wide);
    }
    store->wide = true;
    return NIM_OK;
}

nim_status nim_store_push(nim_store *store, nim_context *context, uint64_t value)
{
    if (value > UINT32_MAX) return NIM_OVERFLOW;
    if (!store->wide && value > store->narrow_most) NIM_TRY(widen(store, context));
    if (store->wide) ((uint32_t *)store->values)[store->count++] = (uint32_t)value;
    else ((uint16_t *)store->values)[store->count++] = (uint16_t)value;
    store->largest = NIM_MAX(store->largest, (uint32_t)value);
    return NIM_OK;
}

void nim_store_revert(nim_store *store, nim_context *context, const nim_store *before)
{
    char *bytes = store->values;
    for (size_t heap = 0; store->wide && !before->wide && heap < before->count; heap++) {
        uint32_t wide;
        memcpy(&wide, bytes + heap * sizeof wide, sizeof wide);
        uint16_t narrow = (uint16_t)wide;
        memcpy(bytes + heap * sizeof narrow, &narrow, sizeof narrow);
    }
    *store = *before;
    store->values = bytes;
    nim_store_trim(store, context);
}

void nim_store_trim(nim_store *store, nim_context *context)
{
    store->reserved = store->count;
    if (store->count == 0) NIM_FREE(context, store->values);
    else nim_trim(context, (void *)&store->values, store->count, nim_store_width(store));
}
