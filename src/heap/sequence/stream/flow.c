/* Starting a flow, moving its front, and going back. */
#include "heap/sequence/stream/flow.h"

#include <string.h>

#include "heap/sequence/octal/settle.h"

enum {
    /* A flow starts once it holds this many times the values up to the last rare heap. */
    QUIET = 4,
    WIDEN = 4,       /* the factor by which a window grows */
    DEAR = 512,      /* rare heaps */
    MOST_SPAN = 512, /* to start with; beyond it guessing is slow */
    FEWEST_MARKS = 4
};

nim_status nim_flow_new(nim_sequence *sequence, nim_flow **flow)
{
    *flow = NULL;
    NIM_TRY(NIM_ZEROED(sequence->context, *flow, 1));
    nim_flow *f = *flow;
    f->sequence = sequence;
    f->game = (nim_octal_game){
        .context = sequence->context, .kernels = sequence->kernels, .tuning = sequence->tuning};
    nim_status status = nim_octal_game_init(&f->game, sequence->rules);
    if (status != NIM_OK) NIM_FREE(sequence->context, *flow);
    return status;
}

static size_t mark_length(const nim_flow *f)
{
    return NIM_MAX(nim_last_rare(&f->census) + f->game.code.count, NIM_PRINTED);
}

bool nim_flow_is_early(const nim_flow *f)
{
    return f->game.count / QUIET < mark_length(f);
}

bool nim_recurrence_is_due(const nim_flow *f)
{
    const nim_recurrence *c = &f->recurrence;
    return c->period > 0 && f->period.period == 0 &&
           f->front - c->mark - c->period >= (uint64_t)f->window + f->game.code.count;
}

bool nim_flow_leads(const nim_flow *f)
{
    return f->front > 0 && (f->front >= f->sequence->store.count || f->period.period > 0 ||
                            nim_recurrence_is_due(f));
}

nim_status nim_flow_open_marks(nim_flow *f, size_t length, uint64_t origin, uint64_t spacing)
{
    size_t most = f->game.tuning->most_marks;
    while (most > FEWEST_MARKS && most > nim_allowance(&f->game, 1 << 23) / 2 / length) most /= 2;
    nim_marks_release(&f->marks, f->game.context);
    f->marks = (nim_marks){.length = length, .most = most, .origin = origin, .spacing = spacing};
    return nim_marks_open(&f->marks, f->game.context);
}

nim_status nim_flow_start(nim_flow *f)
{
    nim_octal_game *game = &f->game;
    nim_octal_game_view(game, &f->sequence->store);
    for (uint64_t work = 1; work > 0;) {
        NIM_TRY(nim_census_step(&f->census, game, &work));
        NIM_TRY(nim_sequence_tick(f->sequence, work));
    }
    const size_t length = mark_length(f);
    const size_t wanted =
        nim_allowance(game, 4 * game->tuning->window_a_value * (game->largest + 1)) / 4;
    f->window = NIM_MAX(length, wanted);
    /* To widen the window past the held values is to compute them again. Where that is dear, enough
     * are held for the first time. */
    const size_t spare =
        f->census.rare_count > DEAR ? nim_allowance(game, wanted * 4 * WIDEN) / 2 : 0;
    if (game->count < spare || !nim_can_batch(game, &f->census) ||
        game->span > 2 * (size_t)MOST_SPAN || nim_flow_is_early(f) ||
        game->count <= 2 * (f->window + game->code.count))
        return NIM_OK;

    nim_sequence_drop_engine(f->sequence);
    nim_store_trim(&f->sequence->store, game->context);
    NIM_TRY(nim_flow_open_marks(f, length, game->count, 2 * (uint64_t)length));
    nim_marks_add(&f->marks, (const uint16_t *)f->sequence->store.values + game->count);
    f->front = game->count;
    return NIM_OK;
}

static nim_status tick(const nim_flow *f, uint64_t cost)
{
    return nim_tick(f->game.context, nim_work_in(cost), f->front,
                    NIM_MAX(f->front, f->sequence->goal));
}

static nim_status prepare(nim_flow *f, nim_runner *r, size_t keep)
{
    if (r->keep != keep) {
        nim_runner_release(r);
        NIM_TRY(nim_runner_open(r, &f->game, &f->census, keep));
    }
    r->game.head = f->sequence->store.values;
    r->game.window = f->window;
    r->game.largest = f->game.largest;
    r->game.span = f->game.span;
    return NIM_OK;
}

static bool holds(const nim_runner *r, uint64_t heap, size_t count)
{
    return r->game.count > 0 && r->from <= heap - count && heap <= nim_runner_next(r);
}

/* Puts the runner where it will soonest hold the `count` values before `heap`. */
static void place(const nim_flow *f, nim_runner *r, uint64_t heap, size_t count)
{
    const nim_marks *marks = &f->marks;
    const nim_store *store = &f->sequence->store;
    const uint64_t latest = heap - count + marks->length;
    size_t held = (size_t)NIM_MIN(heap, store->count), length = NIM_MIN(held, r->keep);
    uint64_t best = held;
    const uint16_t *values = (const uint16_t *)store->values + (held - length);
    size_t index =
        latest < marks->origin
            ? 0
            : (size_t)NIM_MIN((latest - marks->origin) / marks->spacing, marks->count - 1);
    const struct {
        uint64_t end;
        const uint16_t *values;
    } others[] = {{nim_mark_heap(marks, index), marks->values + index * marks->length},
                  {f->recent_end, f->recent}};
    for (size_t i = 0; i < NIM_COUNT(others); i++)
        if (others[i].end > best && others[i].end <= latest) {
            best = others[i].end;
            values = others[i].values;
            length = marks->length;
        }
    if (r->game.count == 0 || r->from > heap - count || nim_runner_next(r) < best)
        nim_runner_place(r, best, values, length);
}

