/* The options of Node Kayles and Arc Kayles, for the width of sets.h. */

/* In Arc Kayles a vertex *holds* a leaf: a neighbour that has no other. */
typedef struct leaves {
    set holders, held; /* one leaf for each holder */
} leaves;

/* Drops the vertices whose neighbours all hold another leaf. A move to such a vertex leaves the
 * same game as the move to that leaf, in either convention. Only vertices in `*near` have lost a
 * neighbour since `*l` was true; those that lose one now are added. */
static inline set drop_spare(const uint64_t *graph, set left, set *near, leaves *l)
{
    set suspects = *near;
    for (set rest = *near; !is_empty(rest);) {
        const unsigned vertex = take_first(&rest);
        set holder = both(neighbours(graph, vertex), left);
        if (has_several(holder) || is_empty(without(holder, l->holders))) continue;
        l->holders = either(l->holders, holder);
        l->held = either(l->held, only(vertex));
        suspects = either(suspects, neighbours(graph, take_first(&holder)));
    }
    const set free = without(left, l->holders);
    for (suspects = without(both(suspects, free), l->held); !is_empty(suspects);) {
        const unsigned vertex = take_first(&suspects);
        if (!is_empty(both(neighbours(graph, vertex), free))) continue;
        left = without(left, only(vertex));
        *near = either(*near, neighbours(graph, vertex));
    }
    return left;
}

/* Hands over the components of what is left, each of which has a vertex in `near`. So the last one
 * need not be traced. */
static inline nim_status add_components(const uint64_t *graph, set left, set near,
                                        nim_choices *choices)
{
    uint64_t components[MOST_VERTICES * WORDS];
    size_t count = 0;
    for (near = both(near, left); !is_empty(left); count += WORDS) {
        set fresh = only(take_first(&near)), done = {0}, reached = fresh;
        while (!is_empty(without(near, reached)) && !is_empty(fresh)) {
            const unsigned vertex = take_first(&fresh);
            done = either(done, only(vertex));
            reached = either(reached, both(neighbours(graph, vertex), left));
            fresh = without(reached, done);
        }
        near = without(near, reached);
        if (is_empty(near)) reached = left;
        memcpy(components + count, reached.words, sizeof reached.words);
        left = without(left, reached);
    }
    return choices->add(choices, (nim_config){components, count});
}

static nim_status split(nim_kayles game, const uint64_t *vertices, nim_choices *choices)
{
    set left = set_at(vertices), near = left;
    if (game.arcs) left = drop_spare(game.graph, left, &near, &(leaves){0});
    return add_components(game.graph, left, near, choices);
}

static nim_status list_nodes(const uint64_t *graph, set all, nim_choices *choices)
{
    for (set rest = all; !is_empty(rest);) {
        const unsigned vertex = take_first(&rest);
        const set beside = both(neighbours(graph, vertex), all);
        const set left = without(without(all, beside), only(vertex));
        NIM_TRY(add_components(graph, left, around(graph, beside), choices));
    }
    return NIM_OK;
}

static nim_status list_arcs(const uint64_t *graph, set all, nim_choices *choices)
{
    leaves before = {0};
    drop_spare(graph, all, (set[]){all}, &before);
    for (set rest = all; !is_empty(rest);) {
        const unsigned a = take_first(&rest);
        for (set ends = both(neighbours(graph, a), rest); !is_empty(ends);) {
            const unsigned b = take_first(&ends);
            set left = without(all, either(only(a), only(b)));
            set near = both(either(neighbours(graph, a), neighbours(graph, b)), left);
            leaves l = {before.holders, without(before.held, near)}; /* those lost their holders */
            left = drop_spare(graph, left, &near, &l);
            NIM_TRY(add_components(graph, left, near, choices));
        }
    }
    return NIM_OK;
}

static nim_status list(nim_kayles game, const uint64_t *component, nim_choices *choices)
{
    return (game.arcs ? list_arcs : list_nodes)(game.graph, set_at(component), choices);
}

/* Counts the vertices by their degrees. The factors were fitted to the number of positions that
 * random graphs take. */
static uint32_t weigh(nim_kayles game, const uint64_t *component)
{
    const set all = set_at(component);
    set once = {0}, twice = {0}, thrice = {0}, more = {0};
    for (set rest = all; !is_empty(rest);) {
        const set beside = both(neighbours(game.graph, take_first(&rest)), all);
        more = either(more, both(thrice, beside));
        thrice = either(thrice, both(twice, beside));
        twice = either(twice, both(once, beside));
        once = either(once, beside);
    }
    if (!game.arcs)
        return 38 * size_of(all) + 11 * size_of(twice) + 12 * size_of(thrice) + 10 * size_of(more);
    const set holders = both(around(game.graph, without(all, twice)), all);
    return 41 * size_of(all) + 9 * size_of(twice) + 29 * size_of(thrice) + 12 * size_of(more) -
           16 * size_of(holders);
}
