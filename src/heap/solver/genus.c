/* Misere values and genera. Each value is the one Nim heap beside which a position loses. */
#include "heap/solver/genus.h"

enum { MOST_HEAP = 1 << 24 };

static nim_status list(void *user, nim_heap heap, nim_listing *listing)
{
    nim_genera *g = user;
    if (heap <= g->nims) {
        for (nim_heap left = 0; left < heap; left++) NIM_TRY(nim_listing_add(listing, &left, 1));
        return NIM_OK;
    }
    NIM_TRY(nim_walk_start(&g->walk, heap - g->nims));
    while (nim_walk_next(&g->walk)) {
        nim_move move = g->walk.move;
        for (size_t i = 0; i < move.part_count; i++) move.parts[i] += g->nims;
        NIM_TRY(nim_listing_add(listing, move.parts, move.part_count));
    }
    return NIM_OK;
}

/* Starts afresh, with twice the Nim heaps. */
static nim_status widen(nim_solver *solver)
{
    nim_genera *g = solver->genera;
    nim_rules *rules;
    NIM_TRY(nim_rules_from_callback(list, g, NIM_MISERE, &solver->context.options, &rules));
    const nim_effort effort = g->race.search.effort;
    if (g->rules) nim_race_release(&g->race);
    nim_rules_free(g->rules);
    g->rules = rules;
    g->nims = NIM_MAX(2 * g->nims + 1, 3);
    nim_race_init(&g->race, &solver->context, rules);
    g->race.search.effort = effort;
    g->race.growth.hidden = g->nims;
    return NIM_OK;
}

static nim_status prepare(nim_solver *solver)
{
    if (solver->genera) return NIM_OK;
    nim_genera *made = NULL;
    NIM_TRY(NIM_ZEROED(&solver->context, made, 1));
    nim_walk_init(&made->walk, &solver->context, solver->rules);
    solver->genera = made;
    nim_status status = widen(solver);
    if (status != NIM_OK) NIM_FREE(&solver->context, solver->genera);
    return status;
}

static nim_heap renumbered(const nim_genera *g, nim_heap heap)
{
    return heap > 0 ? g->nims + heap : 0;
}

nim_status nim_misere_value(nim_solver *solver, nim_heap heap, uint64_t *value)
{
    /* Ferguson (1974): a subtraction game's heap plays as the Nim heap of its nim value. */
    if (nim_is_subtraction(solver->rules)) {
        NIM_TRY(nim_value(solver, (nim_config){&heap, 1}, value));
        *value ^= *value < 2;
        return NIM_OK;
    }
    if (heap >= MOST_HEAP) return nim_exceed(&solver->context, NIM_LIMIT_HEAPS);
    NIM_TRY(prepare(solver));
    nim_genera *g = solver->genera;
    if (g->heap != heap) g->tried = 0;
    for (g->heap = heap;; g->tried++) {
        if (g->tried > g->nims) NIM_TRY(widen(solver));
        bool wins;
        NIM_TRY(nim_race_wins(&g->race,
                              (nim_config){(nim_heap[]){renumbered(g, heap), g->tried}, 2}, &wins));
        *value = g->tried;
        if (!wins) return NIM_OK;
    }
}

/* Goes on until the elements alternate. Leaves `*count` 0 if a value is past the Nim heaps. */
static nim_status read_exponents(nim_genera *g, nim_heap heap, size_t *count)
{
    const nim_growth *growth = &g->race.growth;
    const nim_monoid *m = &growth->monoid;
    const nim_element two = nim_element_of(growth, 2), four = nim_times(m, two, two);
    nim_element element = nim_element_of(growth, renumbered(g, heap));
    *count = 0;
    for (size_t twos = 0, settled = 0; settled < 2; twos++, element = nim_times(m, element, two)) {
        nim_heap value = 0;
        while (value <= g->nims &&
               !nim_loses(m, nim_times(m, element, nim_element_of(growth, value))))
            value++;
        if (value > g->nims) return NIM_OK;
        NIM_TRY(NIM_RESERVE(growth->context, g->exponents, twos + 1));
        g->exponents[twos] = value;
        settled += nim_times(m, element, four) == element;
        if (settled == 2) *count = twos + 1;
    }
    return NIM_OK;
}

static nim_status tame_exponents(nim_solver *solver, nim_heap heap, size_t *count)
{
    uint64_t value;
    NIM_TRY(nim_value(solver, (nim_config){&heap, 1}, &value));
    NIM_TRY(NIM_RESERVE(&solver->context, solver->genera->exponents, *count = 3));
    uint64_t *exponents = solver->genera->exponents;
    exponents[0] = value ^ (value < 2);
    exponents[1] = value ^ 2;
    exponents[2] = value;
    return NIM_OK;
}

static nim_status wild_exponents(nim_solver *solver, nim_heap heap, size_t *count)
{
    nim_genera *g = solver->genera;
    if (heap >= MOST_HEAP) return nim_exceed(&solver->context, NIM_LIMIT_HEAPS);
    for (;;) {
        NIM_TRY(nim_race_grow(&g->race, g->nims + heap, 0));
        NIM_TRY(read_exponents(g, heap, count));
        if (*count > 0) return NIM_OK;
        NIM_TRY(widen(solver));
    }
}

nim_status nim_genus(nim_solver *solver, nim_heap heap, const uint64_t **values, size_t *count)
{
    NIM_TRY(prepare(solver));
    NIM_TRY(
        (nim_is_subtraction(solver->rules) ? tame_exponents : wild_exponents)(solver, heap, count));
    const uint64_t *exponents = *values = solver->genera->exponents;
    while (*count > 2 && exponents[*count - 1] == exponents[*count - 3]) --*count;
    return NIM_OK;
}

void nim_genera_free(nim_solver *solver)
{
    nim_genera *g = solver->genera;
    if (!g) return;
    nim_race_release(&g->race);
    nim_rules_free(g->rules);
    nim_walk_release(&g->walk);
    nim_free(&solver->context, g->exponents);
    NIM_FREE(&solver->context, solver->genera);
}
