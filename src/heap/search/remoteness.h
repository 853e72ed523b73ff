/* How long best play lasts under heap rules, where that needs no search: in Nim, by a formula; and
 * for one heap that never splits, by a table of all smaller heaps. */
#ifndef LIBNIM_HEAP_SEARCH_REMOTENESS_H
#define LIBNIM_HEAP_SEARCH_REMOTENESS_H

#include "core/config.h"
#include "heap/rules/walk.h"

typedef struct nim_best_play {
    bool found;     /* whether the rest is set */
    bool overflows; /* whether the remoteness does not fit */
    uint64_t remoteness;
    size_t row;    /* unless the game is over, best play begins in this row, */
    nim_heap left; /* and leaves so many */
} nim_best_play;

/* All zeros but for the first two fields to begin with. */
typedef struct nim_remoteness_table {
    nim_context *context;
    uint64_t steps_left; /* after which it gives NIM_LIMIT */

    nim_walk walk; /* of the rules that the table is for */
    uint32_t *of;  /* by heap. From `done` on, the quickest win that is known so far, or 0 */
    size_t size, done;
} nim_remoteness_table;

nim_status nim_heap_best_play(nim_remoteness_table *table, const nim_rules *rules, nim_config rows,
                              nim_best_play *play);

void nim_remoteness_table_release(nim_remoteness_table *table);

/* Takes one more option into account for a position's remoteness, which starts as 0. The winner
 * hurries and the loser stalls, and the parity of a remoteness tells who is to move. */
static inline uint32_t nim_with_option(uint32_t remoteness, uint32_t option, bool misere)
{
    const bool was_won = remoteness % 2 != misere, wins = option % 2 == misere;
    if (remoteness == 0 || wins != was_won)
        return remoteness == 0 || wins ? option + 1 : remoteness;
    return wins ? NIM_MIN(remoteness, option + 1) : NIM_MAX(remoteness, option + 1);
}

#endif
