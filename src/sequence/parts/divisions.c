/* Making room for the sets of divisions. */
#include "sequence/parts/divisions.h"

#include <string.h>

nim_status nim_divisions_add(nim_divisions *d, const nim_store *store, nim_context *context)
{
    size_t heap = d->heaps, start = heap > 0 ? d->starts[heap] : 0;
    size_t width = heap > 0 ? nim_divisions_width(d, heap - 1) : 1;
    while (heap > 0 && nim_store_get(store, heap - 1) / 64 >= width) width *= 2;
    NIM_TRY(NIM_RESERVE(context, d->starts, (uint64_t)heap + 2));
    NIM_TRY(NIM_RESERVE(context, d->words, ((uint64_t)start + width) * d->sets));
    memset(d->words + start * d->sets, 0, width * d->sets * sizeof *d->words);
    d->starts[heap] = start;
    d->starts[++d->heaps] = start + width;
    return NIM_OK;
}

void nim_divisions_release(nim_divisions *d, nim_context *context)
{
    nim_free(context, d->words);
    nim_free(context, d->starts);
    *d = (nim_divisions){.sets = d->sets};
}
