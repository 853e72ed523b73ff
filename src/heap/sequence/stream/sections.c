/* Writing and reading the two sections. Whatever is read is checked so far that computing on from
 * it stays within bounds. */
#include "heap/sequence/stream/sections.h"

#include <string.h>

enum {
    MASK,
    BY_POSITION,
    LARGEST,
    FRONT,
    WINDOW,
    LENGTH,
    ORIGIN,
    SPACING,
    COUNT,
    RECENT,
    MARK,
    PERIOD,
    UNTRIED,
    LOW,
    HIGH,
    FIELDS
};
enum { PROGRESS = sizeof(nim_progress) / sizeof(uint64_t) };

static void put_values(nim_wire *wire, const uint16_t *values, size_t count)
{
    for (size_t done = 0; done < count && wire->status == NIM_OK;) {
        size_t size = 0;
        for (; size < NIM_CHUNK && done < count; size += 2)
            nim_encode(wire->chunk + size, 2, values[done++]);
        nim_put(wire, wire->chunk, size);
    }
}

void nim_flow_put(const nim_flow *f, nim_wire *wire)
{
    const nim_marks *m = &f->marks;
    const nim_recurrence *c = &f->recurrence;
    const nim_runner *r = &f->ahead;
    uint64_t recent = f->recent ? f->recent_end : m->origin;
    const uint16_t *values = f->recent ? f->recent : m->values;
    if (r->game.count > 0 && nim_runner_next(r) == f->front && f->front - r->from >= r->keep) {
        recent = f->front - r->keep + m->length;
        values = nim_runner_at(r, recent - m->length);
    }
    const uint64_t fields[FIELDS] = {f->census.classes.mask,
                                     f->census.classes.by_position,
                                     f->game.largest,
                                     f->front,
                                     f->window < f->front / 2 ? f->window : 0,
                                     m->length,

                                     m->origin,
                                     m->spacing,
                                     m->count,
                                     recent,
                                     c->mark,
                                     c->period,
                                     c->untried,
                                     c->low,
                                     c->high};
    nim_put_words(wire, fields, FIELDS);
    put_values(wire, values, m->length);
    put_values(wire, m->values, m->count * m->length);
}

static bool is_possible(const uint64_t *n, const nim_octal_game *game, uint64_t held)
{
    bool shape = n[MASK] > 0 && n[MASK] < 4096 && n[BY_POSITION] <= 1 && n[LARGEST] < 4096 &&
                 n[ORIGIN] <= held && n[LENGTH] >= NIM_PRINTED && n[LENGTH] <= n[ORIGIN] / 4 &&
                 n[FRONT] >= n[ORIGIN] && n[FRONT] <= (uint64_t)1 << 49 &&
                 (n[WINDOW] == 0 ||
                  (n[WINDOW] >= n[LENGTH] && n[WINDOW] < n[FRONT] / 2 &&
                   n[WINDOW] < SIZE_MAX / 16 && n[FRONT] > 2 * n[WINDOW] + game->code.count));
    bool marks = n[COUNT] > 0 && n[COUNT] <= 4096 && n[SPACING] > 0 &&
                 n[SPACING] <= (uint64_t)1 << 50 &&
                 n[ORIGIN] + (n[COUNT] - 1) * n[SPACING] <= n[FRONT] &&
                 n[ORIGIN] + n[COUNT] * n[SPACING] >= n[FRONT] && n[RECENT] >= n[LENGTH] &&
                 n[RECENT] <= n[FRONT];
    bool recurrence =
        n[PERIOD] == 0 || (n[MARK] <= n[FRONT] && n[PERIOD] <= n[FRONT] - n[MARK] &&
                           n[UNTRIED] > 0 && n[PERIOD] % n[UNTRIED] == 0 && n[LENGTH] <= n[LOW] &&
                           n[LOW] <= n[HIGH] && n[HIGH] <= n[MARK]);
    for (size_t t = 0; t < game->split_count; t++)
        shape &= !n[BY_POSITION] || (game->splits[t] ^ game->splits[0]) % 2 == 0;
    return shape && marks && recurrence;
}

