/* The pool of a build without threads: the caller's thread does every task. */
#include "core/pool/pool.h"

size_t nim_useful_threads(size_t wanted)
{
    (void)wanted;
    return 1;
}

void nim_pool_start(nim_pool *pool, size_t threads)
{
    (void)pool;
    (void)threads;
}

void nim_pool_stop(nim_pool *pool)
{
    (void)pool;
}

void nim_pool_wake(nim_pool *pool)
{
    (void)pool;
}

void nim_yield(void)
{
}
