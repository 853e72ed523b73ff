/* The elements of a heap's options. */
#ifndef LIBNIM_HEAP_MISERE_OPTIONS_H
#define LIBNIM_HEAP_MISERE_OPTIONS_H

#include "heap/misere/monoid.h"
#include "heap/rules/walk.h"

/* Initialize the walk, and zero the rest. */
typedef struct nim_option_set {
    nim_element *elements; /* distinct */
    size_t count;

    nim_walk walk;
    bool begun, more; /* whether a heap is under way, and the walk stands on an option */
    uint8_t *seen;
} nim_option_set;

/* The monoid must have all smaller heaps. After a cancel, the same call goes on. */
nim_status nim_collect_options(nim_option_set *set, const nim_pace *pace, const nim_monoid *monoid,
                               size_t heap);

void nim_option_set_release(nim_option_set *set, nim_context *context);

#endif
