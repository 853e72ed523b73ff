/* What every stage of the octal engine is given. docs/algorithms.md has the method and its words.
 */
#ifndef LIBNIM_SEQUENCE_OCTAL_GAME_H
#define LIBNIM_SEQUENCE_OCTAL_GAME_H

#include "core/context.h"
#include "rules/rules.h"
#include "sequence/kernels/kernels.h"
#include "sequence/octal/tuning.h"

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
} nim_octal_game;

/* The largest smaller part that taking `take` from `heap` can leave; 0 if it cannot split. */
static inline size_t nim_last_part(const nim_octal_game *game, size_t heap, size_t take)
{
    size_t unequal = (game->code.digits[take] & NIM_UNEQUAL) != 0;
    return heap > take ? (heap - take - unequal) / 2 : 0;
}

/* The bytes for a table that only buys speed: what it wants, or less under a tight limit. */
static inline size_t nim_allowance(const nim_octal_game *game, size_t wanted)
{
    return NIM_MIN(wanted, game->context->options.memory_limit / 8);
}

#endif
