/* Proving guesses. A guess is right if the heap reaches every rare value below it.
 *
 * A plane says which heaps have one value c. If part a has the value x ^ c, that plane moved along
 * by a shows all the heaps of a tile that reach x by a split with part a. A list of such parts
 * covers nearly the whole tile, and the few heaps left are looked at singly.
 *
 * The sequences have hidden structure, so that parts chosen blindly miss the same heaps again and
 * again. The lists are therefore learned: a heap that a list misses adds its best witness. */
#include <string.h>

#include "sequence/octal/octal.h"

enum {
    SAMPLE = 8192,
    MEMORY = 12 << 20, /* bytes for all threads' lists, and as many for their planes */
    ROUND = 32,        /* offsets between counts of the heaps left */
    FEW = 4            /* heaps left that are cheaper to take singly */
};

void nim_prove_release(nim_prover *p, nim_context *context)
{
    for (size_t t = 0; p->threads && t < context->options.threads; t++) {
        nim_witnesses *w = &p->threads[t];
        void *blocks[] = {w->lists,    w->lengths, w->planes, w->plane_values,
                          w->plane_of, w->larger,  w->with};
        for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) nim_free(context, blocks[i]);
    }
    NIM_FREE(context, p->threads);
    NIM_FREE(context, p->frequency);
}

nim_status nim_prove_plan(nim_octal *octal)
{
    nim_prover *p = &octal->prover;
    nim_context *context = octal->sequence->context;
    const nim_store *store = &octal->sequence->store;
    size_t span = (size_t)nim_store_span(store), threads = context->options.threads;
    /* Values settle down as heaps grow, so what was learned early is forgotten now and then. */
    if (p->span == span && store->count / 64 < p->planned) return NIM_OK;
    nim_prove_release(p, context);
    NIM_TRY(NIM_ZEROED(context, p->frequency, span));
    p->ample = 0;
    for (size_t heap = store->count - SAMPLE; heap < store->count; heap++) {
        size_t frequency = ++p->frequency[nim_octal_values(octal)[heap]];
        p->ample = NIM_MAX(p->ample, frequency * 9 / 4);
    }

    /* Parts stay well below the middle, so that no split is into equal parts. */
    p->parts = NIM_MIN(256 + 160 * octal->classes.variety, store->count / 4);
    p->lines = (p->parts + octal->code.count) / NIM_LINE + 2;
    size_t bytes = nim_allowance(octal, MEMORY) / threads;
    p->most_planes = NIM_MIN(span, bytes / (p->lines * NIM_LINE));
    p->list_size = NIM_MIN(p->parts, bytes / span / sizeof(int32_t));
    NIM_TRY(NIM_ZEROED(context, p->threads, threads));
    for (nim_witnesses *w = p->threads; w < p->threads + threads; w++) {
        NIM_TRY(NIM_RESERVE(context, w->lists, span * p->list_size));
        NIM_TRY(NIM_ZEROED(context, w->lengths, span));
        NIM_TRY(NIM_RESERVE(context, w->planes, p->most_planes * p->lines * NIM_LINE));
        NIM_TRY(NIM_RESERVE(context, w->plane_values, p->most_planes));
        NIM_TRY(NIM_ZEROED(context, w->plane_of, span));
        NIM_TRY(NIM_ZEROED(context, w->larger, (p->lines + 7) * NIM_LINE));
        NIM_TRY(NIM_ZEROED(context, w->with, span * NIM_LINE));
    }
    p->span = span;
    p->planned = store->count;
    return NIM_OK;
}

static void make_plane(const nim_octal *octal, nim_witnesses *w, size_t plane)
{
    size_t lines = octal->prover.lines;
    octal->sequence->kernels->spread(w->planes + plane * lines * NIM_LINE, w->larger, lines,
                                     w->plane_values[plane]);
}

/* How far before a tile its planes start. */
static size_t lead(const nim_octal *octal)
{
    return octal->prover.parts + octal->code.count;
}

/* Adds to the value's list that one of the heap's first witnesses whose larger part has the most
 * frequent value.
 * Returns false if there is none to add. */
static bool learn(const nim_octal *octal, nim_witnesses *w, size_t heap, uint16_t value)
{
    const nim_prover *p = &octal->prover;
    const uint16_t *values = nim_octal_values(octal);
    /* The longer a list is going to serve, the more witnesses are worth comparing. */
    size_t back = 0, best = 0, looks = 12 + p->planned / 65536;
    for (size_t t = 0; t < octal->split_count; t++) {
        size_t rest = heap - octal->splits[t];
        for (size_t a = 1; a <= p->parts && best < p->ample && looks > 0; a++) {
            a += octal->sequence->kernels->find_split(values + a, values + (rest - a),
                                                      p->parts + 1 - a, value);
            if (a > p->parts) break;
            looks--;
            uint16_t larger = values[rest - a];
            /* A plane that exists already costs nothing more. */
            size_t merit = (size_t)p->frequency[larger] * (w->plane_of[larger] ? 3U : 2U);
            if (merit <= best || (!w->plane_of[larger] && w->plane_count == p->most_planes))
                continue;
            best = merit;
            back = heap - (rest - a);
        }
    }
    if (back == 0) return false;

    uint16_t larger = values[heap - back];
    if (!w->plane_of[larger]) {
        w->plane_values[w->plane_count] = larger;
        make_plane(octal, w, w->plane_count);
        w->plane_of[larger] = (uint16_t)++w->plane_count;
    }
    w->lists[value * p->list_size + w->lengths[value]++] =
        (int32_t)((w->plane_of[larger] - 1U) * p->lines * NIM_LINE + lead(octal) - back);
    return true;
}

