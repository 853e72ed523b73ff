/* Generating partitions. */
#include "rulesets/partitions/walk.h"

#include "heap/rules/walk.h"

static unsigned digit_of(const nim_partition_walk *w)
{
    return nim_digit(w->code, w->take);
}

/* The shape at which a walk begins, of no parts with nothing taken, is no move. */
bool nim_next_shape(nim_partition_walk *w)
{
    const unsigned digit = digit_of(w);
    const size_t more = w->count + 1;
    const bool all_differ = more > NIM_MANY_PARTS && nim_sizes_for(digit, more) == NIM_UNEQUAL;
    const uint64_t least_total = all_differ ? (uint64_t)more * (more + 1) / 2 : more;
    const unsigned counts = digit & (NIM_LEAVE_ANY | NIM_LEAVE_MANY);
    if (least_total <= w->heap - w->take && counts >> NIM_MIN(more, NIM_MANY_PARTS)) {
        w->count = more;
        return true;
    }
    if (w->take == w->heap || (w->code.tail == 0 && w->take >= w->code.count)) return false;
    w->take++;
    w->count = 0;
    return true;
}

static bool divide(const nim_partition_walk *w, size_t kept, nim_heap rest, nim_heap least)
{
    return nim_divide(w->parts, w->count, nim_sizes_for(digit_of(w), w->count), kept, rest, least);
}

void nim_first_partition(nim_partition_walk *w)
{
    w->on_option = nim_allows_count(digit_of(w), w->count) && divide(w, 0, w->heap - w->take, 1);
}

void nim_next_partition(nim_partition_walk *w)
{
    nim_heap rest = 0;
    w->on_option = false;
    for (size_t i = w->count; !w->on_option && i-- > 0;) {
        rest += w->parts[i];
        w->on_option = i + 1 < w->count && divide(w, i, rest, w->parts[i] + 1);
    }
}

bool nim_allows_parts(unsigned digit, const nim_heap *parts, size_t count)
{
    const nim_sizes sizes = nim_sizes_for(digit, count);
    bool all_equal = true;
    for (size_t i = 1; i < count; i++) {
        all_equal &= parts[i] == parts[0];
        for (size_t j = 0; sizes == NIM_UNEQUAL && j < i; j++)
            if (parts[j] == parts[i]) return false;
    }
    return nim_allows_count(digit, count) && sizes != (all_equal ? NIM_NOT_ALL_EQUAL : NIM_EQUAL);
}
