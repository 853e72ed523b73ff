/* Verification. In: a monoid. Out, heap by heap: that it predicts every outcome, or the least
 * position where it does not. */
#ifndef LIBNIM_HEAP_MISERE_VERIFY_H
#define LIBNIM_HEAP_MISERE_VERIFY_H

#include "heap/misere/options.h"

/* Initialize the options' walk, and zero the rest. */
typedef struct nim_verifier {
    size_t heap;          /* the last that has been taken in */
    nim_position failure; /* the least so far; it is final after the monoid's last heap */
    bool unmatched; /* whether the next heap, which the monoid lacks, can be none of its elements */

    nim_option_set options;
    /* A context is the element of the rest of a position. Each heap has a set of contexts in which
     * it has a winning move. A heap needs no check if an earlier one has its element and no context
     * that it lacks. The other heaps are the types, and `winning` has their sets. */
    size_t *types, type_count;
    uint64_t *winning;

    struct nim_stalemate *stalemates; /* in the order of their positions */
    size_t count, done;               /* how many, and how many have had the last type added */
    uint64_t *reached;                /* the same as a set */
    /* For each element e, a linked list of the elements that the last type multiplies to e. */
    nim_element *firsts, *nexts;
    bool adding;
} nim_verifier;

/* Takes in the next heap. If the monoid lacks it, that is added with the only element that it could
 * have. After a cancel, the same call goes on. */
nim_status nim_verify_next(nim_verifier *verifier, const nim_pace *pace, nim_monoid *monoid);

/* Makes it ready for another monoid. */
void nim_verifier_reset(nim_verifier *verifier);

void nim_verifier_release(nim_verifier *verifier, nim_context *context);

#endif
