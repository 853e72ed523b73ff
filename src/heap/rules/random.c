/* A random move, by 64-bit integers only, so that seeds are portable. */
#include "core/mix.h"
#include "heap/rules/moves.h"

/* Moves the walk from a heap's first option to a random one, in time that the heap's size does
 * not govern. Every option can come up, though not equally often. */
static void wander(nim_walk *walk, uint64_t *state)
{
    if (!nim_is_written(walk->rules)) {
        for (uint64_t steps = nim_draw(state, walk->listing.count - 1); steps > 0; steps--)
            nim_walk_next(walk);
        return;
    }
    /* Lower the range until it holds an amount. The first option's is always left. */
    const nim_walk first = *walk;
    for (nim_heap most = walk->heap;;) {
        nim_heap take = first.take + nim_draw(state, most - first.take);
        if (take == first.take || nim_walk_seek(walk, take)) break;
        *walk = first;
        most = take - 1;
    }
    for (uint64_t steps =
             nim_draw(state, (unsigned)__builtin_popcount(walk->shapes & NIM_LEAVE_ANY));
         steps > 0; steps--) {
        nim_walk next = *walk;
        if (nim_walk_skip(&next, 0) && next.take == walk->take) *walk = next;
    }
    nim_heap *parts = walk->move.parts, rest = walk->heap - walk->take;
    for (size_t kept = 0, count = walk->move.part_count; kept + 1 < count; rest -= parts[kept++])
        nim_walk_divide(walk, kept, rest,
                        parts[kept] + nim_draw(state, rest / (count - kept) - parts[kept]));
}

nim_status nim_random_move(nim_context *context, const nim_rules *rules, nim_config config,
                           uint64_t *state, nim_move *move)
{
    nim_walk walk;
    nim_walk_init(&walk, context, rules);
    size_t start = (size_t)nim_draw(state, config.count - 1);
    nim_status status =
        nim_walk_first_move(&walk, (nim_config){config.heaps + start, config.count - start});
    if (status == NIM_OK) walk.move.index += start;
    if (status == NIM_NO_MOVE) status = nim_walk_first_move(&walk, config);
    if (status == NIM_OK) {
        wander(&walk, state);
        *move = walk.move;
    }
    nim_walk_release(&walk);
    return status;
}
