/* A batch of heaps: one thread guesses, while all prove what has been guessed so far. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_BATCH_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_BATCH_H

#include "heap/sequence/octal/guess.h"
#include "heap/sequence/octal/prove.h"

typedef struct nim_octal_batch {
    nim_pages pages;
    nim_guesser guesser;
    nim_prover prover;
    uint64_t cost; /* picoseconds a heap, in the last run */
} nim_octal_batch;

/* The batch must not move afterwards. */
void nim_batch_init(nim_octal_batch *batch, const nim_octal_game *game, const nim_census *census);

/* Whether the stages apply. */
bool nim_can_batch(const nim_octal_game *game, const nim_census *census);

/* Writes values from the next heap to before `*end` at most, and sets `*end` to where it stopped.
 * They are common, and none is a new largest. Sets `refuted` if the heap there was tried in vain.
 * Only values that have been proved before may be made without `proving`. */
nim_status nim_batch_run(nim_octal_batch *batch, nim_pool *pool, bool proving, size_t *end,
                         bool *refuted);

void nim_batch_release(nim_octal_batch *batch);

#endif
