/* What a classic game must offer. Each is a file in classics/, and a row in notation.c.
 *
 * In most, a move is a `line`, such as a row or a coin, and an `amount` from 1 up. A classic that
 * states no theorem is searched. */
#ifndef LIBNIM_RULESETS_CLASSICS_CLASSIC_H
#define LIBNIM_RULESETS_CLASSICS_CLASSIC_H

#include <inttypes.h>

#include "game/game.h"

/* A position, and a walk through its moves. */
typedef struct nim_line_move {
    const nim_heap *from;
    size_t count;
    bool misere;
    uint64_t k;       /* the number after the game's name */
    const void *data; /* the game's own */

    nim_heap *to; /* starts as a copy of `from` */
    size_t line;
    uint64_t amount;
    bool aiming;            /* whether only some moves are wanted: those to a loss, */
    uint64_t value, wanted; /* or, where there are values, those from the one to the other */
} nim_line_move;

typedef enum nim_ruling {
    NIM_NO_THEOREM,
    NIM_LOSES,
    NIM_WINS,        /* and `aim` finds the moves */
    NIM_WINS_SOMEHOW /* but it does not */
} nim_ruling;

/* How each heap stands to the one before, in the positions that a list of losses goes through. */
typedef enum nim_order {
    NIM_ANY_ORDER,
    NIM_ASCENDING,
    NIM_RISING, /* strictly */
    NIM_DESCENDING,
    NIM_FIXED /* it is no heap, but the length of a part or a component */
} nim_order;

typedef struct nim_classic {
    const char *name, *in_books;
    const char *description;
    const char *example; /* only if the name takes a number of rows, k; it ends the description */
    size_t rows;         /* that every move leaves; 0 for as many as there were */
    size_t least_rows, most_rows; /* of a position; 0 for no bound */
    nim_order order;

    /* Refuses a position of the wrong shape. NULL if any will do. */
    nim_status (*check)(const nim_line_move *m, nim_error *error);
    /* As a genre's. May be NULL. */
    size_t (*tidy)(nim_heap *heaps, size_t count);
    /* Words the move from `from` to `to`; or gives NIM_ILLEGAL_MOVE, and words why. */
    nim_status (*describe)(const nim_line_move *m, const nim_heap *to, nim_error *words);

    size_t lines; /* 0 for one for each heap */
    uint64_t (*most)(const nim_line_move *m);
    uint64_t (*room)(const nim_line_move *m); /* the most whose result fits 64 bits; may be NULL */
    void (*apply)(const nim_line_move *m);
    bool takes; /* whether the amount is what the line's heap loses */
    /* Instead of those: steps `to` to the next move wanted. `amount` is 0 before the first. */
    bool (*next)(nim_line_move *m);

    /* Theorems, any of which may be NULL. With `value`, normal play needs no `judge`. */
    nim_ruling (*judge)(const nim_line_move *m);
    uint64_t (*value)(const nim_line_move *m);
    /* The least wanted amount on the line past the present one. Any that is not past it, or is past
     * the most, stands for none. */
    uint64_t (*aim)(const nim_line_move *m);
    /* Of two heaps: the only one beside which this one loses, or 2^64 - 1 if that is no less. */
    nim_heap (*partner)(nim_heap heap, bool misere);
    void (*explain)(const nim_line_move *m, nim_text *out); /* where a theorem gave the outcome */

    /* A way to the value, in the turn's convention, that is faster than search. May be NULL. */
    nim_status (*compute)(const nim_line_move *m, nim_context *context, void **data,
                          uint64_t *value);
    void (*release)(nim_context *context, void *data);
} nim_classic;

extern const nim_classic nim_wythoff, nim_moore, nim_staircase, nim_silver_dollar, nim_euclid,
    nim_fibonacci, nim_chomp;

/* The block of a game that is a classic. */
typedef struct nim_played_as {
    const nim_classic *classic;
    uint64_t k;
    void *data;
} nim_played_as;

nim_status nim_classic_new(const nim_classic *classic, uint64_t k, nim_convention convention,
                           const nim_options *options, nim_game **game);

/* NULL for any other game. */
const nim_classic *nim_classic_of(const nim_game *game);

nim_line_move nim_line_move_of(const nim_game *game, nim_config position);

/* What the theorems say of the turn's position, if the game may use them. */
nim_ruling nim_ruling_on(const nim_game *game, const nim_line_move *m);

/* For `describe`. */
#define NIM_LEGAL(...) NIM_FAIL(words, NIM_OK, 0, __VA_ARGS__)
#define NIM_ILLEGAL(...) NIM_FAIL(words, NIM_ILLEGAL_MOVE, 0, __VA_ARGS__)

/* How many heaps differ, and the first and last that do. */
typedef struct nim_change {
    size_t count, first, last;
    bool grows; /* whether any is larger than it was */
} nim_change;

nim_change nim_change_of(const nim_line_move *m, const nim_heap *to);

/* A `check` and a `tidy` for games of two heaps whose order does not matter. */
nim_status nim_check_pair(const nim_line_move *m, nim_error *error);
size_t nim_sort_only(nim_heap *heaps, size_t count);

/* A `tidy` that drops the empty heaps at the end. */
size_t nim_trim_zeros(nim_heap *heaps, size_t count);

#endif
