/* Remoteness, by the ruleset, by retrograde analysis or depth first. The theory says who wins, so
 * from a won position the last follows only the winning moves. */
#include "game/remoteness.h"

#include "game/answers.h"
#include "game/moves.h"
#include "game/progress.h"

enum { TABLE_STEPS_A_MOVE = 32 };

struct nim_remoteness {
    nim_guest guest; /* first, so that it leads to the whole */
    nim_dfs dfs;
    nim_remoteness_table table;
    nim_game *game; /* that is asking; games of one solver share its memory, and so this */
    uint64_t moves_left;

    nim_cursor cursor; /* open while a cancel has cut the options short */
    nim_heap *listed;  /* its position and then the options, each after its count */
    size_t length, option_count;
};

static nim_status append(nim_remoteness *r, nim_config position)
{
    NIM_TRY(NIM_RESERVE(r->game->context, r->listed, r->length + 1 + position.count));
    r->listed[r->length++] = position.count;
    nim_replace(r->listed, &r->length, (nim_splice){r->length, r->length, position});
    return NIM_OK;
}

static nim_status open_options(nim_remoteness *r, nim_config position)
{
    if (r->cursor.state &&
        nim_same_config(position, (nim_config){r->listed + 1, (size_t)*r->listed}))
        return NIM_OK;
    nim_cursor_close(&r->cursor);
    r->length = r->option_count = 0;
    NIM_TRY(append(r, position));
    NIM_TRY(nim_cursor_open_best(&r->cursor, r->game->context,
                                 nim_query_of(r->game, position, NIM_TO_LOSS)));
    return nim_cursor_keep(&r->cursor);
}

