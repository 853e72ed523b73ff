/* A classic as a game: its theorems where they apply, and search elsewhere. */
#include "rulesets/classics/classic.h"

#include "core/config.h"

nim_change nim_change_of(const nim_line_move *m, const nim_heap *to)
{
    nim_change change = {0};
    for (size_t i = 0; i < m->count; i++) {
        if (to[i] == m->from[i]) continue;
        if (change.count++ == 0) change.first = i;
        change.last = i;
        change.grows |= to[i] > m->from[i];
    }
    return change;
}

nim_status nim_check_pair(const nim_line_move *m, nim_error *error)
{
    if (m->count == 2) return NIM_OK;
    return NIM_FAIL(error, NIM_BAD_INPUT, 0, "this game has two heaps, not %zu", m->count);
}

size_t nim_sort_only(nim_heap *heaps, size_t count)
{
    if (count != 2) {
        nim_sort_heaps(heaps, count);
        return count;
    }
    const nim_heap low = NIM_MIN(heaps[0], heaps[1]);
    heaps[1] = NIM_MAX(heaps[0], heaps[1]);
    heaps[0] = low;
    return 2;
}

// NOLINTNEXTLINE(readability-non-const-parameter): it has the type of a `tidy`
size_t nim_trim_zeros(nim_heap *heaps, size_t count)
{
    while (count > 0 && heaps[count - 1] == 0) count--;
    return count;
}

nim_line_move nim_line_move_of(const nim_game *game, nim_config position)
{
    const nim_played_as *as = game->own;
    return (nim_line_move){.from = position.heaps,
                           .count = position.count,
                           .misere = game->convention == NIM_MISERE,
                           .k = as->k,
                           .data = as->data};
}

static nim_status check(nim_game *game, nim_config position)
{
    const nim_classic *classic = nim_classic_of(game);
    const nim_line_move m = nim_line_move_of(game, position);
    return classic->check ? classic->check(&m, &game->cause) : NIM_OK;
}

nim_ruling nim_ruling_on(const nim_game *game, const nim_line_move *m)
{
    const nim_classic *classic = nim_classic_of(game);
    if (game->by_search) return NIM_NO_THEOREM;
    if (classic->value && !m->misere) return classic->value(m) != 0 ? NIM_WINS : NIM_LOSES;
    return classic->judge ? classic->judge(m) : NIM_NO_THEOREM;
}

static nim_status compute(nim_game *game, const nim_line_move *m, uint64_t *found)
{
    nim_played_as *as = game->own;
    const nim_activity before = nim_start(&game->context, NIM_SEARCHING);
    const nim_status status = as->classic->compute(m, &game->context, &as->data, found);
    game->context.doing = before;
    return status;
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    const nim_line_move m = nim_line_move_of(game, position);
    const nim_ruling ruling = nim_ruling_on(game, &m);
    uint64_t found = ruling != NIM_LOSES;
    if (ruling == NIM_NO_THEOREM) {
        if (game->by_search || !nim_classic_of(game)->compute)
            return nim_game_search(game, position, won);
        NIM_TRY(compute(game, &m, &found));
    }
    *won = found != 0;
    return NIM_OK;
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    const nim_classic *classic = nim_classic_of(game);
    nim_line_move m = nim_line_move_of(game, position);
    m.misere = false;
    if (classic->compute) return compute(game, &m, found);
    if (!classic->value) return nim_search_value(&game->search, position, false, found);
    *found = classic->value(&m);
    return NIM_OK;
}

static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    const nim_classic *classic = nim_classic_of(game);
    return classic->tidy ? classic->tidy(heaps, count) : count;
}

static size_t rows_left(const nim_classic *classic, nim_config from)
{
    return classic->rows > 0 ? classic->rows : from.count;
}

