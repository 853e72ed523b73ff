/* A walk through one heap's options, in the documented order. Everything that needs a heap's
 * options under any rules gets them here. */
#ifndef LIBNIM_HEAP_RULES_WALK_H
#define LIBNIM_HEAP_RULES_WALK_H

#include "heap/rules/listing.h"

typedef struct nim_walk {
    const nim_rules *rules;
    nim_heap heap;
    nim_move move; /* the present one; the walk leaves its index alone */

    nim_heap take;
    unsigned digit;  /* of `take` */
    unsigned shapes; /* the numbers of parts yet to come for `take`, as bits */
    size_t changed;  /* the first part that the last step changed */
    bool fresh;      /* whether the last step changed the amount or the number of parts */
    bool ended;
    nim_patience patience; /* for a search among these options */

    nim_listing listing;
    size_t listed; /* how many of the listing have been given */
} nim_walk;

/* One walk can serve many heaps in turn. Only rules by callback allocate, or fail. */
void nim_walk_init(nim_walk *walk, nim_context *context, const nim_rules *rules);
void nim_walk_release(nim_walk *walk);

/* Stands before the heap's first option. */
nim_status nim_walk_start(nim_walk *walk, nim_heap heap);

/* Steps to the next option. Returns false from the end on. */
bool nim_walk_next(nim_walk *walk);

/* As nim_walk_next, but skips options that a period makes needless. The period may be 0.
 *
 * Past the preperiod, moving a period's worth from one part to the last keeps an option's value. So
 * once a part has risen by a whole period there without a find, it need rise no further. `since`
 * has room for NIM_MOST_PARTS, and holds the size from which each part has been rising. */
bool nim_walk_lap(nim_walk *walk, nim_heap period, nim_heap preperiod, nim_heap *since);

static inline void nim_walk_found(const nim_walk *walk, nim_heap *since)
{
    for (size_t i = 0; i < NIM_MOST_PARTS; i++) since[i] = walk->move.parts[i];
}

/* The work that starting took. Nothing tells how long a callback takes, so that is a guess. */
static inline uint64_t nim_walk_cost(const nim_walk *walk)
{
    return nim_is_written(walk->rules) ? 50 : (1 << 14) + 300 * (uint64_t)walk->listing.count;
}

/* The rest is for written rules only. */

/* Steps past all options with this amount and number of parts that share the first `kept` parts. */
bool nim_walk_skip(nim_walk *walk, size_t kept);

/* Steps to the first option that takes at least `take`. */
bool nim_walk_seek(nim_walk *walk, nim_heap take);

/* Steps to the option that takes this amount and leaves these parts, which the rules allow. */
void nim_walk_place(nim_walk *walk, nim_heap take, const nim_move *parts);

/* Divides `rest` among the `count` parts but the first `kept`, from `least` up, in the first way
 * that meets the demand. Returns false, changing nothing, if there is none. */
bool nim_divide(nim_heap *parts, size_t count, nim_sizes sizes, size_t kept, nim_heap rest,
                nim_heap least);

static inline bool nim_walk_divide(nim_walk *walk, size_t kept, nim_heap rest, nim_heap least)
{
    const size_t count = walk->move.part_count;
    return nim_divide(walk->move.parts, count, nim_sizes_of(walk->digit, count), kept, rest, least);
}

/* NIM_OK with the walk on the configuration's first move, or NIM_NO_MOVE. */
nim_status nim_walk_first_move(nim_walk *walk, nim_config config);

#endif
