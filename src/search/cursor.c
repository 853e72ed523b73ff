/* Stepping through moves, and judging them where the game cannot. */
#include "search/cursor.h"

void nim_cursor_close(nim_cursor *c)
{
    if (!c->state) return;
    if (c->query.stepper->end) c->query.stepper->end(c);
    nim_free(c->context, c->state);
    nim_free(c->context, c->heaps);
    nim_free(c->context, c->removed);
    *c = (nim_cursor){0};
}

static nim_status close_on_failure(nim_cursor *c, nim_status status)
{
    if (status != NIM_OK) nim_cursor_close(c);
    return status;
}

nim_status nim_cursor_open(nim_cursor *c, nim_context *context, nim_query query)
{
    *c = (nim_cursor){.context = context, .query = query, .sure = query.goal == NIM_ALL_MOVES};
    NIM_TRY(nim_zeroed(context, (void *)&c->state, 1, query.stepper->state_size));
    return close_on_failure(c, query.stepper->begin ? query.stepper->begin(c) : NIM_OK);
}

nim_status nim_cursor_open_best(nim_cursor *c, nim_context *context, nim_query query)
{
    uint64_t outcome;
    NIM_TRY(query.stepper->evaluate(query.user, NIM_TO_LOSS, query.from, &outcome));
    query.goal = outcome == NIM_WIN    ? NIM_TO_LOSS
                 : outcome == NIM_DRAW ? NIM_TO_DRAW
                                       : NIM_ALL_MOVES;
    return nim_cursor_open(c, context, query);
}

static nim_status copy_position(nim_cursor *c)
{
    if (!c->heaps) NIM_TRY(nim_config_copy(c->context, c->query.from, &c->heaps));
    c->query.from.heaps = c->heaps;
    return NIM_OK;
}

nim_status nim_cursor_keep(nim_cursor *c)
{
    return close_on_failure(c, copy_position(c));
}

nim_status nim_cursor_open_kept(nim_cursor *c, nim_context *context, nim_query query)
{
    const bool by_outcome = query.goal == NIM_TO_LOSS || query.goal == NIM_TO_DRAW;
    NIM_TRY((by_outcome ? nim_cursor_open_best : nim_cursor_open)(c, context, query));
    c->ended = c->query.goal != query.goal;
    return nim_cursor_keep(c);
}

/* A move is made in place, so one that keeps the length takes no time for the other rows. */
static nim_status apply(nim_cursor *c, nim_config *after)
{
    const nim_splice move = c->move;
    const size_t removed = move.end - move.start;
    NIM_TRY(copy_position(c));
    NIM_TRY(NIM_RESERVE(c->context, c->removed, removed));
    NIM_TRY(NIM_RESERVE(c->context, c->heaps, c->query.from.count - removed + move.part.count));
    for (size_t i = 0; i < removed; i++) c->removed[i] = c->heaps[move.start + i];
    c->query.from.heaps = c->heaps;
    *after = c->query.from;
    nim_replace(c->heaps, &after->count, move);
    c->applied = true;
    return NIM_OK;
}

static void revert(nim_cursor *c)
{
    if (!c->applied) return;
    const nim_splice move = c->move;
    const nim_config removed = {c->removed, move.end - move.start};
    size_t count = c->query.from.count - removed.count + move.part.count;
    nim_replace(c->heaps, &count, (nim_splice){move.start, move.start + move.part.count, removed});
    c->applied = false;
}

static nim_status judge_component(nim_cursor *c, bool *wanted)
{
    const nim_query *q = &c->query;
    const nim_config moved = {q->from.heaps + c->move.start, c->move.end - c->move.start};
    uint64_t before, after;
    const nim_status status = q->stepper->evaluate(q->user, NIM_TO_VALUE, moved, &before);
    if (status != (c->one_infinite ? NIM_INFINITE : NIM_OK)) return status;
    NIM_TRY(q->stepper->evaluate(q->user, NIM_TO_VALUE, c->move.part, &after));
    *wanted = ((c->one_infinite ? 0 : before) ^ after) == c->change;
    return NIM_OK;
}

static nim_status judge_whole(nim_cursor *c, bool *wanted)
{
    nim_config after;
    uint64_t value;
    NIM_TRY(apply(c, &after));
    const nim_status status =
        c->query.stepper->evaluate(c->query.user, c->query.goal, after, &value);
    revert(c);
    *wanted =
        status == NIM_OK && value == (c->query.goal == NIM_TO_DRAW ? NIM_DRAW : c->query.value);
    return status;
}

nim_status nim_cursor_judge(nim_cursor *c, bool *wanted)
{
    *wanted = false;
    const uint64_t heaps = c->by_components ? c->move.part.count : c->query.from.count;
    NIM_TRY(nim_tick(c->context, 500 + 50 * heaps, c->judged++, 0));
    const nim_status status = (c->by_components ? judge_component : judge_whole)(c, wanted);
    return status == NIM_INFINITE ? NIM_OK : status;
}

nim_status nim_cursor_next(nim_cursor *c, nim_config *after)
{
    if (c->ended) return NIM_NO_MOVE;
    revert(c);
    for (bool wanted = false; !wanted; c->pending = wanted) {
        if (!c->pending) NIM_TRY(c->query.stepper->next(c));
        c->pending = true;
        wanted = c->sure;
        if (!wanted) NIM_TRY(nim_cursor_judge(c, &wanted));
    }
    if (after) NIM_TRY(apply(c, after));
    c->pending = false;
    return NIM_OK;
}

nim_status nim_cursor_first(nim_cursor *c, nim_context *context, nim_query query)
{
    if (!c->state || c->query.goal != query.goal || c->query.value != query.value ||
        !nim_same_config(c->query.from, query.from)) {
        nim_cursor_close(c);
        NIM_TRY((query.goal == NIM_TO_LOSS ? nim_cursor_open_best : nim_cursor_open)(c, context,
                                                                                     query));
    }
    const nim_status status = nim_cursor_next(c, NULL);
    if (status == NIM_CANCELLED) nim_cursor_keep(c); /* if it cannot, the next call begins again */
    return status;
}
