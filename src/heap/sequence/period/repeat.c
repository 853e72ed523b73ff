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

typedef struct finder {
    nim_repeat *r;
    nim_store store;
    size_t few, gram;
    uint16_t skips[1 << SKIP_BITS];
} finder;

static uint32_t symbol(const finder *f, size_t place)
{
    size_t heap = f->r->count - 1 - place;
    return nim_store_get(&f->store, heap) - (f->r->steps ? nim_store_get(&f->store, heap - 1) : 0);
}

static uint16_t *skip_at(finder *f, size_t place)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < f->gram; i++) hash = (hash + symbol(f, place + i)) * 0x9E3779B97F4A7C15U;
    return &f->skips[hash >> (64 - SKIP_BITS)];
}

/* Goes on to the least shift at which the gram at the far end could have its like. */
static uint64_t skip(finder *f)
{
    size_t length = *skip_at(f, f->r->shift + f->few - f->gram);
    f->r->shift += length;
    f->r->comparing = length == 0;
    return 200;
}

static void next_shift(const finder *f)
{
    nim_repeat *r = f->r;
    if (r->hashed == r->length && r->shift < r->most) {
        uint64_t leaving = MODULUS - symbol(f, r->shift) % MODULUS;
        r->rolling =
            (r->rolling * BASE + leaving * r->power + symbol(f, r->shift + r->length)) % MODULUS;
    }
    r->shift++;
}

static uint64_t roll(const finder *f)
{
    nim_repeat *r = f->r;
    size_t steps = 0;
    for (; steps < PIECE && r->hashed < r->length; steps++, r->hashed++) {
        r->wanted = (r->wanted * BASE + symbol(f, r->hashed)) % MODULUS;
        r->rolling = (r->rolling * BASE + symbol(f, r->shift + r->hashed)) % MODULUS;
        r->power = (r->hashed > 0 ? r->power : 1) * BASE % MODULUS;
    }
    for (; steps < PIECE && r->shift <= r->most && !r->comparing; steps++) {
        if (r->rolling == r->wanted) r->comparing = true;
        else next_shift(f);
    }
    return 20 * (uint64_t)steps;
}

/* Sets `found` once the match has ended and is long enough. */
static uint64_t compare(const finder *f, bool *found)
{
    nim_repeat *r = f->r;
    size_t from = r->matched, at = from, all = r->count - r->steps - r->shift;
    size_t end = NIM_MIN(all, from + PIECE);
    while (at < end && symbol(f, at) == symbol(f, at + r->shift)) at++;
    r->matched = at;
    bool ended = at < end || at == all;
    *found = ended && at >= r->length;
    if (ended && !*found) {
        r->wasted += at;
        r->matched = 0;
        r->comparing = false;
        next_shift(f);
    }
    return 20 + 4 * (uint64_t)(at - from);
}

nim_status nim_repeat_find(nim_repeat *r, const nim_store *store, nim_context *context,
                           uint64_t total)
{
    finder f = {
        .r = r, .store = *store, .few = NIM_MIN(r->length, FEW), .gram = NIM_MIN(r->length, GRAM)};
    size_t far = f.few - f.gram;
    for (size_t i = 0; i < NIM_COUNT(f.skips); i++) f.skips[i] = (uint16_t)(far + 1);
    for (size_t place = 0; place <= far; place++) *skip_at(&f, place) = (uint16_t)(far - place);

    r->shift = NIM_MAX(r->shift, 1);
    while (r->shift <= r->most) {
        bool found = false;
        uint64_t work = r->comparing            ? compare(&f, &found)
                        : r->wasted <= r->count ? skip(&f)
                                                : roll(&f);
        if (found) break;
        NIM_TRY(nim_tick(context, work, store->count, total));
    }
    return NIM_OK;
}