static nim_status check_move(nim_game *game, nim_config from, nim_config to, nim_error *words)
{
    const nim_classic *classic = nim_classic_of(game);
    const nim_line_move m = nim_line_move_of(game, from);
    nim_error said;
    if (to.count != rows_left(classic, from))
        return NIM_ILLEGAL("a move leaves %zu numbers, not %zu; a position keeps its length",
                           rows_left(classic, from), to.count);
    if (nim_same_config(from, to)) return NIM_ILLEGAL("a move must change something");
    if (classic->describe(&m, to.heaps, &said) == NIM_OK) return NIM_OK;
    return NIM_ILLEGAL("%s", said.message);
}

typedef struct cursor {
    nim_line_move turn;
    bool omitted;
} cursor;

static nim_status begin(nim_successors *s)
{
    const nim_classic *classic = nim_classic_of(s->game);
    nim_line_move *m = &((cursor *)s->state)->turn;
    NIM_TRY(nim_config_copy(&s->game->context, s->from, &s->built));
    s->after = (nim_config){s->built, rows_left(classic, s->from)};
    *m = nim_line_move_of(s->game, s->from);
    m->to = s->built;
    m->wanted = s->value;
    if (s->goal == NIM_ALL_MOVES) return NIM_OK;
    m->misere &= s->goal == NIM_TO_LOSS;
    m->aiming =
        s->goal == NIM_TO_LOSS ? nim_ruling_on(s->game, m) == NIM_WINS : classic->value != NULL;
    s->sure = m->aiming;
    if (m->aiming && classic->value) m->value = classic->value(m);
    /* What is computed for the position serves all its moves. */
    if (m->aiming || !classic->compute || s->game->by_search) return NIM_OK;
    return compute(s->game, m, &m->value);
}

static nim_status next(nim_successors *s)
{
    const nim_classic *classic = nim_classic_of(s->game);
    cursor *c = s->state;
    nim_line_move *m = &c->turn;
    if (classic->next) return classic->next(m) ? NIM_OK : NIM_NO_MOVE;
    for (const size_t lines = classic->lines ? classic->lines : m->count; m->line < lines;
         m->line++, m->amount = 0) {
        const uint64_t amount = m->aiming ? classic->aim(m) : m->amount + 1;
        if (amount <= m->amount || amount > classic->most(m)) continue;
        if (classic->room && amount > classic->room(m)) {
            c->omitted = true;
            continue;
        }
        m->amount = amount;
        for (size_t i = 0; i < m->count; i++) m->to[i] = m->from[i];
        classic->apply(m);
        return NIM_OK;
    }
    return c->omitted ? nim_omitted(s) : NIM_NO_MOVE;
}

static void release(nim_game *game)
{
    const nim_played_as *as = game->own;
    if (as->data) as->classic->release(&game->context, as->data);
}

static const nim_genre genre = {.check = check,
                                .wins = wins,
                                .value = value,
                                .tidy = tidy,
                                .check_move = check_move,
                                .state_size = sizeof(cursor),
                                .begin = begin,
                                .next = next,
                                .release = release};

const nim_classic *nim_classic_of(const nim_game *game)
{
    return game->genre == &genre ? ((const nim_played_as *)game->own)->classic : NULL;
}

nim_status nim_classic_new(const nim_classic *classic, uint64_t k, nim_convention convention,
                           const nim_options *options, nim_game **game)
{
    NIM_TRY(nim_game_begin(&genre, sizeof(nim_played_as), convention, options, game));
    *(nim_played_as *)(*game)->own = (nim_played_as){classic, k, NULL};
    if (!classic->value || convention == NIM_MISERE)
        (*game)->method = classic->judge ? NIM_BY_THEOREM : NIM_BY_SEARCH;
    char text[64], words[200];
    snprintf(text, sizeof text, "%s%s%.0" PRIu64, classic->name, k > 0 ? ":" : "", k);
    snprintf(words, sizeof words, "%s%.0" PRIu64 "%s", classic->description, k,
             k == 0   ? ""
             : k == 1 ? " row"
                      : " rows");
    return nim_game_end(nim_game_name(*game, text, words), game);
}
