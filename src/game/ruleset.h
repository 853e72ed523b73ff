/* What a ruleset offers, and the game that it makes. Everything above the rulesets asks these, and
 * never which ruleset it has. */
#ifndef LIBNIM_GAME_RULESET_H
#define LIBNIM_GAME_RULESET_H

#include <nim/tables.h>

#include "core/reader.h"
#include "core/text.h"
#include "game/odometer.h"
#include "heap/search/remoteness.h"
#include "search/cursor.h"
#include "search/loopy/loopy.h"

/* Where a position is built: a growing array of `memory`'s. */
typedef struct nim_built {
    nim_context *memory;
    nim_heap **heaps;
    size_t *count;
} nim_built;

/* Only the tree's `list` is needed; each other function says what is done without it. Positions
 * have passed `check`. */
typedef struct nim_ruleset {
    size_t size;   /* of its game: a nim_game, which its own fields may follow */
    nim_tree tree; /* whose user is the game */
    /* Steps through moves lazily, or only through those wanted. Otherwise they are listed. */
    const nim_stepper *stepper;

    /* Positions. */

    /* Refuses one of the wrong shape, and words the game's `cause`. Otherwise all are good. */
    nim_status (*check)(nim_game *game, nim_config position);
    /* Turns one into another whose moves correspond one to one, and returns its count. */
    size_t (*tidy)(nim_game *game, nim_heap *heaps, size_t count);
    /* Adds wheels for those of so many rows. Otherwise they follow the game's `layout`. */
    nim_status (*lay_out)(nim_game *game, size_t rows, nim_odometer *odometer);

    /* Theorems, and other ways that are faster than search. */

    nim_status (*wins)(nim_game *game, nim_config position, bool *wins);
    nim_status (*value)(nim_game *game, nim_config position, uint64_t *value);
    /* As nim_search_genus. */
    nim_status (*genus)(nim_game *game, nim_config position, bool whole, nim_config *exponents);
    /* As nim_heap_best_play. */
    nim_status (*best_play)(nim_game *game, nim_remoteness_table *table, nim_config position,
                            nim_best_play *play);
    /* Words the game's `cause` for an illegal move. Otherwise it is sought among all moves. */
    nim_status (*check_move)(nim_game *game, nim_config from, nim_config to);
    /* Builds a random move. Otherwise it is one of the first few thousand. */
    nim_status (*random_move)(nim_game *game, nim_config from, uint64_t *seed, nim_built built);
    /* Raises the odometer's last wheel past positions that win, and may judge where it stops. */
    nim_status (*skip_wins)(nim_game *game, nim_odometer *odometer, nim_verdict *verdict);
    /* As nim_count_region. */
    nim_status (*count_losses)(nim_game *game, nim_region *region, uint64_t *count);

    /* As nim_game_outcome_period, into a zeroed period. Otherwise none is provable. */
    nim_status (*outcome_period)(nim_game *game, nim_heap last, nim_period *period);
    /* Answers a batch up to before the position `end`, at a few cycles a heap; or does nothing. */
    void (*solve_at_once)(nim_game *game, nim_batch *batch, size_t end);

    /* With a loopy tree, these two stand in for `wins` and `value`. Otherwise the search labels
     * each component. */

    /* As nim_find_total, beside no heap. */
    nim_status (*total)(nim_game *game, nim_config position, nim_need need, nim_total *total);
    /* As nim_progress_by_values. */
    nim_status (*progress)(nim_game *game, nim_config from, nim_total total, nim_outcome outcome,
                           nim_built built);

    /* Words. words.h has the plain ways. */

    void (*show_position)(const nim_game *game, nim_config position, nim_text *out);
    void (*show_move)(const nim_game *game, nim_config from, nim_config to, nim_text *out);
    /* These two leave the position in the game's `read`. */
    nim_status (*read_position)(nim_game *game, nim_reader *reader, size_t *count);
    nim_status (*read_move)(nim_game *game, nim_reader *reader, nim_config from, size_t *count);
    nim_status (*explain)(nim_game *game, nim_config position, nim_text *out);
    /* As nim_game_failure, where there is no `cause`. */
    nim_limit (*show_failure)(const nim_game *game, nim_status status, nim_error *error);

    /* Its own state. Otherwise it has none but the game's. */

    nim_method (*method)(const nim_game *game);
    uint64_t (*statistic)(const nim_game *game, nim_statistic statistic);
    void (*use_search)(nim_game *game);
    void (*reclaim)(nim_game *game); /* frees what only buys speed */
    void (*release)(nim_game *game);
} nim_ruleset;

