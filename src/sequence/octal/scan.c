/* Deciding a heap from its splits. Where few heaps are rare, the scan stops as soon as the least
 * missing value is common, because only splits with a rare part could have reached it.
 *
 * Threads scan the heaps of a small block at once, leaving out the options that have a part inside
 * the block. Those are then added in order, and any heap that they unsettle is scanned again. */
#include <string.h>

#include "sequence/octal/octal.h"

enum { HEAPS_A_THREAD = 8, SHARE_FROM = 4096, FIRST_RUNS = 16, SLACK = 1024 + 64 };

typedef struct scan {
    const nim_octal *octal;
    size_t heap;
    size_t known; /* options with a part this large are left out */
    uint8_t *seen;
} scan;

static size_t least_missing(const uint8_t *seen, size_t from)
{
    return from + strlen((const char *)seen + from);
}

/* The least smaller part whose larger part is known. */
static size_t first_part(const scan *s, size_t take)
{
    return s->heap > take + s->known ? s->heap - take - s->known + 1 : 1;
}

static void mark_rare_splits(const scan *s)
{
    const nim_classes *classes = &s->octal->classes;
    const uint16_t *values = nim_octal_values(s->octal);
    uint8_t *seen = s->seen;
    for (size_t t = 0; t < s->octal->split_count; t++) {
        size_t take = s->octal->splits[t], rest = s->heap - NIM_MIN(take, s->heap);
        const size_t *rare = classes->rare + classes->rare_in_prefix;
        const size_t *end = classes->rare + classes->rare_count;
        while (rare < end && *rare < first_part(s, take)) rare++;
        while (rare < end && end[-1] >= rest) end--;
        size_t equal =
            nim_last_part(s->octal, s->heap, take) == rest / 2 ? 0 : rest; /* if illegal */
        for (; rare < end; rare++)
            if (2 * *rare != equal) seen[values[*rare] ^ values[rest - *rare]] = 1;
    }
}

/* Marks the splits whose smaller part is from `from` to before `to`, one at a time. */
static void mark_singly(const scan *s, size_t take, size_t from, size_t to)
{
    const uint16_t *values = nim_octal_values(s->octal);
    uint8_t *seen = s->seen;
    const size_t rest = s->heap - take,
                 end = NIM_MIN(to, nim_last_part(s->octal, s->heap, take) + 1);

#pragma GCC unroll 8
    for (size_t a = from; a < end; a++) seen[values[a] ^ values[rest - a]] = 1;
}

/* At first nearly every split is a hit, and sifting would gain nothing. */
static void mark_a_sample(const scan *s)
{
    enum { RUN = 32 };
    size_t runs = s->octal->sequence->store.largest * 3 / 2 / RUN / s->octal->split_count + 2;
    size_t stride = NIM_MAX(s->heap / 2 / runs, RUN);
    for (size_t t = 0; t < s->octal->split_count; t++) {
        size_t take = s->octal->splits[t];
        for (size_t a = first_part(s, take); a <= s->heap / 2; a += stride)
            mark_singly(s, take, a, a + RUN);
    }
}

/* Cuts the smaller parts from `from` to before `to` into runs, and sifts every `step`th, starting
 * with run `phase`. Phase 0 also takes what is left over. */
static void sift_runs(const scan *s, size_t from, size_t to, size_t phase, size_t step,
                      nim_range window)
{
    const uint16_t *values = nim_octal_values(s->octal);
    for (size_t t = 0; t < s->octal->split_count; t++) {
        size_t take = s->octal->splits[t], first = NIM_MAX(from, first_part(s, take));
        size_t end = NIM_MIN(to, nim_last_part(s->octal, s->heap, take) + 1);
        size_t runs = first < end ? (end - first) / NIM_RUN : 0, a = first + phase * NIM_RUN;
        if (phase == 0) mark_singly(s, take, first + runs * NIM_RUN, end);
        if (phase < runs)
            s->octal->sequence->kernels->sift(values + a, values + (s->heap - take - a),
                                              (runs - phase + step - 1) / step, step * NIM_RUN,
                                              s->seen, (size_t)window.low, (size_t)window.high);
    }
}

/* Marks the options that do not split, and those that the scan left out. */
static void mark_the_rest(const scan *s)
{
    const uint16_t *values = nim_octal_values(s->octal);
    for (size_t take = 0; take < s->octal->code.count && take <= s->heap; take++) {
        unsigned digit = s->octal->code.digits[take];
        size_t rest = s->heap - take;
        if (digit & (rest > 0 ? NIM_LEAVE_ONE : NIM_LEAVE_NONE)) s->seen[values[rest]] = 1;
        if (digit & NIM_LEAVE_TWO) mark_singly(s, take, 1, first_part(s, take));
    }
}

