/* The inside of nim_solver. */
#ifndef LIBNIM_SOLVER_SOLVER_H
#define LIBNIM_SOLVER_SOLVER_H

#include <nim/solver.h>

#include "search/search.h"
#include "sequence/sequence.h"
#include "solver/kayles.h"

struct nim_solver {
    nim_context context;
    const nim_rules *rules;
    nim_method method;
    nim_search search;
    nim_sequence sequence;
    nim_heap *successor; /* scratch */
};

/* All that theory needs to know of a configuration. */
typedef struct nim_tally {
    uint64_t value; /* modulo 2^64 */
    bool overflows; /* whether the value has bit 64 too */
    size_t large;   /* heaps of a value above 1 */
    nim_kayles_tally kayles;
} nim_tally;

/* Computes the values that the configuration needs, and adds them up. */
nim_status nim_tally_config(nim_solver *solver, nim_config config, nim_tally *tally);

/* Adds a heap whose value is known, or takes it away if `sign` is -1. */
void nim_tally_heap(const nim_solver *solver, nim_tally *tally, nim_heap heap, int sign);

/* The outcome, by any method but search. */
bool nim_tally_wins(const nim_solver *solver, const nim_tally *tally);

#endif
