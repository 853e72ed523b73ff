/* The stubborn level. A position's remoteness is how many moves the game lasts if the winner
 * hurries and the loser stalls (Steinhaus). The theory says who wins, so the search follows only
 * winning moves from a won position. It starts afresh at each move, so that its reach, and with
 * that its choice, does not depend on what was asked before. */
#include "game/moves.h"
#include "match/match.h"

enum { MOST_STEPS = 1 << 20 };

typedef struct nim_stubborn {
    nim_dfs dfs;
    nim_effort effort;
    nim_game *game;
    uint64_t steps;
    bool hopeless;

    nim_cursor cursor; /* open while a cancel has cut the options short */
    nim_heap *options; /* of its position, each after its count */
    size_t length;
} nim_stubborn;

static nim_status collect_options(nim_stubborn *s, nim_config position, uint64_t *steps)
{
    nim_context *context = s->game->context;
    if (!s->cursor.state) {
        s->length = 0;
        *steps += 4;
        NIM_TRY(nim_cursor_open_best(&s->cursor, context,
                                     nim_query_of(s->game, position, NIM_TO_LOSS)));
        NIM_TRY(nim_cursor_keep(&s->cursor));
    }
    nim_status status;
    for (nim_config after; (status = nim_cursor_next(&s->cursor, &after)) == NIM_OK;) {
        if ((*steps += 1 + after.count / 8) > MOST_STEPS)
            return nim_exceed(context, NIM_LIMIT_MOVES);
        NIM_TRY(NIM_RESERVE(context, s->options, s->length + 1 + after.count));
        s->options[s->length++] = after.count;
        nim_replace(s->options, &s->length, (nim_splice){s->length, s->length, after});
        NIM_TRY(nim_tick(context, 300, s->effort.positions, 0));
    }
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status list(void *user, nim_config position, nim_choices *choices)
{
    nim_stubborn *s = user;
    NIM_TRY(collect_options(s, position, &s->steps));
    nim_config option;
    for (size_t at = 0;
         nim_next_component((nim_config){s->options, s->length}, LIBNIM_COUNTED, &at, &option);)
        NIM_TRY(nim_choices_add(choices, option.heaps, option.count));
    nim_cursor_close(&s->cursor);
    return NIM_OK;
}

static size_t tidy(void *user, nim_heap *heaps, size_t count)
{
    nim_game *game = ((nim_stubborn *)user)->game;
    return game->ruleset->tidy(game, heaps, count);
}

/* The options are all lost or all won, and the parity of their remoteness tells which. */
static nim_status fold(void *user, const uint32_t *options, size_t count, uint32_t *remoteness)
{
    const bool misere = ((nim_stubborn *)user)->game->convention == NIM_MISERE;
    *remoteness = 0;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || (options[i] % 2 == misere) == (options[i] + 1 < *remoteness))
            *remoteness = options[i] + 1;
    return NIM_OK;
}

static nim_status search(nim_match *match, nim_stubborn *s, size_t *count)
{
    const nim_config from = {match->heaps, match->count};
    uint64_t remoteness, found = UINT64_MAX;
    NIM_TRY(nim_dfs_ask(&s->dfs, from, false, NIM_ANY_VALUE, &remoteness));
    NIM_TRY(collect_options(s, from, &(uint64_t){0}));
    nim_config option = {0};
    for (size_t at = 0;
         found != remoteness - 1 &&
         nim_next_component((nim_config){s->options, s->length}, LIBNIM_COUNTED, &at, &option);)
        NIM_TRY(nim_dfs_ask(&s->dfs, option, false, NIM_ANY_VALUE, &found));
    *count = option.count;
    return nim_config_copy(match->context, option, &match->chosen);
}

static void release_search(nim_stubborn *s)
{
    nim_dfs_release(&s->dfs);
    nim_cursor_close(&s->cursor);
    NIM_FREE(s->game->context, s->options);
}

void nim_forget_stubborn(nim_match *match)
{
    if (match->stubborn) release_search(match->stubborn);
    NIM_FREE(match->context, match->stubborn);
}

nim_status nim_choose_stubbornly(nim_match *match, size_t *count, bool *chosen)
{
    nim_context *context = match->context;
    nim_status status = match->stubborn ? NIM_OK : NIM_ZEROED(context, match->stubborn, 1);
    nim_stubborn *s = match->stubborn;
    if (s && !s->game) {
        s->game = match->game;
        s->dfs = (nim_dfs){
            .choices.context = context,
            .tree = {.user = s, .list = list, .canonical = s->game->ruleset->tidy ? tidy : NULL},
            .effort = &s->effort,
            .fold = fold,
            .fold_user = s};
    }
    *chosen = false;
    if (s && s->hopeless) return NIM_OK;
    if (s) status = search(match, s, count);
    if (status == NIM_CANCELLED) return status;
    *chosen = status == NIM_OK;
    const bool too_large =
        status == NIM_LIMIT && (context->limit != NIM_LIMIT_MEMORY || nim_must_economize(context));
    if (!too_large && status != NIM_OVERFLOW && status != NIM_CYCLE) {
        nim_forget_stubborn(match);
        return status;
    }
    /* The perfect level comes next, and may be cancelled too. */
    if (s) release_search(s);
    if (s) s->hopeless = true;
    return NIM_OK;
}
