/* A queue of tasks, which any thread takes from without a lock. */
#include "core/pool/pool.h"

void nim_queue_open(nim_queue *queue, nim_task_fn run, void *user)
{
    queue->run = run;
    queue->user = user;
    queue->first = atomic_load(&queue->posted);
}

bool nim_queue_run_one(nim_queue *queue, size_t worker, size_t left)
{
    size_t task = atomic_load(&queue->begun);
    do {
        if (atomic_load(&queue->posted) - task <= left) return false;
    } while (!atomic_compare_exchange_weak(&queue->begun, &task, task + 1));
    queue->run(queue->user, task - queue->first, worker);
    atomic_fetch_add(&queue->done, 1);
    return true;
}
