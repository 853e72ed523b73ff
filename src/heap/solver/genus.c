/* A position's misere value is the one Nim heap beside which it loses. So it can be read from the
 * quotient of the game with some Nim heaps added, or found by search; the two race. Each question
 * starts with the fewest Nim heaps, because more of them make the quotient harder. */
#include "heap/solver/genus.h"

#include "heap/solver/tally.h"
#include "search/genus.h"

enum { MOST_HEAP = 1 << 24 };

static nim_status list(void *user, nim_heap heap, nim_listing *listing)
{
    nim_extension *x = user;
    if (heap <= x->nims) {
        for (nim_heap left = 0; left < heap; left++) NIM_TRY(nim_listing_add(listing, &left, 1));
        return NIM_OK;
    }
    NIM_TRY(nim_walk_start(&x->walk, heap - x->nims));
    while (nim_walk_next(&x->walk)) {
        nim_move move = x->walk.move;
        for (size_t i = 0; i < move.part_count; i++) move.parts[i] += x->nims;
        NIM_TRY(nim_listing_add(listing, move.parts, move.part_count));
    }
    return NIM_OK;
}

static nim_status extend(nim_solver *solver, nim_heap nims, nim_extension **made)
{
    nim_context *context = &solver->context;
    nim_extension *x = NULL;
    NIM_TRY(NIM_ZEROED(context, x, 1));
    const nim_status status =
        nim_rules_from_callback(list, x, NIM_MISERE, &context->options, &x->rules);
    if (status != NIM_OK) nim_free(context, x);
    NIM_TRY(status);
    nim_walk_init(&x->walk, context, solver->rules);
    nim_growth_init(&x->race.growth, context, x->rules);
    x->race.growth.hidden = x->nims = nims;
    *made = x;
    return NIM_OK;
}

void nim_extensions_free(nim_solver *solver)
{
    for (nim_extension *x; (x = solver->extensions);) {
        solver->extensions = x->next;
        nim_growth_release(&x->race.growth);
        nim_rules_free(x->rules);
        nim_walk_release(&x->walk);
        nim_free(&solver->context, x);
    }
}

typedef struct question {
    nim_solver *solver;
    bool whole;
    size_t count; /* of the solver's exponents, once they are the answer */
} question;

static nim_status answer(question *q, nim_config exponents)
{
    NIM_TRY(nim_config_copy(&q->solver->context, exponents, &q->solver->exponents));
    q->count = exponents.count;
    return NIM_OK;
}

static nim_status search(void *user, nim_config config)
{
    question *q = user;
    nim_config exponents;
    NIM_TRY(nim_search_genus(&q->solver->search.search, config, q->whole, &exponents));
    return answer(q, exponents);
}

/* Multiplies by a heap of 2 until the elements alternate. It gives no answer if an exponent is past
 * the extension's Nim heaps. */
static nim_status read_quotient(question *q, const nim_extension *x, nim_config config)
{
    const nim_growth *g = &x->race.growth;
    const nim_monoid *m = &g->monoid;
    const nim_element two = nim_element_of(g, 2), four = nim_times(m, two, two);
    nim_element element = 0;
    for (size_t i = 0; i < config.count; i++)
        if (config.heaps[i] > 0)
            element = nim_times(m, element, nim_element_of(g, x->nims + config.heaps[i]));
    size_t count = 0;
    for (size_t settled = 0; q->whole ? settled < 2 : count == 0; count++) {
        nim_heap value = 0;
        while (!nim_loses(m, nim_times(m, element, nim_element_of(g, value))))
            if (++value > x->nims) return NIM_OK;
        NIM_TRY(NIM_RESERVE(g->context, q->solver->exponents, count + 1));
        q->solver->exponents[count] = value;
        settled += nim_times(m, element, four) == element;
        element = nim_times(m, element, two);
    }
    q->count = count;
    return NIM_OK;
}

static nim_status find_wild(question *q, nim_config config)
{
    const nim_heap largest = nim_largest_heap(config);
    if (largest >= MOST_HEAP) return nim_exceed(&q->solver->context, NIM_LIMIT_HEAPS);
    nim_extension **x = &q->solver->extensions;
    for (nim_heap nims = 3; q->count == 0; nims = 2 * nims + 1, x = &(*x)->next) {
        nim_rival rival = {.search = search, .user = q, .position = config};
        if (!*x) NIM_TRY(extend(q->solver, nims, x));
        NIM_TRY(nim_race_run(&(*x)->race, nims + largest, &rival));
        if (!rival.answered) NIM_TRY(read_quotient(q, *x, config));
    }
    return NIM_OK;
}

/* Ferguson (1974): a subtraction game's heap plays as the Nim heap of its nim value. */
static nim_status find_tame(question *q, nim_config config)
{
    nim_tally t;
    NIM_TRY(nim_tally_config(&q->solver->sequence, config, &t));
    return answer(q, (nim_config){(nim_heap[]){t.value ^ (t.large == 0), t.value ^ 2, t.value}, 3});
}

nim_status nim_solver_genus(nim_solver *solver, nim_config config, bool whole,
                            nim_config *exponents)
{
    question q = {.solver = solver, .whole = whole};
    const bool tame = nim_is_subtraction(solver->rules);
    NIM_TRY(NIM_WITH_ROOM(&solver->context, (tame ? find_tame : find_wild)(&q, config)));
    *exponents = (nim_config){solver->exponents, nim_shorten_genus(solver->exponents, q.count)};
    return NIM_OK;
}

nim_status nim_misere_value(nim_solver *solver, nim_heap heap, uint64_t *value)
{
    nim_config exponents;
    NIM_TRY(nim_solver_genus(solver, (nim_config){&heap, 1}, false, &exponents));
    *value = exponents.heaps[0];
    return NIM_OK;
}

nim_status nim_genus(nim_solver *solver, nim_heap heap, const uint64_t **values, size_t *count)
{
    nim_config exponents;
    NIM_TRY(nim_solver_genus(solver, (nim_config){&heap, 1}, true, &exponents));
    *values = exponents.heaps;
    *count = exponents.count;
    return NIM_OK;
}
