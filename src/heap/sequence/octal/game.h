/* What every stage of the octal engine is given. docs/algorithms.md has the method. */
#ifndef LIBNIM_HEAP_SEQUENCE_OCTAL_GAME_H
#define LIBNIM_HEAP_SEQUENCE_OCTAL_GAME_H

#include "core/context.h"
#include "heap/rules/rules.h"
#include "heap/sequence/kernels/kernels.h"
#include "heap/sequence/octal/tuning.h"
#include "heap/sequence/store.h"

/* A finite code that leaves at most two parts, and its values so far. */
typedef struct nim_octal_game {
    nim_context *context;
    const nim_kernels *kernels;
    const nim_tuning *tuning;

    nim_code code;
    size_t *splits; /* the amounts that may leave two parts, ascending */
    size_t split_count;

    uint16_t *values; /* a stage writes only past `count`, where its caller has made room */
    size_t count;
    size_t largest;
    size_t span; /* a power of two above `largest`, from 16 to 2^15 */

    /* In a stream, `values` begin at the even heap `base`, and the stages count heaps from there.
     * Small parts are then taken from `head`, and only up to `window`. Otherwise `head` is
     * `values`, and the other two are 0. */
    const uint16_t *head;
    uint64_t base;
    size_t window;
} nim_octal_game;

/* Whether the rules have such a code. */
bool nim_is_octal(const nim_rules *rules);

/* Fills in the code and its splits. The caller frees those. */
nim_status nim_octal_game_init(nim_octal_game *game, const nim_rules *rules);

/* Makes the game's values those of a narrow store. */
static inline void nim_octal_game_view(nim_octal_game *game, const nim_store *store)
{
    game->head = game->values = store->values;
    game->count = store->count;
    game->largest = store->largest;
    game->span = (size_t)nim_store_span(store);
}

/* Converts a stage's cost, which is in picoseconds, to the units of work that nim_tick counts. */
static inline uint64_t nim_work_in(uint64_t cost)
{
    return cost / 300 + 1;
}

/* The largest smaller part that taking `take` from `heap` can leave; 0 if it cannot split. */
static inline size_t nim_last_part(const nim_octal_game *game, size_t heap, size_t take)
{
    size_t unequal = nim_sizes_of(game->code.digits[take], 2) == NIM_UNEQUAL;
    return game->window > 0 ? game->window : heap > take ? (heap - take - unequal) / 2 : 0;
}

/* Sets `seen` for the splits whose smaller part is from `from` to before `to`. */
void nim_mark_splits(const nim_octal_game *game, size_t heap, size_t take, size_t from, size_t to,
                     uint8_t *seen);

/* The same for about `count` splits from all over the range, with smaller parts from `from` on. */
void nim_mark_sample(const nim_octal_game *game, size_t heap, size_t from, size_t count,
                     uint8_t *seen);

/* The same for the options that leave one part or none. */
void nim_mark_unsplit(const nim_octal_game *game, size_t heap, uint8_t *seen);

/* Whether the heap has an option of this value that leaves any part. */
bool nim_reaches(const nim_octal_game *game, size_t heap, uint16_t value);

/* The bytes for a table that only buys speed: what it wants, or less under a tight limit. */
static inline size_t nim_allowance(const nim_octal_game *game, size_t wanted)
{
    return NIM_MIN(wanted, game->context->options.memory_limit / 8);
}

#endif
