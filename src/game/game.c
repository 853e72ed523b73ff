/* A game's life, and what it tells of itself. */
#include "game/ruleset.h"

static void drop_standing_work(nim_game *game)
{
    nim_cursor_close(&game->first);
    if (game->diagram) game->free_diagram(game->diagram);
    game->diagram = NULL;
}

static void reclaim(nim_context *context)
{
    nim_game *game = (nim_game *)context;
    drop_standing_work(game);
    nim_dismiss_guest(context);
    nim_search_forget(&game->own_search);
    if (game->ruleset->reclaim) game->ruleset->reclaim(game);
}

nim_status nim_game_begin(const nim_ruleset *ruleset, nim_convention convention,
                          const nim_options *options, nim_game **game)
{
    *game = NULL;
    if (convention != NIM_NORMAL && convention != NIM_MISERE) return NIM_BAD_INPUT;
    nim_context context;
    NIM_TRY(nim_context_init(&context, options));
    NIM_TRY(nim_zeroed(&context, (void *)game, 1, ruleset->size));
    nim_game *g = *game;
    *g = (nim_game){.own = context,
                    .ruleset = ruleset,
                    .convention = convention,
                    .context = &g->own,
                    .search = &g->own_search,
                    .stepped = g,
                    .method = convention == NIM_NORMAL ? NIM_BY_VALUES : NIM_BY_SEARCH,
                    .own_search = {.context = &g->own, .tree = ruleset->tree, .cause = &g->cause}};
    g->own.reclaim = reclaim;
    g->own_search.tree.user = g;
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

static void free_alone(nim_game *game)
{
    if (!game) return;
    reclaim(&game->own);
    if (game->ruleset->release) game->ruleset->release(game);
    void *blocks[] = {game->names, game->best, game->words, game->read, game};
    for (size_t i = 0; i < NIM_COUNT(blocks); i++) nim_free(&game->own, blocks[i]);
}

void nim_game_free(nim_game *game)
{
    if (game) free_alone(game->as_part);
    free_alone(game);
}

nim_status nim_game_admit(nim_game *game, nim_config position)
{
    nim_game_forget_failure(game);
    const nim_status status = game->ruleset->check ? game->ruleset->check(game, position) : NIM_OK;
    if (status == NIM_LIMIT) game->context->limit = NIM_LIMIT_NONE; /* no memory would help */
    return status;
}

void nim_game_use_search(nim_game *game)
{
    drop_standing_work(game);
    nim_dismiss_guest(game->context);
    game->by_search = true;
    game->method = NIM_BY_SEARCH;
    if (game->ruleset->use_search) game->ruleset->use_search(game);
}

const char *nim_game_text(const nim_game *game)
{
    return game->text;
}

const char *nim_game_description(const nim_game *game)
{
    return game->description;
}

nim_convention nim_game_convention(const nim_game *game)
{
    return game->convention;
}

nim_solver *nim_game_solver(nim_game *game)
{
    return game->solver;
}

nim_game *nim_game_part(nim_game *game, size_t index)
{
    return index < game->part_count ? game->parts[index] : NULL;
}

nim_method nim_game_method(const nim_game *game)
{
    return game->ruleset->method ? game->ruleset->method(game) : game->method;
}

uint64_t nim_game_statistic(const nim_game *game, nim_statistic statistic)
{
    if (game->ruleset->statistic) return game->ruleset->statistic(game, statistic);
    if (statistic == NIM_STAT_POSITIONS) return game->search->effort.positions;
    if (statistic == NIM_STAT_HITS) return game->search->effort.hits;
    return statistic == NIM_STAT_MEMORY ? game->context->held : 0;
}
