/* Many positions of a game at once, and the periods of its single heaps. Since 1.2. */
#ifndef LIBNIM_TABLES_H
#define LIBNIM_TABLES_H

#include <nim/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Positions of equal length, and where their answers go. Set `size`, and leave zero what you do not
 * need. Later versions add fields at the end. */
typedef struct nim_batch {
    size_t size;
    const nim_heap *heaps; /* position i is the `length` numbers from heaps[i * length] on */
    size_t length, count;
    bool *wins;       /* NULL, or room for `count` answers of nim_game_wins */
    uint64_t *values; /* the same for nim_game_value */
    size_t done;      /* how many positions have their answers; start it at 0 */
} nim_batch;

/* Answers the positions from `done` on. It fails as those two calls do, and `done` is then the
 * position at fault, or the one from which to go on after a cancel. A wrong `size`, or a `done`
 * past `count`, is NIM_BAD_INPUT. Nim takes one XOR a heap. */
LIBNIM_API nim_status nim_game_solve_batch(nim_game *game, nim_batch *batch);

/* As nim_find_period, but for who wins on one heap in the game's convention. That period can be
 * shorter than the nim values', and has no saltus. `checked_to` is the last heap that was worked
 * out for the proof. One range of amounts needs none, whatever `last` is; any other finite set
 * needs 2 bytes a heap, but no nim values.
 *
 * Where no theorem applies the call succeeds, and `provable` is false. That is so for all but heap
 * rules. Those are provable if the period of their nim values is; but in misere play, outside
 * subtraction games, if that of their quotient is. It fails as nim_find_period and
 * nim_find_quotient do. */
LIBNIM_API nim_status nim_game_outcome_period(nim_game *game, nim_heap last, nim_period *period);

/* As nim_conjecture_period, for any game in which one heap is a position, or a counted component.
 * Values past `last` count too, if an earlier call has left them. It fails as nim_game_value does,
 * and with NIM_OVERFLOW for a value past 2^32 - 1. */
LIBNIM_API nim_status nim_game_conjecture(nim_game *game, nim_heap last, nim_period *period);

#ifdef __cplusplus
}
#endif
#endif
