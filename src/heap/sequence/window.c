/* The engine for a few ranges of amounts, however long. Each range is a window that slides along
 * the sequence, so a count of the values within reach changes by two for each range and heap. */
#include <string.h>

#include "heap/sequence/sequence.h"

typedef struct window {
    size_t *counts;    /* by value */
    uint64_t *reached; /* a bit for each count that is not 0 */
    size_t span;
    size_t lowest; /* no word of `reached` before this one has a 0 */
    size_t heap;   /* the counts are of this heap's options */
    size_t range;  /* the first whose options are not all counted yet */
    size_t taken;  /* the largest amount that is */
} window;

static void count(window *w, uint32_t value, bool enters)
{
    if (enters ? w->counts[value]++ > 0 : --w->counts[value] > 0) return;
    w->reached[value / 64] ^= (uint64_t)1 << value % 64;
    if (!enters) w->lowest = NIM_MIN(w->lowest, value / 64);
}

static nim_status make_room(nim_sequence *sequence, window *w)
{
    uint64_t span = NIM_MAX(nim_store_span(&sequence->store), 64);
    if (span == w->span) return NIM_OK;
    NIM_TRY(NIM_RESERVE(sequence->context, w->counts, span));
    NIM_TRY(NIM_RESERVE(sequence->context, w->reached, span / 64 + 1));
    memset(w->counts + w->span, 0, ((size_t)span - w->span) * sizeof *w->counts);
    memset(w->reached + w->span / 64, 0, (((size_t)span - w->span) / 64 + 1) * sizeof *w->reached);
    w->span = (size_t)span;
    return NIM_OK;
}

/* A new state starts from the options of the last heap that has a value. */
static nim_status catch_up(nim_sequence *sequence, window *w, nim_ranges ranges)
{
    for (; w->range < ranges.count && ranges.at[w->range].low <= w->heap; w->range++) {
        w->taken = NIM_MAX(w->taken, (size_t)ranges.at[w->range].low - 1);
        while (w->taken < NIM_MIN(ranges.at[w->range].high, w->heap)) {
            count(w, nim_store_get(&sequence->store, w->heap - ++w->taken), true);
            NIM_TRY(nim_sequence_tick(sequence, 10));
        }
    }
    w->range = ranges.count;
    return NIM_OK;
}

static nim_status extend(nim_sequence *sequence, size_t end)
{
    nim_store *store = &sequence->store;
    const nim_ranges ranges = nim_ranges_of(sequence->rules);
    if (!sequence->state) {
        NIM_TRY(nim_zeroed(sequence->context, (void *)&sequence->state, 1, sizeof(window)));
        ((window *)sequence->state)->heap = store->count - 1;
    }
    window *w = sequence->state;
    NIM_TRY(make_room(sequence, w));
    NIM_TRY(catch_up(sequence, w, ranges));

    while (store->count < end) {
        if (store->largest >= w->span) NIM_TRY(make_room(sequence, w));
        size_t heap = ++w->heap;
        for (size_t r = 0; r < ranges.count && ranges.at[r].low <= heap; r++) {
            count(w, nim_store_get(store, heap - (size_t)ranges.at[r].low), true);
            if (ranges.at[r].high < heap)
                count(w, nim_store_get(store, heap - (size_t)ranges.at[r].high - 1), false);
        }
        size_t from = w->lowest;
        while (w->reached[w->lowest] == UINT64_MAX) w->lowest++;
        uint64_t value =
            64 * (uint64_t)w->lowest + (unsigned)__builtin_ctzll(~w->reached[w->lowest]);
        NIM_TRY(nim_store_push(store, sequence->context, value));
        NIM_TRY(nim_sequence_tick(sequence, 20 + 20 * ranges.count + w->lowest - from));
    }
    return NIM_OK;
}

/* A range costs about as much here as 16 single amounts do in the amounts engine. */
static bool suits(const nim_sequence *sequence)
{
    nim_ranges ranges = nim_ranges_of(sequence->rules);
    if (ranges.count == 0) return false;
    uint64_t amounts = 0;
    for (size_t r = 0; r < ranges.count; r++) amounts += ranges.at[r].high - ranges.at[r].low + 1;
    return ranges.count <= 4 || amounts / 16 >= ranges.count || sequence->store.wide;
}

static void release(nim_sequence *sequence)
{
    window *w = sequence->state;
    nim_free(sequence->context, w->counts);
    nim_free(sequence->context, w->reached);
}

const nim_engine nim_window_engine = {suits, extend, release};
