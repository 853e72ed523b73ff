/* The ruleset of a classic: its theorems where they apply, and search elsewhere. */
#include "rulesets/classics/classic.h"

#include "game/answers.h"
#include "game/moves.h"
#include "words/words.h"

static const nim_classic *classic_of(const nim_game *game)
{
    return ((const nim_classic_game *)game)->classic;
}

static nim_line_move move_from(const nim_game *game, nim_config position)
{
    const nim_classic_game *g = (const nim_classic_game *)game;
    return (nim_line_move){.from = position.heaps,
                           .count = position.count,
                           .misere = game->convention == NIM_MISERE,
                           .k = g->k};
}

static size_t rows_left(const nim_classic *classic, nim_config from)
{
    return classic->rows > 0 ? classic->rows : from.count;
}

static nim_status check(nim_game *game, nim_config position)
{
    const nim_line_move m = move_from(game, position);
    return classic_of(game)->check ? classic_of(game)->check(&m, &game->cause) : NIM_OK;
}

static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    return classic_of(game)->tidy ? classic_of(game)->tidy(heaps, count) : count;
}

/* What the theorems say, if the game may use them. */
static nim_ruling ruling_on(const nim_game *game, const nim_line_move *m)
{
    const nim_classic *classic = classic_of(game);
    if (game->by_search) return NIM_NO_THEOREM;
    if (classic->value && !m->misere) return classic->value(m) != 0 ? NIM_WINS : NIM_LOSES;
    return classic->judge ? classic->judge(m) : NIM_NO_THEOREM;
}

static nim_status compute(nim_game *game, const nim_line_move *m, uint64_t *found)
{
    nim_classic_game *g = (nim_classic_game *)game;
    const nim_activity before = nim_start(game->context, NIM_SEARCHING);
    const nim_status status = g->classic->compute(m, game->search, &g->data, found);
    game->context->doing = before;
    return status;
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    const nim_line_move m = move_from(game, position);
    const nim_ruling ruling = ruling_on(game, &m);
    uint64_t found = ruling != NIM_LOSES;
    if (ruling == NIM_NO_THEOREM) {
        if (game->by_search || !classic_of(game)->compute)
            return nim_decide_by_search(game, position, won);
        NIM_TRY(compute(game, &m, &found));
    }
    *won = found != 0;
    return NIM_OK;
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    const nim_classic *classic = classic_of(game);
    nim_line_move m = move_from(game, position);
    m.misere = false;
    if (classic->compute) return compute(game, &m, found);
    if (!classic->value) return nim_search_value(game->search, position, NIM_ANY_VALUE, found);
    *found = classic->value(&m);
    return NIM_OK;
}

static nim_status skip_wins(nim_game *game, nim_odometer *o, nim_verdict *verdict)
{
    *verdict = NIM_UNKNOWN;
    if (!classic_of(game)->partner || game->by_search) return NIM_OK;
    const nim_heap partner = classic_of(game)->partner(o->heaps[0], game->convention == NIM_MISERE);
    o->heaps[1] = partner >= o->heaps[1] ? NIM_MIN(partner, o->region.last) : o->region.last;
    return NIM_OK;
}

/* Steps `to` to the next move wanted. It sets `*omitted` if it leaves out any that do not fit. */
static bool step(const nim_classic *classic, nim_line_move *m, bool *omitted)
{
    if (classic->next) return classic->next(m);
    for (const size_t lines = classic->lines ? classic->lines : m->count; m->line < lines;
         m->line++, m->amount = 0) {
        const uint64_t amount = m->aiming ? classic->aim(m) : m->amount + 1;
        if (amount <= m->amount || amount > classic->most(m)) continue;
        if (classic->room && amount > classic->room(m)) {
            *omitted = true;
            continue;
        }
        m->amount = amount;
        for (size_t i = 0; i < m->count; i++) m->to[i] = m->from[i];
        classic->apply(m);
        return true;
    }
    return false;
}