/* Skips the mark if `values` is NULL. */
static nim_status get_mark(nim_flow *f, nim_wire *wire, uint16_t *values)
{
    for (size_t done = 0; done < f->marks.length;) {
        size_t batch = NIM_MIN(f->marks.length - done, NIM_CHUNK / 2);
        if (!nim_get(wire, 2 * batch)) return NIM_CORRUPT;
        for (size_t i = 0; values && i < batch; i++) {
            values[done + i] = (uint16_t)nim_decode(wire->chunk + 2 * i, 2);
            if (values[done + i] > f->game.largest) return NIM_CORRUPT;
        }
        done += batch;
    }
    return NIM_OK;
}

nim_status nim_flow_get(nim_sequence *s, nim_wire *wire, uint64_t held, nim_flow **flow)
{
    uint64_t n[FIELDS];
    nim_get_words(wire, n, FIELDS);
    if (s->formula || !nim_is_octal(s->rules) || s->store.wide) return NIM_CORRUPT;
    NIM_TRY(nim_flow_new(s, flow));
    nim_flow *f = *flow;
    nim_octal_game *game = &f->game;
    if (!is_possible(n, game, held)) return NIM_CORRUPT;
    nim_octal_game_view(game, &s->store);
    game->largest = NIM_MAX(game->largest, (size_t)n[LARGEST]);
    while (game->span <= game->largest) game->span *= 2;
    game->count = (size_t)n[ORIGIN];
    nim_classes classes = {(unsigned)n[MASK], (unsigned)n[BY_POSITION], game->splits[0] % 2};
    NIM_TRY(nim_census_adopt(&f->census, game, classes));
    if (n[MASK] >= game->span || !nim_can_batch(game, &f->census) ||
        nim_last_rare(&f->census) + game->code.count > n[LENGTH])
        return NIM_CORRUPT;

    f->front = n[FRONT];
    f->window = n[WINDOW] > 0 ? (size_t)n[WINDOW] : SIZE_MAX / 2;
    f->recent_end = n[RECENT];
    f->recurrence = (nim_recurrence){.mark = n[MARK],
                                     .period = n[PERIOD],
                                     .untried = n[UNTRIED],
                                     .low = n[LOW],
                                     .high = n[HIGH]};
    nim_marks *m = &f->marks;
    nim_store_trim(&s->store, s->context);
    NIM_TRY(nim_flow_open_marks(f, (size_t)n[LENGTH], n[ORIGIN], n[SPACING]));
    NIM_TRY(NIM_RESERVE(s->context, f->recent, m->length));
    NIM_TRY(get_mark(f, wire, f->recent));
    /* The writer may have had room for more. */
    size_t step = 1;
    while (step * m->most < n[COUNT]) step *= 2;
    m->spacing *= step;
    for (size_t i = 0; i < n[COUNT]; i++) {
        uint16_t *values = i % step == 0 ? m->values + m->count * m->length : NULL;
        NIM_TRY(get_mark(f, wire, values));
        if (values) nim_marks_add(m, values + m->length);
    }
    return NIM_OK;
}

void nim_histogram_put(const nim_histogram *h, nim_wire *wire)
{
    uint64_t fields[PROGRESS];
    nim_put_words(wire, memcpy(fields, &h->at, sizeof fields), PROGRESS);
    nim_put_words(wire, h->counts, (size_t)h->at.max + 1);
}

nim_status nim_histogram_get(nim_context *context, nim_wire *wire, nim_histogram **histogram)
{
    uint64_t fields[PROGRESS];
    nim_progress at;
    nim_get_words(wire, fields, PROGRESS);
    memcpy(&at, fields, sizeof at);
    if (at.begun != 1 || at.last < at.first || at.max >= 1 << 16 ||
        (at.laps > 0 && (at.lap_last <= at.last || at.laps_last < at.lap_last)))
        return NIM_CORRUPT;
    NIM_TRY(nim_histogram_room(histogram, context, at.max));
    (*histogram)->at = at;
    nim_get_words(wire, (*histogram)->counts, (size_t)at.max + 1);
    return NIM_OK;
}
