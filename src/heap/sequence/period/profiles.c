/* A profile is a bitmap of types. A type's number has its gap and its sorted classes as digits. */
#include "heap/sequence/period/profiles.h"

#include <string.h>

#include "heap/rules/rules.h"

enum { MOST_TYPES = 1 << 16, MOST_WORK = 1 << 26 };

typedef struct pair {
    uint64_t high; /* X */
    unsigned class;
    bool equal; /* whether V is X, or less */
} pair;

typedef struct automaton {
    nim_context *context;
    unsigned parts, modulus;
    bool tail;
    size_t words, count;
    pair *kept;
    uint64_t *profiles; /* of those, and one more to work in */
    uint64_t *seen;     /* for each class, the types of the kept pairs with V = X */
    uint64_t work;
} automaton;

static unsigned next_class(const automaton *a, unsigned class, unsigned digit)
{
    return class + digit == 0 ? 0 : (2 * class + digit - 1) % a->modulus + 1;
}

/* The type after the heap reads the digit `x` and each part its bit of `digits`; or SIZE_MAX. */
static size_t next_type(const automaton *a, size_t type, unsigned x, unsigned digits)
{
    unsigned classes[NIM_MOST_PARTS];
    for (unsigned i = 0; i < a->parts; i++, type /= a->modulus + 1) {
        unsigned class = next_class(a, (unsigned)(type % (a->modulus + 1)), digits >> i & 1), j = i;
        for (; j > 0 && classes[j - 1] > class; j--) classes[j] = classes[j - 1];
        classes[j] = class;
    }
    const int far = (int)a->parts + 1;
    const int gap = 2 * ((int)type - 1) + (int)x - __builtin_popcount(digits);
    if (gap < -1 || (gap >= far && !a->tail)) return SIZE_MAX;
    type = (size_t)NIM_MIN(gap, far) + 1;
    for (unsigned i = 0; i < a->parts; i++) type = type * (a->modulus + 1) + classes[i];
    return type;
}

static void read_digits(automaton *a, const uint64_t *from, unsigned x, unsigned v, uint64_t *to)
{
    memset(to, 0, a->words * sizeof *to);
    for (size_t word = 0; word < a->words; word++)
        for (uint64_t bits = from[word]; bits; bits &= bits - 1) {
            for (unsigned digits = 0; digits < 1U << a->parts; digits++) {
                if ((unsigned)__builtin_parity(digits) != v) continue;
                size_t type = next_type(a, 64 * word + (size_t)__builtin_ctzll(bits), x, digits);
                if (type != SIZE_MAX) to[type / 64] |= (uint64_t)1 << type % 64;
            }
            a->work += (uint64_t)a->parts << a->parts;
        }
}

static bool is_within(automaton *a, const uint64_t *some, const uint64_t *all)
{
    size_t word = 0;
    while (word < a->words && !(some[word] & ~all[word])) word++;
    a->work += word / 4 + 1;
    return word == a->words;
}

/* Keeps the pair, whose profile follows the kept ones, unless they can stand for it. */
static void consider(automaton *a, pair p)
{
    const uint64_t *profile = a->profiles + a->count * a->words;
    uint64_t *seen = a->seen + p.class * a->words;
    if (!p.equal || is_within(a, profile, seen))
        for (size_t i = 0; i < a->count; i++)
            if (a->kept[i].class == p.class && a->kept[i].equal == p.equal &&
                is_within(a, a->profiles + i * a->words, profile))
                return;
    for (size_t word = 0; p.equal && word < a->words; word++) seen[word] |= profile[word];
    a->kept[a->count++] = p;
}

static nim_status run(automaton *a, size_t first_type, uint64_t *bound)
{
    NIM_TRY(NIM_ZEROED(a->context, a->seen, (a->modulus + 1) * a->words));
    NIM_TRY(NIM_ZEROED(a->context, a->profiles, a->words));
    NIM_TRY(NIM_RESERVE(a->context, a->kept, 1));
    a->profiles[first_type / 64] = (uint64_t)1 << first_type % 64;
    consider(a, (pair){.equal = true});
    uint64_t highest = 0;
    for (size_t i = 0; i < a->count; i++) {
        const pair p = a->kept[i];
        highest = NIM_MAX(highest, p.high);
        if (a->work > MOST_WORK || p.high > UINT32_MAX) return NIM_OK;
        NIM_TRY(NIM_RESERVE(a->context, a->kept, a->count + 4));
        NIM_TRY(NIM_RESERVE(a->context, a->profiles, (a->count + 4) * a->words));
        for (unsigned digits = 0; digits < 4; digits++) {
            const unsigned x = digits >> 1, v = digits & 1;
            if (p.equal && v > x) continue;
            read_digits(a, a->profiles + i * a->words, x, v, a->profiles + a->count * a->words);
            consider(a, (pair){2 * p.high + x, next_class(a, p.class, x), p.equal && v == x});
        }
    }
    *bound = highest;
    return NIM_OK;
}

nim_status nim_profile_bound(size_t parts, uint64_t modulus, bool tail, nim_context *context,
                             uint64_t *bound)
{
    *bound = UINT64_MAX;
    uint64_t tuples = 1;
    for (size_t i = 0; i < parts; i++) {
        tuples *= modulus + 1;
        if (tuples * (parts + 3) > MOST_TYPES) return NIM_OK;
    }
    automaton a = {.context = context,
                   .parts = (unsigned)parts,
                   .modulus = (unsigned)modulus,
                   .tail = tail,
                   .words = (size_t)(tuples * (parts + 3) + 63) / 64};
    /* Before any digit, the gap and all classes are 0. */
    nim_status status = run(&a, (size_t)tuples, bound);
    nim_free(context, a.kept);
    nim_free(context, a.profiles);
    nim_free(context, a.seen);
    return status;
}
