/* An octal game with made-up values, so that single splits matter, which in a real game's values
 * they hardly ever do. */
#ifndef LIBNIM_TESTS_HEAP_SEQUENCE_RIG_H
#define LIBNIM_TESTS_HEAP_SEQUENCE_RIG_H

#include "core/pool/pool.h"
#include "heap/sequence/octal/pages.h"
#include "support.h"

enum { ROOM = 40000, SPAN = 16384 };

typedef struct rig {
    nim_rules *rules;
    nim_context context;
    nim_tuning tuning;
    nim_octal_game game;
    nim_census census;
    nim_pages pages;
    size_t splits[64];
    nim_pool pool;
} rig;

static const char *const codes[] = {"0.6",  "0.106",     "4!.0",   "0.167",  "0.7!4",
                                    "4.02", "0.0200004", "0.6264", "0.034!", "0.22206"};

/* It lives on the stack, for its pool. */
static inline void open_rig(rig *r, const char *code, const nim_kernels *kernels, size_t threads)
{
    *r = (rig){.tuning = nim_default_tuning};
    OK(nim_rules_parse(code, NIM_NORMAL, NULL, &r->rules, NULL));
    OK(nim_context_init(&r->context, NULL));
    r->tuning.share_scan_from = 1;
    r->tuning.share_guess_from = 0;
    r->game = (nim_octal_game){.context = &r->context,
                               .kernels = kernels,
                               .tuning = &r->tuning,
                               .code = nim_code_of(r->rules),
                               .splits = r->splits,
                               .values = calloc(ROOM, 2)};
    EXPECT((r->game.head = r->game.values), "out of memory");
    for (size_t take = 0; take < r->game.code.count; take++)
        if (r->game.code.digits[take] & NIM_LEAVE_TWO) r->splits[r->game.split_count++] = take;
    nim_pool_start(&r->pool, threads);
}

static inline void close_rig(rig *r)
{
    nim_pool_stop(&r->pool);
    nim_census_release(&r->census, &r->context);
    nim_free(&r->context, r->pages.bytes);
    EXPECT(r->context.held == 0, "a stage leaks");
    nim_rules_free(r->rules);
    free(r->game.values);
}

static inline void set_count(rig *r, size_t count)
{
    nim_octal_game *game = &r->game;
    game->count = count;
    for (size_t heap = 0; heap < count; heap++)
        game->largest = NIM_MAX(game->largest, game->values[heap]);
    for (game->span = 16; game->span <= game->largest;) game->span *= 2;
}

static inline void take_census(rig *r, size_t count)
{
    set_count(r, count);
    for (uint64_t work = 1; work > 0;) OK(nim_census_step(&r->census, &r->game, &work));
}

static inline const nim_kernels *some_kernels(uint64_t *seed)
{
    size_t count = 0;
    while (nim_kernels_at(count)) count++;
    return nim_kernels_at((size_t)draw(seed, count));
}

/* The definition: the values of a heap's options. */
ONE_THREAD static inline void reach(const nim_octal_game *game, size_t heap, bool *seen)
{
    memset(seen, 0, SPAN + 1);
    for (size_t take = 0; take < game->code.count && take <= heap; take++) {
        size_t rest = heap - take, digit = game->code.digits[take];
        if (digit & (rest > 0 ? NIM_LEAVE_ONE : NIM_LEAVE_NONE)) seen[game->values[rest]] = true;
        size_t end =
            digit & NIM_LEAVE_TWO ? (rest + (digit & nim_demand(2, NIM_UNEQUAL) ? 1 : 2)) / 2 : 0;
        for (size_t a = 1; a < end; a++) seen[game->values[a] ^ game->values[rest - a]] = true;
    }
}

static inline size_t least_missing(const bool *seen, nim_classes classes, size_t heap, bool common)
{
    size_t value = 0;
    while (value < SPAN && (seen[value] || nim_is_common(classes, value, heap) != common)) value++;
    return value;
}

static inline nim_classes some_classes(const rig *r, uint64_t *seed, size_t span)
{
    nim_classes classes = {1 + (unsigned)draw(seed, span - 1), (unsigned)draw(seed, 2),
                           r->splits[0] % 2};
    for (size_t s = 0; s < r->game.split_count; s++)
        if (r->splits[s] % 2 != classes.phase) classes.by_position = 0;
    return classes;
}

/* Low values are the more frequent. */
static inline uint16_t some_value(uint64_t *seed, nim_classes classes, size_t span, size_t heap,
                                  bool common)
{
    for (;;) {
        size_t value = (size_t)draw(seed, 1 + draw(seed, span));
        if (nim_is_common(classes, value, heap) == common) return (uint16_t)value;
    }
}

/* Common values, but for one heap in `one_in` below `rare_below`. */
static inline void make_up(rig *r, uint64_t *seed, nim_classes classes, size_t span, size_t count,
                           size_t rare_below, size_t one_in)
{
    for (size_t heap = 1; heap < count; heap++)
        r->game.values[heap] =
            some_value(seed, classes, span, heap, heap >= rare_below || draw(seed, one_in) > 0);
}

/* Every heap has the value 1, but for the two parts of one split. */
static inline void plant_split(rig *r, size_t count, size_t small, size_t large, unsigned a,
                               unsigned b)
{
    for (size_t heap = 1; heap < count; heap++) r->game.values[heap] = 1;
    r->game.values[small] = (uint16_t)a;
    r->game.values[large] = (uint16_t)b;
}

#endif
