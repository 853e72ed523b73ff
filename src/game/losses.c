/* The cursor over losing positions: an odometer, each of whose wheels is bound to the one before.
 */
#include "heap/solver/losses/losses.h"

#include <nim/losses.h>

#include "rulesets/classics/classic.h"
#include "rulesets/sum/sum.h"

enum { MOST_ROWS = 1000 };

typedef struct odometer {
    nim_heap *heaps;
    bool judged; /* whether it is time to move on */
    bool ended;
    nim_seek seek;
} odometer;

struct nim_losses {
    nim_game *game;
    nim_region region; /* its `rows` is the number of wheels */
    nim_order *orders;
    odometer listing, counting;
    bool one_by_one;
    uint64_t counted;
};

static nim_status add_wheel(nim_losses *l, nim_order order, nim_heap heap)
{
    size_t *wheels = &l->region.rows;
    NIM_TRY(NIM_RESERVE(&l->game->context, l->orders, *wheels + 1));
    NIM_TRY(NIM_RESERVE(&l->game->context, l->listing.heaps, *wheels + 1));
    l->orders[*wheels] = order;
    l->listing.heaps[(*wheels)++] = heap;
    return NIM_OK;
}

/* Adds the wheels of a game that is no sum. */
static nim_status add_wheels(nim_losses *l, const nim_game *game, size_t rows, bool in_sum)
{
    const nim_classic *classic = nim_classic_of(game);
    const bool counted = nim_custom_width(game) == LIBNIM_COUNTED;
    const size_t width = counted ? 1 : NIM_MAX(nim_custom_width(game), 1);
    const size_t least = classic ? NIM_MAX(classic->least_rows, 1) : width;
    const size_t most = classic && classic->most_rows > 0 ? classic->most_rows : MOST_ROWS;
    const nim_order order = classic ? classic->order : game->solver ? NIM_ASCENDING : NIM_ANY_ORDER;
    if (rows == 0) rows = least;
    if (rows > MOST_ROWS)
        return NIM_FAIL(&l->game->cause, NIM_BAD_INPUT, 0, "the limit is %d rows", MOST_ROWS);
    if (rows < least || rows > most || rows % width != 0)
        return NIM_FAIL(&l->game->cause, NIM_BAD_INPUT, 0, "%.40s has no position of %zu row%s",
                        nim_game_text(game), rows, rows == 1 ? "" : "s");
    if (in_sum) NIM_TRY(add_wheel(l, NIM_FIXED, rows + counted));
    if (counted) NIM_TRY(add_wheel(l, NIM_FIXED, rows));
    for (size_t row = 0; row < rows; row++)
        NIM_TRY(add_wheel(l, row > 0 ? order : NIM_ANY_ORDER, 0));
    return NIM_OK;
}

/* Puts the wheels from `wheel` on at their least. False if one would pass the last heap. */
static bool reset(const nim_losses *l, nim_heap *heaps, size_t wheel)
{
    for (; wheel < l->region.rows; wheel++) {
        const nim_order order = l->orders[wheel];
        if (order == NIM_RISING && heaps[wheel - 1] == l->region.last) return false;
        if (order == NIM_RISING || order == NIM_ASCENDING)
            heaps[wheel] = heaps[wheel - 1] + (order == NIM_RISING);
        else if (order != NIM_FIXED) heaps[wheel] = l->region.first;
    }
    return true;
}

static bool advance(const nim_losses *l, nim_heap *heaps)
{
    for (size_t wheel = l->region.rows; wheel-- > 0;) {
        const nim_order order = l->orders[wheel];
        if (order == NIM_FIXED ||
            heaps[wheel] == (order == NIM_DESCENDING ? heaps[wheel - 1] : l->region.last))
            continue;
        heaps[wheel]++;
        if (reset(l, heaps, wheel + 1)) return true;
    }
    return false;
}

static nim_status make(nim_losses *l, size_t rows)
{
    const nim_parts *parts = nim_parts_of(l->game);
    if (l->region.first > l->region.last)
        return NIM_FAIL(&l->game->cause, NIM_BAD_INPUT, 0, "the first heap is past the last");
    for (size_t i = 0; i < (parts ? parts->count : 1); i++)
        NIM_TRY(add_wheels(l, parts ? parts->at[i] : l->game, rows, parts != NULL));
    l->listing.ended = l->counting.ended = !reset(l, l->listing.heaps, 0);
    return nim_config_copy(&l->game->context, (nim_config){l->listing.heaps, l->region.rows},
                           &l->counting.heaps);
}

