/* A short way to write a ruleset. Each classic is a file here, and a row in notation.c.
 *
 * In most, a move is a `line`, such as a row or a coin, and an `amount` from 1 up. A classic that
 * states no theorem is searched. */
#ifndef LIBNIM_RULESETS_CLASSICS_CLASSIC_H
#define LIBNIM_RULESETS_CLASSICS_CLASSIC_H

#include <inttypes.h>

#include "game/ruleset.h"

/* A position, and the present move of a walk through its moves. */
typedef struct nim_line_move {
    const nim_heap *from;
    size_t count;
    bool misere;
    uint64_t k; /* the number after the game's name */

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

typedef struct nim_classic {
    const char *name, *in_books;
    const char *description;
    const char *example; /* only if the name takes a number of rows, k; it ends the description */
    size_t rows;         /* that every move leaves; 0 for as many as there were */
    nim_layout layout;

    /* Refuses a position of the wrong shape. NULL if any will do. */
    nim_status (*check)(const nim_line_move *m, nim_error *error);
    /* As a ruleset's. May be NULL. */
    size_t (*tidy)(nim_heap *heaps, size_t count);
    /* Words the move from `from` to `to`; or gives NIM_ILLEGAL_MOVE, and words why. */
    nim_status (*describe)(const nim_line_move *m, const nim_heap *to, nim_error *words);
    /* Those of its wordings that are no plain move in one row, for nim_match_phrase, and the way
     * from their numbers to a line and an amount. It may fail with NIM_NO_SUCH_MOVE. */
    const char *phrases[2];
    nim_status (*locate)(nim_line_move *m, const uint64_t *numbers, nim_error *words);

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

    /* A way to the value, in the move's convention, that is faster than search. May be NULL. */
    nim_status (*compute)(const nim_line_move *m, nim_search *search, void **data, uint64_t *value);
    /* Frees the data that `compute` made, also at the memory limit. */
    void (*release)(nim_context *context, void *data);
} nim_classic;

extern const nim_classic nim_wythoff, nim_moore, nim_staircase, nim_silver_dollar, nim_euclid,
    nim_fibonacci, nim_chomp;

typedef struct nim_classic_game {
    nim_game game;
    const nim_classic *classic;
    uint64_t k;
    void *data;
} nim_classic_game;

nim_status nim_classic_new(const nim_classic *classic, uint64_t k, nim_convention convention,
                           const nim_options *options, nim_game **game);

/* For `describe` and `locate`. */
#define NIM_NO_SUCH_MOVE(...) NIM_FAIL(words, NIM_BAD_INPUT, 0, __VA_ARGS__)
#define NIM_LEGAL(...) NIM_FAIL(words, NIM_OK, 0, __VA_ARGS__)
#define NIM_ILLEGAL(...) NIM_FAIL(words, NIM_ILLEGAL_MOVE, 0, __VA_ARGS__)

/* common.c: what several classics share. */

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
