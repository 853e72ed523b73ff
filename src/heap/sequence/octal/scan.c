/* Computing a heap's value from all its splits.
 *
 * The splits are dealt into turns, each a sample from the whole range, and the heap takes one turn
 * after another, round and round. Its watchlist holds the lowest values not yet reached. A value
 * that stays on it for a whole round is reached by no split.
 *
 * The heaps of a block are scanned side by side, so that they share the cache and threads can share
 * them. That leaves out the splits with a part inside the block, which are then added in order. */
#include "heap/sequence/octal/scan.h"

#include <assert.h>
#include <string.h>

enum {
    HEAPS_A_TASK = 8,
    TASKS_A_THREAD = 8,
    GROUP = 16, /* values that join a watchlist together */
    SLACK = 128 /* bytes that a kernel may read past the span */
};

typedef struct nim_scan_row {
    size_t heap;
    uint8_t *seen;
    uint32_t *joined; /* for each group, the turn from which it has been watched */
    size_t least, watched;
    uint32_t turn;
    size_t split, run; /* where that begins */
    size_t caught;     /* since the watchlist was aimed */
    nim_watchlist watchlist;
} row;

/* The runs cover the smaller parts from `first` on, for every heap of the block and every amount.
 */
typedef struct course {
    const nim_scanner *scanner;
    size_t first, runs;
    size_t turns, step; /* for each amount; the step from one to the next is coprime to that */
    size_t longer;      /* the first turns, which have one run more than `each` */
    size_t each;
} course;

static size_t room_for(size_t count)
{
    return (count + count / 4 + NIM_RUN) / 128 * 128;
}

bool nim_can_scan(const nim_octal_game *game)
{
    return !game->context->frugal &&
           3 * (uint64_t)room_for(game->count) <= game->context->options.memory_limit / 4;
}

uint64_t nim_scan_cost(const nim_octal_game *game)
{
    const nim_kernels *kernels = game->kernels;
    return (uint64_t)game->count * game->split_count * kernels->costs.sift / 128 +
           (game->largest * (16 + kernels->sample) / 4 + NIM_RUN) * kernels->costs.split;
}

static uint8_t *forward(const nim_scanner *scanner, size_t digit, size_t heap)
{
    return scanner->digits + digit * scanner->room + heap;
}

static uint8_t *backward(const nim_scanner *scanner, size_t digit, size_t heap)
{
    return scanner->digits + (5 + digit) * scanner->room / 2 - 1 - heap;
}

static nim_status add_digits(nim_scanner *scanner)
{
    const nim_octal_game *game = scanner->game;
    if (game->count > scanner->room) {
        NIM_FREE(game->context, scanner->digits);
        scanner->room = scanner->filled = 0;
        NIM_TRY(NIM_RESERVE(game->context, scanner->digits, 3 * (uint64_t)room_for(game->count)));
        scanner->room = room_for(game->count);
    }
    const unsigned bits = game->kernels->digit_bits;
    for (size_t heap = scanner->filled; heap < game->count; heap++)
        for (size_t d = 0; d < 2; d++) {
            uint8_t digit = (uint8_t)(d == 0 ? game->values[heap] % (1U << bits)
                                             : (unsigned)game->values[heap] >> bits);
            *forward(scanner, d, heap) = digit;
            if (heap < scanner->room / 2) *backward(scanner, d, heap) = digit;
        }
    scanner->filled = game->count;
    return NIM_OK;
}

static course course_of(const nim_scanner *scanner)
{
    const nim_octal_game *game = scanner->game;
    /* The first part makes the loads of small parts aligned. */
    course c = {
        scanner, scanner->block + (uintptr_t)(backward(scanner, 0, scanner->block) + 1) % 64,
        0,       0,
        1,       0,
        0};
    size_t end = (game->count - NIM_MIN(game->count, game->code.count)) / 2;
    c.runs = end > c.first ? (end - c.first) / NIM_RUN : 0;
    c.turns = (c.runs + NIM_TURN - 1) / NIM_TURN;
    if (c.turns == 0) return c;
    c.each = c.runs / c.turns;
    c.longer = c.runs % c.turns;
    /* A step near the golden section keeps the turns taken so far evenly spread. */
    for (c.step = c.turns * 5 / 8 + 1;; c.step++) {
        size_t a = c.step, b = c.turns;
        for (size_t rest; b > 0; a = b, b = rest) rest = a % b;
        if (a == 1) return c;
    }
}

static nim_splits next_splits(const course *c, row *r)
{
    const nim_scanner *scanner = c->scanner;
    const nim_octal_game *game = scanner->game;
    const size_t heap = r->heap, take = game->splits[r->split], run = r->run;
    r->turn++;
    if (++r->split == game->split_count) {
        r->split = 0;
        for (r->run += c->step; r->run >= c->turns;) r->run -= c->turns;
    }
    size_t small = c->first + (c->runs - run) * NIM_RUN - 1, large = heap - take - small;
    return (nim_splits){game->values + small,
                        game->values + large,
                        {backward(scanner, 0, small), backward(scanner, 1, small)},
                        {forward(scanner, 0, large), forward(scanner, 1, large)},
                        c->each + (run < c->longer),
                        c->turns * NIM_RUN};
}

