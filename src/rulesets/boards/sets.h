/* Sets of vertices, of WORDS words each. A file defines that, and then includes this. */
#include "rulesets/boards/kernels.h"

enum { MOST_VERTICES = 64 * WORDS };

typedef struct set {
    uint64_t words[WORDS];
} set;

static inline set set_at(const uint64_t *words)
{
    set s;
    memcpy(s.words, words, sizeof s.words);
    return s;
}

static inline set neighbours(const uint64_t *graph, unsigned vertex)
{
    return set_at(graph + (size_t)vertex * WORDS);
}

static inline set only(unsigned vertex)
{
    set s;
    for (unsigned i = 0; i < WORDS; i++)
        s.words[i] = (uint64_t)(WORDS == 1 || vertex / 64 == i) << vertex % 64;
    return s;
}

static inline set both(set a, set b)
{
    for (size_t i = 0; i < WORDS; i++) a.words[i] &= b.words[i];
    return a;
}

static inline set either(set a, set b)
{
    for (size_t i = 0; i < WORDS; i++) a.words[i] |= b.words[i];
    return a;
}

static inline set without(set a, set b)
{
    for (size_t i = 0; i < WORDS; i++) a.words[i] &= ~b.words[i];
    return a;
}

static inline bool is_empty(set s)
{
    uint64_t any = 0;
    for (size_t i = 0; i < WORDS; i++) any |= s.words[i];
    return any == 0;
}

static inline unsigned size_of(set s)
{
    unsigned size = 0;
    for (size_t i = 0; i < WORDS; i++) size += (unsigned)__builtin_popcountll(s.words[i]);
    return size;
}

/* Removes the least vertex of a set that has one, and returns it. */
static inline unsigned take_first(set *s)
{
    unsigned first = 0;
    bool found = false;
    for (unsigned i = 0; i < WORDS; i++) {
        const uint64_t word = s->words[i];
        const bool here = !found && (word || i == WORDS - 1);
        if (here) first = 64 * i + (unsigned)__builtin_ctzll(word);
        s->words[i] = word & (word - here);
        found |= here;
    }
    return first;
}

static inline bool has_several(set s)
{
    if (is_empty(s)) return false;
    take_first(&s);
    return !is_empty(s);
}

/* All neighbours of these vertices. */
static inline set around(const uint64_t *graph, set vertices)
{
    set found = {0};
    while (!is_empty(vertices)) found = either(found, neighbours(graph, take_first(&vertices)));
    return found;
}
