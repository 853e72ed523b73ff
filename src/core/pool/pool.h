/* Worker threads that last for one call. The caller's thread works too, and never waits for a task
 * that no worker has begun: with no workers at all, every task is still done. */
#ifndef LIBNIM_CORE_POOL_POOL_H
#define LIBNIM_CORE_POOL_POOL_H

#include <stdatomic.h>
#ifndef NIM_NO_THREADS
#include <pthread.h>
#endif

#include "core/context.h"

/* `worker` is below the pool's thread count, and is 0 for the caller's thread. */
typedef void (*nim_task_fn)(void *user, size_t task, size_t worker);

typedef struct nim_queue {
    _Alignas(64) atomic_size_t posted;
    atomic_size_t begun;
    nim_task_fn run;
    void *user;
    size_t first;
    _Alignas(64) atomic_size_t done;
} nim_queue;

/* It belongs on the stack, where it gets its alignment. All zeros is a pool without workers. */
typedef struct nim_pool {
    nim_queue urgent, background;
    size_t started;
#ifndef NIM_NO_THREADS
    atomic_bool stop;
    atomic_size_t named, asleep;
    pthread_mutex_t lock;
    pthread_cond_t woken;
    pthread_t workers[NIM_MAX_THREADS];
#endif
} nim_pool;

static inline size_t nim_pool_threads(const nim_pool *pool)
{
    return pool->started + 1;
}

/* queue.c */

/* Says what a finished queue's next tasks are. They are numbered from 0. */
void nim_queue_open(nim_queue *queue, nim_task_fn run, void *user);

/* Runs the next task, unless no more than `left` have yet to begin. */
bool nim_queue_run_one(nim_queue *queue, size_t worker, size_t left);

/* pool.c */

void nim_pool_post(nim_pool *pool, nim_queue *queue, size_t tasks);

/* Returns when all tasks are done. */
void nim_queue_finish(nim_queue *queue);

/* Opens the urgent queue, posts and finishes. */
void nim_pool_run(nim_pool *pool, nim_task_fn run, void *user, size_t tasks);

/* workers.c, or no_workers.c */

/* The threads worth having: no more than the processors that this one may run on. */
size_t nim_useful_threads(size_t wanted);

/* A thread that cannot start is done without. */
void nim_pool_start(nim_pool *pool, size_t threads);

/* Both queues must be finished. */
void nim_pool_stop(nim_pool *pool);

/* Wakes a worker, if any sleeps. */
void nim_pool_wake(nim_pool *pool);

/* Lets another thread have the processor. */
void nim_yield(void);

/* One turn of waiting for another thread, which may have no processor. `*spins` begins at 0. */
static inline void nim_spin(unsigned *spins)
{
    if (++*spins % 4096 == 0) nim_yield();
}

#endif
