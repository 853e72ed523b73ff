/* Reduction. In: a labelled cover. Out: the monoid of its members that no context tells apart. */
#ifndef LIBNIM_HEAP_MISERE_REDUCE_H
#define LIBNIM_HEAP_MISERE_REDUCE_H

#include "heap/misere/cover.h"

/* All zeros to begin with. */
typedef struct nim_reducer {
    size_t generator;   /* the classes are stable under those before it */
    size_t order, rows; /* the classes, and the rows of the table that are made */
    bool stepping;      /* whether `steps` are those of the generator */
    uint32_t *steps; /* Each member times the generator. In the end, each class's first member. */
    uint32_t *fresh; /* the next classes */
    struct nim_split *splits;
    uint64_t *losing;
} nim_reducer;

/* After a cancel, the same call goes on. It is then ready for another cover. */
nim_status nim_reduce(nim_reducer *reducer, nim_cover *cover, const nim_pace *pace,
                      nim_monoid *monoid);

void nim_reducer_release(nim_reducer *reducer, nim_context *context);

#endif
