/* The engine for finite codes that leave at most two parts. docs/algorithms.md has the method.
 *
 *   census.c   chooses a mask under which few heaps are rare, and lists them
 *   scan.c     decides heaps one by one, from all the splits that could matter
 *   guess.c    gives whole blocks of heaps the least common value that they cannot reach
 *   prove.c    finds a witness for every rare value below each guess
 *   octal.c    chooses between scanning and guessing */
#ifndef LIBNIM_SEQUENCE_OCTAL_OCTAL_H
#define LIBNIM_SEQUENCE_OCTAL_OCTAL_H

#include "sequence/pool/pool.h"
#include "sequence/sequence.h"

/* A value is common for a heap if its masked bits have odd parity, counting the heap's own parity
 * in with them if `by_position` is 1. The XOR of two common parts, or of two rare ones, is rare. */
typedef struct nim_classes {
    unsigned mask;
    size_t by_position;
    size_t phase; /* the parity of all amounts that split, if `by_position` is 1 */
    bool sparse;  /* whether few enough heaps are rare for the list to be kept */
    size_t *rare; /* ascending */
    size_t rare_count;
    size_t listed; /* the list covers the heaps below this */

    uint64_t *counts; /* [2 * value + parity of heap], for the heaps below `counted` */
    size_t counted, span;
    size_t rare_when_chosen;
    size_t variety; /* the number of values in use, if all were equally frequent */
    size_t prefix;  /* a scan takes every split with a part below this, and then only rare ones */
    size_t rare_in_prefix;
} nim_classes;

/* A split with a rare part, or a move that leaves one part. From heap n it leaves a part of
 * n - back, and besides that `value`. */
typedef struct nim_offset {
    size_t back;
    uint16_t value;
} nim_offset;

typedef struct nim_guesser {
    nim_offset *offsets;
    size_t offset_count;
    nim_near *near;
    nim_offset *distant; /* further back than the rows go */
    size_t distant_count;
    int32_t *sources; /* the other offsets, as places in the rows: by slice, level and group */
    uint32_t *bounds;

    /* Common values are numbered in order. Slice s of the rows has a byte for each recent heap,
     * in which bit b says that its value has the number 8s + b. */
    uint8_t *rows;
    size_t row_slices, stride, window;
    size_t base, filled; /* the rows hold these heaps */
    unsigned rows_mask;  /* the classes that they were made for */
    size_t rows_by_position;

    uint8_t *reach; /* two blocks of `slices` lines */
    size_t slices;
    bool shared;       /* whether other threads gather a block ahead */
    size_t gathering;  /* the block that tasks are gathering for */
    uint8_t *gathered; /* and where */
    uint16_t *values;  /* [2 * number + parity of heap] */
    uint8_t *seen;
    uint64_t cost;        /* cycles a heap, roughly */
    size_t span, threads; /* that the plan was made for */
} nim_guesser;

enum { NIM_BATCH_TILES = 256 };

/* What one thread has learned about witnesses. */
typedef struct nim_witnesses {
    int32_t *lists;    /* for each value, places in the planes */
    uint32_t *lengths; /* of the lists */
    uint8_t *planes;
    uint16_t *plane_values; /* which value each plane shows */
    uint16_t *plane_of;     /* for each value, 1 + its plane, or 0 */
    size_t plane_count;
    uint16_t *larger; /* the values that the planes are made from */
    uint8_t *with;    /* for each value, the tile of the heaps guessed to have it */
} nim_witnesses;

typedef struct nim_prover {
    nim_witnesses *threads;
    uint32_t *frequency; /* of each value among recent heaps */
    size_t parts;        /* the lists draw on the smaller parts from 1 to this */
    size_t lines;        /* in a plane */
    size_t most_planes, list_size;
    size_t ample;   /* the merit of a witness that ends the hunt for a better one */
    size_t planned; /* how many values were held when the plan was made */
    size_t span;    /* that the plan was made for */
    size_t start;   /* of the batch being proved */
    size_t counts[NIM_BATCH_TILES];
    atomic_size_t wrong; /* the first heap whose guess failed, or SIZE_MAX */
} nim_prover;

typedef struct nim_octal {
    nim_sequence *sequence;
    nim_code code;
    size_t *splits; /* the amounts that may leave two parts */
    size_t split_count;
    nim_classes classes;
    nim_guesser guesser;
    nim_prover prover;
    bool guesser_ready;
    size_t scan_until;

    uint8_t *seen; /* scan.c: a row for each heap of a block */
    size_t seen_size;
    size_t *trusted;
} nim_octal;

static inline uint16_t *nim_octal_values(const nim_octal *octal)
{
    return octal->sequence->store.values;
}

/* The bytes for a table that only buys speed: what it wants, or less under a tight limit. */
static inline size_t nim_allowance(const nim_octal *octal, size_t wanted)
{
    return NIM_MIN(wanted, octal->sequence->context->options.memory_limit / 8);
}

static inline bool nim_is_common(const nim_classes *classes, size_t value, size_t heap)
{
    return (size_t)__builtin_parity((unsigned)value & classes->mask) !=
           ((heap ^ classes->phase) & classes->by_position);
}

/* The largest smaller part that taking `take` from `heap` can leave; 0 if it cannot split. */
static inline size_t nim_last_part(const nim_octal *octal, size_t heap, size_t take)
{
    size_t unequal = (octal->code.digits[take] & NIM_UNEQUAL) != 0;
    return heap > take ? (heap - take - unequal) / 2 : 0;
}

/* Brings the list of rare heaps up to date, and chooses the mask again when that is due. */
nim_status nim_classes_update(nim_octal *octal);

/* Appends the next heap or few. */
nim_status nim_scan(nim_octal *octal, nim_pool *pool, size_t end);

/* Prepares to guess from the next heap on. Every offset must leave it a part. */
nim_status nim_guess_plan(nim_octal *octal, size_t threads);
void nim_guess_gather(void *user, size_t task, size_t worker);

/* Writes guesses from `start`, which is next or follows the last guess, to `end` at most. Returns
 * where it stopped: early if a guess would be a new largest value. */
size_t nim_guess(nim_octal *octal, nim_pool *pool, size_t start, size_t end);

/* Drops the guesses from `heap` on. */
void nim_guess_forget(nim_guesser *guesser, size_t heap);

nim_status nim_prove_plan(nim_octal *octal);
void nim_prove_release(nim_prover *prover, nim_context *context);

/* A task: proves one tile of the batch. */
void nim_prove_tile(void *user, size_t task, size_t worker);

#endif
