/* Splitting classes until products respect them. Classes are stable under a generator if it takes
 * all members of a class into one class. Multiplication commutes, so they stay stable when another
 * generator splits them, and one pass over the generators is enough. */
#include "heap/misere/reduce.h"

typedef struct nim_split {
    uint32_t key;    /* a class, and that of its product */
    uint32_t number; /* 1 + the new class, or 0 if the slot is empty */
} split;

/* Numbers the new classes by their first members, and returns how many there are, or that there are
 * too many. */
static size_t split_classes(nim_reducer *r, const nim_cover *c, size_t slots)
{
    uint32_t order = 0;
    for (size_t member = 0; member < c->count && order <= NIM_MOST_ORDER; member++) {
        const uint32_t key = c->classes[member] << 16 | c->classes[r->steps[member]];
        size_t slot = (size_t)(key * 0x9E3779B97F4A7C15U >> 40) & (slots - 1);
        while (r->splits[slot].number > 0 && r->splits[slot].key != key)
            slot = (slot + 1) & (slots - 1);
        if (r->splits[slot].number == 0) r->splits[slot] = (split){key, ++order};
        r->fresh[member] = r->splits[slot].number - 1;
    }
    return order;
}

static nim_status refine(nim_reducer *r, nim_cover *c, const nim_pace *pace)
{
    size_t slots = 4;
    while (slots <
           2 * NIM_MIN(NIM_MIN(c->count, NIM_MOST_ORDER + 1), NIM_MAX(r->order * r->order, 4)))
        slots *= 2;
    NIM_TRY(NIM_RESERVE(pace->context, r->steps, c->count));
    NIM_TRY(NIM_RESERVE(pace->context, r->fresh, c->count));
    NIM_TRY(NIM_ZEROED(pace->context, r->splits, slots));
    for (size_t member = 0; !r->stepping && member < c->count; member++)
        r->steps[member] = (uint32_t)nim_member_of(
            c, nim_pair_times(c, c->generators[r->generator].pair, c->members[member].pair));
    const size_t order = split_classes(r, c, slots);
    if (order > NIM_MOST_ORDER) return nim_exceed(pace->context, NIM_LIMIT_ORDER);
    uint32_t *old = c->classes;
    c->classes = r->fresh;
    r->fresh = old;
    r->stepping = order != r->order;
    r->generator += !r->stepping;
    r->order = order;
    return nim_pace_tick(pace, 20 * (uint64_t)c->count);
}

static nim_element class_of(const nim_cover *c, nim_pair pair)
{
    return (nim_element)c->classes[nim_member_of(c, pair)];
}

static nim_status open_monoid(nim_reducer *r, const nim_cover *c, nim_context *context,
                              nim_monoid *m)
{
    NIM_TRY(nim_monoid_open(m, context, r->order, c->heap_count));
    for (size_t heap = 0; heap < c->heap_count; heap++)
        m->heaps[heap] = class_of(c, nim_pair_of(c, heap));
    for (size_t member = 0, element = 0; element < m->order; member++) {
        if (c->classes[member] != element) continue;
        const nim_member *first = &c->members[member];
        m->origins[element] =
            (nim_origin){c->classes[first->rest], c->generators[first->generator].heap};
        m->products[element] = (nim_element)element;
        if (nim_in_set(r->losing, member)) nim_add_to_set(m->losing_with, element);
        r->steps[element++] = (uint32_t)member;
    }
    r->rows = 1;
    return NIM_OK;
}

static void make_row(const nim_reducer *r, const nim_cover *c, nim_monoid *m, size_t element)
{
    const nim_origin origin = m->origins[element];
    const size_t order = m->order;
    nim_element *row = m->products + element * order;
    const nim_element *rest = m->products + origin.rest * order,
                      *heap = m->products + m->heaps[origin.heap] * order;
    const nim_pair pair = nim_pair_of(c, origin.heap);
    for (size_t i = 0; origin.rest == 0 && i < order; i++)
        row[i] = class_of(c, nim_pair_times(c, pair, c->members[r->steps[i]].pair));
    const uint64_t *losing = m->losing_with;
    for (size_t w = 0; w < m->words; w++) {
        uint64_t word = 0;
        for (size_t i = NIM_MIN(order, 64 * w + 64); i-- > 64 * w;)
            word = 2 * word + nim_in_set(losing, row[i] = heap[rest[i]]);
        m->losing_with[element * m->words + w] = word;
    }
}

nim_status nim_reduce(nim_reducer *r, nim_cover *c, const nim_pace *pace, nim_monoid *m)
{
    if (r->order == 0) {
        NIM_TRY(NIM_ZEROED(pace->context, r->losing, c->count / 64 + 1));
        for (size_t member = 0; member < c->count; member++)
            if (c->classes[member]) nim_add_to_set(r->losing, member);
        r->order = 1; /* fewer than there are, so that the first round counts as a change */
    }
    while (r->generator < c->generator_count) NIM_TRY(refine(r, c, pace));
    if (r->rows == 0) NIM_TRY(open_monoid(r, c, pace->context, m));
    while (r->rows < m->order) {
        make_row(r, c, m, r->rows++);
        NIM_TRY(nim_pace_tick(pace, 4 * m->order));
    }
    r->generator = r->order = r->rows = 0;
    return NIM_OK;
}

void nim_reducer_release(nim_reducer *r, nim_context *context)
{
    void *blocks[] = {r->steps, r->fresh, r->splits, r->losing};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
    *r = (nim_reducer){0};
}
