/* Sharing time and memory between the quotient and the search. */
#include "heap/solver/race.h"

#include "core/config.h"

enum {
    TURN = 1 << 22,    /* cycles */
    SEARCH_TURNS = 4,  /* for each of the quotient's, so that it slows no search by much */
    MEMORY_SHARE = 16, /* one in so many bytes may go to the quotient's turns */
    VAST = 256,        /* times a code's length: a heap that no search with splits gets through */
    REMOTE = 1 << 24   /* a heap that no quotient reaches without a period */
};

static bool is_stuck(const nim_race *race)
{
    return race->stuck != NIM_LIMIT_NONE &&
           (race->stuck != NIM_LIMIT_MEMORY || race->growth.context->held >= race->stuck_with);
}

/* One turn. Whatever goes wrong but a cancel or the allocator, a search may yet succeed: it need
 * not come to the same heaps. So that only sets `*failed`. */
static nim_status grow_for(nim_race *race, nim_heap last, uint64_t cycles, bool *failed)
{
    nim_context *context = race->growth.context;
    const nim_turn turn = nim_begin_turn(context, cycles);
    nim_status status = nim_grow(&race->growth, last);
    if (nim_end_turn(context, turn, status)) status = NIM_OK;
    race->grown += context->work - turn.start;
    *failed = status != NIM_OK;
    return status == NIM_CANCELLED || status == NIM_NO_MEMORY ? status : NIM_OK;
}

nim_status nim_race_grow_briefly(nim_race *race, nim_heap last, uint64_t until)
{
    bool failed;
    if (until <= race->grown || is_stuck(race)) return NIM_OK;
    return grow_for(race, last, until - race->grown, &failed);
}

static nim_status grow_aside(nim_race *race, nim_heap last)
{
    const nim_context *context = race->growth.context;
    const size_t held = context->held;
    bool failed;
    NIM_TRY(grow_for(race, last, TURN, &failed));
    race->grown += 2 * (uint64_t)(NIM_MAX(context->held, held) - held); /* fresh pages are slow */
    race->taken = NIM_MAX(race->taken + context->held, held) - held;
    race->crowded = failed || race->taken > context->options.memory_limit / MEMORY_SHARE;
    if (race->crowded) nim_growth_shrink(&race->growth);
    return NIM_OK;
}

/* A limit is remembered, so that the next question is refused at once. */
static nim_status grow_alone(nim_race *race, nim_heap last)
{
    nim_context *context = race->growth.context;
    if (is_stuck(race)) {
        context->stopped = NIM_GROWING;
        context->limit = race->stuck;
        context->verified = race->stuck_at;
        return NIM_LIMIT;
    }
    const uint64_t start = context->work;
    const nim_status status = nim_grow(&race->growth, last);
    race->grown += context->work - start;
    if (status == NIM_CANCELLED) return status;
    race->stuck = status == NIM_LIMIT ? context->limit : NIM_LIMIT_NONE;
    race->stuck_with = context->held;
    race->stuck_at = context->verified;
    race->lost = 0;
    return status;
}

static nim_status search_for_a_turn(nim_race *race, nim_heap last, nim_rival *rival)
{
    nim_context *context = race->growth.context;
    /* Taking a search up again costs a look at each row. */
    const nim_turn turn = nim_begin_turn(context, TURN + 300 * (uint64_t)rival->position.count);
    const nim_status status = rival->search(rival->user, rival->position);
    race->searched += context->work - turn.start;
    rival->answered = status == NIM_OK;
    if (nim_end_turn(context, turn, status)) return NIM_OK;

    const bool quotient_may_reach =
        !is_stuck(race) && (last < REMOTE || nim_quotient_may_repeat(race->growth.rules));
    if (status != NIM_LIMIT || context->limit == NIM_LIMIT_NONE || !quotient_may_reach)
        return status;
    race->lost = nim_fingerprint(rival->position);
    return NIM_OK;
}

nim_status nim_race_run(nim_race *race, nim_heap last, nim_rival *rival)
{
    const nim_rules *rules = race->growth.rules;
    const bool vast = last / VAST >= nim_code_of(rules).count && nim_most_parts(rules) > 1 &&
                      nim_quotient_may_repeat(rules);
    for (rival->answered = false; !rival->answered && !nim_covers(&race->growth, last);) {
        if (vast || (race->lost != 0 && race->lost == nim_fingerprint(rival->position)))
            NIM_TRY(grow_alone(race, last));
        else if (!is_stuck(race) && !race->crowded &&
                 race->searched / SEARCH_TURNS >= race->grown + TURN)
            NIM_TRY(grow_aside(race, last));
        else NIM_TRY(search_for_a_turn(race, last, rival));
    }
    return NIM_OK;
}
