/* The proof. In: the values, the classes, and a batch of common guesses past the values. Out: the
 * first heap of the batch that cannot reach some rare value below its guess. */
#ifndef LIBNIM_SEQUENCE_OCTAL_PROVE_H
#define LIBNIM_SEQUENCE_OCTAL_PROVE_H

#include "sequence/octal/census.h"
#include "sequence/pool/pool.h"

enum { NIM_BATCH_TILES = 256 };

typedef struct nim_witnesses nim_witnesses;

/* Set the first two, and zero the rest. */
typedef struct nim_prover {
    const nim_octal_game *game;
    const nim_census *census;

    /* The plan, and what it was made for. */
    size_t planned, span, threads;
    nim_witnesses *learned; /* by each thread */
    uint32_t *frequency;    /* of each value among recent heaps */
    size_t parts;           /* the lists draw on the smaller parts from 1 to this */
    size_t lines;           /* in a plane */
    size_t most_planes, list_size;
    size_t ample; /* the merit of a witness that ends the hunt for a better one */

    /* The batch. */
    size_t tiles;
    size_t counts[NIM_BATCH_TILES];
    atomic_size_t wrong; /* the first heap whose guess failed, or SIZE_MAX */
} nim_prover;

/* Whether the stage applies: there are enough values to draw small parts from. */
bool nim_can_prove(const nim_octal_game *game);

/* Begins a batch at the next heap. It takes the pool's background queue until it ends. */
nim_status nim_prove_begin(nim_prover *prover, nim_pool *pool);

/* Hands over the next `count` guesses: a whole tile, unless it is the last. Returns false if some
 * guess is known to be wrong already. */
bool nim_prove_tile(nim_prover *prover, nim_pool *pool, size_t count);

/* Returns the first heap whose guess is wrong, or SIZE_MAX. */
size_t nim_prove_end(nim_prover *prover, nim_pool *pool);

void nim_prover_release(nim_prover *prover);

#endif
