/* Telling isomorphic components, for the width of sets.h.
 *
 * Colour refinement gives each vertex a hash of its surroundings. A breadth-first walk that prefers
 * low colours numbers the vertices, and the key spells out the graph under those numbers. So equal
 * keys are isomorphic. The converse fails only where equal colours are no symmetry, which is rare,
 * and costs only time. docs/formats.md has the spelling. */

enum { MOST_EDGES = 4096 }; /* past which few keys would fit */

/* False if the edges are too many. `*balance` is the XOR of the colours. */
static bool find_colours(const uint64_t *graph, set all, uint32_t *colours, uint32_t *balance)
{
    uint8_t vertices[MOST_VERTICES], ends[2 * MOST_EDGES + 2 * MOST_VERTICES];
    uint32_t sums[MOST_VERTICES];
    size_t count = 0, end_count = 0;
    for (set rest = all; !is_empty(rest);) {
        const unsigned vertex = take_first(&rest);
        vertices[count++] = (uint8_t)vertex;
        colours[vertex] = 0x9E3779B9;
        sums[vertex] = 0;
        for (set later = both(neighbours(graph, vertex), rest); !is_empty(later);) {
            ends[end_count++] = (uint8_t)vertex;
            ends[end_count++] = (uint8_t)take_first(&later);
        }
        if (end_count > (size_t)2 * MOST_EDGES) return false;
    }
    /* What a vertex sees spreads by an edge a round, and a denser graph has shorter paths. */
    const size_t rounds = 3 + count * count / (2 * end_count + 1);
    for (size_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < end_count; i += 2) {
            sums[ends[i]] += colours[ends[i + 1]];
            sums[ends[i + 1]] += colours[ends[i]];
        }
        for (size_t i = 0; i < count; i++) {
            const uint32_t product = sums[vertices[i]] * 0x85EBCA6B + 1;
            colours[vertices[i]] = sums[vertices[i]] = product ^ product >> 15;
            sums[vertices[i]] *= 5;
        }
    }
    *balance = 0;
    for (size_t i = 0; i < count; i++) *balance ^= colours[vertices[i]];
    return true;
}

static unsigned least_coloured(set vertices, const uint32_t *colours)
{
    uint64_t least = UINT64_MAX;
    while (!is_empty(vertices)) {
        const unsigned vertex = take_first(&vertices);
        least = NIM_MIN(least, (uint64_t)colours[vertex] << 8 | vertex);
    }
    return (unsigned)(least % MOST_VERTICES);
}

static size_t spell(const uint64_t *graph, set all, const uint32_t *colours, nim_heap *key)
{
    uint8_t queue[MOST_VERTICES], place[MOST_VERTICES];
    uint64_t bits[NIM_LONGEST_ALIAS + 2 * WORDS + 2];
    size_t end = 1, at = 0, cleared = 0;
    queue[0] = (uint8_t)least_coloured(all, colours);
    set queued = only(queue[0]), unseen = without(all, queued);
    for (size_t next = 0; next < end; next++) {
        if (at > (size_t)64 * NIM_LONGEST_ALIAS) return 0;
        while (cleared < at / 64 + WORDS + 2) bits[cleared++] = 0;
        const set beside = neighbours(graph, queue[next]);
        queued = without(queued, only(queue[next]));
        set across = both(beside, queued);
        if (!is_empty(across)) {
            nim_flip_vertex(bits, at);
            while (!is_empty(across)) nim_flip_vertex(bits, at + place[take_first(&across)] - next);
            at += end - next - 1;
        }
        at++;
        for (set fresh = both(beside, unseen); !is_empty(fresh); at++) {
            const unsigned vertex = least_coloured(fresh, colours);
            fresh = without(fresh, only(vertex));
            place[vertex] = (uint8_t)end;
            queue[end++] = (uint8_t)vertex;
        }
        nim_flip_vertex(bits, at++);
        queued = either(queued, both(beside, unseen));
        unseen = without(unseen, beside);
    }
    const size_t count = (at + 63) / 64;
    if (count > NIM_LONGEST_ALIAS) return 0;
    for (size_t i = 0; i < count; i++) key[i] = bits[i];
    return count;
}

static size_t alias(const uint64_t *graph, const uint64_t *component, nim_heap *key, bool *lost)
{
    const set all = set_at(component);
    uint32_t colours[MOST_VERTICES], balance;
    if (!find_colours(graph, all, colours, &balance)) return 0;
    if (lost) *lost = balance == 0 && can_pair(graph, all, colours);
    return spell(graph, all, colours, key);
}

static bool is_mirrored(nim_kayles game, const uint64_t *vertices)
{
    set all = set_at(vertices), odd_degrees = {0};
    if (game.arcs) all = both(all, around(game.graph, all));
    for (set rest = all; !is_empty(rest);)
        nim_flip_vertex(odd_degrees.words,
                        size_of(both(neighbours(game.graph, take_first(&rest)), all)));
    uint32_t colours[MOST_VERTICES], balance;
    return is_empty(odd_degrees) && find_colours(game.graph, all, colours, &balance) &&
           balance == 0 && can_pair(game.graph, all, colours);
}
