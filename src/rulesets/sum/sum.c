/* A sum of games. */
#include "rulesets/sum/sum.h"

#include "core/config.h"

/* Passes on a part's status, and notes that it was the one to fail. */
static nim_status blame(nim_game *sum, size_t part, nim_status status)
{
    if (status == NIM_OK || status == NIM_NO_MOVE) return status;
    sum->culprit = part + 1;
    return status;
}

static bool has_parts(nim_config position, size_t count)
{
    nim_config piece;
    if (!nim_suits_width(position, LIBNIM_COUNTED)) return false;
    for (size_t at = 0; nim_next_component(position, LIBNIM_COUNTED, &at, &piece);) count--;
    return count == 0;
}

static nim_status check(nim_game *game, nim_config position)
{
    const nim_parts *parts = game->own;
    if (!has_parts(position, parts->count))
        return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0,
                        "a position of this sum has %zu parts, each a count and that many heaps: "
                        "1 7 2 3 5 is 7 beside 3 5",
                        parts->count);
    nim_config piece;
    for (size_t at = 0, i = 0; nim_next_component(position, LIBNIM_COUNTED, &at, &piece); i++)
        NIM_TRY(blame(game, i, nim_game_admit(parts->at[i], piece)));
    return NIM_OK;
}

static nim_status value_of_part(nim_game *game, size_t index, nim_config piece, uint64_t *found)
{
    nim_game *part = nim_game_part(game, index);
    return blame(game, index, part->genre->value(part, piece, found));
}

/* A game that is several parts may keep its work on only one of them, so a cancel must not cost the
 * values of those before. */
static nim_status value(nim_game *game, nim_config position, uint64_t *sum)
{
    nim_partial_sum *last = &nim_parts_of(game)->last;
    if (!nim_same_config(position, (nim_config){last->heaps, last->count})) {
        NIM_TRY(nim_config_copy(&game->context, position, &last->heaps));
        *last = (nim_partial_sum){.heaps = last->heaps, .count = position.count};
    }
    nim_config piece;
    for (size_t at = 0, i = 0; nim_next_component(position, LIBNIM_COUNTED, &at, &piece); i++) {
        if (i < last->parts) continue;
        uint64_t found;
        NIM_TRY(value_of_part(game, i, piece, &found));
        last->value ^= found;
        last->parts++;
    }
    *sum = last->value;
    return NIM_OK;
}

nim_game *nim_lone_part(const nim_game *game)
{
    const nim_parts *parts = game->own;
    const bool alone = parts->count == 1 && parts->at[0]->convention == game->convention;
    return alone && !game->by_search ? parts->at[0] : NULL;
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    nim_game *lone = nim_lone_part(game);
    if (lone)
        return blame(
            game, 0,
            lone->genre->wins(lone, (nim_config){position.heaps + 1, position.count - 1}, won));
    if (game->method == NIM_BY_SEARCH) return nim_game_search(game, position, won);
    uint64_t sum;
    NIM_TRY(value(game, position, &sum));
    *won = sum != 0;
    return NIM_OK;
}

static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    size_t kept = 0;
    nim_config piece;
    for (size_t at = 0, i = 0;
         nim_next_component((nim_config){heaps, count}, LIBNIM_COUNTED, &at, &piece); i++) {
        nim_game *part = nim_game_part(game, i);
        memmove(heaps + kept + 1, piece.heaps, piece.count * sizeof *heaps);
        heaps[kept] = part->genre->tidy(part, heaps + kept + 1, piece.count);
        kept += (size_t)heaps[kept] + 1;
    }
    return kept;
}

size_t nim_find_share(nim_config from, nim_config to, nim_share *share)
{
    size_t changed = 0;
    nim_share next = {0};
    for (size_t a = 0, b = 0; nim_next_component(from, LIBNIM_COUNTED, &a, &next.from) &&
                              nim_next_component(to, LIBNIM_COUNTED, &b, &next.to);
         next.part++) {
        if (nim_same_config(next.from, next.to)) continue;
        *share = next;
        changed++;
    }
    return changed;
}

static nim_status check_move(nim_game *game, nim_config from, nim_config to, nim_error *error)
{
    nim_share share;
    nim_error reason;
    if (!has_parts(to, nim_parts_of(game)->count))
        return NIM_FAIL(error, NIM_ILLEGAL_MOVE, 0, "that is no position of this sum");
    const size_t changed = nim_find_share(from, to, &share);
    if (changed != 1)
        return NIM_FAIL(error, NIM_ILLEGAL_MOVE, 0, "a move changes one part, not %zu", changed);
    const nim_status status =
        nim_game_check_move(nim_game_part(game, share.part), share.from, share.to, &reason);
    if (status == NIM_OK) return NIM_OK;
    if (status != NIM_ILLEGAL_MOVE) blame(game, share.part, status);
    return NIM_FAIL(error, status, 0, "part %zu: %s", share.part + 1, reason.message);
}