static nim_status list(void *user, nim_config position, nim_choices *choices)
{
    nim_game *game = user;
    nim_line_move m = move_from(game, position);
    bool omitted = false;
    nim_status status = nim_config_copy(choices->context, position, &m.to);
    while (status == NIM_OK && step(classic_of(game), &m, &omitted))
        status = nim_choices_add(choices, m.to, rows_left(classic_of(game), position));
    nim_free(choices->context, m.to);
    return status == NIM_OK && omitted ? nim_omit_moves(game) : status;
}

typedef struct state {
    nim_line_move move;
    bool omitted;
} state;

static nim_status begin(nim_cursor *cursor)
{
    nim_game *game = cursor->query.user;
    const nim_classic *classic = classic_of(game);
    const nim_query *query = &cursor->query;
    nim_line_move *m = &((state *)cursor->state)->move;
    *m = move_from(game, query->from);
    NIM_TRY(nim_config_copy(cursor->context, query->from, &m->to));
    cursor->move = (nim_splice){0, m->count, {m->to, rows_left(classic, query->from)}};
    m->wanted = query->value;
    if (query->goal == NIM_ALL_MOVES) return NIM_OK;
    m->misere &= query->goal == NIM_TO_LOSS;
    cursor->sure = m->aiming =
        query->goal == NIM_TO_LOSS ? ruling_on(game, m) == NIM_WINS : classic->value != NULL;
    if (m->aiming && classic->value) m->value = classic->value(m);
    /* What is computed for the position serves all its moves. */
    if (m->aiming || !classic->compute || game->by_search) return NIM_OK;
    return compute(game, m, &m->value);
}

static nim_status next(nim_cursor *cursor)
{
    state *s = cursor->state;
    s->move.from = cursor->query.from.heaps;
    if (step(classic_of(cursor->query.user), &s->move, &s->omitted)) return NIM_OK;
    cursor->omitted = s->omitted;
    return s->omitted ? nim_omit_moves(cursor->query.user) : NIM_NO_MOVE;
}

static void end(nim_cursor *cursor)
{
    nim_free(cursor->context, ((state *)cursor->state)->move.to);
}

static nim_status check_move(nim_game *game, nim_config from, nim_config to)
{
    const nim_classic *classic = classic_of(game);
    const nim_line_move m = move_from(game, from);
    nim_error said, *words = &game->cause;
    if (to.count != rows_left(classic, from))
        return NIM_ILLEGAL("a move leaves %zu numbers, not %zu; a position keeps its length",
                           rows_left(classic, from), to.count);
    if (nim_same_config(from, to)) return NIM_ILLEGAL("a move must change something");
    if (classic->describe(&m, to.heaps, &said) == NIM_OK) return NIM_OK;
    return NIM_ILLEGAL("%s", said.message);
}

static void show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out)
{
    const nim_line_move m = move_from(game, from);
    nim_error said;
    if (to.count == 0 || to.count != rows_left(classic_of(game), from)) return;
    classic_of(game)->describe(&m, to.heaps, &said);
    nim_append(out, "%s, leaving %s", said.message, nim_game_briefly(game, to).text);
}

/* Leaves the position after the move in the game's `read`. */
static nim_status make_read_move(nim_game *game, nim_line_move m, size_t *count, nim_error *error)
{
    const nim_config from = {m.from, m.count};
    NIM_TRY(nim_plain_error(error, nim_config_copy(&game->own, from, &game->read)));
    m.to = game->read;
    classic_of(game)->apply(&m);
    *count = rows_left(classic_of(game), from);
    return NIM_OK;
}

