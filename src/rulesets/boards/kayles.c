/* The rulesets of Node Kayles and Arc Kayles. */
#include "rulesets/boards/kayles.h"

#include "heap/rules/syntax.h"
#include "rulesets/boards/games.h"

static void view(const nim_game *game, nim_config position, nim_board *board)
{
    const nim_kayles_game *g = (const nim_kayles_game *)game;
    board->kernels = g->kernels;
    board->kayles = g->kayles;
    board->count = g->graph.count;
    memset(board->left, 0, sizeof board->left);
    for (size_t i = 0; i < position.count; i++)
        nim_flip_vertex(board->left, nim_vertex_labelled(&g->graph, position.heaps[i]));
}

static size_t write(const nim_game *game, nim_config from, const uint64_t *left, nim_heap *to)
{
    const nim_kayles_game *g = (const nim_kayles_game *)game;
    size_t count = 0;
    for (size_t i = 0; i < from.count; i++)
        if (nim_has_vertex(left, nim_vertex_labelled(&g->graph, from.heaps[i])))
            to[count++] = from.heaps[i];
    return count;
}

static nim_status split(void *user, nim_config position, nim_choices *choices)
{
    nim_board board;
    view(user, position, &board);
    return board.kernels->split(board.kayles, board.left, choices);
}

static nim_status list(void *user, nim_config component, nim_choices *choices)
{
    const nim_kayles_game *g = user;
    return g->kernels->list(g->kayles, component.heaps, choices);
}

static uint32_t weigh(void *user, nim_config component)
{
    const nim_kayles_game *g = user;
    return g->kernels->weigh(g->kayles, component.heaps);
}

static size_t size_of(void *user, nim_config component)
{
    (void)user;
    size_t size = 0;
    for (size_t i = 0; i < component.count; i++)
        size += (size_t)__builtin_popcountll(component.heaps[i]);
    return size;
}

static size_t alias(void *user, nim_config component, nim_heap *key, bool *lost)
{
    const nim_kayles_game *g = user;
    return g->kernels->alias(g->kayles.graph, component.heaps, key, lost);
}

static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    (void)game;
    nim_sort_heaps(heaps, count);
    return count;
}

static nim_status lay_out(nim_game *game, size_t rows, nim_odometer *odometer)
{
    return nim_add_rows(odometer, rows, (nim_layout){.order = NIM_RISING}, 1, game->text);
}

static void release(nim_game *game)
{
    nim_kayles_game *g = (nim_kayles_game *)game;
    nim_free(game->context, g->board.components);
    nim_free(game->context, g->graph.labels);
    nim_free(game->context, g->graph.graph);
    nim_names_release(&g->names, game->context);
}

static const nim_ruleset ruleset = {.size = sizeof(nim_kayles_game),
                                    .tree = {.list = list,
                                             .split = split,
                                             .weigh = weigh,
                                             .alias = alias,
                                             .size = size_of,
                                             .small = 9,
                                             .may_skip = true,
                                             .prunes = true,
                                             .ends = true,
                                             .is_thread_safe = true},
                                    .stepper = &nim_board_stepper,
                                    .check = nim_kayles_check,
                                    .tidy = tidy,
                                    .lay_out = lay_out,
                                    .wins = nim_board_wins,
                                    .value = nim_board_value,
                                    .check_move = nim_kayles_check_move,
                                    .show_position = nim_kayles_show_position,
                                    .show_move = nim_kayles_show_move,
                                    .read_position = nim_kayles_read_position,
                                    .read_move = nim_kayles_read_move,
                                    .explain = nim_board_explain,
                                    .release = release};

/* For a game that has its graph. */
static nim_status finish(nim_kayles_game *g, bool arcs, nim_error *error)
{
    nim_game *game = &g->board.game;
    nim_text text = {.context = &game->own, .chars = &game->names};
    nim_append(&text, "%s-kayles:", arcs ? "arc" : "node");
    nim_write_simple_graph(&g->graph, &text);
    g->kernels = nim_kayles_kernels_for(g->graph.count);
    g->kayles = (nim_kayles){g->graph.graph, arcs};
    g->board.view = view;
    g->board.write = write;
    game->search->tree.width = g->kernels->words;
    game->text = game->names;
    game->description = arcs ? "remove both ends of an edge" : "remove a vertex and its neighbours";
    game->method = NIM_BY_SEARCH;
    game->finite = game->written = true;
    game->names_fingerprint = g->names.fingerprint;
    return nim_game_refuse(text.status, error);
}

nim_status nim_kayles_parse(nim_reader *reader, bool arcs, nim_convention convention,
                            const nim_options *options, nim_game **game)
{
    if (!nim_accept_word(reader, ":") || nim_next_token(reader) < 0)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at,
                        "a colon and a graph must follow, in graph6 or as in :1-2,2-3");
    NIM_TRY(nim_game_refuse(nim_game_begin(&ruleset, convention, options, game), reader->error));
    nim_kayles_game *g = (nim_kayles_game *)*game;
    const nim_status status = nim_read_simple_graph(&g->graph, (*game)->context, reader);
    return nim_game_end(status == NIM_OK ? finish(g, arcs, reader->error) : status, game);
}

nim_status nim_kayles_new(const nim_graph *graph, bool arcs, nim_convention convention,
                          const nim_options *options, nim_game **game, nim_error *error)
{
    NIM_TRY(nim_game_refuse(nim_game_begin(&ruleset, convention, options, game), error));
    nim_kayles_game *g = (nim_kayles_game *)*game;
    nim_status status = nim_build_simple_graph(&g->graph, (*game)->context, graph, error);
    if (status == NIM_OK) status = nim_copy_names(&g->names, (*game)->context, graph, error);
    return nim_game_end(status == NIM_OK ? finish(g, arcs, error) : status, game);
}
