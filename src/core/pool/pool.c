/* The caller's side of the pool: posting tasks, and waiting for them. */
#include "core/pool/pool.h"

void nim_pool_post(nim_pool *pool, nim_queue *queue, size_t tasks)
{
    atomic_fetch_add(&queue->posted, tasks);
    nim_pool_wake(pool);
}

void nim_queue_finish(nim_queue *queue)
{
    while (nim_queue_run_one(queue, 0, 0)) continue;
    size_t posted = atomic_load(&queue->posted);
    for (unsigned spins = 0; atomic_load(&queue->done) != posted;) nim_spin(&spins);
}

void nim_pool_run(nim_pool *pool, nim_task_fn run, void *user, size_t tasks)
{
    nim_queue_open(&pool->urgent, run, user);
    nim_pool_post(pool, &pool->urgent, tasks);
    nim_queue_finish(&pool->urgent);
}