static nim_status run(nim_runner *r, nim_pool *pool, bool proving, uint64_t end, bool *refuted)
{
    size_t room = nim_runner_room(r),
           stop = r->game.count + (size_t)NIM_MIN(room, end - nim_runner_next(r));
    NIM_TRY(nim_batch_run(&r->batch, pool, proving, &stop, refuted));
    r->game.count = stop;
    return NIM_OK;
}

static nim_status replay(nim_flow *f, nim_runner *r, nim_pool *pool, uint64_t heap, size_t count,
                         uint64_t end)
{
    if (holds(r, heap, count)) return NIM_OK;
    place(f, r, heap, count);
    while (nim_runner_next(r) < heap) {
        uint64_t start = nim_runner_next(r);
        bool refuted;
        NIM_TRY(run(r, pool, false, end, &refuted));
        if (refuted) return NIM_CORRUPT; /* only a forged checkpoint can do that */
        NIM_TRY(tick(f, (nim_runner_next(r) - start) * r->batch.cost));
    }
    return NIM_OK;
}

nim_status nim_flow_recall(nim_flow *f, nim_pool *pool, uint64_t heap, size_t count, uint64_t end,
                           const nim_runner **runner)
{
    *runner = &f->ahead;
    if (holds(&f->ahead, heap, count)) return NIM_OK;
    *runner = &f->behind;
    NIM_TRY(prepare(f, &f->behind, f->marks.length));
    return replay(f, &f->behind, pool, heap, count, NIM_MIN(NIM_MAX(heap, end), f->front));
}

/* Settles the heap at the front, which is a new largest or has no witness. */
static nim_status settle(nim_flow *f, bool *settled)
{
    nim_runner *r = &f->ahead;
    nim_classes *classes = &f->census.classes;
    nim_runner_room(r);
    NIM_TRY(NIM_RESERVE(f->game.context, f->seen, f->game.span + 1));
    size_t value = nim_settle(&r->game, &f->census, f->seen);
    /* No heap had this bit, so the mask may take it or leave it. */
    if (value == f->game.span && value < 4 * (size_t)MOST_SPAN) {
        if (!nim_is_common(*classes, value, r->game.count)) classes->mask ^= (unsigned)value;
        f->census.choices++;
        f->game.span *= 2;
    }
    *settled = value < f->game.span && nim_is_common(*classes, value, r->game.count);
    if (!*settled) return NIM_OK;
    f->game.largest = NIM_MAX(f->game.largest, value);
    r->game.values[r->game.count++] = (uint16_t)value;
    return NIM_OK;
}

/* Takes the values that the runner has made past the front as proved. */
static void accept(nim_flow *f)
{
    uint64_t end = nim_runner_next(&f->ahead), mark = 0;
    bool seeking = f->recurrence.period == 0 && nim_period_is_provable(f->sequence->rules);
    uint64_t again = nim_marks_pass(&f->marks, nim_runner_at(&f->ahead, f->front), f->front,
                                    (size_t)(end - f->front), seeking, &mark);
    if (again > 0)
        f->recurrence = (nim_recurrence){.mark = mark,
                                         .period = again - mark,
                                         .untried = again - mark,
                                         .low = f->marks.length,
                                         .high = mark};
    f->front = end;
}

nim_status nim_flow_advance(nim_flow *f, nim_pool *pool, uint64_t end, bool counting)
{
    nim_runner *r = &f->ahead;
    const uint64_t start = f->front;
    const size_t keep = f->window + f->game.code.count;
    if (f->sequence->store.count <= f->window) return NIM_NO_MOVE;
    NIM_TRY(prepare(f, r, keep));
    NIM_TRY(replay(f, r, pool, start, keep, start));

    bool refuted, settled = true;
    r->batch.prover.counting = counting;
    NIM_TRY(run(r, pool, true, end, &refuted));
    accept(f);
    f->counted_from = start;
    f->counted_to = counting && !refuted ? f->front : 0;
    if (refuted) NIM_TRY(settle(f, &settled));
    accept(f);
    if (settled)
        return tick(f, (f->front - start) * r->batch.cost +
                           (refuted ? nim_settle_cost(&r->game, &f->census) : 0));

    /* The window had no witness, so widen it. If it would then span a large share of the heaps, ask
     * for all values instead. */
    f->window =
        f->window < NIM_MIN(f->front, SIZE_MAX) / 4 / WIDEN ? WIDEN * f->window : SIZE_MAX / 2;
    return NIM_NO_MOVE;
}

void nim_flow_shrink(nim_flow *f)
{
    nim_runner_release(&f->ahead);
    nim_runner_release(&f->behind);
    f->counted_to = 0;
}

void nim_flow_free(nim_flow *f)
{
    if (!f) return;
    nim_context *context = f->game.context;
    nim_flow_shrink(f);
    nim_marks_release(&f->marks, context);
    nim_census_release(&f->census, context);
    void *blocks[] = {f->game.splits, f->recent, f->recurrence.first, f->seen, f};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(context, blocks[i]);
}
