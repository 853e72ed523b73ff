/* Keeping marks, and noticing when one comes again.
 *
 * To look every heap up among the marks would cost as much as computing its value. But once the
 * values repeat, any `spacing` heaps in a row include one that lies a multiple of the period after
 * a mark. So it is enough to look up one such stretch now and then. */
#include "heap/sequence/stream/marks.h"

#include <string.h>

enum {
    SLOTS_A_MARK = 16,
    LOOKS = 32 /* stretches that are looked up while the most marks are set */
};

static uint64_t roll(uint64_t print, uint16_t value)
{
    return (print << 64 / NIM_PRINTED) + value * 0x9E3779B97F4A7C15U;
}

static uint64_t print_before(const uint16_t *end)
{
    uint64_t print = 0;
    for (const uint16_t *value = end - NIM_PRINTED; value < end; value++)
        print = roll(print, *value);
    return print;
}

static size_t slot_of(const nim_marks *m, uint64_t print)
{
    return (size_t)(print >> 40) & (SLOTS_A_MARK * m->most - 1);
}

nim_status nim_marks_open(nim_marks *m, nim_context *context)
{
    NIM_TRY(NIM_RESERVE(context, m->values, (uint64_t)m->most * m->length));
    NIM_TRY(NIM_RESERVE(context, m->prints, m->most));
    return NIM_ZEROED(context, m->slots, (SLOTS_A_MARK + 1) * m->most);
}

void nim_marks_add(nim_marks *m, const uint16_t *end)
{
    memmove(m->values + m->count * m->length, end - m->length, m->length * sizeof *end);
    m->prints[m->count] = print_before(m->values + (m->count + 1) * m->length);
    size_t slot = slot_of(m, m->prints[m->count]);
    while (m->slots[slot]) slot++;
    m->slots[slot] = (uint16_t)++m->count;
}

static void thin(nim_marks *m)
{
    memset(m->slots, 0, (SLOTS_A_MARK + 1) * m->most * sizeof *m->slots);
    for (m->count = 0; m->count < m->most / 2;)
        nim_marks_add(m, m->values + (2 * m->count + 1) * m->length);
    m->spacing *= 2;
}

/* Looks up what comes before each of `count` places from `end` on. Returns the first that is a
 * mark, or `count`. */
static size_t look_up(const nim_marks *marks, const uint16_t *end, size_t count, uint64_t *earlier)
{
    const nim_marks m = *marks;
    uint64_t print = print_before(end);
    for (size_t i = 0; i < count; print = roll(print, end[i++]))
        for (const uint16_t *slot = m.slots + slot_of(&m, print); *slot; slot++) {
            size_t index = *slot - 1U;
            if (m.prints[index] != print || memcmp(m.values + index * m.length, end + i - m.length,
                                                   m.length * sizeof *end) != 0)
                continue;
            *earlier = nim_mark_heap(&m, index);
            return i;
        }
    return count;
}

uint64_t nim_marks_pass(nim_marks *m, const uint16_t *values, uint64_t first, size_t count,
                        bool seeking, uint64_t *earlier)
{
    uint64_t again = 0;
    for (size_t at = 0, length; at < count; at += length) {
        /* A mark is set only once its own heap has been looked up. */
        uint64_t mark = nim_mark_heap(m, m->count);
        length = (size_t)NIM_MIN(count - at, mark + 1 - (first + at));
        if (seeking && again == 0 && m->count % NIM_MAX(m->most / LOOKS, 2) == 0) {
            size_t found = look_up(m, values + at, length, earlier);
            if (found < length) again = first + at + found;
        }
        if (first + at + length <= mark) break;
        if (m->count == m->most) thin(m);
        nim_marks_add(m, values + at + length - 1);
    }
    return again;
}

void nim_marks_release(nim_marks *m, nim_context *context)
{
    NIM_FREE(context, m->values);
    NIM_FREE(context, m->prints);
    NIM_FREE(context, m->slots);
}