struct nim_game {
    nim_context own; /* first, so that it leads to the whole; it holds what a caller is given */
    const nim_ruleset *ruleset;
    nim_convention convention;

    /* These three point into the game itself, or into its solver if it has one. */
    nim_context *context; /* where the user's limits apply, and failures are recorded */
    nim_search *search;
    void *stepped;     /* the stepper's user */
    nim_search *rival; /* a second search, which checkpoints hold too; or NULL */

    /* What is true of it. What a ruleset does not state is false, or 0. */
    const char *text, *description;
    const char *name; /* a better one than the text, or NULL */
    nim_layout layout;
    bool written;    /* whether its text tells it from all other games */
    bool is_rows;    /* whether a position is its non-empty rows in any order, each a game apart */
    bool finite;     /* whether a position leads to finitely many others */
    bool draws;      /* whether endless play is a draw, also if it has no cycle */
    bool may_repeat; /* whether its stepper may give a move twice */
    uint64_t names_fingerprint; /* of the names that its numbers stand for */

    nim_solver *solver; /* these are for a caller to ask for */
    nim_game **parts;
    size_t part_count;
    nim_game *as_part; /* a game of its own that a sum plays in its place, or NULL */

    nim_method method;
    bool by_search; /* whether outcomes must do without theory */
    nim_search own_search;
    char *names; /* what the text and description may point into */

    /* The last failure, if the status does not say it all. */
    nim_error cause;
    size_t culprit; /* 1 + the part that failed, or 0 */

    /* What a cancel has left standing. */
    nim_cursor first;
    nim_patience loading;
    struct nim_diagram *diagram;
    void (*free_diagram)(struct nim_diagram *diagram);

    /* What a caller may be looking at. */
    nim_heap *best, *read;
    char *words;
};

/* A constructor calls the first, fills the game in, and returns through the second, which frees it
 * on failure. */
nim_status nim_game_begin(const nim_ruleset *ruleset, nim_convention convention,
                          const nim_options *options, nim_game **game);
nim_status nim_game_end(nim_status status, nim_game **game);

/* Words a constructor's status that has no particulars. */
nim_status nim_game_refuse(nim_status status, nim_error *error);

static inline bool nim_is_loopy(const nim_game *game)
{
    return game->search->tree.loopy;
}

/* Whether a caller writes each component of a position after its length. */
static inline bool nim_has_counted_positions(const nim_game *game)
{
    return game->search->tree.width == LIBNIM_COUNTED && !game->ruleset->read_position;
}

/* Whether its outcomes may come from the values of components. */
static inline bool nim_adds_values(const nim_game *game)
{
    return game->convention == NIM_NORMAL && !game->by_search;
}

/* Its ruleset's `tidy`, if it has one; with the type of a tree's `canonical`. */
static inline size_t nim_tidy(void *game, nim_heap *heaps, size_t count)
{
    const nim_ruleset *ruleset = ((nim_game *)game)->ruleset;
    return ruleset->tidy ? ruleset->tidy(game, heaps, count) : count;
}

static inline nim_status nim_build(nim_built built, nim_config from, nim_splice move)
{
    return nim_spliced(built.memory, from, move, built.heaps, built.count);
}

static inline nim_status nim_build_copy(nim_built built, nim_config position)
{
    *built.count = position.count;
    return nim_config_copy(built.memory, position, built.heaps);
}

static inline nim_status nim_lay_out(nim_game *game, size_t rows, nim_odometer *odometer)
{
    if (game->ruleset->lay_out) return game->ruleset->lay_out(game, rows, odometer);
    return nim_add_rows(odometer, rows, game->layout, game->search->tree.width, game->text);
}

static inline void nim_game_forget_failure(nim_game *game)
{
    game->cause.message[0] = '\0';
    game->culprit = game->search->deepest = 0;
}

/* Every public call on a position starts here: it forgets the last failure, and checks the shape.
 */
nim_status nim_game_admit(nim_game *game, nim_config position);

#endif