/* Whether the heap, which is larger than any amount, has an option of this value. */
static bool reaches(const nim_octal *octal, size_t heap, uint16_t value)
{
    const uint16_t *values = nim_octal_values(octal);
    for (size_t take = 1; take < octal->code.count; take++)
        if ((octal->code.digits[take] & NIM_LEAVE_ONE) && values[heap - take] == value) return true;
    /* Amounts take turns, because one alone may never give the value. */
    for (size_t from = 1, length = 512; from <= heap / 2; from += length, length *= 2)
        for (size_t t = 0; t < octal->split_count; t++) {
            size_t take = octal->splits[t], end = nim_last_part(octal, heap, take) + 1;
            size_t count = from < end ? NIM_MIN(length, end - from) : 0;
            if (count > 0 &&
                octal->sequence->kernels->find_split(values + from, values + (heap - take - from),
                                                     count, value) < count)
                return true;
        }
    return false;
}

static void report_wrong(nim_prover *p, size_t heap)
{
    size_t first = atomic_load(&p->wrong);
    while (heap < first && !atomic_compare_exchange_weak(&p->wrong, &first, heap)) continue;
}

/* Finds a witness to `value` for each heap whose bit in the tile is 0, or reports it. */
static void witness(nim_octal *octal, nim_witnesses *w, uint8_t *tile, size_t start, uint16_t value)
{
    nim_prover *p = &octal->prover;
    const nim_kernels *kernels = octal->sequence->kernels;
    const int32_t *list = w->lists + value * p->list_size;
    uint32_t *length = &w->lengths[value];
    unsigned left = kernels->cover(tile, w->planes, list, 0);
    for (size_t at = 0; left > FEW && at < *length; at += ROUND)
        left = kernels->cover(tile, w->planes, list + at, NIM_MIN(*length - at, ROUND));

    for (size_t i = 0; left > 0;) {
        uint64_t word;
        memcpy(&word, tile + i / 8 * 8, sizeof word);
        if (word == UINT64_MAX || tile[i] == 255) {
            i += word == UINT64_MAX ? 8 - i % 8 : 1;
            continue;
        }
        unsigned bit = (unsigned)__builtin_ctz(~(unsigned)tile[i]);
        size_t heap = start + i + (size_t)NIM_LINE * bit;
        bool matters = heap < atomic_load_explicit(&p->wrong, memory_order_relaxed);
        tile[i] |= (uint8_t)(1U << bit);
        if (--left >= FEW && matters && *length < p->list_size && learn(octal, w, heap, value))
            left = kernels->cover(tile, w->planes, list + *length - 1, 1);
        else if (matters && !reaches(octal, heap, value)) report_wrong(p, heap);
    }
}

void nim_prove_tile(void *user, size_t task, size_t worker)
{
    nim_octal *octal = user;
    nim_prover *p = &octal->prover;
    nim_witnesses *w = &p->threads[worker];
    const uint16_t *values = nim_octal_values(octal);
    const size_t start = p->start + task * NIM_TILE, count = p->counts[task];
    if (start >= atomic_load(&p->wrong)) return;
    memcpy(w->larger, values + (start - lead(octal)), (lead(octal) + count) * sizeof *values);
    for (size_t plane = 0; plane < w->plane_count; plane++) make_plane(octal, w, plane);

    uint8_t *with = w->with; /* cleared as it is used */
    uint8_t above[NIM_LINE] = {0}, tile[NIM_LINE];
    size_t top = 0;
    for (size_t i = 0; i < count; i++) {
        size_t guess = values[start + i];
        with[guess * NIM_LINE + i % NIM_LINE] |= (uint8_t)(1U << i / NIM_LINE);
        top = NIM_MAX(top, guess);
    }
    for (size_t value = top + 1; value-- > 0;) {
        uint8_t common[2] = {nim_is_common(&octal->classes, value, start) ? 255 : 0,
                             nim_is_common(&octal->classes, value, start + 1) ? 255 : 0};
        if (!(common[0] & common[1])) {
            for (size_t i = 0; i < NIM_LINE; i += 2) {
                tile[i] = (uint8_t)~above[i] | common[0];
                tile[i + 1] = (uint8_t)~above[i + 1] | common[1];
            }
            witness(octal, w, tile, start, (uint16_t)value);
        }
        if (!(common[0] | common[1])) continue;
        for (size_t i = 0; i < NIM_LINE; i++) above[i] |= with[value * NIM_LINE + i];
        memset(with + value * NIM_LINE, 0, NIM_LINE);
    }
}
