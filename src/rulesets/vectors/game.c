/* The ruleset of a vector game: a table where one fits the memory, and search elsewhere. */
#include "rulesets/vectors/game.h"

#include "game/answers.h"
#include "heap/rules/syntax.h"
#include "rulesets/vectors/table.h"
#include "words/words.h"

typedef struct vector_game {
    nim_game game;
    nim_vector *array;
    nim_vector_table outcomes, values;
} vector_game;

static nim_vectors vectors_of(const nim_game *game)
{
    return ((const vector_game *)game)->values.vectors;
}

static nim_status check(nim_game *game, nim_config position)
{
    const size_t heaps = vectors_of(game).heaps;
    if (position.count == heaps) return NIM_OK;
    return NIM_FAIL(&game->cause, NIM_BAD_INPUT, 0, "this game has %zu heap%s, not %zu", heaps,
                    heaps == 1 ? "" : "s", position.count);
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    nim_vector_table *table = &((vector_game *)game)->outcomes;
    bool fits = false;
    const void *run;
    if (!game->by_search && !nim_reaches_few(table->vectors, position))
        NIM_TRY(nim_vector_cover(table, position, &fits));
    if (!fits) return nim_decide_by_search(game, position, won);
    NIM_TRY(nim_vector_sweep(table, position.heaps, &run));
    const size_t place = (size_t)position.heaps[table->grid.along];
    *won = nim_next_loss_in(table, run, place, place) != place;
    return NIM_OK;
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    return nim_vector_value(&((vector_game *)game)->values, game->search, position, found);
}

/* Covers a whole region at once. It `fits` if that can be, with runs along the last heap. */
static nim_status cover_region(nim_game *game, const nim_region *region, nim_heap *corner,
                               bool *fits)
{
    nim_vector_table *table = &((vector_game *)game)->outcomes;
    *fits = false;
    for (size_t i = 0; i < region->rows; i++) corner[i] = region->last;
    if (!game->by_search)
        NIM_TRY(nim_vector_cover(table, (nim_config){corner, region->rows}, fits));
    *fits &= table->grid.along == region->rows - 1;
    return NIM_OK;
}

static nim_status skip_wins(nim_game *game, nim_odometer *o, nim_verdict *verdict)
{
    nim_vector_table *table = &((vector_game *)game)->outcomes;
    nim_heap corner[NIM_GRID_HEAPS], *heap = &o->heaps[o->region.rows - 1];
    bool fits;
    const void *run;
    NIM_TRY(cover_region(game, &o->region, corner, &fits));
    if (!fits) return NIM_OK;
    NIM_TRY(nim_vector_sweep(table, o->heaps, &run));
    const nim_heap next = nim_next_loss_in(table, run, (size_t)*heap, (size_t)o->region.last);
    *heap = NIM_MIN(next, o->region.last);
    *verdict = *heap == next ? NIM_LOST : NIM_WON;
    return NIM_OK;
}

static nim_status count_runs(nim_vector_table *table, nim_region *region, const nim_heap *corner,
                             uint64_t *count)
{
    nim_heap heaps[NIM_GRID_HEAPS] = {0};
    const void *run;
    NIM_TRY(nim_vector_sweep(table, corner, &run));
    *count = 0;
    do {
        bool inside = true;
        for (size_t i = 0; i + 1 < region->rows; i++) inside &= heaps[i] >= region->first;
        NIM_TRY(nim_vector_sweep(table, heaps, &run));
        if (inside)
            *count += nim_count_losses_in(table, run, (size_t)region->first, (size_t)region->last);
        NIM_TRY(nim_tick_patiently(table->context, &region->patience, 50 + region->last / 8, 0, 0));
    } while (nim_grid_advance(&table->grid, corner, heaps));
    return NIM_OK;
}

static nim_status count_losses(nim_game *game, nim_region *region, uint64_t *count)
{
    nim_heap corner[NIM_GRID_HEAPS];
    bool fits;
    NIM_TRY(cover_region(game, region, corner, &fits));
    region->one_by_one = !fits;
    if (!fits) return NIM_OK;
    return nim_end_try(&region->patience,
                       count_runs(&((vector_game *)game)->outcomes, region, corner, count));
}

/* The place of the first vector by which a move takes these amounts, or their count. */
static size_t first_to_give(nim_vectors vectors, const nim_heap *amounts)
{
    size_t i = 0;
    while (i < vectors.count && !nim_vector_gives(&vectors.at[i], amounts)) i++;
    return i;
}

/* A walk through a position's moves, by vector and then by multiple. All zeros to begin with. */
typedef struct walk {
    size_t vector;
    uint64_t times;
    nim_heap amounts[NIM_GRID_HEAPS], to[NIM_GRID_HEAPS];
} walk;

static bool step(walk *w, nim_vectors vectors, const nim_heap *from)
{
    for (; w->vector < vectors.count; w->vector++, w->times = 0) {
        const nim_vector *v = &vectors.at[w->vector];
        if (w->times == nim_moves_by(v, from, vectors.heaps)) continue;
        w->times++;
        for (size_t i = 0; i < vectors.heaps; i++) {
            w->amounts[i] = w->times * v->amounts[i];
            w->to[i] = from[i] - w->amounts[i];
        }
        return true;
    }
    return false;
}

static nim_status list(void *game, nim_config position, nim_choices *choices)
{
    for (walk w = {0}; step(&w, vectors_of(game), position.heaps);)
        NIM_TRY(nim_choices_add(choices, w.to, position.count));
    return NIM_OK;
}

