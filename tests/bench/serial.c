/* Linked into values.c, this prints the share of its time that more threads could not take over.
 *
 * The linker sends four of the library's calls through here. The pool is told that it has workers
 * but gets none, so the caller does every task, and none of its time is spent in waiting. */
#include <stdio.h>
#include <time.h>

#include "core/pool/pool.h"
#include "heap/sequence/octal/game.h"

static double began, shared, in_order;

static double now(void)
{
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)(time.tv_sec % 1000000) + (double)time.tv_nsec / 1e9;
}

__attribute__((constructor)) static void begin(void)
{
    began = now();
}

__attribute__((destructor)) static void report(void)
{
    printf("serial %.3f\n", 1 - shared / (now() - began));
}

/* NOLINTBEGIN: the linker chooses these names. */
bool __real_nim_queue_run_one(nim_queue *queue, size_t worker, size_t left);
void __real_nim_mark_unsplit(const nim_octal_game *game, size_t heap, uint8_t *seen);

void __wrap_nim_pool_start(nim_pool *pool, size_t threads)
{
    pool->started = threads - 1;
}

void __wrap_nim_pool_stop(nim_pool *pool)
{
    pool->started = 0;
}

bool __wrap_nim_queue_run_one(nim_queue *queue, size_t worker, size_t left)
{
    const double start = now();
    in_order = 0;
    const bool ran = __real_nim_queue_run_one(queue, worker, left);
    if (ran) shared += (in_order > 0 ? in_order : now()) - start;
    return ran;
}

/* A task of the scan calls this once it has waited for all before it. */
void __wrap_nim_mark_unsplit(const nim_octal_game *game, size_t heap, uint8_t *seen)
{
    if (in_order == 0) in_order = now();
    __real_nim_mark_unsplit(game, heap, seen);
}
/* NOLINTEND */
