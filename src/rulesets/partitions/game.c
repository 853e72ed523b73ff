/* The ruleset of such a code. As under heap rules, a move puts a row's parts, or one 0, in its
 * place.
 */
#include "rulesets/partitions/game.h"

#include "game/answers.h"
#include "heap/rules/kinds/code_text.h"
#include "rulesets/partitions/walk.h"
#include "words/words.h"

#define ILLEGAL(...) NIM_FAIL(&game->cause, NIM_ILLEGAL_MOVE, 0, __VA_ARGS__)

enum { LARGEST_HEAP = 65535 };

typedef struct partition_game {
    nim_game game;
    uint32_t *digits;
    nim_partition_values values;
} partition_game;

static nim_partition_values *values_of(nim_game *game)
{
    return &((partition_game *)game)->values;
}

static nim_status check(nim_game *game, nim_config position)
{
    if (nim_largest_heap(position) <= LARGEST_HEAP) return NIM_OK;
    return NIM_FAIL(&game->cause, NIM_LIMIT, 0,
                    "with any number of parts, the limit of a heap is %d", LARGEST_HEAP);
}

static size_t tidy(nim_game *game, nim_heap *heaps, size_t count)
{
    (void)game;
    return nim_tidy_heaps(heaps, count);
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    nim_partition_values *v = values_of(game);
    NIM_TRY(nim_reach_partitions(v, (size_t)nim_largest_heap(position)));
    *found = 0;
    for (size_t i = 0; i < position.count; i++) *found ^= v->values[position.heaps[i]];
    return NIM_OK;
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    uint64_t found;
    if (!nim_adds_values(game)) return nim_decide_by_search(game, position, won);
    NIM_TRY(value(game, position, &found));
    *won = found != 0;
    return NIM_OK;
}

static nim_status list(void *game, nim_config heap, nim_choices *choices)
{
    nim_partition_walk w = {.code = values_of(game)->code, .heap = (size_t)heap.heaps[0]};
    nim_status status = NIM_RESERVE(choices->context, w.parts, heap.heaps[0]);
    while (status == NIM_OK && nim_next_shape(&w))
        for (nim_first_partition(&w); status == NIM_OK && w.on_option; nim_next_partition(&w))
            status = nim_choices_add(choices, w.parts, w.count);
    nim_free(choices->context, w.parts);
    return status;
}

typedef struct state {
    nim_partition_walk walk;
    size_t rows; /* that have been begun */
} state;

/* Whether the walk's shape may have a move that the cursor wants. */
static bool is_promising(const nim_cursor *cursor, const nim_partition_walk *w)
{
    const nim_partition_values *v = values_of(cursor->query.user);
    return !cursor->by_components || w->count == 0 ||
           nim_may_have_value(v, nim_digit(w->code, w->take), w->heap - w->take, w->count,
                              v->values[w->heap] ^ cursor->change);
}

static nim_status next_row(nim_cursor *cursor)
{
    state *s = cursor->state;
    if (s->rows == cursor->query.from.count) return NIM_NO_MOVE;
    const size_t heap = (size_t)cursor->query.from.heaps[s->rows];
    NIM_TRY(NIM_RESERVE(cursor->context, s->walk.parts, heap));
    s->walk = (nim_partition_walk){
        .code = values_of(cursor->query.user)->code, .heap = heap, .parts = s->walk.parts};
    s->rows++;
    return NIM_OK;
}

static nim_status next(nim_cursor *cursor)
{
    static const nim_heap empty = 0;
    state *s = cursor->state;
    nim_partition_walk *w = &s->walk;
    if (w->on_option) nim_next_partition(w);
    while (!w->on_option) {
        if (cursor->by_components)
            NIM_TRY(nim_reach_partitions(values_of(cursor->query.user), w->heap));
        if (!nim_next_shape(w)) NIM_TRY(next_row(cursor));
        else if (is_promising(cursor, w)) nim_first_partition(w);
        else NIM_TRY(nim_tick(cursor->context, 50, cursor->judged, 0));
    }
    const nim_config parts = {w->count > 0 ? w->parts : &empty, NIM_MAX(w->count, 1)};
    cursor->move = (nim_splice){s->rows - 1, s->rows, parts};
    return NIM_OK;
}

static void end(nim_cursor *cursor)
{
    nim_free(cursor->context, ((state *)cursor->state)->walk.parts);
}

