/* The numbers of recent common heaps, in the form that the kernels gather from. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_PAGES_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_PAGES_H

#include "heap/sequence/octal/census.h"

/* A move that works alike from every heap n. It leaves a part of n - `back`, and perhaps a fixed
 * small part, whose value is `value`. */
typedef struct nim_offset {
    size_t back;
    uint16_t value;
} nim_offset;

/* All zeros to begin with. */
typedef struct nim_pages {
    uint8_t *bytes;
    nim_classes classes;
    size_t count, stride;
    size_t depth; /* how many heaps before the next they always hold */
    size_t room;  /* the most heaps that a batch may add */
    /* They hold the heaps from `base` to before `filled`. `base` may be below 0, and then wraps. */
    size_t base, filled;
    uint64_t shape; /* counts the changes of the classes, the count, the stride or the depth */
} nim_pages;

/* Makes them end at the next heap, with room for a batch that ends at `*end` or is cut short to
 * fit. They go `depth` back, unless the memory limit is tight. */
nim_status nim_pages_fill(nim_pages *pages, const nim_octal_game *game, nim_classes classes,
                          size_t depth, size_t *end);

static inline uint8_t *nim_pages_at(const nim_pages *pages, size_t heap)
{
    return pages->bytes + (heap - pages->base);
}

/* Offsets, as places in pages of one shape. All zeros to begin with. */
typedef struct nim_sources {
    nim_source *at;
    size_t bounds[3]; /* of those that reach the first page of numbers, and the second */
} nim_sources;

/* Takes those offsets that go back from `least` to `most` heaps, which the pages must hold. */
nim_status nim_sources_make(nim_sources *sources, nim_context *context, const nim_pages *pages,
                            const nim_offset *offsets, size_t count, nim_range back);

/* Adds to `reach` what the sources give the block of heaps from `heap` on. */
static inline void nim_gather(const nim_kernels *kernels, const nim_pages *pages,
                              const nim_sources *sources, size_t heap, size_t units,
                              nim_reach *reach)
{
    for (size_t page = 0; 8 * page < units; page++)
        kernels->gather(
            reach->rows[16 * page], nim_pages_at(pages, heap), sources->at + sources->bounds[page],
            sources->bounds[page + 1] - sources->bounds[page], NIM_MIN(units - 8 * page, 8));
}

/* Picoseconds to gather one source for a block. */
static inline uint64_t nim_gather_cost(const nim_kernels *kernels, size_t units)
{
    return (units + 7) / 8 * kernels->costs.source + units * kernels->costs.unit;
}

#endif
