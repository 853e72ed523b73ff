/* Deciding a heap from its splits. Where few heaps are rare, the scan stops as soon as the least
 * missing value is common, because only splits with a rare part could have reached it.
 *
 * Threads scan the heaps of a small block at once, leaving out the options that have a part inside
 * the block. Those are then added in order, and any heap that they unsettle is scanned again. */
#include "sequence/octal/scan.h"

#include <assert.h>
#include <string.h>

enum {
    HEAPS_A_THREAD = 8,
    SPARE = 2,        /* missing values to look past, while some options are left out */
    FIRST_RUNS = 16,  /* that the first pass spreads over the splits */
    RARE_COST = 72,   /* of one rare split, in the units of sift_cost */
    SLACK = 1024 + 64 /* bytes that a kernel may read past the span */
};

/* One heap's scan. */
typedef struct scan {
    const nim_scanner *scanner;
    const nim_octal_game *game;
    size_t heap;
    uint8_t *seen;
} scan;

static size_t least_missing(const uint8_t *seen, size_t from)
{
    return from + strlen((const char *)seen + from);
}

/* The least smaller part whose larger part is known. */
static size_t first_part(const scan *s, size_t take)
{
    return s->heap > take + s->game->count ? s->heap - take - s->game->count + 1 : 1;
}

static void mark_rare_splits(const scan *s)
{
    const nim_census *census = s->scanner->census;
    const uint16_t *values = s->game->values;
    uint8_t *seen = s->seen;
    for (size_t t = 0; t < s->game->split_count; t++) {
        size_t take = s->game->splits[t], rest = s->heap - NIM_MIN(take, s->heap);
        const size_t *rare = census->rare, first = first_part(s, take);
        size_t i = s->scanner->rare_in_prefix, end = census->rare_count;
        while (i < end && rare[i] < first) i++;
        while (i < end && rare[end - 1] >= rest) end--;
        /* Twice the part that would leave equal parts, where that is illegal. */
        size_t equal = s->game->code.digits[take] & NIM_UNEQUAL ? rest : 0;
        for (; i < end; i++)
            if (2 * rare[i] != equal) seen[values[rare[i]] ^ values[rest - rare[i]]] = 1;
    }
}

/* Marks the splits whose smaller part is from `from` to before `to`, one at a time. */
static void mark_singly(const scan *s, size_t take, size_t from, size_t to)
{
    const uint16_t *values = s->game->values;
    uint8_t *seen = s->seen;
    const size_t rest = s->heap - take,
                 end = NIM_MIN(to, nim_last_part(s->game, s->heap, take) + 1);

#pragma GCC unroll 8
    for (size_t a = from; a < end; a++) seen[values[a] ^ values[rest - a]] = 1;
}

/* At first nearly every split is a hit, and sifting would gain nothing. */
static void mark_a_sample(const scan *s)
{
    enum { RUN = 32 };
    size_t runs = s->game->largest * 3 / 2 / RUN / s->game->split_count + 2;
    size_t stride = NIM_MAX(s->heap / 2 / runs, RUN);
    for (size_t t = 0; t < s->game->split_count; t++) {
        size_t take = s->game->splits[t];
        for (size_t a = first_part(s, take); a <= s->heap / 2; a += stride)
            mark_singly(s, take, a, a + RUN);
    }
}

/* Cuts the smaller parts from `from` to before `to` into runs, and sifts every `step`th, starting
 * with run `phase`. Phase 0 also takes what is left over. */
static void sift_runs(const scan *s, size_t from, size_t to, size_t phase, size_t step,
                      nim_range window)
{
    const uint16_t *values = s->game->values;
    for (size_t t = 0; t < s->game->split_count; t++) {
        size_t take = s->game->splits[t], first = NIM_MAX(from, first_part(s, take));
        size_t end = NIM_MIN(to, nim_last_part(s->game, s->heap, take) + 1);
        size_t runs = first < end ? (end - first) / NIM_RUN : 0, a = first + phase * NIM_RUN;
        if (phase == 0) mark_singly(s, take, first + runs * NIM_RUN, end);
        if (phase < runs)
            s->game->kernels->sift(values + a, values + (s->heap - take - a),
                                   (runs - phase + step - 1) / step, step * NIM_RUN, s->seen,
                                   (size_t)window.low, (size_t)window.high);
    }
}

/* Marks the options that do not split, and those that the scan left out. */
static void mark_the_rest(const scan *s)
{
    const uint16_t *values = s->game->values;
    for (size_t take = 0; take < s->game->code.count && take <= s->heap; take++) {
        unsigned digit = s->game->code.digits[take];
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
        if (!nim_is_common(s->scanner->census->classes, value, s->heap)) *open = true;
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
        if (from >= s->scanner->prefix) most = rare_ceiling(s, spare, least, most, &open);
        if (!open) break;
        sift_runs(s, from, to, phase, step, (nim_range){least, most});
        if (phase > 0) step /= 2;
        if (step == 1) break;
    }
    return most;
}

