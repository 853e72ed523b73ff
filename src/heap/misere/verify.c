/* A candidate can be wrong in two ways. A predicted loss may have a move to a predicted loss, which
 * shows in one heap and its context. Or a predicted win may have no such move. That is found by
 * building positions up a heap at a time, through stalemates. */
#include "heap/misere/verify.h"

#include <assert.h>
#include <string.h>

enum { END = NIM_MOST_ORDER }; /* of a list */

/* A stalemate records that some position of this product has no winning move beside this context,
 * though the two together are predicted to win. The least such position is that of the stalemate
 * `from`, with one more heap of this type. */
typedef struct nim_stalemate {
    nim_element product, context;
    uint32_t from, type;
} stalemate;

static uint64_t *winning_of(const nim_verifier *v, const nim_monoid *m, size_t type)
{
    return v->winning + type * m->words;
}

/* The least element of both sets, or SIZE_MAX. */
static size_t first_common(const uint64_t *a, const uint64_t *b, size_t words)
{
    for (size_t w = 0; w < words; w++)
        if (a[w] & b[w]) return 64 * w + (size_t)__builtin_ctzll(a[w] & b[w]);
    return SIZE_MAX;
}

static bool is_within(const uint64_t *a, const uint64_t *b, size_t words)
{
    for (size_t w = 0; w < words; w++)
        if (a[w] & ~b[w]) return false;
    return true;
}

static nim_status add_row(nim_position *p, nim_context *context, size_t heap)
{
    if (p->rows == NIM_MOST_ROWS) return nim_exceed(context, NIM_LIMIT_ORDER);
    size_t i = p->rows++;
    for (; i > 0 && p->heaps[i - 1] < heap; i--) p->heaps[i] = p->heaps[i - 1];
    p->heaps[i] = heap;
    return NIM_OK;
}

static void keep_least(nim_position *least, const nim_position *p)
{
    size_t i = 0;
    while (i < least->rows && i < p->rows && least->heaps[i] == p->heaps[i]) i++;
    if (least->rows == 0 || i == p->rows || (i < least->rows && p->heaps[i] < least->heaps[i]))
        *least = *p;
}

/* Whether an element's least position has a winning move in this context. */
static bool least_can_win(const nim_verifier *v, const nim_monoid *m, size_t element,
                          size_t context)
{
    for (size_t type = v->type_count; element > 0; element = m->origins[element].rest) {
        const nim_origin origin = m->origins[element];
        while (type == v->type_count || v->types[type] != origin.heap) type--;
        if (nim_in_set(winning_of(v, m, type), nim_times(m, context, origin.rest))) return true;
        context = nim_times(m, context, m->heaps[origin.heap]);
    }
    return false;
}

/* The element that is right for a new heap beside every least position, or SIZE_MAX. */
static size_t match(const nim_verifier *v, const nim_monoid *m, const uint64_t *winning)
{
    for (size_t element = 0; element < m->order; element++) {
        const uint64_t *losing = nim_losing_with(m, element);
        if (first_common(losing, winning, m->words) != SIZE_MAX) continue;
        size_t other = 0;
        while (other < m->order && (nim_in_set(losing, other) || nim_in_set(winning, other) ||
                                    least_can_win(v, m, other, element)))
            other++;
        if (other == m->order) return element;
    }
    return SIZE_MAX;
}

/* The element of an earlier heap that would fail wherever this one does, or SIZE_MAX. */
static size_t stand_in(const nim_verifier *v, const nim_monoid *m, const uint64_t *winning)
{
    const size_t heap = v->heap + 1;
    for (size_t type = 0; type < v->type_count; type++) {
        const nim_element element = m->heaps[v->types[type]];
        if ((heap < m->heap_count
                 ? element == m->heaps[heap]
                 : first_common(nim_losing_with(m, element), winning, m->words) == SIZE_MAX) &&
            is_within(winning_of(v, m, type), winning, m->words))
            return element;
    }
    return SIZE_MAX;
}

static nim_status check_losses(nim_verifier *v, nim_context *context, const nim_monoid *m,
                               const uint64_t *winning)
{
    const size_t heap = v->heap + 1;
    size_t rest = first_common(nim_losing_with(m, m->heaps[heap]), winning, m->words);
    if (rest == SIZE_MAX) return NIM_OK;
    nim_position p = {1, {heap}};
    for (; rest > 0; rest = m->origins[rest].rest)
        NIM_TRY(add_row(&p, context, m->origins[rest].heap));
    keep_least(&v->failure, &p);
    return NIM_OK;
}

/* The empty position has no winning move in any context. */
static nim_status begin(nim_verifier *v, nim_context *context, const nim_monoid *m)
{
    NIM_TRY(NIM_ZEROED(context, v->reached, m->order * m->words));
    NIM_TRY(NIM_RESERVE(context, v->stalemates, m->order));
    NIM_TRY(NIM_RESERVE(context, v->firsts, m->order));
    NIM_TRY(NIM_RESERVE(context, v->nexts, m->order));
    for (size_t element = 0; element < m->order; element++)
        if (!nim_loses(m, element)) {
            v->stalemates[v->count++] = (stalemate){0, (nim_element)element, UINT32_MAX, 0};
            nim_add_to_set(v->reached, element);
        }
    return NIM_OK;
}