static nim_status read_row(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    const nim_classic *classic = classic_of(game);
    nim_move move;
    const size_t rows = classic->takes && classic->lines ? classic->lines : from.count;
    const nim_status status = nim_read_row(game, reader, from, rows, false, &move, count);
    if (status == NIM_BAD_INPUT && classic->locate &&
        nim_is_letter(reader->text[reader->error->offset] | 32)) /* a word is at fault */
        return NIM_FAIL(reader->error, status, reader->error->offset,
                        "write a move as '%s', or give the position to leave", classic->phrases[0]);
    NIM_TRY(status);
    if (!classic->takes || move.part_count > 1 || move.parts[0] >= from.heaps[move.index])
        return NIM_OK;
    nim_line_move m = move_from(game, from);
    m.line = move.index;
    m.amount = from.heaps[move.index] - move.parts[0];
    return make_read_move(game, m, count, reader->error);
}

static nim_status read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    const nim_classic *classic = classic_of(game);
    for (size_t i = 0; i < NIM_COUNT(classic->phrases) && classic->phrases[i]; i++) {
        uint64_t numbers[2];
        nim_line_move m = move_from(game, from);
        if (!nim_match_phrase(*reader, classic->phrases[i], numbers)) continue;
        NIM_TRY(classic->locate(&m, numbers, reader->error));
        return make_read_move(game, m, count, reader->error);
    }
    nim_wording wording;
    NIM_TRY(nim_read_leaving(game, reader, &wording, count));
    /* Where only one row can be taken from, a lone number is the amount. */
    const bool is_amount = wording == NIM_AS_NUMBERS && classic->lines == 1 && *count == 1;
    return wording == NIM_AS_ROW || is_amount ? read_row(game, reader, from, count) : NIM_OK;
}

static nim_status show_reason(nim_game *game, nim_config position, nim_text *out)
{
    const nim_line_move m = move_from(game, position);
    if (ruling_on(game, &m) == NIM_NO_THEOREM) return nim_plain_reason(game, position, out);
    classic_of(game)->explain(&m, out);
    return NIM_OK;
}

static nim_status explain(nim_game *game, nim_config position, nim_text *out)
{
    return nim_explain_by(game, position, show_reason, out);
}

static void reclaim(nim_game *game)
{
    nim_classic_game *g = (nim_classic_game *)game;
    if (g->data) g->classic->release(game->context, g->data);
    g->data = NULL;
}

static const nim_stepper stepper = {sizeof(state), begin, next, end, nim_evaluate};

static const nim_ruleset ruleset = {.size = sizeof(nim_classic_game),
                                    .tree = {.list = list, .may_skip = true, .ends = true},
                                    .stepper = &stepper,
                                    .check = check,
                                    .tidy = tidy,
                                    .wins = wins,
                                    .value = value,
                                    .check_move = check_move,
                                    .skip_wins = skip_wins,
                                    .show_move = show_move,
                                    .read_move = read_move,
                                    .explain = explain,
                                    .reclaim = reclaim};

nim_status nim_classic_new(const nim_classic *classic, uint64_t k, nim_convention convention,
                           const nim_options *options, nim_game **game)
{
    NIM_TRY(nim_game_begin(&ruleset, convention, options, game));
    nim_game *g = *game;
    ((nim_classic_game *)g)->classic = classic;
    ((nim_classic_game *)g)->k = k;
    g->search->tree.canonical = classic->tidy ? nim_tidy : NULL;
    g->layout = classic->layout;
    g->finite = g->written = true;
    if (!classic->value || convention == NIM_MISERE)
        g->method = classic->judge ? NIM_BY_THEOREM : NIM_BY_SEARCH;

    /* With a precision of 0, a k of 0 has no digits. */
    nim_text names = {.context = &g->own, .chars = &g->names};
    nim_append(&names, "%s%s%.0" PRIu64 "%c", classic->name, k > 0 ? ":" : "", k, '\0');
    const size_t second = names.length;
    nim_append(&names, "%s%.0" PRIu64 "%s%s", classic->description, k, k > 0 ? " row" : "",
               k > 1 ? "s" : "");
    NIM_TRY(nim_game_end(names.status, game));
    g->text = g->names;
    g->description = g->names + second;
    return NIM_OK;
}
