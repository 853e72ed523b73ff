/* A window of values that moves along the heaps. */
#ifndef LIBNIM_HEAP_SEQUENCE_STREAM_RUNNER_H
#define LIBNIM_HEAP_SEQUENCE_STREAM_RUNNER_H

#include "heap/sequence/octal/batch.h"

/* All zeros until it is opened. */
typedef struct nim_runner {
    nim_octal_game game; /* its values are the runner's own */
    nim_octal_batch batch;
    size_t keep, size; /* the values that it keeps behind the next heap, and has room for */
    uint64_t from;     /* it holds the heaps from this to before the next */
} nim_runner;

static inline uint64_t nim_runner_next(const nim_runner *runner)
{
    return runner->game.base + runner->game.count;
}

static inline uint16_t *nim_runner_at(const nim_runner *runner, uint64_t heap)
{
    return runner->game.values + (size_t)(heap - runner->game.base);
}

/* It copies the game. */
nim_status nim_runner_open(nim_runner *runner, const nim_octal_game *game, const nim_census *census,
                           size_t keep);

/* Makes `heap` the next, after these `count` values, which are no more than it keeps. */
void nim_runner_place(nim_runner *runner, uint64_t heap, const uint16_t *values, size_t count);

/* Makes room for more values, and returns for how many. */
size_t nim_runner_room(nim_runner *runner);

void nim_runner_release(nim_runner *runner);

#endif
