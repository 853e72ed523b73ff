/* A monoid's memory, and its powers. */
#include "heap/misere/monoid.h"

nim_status nim_monoid_open(nim_monoid *m, nim_context *context, size_t order, size_t heaps)
{
    if (order > NIM_MOST_ORDER) return nim_exceed(context, NIM_LIMIT_ORDER);
    m->order = order;
    m->words = (order + 63) / 64;
    m->heap_count = heaps;
    NIM_TRY(NIM_RESERVE(context, m->products, (uint64_t)order * order));
    NIM_TRY(NIM_RESERVE(context, m->origins, order));
    NIM_TRY(NIM_RESERVE(context, m->heaps, heaps));
    return NIM_ZEROED(context, m->losing_with, order * m->words);
}

nim_element nim_power(const nim_monoid *m, nim_element base, uint64_t exponent)
{
    nim_element power = exponent % 2 ? base : 0;
    while ((exponent /= 2) > 0) {
        base = nim_times(m, base, base);
        if (exponent % 2) power = nim_times(m, power, base);
    }
    return power;
}

void nim_monoid_release(nim_monoid *m, nim_context *context)
{
    void *blocks[] = {m->products, m->losing_with, m->origins, m->heaps};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
    *m = (nim_monoid){0};
}
