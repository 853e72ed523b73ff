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

enum { NIM_PAGED_SPAN = 4096, NIM_PAGED_UNITS = NIM_PAGED_SPAN / 2 / NIM_UNIT }; /* at most */

/* All zeros to begin with. */
typedef struct nim_pages {
    uint8_t *bytes;
    nim_classes classes;
    size_t count, stride;
    size_t units; /* that any heap's number can be in */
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

/* The source that gives an offset's numbers XOR `first`, where that is below NIM_PAGE. Some page
 * must hold those. */
static inline nim_source nim_source_for(const nim_pages *pages, nim_offset offset, size_t first)
{
    const size_t number = nim_number_of(pages->classes, offset.value) ^ first;
    return (nim_source){(int32_t)(number / NIM_PAGE * pages->stride) - (int32_t)offset.back,
                        (uint32_t)(number % NIM_PAGE) * 0x01010101U};
}

/* The unit of an offset's own number. */
static inline size_t nim_key_unit(const nim_pages *pages, nim_offset offset)
{
    return nim_number_of(pages->classes, offset.value) / NIM_UNIT;
}

/* Offsets, as places in pages of one shape. They are in lists, by the last unit that they can reach
 * in each of two pages of numbers. All zeros to begin with. */
typedef struct nim_sources {
    nim_source *at;
    size_t bounds[NIM_MOST_UNITS + 1];
} nim_sources;

/* Takes those offsets that go back from `least` to `most` heaps, which the pages must hold. They
 * will be gathered into so many units. */
nim_status nim_sources_make(nim_sources *sources, nim_context *context, const nim_pages *pages,
                            const nim_offset *offsets, size_t count, nim_range back, size_t units);

/* Picoseconds to gather one source for a block, into the first units of a page. */
static inline uint64_t nim_gather_cost(const nim_kernels *kernels, size_t units)
{
    const nim_costs *costs = &kernels->costs;
    return NIM_MIN(units * costs->alone, costs->source + units * costs->unit);
}

/* The same for an offset with this key unit, into any number of units. */
uint64_t nim_offset_cost(const nim_kernels *kernels, const nim_pages *pages, size_t key,
                         size_t units);

/* Adds to `reach` what the sources give the block of heaps from `heap` on. */
static inline void nim_gather(const nim_kernels *kernels, const nim_pages *pages,
                              const nim_sources *sources, size_t heap, size_t units,
                              nim_reach *reach)
{
    for (size_t last = 0; last < units; last++) {
        const size_t first = sources->bounds[last], count = sources->bounds[last + 1] - first;
        if (count > 0)
            kernels->gather(reach->rows[last / 8 * 16], nim_pages_at(pages, heap),
                            sources->at + first, count, last % 8 + 1);
    }
}

#endif
