/* Listing and labelling a cover's members. */
#include "heap/misere/cover.h"

enum { MOST_PLACES = 1 << 24, PIECE = 1024 };

nim_pair nim_pair_of(const nim_cover *c, size_t heap)
{
    nim_pair pair = heap < c->base->heap_count ? c->base->heaps[heap] : 0;
    for (size_t i = 0; i < c->counter_count; i++) {
        const nim_counter *counter = &c->counters[i];
        const size_t weight = counter->weights ? counter->weights[heap] : counter->heap == heap;
        pair |= (nim_pair)nim_wrap(counter, weight) << (16 + 8 * i);
    }
    return pair;
}

nim_status nim_cover_open(nim_cover *c, nim_context *context, const nim_monoid *base,
                          size_t heap_count)
{
    uint64_t places = base->order;
    for (size_t i = 0; i < c->counter_count; i++) {
        const nim_counter counter = c->counters[i];
        if (counter.size > NIM_MOST_COUNT || (places *= counter.size) > MOST_PLACES)
            return nim_exceed(context, NIM_LIMIT_ORDER);
        for (size_t sum = 0; sum < 2 * counter.size; sum++)
            c->wraps[i][sum] = (uint8_t)nim_wrap(&counter, sum);
    }
    NIM_TRY(NIM_ZEROED(context, c->places, places));
    NIM_TRY(NIM_ZEROED(context, c->members, 1));
    c->base = base;
    c->heap_count = heap_count;
    c->places[0] = 1;
    c->count = c->multiplied = 1;
    c->generator_count = c->heap = c->collected = c->labelled = c->option_count = 0;
    c->walking = false;
    context->work += places;
    return NIM_OK;
}

/* A heap that the earlier ones do not generate is multiplied into every member, old and new. That
 * finds them in order. */
nim_status nim_cover_list(nim_cover *c, const nim_pace *pace)
{
    while (c->multiplied < c->count || c->heap < c->heap_count) {
        if (c->multiplied == c->count) {
            NIM_TRY(NIM_RESERVE(pace->context, c->generators, c->generator_count + 1));
            const nim_pair pair = nim_pair_of(c, c->heap++);
            if (*nim_place_of(c, pair) > 0) continue;
            c->generators[c->generator_count++] = (nim_generator){c->heap - 1, pair, 0};
            c->multiplied = 0;
        }
        NIM_TRY(NIM_RESERVE(pace->context, c->members, c->count + PIECE));
        const uint32_t generator = (uint32_t)c->generator_count - 1;
        size_t steps = 0;
        for (; steps < PIECE && c->multiplied < c->count; steps++, c->multiplied++) {
            nim_pair pair =
                nim_pair_times(c, c->generators[generator].pair, c->members[c->multiplied].pair);
            uint32_t *place = nim_place_of(c, pair);
            if (*place > 0) continue;
            c->members[c->count++] = (nim_member){pair, (uint32_t)c->multiplied, generator};
            *place = (uint32_t)c->count;
        }
        NIM_TRY(nim_pace_tick(pace, 30 * steps));
    }
    return NIM_OK;
}

/* Lists the distinct options of the next generator. The classes serve to mark them. */
static nim_status collect_options(nim_cover *c, const nim_pace *pace)
{
    nim_generator *generator = &c->generators[c->collected];
    if (!c->walking) NIM_TRY(nim_walk_start(&c->walk, generator->heap));
    if (!c->walking) pace->context->work += nim_walk_cost(&c->walk);
    c->walking = true;
    while (nim_walk_next(&c->walk)) {
        nim_pair pair = 0;
        for (size_t i = 0; i < c->walk.move.part_count; i++)
            pair = nim_pair_times(c, pair, nim_pair_of(c, (size_t)c->walk.move.parts[i]));
        uint32_t *mark = &c->classes[nim_member_of(c, pair)];
        if (*mark <= c->collected) {
            NIM_TRY(NIM_RESERVE(pace->context, c->options, c->option_count + 1));
            c->options[c->option_count++] = pair;
            *mark = (uint32_t)c->collected + 1;
        }
        NIM_TRY(nim_pace_tick(pace, 100));
    }
    c->walking = false;
    generator->options_end = c->option_count;
    c->collected++;
    return NIM_OK;
}

/* Whether the member's least position has a move to a loss. Counts the moves tried. */
static bool can_win(const nim_cover *c, size_t member, uint64_t *tried)
{
    nim_pair larger = 0;
    for (size_t before = SIZE_MAX; member > 0; member = c->members[member].rest) {
        const size_t g = c->members[member].generator;
        const nim_pair others = nim_pair_times(c, larger, c->members[c->members[member].rest].pair);
        for (size_t i = g > 0 ? c->generators[g - 1].options_end : 0;
             g != before && i < c->generators[g].options_end; i++, ++*tried)
            if (c->classes[nim_member_of(c, nim_pair_times(c, others, c->options[i]))]) return true;
        larger = nim_pair_times(c, larger, c->generators[g].pair);
        before = g;
    }
    return false;
}

nim_status nim_cover_label(nim_cover *c, const nim_pace *pace)
{
    if (c->collected == 0 && !c->walking) NIM_TRY(NIM_ZEROED(pace->context, c->classes, c->count));
    while (c->collected < c->generator_count) NIM_TRY(collect_options(c, pace));
    while (c->labelled < c->count) {
        uint64_t moves = 2;
        const size_t member = c->labelled++;
        c->classes[member] = member > 0 && !can_win(c, member, &moves);
        NIM_TRY(nim_pace_tick(pace, 20 * moves));
    }
    return NIM_OK;
}

void nim_cover_release(nim_cover *c, nim_context *context)
{
    nim_walk_release(&c->walk);
    void *blocks[] = {c->members, c->places, c->generators, c->classes, c->options};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
    *c = (nim_cover){.walk = c->walk};
}