/* Looks past `spare` missing common values, which options left out may yet reach. Returns the next
 * missing common value, at most `most`, and whether a rare one is missing below it. */
static size_t rare_ceiling(const scan *s, size_t spare, size_t least, size_t most, bool *open)
{
    *open = false;
    for (size_t value = least; value <= most; value = least_missing(s->seen, value + 1)) {
        if (!nim_is_common(&s->octal->classes, value, s->heap)) *open = true;
        else if (spare-- == 0) return value;
    }
    return most;
}

/* Completes `seen` from `least` to `most` with the smaller parts from `from` to before `to`.
 * Returns `most`, or a lower bound if it is sure that no value past that matters.
 *
 * Neighbouring splits have like values, so runs spread over the whole range find the missing values
 * several times sooner. Each pass takes the runs halfway between those taken so far. */
static size_t scan_window(const scan *s, size_t from, size_t to, size_t spare, size_t least,
                          size_t most)
{
    size_t step = 1;
    while (step * FIRST_RUNS * NIM_RUN < to - from) step *= 2;
    for (size_t phase = 0; (least = least_missing(s->seen, least)) <= most; phase = step / 2) {
        bool open = true;
        if (from >= s->octal->classes.prefix) most = rare_ceiling(s, spare, least, most, &open);
        if (!open) break;
        sift_runs(s, from, to, phase, step, (nim_range){least, most});
        if (phase > 0) step /= 2;
        if (step == 1) break;
    }
    return most;
}

/* Returns the value up to which `seen` is complete, but for the options left out. It is past the
 * least missing value, and past a few more if any options are left out. */
static size_t scan_heap(const scan *s)
{
    const nim_sequence *sequence = s->octal->sequence;
    const size_t span = (size_t)nim_store_span(&sequence->store),
                 spare = s->known < s->heap ? 2 : 0;
    memset(s->seen, 0, span + 1);
    if (spare == 0) mark_the_rest(s);
    if (s->octal->classes.prefix != SIZE_MAX) mark_rare_splits(s);
    mark_a_sample(s);

    size_t end = s->heap / 2 + 1, prefix = NIM_MIN(s->octal->classes.prefix, end), missing = 0;
    for (size_t least = least_missing(s->seen, 0); least < span;) {
        size_t most = NIM_MIN(least + sequence->kernels->window, span) - 1;
        if (least <= sequence->store.largest) most = NIM_MIN(most, sequence->store.largest);
        scan_window(s, 1, prefix, spare, least, most);
        size_t complete = prefix < end ? scan_window(s, prefix, end, spare, least, most) : most;
        for (; (least = least_missing(s->seen, least)) <= complete; least++)
            if (missing++ == spare) return complete;
        if (complete < most) return complete;
    }
    return span;
}

static scan scan_of(const nim_octal *octal, size_t known, size_t task)
{
    return (scan){octal, known + task, known, octal->seen + task * octal->seen_size};
}

static void scan_task(void *user, size_t task, size_t worker)
{
    (void)worker;
    nim_octal *octal = user;
    const nim_store *store = &octal->sequence->store;
    scan s = scan_of(octal, store->count, task);
    octal->trusted[task] = scan_heap(&s);
}

nim_status nim_scan(nim_octal *octal, nim_pool *pool, size_t end)
{
    nim_sequence *sequence = octal->sequence;
    nim_store *store = &sequence->store;
    const size_t start = store->count, span = (size_t)nim_store_span(store);
    size_t block =
        pool->started > 0 && start >= SHARE_FROM ? HEAPS_A_THREAD * (pool->started + 1) : 1;
    block = NIM_MIN(block, end - start);
    if (octal->seen_size != span + SLACK) {
        size_t most = HEAPS_A_THREAD * sequence->context->options.threads;
        NIM_TRY(NIM_RESERVE(sequence->context, octal->trusted, most));
        NIM_TRY(NIM_ZEROED(sequence->context, octal->seen, most * (span + SLACK)));
        octal->seen_size = span + SLACK;
    }
    if (block > 1) {
        pool->urgent.run = scan_task;
        nim_queue_post(&pool->urgent, block);
        nim_queue_finish(&pool->urgent);
    } else {
        scan_task(octal, 0, 0);
    }

    for (size_t task = 0; task < block && !store->wide && nim_store_span(store) == span; task++) {
        scan s = scan_of(octal, start, task);
        if (task > 0) mark_the_rest(&s);
        if (least_missing(s.seen, 0) > octal->trusted[task]) {
            NIM_TRY(nim_classes_update(octal));
            s.known = s.heap;
            scan_heap(&s);
        }
        NIM_TRY(nim_store_push(store, sequence->context, least_missing(s.seen, 0)));
    }
    return nim_sequence_tick(sequence, (uint64_t)block * (100 + start / 4) * octal->split_count);
}
