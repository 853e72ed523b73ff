/* Worker threads that last for one call. Tasks take microseconds, so idle threads spin. The
 * caller's thread works too, and never waits for a task that no worker has begun: with no workers
 * at all, every task is still done. */
#ifndef LIBNIM_SEQUENCE_POOL_POOL_H
#define LIBNIM_SEQUENCE_POOL_POOL_H

#include <pthread.h>
#include <stdatomic.h>

#include "core/context.h"

/* `worker` is below the pool's thread count, and is 0 for the caller's thread. */
typedef void (*nim_task_fn)(void *user, size_t task, size_t worker);

/* Tasks are numbered from 0, and from 0 again after each nim_queue_finish. */
typedef struct nim_queue {
    _Alignas(64) atomic_size_t posted;
    atomic_size_t begun;
    nim_task_fn run;
    void *user;
    size_t first;
    _Alignas(64) atomic_size_t done;
} nim_queue;

/* It belongs on the stack, where it gets its alignment. */
typedef struct nim_pool {
    nim_queue urgent, background;
    atomic_bool stop;
    atomic_size_t named;
    size_t started;
    pthread_t workers[NIM_MAX_THREADS];
} nim_pool;

/* Set the queues' functions, zero the rest, then start. A thread that cannot start is done without.
 */
void nim_pool_start(nim_pool *pool, size_t threads);

/* Both queues must be finished. */
void nim_pool_stop(nim_pool *pool);

void nim_queue_post(nim_queue *queue, size_t tasks);

/* Runs tasks until no more than `left` have yet to begin. */
void nim_queue_help(nim_queue *queue, size_t left);

/* Returns when all tasks are done. */
void nim_queue_finish(nim_queue *queue);

#endif
