/* A misere question, answered by a quotient or by search, whichever gets there first. Nothing tells
 * beforehand which that is, so they take turns. */
#ifndef LIBNIM_HEAP_SOLVER_RACE_H
#define LIBNIM_HEAP_SOLVER_RACE_H

#include "heap/misere/grow.h"

/* All zeros but for the growth to begin with. */
typedef struct nim_race {
    nim_growth growth;
    uint64_t searched, grown; /* the work of each, in all */
    size_t taken;             /* bytes, by the quotient's turns */
    bool crowded;             /* whether the quotient needs more than its share of memory */
    nim_limit stuck;          /* the limit that it met even alone, if any */
    nim_heap stuck_at;
    size_t stuck_with; /* the bytes held after that; with fewer, memory may suffice */
    uint64_t lost; /* the fingerprint of a question, since cancelled, that the search failed at */
} nim_race;

/* The quotient's rival. Its search goes on after a cancel, and keeps its answer in `user`. */
typedef struct nim_rival {
    nim_status (*search)(void *user, nim_config position);
    void *user;
    nim_config position;
    bool answered;
} nim_rival;

/* Goes on until the quotient covers heap `last`, or the rival has answered. */
nim_status nim_race_run(nim_race *race, nim_heap last, nim_rival *rival);

/* As nim_grow, but it gives up, with NIM_OK, when the quotient has had so much work in all. */
nim_status nim_race_grow_briefly(nim_race *race, nim_heap last, uint64_t until);

#endif
