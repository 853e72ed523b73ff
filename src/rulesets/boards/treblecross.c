/* Treblecross: players mark cells, and the game ends with three crosses in a row.
 *
 * A cross within two cells of another lets the opponent make three. So in normal play only the safe
 * cells count, and a cross there uses up its own and two on each side. That is the octal game
 * 0.007, in which a run of n safe cells is a heap of n + 2.
 *
 * The theorem gives nim values to the *careful* game, where a player must make three if that is
 * possible, and must otherwise mark a safe cell. It has the same winner, and is what a sum plays.
 */
#include "game/answers.h"
#include "heap/sequence/sequence.h"
#include "rulesets/boards/games.h"
#include "rulesets/boards/strips.h"
#include "words/words.h"

typedef struct treblecross {
    nim_game game;
    bool careful;
    nim_rules *rules; /* 0.007 */
    nim_sequence sequence;
} treblecross;

typedef struct outlook {
    bool is_over, can_complete;
    nim_heap longest; /* run of safe cells */
} outlook;

static outlook look_at(nim_strips strips)
{
    outlook o = {0};
    nim_gap gap = {0};
    while (nim_next_gap(strips, &gap)) {
        o.can_complete |= nim_completes(&gap, gap.first) || nim_completes(&gap, gap.last);
        o.longest = NIM_MAX(o.longest, nim_safe_count(&gap));
    }
    o.is_over = gap.passed_three;
    return o;
}

static uint64_t value_of_heap(const nim_game *game, nim_heap heap)
{
    return nim_sequence_value(&((const treblecross *)game)->sequence, heap);
}

static nim_status value(nim_game *game, nim_config position, uint64_t *found)
{
    const nim_strips strips = nim_strips_of(position);
    const outlook o = look_at(strips);
    *found = o.can_complete && !o.is_over;
    if (o.is_over || o.can_complete) return NIM_OK;
    NIM_TRY(nim_sequence_reach(&((treblecross *)game)->sequence, o.longest + 2));
    for (nim_gap gap = {0}; nim_next_gap(strips, &gap);)
        *found ^= value_of_heap(game, nim_safe_count(&gap) + 2);
    return NIM_OK;
}

static nim_status wins(nim_game *game, nim_config position, bool *won)
{
    if (!nim_adds_values(game)) return nim_decide_by_search(game, position, won);
    uint64_t found;
    NIM_TRY(value(game, position, &found));
    *won = found != 0;
    return NIM_OK;
}

typedef enum cells { NO_CELLS, ALL_CELLS, SAFE_CELLS, COMPLETING_CELLS } cells;

/* A walk through the cells that may be marked. */
typedef struct walk {
    cells wanted;
    nim_gap gap;
    nim_heap cell, room[2];
    bool aims;       /* at the moves that change the value */
    uint64_t change; /* by this XOR */
} walk;

static walk start_walk(nim_config position, bool careful)
{
    const outlook o = look_at(nim_strips_of(position));
    return (walk){.wanted = o.is_over        ? NO_CELLS
                            : !careful       ? ALL_CELLS
                            : o.can_complete ? COMPLETING_CELLS
                                             : SAFE_CELLS};
}

static bool next_cell(nim_strips strips, walk *w)
{
    do {
        const nim_gap *gap = &w->gap;
        const bool safe = w->wanted == SAFE_CELLS;
        const nim_heap first = safe ? nim_first_safe(gap) : gap->first;
        const nim_heap end = safe ? first + nim_safe_count(gap) : gap->last + 1;
        nim_heap cell = NIM_MAX(w->cell + 1, first);
        if (w->wanted == COMPLETING_CELLS && !nim_completes(gap, cell))
            cell = NIM_MAX(cell, gap->last);
        if (cell >= end || (w->wanted == COMPLETING_CELLS && !nim_completes(gap, cell))) continue;
        w->cell = cell;
        return true;
    } while (w->wanted != NO_CELLS && nim_next_gap(strips, &w->gap));
    return false;
}

static nim_status list(void *user, nim_config position, nim_choices *choices)
{
    const nim_strips strips = nim_strips_of(position);
    walk w = start_walk(position, ((treblecross *)user)->careful);
    nim_heap *after = NULL;
    size_t count;
    nim_status status = NIM_OK;
    while (status == NIM_OK && next_cell(strips, &w)) {
        status = nim_spliced(choices->context, position, nim_add_cross(position, w.cell, w.room),
                             &after, &count);
        if (status == NIM_OK) status = nim_choices_add(choices, after, count);
    }
    nim_free(choices->context, after);
    return status;
}

static nim_status begin(nim_cursor *cursor)
{
    nim_game *game = cursor->query.user;
    const nim_query *q = &cursor->query;
    const bool by_value =
        q->goal == NIM_TO_VALUE || (q->goal == NIM_TO_LOSS && nim_adds_values(game));
    walk *w = cursor->state;
    *w = start_walk(q->from, by_value || ((treblecross *)game)->careful);
    if (!by_value) return NIM_OK;
    NIM_TRY(value(game, q->from, &w->change));
    w->change ^= q->value;
    w->aims = w->wanted == SAFE_CELLS;
    if (w->wanted == COMPLETING_CELLS && q->value != 0) w->wanted = NO_CELLS;
    cursor->sure = true;
    return NIM_OK;
}

