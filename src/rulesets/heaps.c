/* Heap rules are the ruleset with the most theory, which a solver holds. */
#include "rulesets/heaps.h"

#include "heap/rules/moves.h"
#include "heap/solver/genus.h"
#include "heap/solver/outcome_period.h"
#include "words/words.h"

typedef struct heap_game {
    nim_game game;
    nim_rules *rules; /* if the game owns them, and the solver */
} heap_game;

static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    (void)game;
    return nim_tidy_heaps(heaps, count);
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    return nim_wins(game->solver, position, won);
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    return nim_value(game->solver, position, found);
}

static nim_status genus(nim_game *game, nim_config position, bool whole, nim_config *exponents)
{
    return nim_solver_genus(game->solver, position, whole, exponents);
}

static nim_status best_play(nim_game *game, nim_remoteness_table *table, nim_config position,
                            nim_best_play *play)
{
    return nim_heap_best_play(table, game->solver->rules, position, play);
}

static nim_status check_move(nim_game *game, nim_config from, nim_config to)
{
    nim_error *error = &game->cause;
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

static nim_status random_move(nim_game *game, nim_config from, uint64_t *seed, nim_built built)
{
    nim_move move;
    NIM_TRY(nim_random_move(game->context, game->solver->rules, from, seed, &move));
    return nim_build(built, from, nim_splice_of(&move));
}

static nim_status skip_wins(nim_game *game, nim_odometer *o, nim_verdict *verdict)
{
    if (nim_solver_method(game->solver) != NIM_BY_VALUES) return NIM_OK;
    const nim_status status = nim_raise_to_loss(game->solver, &o->region, o->heaps, &o->seek);
    *verdict = status == NIM_OK ? NIM_LOST : NIM_WON;
    if (status != NIM_NO_MOVE) return status;
    o->heaps[o->region.rows - 1] = o->region.last;
    return NIM_OK;
}

static nim_status count_losses(nim_game *game, nim_region *region, uint64_t *count)
{
    return nim_count_region(game->solver, region, count);
}

static nim_status outcome_period(nim_game *game, nim_heap last, nim_period *period)
{
    return nim_find_outcome_period(game->solver, last, period);
}

/* Bouton's theorem. In misere play the verdict is reversed where no heap exceeds 1. */
static void solve_at_once(nim_game *game, nim_batch *batch, size_t end)
{
    const nim_batch b = *batch; /* a copy, which the answers cannot alias */
    const bool misere = game->convention == NIM_MISERE;
    if (!nim_is_nim(game->solver->rules) || nim_solver_method(game->solver) == NIM_BY_SEARCH)
        return;
    for (size_t i = b.done; i < end; i++) {
        uint64_t sum = 0, all = 0;
        for (size_t at = i * b.length; at < (i + 1) * b.length; at++) {
            sum ^= b.heaps[at];
            all |= b.heaps[at];
        }
        if (b.wins) b.wins[i] = (sum != 0) != (misere & (all < 2));
        if (b.values) b.values[i] = sum;
    }
    batch->done = end;
}

static void show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out)
{
    (void)game;
    nim_move move;
    char text[256] = "";
    if (nim_move_between(from, to, &move)) nim_move_format(from, &move, text, sizeof text);
    nim_append(out, "%s", text);
}

static nim_status read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    const bool splits = nim_most_parts(game->solver->rules) > 1;
    return nim_read_row(game, reader, from, from.count, splits, &(nim_move){0}, count);
}

static nim_status explain(nim_game *game, nim_config position, nim_text *out)
{
    return nim_explain_heaps(game->solver, position, out);
}

static nim_limit show_failure(const nim_game *game, nim_status status, nim_error *error)
{
    return nim_solver_failure(game->solver, status, error);
}

static nim_method method(const nim_game *game)
{
    return nim_solver_method(game->solver);
}

static uint64_t statistic(const nim_game *game, nim_statistic which)
{
    return nim_solver_statistic(game->solver, which);
}

static void use_search(nim_game *game)
{
    nim_solver_use_search(game->solver);
}

static void release(nim_game *game)
{
    nim_rules *rules = ((heap_game *)game)->rules;
    if (rules) nim_solver_free(game->solver);
    nim_rules_free(rules);
}

static const nim_ruleset ruleset = {.size = sizeof(heap_game),
                                    .stepper = &nim_solver_stepper,
                                    .tidy = tidy,
                                    .wins = wins,
                                    .value = value,
                                    .genus = genus,
                                    .best_play = best_play,
                                    .check_move = check_move,
                                    .random_move = random_move,
                                    .skip_wins = skip_wins,
                                    .count_losses = count_losses,
                                    .outcome_period = outcome_period,
                                    .solve_at_once = solve_at_once,
                                    .show_move = show_move,
                                    .read_move = read_move,
                                    .explain = explain,
                                    .show_failure = show_failure,
                                    .method = method,
                                    .statistic = statistic,
                                    .use_search = use_search,
                                    .release = release};

nim_status nim_game_from_solver(nim_solver *solver, nim_game **game)
{
    /* The game holds only what it gives its caller, so the solver keeps its whole limit. */
    nim_options options = solver->context.options;
    options.memory_limit = SIZE_MAX;
    NIM_TRY(nim_game_begin(&ruleset, nim_rules_convention(solver->rules), &options, game));
    nim_game *g = *game;
    g->stepped = g->solver = solver;
    g->context = &solver->context;
    g->search = &solver->search.search;
    g->rival = &solver->raced.search;
    g->text = nim_rules_text(solver->rules);
    g->description = nim_rules_description(solver->rules);
    g->name = nim_rules_name(solver->rules);
    g->layout.order = NIM_ASCENDING;
    g->written = nim_is_written(solver->rules);
    g->is_rows = g->finite = true;
    return NIM_OK;
}

const nim_rules *nim_game_rules(const nim_game *game)
{
    return game->solver ? game->solver->rules : NULL;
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
        ((heap_game *)*game)->rules = rules;
        return NIM_OK;
    }
    nim_solver_free(solver);
    nim_rules_free(rules);
    return nim_game_refuse(status, error);
}
