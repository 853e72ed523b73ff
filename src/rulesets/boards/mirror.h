/* The mirror strategy, for the width of sets.h. Suppose that an automorphism swaps the vertices in
 * pairs, and that no pair is an edge. Then in either game the image of a move is still legal after
 * it, and restores the symmetry. So the second player moves last, and the nim value is 0. */

typedef struct pairing {
    const uint64_t *graph;
    const uint32_t *colours; /* by vertex; only equal ones can be paired */
    set all, paired;
    uint8_t partner[MOST_VERTICES];
} pairing;

/* The vertices that are joined to the partners of this one's paired neighbours, and to no other
 * paired vertex. */
static set candidates_for(const pairing *p, unsigned vertex)
{
    const set beside = neighbours(p->graph, vertex);
    set images = {0}, found = {0};
    for (set rest = both(beside, p->paired); !is_empty(rest);)
        images = either(images, only(p->partner[take_first(&rest)]));
    set rest = without(without(p->all, p->paired), either(beside, only(vertex)));
    if (!is_empty(images)) rest = both(rest, neighbours(p->graph, take_first((set[]){images})));
    while (!is_empty(rest)) {
        const unsigned other = take_first(&rest);
        const set joined = both(neighbours(p->graph, other), p->paired);
        if (p->colours[other] == p->colours[vertex] &&
            memcmp(joined.words, images.words, sizeof joined.words) == 0)
            found = either(found, only(other));
    }
    return found;
}

typedef struct step {
    unsigned vertex;
    set untried;         /* of its partners */
    set paired, reached; /* before it, and their neighbours */
} step;

/* Searches for such pairs breadth first, so that a wrong one soon shows. It gives up after a while.
 */
static bool can_pair(const uint64_t *graph, set all, const uint32_t *colours)
{
    step stack[MOST_VERTICES / 2 + 1], *top = stack;
    pairing p = {.graph = graph, .colours = colours, .all = all};
    set reached = {0};
    /* That is enough to follow each partner of the first vertex to the end. */
    for (unsigned tries = (size_of(all) + 8) * size_of(all) / 2 + 1; tries > 0; tries--) {
        top->reached = reached;
        set open = {0};
        for (const step *s = stack; s <= top && is_empty(open); s++)
            open = without(both(s->reached, all), p.paired);
        if (is_empty(open)) open = without(all, p.paired);
        if (is_empty(open)) return true;
        top->vertex = take_first(&open);
        top->untried = candidates_for(&p, top->vertex);
        top->paired = p.paired;
        for (; is_empty(top->untried); top--)
            if (top == stack) return false;
        const unsigned a = top->vertex, b = take_first(&top->untried);
        p.partner[a] = (uint8_t)b;
        p.partner[b] = (uint8_t)a;
        p.paired = either(top->paired, either(only(a), only(b)));
        reached = either(top->reached, either(neighbours(graph, a), neighbours(graph, b)));
        top++;
    }
    return false;
}