typedef struct row_move {
    size_t row;
    nim_heap take;
    nim_config parts;
} row_move;

/* Finds the change of one row that makes `to`, or says why there is none. */
static const char *find_move(nim_config from, nim_config to, row_move *m)
{
    size_t row = 0;
    if (to.count < from.count)
        return "give all rows that the move leaves; an emptied one stays as 0";
    while (row < from.count && from.heaps[row] == to.heaps[row]) row++;
    if (row == from.count) return "a move must change a row";
    if (!nim_keeps_later_rows(from, to, row)) return "a move changes only one row";
    *m = (row_move){row, from.heaps[row], {to.heaps + row, to.count - from.count + 1}};
    if (m->parts.count == 1 && m->parts.heaps[0] == 0) m->parts.count = 0;
    for (size_t i = 0; i < m->parts.count; i++) {
        if (m->parts.heaps[i] == 0) return "a part cannot be empty";
        if (__builtin_sub_overflow(m->take, m->parts.heaps[i], &m->take))
            return "a row cannot grow";
    }
    return NULL;
}

static nim_status check_move(nim_game *game, nim_config from, nim_config to)
{
    row_move m;
    const char *fault = find_move(from, to, &m);
    if (fault) return ILLEGAL("%s", fault);
    if (nim_allows_parts(nim_digit(values_of(game)->code, m.take), m.parts.heaps, m.parts.count))
        return NIM_OK;
    return ILLEGAL("the rules do not allow taking %" PRIu64 " and leaving %s", m.take,
                   m.parts.count > 0 ? nim_briefly(m.parts).text : "nothing");
}

static void show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out)
{
    row_move m;
    if (find_move(from, to, &m)) return;
    nim_append(out, "row %zu: ", m.row + 1);
    if (m.take > 0) nim_append(out, "take %" PRIu64 "%s", m.take, m.parts.count > 1 ? " and " : "");
    if (m.parts.count > 1) nim_append(out, "split into %zu parts", m.parts.count);
    nim_append(out, ", leaving %s", nim_game_briefly(game, to).text);
}

static void reclaim(nim_game *game)
{
    nim_release_partitions(values_of(game));
}

static void release(nim_game *game)
{
    nim_free(&game->own, ((partition_game *)game)->digits);
}

static const nim_stepper stepper = {sizeof(state), nim_begin_by_components, next, end,
                                    nim_evaluate};

static const nim_ruleset ruleset = {
    .size = sizeof(partition_game),
    .tree = {.width = 1, .list = list, .may_skip = true, .ends = true},
    .stepper = &stepper,
    .check = check,
    .tidy = tidy,
    .wins = wins,
    .value = value,
    .check_move = check_move,
    .show_move = show_move,
    .reclaim = reclaim,
    .release = release};

static nim_status fill_in(partition_game *g, nim_code code)
{
    nim_game *game = &g->game;
    NIM_TRY(NIM_RESERVE(&game->own, g->digits, code.count));
    code.digits = memcpy(g->digits, code.digits, code.count * sizeof *code.digits);
    g->values = (nim_partition_values){.context = &game->own, .code = code};
    game->layout.order = NIM_ASCENDING;
    game->is_rows = game->finite = game->written = true;

    nim_text names = {.context = &game->own, .chars = &game->names};
    nim_name_code(&names, code);
    nim_append(&names, "%c", '\0');
    const size_t second = names.length;
    nim_describe_code(&names, code);
    NIM_TRY(names.status);
    game->text = game->names;
    game->description = game->names + second;
    return NIM_OK;
}

nim_status nim_partitions_parse(nim_reader reader, nim_convention convention,
                                const nim_options *options, nim_game **game)
{
    if (!strpbrk(reader.text, "*+")) return NIM_OK;
    nim_draft draft = {0};
    nim_code code;
    nim_accept_word(&reader, "game.heap.");
    if (nim_read_code(&reader, &draft, &code) != NIM_OK || !(code.all & NIM_LEAVE_MANY) ||
        nim_next_token(&reader) >= 0)
        return NIM_OK;
    NIM_TRY(nim_game_refuse(nim_game_begin(&ruleset, convention, options, game), reader.error));
    return nim_game_refuse(nim_game_end(fill_in((partition_game *)*game, code), game),
                           reader.error);
}
