/* The nim values of single heaps: from a closed form, from a proved period, or computed. */
#ifndef LIBNIM_HEAP_SEQUENCE_SEQUENCE_H
#define LIBNIM_HEAP_SEQUENCE_SEQUENCE_H

#include <nim/sequence.h>

#include "heap/rules/walk.h"
#include "heap/sequence/kernels/kernels.h"
#include "heap/sequence/octal/tuning.h"
#include "heap/sequence/parts/divisions.h"
#include "heap/sequence/period/repeat.h"

typedef struct nim_sequence nim_sequence;

/* A closed form, which follows from a theorem about the rules. */
typedef struct nim_formula {
    const char *text;
    uint64_t (*value)(const nim_rules *rules, nim_heap heap); /* modulo 2^64 */
    /* Steps the walk to its next option of this value. */
    bool (*find)(nim_walk *walk, uint64_t value);
    /* Fills in the least period, if there is one. */
    nim_status (*period)(const nim_rules *rules, nim_period *period);
    bool last_overflows; /* whether heap 2^64 - 1 has the value 2^64 */
} nim_formula;

/* A way to compute values. Its state holds nothing that the store does not imply, so it may be
 * released between calls. */
typedef struct nim_engine {
    bool (*suits)(const nim_sequence *sequence);
    /* Appends proved values, for which there is room, until there are `end` or it suits no more. */
    nim_status (*extend)(nim_sequence *sequence, size_t end);
    /* Frees what the state points to. May be NULL. */
    void (*release)(nim_sequence *sequence);
} nim_engine;

struct nim_sequence {
    nim_context *context;
    const nim_rules *rules;
    const nim_kernels *kernels;
    const nim_tuning *tuning;
    size_t threads;
    const nim_formula *formula; /* if there is one, nothing is stored */
    nim_store store;
    nim_divisions divisions;
    nim_period period;
    nim_heap fits_to;        /* the last heap up to which it gives values of 64 bits */
    nim_repeat guess;        /* the last look for a conjecture */
    uint64_t modulus, bound; /* what nim_profile_bound was last asked, or 0, and its answer */
    nim_repeat repeat;       /* the last look for a period */
    size_t looked;           /* how many values there were when one last came to its end */
    size_t starved;          /* how many there were when the memory limit was last met */
    uint64_t loaded;         /* bytes of a checkpoint, when loading was last cancelled */
    uint64_t wanted;         /* for the progress callback */
    const nim_engine *engine;
    void *state; /* the engine's */

    struct nim_sieve *sieve;

    /* For stream/: */
    struct nim_flow *flow;
    struct nim_histogram *histogram;
    size_t tried;       /* how many values were held when the flow last failed to start */
    uint64_t goal;      /* for the progress callback, if it is past `wanted` */
    bool unmasked;      /* why it did not start: no mask fits, */
    uint64_t last_rare; /* or rare heaps came as late as this */
    uint64_t unsettled; /* the heap that it cannot settle, or 0 */
};

void nim_sequence_init(nim_sequence *sequence, nim_context *context, const nim_rules *rules);

void nim_sequence_drop_engine(nim_sequence *sequence);

/* Frees all but the values, which may move. */
void nim_sequence_reclaim(nim_sequence *sequence);

/* Computes values up to `last`, or until a period is proved. */
nim_status nim_sequence_compute(nim_sequence *sequence, nim_heap last);

/* Makes the value of every heap up to `last` known. NIM_OVERFLOW past `fits_to`. */
nim_status nim_sequence_reach(nim_sequence *sequence, nim_heap last);

/* A known value, modulo 2^64. */
static inline uint64_t nim_sequence_value(const nim_sequence *sequence, nim_heap heap)
{
    if (sequence->formula) return sequence->formula->value(sequence->rules, heap);
    const nim_period *period = &sequence->period;
    if (heap < sequence->store.count || period->period == 0)
        return nim_store_get(&sequence->store, (size_t)heap);
    uint64_t past = heap - period->preperiod;
    return nim_store_get(&sequence->store, (size_t)(period->preperiod + past % period->period)) +
           past / period->period * period->saltus;
}

/* Whether the heap's value is 2^64, which nim_sequence_value gives as 0. */
static inline bool nim_sequence_overflows(const nim_sequence *sequence, nim_heap heap)
{
    return heap == UINT64_MAX && sequence->formula && sequence->formula->last_overflows;
}

static inline uint64_t nim_move_value(const nim_sequence *sequence, const nim_move *move)
{
    uint64_t value = 0;
    for (size_t i = 0; i < move->part_count; i++)
        value ^= nim_sequence_value(sequence, move->parts[i]);
    return value;
}

/* Steps the walk, whose heap is known, to its next option of this value, or gives NIM_NO_MOVE.
 * `since` has room for NIM_MOST_PARTS, and must be kept with the walk from call to call. */
nim_status nim_sequence_find(const nim_sequence *sequence, nim_walk *walk, uint64_t value,
                             nim_heap *since);

/* As nim_find_period. */
nim_status nim_sequence_period(nim_sequence *sequence, nim_heap last, nim_period *period);

/* As nim_conjecture_period. */
nim_status nim_sequence_conjecture(nim_sequence *sequence, nim_heap last, nim_period *period);

nim_status nim_sequence_save(const nim_sequence *sequence, nim_write_fn write, void *user);
nim_status nim_sequence_load(nim_sequence *sequence, nim_read_fn read, void *user,
                             nim_error *error);

/* These set `*pattern` if the values of a store follow one, and otherwise leave it alone: as far as
 * the repeat says, and in their last half. `wanted` is for the progress callback. Linear time. */
nim_status nim_see_pattern(const nim_store *store, nim_context *context, nim_repeat *repeat,
                           uint64_t wanted, nim_period *pattern);
nim_status nim_guess_pattern(const nim_store *store, nim_context *context, nim_repeat *repeat,
                             uint64_t wanted, nim_period *pattern);

/* The rest is for this folder. */

static inline nim_status nim_sequence_tick(const nim_sequence *sequence, uint64_t work)
{
    return nim_tick(sequence->context, work, sequence->store.count,
                    NIM_MAX(sequence->wanted, sequence->goal));
}

/* Whether some theorem could prove a period from computed values. */
bool nim_period_is_provable(const nim_rules *rules);

/* Sets the sequence's period if the values held prove one. Linear time. */
nim_status nim_period_look(nim_sequence *sequence);

const nim_formula *nim_formula_for(const nim_rules *rules);
extern const nim_formula nim_lasker_formula;

extern const nim_engine nim_octal_engine, nim_window_engine, nim_amounts_engine, nim_parts_engine,
    nim_plain_engine;

#endif
