/* Handing tasks to threads. */
#include "sequence/pool/pool.h"

#include <sched.h>

static bool run_one(nim_queue *queue, size_t worker, size_t left)
{
    size_t task = atomic_load(&queue->begun);
    do {
        if (atomic_load(&queue->posted) - task <= left) return false;
    } while (!atomic_compare_exchange_weak(&queue->begun, &task, task + 1));
    queue->run(queue->user, task - queue->first, worker);
    atomic_fetch_add(&queue->done, 1);
    return true;
}

/* Yields now and then, in case the thread waited for has no core. */
static void idle(unsigned *spins)
{
    if (++*spins % 4096 == 0) sched_yield();
}

static void *work(void *argument)
{
    nim_pool *pool = argument;
    size_t worker = atomic_fetch_add(&pool->named, 1) + 1;
    for (unsigned spins = 0; !atomic_load(&pool->stop);)
        if (!run_one(&pool->urgent, worker, 0) && !run_one(&pool->background, worker, 0))
            idle(&spins);
    return NULL;
}

void nim_pool_start(nim_pool *pool, size_t threads)
{
    while (pool->started + 1 < threads &&
           pthread_create(&pool->workers[pool->started], NULL, work, pool) == 0)
        pool->started++;
}

void nim_pool_stop(nim_pool *pool)
{
    atomic_store(&pool->stop, true);
    while (pool->started > 0) pthread_join(pool->workers[--pool->started], NULL);
}

void nim_queue_post(nim_queue *queue, size_t tasks)
{
    atomic_fetch_add(&queue->posted, tasks);
}

void nim_queue_help(nim_queue *queue, size_t left)
{
    while (run_one(queue, 0, left)) continue;
}

void nim_queue_finish(nim_queue *queue)
{
    nim_queue_help(queue, 0);
    size_t posted = atomic_load(&queue->posted);
    for (unsigned spins = 0; atomic_load(&queue->done) != posted;) idle(&spins);
    queue->first = posted;
}
