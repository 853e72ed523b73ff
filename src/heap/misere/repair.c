/* Choosing counters. A poor choice costs time, but never correctness. */
#include "heap/misere/repair.h"

enum {
    /* With this many copies of a heap, other generators are taken to stand for some of them. */
    MANY = 4,
    PATIENCE = 48 /* repairs for one heap, after which longer periods are tried */
};

/* Nearly all powers end up alternating, but a few have longer periods. */
static nim_counter counter_for(const nim_repair *r, size_t heap, size_t count)
{
    static const uint8_t periods[] = {2, 4, 2, 12};
    const size_t lead = NIM_MAX(count, 2);
    return (nim_counter){heap, lead, lead + periods[r->attempts / PATIENCE % NIM_COUNT(periods)],
                         NULL};
}

void nim_repair_begin(nim_repair *r, const nim_position *failure)
{
    r->attempts = r->failure.heaps[0] == failure->heaps[0] ? r->attempts + 1 : 0;
    r->failure = *failure;
    r->choice_count = r->rival_count = r->chosen = 0;
    r->weighed = failure->rows == 1; /* a new heap has no element to go by */
    r->listing = false;
    for (size_t row = 0, end = 0; row < failure->rows && r->choice_count < NIM_MOST_CHOICES;
         row = end) {
        while (end < failure->rows && failure->heaps[end] == failure->heaps[row]) end++;
        r->copies[r->choice_count] = end - row;
        r->choices[r->choice_count++] = counter_for(r, failure->heaps[row], end - row);
    }
}

/* How often an element must be multiplied by `factor` before the products repeat. */
static size_t lead_in(const nim_monoid *m, size_t element, nim_element factor)
{
    const nim_element laps = nim_power(m, factor, 12);
    size_t count = 0;
    for (; count < NIM_MOST_COUNT && nim_times(m, element, laps) != element; count++)
        element = nim_times(m, element, factor);
    return count;
}

/* Makes a counter in which every heap has a weight. If a heap needs a counter, then a larger heap
 * whose word includes it usually needs the same, and would fail next. So each heap weighs as much
 * as the heaps of its word together. A heap without a move weighs nothing, and so stays the
 * identity. */
static nim_counter weigh(const nim_repair *r, const nim_monoid *m, size_t choice)
{
    const size_t counted = r->choices[choice].heap;
    const nim_element factor = m->heaps[counted];
    const size_t lead = lead_in(m, 0, factor);
    const bool many = r->copies[choice] >= MANY && lead >= MANY;
    for (size_t heap = 0; heap < m->heap_count; heap++) {
        size_t element = heap < counted ? 0 : m->heaps[heap], weight = 0;
        if (heap == counted || (element == factor && element > 0)) weight = 1;
        else if (element > 0 && m->origins[element].heap == heap)
            weight = many ? lead - lead_in(m, element, factor) : 0;
        else
            for (; element > 0; element = m->origins[element].rest)
                weight += r->weights[m->origins[element].heap];
        r->weights[heap] = (uint8_t)NIM_MIN(weight, NIM_MOST_COUNT);
    }
    size_t total = 0;
    for (size_t row = 0; row < r->failure.rows; row++) total += r->weights[r->failure.heaps[row]];
    nim_counter counter = counter_for(r, counted, total);
    counter.weights = r->weights;
    return counter;
}

/* Steps to the next set of choices: smaller sets first, and then those of larger heaps. */
static bool step(nim_repair *r)
{
    const uint32_t carried = r->chosen + (r->chosen & -r->chosen);
    const size_t size = (size_t)__builtin_popcount(r->chosen);
    r->chosen = carried | ((1U << (size - (size_t)__builtin_popcount(carried))) - 1);
    if (r->chosen > 0 && r->chosen >> r->choice_count == 0) return true;
    r->chosen = (2U << size) - 1;
    return size < NIM_MIN(r->choice_count, NIM_MOST_COUNTERS);
}

static bool choose(nim_repair *r)
{
    while (step(r)) {
        size_t rival = 0;
        while (rival < r->rival_count && (r->rivals[rival] & r->chosen)) rival++;
        if (rival == r->rival_count) return true;
    }
    return false;
}

/* Whether the failure is the least position of its member. If not, notes the one that is. */
static bool is_least(nim_repair *r, const nim_cover *c)
{
    nim_pair pair = 0;
    for (size_t row = 0; row < r->failure.rows; row++)
        pair = nim_pair_times(c, pair, nim_pair_of(c, r->failure.heaps[row]));
    size_t copies[NIM_MOST_CHOICES] = {0}, rows = 0;
    bool same = true;
    for (size_t member = nim_member_of(c, pair); member > 0; member = c->members[member].rest) {
        const size_t heap = c->generators[c->members[member].generator].heap;
        same = same && rows < r->failure.rows && r->failure.heaps[rows++] == heap;
        for (size_t i = 0; i < r->choice_count; i++) copies[i] += r->choices[i].heap == heap;
    }
    if (same && rows == r->failure.rows) return true;
    if (c->counters[0].weights) return false;
    uint32_t apart = 0;
    for (size_t i = 0; i < r->choice_count; i++)
        apart |= (uint32_t)(nim_wrap(&r->choices[i], copies[i]) != r->copies[i]) << i;
    if (r->rival_count < NIM_MOST_RIVALS) r->rivals[r->rival_count++] = apart;
    return false;
}

static nim_status open_cover(nim_repair *r, nim_cover *c, nim_context *context, const nim_monoid *m)
{
    NIM_TRY(NIM_RESERVE(context, r->weights, m->heap_count));
    for (c->counter_count = 0; c->counter_count == 0 && r->weighed < r->choice_count;) {
        c->counters[0] = weigh(r, m, r->choice_count - ++r->weighed);
        c->counter_count = c->counters[0].size <= NIM_MOST_COUNT;
    }
    if (c->counter_count == 0 && !choose(r)) return nim_exceed(context, NIM_LIMIT_ORDER);
    for (size_t i = 0; i < r->choice_count; i++)
        if (r->chosen >> i & 1) c->counters[c->counter_count++] = r->choices[i];
    r->listing = true;
    return nim_cover_open(c, context, m, NIM_MAX(m->heap_count, r->failure.heaps[0] + 1));
}

nim_status nim_repair_find(nim_repair *r, nim_cover *c, const nim_pace *pace, const nim_monoid *m)
{
    if (!r->listing) NIM_TRY(open_cover(r, c, pace->context, m));
    for (;;) {
        NIM_TRY(nim_cover_list(c, pace));
        if (is_least(r, c)) return NIM_OK;
        NIM_TRY(open_cover(r, c, pace->context, m));
    }
}
