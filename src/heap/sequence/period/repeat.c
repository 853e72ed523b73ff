/* Horspool's skips pass over nearly all shifts unread. On sequences that almost repeat they would
 * take quadratic time, so there Karp and Rabin's fingerprints take over. Either only proposes a
 * shift, which is then compared in full. */
#include "heap/sequence/period/repeat.h"

enum {
    FEW = 2048, /* last symbols, which the skips go by */
    GRAM = 8,   /* symbols that choose a skip */
    SKIP_BITS = 12,
    PIECE = 4096, /* symbols between two ticks */
    MODULUS = 2147483647,
    BASE = 950706376
};

typedef struct hunt {
    nim_repeat *r;
    nim_store store;
    size_t few, gram;
    uint16_t skips[1 << SKIP_BITS];
} hunt;

static uint32_t symbol(const hunt *h, size_t place)
{
    size_t heap = h->r->count - 1 - place;
    return nim_store_get(&h->store, heap) - (h->r->steps ? nim_store_get(&h->store, heap - 1) : 0);
}

static uint16_t *skip_at(hunt *h, size_t place)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < h->gram; i++) hash = (hash + symbol(h, place + i)) * 0x9E3779B97F4A7C15U;
    return &h->skips[hash >> (64 - SKIP_BITS)];
}

/* Goes on to the least shift at which the gram at the far end could have its like. */
static uint64_t skip(hunt *h)
{
    size_t length = *skip_at(h, h->r->shift + h->few - h->gram);
    h->r->shift += length;
    h->r->comparing = length == 0;
    return 200;
}

static void next_shift(const hunt *h)
{
    nim_repeat *r = h->r;
    if (r->hashed == r->length && r->shift < r->most) {
        uint64_t leaving = MODULUS - symbol(h, r->shift) % MODULUS;
        r->rolling =
            (r->rolling * BASE + leaving * r->power + symbol(h, r->shift + r->length)) % MODULUS;
    }
    r->shift++;
}

static uint64_t roll(const hunt *h)
{
    nim_repeat *r = h->r;
    size_t steps = 0;
    for (; steps < PIECE && r->hashed < r->length; steps++, r->hashed++) {
        r->wanted = (r->wanted * BASE + symbol(h, r->hashed)) % MODULUS;
        r->rolling = (r->rolling * BASE + symbol(h, r->shift + r->hashed)) % MODULUS;
        r->power = (r->hashed > 0 ? r->power : 1) * BASE % MODULUS;
    }
    for (; steps < PIECE && r->shift <= r->most && !r->comparing; steps++) {
        if (r->rolling == r->wanted) r->comparing = true;
        else next_shift(h);
    }
    return 20 * (uint64_t)steps;
}

/* Sets `found` once the match has ended and is long enough. */
static uint64_t compare(const hunt *h, bool *found)
{
    nim_repeat *r = h->r;
    size_t from = r->matched, at = from, all = r->count - r->steps - r->shift;
    size_t end = NIM_MIN(all, from + PIECE);
    while (at < end && symbol(h, at) == symbol(h, at + r->shift)) at++;
    r->matched = at;
    bool ended = at < end || at == all;
    *found = ended && at >= r->length;
    if (ended && !*found) {
        r->wasted += at;
        r->matched = 0;
        r->comparing = false;
        next_shift(h);
    }
    return 20 + 4 * (uint64_t)(at - from);
}

nim_status nim_repeat_find(nim_repeat *r, const nim_store *store, nim_context *context,
                           uint64_t total)
{
    hunt h = {
        .r = r, .store = *store, .few = NIM_MIN(r->length, FEW), .gram = NIM_MIN(r->length, GRAM)};
    size_t far = h.few - h.gram;
    for (size_t i = 0; i < NIM_COUNT(h.skips); i++) h.skips[i] = (uint16_t)(far + 1);
    for (size_t place = 0; place <= far; place++) *skip_at(&h, place) = (uint16_t)(far - place);

    r->shift = NIM_MAX(r->shift, 1);
    while (r->shift <= r->most) {
        bool found = false;
        uint64_t work = r->comparing            ? compare(&h, &found)
                        : r->wasted <= r->count ? skip(&h)
                                                : roll(&h);
        if (found) break;
        NIM_TRY(nim_tick(context, work, store->count, total));
    }
    return NIM_OK;
}
