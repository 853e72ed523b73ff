/* What several classics share. */
#include "rulesets/classics/classic.h"

nim_change nim_change_of(const nim_line_move *m, const nim_heap *to)
{
    nim_change change = {0};
    for (size_t i = 0; i < m->count; i++) {
        if (to[i] == m->from[i]) continue;
        if (change.count++ == 0) change.first = i;
        change.last = i;
        change.grows |= to[i] > m->from[i];
    }
    return change;
}

nim_status nim_check_pair(const nim_line_move *m, nim_error *error)
{
    if (m->count == 2) return NIM_OK;
    return NIM_FAIL(error, NIM_BAD_INPUT, 0, "this game has two heaps, not %zu", m->count);
}

size_t nim_sort_only(nim_heap *heaps, size_t count)
{
    if (count != 2) {
        nim_sort_heaps(heaps, count);
        return count;
    }
    const nim_heap low = NIM_MIN(heaps[0], heaps[1]);
    heaps[1] = NIM_MAX(heaps[0], heaps[1]);
    heaps[0] = low;
    return 2;
}

// NOLINTNEXTLINE(readability-non-const-parameter): it has the type of a `tidy`
size_t nim_trim_zeros(nim_heap *heaps, size_t count)
{
    while (count > 0 && heaps[count - 1] == 0) count--;
    return count;
}
