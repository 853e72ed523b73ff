/* A cover is a finer monoid than the candidate. Each of its members pairs an element with counters,
 * which count the copies of some heaps. So it tells apart all positions that the candidate does,
 * and more. */
#ifndef LIBNIM_HEAP_MISERE_COVER_H
#define LIBNIM_HEAP_MISERE_COVER_H

#include "heap/misere/monoid.h"
#include "heap/rules/walk.h"

enum { NIM_MOST_COUNTERS = 6, NIM_MOST_COUNT = 128 };

/* A counter runs from 0 to size - 1, and then wraps to `lead`: with lead 2 and size 4 it goes 0 1 2
 * 3 2 3... It counts the copies of `heap`. If there are `weights`, it adds up those of all heaps
 * instead. */
typedef struct nim_counter {
    size_t heap, lead, size;
    const uint8_t *weights;
} nim_counter;

static inline size_t nim_wrap(const nim_counter *counter, size_t count)
{
    const size_t lead = counter->lead;
    return count < counter->size ? count : lead + (count - lead) % (counter->size - lead);
}

/* An element in the low 16 bits, and then a byte for each counter. */
typedef uint64_t nim_pair;

typedef struct nim_member {
    nim_pair pair;
    uint32_t rest, generator; /* its least position, as in nim_origin */
} nim_member;

typedef struct nim_generator {
    size_t heap;
    nim_pair pair;
    size_t options_end;
} nim_generator;

/* Initialize the walk, and zero the rest. */
typedef struct nim_cover {
    const nim_monoid *base;
    size_t heap_count; /* a heap that the base lacks has only its counter */
    nim_counter counters[NIM_MOST_COUNTERS];
    size_t counter_count;
    uint8_t wraps[NIM_MOST_COUNTERS][2 * NIM_MOST_COUNT];

    nim_member *members; /* in the order of their least positions */
    size_t count;
    uint32_t *places; /* 1 + the number of each pair's member, or 0 */
    nim_generator *generators;
    size_t generator_count;
    uint32_t *classes; /* for each member; labelling makes it 1 for a loss, and else 0 */

    /* How far listing and labelling have come. */
    size_t heap, multiplied, collected, labelled;
    nim_walk walk;
    bool walking;
    nim_pair *options;
    size_t option_count;
} nim_cover;

static inline nim_pair nim_pair_times(const nim_cover *cover, nim_pair a, nim_pair b)
{
    nim_pair product = nim_times(cover->base, (nim_element)a, (nim_element)b);
    uint64_t sums = (a >> 16) + (b >> 16);
    for (size_t i = 0; i < cover->counter_count; i++, sums >>= 8)
        product |= (nim_pair)cover->wraps[i][sums & 255] << (16 + 8 * i);
    return product;
}

static inline uint32_t *nim_place_of(const nim_cover *cover, nim_pair pair)
{
    size_t index = 0;
    for (size_t i = 0; i < cover->counter_count; i++)
        index = index * cover->counters[i].size + (size_t)(pair >> (16 + 8 * i) & 255);
    return cover->places + index * cover->base->order + (nim_element)pair;
}

/* Once the members are listed. */
static inline size_t nim_member_of(const nim_cover *cover, nim_pair pair)
{
    return *nim_place_of(cover, pair) - 1;
}

nim_pair nim_pair_of(const nim_cover *cover, size_t heap);

/* Begins afresh, with the counters that have been set. */
nim_status nim_cover_open(nim_cover *cover, nim_context *context, const nim_monoid *base,
                          size_t heap_count);

/* The first finds the members. The second gives each member the outcome of its least position,
 * supposing that the earlier members are labelled rightly. Both go on after a cancel. */
nim_status nim_cover_list(nim_cover *cover, const nim_pace *pace);
nim_status nim_cover_label(nim_cover *cover, const nim_pace *pace);

void nim_cover_release(nim_cover *cover, nim_context *context);

#endif
