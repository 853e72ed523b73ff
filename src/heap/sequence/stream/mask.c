/* What a summary says of rare heaps. They are all among the held values, or else no mask tells. */
#include "heap/sequence/stream/flow.h"
#include "heap/sequence/stream/histogram.h"

enum { TELLS_ONE_IN = 8 }; /* A mask is reported only if at most one heap in this many is rare. */

static nim_status take_census(nim_sequence *s, nim_octal_game *game, nim_heap last)
{
    nim_census *census = &s->histogram->census;
    NIM_TRY(nim_octal_game_init(game, s->rules));
    nim_octal_game_view(game, &s->store);
    game->count = (size_t)NIM_MIN(last, game->count - 1) + 1;
    if (census->counted > game->count || census->span != game->span ||
        (census->choices > 0 && census->chosen_at != game->count))
        nim_census_release(census, s->context);
    for (uint64_t work = 1; work > 0;) {
        NIM_TRY(nim_census_step(census, game, &work));
        NIM_TRY(nim_tick(s->context, work, last, NIM_MAX(last, 1)));
    }
    return NIM_OK;
}

nim_status nim_histogram_mask(nim_sequence *s)
{
    nim_histogram *h = s->histogram;
    const nim_heap first = h->at.first, last = h->at.last;
    if (s->formula || !nim_is_octal(s->rules) || s->store.largest >= 1 << 15) return NIM_OK;
    const nim_census *census = &h->census;
    if (last >= s->store.count && s->period.period == 0) {
        if (!s->flow) return NIM_CORRUPT; /* the histogram was forged */
        census = &s->flow->census;
    } else {
        nim_octal_game game = {.context = s->context, .tuning = s->tuning};
        nim_status status = take_census(s, &game, last);
        nim_free(s->context, game.splits);
        NIM_TRY(status);
    }
    const nim_classes classes = census->classes;
    const nim_period *p = &s->period;
    bool recurs =
        last >= s->store.count && p->period > 0 &&
        (nim_last_rare(census) >= p->preperiod || (classes.by_position && p->period % 2) ||
         (p->preperiod == 0 && !nim_is_common(classes, 0, 0)));
    if (!census->sparse || recurs || census->rare_count > last / TELLS_ONE_IN) return NIM_OK;

    nim_summary *summary = &h->summary;
    summary->mask = classes.mask;
    summary->by_position = classes.by_position;
    summary->rare_count = first == 0 && !nim_is_common(classes, 0, 0);
    for (size_t i = 0; i < census->rare_count; i++)
        if (census->rare[i] >= first) {
            summary->rare_count++;
            summary->last_rare = census->rare[i];
        }
    return NIM_OK;
}
