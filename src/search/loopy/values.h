/* Smith's values of a game's components, which add up in normal play even if there are cycles. */
#ifndef LIBNIM_SEARCH_LOOPY_VALUES_H
#define LIBNIM_SEARCH_LOOPY_VALUES_H

#include "search/loopy/labelling.h"
#include "search/loopy/scope.h"

#define NIM_NO_RANK UINT32_MAX

/* What is known of some components side by side. */
typedef struct nim_total {
    uint64_t value;    /* the XOR of the labelled ones */
    uint32_t rank;     /* the highest, or NIM_NO_RANK if one is unlabelled */
    size_t unlabelled; /* how many are, */
    size_t infinite;   /* and how many of those never will be labelled */
    uint32_t
        open; /* the XOR of the unlabelled ones' numbers: that of the only one, if there is one */
    struct nim_values *values; /* that gave those numbers; they last until it is next asked */
} nim_total;

typedef enum nim_need {
    NIM_AS_KNOWN,
    NIM_VALUE_NEEDED,  /* every component is labelled or infinite, or two are infinite */
    NIM_OUTCOME_NEEDED /* the same, or the one that is unlabelled has the exit that wins */
} nim_need;

/* All zeros but for the first two fields and the scope's context to begin with. */
typedef struct nim_values {
    nim_components *components;
    uint64_t *followed; /* counts the components */
    nim_scope scope;

    nim_label
        *labels; /* by component, or by node of the tree's own graph; NIM_NO_RANK is infinite */
    size_t label_count;
    uint32_t rounds;
    uint32_t *roots; /* the components of the position at hand */
    uint64_t *exits;
} nim_values;

/* Totals a position beside a Nim heap of the size `beside`. Gives NIM_OVERFLOW if all that is left
 * to explore has options past 64 bits. */
nim_status nim_find_total(nim_values *v, nim_config position, uint64_t beside, nim_need need,
                          nim_total *total);

/* Gives the finite values that a total with one unlabelled component is known to have a move to, in
 * ascending order. They last until the next call. Any other total has none. */
nim_status nim_find_exits(nim_total total, nim_config *exits);

/* The outcome of a total that has met NIM_OUTCOME_NEEDED. */
nim_status nim_outcome_of(nim_total total, nim_outcome *outcome);

void nim_values_release(nim_values *v);

#endif
