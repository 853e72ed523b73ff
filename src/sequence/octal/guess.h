/* The guess. In: the values and the census. Out: for each heap of a run, the least common value
 * that it cannot reach, if all heaps of the run before it have their guesses. */
#ifndef LIBNIM_SEQUENCE_OCTAL_GUESS_H
#define LIBNIM_SEQUENCE_OCTAL_GUESS_H

#include "sequence/octal/census.h"
#include "sequence/pool/pool.h"

/* A split with a rare part, or a move that leaves one part. From heap n it leaves a part of
 * n - back, and besides that `value`. */
typedef struct nim_offset {
    size_t back;
    uint16_t value;
} nim_offset;

/* Common values are numbered in order. Slice s of the rows has a byte for each recent heap, in
 * which bit b says that its value has the number 8s + b. */
typedef struct nim_rows {
    uint8_t *bytes;
    nim_classes classes; /* that they were made for */
    size_t slices, stride;
    size_t window;       /* the heaps before the next that they always hold */
    size_t base, filled; /* they hold these heaps */
} nim_rows;

/* Set the first two, and zero the rest. */
typedef struct nim_guesser {
    const nim_octal_game *game;
    const nim_census *census;
    uint64_t cost; /* out of the plan: cycles a heap, with the proof, roughly */

    nim_rows rows;

    /* The plan, and what it was made for. */
    uint64_t choice;
    size_t rare_count, span, threads;
    nim_offset *offsets;
    size_t offset_count;
    nim_near *near;
    nim_offset *distant; /* further back than the rows go */
    size_t distant_count;
    int32_t *sources; /* the other offsets, as places in the rows: by slice, level and group */
    uint32_t *bounds;
    uint16_t *values; /* [2 * number + parity of heap] */
    size_t slices;    /* that are gathered; a heap that reaches them all is guessed singly */
    bool shared;      /* whether other threads gather a block ahead */

    uint8_t *reach;    /* two blocks of `slices` lines */
    size_t gathering;  /* the block that tasks are gathering for */
    uint8_t *gathered; /* and where */
    uint8_t *seen;
} nim_guesser;

/* Whether the stage applies: the rare heaps are listed, and no move leaves one alone. */
bool nim_can_guess(const nim_octal_game *game, const nim_census *census);

/* Prepares to guess from the next heap on. */
nim_status nim_guess_plan(nim_guesser *guesser, size_t threads);

/* Writes guesses from `start`, which is next or follows the last guess, to `end` at most. Returns
 * where it stopped: early if a guess would be a new largest value. */
size_t nim_guess(nim_guesser *guesser, nim_pool *pool, size_t start, size_t end);

/* Drops the guesses from `heap` on. */
void nim_guess_forget(nim_guesser *guesser, size_t heap);

void nim_guesser_release(nim_guesser *guesser);

#endif