nim_status nim_game_losses(nim_game *game, size_t rows, nim_heap first, nim_heap last,
                           nim_losses **losses)
{
    nim_losses *l = *losses = NULL;
    nim_game_forget_failure(game);
    NIM_TRY(NIM_ZEROED(&game->context, l, 1));
    l->game = game;
    l->region = (nim_region){.first = first, .last = last};
    const nim_status status = make(l, rows);
    if (status == NIM_OK) *losses = l;
    else nim_losses_free(l);
    return status;
}

void nim_losses_free(nim_losses *losses)
{
    if (!losses) return;
    nim_context *context = &losses->game->context;
    nim_free(context, losses->orders);
    nim_free(context, losses->listing.heaps);
    nim_free(context, losses->counting.heaps);
    nim_free(context, losses);
}

/* Judges the odometer's position, or a later one that differs in the last wheel if those between
 * are known to win. */
static nim_status judge(nim_losses *l, odometer *o, bool *loses)
{
    nim_game *game = l->game;
    const nim_classic *classic = nim_classic_of(game);
    const nim_config position = {o->heaps, l->region.rows};
    nim_heap *last = &o->heaps[position.count - 1];
    if (game->solver && nim_game_method(game) == NIM_BY_VALUES) {
        const nim_status status = nim_raise_to_loss(game->solver, &l->region, o->heaps, &o->seek);
        *loses = status == NIM_OK;
        if (status == NIM_NO_MOVE) *last = l->region.last;
        return status == NIM_NO_MOVE ? NIM_OK : status;
    }
    if (classic && classic->partner && !game->by_search) {
        const nim_heap partner = classic->partner(o->heaps[0], game->convention == NIM_MISERE);
        *last = partner >= *last ? NIM_MIN(partner, l->region.last) : l->region.last;
    }
    bool wins = true;
    if (nim_game_admit(game, position) == NIM_OK) NIM_TRY(game->genre->wins(game, position, &wins));
    *loses = !wins;
    return NIM_OK;
}

static nim_status step(nim_losses *l, odometer *o)
{
    nim_context *context = nim_game_context(l->game);
    for (bool loses = false; !loses;) {
        if (o->judged) {
            o->judged = false;
            o->ended = o->ended || !advance(l, o->heaps);
            o->seek = (nim_seek){0};
            nim_game_forget_failure(l->game);
            NIM_TRY(nim_tick(context, 200 + 20 * l->region.rows, 0, 0));
        }
        if (o->ended) return NIM_NO_MOVE;
        NIM_TRY(judge(l, o, &loses));
        o->judged = true;
    }
    return NIM_OK;
}

static nim_status count_all(nim_losses *l, odometer *o)
{
    nim_status status = NIM_NO_MOVE;
    if (l->game->solver && !l->one_by_one)
        status = nim_count_region(l->game->solver, &l->region, &l->counted);
    if (status != NIM_NO_MOVE) return status;
    l->one_by_one = true;
    while ((status = step(l, o)) == NIM_OK) l->counted++;
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status attend(nim_losses *l, nim_status (*work)(nim_losses *, odometer *), odometer *o)
{
    nim_context *context = nim_game_context(l->game);
    nim_game_forget_failure(l->game);
    const nim_activity before = nim_start(context, NIM_LISTING);
    const nim_status status = work(l, o);
    context->doing = before;
    return status;
}

nim_status nim_losses_next(nim_losses *losses, nim_config *position)
{
    NIM_TRY(attend(losses, step, &losses->listing));
    *position = (nim_config){losses->listing.heaps, losses->region.rows};
    return NIM_OK;
}

nim_status nim_losses_count(nim_losses *losses, uint64_t *count)
{
    const nim_status status = attend(losses, count_all, &losses->counting);
    *count = losses->counted;
    if (status == NIM_OVERFLOW || (status == NIM_OK && *count == UINT64_MAX))
        return NIM_FAIL(&losses->game->cause, NIM_OVERFLOW, 0,
                        "the count, or a nim value, does not fit 64 bits");
    return status;
}