/* A cross in a heap takes three from it, and leaves the safe cells on each side as heaps. */
static bool makes_change(const nim_game *game, const walk *w)
{
    const nim_heap count = nim_safe_count(&w->gap), before = w->cell - nim_first_safe(&w->gap);
    return (value_of_heap(game, count + 2) ^ value_of_heap(game, before) ^
            value_of_heap(game, count - 1 - before)) == w->change;
}

static nim_status next(nim_cursor *cursor)
{
    const nim_strips strips = nim_strips_of(cursor->query.from);
    walk *w = cursor->state;
    while (next_cell(strips, w)) {
        if (!w->aims || makes_change(cursor->query.user, w)) {
            cursor->move = nim_add_cross(cursor->query.from, w->cell, w->room);
            return NIM_OK;
        }
        NIM_TRY(nim_tick(cursor->context, 50, cursor->judged++, 0));
    }
    return NIM_NO_MOVE;
}

static nim_status check(nim_game *game, nim_config position)
{
    return nim_check_strips(position, &game->cause);
}

static nim_status check_move(nim_game *game, nim_config from, nim_config to)
{
    walk w = start_walk(from, ((treblecross *)game)->careful);
    nim_heap cell;
    if (nim_check_strips(to, NULL) != NIM_OK || !nim_find_mark(from, to, &cell))
        return NIM_FAIL(&game->cause, NIM_ILLEGAL_MOVE, 0, "a move marks one empty cell");
    w.cell = cell - 1;
    if (next_cell(nim_strips_of(from), &w) && w.cell == cell) return NIM_OK;
    static const char *const reasons[] = {
        [NO_CELLS] = "the game has ended with three in a row",
        [ALL_CELLS] = "a strip that is too short for three takes only one cross",
        [SAFE_CELLS] = "in a sum, a cross may not come within two cells of another",
        [COMPLETING_CELLS] = "in a sum, whoever can make three in a row must"};
    return NIM_FAIL(&game->cause, NIM_ILLEGAL_MOVE, 0, "%s", reasons[w.wanted]);
}

static nim_status show_reason(nim_game *game, nim_config position, nim_text *out)
{
    enum { MOST_SHOWN = 8 };
    const nim_strips strips = nim_strips_of(position);
    if (!nim_adds_values(game)) return nim_plain_reason(game, position, out);
    if (look_at(strips).can_complete) {
        nim_append(out, "  One more cross makes three in a row.\n");
        return NIM_OK;
    }
    uint64_t total;
    NIM_TRY(value(game, position, &total));
    nim_append(out,
               "  A cross within two cells of another lets the opponent make three, so only\n"
               "  the other cells are safe. A run of n is a heap of n + 2 in the game 0.007.\n");
    size_t shown = 0;
    for (nim_gap gap = {0}; shown < MOST_SHOWN && nim_next_gap(strips, &gap);) {
        const nim_heap count = nim_safe_count(&gap);
        if (count == 0) continue;
        nim_append(out, "    The run of %" PRIu64 " has value %" PRIu64 ".\n", count,
                   value_of_heap(game, count + 2));
        shown++;
    }
    nim_append(out, "  The XOR for all runs is %" PRIu64 ", and a position loses if that is 0.\n",
               total);
    return NIM_OK;
}

static nim_status explain(nim_game *game, nim_config position, nim_text *out)
{
    return nim_explain_by(game, position, show_reason, out);
}

static void reclaim(nim_game *game)
{
    if (((treblecross *)game)->rules) nim_sequence_reclaim(&((treblecross *)game)->sequence);
}

static void release(nim_game *game)
{
    treblecross *g = (treblecross *)game;
    g->sequence.store.count = 0; /* so that the values go too */
    reclaim(game);
    nim_rules_free(g->rules);
}

static const nim_stepper stepper = {sizeof(walk), begin, next, NULL, nim_evaluate};

static const nim_ruleset ruleset = {.size = sizeof(treblecross),
                                    .tree = {.list = list, .may_skip = true, .ends = true},
                                    .stepper = &stepper,
                                    .check = check,
                                    .wins = wins,
                                    .value = value,
                                    .check_move = check_move,
                                    .show_position = nim_strips_show_position,
                                    .show_move = nim_strips_show_move,
                                    .read_position = nim_strips_read_position,
                                    .read_move = nim_strips_read_move,
                                    .explain = explain,
                                    .reclaim = reclaim,
                                    .release = release};

static nim_status make(bool careful, nim_convention convention, const nim_options *options,
                       nim_game **game)
{
    NIM_TRY(nim_game_begin(&ruleset, convention, options, game));
    treblecross *g = (treblecross *)*game;
    NIM_TRY(nim_game_end(nim_rules_parse("0.007", NIM_NORMAL, options, &g->rules, NULL), game));
    nim_sequence_init(&g->sequence, g->game.context, g->rules);
    g->careful = careful;
    g->game.text = "treblecross";
    g->game.description = careful ? "mark a cell of a strip, but never offer three in a row"
                                  : "mark a cell of a strip; three in a row end the game";
    g->game.layout.order = NIM_ASCENDING;
    g->game.finite = g->game.written = true;
    return NIM_OK;
}

nim_status nim_treblecross_new(nim_convention convention, const nim_options *options,
                               nim_game **game)
{
    NIM_TRY(make(false, convention, options, game));
    return nim_game_end(make(true, convention, options, &(*game)->as_part), game);
}