/* Returns the value up to which `seen` is complete, but for the options left out. It is past the
 * least missing value, and past `spare` more. With none to spare, no option is left out. */
static size_t scan_heap(const scan *s, size_t spare)
{
    const nim_octal_game *game = s->game;
    const size_t span = game->span;
    memset(s->seen, 0, span + 1);
    if (spare == 0) mark_the_rest(s);
    if (s->scanner->prefix != SIZE_MAX) mark_rare_splits(s);
    mark_a_sample(s);

    size_t end = s->heap / 2 + 1, prefix = NIM_MIN(s->scanner->prefix, end), missing = 0;
    for (size_t least = least_missing(s->seen, 0); least < span;) {
        size_t most = NIM_MIN(least + game->kernels->window, span) - 1;
        if (least <= game->largest) most = NIM_MIN(most, game->largest);
        scan_window(s, 1, prefix, spare, least, most);
        size_t complete = prefix < end ? scan_window(s, prefix, end, spare, least, most) : most;
        for (; (least = least_missing(s->seen, least)) <= complete; least++)
            if (missing++ == spare) return complete;
        if (complete < most) return complete;
    }
    return span;
}

static scan scan_of(const nim_scanner *scanner, size_t task)
{
    return (scan){scanner, scanner->game, scanner->game->count + task,
                  scanner->seen + task * scanner->row_size};
}

static void scan_task(void *user, size_t task, size_t worker)
{
    (void)worker;
    nim_scanner *scanner = user;
    scan s = scan_of(scanner, task);
    scanner->trusted[task] = scan_heap(&s, task > 0 ? SPARE : 0);
}

/* Rare heaps crowd at the start, where vectors take all splits faster than a loop takes theirs. */
static void choose_prefix(nim_scanner *scanner)
{
    const nim_census *census = scanner->census;
    uint64_t sift_cost = scanner->game->kernels->sift_cost;
    uint64_t least = sift_cost * scanner->game->count * 2 / 5; /* most of a full scan */
    scanner->prefix = SIZE_MAX;
    for (size_t i = 0; census->sparse && i <= census->rare_count; i++) {
        size_t prefix = i > 0 ? census->rare[i - 1] + 1 : 1;
        uint64_t cost = sift_cost * prefix + (uint64_t)RARE_COST * (census->rare_count - i);
        if (cost >= least) continue;
        least = cost;
        scanner->prefix = prefix;
        scanner->rare_in_prefix = i;
    }
    scanner->choice = census->choices;
}

static nim_status make_rows(nim_scanner *scanner, size_t rows)
{
    const nim_octal_game *game = scanner->game;
    if (scanner->row_size == game->span + SLACK && scanner->rows >= rows) return NIM_OK;
    NIM_TRY(NIM_RESERVE(game->context, scanner->trusted, rows));
    NIM_TRY(NIM_ZEROED(game->context, scanner->seen, rows * (game->span + SLACK)));
    scanner->row_size = game->span + SLACK;
    scanner->rows = rows;
    return NIM_OK;
}

nim_status nim_scan(nim_scanner *scanner, nim_pool *pool, size_t *end)
{
    const nim_octal_game *game = scanner->game;
    const size_t start = game->count;
    assert(start < *end && scanner->census->choices > 0);
    bool shared = pool->started > 0 && start >= game->tuning->share_scan_from;
    /* No block is longer than what is known, so no split has both parts inside it. */
    size_t block = shared ? NIM_MIN(HEAPS_A_THREAD * nim_pool_threads(pool), start) : 1;
    block = NIM_MIN(block, *end - start);
    NIM_TRY(make_rows(scanner, block));
    if (scanner->choice != scanner->census->choices) choose_prefix(scanner);
    if (block > 1) nim_pool_run(pool, scan_task, scanner, block);
    else scan_task(scanner, 0, 0);

    size_t task = 0;
    for (size_t value = 0; task < block && value < game->span; task++) {
        scan s = scan_of(scanner, task);
        if (task > 0) mark_the_rest(&s);
        if (least_missing(s.seen, 0) > scanner->trusted[task]) scan_heap(&s, 0);
        value = least_missing(s.seen, 0);
        assert(value <= game->span);
        game->values[s.heap] = (uint16_t)value;
    }
    *end = start + task;
    return NIM_OK;
}

void nim_scanner_release(nim_scanner *scanner)
{
    nim_free(scanner->game->context, scanner->seen);
    nim_free(scanner->game->context, scanner->trusted);
    *scanner = (nim_scanner){.game = scanner->game, .census = scanner->census};
}