typedef struct cursor {
    nim_goal goal;   /* in each part */
    uint64_t change; /* the XOR that a move must make to the value */
    nim_successors *inner;
    size_t part, start;
    bool unbuilt, omitted;
} cursor;

static nim_status begin(nim_successors *s)
{
    cursor *c = s->state;
    if (s->goal == NIM_TO_LOSS && nim_lone_part(s->game)) {
        c->goal = NIM_TO_LOSS;
    } else if (s->goal == NIM_TO_LOSS && s->game->method == NIM_BY_VALUES) {
        NIM_TRY(value(s->game, s->from, &c->change));
        c->goal = NIM_TO_VALUE;
    }
    s->sure = s->goal == NIM_ALL_MOVES || c->goal != NIM_ALL_MOVES;
    return NIM_OK;
}

static nim_status step_in_part(nim_successors *s, nim_config piece)
{
    cursor *c = s->state;
    uint64_t now = 0;
    if (!c->inner && c->goal == NIM_TO_VALUE) NIM_TRY(value_of_part(s->game, c->part, piece, &now));
    if (!c->inner)
        NIM_TRY(nim_successors_new(nim_game_part(s->game, c->part), piece, c->goal, now ^ c->change,
                                   &c->inner));
    return c->unbuilt ? NIM_OK : nim_successors_step(c->inner);
}

static nim_status next(nim_successors *s)
{
    cursor *c = s->state;
    nim_config piece;
    for (size_t end = c->start; nim_next_component(s->from, LIBNIM_COUNTED, &end, &piece);
         c->part++) {
        const nim_status status = step_in_part(s, piece);
        if (status == NIM_OK && c->inner) {
            c->unbuilt = true;
            NIM_TRY(nim_successors_splice(s, (nim_splice){c->start, end, c->inner->after, true}));
            c->unbuilt = false;
            return NIM_OK;
        }
        const bool omitted = c->inner && c->inner->omitted;
        if (status != NIM_NO_MOVE && !omitted) return blame(s->game, c->part, status);
        c->omitted |= omitted;
        nim_successors_free(c->inner);
        c->inner = NULL;
        c->start = end;
    }
    return c->omitted ? nim_omitted(s) : NIM_NO_MOVE;
}

static void end(nim_successors *s)
{
    nim_successors_free(((cursor *)s->state)->inner);
}

static void release(nim_game *game)
{
    const nim_parts *parts = game->own;
    nim_free(&game->context, parts->last.heaps);
    for (size_t i = 0; parts->owned && i < parts->count; i++) nim_game_free(parts->at[i]);
}

static const nim_genre genre = {.check = check,
                                .wins = wins,
                                .value = value,
                                .tidy = tidy,
                                .check_move = check_move,
                                .state_size = sizeof(cursor),
                                .begin = begin,
                                .next = next,
                                .end = end,
                                .release = release};

nim_parts *nim_parts_of(const nim_game *game)
{
    return game->genre == &genre ? game->own : NULL;
}

nim_game *nim_game_part(nim_game *game, size_t index)
{
    const nim_parts *parts = nim_parts_of(game);
    return parts && index < parts->count ? parts->at[index] : NULL;
}

nim_status nim_game_sum(nim_game *const *parts, size_t count, nim_convention convention,
                        const nim_options *options, nim_game **game)
{
    *game = NULL;
    if (count == 0) return NIM_BAD_INPUT;
    for (size_t i = 0; i < count; i++)
        if (nim_parts_of(parts[i])) return NIM_BAD_INPUT;
    NIM_TRY(nim_game_begin(&genre, sizeof(nim_parts) + count * sizeof(nim_game *), convention,
                           options, game));
    nim_game *sum = *game;
    nim_parts *own = sum->own;
    own->count = count;
    nim_text name = {.context = &sum->context, .chars = &sum->text};
    nim_text words = {.context = &sum->context, .chars = &sum->description};
    for (size_t i = 0; i < count; i++) {
        own->at[i] = parts[i];
        sum->search.tree.ends &= parts[i]->search.tree.ends;
        sum->may_repeat |= parts[i]->may_repeat;
        nim_append(&name, "%s%s%s", i > 0 ? "; " : "", nim_game_text(parts[i]),
                   count == 1 ? ";" : "");
    }
    if (nim_lone_part(sum)) sum->method = nim_game_method(parts[0]);
    if (name.status == NIM_OK) nim_append(&words, "move in any one part");
    return nim_game_end(name.status != NIM_OK ? name.status : words.status, game);
}
