/* Saving and loading nim values. docs/formats.md describes the format. */
#include "core/error.h"
#include "heap/sequence/stream/sections.h"

/* Format 2 is format 1 with sections after the values. It is written only when there is one. */
enum { NEWEST_FORMAT = 2 };
enum { NO_MORE_SECTIONS = 0, DIVISIONS = 1, FLOW = 2, HISTOGRAM = 3 };

static void put_divisions(const nim_divisions *d, nim_wire *wire)
{
    nim_put_number(wire, 8, d->heaps);
    for (size_t heap = 0; heap < d->heaps; heap++)
        for (const nim_sets *sets = d->of + 2; sets <= d->of + d->most; sets++) {
            uint64_t words[64];
            nim_put_number(wire, 4, sets->widths[heap]);
            for (size_t w = 0, held = 0; w < sets->widths[heap]; w++) {
                words[held++] = nim_sets_word(sets, heap, w);
                if (held < NIM_COUNT(words) && w + 1 < sets->widths[heap]) continue;
                nim_put_words(wire, words, held);
                held = 0;
            }
        }
}

nim_status nim_sequence_save(const nim_sequence *sequence, nim_write_fn write, void *user)
{
    const nim_store *store = &sequence->store;
    const nim_divisions *d = &sequence->divisions;
    if (!nim_is_written(sequence->rules)) return NIM_BAD_INPUT;
    size_t width = store->largest <= UINT8_MAX ? 1 : store->largest <= UINT16_MAX ? 2 : 4;
    const nim_flow *flow = sequence->flow && nim_flow_leads(sequence->flow) ? sequence->flow : NULL;
    const nim_histogram *histogram = sequence->histogram;
    nim_wire s;
    nim_wire_open(&s, write, NULL, user);
    nim_put_magic(&s, NIM_OF_VALUES, d->heaps > 0 || flow ? 2 : 1);
    nim_put_number(&s, 4, width);
    nim_put_number(&s, 8, store->count);
    nim_put_text(&s, nim_rules_text(sequence->rules));
    for (size_t heap = 0; heap < store->count && s.status == NIM_OK;) {
        size_t size = 0;
        for (; size < NIM_CHUNK && heap < store->count; size += width)
            nim_encode(s.chunk + size, width, nim_store_get(store, heap++));
        nim_put(&s, s.chunk, size);
    }
    if (d->heaps > 0) {
        nim_put_number(&s, 4, DIVISIONS);
        put_divisions(d, &s);
    }
    if (flow) {
        nim_put_number(&s, 4, FLOW);
        nim_flow_put(flow, &s);
    }
    if (flow && histogram && histogram->at.begun) {
        nim_put_number(&s, 4, HISTOGRAM);
        nim_histogram_put(histogram, &s);
    }
    if (d->heaps > 0 || flow) nim_put_number(&s, 4, NO_MORE_SECTIONS);
    nim_put_crc(&s);
    return s.status;
}

typedef struct loading {
    nim_sequence *sequence;
    nim_wire wire;
    nim_error *error;
    uint64_t format, count;
    size_t width;
    uint64_t first_value;
    nim_divisions divisions;
    uint64_t *bitmap;
    nim_flow *flow;
    nim_histogram *histogram;
} loading;

static nim_status damaged(const loading *l, const char *how)
{
    return NIM_FAIL(l->error, NIM_CORRUPT, 0, "the checkpoint is damaged: %s", how);
}

static nim_status get_header(loading *l)
{
    NIM_TRY(nim_get_magic(&l->wire, NIM_OF_VALUES, NEWEST_FORMAT, &l->format, l->error));
    l->width = (size_t)nim_get_number(&l->wire, 4);
    l->count = nim_get_number(&l->wire, 8);
    NIM_TRY(nim_get_text(&l->wire, nim_rules_text(l->sequence->rules), l->error));
    if (l->format > 0 && (l->width == 1 || l->width == 2 || l->width == 4)) return NIM_OK;
    return damaged(l, "its header is invalid");
}

/* A cancelled load starts again from the first byte. It must get twice as far before it can be
 * cancelled again, or it might never end. */
static nim_status tick(loading *l, uint64_t work, uint64_t done)
{
    nim_sequence *sequence = l->sequence;
    if (l->wire.moved < 2 * sequence->loaded) return NIM_OK;
    nim_status status = nim_tick(sequence->context, work, done, l->count);
    if (status != NIM_OK) sequence->loaded = l->wire.moved;
    return status;
}

/* Appends the values past those held. The store grows as they arrive, so a false count costs no
 * memory. */
