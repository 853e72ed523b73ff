/* What nim_quotient shows of a monoid. */
#ifndef LIBNIM_HEAP_MISERE_PRESENT_H
#define LIBNIM_HEAP_MISERE_PRESENT_H

#include "heap/misere/monoid.h"

typedef struct nim_presentation {
    nim_heap *generators;
    uint32_t *words, *relations;
    size_t generator_count, relation_count;
} nim_presentation;

/* The caller releases it, whatever the status. */
nim_status nim_present(nim_presentation *presentation, nim_context *context,
                       const nim_monoid *monoid);

void nim_presentation_release(nim_presentation *presentation, nim_context *context);

#endif
