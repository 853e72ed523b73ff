/* A game's life, and its outcomes and values. */
#include "game/game.h"

#include "heap/solver/approach.h"

static nim_status list_whole(void *game, nim_config position, nim_choices *choices)
{
    nim_successors *s;
    nim_status status = nim_successors_new(game, position, NIM_ALL_MOVES, 0, &s);
    while (status == NIM_OK && (status = nim_successors_step(s)) == NIM_OK)
        status = nim_choices_add(choices, s->after.heaps, s->after.count);
    nim_successors_free(s);
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static size_t tidy_whole(void *user, nim_heap *heaps, size_t count)
{
    nim_game *game = user;
    return game->genre->tidy(game, heaps, count);
}

nim_status nim_game_begin(const nim_genre *genre, size_t own_size, nim_convention convention,
                          const nim_options *options, nim_game **game)
{
    *game = NULL;
    if (convention != NIM_NORMAL && convention != NIM_MISERE) return NIM_BAD_INPUT;
    nim_context context;
    NIM_TRY(nim_context_init(&context, options));
    NIM_TRY(NIM_ZEROED(&context, *game, 1));
    nim_game *made = *game;
    made->context = context;
    made->convention = convention;
    made->method = convention == NIM_NORMAL ? NIM_BY_VALUES : NIM_BY_SEARCH;
    made->search = (nim_search){
        .context = &made->context,
        .tree = {.user = made, .list = list_whole, .canonical = tidy_whole, .ends = true},
        .cause = &made->cause};
    NIM_TRY(nim_game_end(nim_zeroed(&made->context, (void *)&made->own, 1, own_size), game));
    made->genre = genre;
    return NIM_OK;
}

nim_status nim_game_end(nim_status status, nim_game **game)
{
    if (status != NIM_OK) {
        nim_game_free(*game);
        *game = NULL;
    }
    return status;
}

nim_status nim_game_refuse(nim_status status, nim_error *error)
{
    if (status == NIM_LIMIT) return NIM_FAIL(error, status, 0, "the memory limit is too small");
    if (status != NIM_BAD_INPUT) return nim_plain_error(error, status);
    return NIM_FAIL(error, status, 0, "the convention is unknown, or the options' size is wrong");
}

nim_status nim_game_name(nim_game *game, const char *text, const char *description)
{
    nim_text name = {.context = &game->context, .chars = &game->text};
    nim_text words = {.context = &game->context, .chars = &game->description};
    nim_append(&name, "%s", text);
    NIM_TRY(name.status);
    nim_append(&words, "%s", description);
    return words.status;
}

void nim_game_free(nim_game *game)
{
    if (!game) return;
    nim_successors_free(game->suspended);
    if (game->genre && game->genre->release) game->genre->release(game);
    nim_search_forget(&game->search);
    void *blocks[] = {game->own,  game->text, game->description, game->best, game->words,
                      game->read, game};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(&game->context, blocks[i]);
}

void nim_game_use_search(nim_game *game)
{
    nim_successors_free(game->suspended);
    game->suspended = NULL;
    if (game->solver) game->solver->approach = &nim_by_search;
    else game->by_search = true;
    game->method = NIM_BY_SEARCH;
}

const char *nim_game_text(const nim_game *game)
{
    return game->solver ? nim_rules_text(game->solver->rules) : game->text;
}

const char *nim_game_description(const nim_game *game)
{
    return game->solver ? nim_rules_description(game->solver->rules) : game->description;
}

nim_convention nim_game_convention(const nim_game *game)
{
    return game->convention;
}

const nim_rules *nim_game_rules(const nim_game *game)
{
    return game->solver ? game->solver->rules : NULL;
}

nim_solver *nim_game_solver(nim_game *game)
{
    return game->solver;
}

nim_method nim_game_method(const nim_game *game)
{
    return game->solver ? nim_solver_method(game->solver) : game->method;
}

uint64_t nim_game_statistic(const nim_game *game, nim_statistic statistic)
{
    if (game->solver) return nim_solver_statistic(game->solver, statistic);
    if (statistic == NIM_STAT_POSITIONS) return game->search.effort.positions;
    if (statistic == NIM_STAT_HITS) return game->search.effort.hits;
    return statistic == NIM_STAT_MEMORY ? game->context.held : 0;
}

nim_context *nim_game_context(nim_game *game)
{
    return game->solver ? &game->solver->context : &game->context;
}

nim_status nim_game_admit(nim_game *game, nim_config position)
{
    nim_game_forget_failure(game);
    return game->genre->check ? game->genre->check(game, position) : NIM_OK;
}

nim_status nim_game_search(nim_game *game, nim_config position, bool *wins)
{
    return nim_search_wins(&game->search, position, game->convention, wins);
}

nim_status nim_game_wins(nim_game *game, nim_config position, bool *wins)
{
    NIM_TRY(nim_game_admit(game, position));
    return game->genre->wins(game, position, wins);
}

nim_status nim_game_value(nim_game *game, nim_config position, uint64_t *value)
{
    NIM_TRY(nim_game_admit(game, position));
    return game->genre->value(game, position, value);
}
