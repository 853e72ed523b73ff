/* The pool's threads. Tasks take microseconds and waking a thread takes longer, so an idle worker
 * looks for work a little while before it sleeps. */
#include <sched.h>

#include "core/pool/pool.h"

enum { LOOKS_A_YIELD = 2048, YIELDS_BEFORE_SLEEP = 32 };

size_t nim_useful_threads(size_t wanted)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (wanted > 1 && sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return NIM_MIN(wanted, (size_t)CPU_COUNT(&allowed));
#endif
    return wanted;
}

void nim_yield(void)
{
    sched_yield();
}

static bool is_wanted(nim_pool *pool)
{
    return atomic_load(&pool->urgent.begun) != atomic_load(&pool->urgent.posted) ||
           atomic_load(&pool->background.begun) != atomic_load(&pool->background.posted) ||
           atomic_load(&pool->stop);
}

void nim_pool_wake(nim_pool *pool)
{
    if (atomic_load(&pool->asleep) == 0) return;
    pthread_mutex_lock(&pool->lock);
    pthread_cond_signal(&pool->woken);
    pthread_mutex_unlock(&pool->lock);
}

/* Each worker that wakes to something left undone wakes the next. */
static void sleep_until_wanted(nim_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    atomic_fetch_add(&pool->asleep, 1);
    while (!is_wanted(pool)) pthread_cond_wait(&pool->woken, &pool->lock);
    atomic_fetch_sub(&pool->asleep, 1);
    pthread_cond_signal(&pool->woken);
    pthread_mutex_unlock(&pool->lock);
}

static void *work(void *argument)
{
    nim_pool *pool = argument;
    size_t worker = atomic_fetch_add(&pool->named, 1) + 1;
    for (unsigned looks = 1; !atomic_load(&pool->stop); looks++) {
        if (nim_queue_run_one(&pool->urgent, worker, 0) ||
            nim_queue_run_one(&pool->background, worker, 0))
            looks = 0;
        else if (looks % (LOOKS_A_YIELD * YIELDS_BEFORE_SLEEP) == 0) sleep_until_wanted(pool);
        else if (looks % LOOKS_A_YIELD == 0) nim_yield();
    }
    return NULL;
}

void nim_pool_start(nim_pool *pool, size_t threads)
{
    pool->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    pool->woken = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    while (pool->started + 1 < threads &&
           pthread_create(&pool->workers[pool->started], NULL, work, pool) == 0)
        pool->started++;
}

void nim_pool_stop(nim_pool *pool)
{
    if (pool->started == 0) return;
    atomic_store(&pool->stop, true);
    nim_pool_wake(pool);
    while (pool->started > 0) pthread_join(pool->workers[--pool->started], NULL);
    pthread_cond_destroy(&pool->woken);
    pthread_mutex_destroy(&pool->lock);
}
