/* A sum of games. A position has each part's position after its length. */
#ifndef LIBNIM_RULESETS_SUM_SUM_H
#define LIBNIM_RULESETS_SUM_SUM_H

#include "game/ruleset.h"

/* A position, and the values of its first parts. */
typedef struct nim_partial_sum {
    nim_heap *heaps;
    size_t count, parts;
    uint64_t *values, total;
} nim_partial_sum;

typedef struct nim_sum_game {
    nim_game game;
    size_t *kinds; /* for each part, the first that is the same game */
    bool owns_parts;
    nim_partial_sum last;
    nim_heap *joined; /* a deputy's position, or a part's after a move */
    nim_heap *tagged; /* an option, for the search */
} nim_sum_game;

/* One part of a position. All zeros before the first. */
typedef struct nim_part {
    nim_game *game;
    nim_config position;
    size_t number;     /* from 1 */
    size_t start, end; /* in the sum's position, with its length */
} nim_part;

static inline bool nim_next_part(const nim_game *sum, nim_config position, nim_part *part)
{
    part->start = part->end;
    if (part->number == sum->part_count ||
        !nim_next_component(position, LIBNIM_COUNTED, &part->end, &part->position))
        return false;
    part->game = sum->parts[part->number++];
    return true;
}

static inline size_t nim_kind_of(const nim_game *sum, const nim_part *part)
{
    return ((const nim_sum_game *)sum)->kinds[part->number - 1];
}

/* Passes on a part's status, and notes that it was the one to fail. */
static inline nim_status nim_blame(nim_game *sum, size_t number, nim_status status)
{
    if (status != NIM_OK && status != NIM_NO_MOVE) sum->culprit = number;
    return status;
}

/* answers.c */

/* Finds a part that can answer for the whole sum by its own theory, or leaves its game NULL. That
 * is so if no other part has a move, or those that do have the same heap rules. Its position is
 * then the rows of all of them, and is valid until the next such call. It must have the sum's
 * convention. */
nim_status nim_find_deputy(nim_game *sum, nim_config position, nim_part *deputy);

/* The part that has the last of the deputy's first `end` rows, and how many come before its own. */
nim_part nim_part_with_row(const nim_game *sum, nim_config position, const nim_part *deputy,
                           size_t end, size_t *offset);

nim_status nim_sum_best_play(nim_game *sum, nim_remoteness_table *table, nim_config position,
                             nim_best_play *play);
nim_status nim_sum_wins(nim_game *sum, nim_config position, bool *wins);
/* Leaves the value of each part in `last`. Those with a loopy tree count as 0. */
nim_status nim_sum_value(nim_game *sum, nim_config position, uint64_t *value);

/* As nim_find_total, but a part without cycles only gives its own value. */
nim_status nim_part_total(const nim_part *part, uint64_t beside, nim_need need, nim_total *total);

nim_status nim_sum_total(nim_game *sum, nim_config position, nim_need need, nim_total *total);

/* progress.c */

nim_status nim_sum_progress(nim_game *sum, nim_config from, nim_total total, nim_outcome outcome,
                            nim_built built);

/* tree.c */

nim_status nim_sum_list(void *sum, nim_config component, nim_choices *choices);
uint32_t nim_sum_weigh(void *sum, nim_config component);
bool nim_sum_is_star(void *sum, nim_config component);
nim_status nim_sum_split(void *sum, nim_config position, nim_choices *choices);

/* moves.c */

extern const nim_stepper nim_sum_stepper;

/* Gives the moves in parts without cycles that change the XOR by the query's value. */
extern const nim_stepper nim_acyclic_parts_stepper;

/* words.c */

nim_status nim_sum_check(nim_game *sum, nim_config position);
nim_status nim_sum_check_move(nim_game *sum, nim_config from, nim_config to);
void nim_sum_show_position(const nim_game *sum, nim_config position, nim_text *out);
void nim_sum_show_move(const nim_game *sum, nim_config from, nim_config to, nim_text *out);
nim_status nim_sum_read_position(nim_game *sum, nim_reader *reader, size_t *count);
nim_status nim_sum_read_move(nim_game *sum, nim_reader *reader, nim_config from, size_t *count);
nim_status nim_sum_explain(nim_game *sum, nim_config position, nim_text *out);

#endif
