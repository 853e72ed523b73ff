/* Sharing time and memory between the quotient and the search. */
#include "heap/solver/race.h"

#include "core/config.h"
#include "core/mix.h"

enum {
    TURN = 1 << 22,    /* work */
    SEARCH_TURNS = 4,  /* for each of the quotient's, so that it slows no search by much */
    MEMORY_SHARE = 16, /* one in so many bytes may go to the quotient's turns */
    VAST = 256,        /* times a code's length: a heap that no search with splits gets through */
    REMOTE = 1 << 24   /* a heap that no quotient reaches without a period */
};

/* Small heaps may not be merged by their elements while a heap past the quotient remains. */
static nim_verdict consult(const void *user, const nim_pile *piles, size_t count, size_t moved,
                           nim_config parts)
{
    const nim_growth *g = user;
    nim_element product = 0;
    if (g->monoid.order == 0 || (parts.count > 0 && !nim_covers(g, parts.heaps[parts.count - 1])))
        return NIM_UNKNOWN;
    for (size_t i = count; i-- > 0;) {
        const uint64_t rows = piles[i].count - (i == moved);
        if (rows == 0) continue;
        if (!nim_covers(g, piles[i].heap)) return NIM_UNKNOWN;
        product = nim_times(&g->monoid, product,
                            nim_power(&g->monoid, nim_element_of(g, piles[i].heap), rows));
    }
    product = nim_times(&g->monoid, product, nim_product_of(g, parts));
    return nim_loses(&g->monoid, product) ? NIM_LOST : NIM_WON;
}

void nim_race_init(nim_race *race, nim_context *context, const nim_rules *rules)
{
    *race = (nim_race){0};
    nim_growth_init(&race->growth, context, rules);
    nim_search_init(&race->search, context, rules);
    race->search.descent.oracle = consult;
    race->search.descent.oracle_user = &race->growth;
}

/* Returns the work so far. */
static uint64_t begin_turn(nim_race *race, unsigned turn, uint64_t length)
{
    nim_context *context = race->growth.context;
    race->turn = turn;
    context->paused = false;
    context->pause_at = length > 0 ? context->work + length : 0;
    return context->work;
}

/* A turn that ran out gives NIM_NO_MOVE. */
static nim_status end_turn(nim_race *race, nim_status status)
{
    nim_context *context = race->growth.context;
    race->turn = NIM_RESTING;
    context->pause_at = 0;
    return status == NIM_CANCELLED && context->paused ? NIM_NO_MOVE : status;
}

static nim_status grow(nim_race *race, unsigned turn, nim_heap last, uint64_t length)
{
    const uint64_t start = begin_turn(race, turn, length);
    nim_status status = end_turn(race, nim_grow(&race->growth, last));
    race->grown += race->growth.context->work - start;
    return status;
}

static bool is_stuck(const nim_race *race)
{
    return race->stuck != NIM_LIMIT_NONE &&
           (race->stuck != NIM_LIMIT_MEMORY || race->growth.context->held >= race->stuck_with);
}

nim_status nim_race_grow(nim_race *race, nim_heap last, uint64_t until)
{
    if (until > 0 && (until <= race->grown || is_stuck(race))) return NIM_OK;
    nim_status status = grow(race, NIM_GROWING_ALONE, last, until > 0 ? until - race->grown : 0);
    return until > 0 && status != NIM_CANCELLED && status != NIM_NO_MEMORY ? NIM_OK : status;
}

/* Whatever else goes wrong, the search may yet succeed: it need not come to the same heaps. */
static nim_status grow_aside(nim_race *race, nim_heap last)
{
    const nim_context *context = race->growth.context;
    const size_t held = context->held;
    nim_status status = grow(race, NIM_SHARED_TURN, last, TURN);
    if (status == NIM_CANCELLED || status == NIM_NO_MEMORY) return status;
    race->grown += 2 * (uint64_t)(NIM_MAX(context->held, held) - held); /* fresh pages are slow */
    race->taken = NIM_MAX(race->taken + context->held, held) - held;
    race->crowded =
        status > NIM_NO_MOVE || race->taken > context->options.memory_limit / MEMORY_SHARE;
    if (race->crowded) nim_growth_shrink(&race->growth);
    return NIM_OK;
}

static nim_status search(nim_race *race, nim_config config, bool *wins)
{
    /* Taking a search up again costs a look at each row. */
    const uint64_t start = begin_turn(race, NIM_SEARCH_TURN, TURN + 100 * (uint64_t)config.count);
    nim_status status = end_turn(race, nim_search_wins(&race->search, config, wins));
    race->searched += race->growth.context->work - start;
    return status;
}

static uint64_t fingerprint(nim_config config)
{
    uint64_t print = 0;
    for (size_t i = 0; i < config.count; i++) print += nim_mix(config.heaps[i]);
    return print | 1;
}

/* A limit is remembered, so that the next question is refused at once. */
static nim_status grow_alone(nim_race *race, nim_heap last)
{
    nim_context *context = race->growth.context;
    nim_search_forget(&race->search);
    if (is_stuck(race)) {
        context->stopped = NIM_GROWING;
        context->limit = race->stuck;
        context->verified = race->stuck_at;
        return NIM_LIMIT;
    }
    nim_status status = grow(race, NIM_GROWING_ALONE, last, 0);
    if (status == NIM_CANCELLED) return status;
    race->stuck = status == NIM_LIMIT ? context->limit : NIM_LIMIT_NONE;
    race->stuck_with = context->held;
    race->stuck_at = context->verified;
    race->lost = 0;
    return status;
}

/* Gives NIM_NO_MOVE while neither has ended. */
static nim_status take_turn(nim_race *race, nim_config config, nim_heap largest, bool *wins)
{
    const nim_rules *rules = race->growth.rules;
    const bool may_repeat = nim_quotient_may_repeat(rules);
    if ((race->lost != 0 && race->lost == fingerprint(config)) ||
        (largest / VAST >= nim_code_of(rules).count && may_repeat && nim_most_parts(rules) > 1)) {
        NIM_TRY(grow_alone(race, largest));
        return NIM_NO_MOVE;
    }
    if (!is_stuck(race) && !race->crowded && race->searched / SEARCH_TURNS >= race->grown + TURN) {
        NIM_TRY(grow_aside(race, largest));
        return NIM_NO_MOVE;
    }
    nim_status status = search(race, config, wins);
    if (status != NIM_LIMIT || is_stuck(race) || (largest >= REMOTE && !may_repeat) ||
        race->growth.context->limit == NIM_LIMIT_NONE)
        return status;
    race->lost = fingerprint(config);
    return NIM_NO_MOVE;
}

nim_status nim_race_wins(nim_race *race, nim_config config, bool *wins)
{
    const nim_heap largest = nim_largest_heap(config);
    while (!nim_covers(&race->growth, largest)) {
        nim_status status = take_turn(race, config, largest, wins);
        if (status != NIM_NO_MOVE) return status;
    }
    *wins = !nim_loses(&race->growth.monoid, nim_product_of(&race->growth, config));
    return NIM_OK;
}

void nim_race_reclaim(nim_race *race)
{
    if (race->turn == NIM_RESTING || race->turn == NIM_GROWING_ALONE)
        nim_search_forget(&race->search);
    if (race->turn == NIM_RESTING || race->turn == NIM_SEARCH_TURN)
        nim_growth_shrink(&race->growth);
}

void nim_race_release(nim_race *race)
{
    nim_search_forget(&race->search);
    nim_growth_release(&race->growth);
}
