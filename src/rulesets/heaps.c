/* Heap rules as a game: every question goes to a solver. */
#include "rulesets/heaps.h"

#include "core/config.h"
#include "heap/solver/solver.h"

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    return nim_wins(game->solver, position, won);
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    return nim_value(game->solver, position, found);
}

static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    (void)game;
    return nim_tidy_heaps(heaps, count);
}

static nim_status check_move(nim_game *game, nim_config from, nim_config to, nim_error *error)
{
    nim_move move;
    if (nim_same_config(from, to))
        return NIM_FAIL(error, NIM_ILLEGAL_MOVE, 0, "a move must take something");
    if (!nim_first_change(from, to, &move))
        return NIM_FAIL(error, NIM_ILLEGAL_MOVE, 0,
                        "a move turns one row into its parts, or into 0, and keeps the others");
    if (!nim_keeps_later_rows(from, to, move.index))
        return NIM_FAIL(error, NIM_ILLEGAL_MOVE, 0, "a move changes only one row");
    if (move.part_count > 1 && nim_tidy_move(&move).part_count < move.part_count)
        return NIM_FAIL(error, NIM_ILLEGAL_MOVE, 0, "a part cannot be empty");
    return nim_check_move(game->solver->rules, from, &move, error);
}

static nim_status best_move(nim_game *game, nim_config from, size_t *count, bool *won)
{
    nim_move move;
    NIM_TRY(nim_optimal_move(game->solver, from, &move, won));
    const bool in_place = from.heaps == game->best;
    NIM_TRY(NIM_RESERVE(&game->context, game->best, from.count + LIBNIM_MAX_PARTS));
    if (in_place) from.heaps = game->best;
    return nim_config_apply(from, &move, game->best, SIZE_MAX, count);
}

static nim_status begin(nim_successors *s)
{
    nim_solver *solver = s->game->solver;
    s->sure = true;
    if (s->goal == NIM_TO_LOSS) return nim_winning_moves(solver, s->from, s->state);
    if (s->goal == NIM_TO_VALUE) return nim_moves_to_value(solver, s->from, s->value, s->state);
    /* Only a callback's listing can outgrow the position. */
    const nim_context *limits =
        nim_is_written(solver->rules) ? &s->game->context : &solver->context;
    return nim_moves_new(solver->rules, s->from, &limits->options, s->state);
}

static nim_status next(nim_successors *s)
{
    nim_move move;
    return nim_moves_next(*(nim_moves **)s->state, &move, &s->after);
}

static void end(nim_successors *s)
{
    nim_moves_free(*(nim_moves **)s->state);
}

/* The game's own block holds its rules, if it owns them and the solver. */
static void release(nim_game *game)
{
    nim_rules *rules = *(nim_rules **)game->own;
    if (rules) nim_solver_free(game->solver);
    nim_rules_free(rules);
}

static const nim_genre genre = {.wins = wins,
                                .value = value,
                                .tidy = tidy,
                                .check_move = check_move,
                                .best_move = best_move,
                                .state_size = sizeof(nim_moves *),
                                .begin = begin,
                                .next = next,
                                .end = end,
                                .release = release};

nim_status nim_game_from_solver(nim_solver *solver, nim_game **game)
{
    /* The game holds only copies of the caller's positions, so the solver keeps its whole limit. */
    nim_options options = solver->context.options;
    options.memory_limit = SIZE_MAX;
    NIM_TRY(nim_game_begin(&genre, sizeof(nim_rules *), nim_rules_convention(solver->rules),
                           &options, game));
    (*game)->solver = solver;
    return NIM_OK;
}

nim_status nim_heaps_parse(const char *text, nim_convention convention, const nim_options *options,
                           nim_game **game, nim_error *error)
{
    nim_rules *rules;
    nim_solver *solver;
    /* The limit is for the work. That on the text's length bounds the rules. */
    nim_context unlimited;
    NIM_TRY(nim_game_refuse(nim_context_init(&unlimited, options), error));
    unlimited.options.memory_limit = 0;
    NIM_TRY(nim_rules_parse(text, convention, &unlimited.options, &rules, error));
    nim_status status = nim_solver_new(rules, options, &solver);
    if (status == NIM_OK) status = nim_game_from_solver(solver, game);
    if (status == NIM_OK) {
        *(nim_rules **)(*game)->own = rules;
        return NIM_OK;
    }
    nim_solver_free(solver);
    nim_rules_free(rules);
    return nim_game_refuse(status, error);
}