static nim_status get_values(loading *l)
{
    nim_sequence *sequence = l->sequence;
    nim_store *store = &sequence->store;
    for (uint64_t heap = 0, batch; heap < l->count; heap += batch) {
        batch = NIM_MIN(l->count - heap, NIM_CHUNK / l->width);
        if (!nim_get(&l->wire, (size_t)batch * l->width)) break;
        if (heap == 0) l->first_value = nim_decode(l->wire.chunk, l->width);
        if (!sequence->formula && heap + batch > store->count) {
            nim_sequence_drop_engine(sequence);
            NIM_TRY(nim_store_reserve(store, sequence->context, heap + batch));
            for (size_t i = (size_t)(store->count - heap); i < batch; i++)
                NIM_TRY(nim_store_push(store, sequence->context,
                                       nim_decode(l->wire.chunk + i * l->width, l->width)));
        }
        NIM_TRY(tick(l, 10 * batch, heap + batch));
    }
    return NIM_OK;
}

static nim_status get_divisions(loading *l)
{
    nim_divisions *d = &l->divisions;
    uint64_t heaps = nim_get_number(&l->wire, 8);
    nim_context *context = l->sequence->context;
    if (d->most < 2 || l->sequence->formula || heaps > l->count + 1) return NIM_CORRUPT;
    for (; d->heaps < heaps && l->wire.status == NIM_OK; d->heaps++)
        for (nim_sets *sets = d->of + 2; sets <= d->of + d->most; sets++) {
            const size_t width = (size_t)nim_get_number(&l->wire, 4);
            if (width > (nim_store_span(&l->sequence->store) + 63) / 64) return NIM_CORRUPT;
            NIM_TRY(NIM_RESERVE(context, l->bitmap, width + 1));
            nim_get_words(&l->wire, l->bitmap, width);
            NIM_TRY(nim_sets_add(sets, context, l->bitmap, width));
            NIM_TRY(tick(l, 100 + 30 * (uint64_t)sets->width, l->count));
        }
    return NIM_OK;
}

static nim_status get_sections(loading *l)
{
    nim_wire *wire = &l->wire;
    for (uint64_t before = 0, tag; (tag = nim_get_number(wire, 4)) != NO_MORE_SECTIONS;
         before = tag) {
        nim_status status = NIM_CORRUPT;
        if (tag == DIVISIONS && before == 0) status = get_divisions(l);
        if (tag == FLOW && before == 0)
            status = nim_flow_get(l->sequence, wire, l->count, &l->flow);
        if (tag == HISTOGRAM && before == FLOW)
            status = nim_histogram_get(l->sequence->context, wire, &l->histogram);
        if (wire->status != NIM_OK) break;
        if (status == NIM_CORRUPT) return damaged(l, "a section is invalid");
        NIM_TRY(nim_plain_error(l->error, status));
    }
    return NIM_OK;
}

/* Keeps the file's flow, with its histogram, if it has come further. Frees the other. */
static void choose_flow(loading *l, bool loaded)
{
    nim_sequence *s = l->sequence;
    if (loaded && l->flow && (!s->flow || l->flow->front > s->flow->front)) {
        nim_flow *flow = s->flow;
        nim_histogram *histogram = s->histogram;
        s->flow = l->flow;
        s->histogram = l->histogram;
        l->flow = flow;
        l->histogram = histogram;
    }
    nim_flow_free(l->flow);
    nim_histogram_free(&l->histogram, s->context);
}

static nim_status get_all(loading *l)
{
    NIM_TRY(get_header(l));
    NIM_TRY(nim_plain_error(l->error, get_values(l)));
    if (l->format > 1) NIM_TRY(get_sections(l));
    NIM_TRY(nim_get_crc(&l->wire, l->error));
    NIM_TRY(nim_get_end(&l->wire, l->error));
    return l->first_value == 0 ? NIM_OK : damaged(l, "heap 0 has a value");
}

nim_status nim_sequence_load(nim_sequence *sequence, nim_read_fn read, void *user, nim_error *error)
{
    if (!nim_is_written(sequence->rules))
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "rules by callback have no checkpoints");
    nim_activity before = nim_start(sequence->context, NIM_LOADING);
    const nim_store held = sequence->store;
    loading l = {.sequence = sequence, .error = error, .divisions.most = sequence->divisions.most};
    nim_wire_open(&l.wire, NULL, read, user);
    nim_status status = get_all(&l);
    nim_free(sequence->context, l.bitmap);
    if (status != NIM_CANCELLED) sequence->loaded = 0;
    choose_flow(&l, status == NIM_OK);
    if (status != NIM_OK) nim_store_revert(&sequence->store, sequence->context, &held);
    if (status == NIM_OK && l.divisions.heaps > sequence->divisions.heaps) {
        nim_divisions_release(&sequence->divisions, sequence->context);
        sequence->divisions = l.divisions;
    } else {
        nim_divisions_release(&l.divisions, sequence->context);
    }
    sequence->context->doing = before;
    return status;
}