/* Gives the options that matter, each after its count. The cursor stays open. */
static nim_status collect_options(nim_remoteness *r, nim_config position, uint64_t *moves_left,
                                  nim_config *options)
{
    nim_context *context = r->game->context;
    NIM_TRY(open_options(r, position));
    nim_status status;
    for (nim_config after; (status = nim_cursor_next(&r->cursor, &after)) == NIM_OK;) {
        const uint64_t cost = (r->option_count == 0 ? 5 : 1) + after.count / 8;
        if (cost > *moves_left || r->option_count++ == NIM_MOST_OPTIONS)
            return nim_exceed(context, NIM_LIMIT_MOVES);
        *moves_left -= cost;
        NIM_TRY(append(r, after));
        NIM_TRY(nim_tick(context, 300, r->dfs.effort->positions, 0));
    }
    *options = (nim_config){r->listed + 1 + position.count, r->length - 1 - position.count};
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status list(void *user, nim_config position, nim_choices *choices)
{
    nim_remoteness *r = user;
    nim_config options, option;
    NIM_TRY(collect_options(r, position, &r->moves_left, &options));
    for (size_t at = 0; nim_next_component(options, LIBNIM_COUNTED, &at, &option);)
        NIM_TRY(nim_choices_add(choices, option.heaps, option.count));
    nim_cursor_close(&r->cursor);
    return NIM_OK;
}

/* Not the game's own canonical form: positions that play alike may last differently. */
static size_t tidy(void *user, nim_heap *heaps, size_t count)
{
    return nim_tidy(((nim_remoteness *)user)->game, heaps, count);
}

static nim_status fold(void *user, const uint32_t *options, size_t count, uint32_t *remoteness)
{
    const nim_game *game = ((nim_remoteness *)user)->game;
    *remoteness = 0;
    for (size_t i = 0; i < count; i++)
        *remoteness = nim_with_option(*remoteness, options[i], game->convention == NIM_MISERE);
    return NIM_OK;
}

static void dismiss(nim_guest *guest)
{
    nim_remoteness_free((nim_remoteness *)guest);
}

nim_status nim_remoteness_new(nim_game *game, uint64_t most_moves, nim_remoteness **made)
{
    NIM_TRY(NIM_ZEROED(game->context, *made, 1));
    nim_remoteness *r = *made;
    r->guest.dismiss = dismiss;
    r->dfs =
        (nim_dfs){.choices.context = game->context,
                  .tree = {.user = r, .list = list, .canonical = game->ruleset->tidy ? tidy : NULL},
                  .effort = &game->search->effort,
                  .fold = fold,
                  .fold_user = r};
    r->table.context = game->context;
    r->table.steps_left = NIM_MIN(most_moves, UINT64_MAX / TABLE_STEPS_A_MOVE) * TABLE_STEPS_A_MOVE;
    r->game = game;
    r->moves_left = most_moves;
    return NIM_OK;
}

void nim_remoteness_free(nim_remoteness *r)
{
    if (!r) return;
    nim_dfs_release(&r->dfs);
    nim_remoteness_table_release(&r->table);
    nim_cursor_close(&r->cursor);
    nim_free(r->table.context, r->listed);
    nim_free(r->table.context, r);
}

static nim_status find_play(nim_remoteness *r, nim_config position, nim_best_play *play)
{
    nim_game *game = r->game;
    *play = (nim_best_play){0};
    if (game->ruleset->best_play && !game->by_search)
        NIM_TRY(game->ruleset->best_play(game, &r->table, position, play));
    if (play->found) return NIM_OK;
    const nim_status status =
        nim_dfs_ask(&r->dfs, position, false, NIM_ANY_VALUE, &play->remoteness);
    if (status == NIM_CYCLE && r->dfs.on_cycle) nim_name_cycle(game->search, &r->dfs);
    return status;
}

/* Whether retrograde analysis gives the remoteness. */
static bool has_ending(const nim_game *game, nim_config position)
{
    return nim_is_loopy(game) || (game->search->tree.graph && position.count == 1);
}

/* Values tell a draw sooner than whole positions do. */
static nim_status find_ending(nim_game *game, nim_config position, uint64_t most_edges,
                              nim_ending *ending)
{
    nim_outcome outcome;
    NIM_TRY(nim_decide(game, position, &outcome));
    if (outcome == NIM_DRAW) return NIM_DRAWN;
    const nim_request request = {.certainty = NIM_EXACT, .most_edges = most_edges};
    NIM_TRY(nim_search_ending(game->search, position, game->convention, request, ending));
    return ending->certainty == NIM_EXACT ? NIM_OK : nim_exceed(game->context, NIM_LIMIT_MOVES);
}

nim_status nim_find_best_play(nim_remoteness *r, nim_config from, nim_built built)
{
    if (has_ending(r->game, from)) {
        nim_ending ending;
        NIM_TRY(find_ending(r->game, from, r->moves_left, &ending));
        return nim_progress_by_ending(r->game, from, ending, built);
    }
    nim_best_play play;
    NIM_TRY(find_play(r, from, &play));
    if (play.found)
        return nim_build(built, from, (nim_splice){play.row, play.row + 1, {&play.left, 1}});
    nim_config options, option = {0};
    NIM_TRY(collect_options(r, from, &(uint64_t){UINT64_MAX}, &options));
    uint64_t found = UINT64_MAX;
    for (size_t at = 0;
         found != play.remoteness - 1 && nim_next_component(options, LIBNIM_COUNTED, &at, &option);)
        NIM_TRY(nim_dfs_ask(&r->dfs, option, false, NIM_ANY_VALUE, &found));
    return nim_build_copy(built, option);
}

static nim_status ask_guest(nim_game *game, nim_config position, uint64_t *remoteness)
{
    nim_context *context = game->context;
    nim_remoteness *r = nim_guest_with(context, dismiss);
    const bool inherits = r != NULL;
    if (!r) NIM_TRY(nim_remoteness_new(game, UINT64_MAX, &r));
    context->guest = &r->guest;
    r->game = game;
    nim_best_play play;
    const nim_status status = find_play(r, position, &play);
    if (status != NIM_OK && status != NIM_CANCELLED) {
        game->search->deepest = r->dfs.depth;
        if (status == NIM_LIMIT && inherits) nim_must_economize(context);
        nim_dismiss_guest(context);
    }
    NIM_TRY(status);
    *remoteness = play.remoteness;
    if (!play.overflows) return NIM_OK;
    return NIM_FAIL(&game->cause, NIM_OVERFLOW, 0, "best play lasts more than 2^64 - 1 moves");
}

static nim_status ask(nim_game *game, nim_config position, uint64_t *remoteness)
{
    if (!has_ending(game, position)) return ask_guest(game, position, remoteness);
    nim_ending ending;
    NIM_TRY(find_ending(game, position, 0, &ending));
    *remoteness = ending.remoteness;
    return NIM_OK;
}

nim_status nim_game_remoteness(nim_game *game, nim_config position, uint64_t *remoteness)
{
    NIM_TRY(nim_game_admit(game, position));
    const nim_activity before = nim_start(game->context, NIM_SEARCHING);
    const nim_status status = NIM_WITH_ROOM(game->context, ask(game, position, remoteness));
    game->context->doing = before;
    return status;
}
