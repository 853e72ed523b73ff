#include "lattice.h"

nim_config position_in(const lattice *l, size_t place, nim_heap *heaps)
{
    for (size_t i = l->heaps; i-- > 0; place /= (size_t)l->corner[i] + 1)
        heaps[i] = place % (l->corner[i] + 1);
    return (nim_config){heaps, l->heaps};
}

size_t place_in(const lattice *l, const nim_heap *heaps)
{
    size_t place = 0;
    for (size_t i = 0; i < l->heaps; i++) place = (size_t)(place * (l->corner[i] + 1) + heaps[i]);
    return place;
}

static bool take(const lattice *l, size_t v, nim_heap times, const nim_heap *from, nim_heap *to)
{
    for (size_t i = 0; i < l->heaps; i++) {
        if (from[i] < times * l->vectors[v][i]) return false;
        to[i] = from[i] - times * l->vectors[v][i];
    }
    return times == 1 || l->has_multiples[v];
}

#define FOR_OPTIONS(l, from, to)            \
    for (size_t v = 0; v < (l)->count; v++) \
        for (nim_heap times = 1; take(l, v, times, from, to); times++)

nim_status list_lattice(void *user, nim_config at, nim_choices *choices)
{
    const lattice *l = user;
    nim_heap to[MOST_HEAPS];
    FOR_OPTIONS (l, at.heaps, to) nim_choices_add(choices, to, l->heaps);
    return NIM_OK;
}

void mark_options(const lattice *l, const nim_heap *heaps, bool *flags)
{
    nim_heap to[MOST_HEAPS];
    FOR_OPTIONS (l, heaps, to) flags[place_in(l, to)] = true;
}

static void solve(lattice *l)
{
    size_t *seen = calloc(l->positions + 1, sizeof *seen);
    l->values = calloc(l->positions, sizeof *l->values);
    for (size_t i = 0; i < 2; i++) l->wins[i] = calloc(l->positions, sizeof(bool));
    for (size_t place = 0; place < l->positions; place++) {
        nim_heap from[MOST_HEAPS], to[MOST_HEAPS];
        bool is_over = true;
        position_in(l, place, from);
        FOR_OPTIONS (l, from, to) {
            const size_t option = place_in(l, to);
            is_over = false;
            seen[l->values[option]] = place + 1;
            for (size_t i = 0; i < 2; i++) l->wins[i][place] |= !l->wins[i][option];
        }
        l->wins[NIM_MISERE][place] |= is_over;
        while (seen[l->values[place]] == place + 1) l->values[place]++;
    }
    free(seen);
}

/* Some amounts are past a word of bits, and some games have unit vectors. */
static void add_vector(lattice *l, uint64_t *seed)
{
    nim_heap *vector = l->vectors[l->count];
    const bool is_unit = draw(seed, 4) == 0;
    for (size_t i = 0; !is_unit && i < l->heaps; i++)
        vector[i] = draw(seed, 6) == 0 ? draw(seed, l->corner[i] + 2) : draw(seed, 4);
    nim_heap *any = &vector[draw(seed, l->heaps)];
    *any += *any == 0;
    l->has_multiples[l->count] = is_unit || draw(seed, 3) == 0;
    char *end = l->text.text + strlen(l->text.text);
    end += sprintf(end, "%s", l->count == 0 ? "vector:" : ",");
    for (size_t i = 0; i < l->heaps; i++)
        end += sprintf(end, "%c%" PRIu64, i > 0 ? ',' : '(', vector[i]);
    sprintf(end, "%s", l->has_multiples[l->count++] ? ")*" : ")");
}

lattice random_lattice(uint64_t seed)
{
    static const nim_heap long_side[] = {700, 400, 140, 70}, short_side[] = {0, 12, 6, 3};
    lattice l = {.heaps = 1 + draw(&seed, MOST_HEAPS), .positions = 1};
    const size_t long_one = draw(&seed, l.heaps);
    for (size_t i = 0; i < l.heaps; i++) {
        l.corner[i] = draw(&seed, 1 + (i == long_one ? long_side : short_side)[l.heaps - 1]);
        l.positions *= (size_t)l.corner[i] + 1;
    }
    for (uint64_t count = 1 + draw(&seed, MOST_VECTORS); count > 0; count--) add_vector(&l, &seed);
    solve(&l);
    return l;
}

void free_lattice(lattice *l)
{
    free(l->values);
    free(l->wins[0]);
    free(l->wins[1]);
}

size_t expect_table(const lattice *l, nim_game *g, uint64_t seed, bool may_refuse)
{
    const size_t corner_at = (size_t)draw(&seed, 6);
    size_t answered = 0;
    for (size_t i = 0; i < 200; i++) {
        nim_heap heaps[MOST_HEAPS];
        const size_t place = i == corner_at ? l->positions - 1 : (size_t)draw(&seed, l->positions);
        const nim_config position = position_in(l, place, heaps);
        uint64_t value;
        bool won;
        nim_status status;
        while ((status = nim_game_wins(g, position, &won)) == NIM_CANCELLED) continue;
        if (status == NIM_OK)
            while ((status = nim_game_value(g, position, &value)) == NIM_CANCELLED) continue;
        if (status == NIM_LIMIT && may_refuse) break;
        OK(status);
        EXPECT(won == l->wins[nim_game_convention(g)][place] && value == l->values[place],
               "%s at %s", l->text.text, show(position).text);
        answered++;
    }
    return answered;
}
