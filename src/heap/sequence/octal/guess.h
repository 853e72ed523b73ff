/* The guess. In: the values, the census and the pages. Out: for each heap of a run, the least
 * common value that it cannot reach, supposing that the guesses before it are right. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_GUESS_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_GUESS_H

#include "core/pool/pool.h"
#include "heap/sequence/octal/near.h"

/* Set the first three, and zero the rest. */
typedef struct nim_guesser {
    const nim_octal_game *game;
    const nim_census *census;
    nim_pages *pages;
    uint64_t cost; /* picoseconds a heap, as the plan expects */

    /* The plan, and what it was made for. */
    uint64_t choice, shape, planned_at;
    size_t rare_count, span, units, threads;
    /* The moves that reach common values. Those that go further back than the pages come last. */
    nim_offset *offsets;
    size_t offset_count, within;
    bool shared; /* whether other threads gather the far ones, some blocks ahead */
    nim_sources close, far;
    nim_near near;
    uint64_t *near_block;

    uint8_t *ring;   /* holds the reach of the blocks under way */
    size_t first;    /* the heap from which tasks count blocks */
    size_t deciding; /* the block that the kernel is deciding */
    uint8_t *seen;
} nim_guesser;

/* Whether the stage applies: the rare heaps are listed, and no move leaves one alone. */
bool nim_can_guess(const nim_octal_game *game, const nim_census *census);

/* Prepares to guess from the next heap on. The pages must end there. */
nim_status nim_guess_plan(nim_guesser *guesser, size_t threads);

/* Writes guesses into the values and the pages, from where those end to `end` at most. Returns
 * where it stopped: early if a guess would be a new largest value. */
size_t nim_guess(nim_guesser *guesser, nim_pool *pool, size_t end);

void nim_guesser_release(nim_guesser *guesser);

#endif
