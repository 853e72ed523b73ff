/* Making room for the sets of divisions. */
#include "heap/sequence/parts/divisions.h"

enum { STRIDE = 32 }; /* heaps that a column gets room for at a time */

size_t nim_parts_kept(const nim_rules *rules)
{
    const nim_code code = nim_code_of(rules);
    size_t most = nim_most_parts(rules), kept = most > 2 ? most - 1 : most;
    for (size_t j = code.count - code.tail; j < code.count; j++)
        if (code.digits[j] >> most & 1) kept = most;
    return kept;
}

nim_status nim_sets_add(nim_sets *sets, nim_context *context, const uint64_t *bitmap, size_t width)
{
    const size_t heap = sets->heaps, end = heap - heap % STRIDE + STRIDE;
    while (width > 0 && bitmap[width - 1] == 0) width--;
    NIM_TRY(NIM_RESERVE(context, sets->widths, end));
    NIM_TRY(NIM_RESERVE(context, sets->columns, width));
    for (size_t w = 0; heap % STRIDE == 0 && w < sets->width; w++)
        NIM_TRY(NIM_RESERVE(context, sets->columns[w].words, end - sets->columns[w].first));
    for (; sets->width < width; sets->width++) {
        sets->columns[sets->width] = (nim_column){.first = heap};
        NIM_TRY(NIM_RESERVE(context, sets->columns[sets->width].words, end - heap));
    }
    for (size_t w = 0; w < sets->width; w++)
        sets->columns[w].words[heap - sets->columns[w].first] = w < width ? bitmap[w] : 0;
    sets->widths[sets->heaps++] = (uint32_t)width;
    return NIM_OK;
}

void nim_divisions_release(nim_divisions *d, nim_context *context)
{
    for (nim_sets *sets = d->of + 2; sets <= d->of + d->most; sets++) {
        for (size_t w = 0; w < sets->width; w++) nim_free(context, sets->columns[w].words);
        nim_free(context, sets->columns);
        nim_free(context, sets->widths);
    }
    *d = (nim_divisions){.most = d->most};
}
