/* A game by callback. */
#include "core/config.h"
#include "game/game.h"

enum { MOST_SORTED = 4096 }; /* heaps; sorting only saves work, and takes quadratic time */

static const nim_definition *definition_of(const nim_game *game)
{
    return game->own;
}

static nim_status check(nim_game *game, nim_config position)
{
    const size_t width = definition_of(game)->width;
    if (nim_suits_width(position, width)) return NIM_OK;
    if (width == LIBNIM_COUNTED)
        return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0, "a component is shorter than its count");
    return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0,
                    "a component has %zu heaps, and %zu is no multiple of that", width,
                    position.count);
}

static nim_status list_piece(void *user, nim_config piece, nim_choices *choices)
{
    nim_game *game = user;
    const nim_definition *d = definition_of(game);
    const nim_status status = d->list(d->user, piece, choices);
    if (choices->status == NIM_BAD_LISTING)
        return NIM_FAIL(&game->cause, NIM_BAD_LISTING, 0,
                        "an option of %s is no whole number of components",
                        nim_briefly(piece).text);
    NIM_TRY(choices->status);
    if (status == NIM_OK) return NIM_OK;
    game->context.limit = NIM_LIMIT_NONE;
    /* Callers read NIM_NO_MOVE as an answer, so a callback may not fail with it. */
    return NIM_FAIL(&game->cause, status == NIM_NO_MOVE ? NIM_BAD_INPUT : status, 0,
                    "the game's callback failed on %s: %s", nim_briefly(piece).text,
                    nim_status_text(status));
}

static size_t tidy_piece(void *game, nim_heap *heaps, size_t count)
{
    const nim_definition *d = definition_of(game);
    const size_t left = d->canonical ? d->canonical(d->user, heaps, count) : count;
    return d->width == LIBNIM_WHOLE || d->width == LIBNIM_COUNTED ? NIM_MIN(left, count) : count;
}

static void reverse(nim_heap *heaps, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        const nim_heap heap = heaps[i];
        heaps[i] = heaps[count - 1 - i];
        heaps[count - 1 - i] = heap;
    }
}

/* Moves the piece that follows `sorted` heaps to its place among them. `length` has any count. */
static void insert(nim_heap *heaps, size_t sorted, size_t length, bool counted)
{
    const nim_heap *piece = heaps + sorted;
    size_t at = 0;
    /* Where the counts differ they decide, and the comparison stays inside the array. */
    while (at < sorted && memcmp(heaps + at, piece, length * sizeof *heaps) <= 0)
        at += counted ? (size_t)heaps[at] + 1 : length;
    reverse(heaps + at, sorted - at);
    reverse(heaps + sorted, length);
    reverse(heaps + at, sorted - at + length);
}

static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    const size_t width = definition_of(game)->width;
    if (width == LIBNIM_WHOLE) return tidy_piece(game, heaps, count);
    const bool counted = width == LIBNIM_COUNTED;
    size_t kept = 0;
    nim_config piece;
    for (size_t at = 0; nim_next_component((nim_config){heaps, count}, width, &at, &piece);) {
        nim_heap *moved = memmove(heaps + kept + counted, piece.heaps, piece.count * sizeof *heaps);
        const size_t left = tidy_piece(game, moved, piece.count);
        if (counted) heaps[kept] = left;
        if (count <= MOST_SORTED) insert(heaps, kept, left + counted, counted);
        kept += left + counted;
    }
    return kept;
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    return nim_search_value(&game->search, position, false, found);
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    if (game->by_search || game->convention == NIM_MISERE)
        return nim_game_search(game, position, won);
    uint64_t sum;
    NIM_TRY(nim_search_value(&game->search, position, true, &sum));
    *won = sum != 0;
    return NIM_OK;
}

typedef struct cursor {
    nim_choices choices; /* first, so that it leads to the whole */
    uint64_t *options;   /* of the present piece, each after its count */
    size_t length, given;
    size_t start, end; /* of that piece in the position */
} cursor;

