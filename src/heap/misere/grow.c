/* Adding heaps one at a time. A candidate is verified, repaired where it first fails, and verified
 * again. Only one that passes replaces the quotient. */
#include "heap/misere/grow.h"

#include "heap/misere/reduce.h"
#include "heap/misere/repair.h"
#include "heap/misere/verify.h"

typedef struct nim_workshop {
    enum { VERIFYING, REPAIRING, LABELLING, REDUCING } step;
    nim_monoid trial; /* of order 0 while the quotient's own monoid is tried on a new heap */
    nim_monoid next;
    nim_verifier verifier;
    nim_repair repair;
    nim_cover cover;
    nim_reducer reducer;
} workshop;

void nim_growth_init(nim_growth *g, nim_context *context, const nim_rules *rules)
{
    *g = (nim_growth){.context = context, .rules = rules};
}

/* Makes the monoid the quotient's, and leaves the old one in its place. */
static nim_status adopt(nim_growth *g, nim_monoid *monoid)
{
    nim_presentation p;
    nim_status status = nim_present(&p, g->context, monoid);
    nim_presentation_release(status == NIM_OK ? &g->presentation : &p, g->context);
    NIM_TRY(status);
    const nim_monoid old = g->monoid;
    g->monoid = *monoid;
    g->presentation = p;
    g->shown = (nim_quotient){.last_heap = monoid->heap_count - 1,
                              .order = monoid->order,
                              .generator_count = p.generator_count,
                              .generators = p.generators,
                              .words = p.words,
                              .relation_count = p.relation_count,
                              .relations = p.relations};
    for (size_t element = 0; element < monoid->order; element++)
        g->shown.losing += nim_loses(monoid, element);
    g->version++;
    *monoid = old;
    return NIM_OK;
}

/* Heap 0 alone has a quotient of one element. */
static nim_status begin(nim_growth *g)
{
    nim_monoid m = {0};
    nim_status status = nim_monoid_open(&m, g->context, 1, 1);
    if (status == NIM_OK) {
        m.products[0] = m.heaps[0] = 0;
        status = adopt(g, &m);
    }
    nim_monoid_release(&m, g->context);
    return status;
}

static nim_status verify(nim_growth *g, const nim_pace *pace, nim_monoid *m)
{
    workshop *w = g->workshop;
    nim_verifier *v = &w->verifier;
    const size_t heap = (size_t)g->shown.last_heap + 1;
    while (v->heap < heap && !v->unmatched) NIM_TRY(nim_verify_next(v, pace, m));
    if (v->unmatched) v->failure = (nim_position){1, {heap}};
    if (v->failure.rows > 0) {
        nim_repair_begin(&w->repair, &v->failure);
        w->step = REPAIRING;
        return NIM_OK;
    }
    if (m == &w->trial) NIM_TRY(adopt(g, m));
    nim_monoid_release(&w->trial, g->context);
    g->shown.last_heap = heap;
    return NIM_OK;
}

static nim_status work(nim_growth *g, const nim_pace *pace)
{
    workshop *w = g->workshop;
    nim_monoid *m = w->trial.order > 0 ? &w->trial : &g->monoid;
    if (w->step == VERIFYING) return verify(g, pace, m);
    if (w->step == REPAIRING) NIM_TRY(nim_repair_find(&w->repair, &w->cover, pace, m));
    if (w->step == REPAIRING) w->step = LABELLING;
    if (w->step == LABELLING) NIM_TRY(nim_cover_label(&w->cover, pace));
    w->step = REDUCING;
    NIM_TRY(nim_reduce(&w->reducer, &w->cover, pace, &w->next));
    nim_monoid_release(&w->trial, g->context);
    w->trial = w->next;
    w->next = (nim_monoid){0};
    nim_verifier_reset(&w->verifier);
    w->step = VERIFYING;
    return NIM_OK;
}

static nim_heap reached(const nim_growth *g)
{
    return NIM_MAX(g->shown.last_heap, g->hidden) - g->hidden;
}

static nim_status grow(nim_growth *g, nim_heap last)
{
    if (g->monoid.order == 0) NIM_TRY(begin(g));
    if (!g->workshop && !nim_covers(g, last)) {
        NIM_TRY(NIM_ZEROED(g->context, g->workshop, 1));
        nim_walk_init(&g->workshop->verifier.options.walk, g->context, g->rules);
        nim_walk_init(&g->workshop->cover.walk, g->context, g->rules);
    }
    while (!nim_covers(g, last)) {
        const nim_pace pace = {g->context, reached(g), NIM_MAX(last, g->hidden + 1) - g->hidden};
        NIM_TRY(work(g, &pace));
        /* Looking after each growth by a sixteenth keeps the total cost of looking linear. */
        if (g->shown.last_heap > g->looked + g->looked / 16) NIM_TRY(nim_quotient_look(g));
    }
    return NIM_OK;
}

nim_status nim_grow(nim_growth *g, nim_heap last)
{
    nim_activity before = nim_start(g->context, NIM_GROWING);
    nim_status status = grow(g, last);
    /* A failure can leave a step half made. */
    if ((status != NIM_OK && status != NIM_CANCELLED) || g->shown.period > 0) nim_growth_shrink(g);
    g->context->verified = reached(g);
    g->context->doing = before;
    return status;
}

void nim_growth_shrink(nim_growth *g)
{
    workshop *w = g->workshop;
    if (!w) return;
    nim_monoid_release(&w->trial, g->context);
    nim_monoid_release(&w->next, g->context);
    nim_verifier_release(&w->verifier, g->context);
    nim_free(g->context, w->repair.weights);
    nim_cover_release(&w->cover, g->context);
    nim_reducer_release(&w->reducer, g->context);
    NIM_FREE(g->context, g->workshop);
    g->monoid.heap_count = (size_t)g->shown.last_heap + 1;
}

void nim_growth_release(nim_growth *g)
{
    nim_growth_shrink(g);
    nim_monoid_release(&g->monoid, g->context);
    nim_presentation_release(&g->presentation, g->context);
}
