/* The resources that an object may use. */
#ifndef LIBNIM_OPTIONS_H
#define LIBNIM_OPTIONS_H

#include <nim/version.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Resizes `block` as realloc does. `block` is NULL and `old_size` 0 for a new block. A
 * `new_size` of 0 frees. On failure it returns NULL and leaves the block as it was. Blocks must
 * be aligned as malloc's are. It is called only on the thread that called the library. */
typedef void *(*nim_allocate_fn)(void *user, void *block, size_t old_size, size_t new_size);

/* Called many times a second during long work, on the thread that called the library. When nim
 * values are being computed, `done` counts the heaps whose values are proved and `total` those
 * wanted; a period may end the work sooner. In a search, `done` counts positions and `total` is 0.
 * For a misere quotient they count heaps, verified and wanted; one call may alternate between that
 * and a search. Return true to go on, or false to end the call with NIM_CANCELLED. Finished work is
 * kept. */
typedef bool (*nim_progress_fn)(void *user, uint64_t done, uint64_t total);

/* Set `size`, and leave zero whatever should have its default:
 *
 *     nim_options options = {.size = sizeof options, .threads = 4};      (C)
 *     nim_options options{}; options.size = sizeof options;              (C++)
 *
 * NULL in place of options means all defaults. Objects copy their options; the `user` pointers
 * must outlive them. Later versions add fields at the end. Fields past the caller's `size` have
 * their defaults, and a non-zero field that the library does not know is NIM_BAD_INPUT.
 *
 * No more than 64 threads are used, nor more than the processors that the caller may run on. */
typedef struct nim_options {
    size_t size;
    size_t memory_limit; /* bytes that the object may hold; default 2 GiB, or 1 GiB on 32 bits */
    size_t threads;      /* the most to use, with the caller's own; default 1, which starts none */
    nim_progress_fn progress;
    void *progress_user;
    nim_allocate_fn allocate; /* default: realloc and free */
    void *allocate_user;
} nim_options;

#ifdef __cplusplus
}
#endif
#endif