static void begin_type(nim_verifier *v, const nim_monoid *m)
{
    const size_t heap = v->types[v->type_count++] = v->heap + 1;
    memset(v->firsts, 0xFF, m->order * sizeof *v->firsts);
    for (size_t element = m->order; element-- > 0;) {
        nim_element *first = &v->firsts[nim_times(m, m->heaps[heap], element)];
        v->nexts[element] = *first;
        *first = (nim_element)element;
    }
    v->done = 0;
    v->adding = true;
}

static nim_status fail_at(nim_verifier *v, nim_context *context, const stalemate *s)
{
    nim_position p = {1, {v->heap + 1}};
    for (; s->from != UINT32_MAX; s = &v->stalemates[s->from])
        NIM_TRY(add_row(&p, context, v->types[s->type]));
    keep_least(&v->failure, &p);
    v->count = 0; /* nothing later can be less */
    return NIM_OK;
}

/* Moves one heap of the last type from the context into the position, for some stalemates. */
static nim_status add_type(nim_verifier *v, nim_context *context, const nim_monoid *monoid,
                           size_t end)
{
    const nim_monoid m = *monoid;
    const uint32_t type = (uint32_t)v->type_count - 1;
    const uint64_t *winning = winning_of(v, &m, type);
    const nim_element *times_heap = m.products + m.heaps[v->types[type]] * m.order;
    for (size_t room = 0; v->done < NIM_MIN(end, v->count); v->done++) {
        if (v->count + m.order > room)
            NIM_TRY(NIM_RESERVE(context, v->stalemates, room = v->count + 2 * m.order));
        const stalemate s = v->stalemates[v->done];
        const nim_element product = times_heap[s.product];
        uint64_t *reached = v->reached + product * m.words;
        for (nim_element rest = v->firsts[s.context]; rest != END; rest = v->nexts[rest]) {
            if (nim_in_set(winning, nim_times(&m, s.product, rest))) continue;
            if (rest == 0) return fail_at(v, context, &s);
            if (nim_in_set(reached, rest)) continue;
            nim_add_to_set(reached, rest);
            v->stalemates[v->count++] = (stalemate){product, rest, (uint32_t)v->done, type};
        }
    }
    return NIM_OK;
}

static nim_status look_at_heap(nim_verifier *v, const nim_pace *pace, nim_monoid *m)
{
    const size_t heap = v->heap + 1;
    nim_context *context = pace->context;
    NIM_TRY(nim_collect_options(&v->options, pace, m, heap));
    NIM_TRY(NIM_RESERVE(context, m->heaps, heap + 1));
    NIM_TRY(NIM_RESERVE(context, v->types, v->type_count + 1));
    NIM_TRY(NIM_RESERVE(context, v->winning, (v->type_count + 1) * (uint64_t)m->words));
    uint64_t *winning = memset(winning_of(v, m, v->type_count), 0, m->words * sizeof *winning);
    for (size_t i = 0; i < v->options.count; i++) {
        const uint64_t *losing = nim_losing_with(m, v->options.elements[i]);
        for (size_t w = 0; w < m->words; w++) winning[w] |= losing[w];
    }
    const size_t like = v->options.count > 0 ? stand_in(v, m, winning) : 0;
    if (heap == m->heap_count) {
        size_t element = like != SIZE_MAX ? like : match(v, m, winning);
        v->unmatched = element == SIZE_MAX;
        if (v->unmatched) return NIM_OK;
        m->heaps[m->heap_count++] = (nim_element)element;
    }
    assert(v->options.count > 0 || m->heaps[heap] == 0);
    NIM_TRY(check_losses(v, context, m, winning));
    if (like != SIZE_MAX) return NIM_OK;
    if (v->type_count == 0) NIM_TRY(begin(v, context, m));
    begin_type(v, m);
    return NIM_OK;
}

nim_status nim_verify_next(nim_verifier *v, const nim_pace *pace, nim_monoid *m)
{
    enum { PIECE = 4096, WORK_EACH = 25 };
    if (!v->adding) NIM_TRY(look_at_heap(v, pace, m));
    pace->context->work += 100 + 4 * v->type_count + v->options.count * m->words;
    while (v->adding && v->done < v->count) {
        const size_t from = v->done;
        NIM_TRY(add_type(v, pace->context, m, from + PIECE));
        NIM_TRY(nim_pace_tick(pace, WORK_EACH * (v->done - from)));
    }
    v->adding = false;
    v->heap += !v->unmatched;
    return NIM_OK;
}

void nim_verifier_reset(nim_verifier *v)
{
    v->heap = v->failure.rows = v->type_count = v->count = 0;
    v->unmatched = v->adding = v->options.begun = false;
}

void nim_verifier_release(nim_verifier *v, nim_context *context)
{
    nim_option_set_release(&v->options, context);
    void *blocks[] = {v->types, v->winning, v->stalemates, v->reached, v->firsts, v->nexts};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
    *v = (nim_verifier){.options = v->options};
}
