/* The proof. In: the values and the pages, with a batch of common guesses past the values. Out: the
 * first heap of the batch that has no witness to some rare value below its guess. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_PROVE_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_PROVE_H

#include "core/pool/pool.h"
#include "heap/sequence/octal/learn.h"

/* Set the first two, and zero the rest. */
typedef struct nim_prover {
    const nim_octal_game *game;
    const nim_pages *pages;
    bool counting; /* set this to have the batch's values counted too, by the same threads */

    nim_witnesses witnesses;
    uint64_t shape, learned_at;

    /* The batch. */
    size_t slice; /* heaps in a task, which are whole stripes */
    size_t posted;
    atomic_size_t end;
    atomic_size_t wrong; /* the first heap whose guess failed, or SIZE_MAX */
    uint32_t *counts;    /* for each thread; after a batch, the first span has the sums */
    size_t threads;
} nim_prover;

/* Begins a batch at the next heap. It takes the pool's background queue until it ends. */
nim_status nim_prove_begin(nim_prover *prover, nim_pool *pool);

/* Hands over the guesses up to `end`, which closes a slice unless they are the last. Returns false
 * if some guess is known to be wrong already. */
bool nim_prove_to(nim_prover *prover, nim_pool *pool, size_t end);

/* Returns the first heap whose guess is wrong, or SIZE_MAX. */
size_t nim_prove_end(nim_prover *prover, nim_pool *pool);

void nim_prover_release(nim_prover *prover);

#endif
