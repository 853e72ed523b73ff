/* The positions in a range that the player to move loses: listed, or counted. Since 1.1. */
#ifndef LIBNIM_LOSSES_H
#define LIBNIM_LOSSES_H

#include <nim/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A lazy cursor. It uses its game, so its calls fail as the game's do and nim_game_failure says
 * why. Other questions may come between them, and after a failure a call may be repeated. */
typedef struct nim_losses nim_losses;

/* Makes a cursor over the losing positions of `rows` heaps, each from `first` to `last`. With 0
 * rows they have as few as the game allows, and at least one. In a sum each part has that many;
 * with LIBNIM_COUNTED they are one component. Either way the lengths stand in the position.
 *
 * Where the order of heaps does not matter, only ascending positions count: under heap rules, in
 * Wythoff's, Moore's and Euclid's games, and on a graph. Heaps that make no position of the game,
 * such as two coins on a square, are passed over. A callback is asked about them all.
 *
 * It computes nothing yet. Fails with NIM_BAD_INPUT if `first` is past `last`, or `rows` is past
 * 1000 or does not suit the game; or with NIM_NO_MEMORY or NIM_LIMIT. */
LIBNIM_API nim_status nim_game_losses(nim_game *game, size_t rows, nim_heap first, nim_heap last,
                                      nim_losses **losses);

/* The same choice of positions, with more to say. Set `size`, and leave zero what you do not need.
 * Later versions add fields at the end. Since 1.2. */
typedef struct nim_selection {
    size_t size;
    size_t rows;
    nim_heap first, last;
    size_t ordered;   /* 0 or 1. With 1, 1 2 and 2 1 are two, also where they play alike */
    size_t all;       /* 0 or 1. With 1, won and drawn positions count too, and none is solved */
    uint64_t modulus; /* unless 0, a count is given modulo this, and so cannot overflow */
} nim_selection;

/* As nim_game_losses. A wrong `size`, or a flag that is not 0 or 1, is NIM_BAD_INPUT too.
 * Since 1.2. */
LIBNIM_API nim_status nim_game_select(nim_game *game, const nim_selection *selection,
                                      nim_losses **losses);

/* Gives the next in dictionary order, valid until the cursor's next call, or NIM_NO_MOVE from the
 * end on. In general it asks about each position on the way. In Wythoff's game, and under heap
 * rules in normal play with a period, it skips to the last heap that fits the others. With several
 * rows of heap rules in normal play, it first computes the nim values up to `last`. */
LIBNIM_API nim_status nim_losses_next(nim_losses *losses, nim_config *position);

/* Counts them all, wherever the cursor stands, and does not move it. Under heap rules that costs
 * about what the nim values or the quotient up to `last` do, and in a vector game what its table
 * does; other games are counted one by one. A modulus is quickest if it is a prime between 1000 and
 * 2^31. Fails with NIM_OVERFLOW if the count passes 2^64 - 2. Among more than 65536 positions, nim
 * values of 2^24 or more give NIM_LIMIT or NIM_OVERFLOW, except for one row in normal play. */
LIBNIM_API nim_status nim_losses_count(nim_losses *losses, uint64_t *count);

/* Call it before the game is freed. */
LIBNIM_API void nim_losses_free(nim_losses *losses);

#ifdef __cplusplus
}
#endif
#endif
