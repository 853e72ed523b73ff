/* The misere quotient of more and more heaps. */
#ifndef LIBNIM_HEAP_MISERE_GROW_H
#define LIBNIM_HEAP_MISERE_GROW_H

#include <nim/quotient.h>

#include "heap/misere/present.h"
#include "heap/rules/rules.h"

typedef struct nim_growth {
    nim_quotient shown; /* first, so that a caller's pointer to it points to the growth too */
    nim_context *context;
    const nim_rules *rules;
    nim_monoid monoid; /* verified up to the last heap shown; of order 0 before the first call */
    nim_presentation presentation;
    nim_heap hidden;               /* the first heaps, which progress and failures do not count */
    uint64_t version;              /* counts the times that the elements were numbered anew */
    size_t looked;                 /* the last heap when a period was last sought */
    struct nim_workshop *workshop; /* the work on the next heap, or NULL */
} nim_growth;

/* grow.c */

void nim_growth_init(nim_growth *growth, nim_context *context, const nim_rules *rules);

/* Makes it cover every heap up to `last`. After a cancel, the next call goes on. */
nim_status nim_grow(nim_growth *growth, nim_heap last);

/* Frees all but the verified quotient. */
void nim_growth_shrink(nim_growth *growth);

void nim_growth_release(nim_growth *growth);

static inline bool nim_covers(const nim_growth *growth, nim_heap heap)
{
    return growth->monoid.order > 0 &&
           (growth->shown.period > 0 || heap <= growth->shown.last_heap);
}

/* Of a heap that is covered. */
static inline nim_element nim_element_of(const nim_growth *growth, nim_heap heap)
{
    const nim_quotient *q = &growth->shown;
    if (heap > q->last_heap && q->period > 0)
        heap = q->preperiod + (heap - q->preperiod) % q->period;
    return growth->monoid.heaps[heap];
}

static inline nim_element nim_product_of(const nim_growth *growth, nim_config config)
{
    nim_element product = 0;
    for (size_t i = 0; i < config.count; i++)
        product = nim_times(&growth->monoid, product, nim_element_of(growth, config.heaps[i]));
    return product;
}

/* period.c */

/* Whether the theorem applies to the rules. */
bool nim_quotient_may_repeat(const nim_rules *rules);

/* Sets the period if the verified heaps prove one. Linear time. */
nim_status nim_quotient_look(nim_growth *growth);

#endif
