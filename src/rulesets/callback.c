/* A game by callback, which is searched unless it says that its moves only lower heaps. */
#include "game/answers.h"
#include "rulesets/names.h"
#include "search/lowering.h"

typedef struct callback_game {
    nim_game game;
    nim_definition definition;
} callback_game;

typedef struct lowering_game {
    callback_game callback;
    nim_lowering values, misere_values;
} lowering_game;

static nim_status check(nim_game *game, nim_config position)
{
    const size_t width = game->search->tree.width;
    if (nim_suits_width(position, width)) return NIM_OK;
    if (width == LIBNIM_COUNTED)
        return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0, "a component is shorter than its count");
    return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0,
                    "a component has %zu heaps, and %zu is no multiple of that", width,
                    position.count);
}

static void show(void *user, nim_config component, nim_text *out)
{
    const nim_definition *d = &((callback_game *)user)->definition;
    char text[80] = "";
    if (d->format) d->format(d->user, component, text, sizeof text);
    text[sizeof text - 1] = '\0';
    if (*text) nim_show_safely(text, out);
    else nim_show_heaps(component, out);
}

static nim_brief briefly(callback_game *g, nim_config component)
{
    nim_brief brief;
    nim_text out = nim_begin_brief(&brief);
    show(g, component, &out);
    nim_end_brief(&out);
    return brief;
}

static nim_status list(void *user, nim_config component, nim_choices *choices)
{
    callback_game *g = user;
    const nim_status status = g->definition.list(g->definition.user, component, choices);
    nim_error *helper_cause = choices->context->helper_cause;
    nim_error *cause = helper_cause ? helper_cause : &g->game.cause;
    if (choices->status == NIM_BAD_LISTING)
        return NIM_FAIL(cause, NIM_BAD_LISTING, 0, "an option of %s %s", briefly(g, component).text,
                        g->definition.lowers
                            ? "has a heap that is larger, or none that is smaller, or another "
                              "number of heaps; `lowers` rules that out"
                            : "is no whole number of components");
    NIM_TRY(choices->status);
    if (status == NIM_OK || (status == NIM_OVERFLOW && g->game.draws)) return status;
    choices->context->limit = NIM_LIMIT_NONE;
    if (!helper_cause) g->game.context->limit = NIM_LIMIT_NONE;
    /* Callers read NIM_NO_MOVE as an answer, so a callback may not fail with it. */
    return NIM_FAIL(cause, status == NIM_NO_MOVE ? NIM_BAD_INPUT : status, 0,
                    "the game's callback failed on %s: %s", briefly(g, component).text,
                    nim_status_text(status));
}

static size_t canonical(void *user, nim_heap *heaps, size_t count)
{
    const nim_definition *d = &((callback_game *)user)->definition;
    const size_t left = d->canonical(d->user, heaps, count);
    return d->width == LIBNIM_WHOLE || d->width == LIBNIM_COUNTED ? NIM_MIN(left, count) : count;
}

static void reverse(nim_heap *first, nim_heap *end)
{
    for (; end - first > 1; first++) {
        const nim_heap last = *--end;
        *end = *first;
        *first = last;
    }
}

/* Sorts the components, unless they are too many for a search of whole positions. Each goes to its
 * place among those before it, by three reversals. */
static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    enum { MOST_SORTED = 1024 };
    const size_t width = game->search->tree.width;
    const nim_config position = {heaps, width == LIBNIM_WHOLE || count > MOST_SORTED ? 0 : count};
    nim_config component, other;
    for (size_t start = 0, end = 0;
         start < position.count && nim_next_component(position, width, &end, &component);
         start = end) {
        size_t place = 0;
        for (size_t at = 0; at < start && nim_next_component(position, width, &at, &other) &&
                            nim_fingerprint(other) <= nim_fingerprint(component);)
            place = at;
        reverse(heaps + place, heaps + start);
        reverse(heaps + start, heaps + end);
        reverse(heaps + place, heaps + end);
    }
    return count;
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    bool fits;
    NIM_TRY(nim_lowering_value(&((lowering_game *)game)->values, position, &fits, found));
    return fits ? NIM_OK : nim_search_value(game->search, position, NIM_ANY_VALUE, found);
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    lowering_game *g = (lowering_game *)game;
    const bool misere = game->convention == NIM_MISERE;
    bool fits = false;
    uint64_t found = 0;
    if (!game->by_search && (!misere || game->search->tree.width == LIBNIM_WHOLE))
        NIM_TRY(
            nim_lowering_value(misere ? &g->misere_values : &g->values, position, &fits, &found));
    *won = found != 0;
    return fits ? NIM_OK : nim_decide_plainly(game, position, won);
}

static void reclaim(nim_game *game)
{
    nim_lowering_release(&((lowering_game *)game)->values);
    nim_lowering_release(&((lowering_game *)game)->misere_values);
}

static const nim_ruleset plain = {
    .size = sizeof(callback_game), .tree.list = list, .check = check, .tidy = tidy};

static const nim_ruleset lowering = {.size = sizeof(lowering_game),
                                     .tree.list = list,
                                     .check = check,
                                     .tidy = tidy,
                                     .wins = wins,
                                     .value = value,
                                     .reclaim = reclaim};

nim_status nim_game_from_callback(const nim_definition *definition, nim_convention convention,
                                  const nim_options *options, nim_game **game)
{
    *game = NULL;
    nim_definition d = {0};
    if (!nim_copy_sized(&d, sizeof d, definition) || !d.list ||
        (d.prune | d.draws | d.ends | d.thread_safe | d.lowers) > 1 ||
        (d.draws && (d.ends || d.lowers)) || (d.lowers && d.width == LIBNIM_COUNTED))
        return NIM_BAD_INPUT;
    NIM_TRY(nim_game_begin(d.lowers ? &lowering : &plain, convention, options, game));
    nim_game *g = *game;
    ((callback_game *)g)->definition = d;
    if (d.lowers) {
        ((lowering_game *)g)->values.search = g->search;
        ((lowering_game *)g)->misere_values = (nim_lowering){.search = g->search, .misere = true};
    }
    g->search->tree.show = d.format ? show : NULL;
    g->search->tree.width = d.width;
    g->search->tree.canonical = d.canonical ? canonical : NULL;
    g->search->tree.may_skip = g->search->tree.prunes = d.prune && !d.draws;
    g->search->tree.ends = g->finite = d.ends || d.lowers;
    g->search->tree.is_thread_safe = d.thread_safe;
    g->search->tree.loopy = g->draws = d.draws;
    if (d.prune || d.draws) g->method = NIM_BY_SEARCH;
    g->text = "custom";
    g->description = "the moves that a callback lists";
    g->may_repeat = true;
    return NIM_OK;
}