/* Multiples of two vectors, such as (2,0) and (3,0), may be the same move. */
static nim_status next(nim_cursor *cursor)
{
    const nim_vectors vectors = vectors_of(cursor->query.user);
    walk *w = cursor->state;
    while (step(w, vectors, cursor->query.from.heaps)) {
        cursor->move = (nim_splice){0, vectors.heaps, {w->to, vectors.heaps}};
        if (first_to_give(vectors, w->amounts) == w->vector) return NIM_OK;
    }
    return NIM_NO_MOVE;
}

static nim_status check_move(nim_game *game, nim_config from, nim_config to)
{
    nim_heap amounts[NIM_GRID_HEAPS] = {0};
    char text[150];
    nim_text shown = nim_fixed_text(text, sizeof text);
    if (to.count != from.count)
        return NIM_FAIL(&game->cause, NIM_ILLEGAL_MOVE, 0,
                        "a move leaves %zu numbers, not %zu; a position keeps its length",
                        from.count, to.count);
    for (size_t i = 0; i < from.count; i++)
        if (__builtin_sub_overflow(from.heaps[i], to.heaps[i], &amounts[i]))
            return NIM_FAIL(&game->cause, NIM_ILLEGAL_MOVE, 0, "a row cannot grow");
    if (first_to_give(vectors_of(game), amounts) < vectors_of(game).count) return NIM_OK;
    nim_show_amounts((nim_config){amounts, from.count}, &shown);
    return NIM_FAIL(&game->cause, NIM_ILLEGAL_MOVE, 0, "the rules do not allow taking %s", text);
}

static void show_move(const nim_game *game, nim_config from, nim_config to, nim_text *out)
{
    size_t left = 0, shown = 0;
    if (to.count != from.count) return;
    for (size_t i = 0; i < from.count; i++) left += to.heaps[i] != from.heaps[i];
    for (size_t i = 0; i < from.count; i++) {
        if (to.heaps[i] == from.heaps[i]) continue;
        const char *link = shown++ == 0 ? "take " : shown < left ? ", " : " and ";
        nim_append(out, "%s%" PRIu64 " from row %zu", link, from.heaps[i] - to.heaps[i], i + 1);
    }
    nim_append(out, ", leaving %s", nim_game_briefly(game, to).text);
}

/* Reads "2 from row 1". False if the text is anything else. */
static bool read_take(nim_reader *reader, size_t rows, uint64_t *amount, uint64_t *row)
{
    nim_next_token(reader);
    if (nim_read_number(reader, amount) != NIM_OK || !nim_accept_word(reader, "from")) return false;
    nim_accept_word(reader, "row");
    nim_next_token(reader);
    return nim_read_number(reader, row) == NIM_OK && *row - 1 < rows;
}

/* The plain reader takes all but amounts from several rows, and words any other mistake. */
static nim_status read_move(nim_game *game, nim_reader *reader, nim_config from, size_t *count)
{
    nim_reader rest = *reader;
    NIM_TRY(nim_plain_error(reader->error, nim_config_copy(&game->own, from, &game->read)));
    nim_accept_word(&rest, "take");
    for (uint64_t amount, row; read_take(&rest, from.count, &amount, &row);) {
        nim_heap *heap = &game->read[row - 1];
        if (amount > *heap)
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at,
                            "row %" PRIu64 " has only %" PRIu64, row, *heap);
        *heap -= amount;
        *count = from.count;
        if (nim_next_token(&rest) < 0) return NIM_OK;
        nim_accept_word(&rest, ",");
        nim_accept_word(&rest, "and");
    }
    return nim_read_plainly(game, reader, from, false, count);
}

static void reclaim(nim_game *game)
{
    nim_vector_release(&((vector_game *)game)->outcomes);
    nim_vector_release(&((vector_game *)game)->values);
}

static void release(nim_game *game)
{
    nim_free(&game->own, ((vector_game *)game)->array);
}

static const nim_stepper stepper = {sizeof(walk), NULL, next, NULL, nim_evaluate};

static const nim_ruleset ruleset = {.size = sizeof(vector_game),
                                    .tree = {.list = list, .may_skip = true, .ends = true},
                                    .stepper = &stepper,
                                    .check = check,
                                    .wins = wins,
                                    .value = value,
                                    .check_move = check_move,
                                    .skip_wins = skip_wins,
                                    .count_losses = count_losses,
                                    .show_move = show_move,
                                    .read_move = read_move,
                                    .reclaim = reclaim,
                                    .release = release};

static nim_status fill_in(vector_game *g, nim_reader *reader)
{
    nim_game *game = &g->game;
    nim_vectors vectors;
    NIM_TRY(nim_read_vectors(reader, &game->own, &g->array, &vectors));
    g->values =
        (nim_vector_table){.context = &game->own, .method = &nim_vector_values, .vectors = vectors};
    g->outcomes = g->values;
    g->outcomes.method = &nim_vector_outcomes;
    g->outcomes.misere = game->convention == NIM_MISERE;
    game->layout.least_rows = game->layout.most_rows = vectors.heaps;
    game->finite = game->written = true;
    game->method = NIM_BY_SEARCH;

    nim_text names = {.context = &game->own, .chars = &game->names};
    nim_name_vectors(vectors, &names);
    nim_append(&names, "%c", '\0');
    const size_t second = names.length;
    nim_describe_vectors(vectors, &names);
    NIM_TRY(nim_game_refuse(names.status, reader->error));
    game->text = game->names;
    game->description = game->names + second;
    return NIM_OK;
}

nim_status nim_vector_parse(nim_reader *reader, nim_convention convention,
                            const nim_options *options, nim_game **game)
{
    NIM_TRY(nim_game_refuse(nim_game_begin(&ruleset, convention, options, game), reader->error));
    return nim_game_end(fill_in((vector_game *)*game, reader), game);
}