static nim_status keep_option(nim_choices *choices, nim_config option)
{
    cursor *c = (cursor *)choices;
    NIM_TRY(nim_admit_option(choices, option));
    NIM_TRY(choices->status =
                NIM_RESERVE(choices->context, c->options, c->length + 1 + option.count));
    c->options[c->length++] = option.count;
    for (size_t i = 0; i < option.count; i++) c->options[c->length++] = option.heaps[i];
    return NIM_OK;
}

static nim_status list_next_piece(nim_successors *s)
{
    cursor *c = s->state;
    const size_t width = definition_of(s->game)->width;
    size_t end = c->end;
    nim_config piece;
    if (!nim_next_component(s->from, width, &end, &piece)) return NIM_NO_MOVE;
    c->choices = (nim_choices){.add = keep_option, .width = width, .context = &s->game->context};
    c->length = c->given = 0;
    nim_status status = list_piece(s->game, piece, &c->choices);
    if (status != NIM_OK) c->length = 0;
    NIM_TRY(status);
    c->start = c->end;
    c->end = end;
    return NIM_OK;
}

static nim_status next(nim_successors *s)
{
    cursor *c = s->state;
    while (c->given == c->length) NIM_TRY(list_next_piece(s));
    const nim_config option = {c->options + c->given + 1, (size_t)c->options[c->given]};
    const size_t stop = c->choices.width == LIBNIM_WHOLE ? s->from.count : c->end;
    NIM_TRY(nim_successors_splice(s, (nim_splice){c->start, stop, option, false}));
    c->given += option.count + 1;
    return NIM_OK;
}

static void end(nim_successors *s)
{
    nim_free(&s->game->context, ((cursor *)s->state)->options);
}

static const nim_genre genre = {.check = check,
                                .wins = wins,
                                .value = value,
                                .tidy = tidy,
                                .state_size = sizeof(cursor),
                                .next = next,
                                .end = end};

size_t nim_custom_width(const nim_game *game)
{
    return game->genre == &genre ? definition_of(game)->width : LIBNIM_WHOLE;
}

nim_brief nim_game_briefly(const nim_game *game, nim_config position)
{
    if (nim_custom_width(game) != LIBNIM_COUNTED || !nim_suits_width(position, LIBNIM_COUNTED))
        return nim_briefly(position);
    nim_brief brief = {"nothing"};
    nim_config piece;
    for (size_t at = 0, length = 0; nim_next_component(position, LIBNIM_COUNTED, &at, &piece);) {
        const nim_brief own = nim_briefly(piece);
        const bool fits = length + strlen(own.text) + sizeof " +  + ..." <= sizeof brief.text;
        length += (size_t)snprintf(brief.text + length, sizeof brief.text - length, "%s%s",
                                   length > 0 ? " + " : "", fits ? own.text : "...");
        if (!fits) break;
    }
    return brief;
}

nim_status nim_game_from_callback(const nim_definition *definition, nim_convention convention,
                                  const nim_options *options, nim_game **game)
{
    *game = NULL;
    nim_definition d = {0};
    if (!nim_copy_sized(&d, sizeof d, definition) || !d.list || d.prune > 1) return NIM_BAD_INPUT;
    NIM_TRY(nim_game_begin(&genre, sizeof d, convention, options, game));
    nim_game *made = *game;
    *(nim_definition *)made->own = d;
    made->search.tree = (nim_tree){.user = made,
                                   .width = d.width,
                                   .list = list_piece,
                                   .canonical = d.canonical ? tidy_piece : NULL,
                                   .ends = d.prune,
                                   .prunes = d.prune};
    if (d.prune) made->method = NIM_BY_SEARCH;
    made->may_repeat = true;
    return nim_game_end(nim_game_name(made, "custom", "the moves that a callback lists"), game);
}