/* Takes one more turn. Returns false instead if the least missing value is known to be missing. */
static bool take_turn(const course *c, row *r)
{
    const nim_octal_game *game = c->scanner->game;
    if (r->seen[r->least]) r->least += strlen((const char *)r->seen + r->least);
    if (r->least >= game->span || c->turns == 0) return false;
    if (r->least < r->watched &&
        r->turn - r->joined[r->least / GROUP] >= c->turns * game->split_count)
        return false;
    if (r->caught >= game->kernels->patience || r->least >= r->watched) {
        size_t end = NIM_MAX(NIM_MAX(game->largest, r->least) + 1, r->watched);
        size_t watched =
            NIM_MIN(game->kernels->aim(&r->watchlist, r->seen, r->least, end), game->span);
        r->caught = 0;
        for (; r->watched < watched; r->watched += GROUP) r->joined[r->watched / GROUP] = r->turn;
    }
    nim_splits splits = next_splits(c, r);
    r->caught += game->kernels->sift(&r->watchlist, &splits, r->seen);
    return true;
}

static void begin_row(const course *c, size_t index)
{
    const nim_scanner *scanner = c->scanner;
    const nim_octal_game *game = scanner->game;
    row *r = &scanner->rows[index];
    r->heap = game->count + index;
    r->seen = scanner->seen + index * (game->span + SLACK + 64);
    r->joined = scanner->joined + index * (game->span / GROUP);
    r->least = r->watched = r->split = r->run = r->turn = 0;
    memset(r->seen, 0, game->span + 1);
    memset(r->seen + game->span + 1, 1, SLACK);
    for (size_t t = 0; t < game->split_count; t++)
        nim_mark_splits(game, r->heap, game->splits[t], c->first + c->runs * NIM_RUN, SIZE_MAX,
                        r->seen);
    /* At first nearly every split is a hit, and sifting would gain nothing. */
    if (c->runs > 0)
        nim_mark_sample(game, r->heap, c->first, game->largest * game->kernels->sample / 4,
                        r->seen);
}

static void scan_task(void *user, size_t task, size_t worker)
{
    (void)worker;
    const course *c = user;
    const size_t first = task * HEAPS_A_TASK,
                 end = NIM_MIN(first + HEAPS_A_TASK, c->scanner->block);
    for (size_t i = first; i < end; i++) begin_row(c, i);
    for (unsigned busy = (1U << (end - first)) - 1; busy;)
        for (size_t i = first; i < end; i++)
            if (busy >> (i - first) & 1 && !take_turn(c, &c->scanner->rows[i]))
                busy ^= 1U << (i - first);
}

nim_status nim_scan(nim_scanner *scanner, nim_pool *pool, size_t *end)
{
    const nim_octal_game *game = scanner->game;
    const size_t start = game->count;
    assert(start < *end && game->window == 0);
    /* Long blocks even out the threads' shares, but leave more splits to be added in order. */
    size_t each = NIM_MIN(start / game->tuning->share_scan_from, TASKS_A_THREAD);
    size_t tasks = pool->started > 0 && each > 0 ? each * nim_pool_threads(pool) : 1;
    size_t block = scanner->block = NIM_MIN(NIM_MIN(HEAPS_A_TASK * tasks, *end - start), start);
    NIM_TRY(add_digits(scanner));
    NIM_TRY(NIM_RESERVE(game->context, scanner->rows, block));
    NIM_TRY(NIM_RESERVE(game->context, scanner->seen, block * (game->span + SLACK + 64)));
    NIM_TRY(NIM_RESERVE(game->context, scanner->joined, block * (game->span / GROUP)));
    course c = course_of(scanner);
    if (block > HEAPS_A_TASK) nim_pool_run(pool, scan_task, &c, (block - 1) / HEAPS_A_TASK + 1);
    else scan_task(&c, 0, 0);

    row *r = scanner->rows;
    for (size_t value = 0; r < scanner->rows + block && value < game->span; r++) {
        nim_mark_unsplit(game, r->heap, r->seen);
        for (size_t t = 0; t < game->split_count; t++)
            nim_mark_splits(game, r->heap, game->splits[t], 1, c.first, r->seen);
        while (take_turn(&c, r)) continue;
        value = r->least;
        assert(value <= game->span);
        game->values[r->heap] = (uint16_t)value;
    }
    *end = start + (size_t)(r - scanner->rows);
    return NIM_OK;
}

void nim_scanner_release(nim_scanner *scanner)
{
    void *blocks[] = {scanner->digits, scanner->rows, scanner->seen, scanner->joined};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(scanner->game->context, blocks[i]);
    *scanner = (nim_scanner){.game = scanner->game};
}
