/* Misere outcomes by a quotient or by search, whichever gets there first. Nothing tells beforehand
 * which that is, so they take turns. The search stops at any position that the quotient covers. */
#ifndef LIBNIM_HEAP_SOLVER_RACE_H
#define LIBNIM_HEAP_SOLVER_RACE_H

#include "heap/misere/grow.h"
#include "heap/search/search.h"

typedef struct nim_race {
    nim_growth growth;
    nim_search search;
    enum { NIM_RESTING, NIM_SEARCH_TURN, NIM_SHARED_TURN, NIM_GROWING_ALONE } turn;
    uint64_t searched, grown; /* the work of each, in all */
    size_t taken;             /* bytes, by the quotient's turns */
    bool crowded;             /* whether the quotient needs more than its share of memory */
    nim_limit stuck;          /* the limit that it met even alone, if any */
    nim_heap stuck_at;
    size_t stuck_with; /* the bytes held after that; with fewer, memory may suffice */
    uint64_t lost; /* the fingerprint of a question, since cancelled, that the search failed at */
} nim_race;

/* The race must not move afterwards. */
void nim_race_init(nim_race *race, nim_context *context, const nim_rules *rules);

nim_status nim_race_wins(nim_race *race, nim_config config, bool *wins);

/* As nim_grow, with all memory to itself. Unless `until` is 0 it gives up, with NIM_OK, when the
 * quotient has had that much work in all. */
nim_status nim_race_grow(nim_race *race, nim_heap last, uint64_t until);

/* Frees what its present turn can do without. */
void nim_race_reclaim(nim_race *race);

void nim_race_release(nim_race *race);

#endif
