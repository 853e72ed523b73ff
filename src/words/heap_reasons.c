/* Worked solutions under heap rules. */
#include <nim/bits.h>
#include <string.h>

#include "core/config.h"
#include "heap/solver/approach.h"
#include "words/product.h"
#include "words/words.h"

enum {
    QUOTIENT_WORK = 1 << 22, /* work that a product is worth, where a search would do */
    MOST_ROWS = 8,           /* shown singly, besides the row of the move */
    MOST_OPTIONS = 12,       /* listed for a heap */
    MOST_SPACED = 8          /* binary columns that get headings */
};

typedef struct working {
    nim_text *out;
    nim_solver *solver;
    nim_config config;
    nim_findings found;
    nim_period period;
    const nim_move *move; /* the winning one, or NULL */
    bool is_nim, over;
    size_t rows[MOST_ROWS + 1], shown;
    uint64_t values[MOST_ROWS + 1];
    uint64_t sum, others; /* the XOR of all values, and of those not shown */
    uint64_t from, to;    /* the value of the move's row, before and after */
} working;

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* Returns false if a value is too large to show. */
static bool gather(working *w)
{
    const nim_sequence *sequence = &w->solver->sequence;
    for (size_t row = 0; row < w->config.count; row++) {
        if (nim_sequence_overflows(sequence, w->config.heaps[row])) return false;
        uint64_t value =
            w->config.heaps[row] > 0 ? nim_sequence_value(sequence, w->config.heaps[row]) : 0;
        bool moved = w->move && row == w->move->index;
        if (moved) w->from = value;
        if (moved || row < MOST_ROWS) {
            w->rows[w->shown] = row;
            w->values[w->shown++] = value;
        } else {
            w->others ^= value;
        }
        w->sum ^= value;
    }
    if (w->move) w->to = nim_move_value(sequence, w->move);
    return true;
}

static void show_move(const working *w)
{
    char move[256];
    nim_move_format(w->config, w->move, move, sizeof move);
    nim_append(w->out, "  So play %s", move);
}

static void print_parts(nim_text *out, const nim_move *move)
{
    if (move->part_count == 0) nim_append(out, "nothing");
    for (size_t i = 0; i < move->part_count; i++)
        nim_append(out, i > 0 ? "+%" PRIu64 : "%" PRIu64, move->parts[i]);
}

/* Gives MOST_OPTIONS + 1 for a heap with more than that. */
static nim_status list_moves(nim_solver *solver, nim_heap heap, nim_move *moves, size_t *count)
{
    nim_walk walk;
    nim_walk_init(&walk, &solver->context, solver->rules);
    nim_status status = nim_walk_start(&walk, heap);
    for (*count = 0; status == NIM_OK && *count <= MOST_OPTIONS && nim_walk_next(&walk);)
        moves[(*count)++] = walk.move;
    nim_walk_release(&walk);
    return status;
}

static void show_moves(const working *w, const nim_move *moves, size_t count, uint64_t value)
{
    nim_append(w->out, "a move leaves ");
    for (size_t i = 0; i < count; i++) {
        nim_append(w->out, "%s", i == 0 ? "" : i + 1 < count ? ", " : " or ");
        print_parts(w->out, &moves[i]);
    }
    nim_append(w->out, ",\n      of value%s", plural(count));
    for (size_t i = 0; i < count; i++)
        nim_append(w->out, "%s %" PRIu64, i > 0 ? "," : "",
                   nim_move_value(&w->solver->sequence, &moves[i]));
    nim_append(w->out, ". The least number missing is %" PRIu64 ".\n", value);
}

static void show_period(const working *w, const nim_period *p, nim_heap heap, uint64_t value)
{
    uint64_t laps = (heap - p->preperiod) / p->period;
    nim_append(w->out, "from heap %" PRIu64 " on, values repeat with period %" PRIu64, p->preperiod,
               p->period);
    if (p->saltus > 0) nim_append(w->out, ", rising by %" PRIu64, p->saltus);
    nim_append(w->out,
               ".\n      This is %" PRIu64 " period%s past heap %" PRIu64 ", of value %" PRIu64
               ".\n",
               laps, plural(laps), heap - laps * p->period, value - laps * p->saltus);
}

static nim_status show_origin(const working *w, nim_heap heap, uint64_t value)
{
    nim_move moves[MOST_OPTIONS + 1];
    size_t count;
    NIM_TRY(list_moves(w->solver, heap, moves, &count));
    const char *formula = nim_values_formula(w->solver);
    const nim_period period = w->period;
    bool repeats =
        period.period > 0 && heap >= period.preperiod && heap - period.preperiod >= period.period;
    bool small = count <= MOST_OPTIONS && heap <= 30;

    nim_append(w->out, "    Heap %" PRIu64 " has value %" PRIu64 ": ", heap, value);
    if (count == 0) nim_append(w->out, "it has no move.\n");
    else if (!small && repeats) show_period(w, &period, heap, value);
    else if (count <= MOST_OPTIONS) show_moves(w, moves, count, value);
    else if (formula)
        nim_append(w->out, "by a formula, the value of heap n is\n      %s.\n", formula);
    else
        nim_append(
            w->out,
            "worked out from all smaller heaps, its many moves\n      reach every lower value, "
            "but not that one.\n");
    return NIM_OK;
}

static nim_status show_origins(const working *w)
{
    nim_append(w->out,
               "  Each row acts like a Nim row whose size is its nim value: the least number\n"
               "  that is not the value of what a move leaves. Parts add up by XOR.\n");
    nim_status status = NIM_OK;
    for (size_t i = 0; i < w->shown && status == NIM_OK; i++) {
        nim_heap heap = w->config.heaps[w->rows[i]];
        size_t first = 0;
        while (w->config.heaps[w->rows[first]] != heap) first++;
        if (first == i) status = show_origin(w, heap, w->values[i]);
    }
    return status;
}

static void show_line(nim_text *out, const char *label, uint64_t value, size_t columns)
{
    nim_bits bits = nim_dec2bin_inv(value);
    nim_append(out, "    %-14s", label);
    for (size_t i = columns; i-- > 0;)
        nim_append(out, "%*d", columns <= MOST_SPACED ? 4 : 1, bits.digits[i]);
    nim_append(out, "  = %" PRIu64 "\n", value);
}

static void show_columns(const working *w)
{
    uint64_t all = w->others | 1;
    for (size_t i = 0; i < w->shown; i++) all |= w->values[i];
    size_t columns = nim_dec2bin_inv(all).length;
    nim_append(w->out, "  Write the %s in binary, and add each column without carrying (XOR):\n",
               w->is_nim ? "rows" : "values");
    if (columns <= MOST_SPACED) {
        nim_append(w->out, "    %-14s", "");
        for (size_t i = columns; i-- > 0;) nim_append(w->out, "%4d", 1 << i);
        nim_append(w->out, "\n");
    }
    char label[32];
    for (size_t i = 0; i < w->shown; i++) {
        snprintf(label, sizeof label, "row %zu", w->rows[i] + 1);
        show_line(w->out, label, w->values[i], columns);
    }
    size_t others = w->config.count - w->shown;
    snprintf(label, sizeof label, "%zu more", others);
    if (others > 0) show_line(w->out, label, w->others, columns);
    show_line(w->out, "XOR", w->sum, columns);
}

static void show_choice(const working *w)
{
    uint64_t after = w->sum ^ w->from ^ w->to;
    size_t row = w->move->index + 1;
    if (after != 0) nim_append(w->out, "  %s.\n", w->solver->approach->odd_aim);
    else if (w->to < w->from)
        nim_append(w->out,
                   "  Row %zu has a 1 under the XOR's leftmost 1, so it can fall to %" PRIu64
                   " XOR %" PRIu64 " = %" PRIu64 ".\n",
                   row, w->from, w->sum, w->to);
    else
        nim_append(w->out,
                   "  Row %zu has a move that raises its value to %" PRIu64 " XOR %" PRIu64
                   " = %" PRIu64 ".\n",
                   row, w->from, w->sum, w->to);
    show_move(w);
    if (!w->is_nim) nim_append(w->out, " (value %" PRIu64 ")", w->to);
    nim_append(w->out, ". The XOR becomes %" PRIu64 ".\n", after);
}

static void show_search(const working *w)
{
    nim_append(w->out,
               "  An exhaustive search decided this: a position is won if some move leaves a\n"
               "  lost one, and lost if every move leaves a won one.\n"
               "  It found that the player to move %s.\n",
               w->found.wins ? "wins" : "loses");
    if (!w->move) return;
    show_move(w);
    nim_append(w->out, ". Every reply to that loses.\n");
}

static nim_status show_values(working *w)
{
    const nim_approach *approach = w->solver->approach;
    const char *outcome = w->found.wins ? "wins" : "loses";
    if (!gather(w)) {
        nim_append(w->out,
                   "  A row has the nim value 2^64, which is too wide for the columns.\n"
                   "  Counting that digit too, the player to move %s.\n",
                   outcome);
        return NIM_OK;
    }
    if (!w->is_nim) NIM_TRY(show_origins(w));
    show_columns(w);
    if (approach->explain_rule) approach->explain_rule(w->out, &w->found, w->is_nim);
    nim_append(w->out, "  The XOR is %s0%s, so the player to move %s.\n", w->sum != 0 ? "not " : "",
               w->found.wins != (w->sum != 0) ? " and the outcome is reversed" : "", outcome);
    if (w->move) show_choice(w);
    else if (!approach->explain_rule && !w->over)
        nim_append(
            w->out,
            "  Any move makes it something else, and the opponent can then make it 0 again.\n");
    return NIM_OK;
}

nim_status nim_explain_heaps(nim_solver *solver, nim_config config, nim_text *out)
{
    working w = {
        .out = out, .solver = solver, .config = config, .is_nim = nim_is_nim(solver->rules)};
    if (solver->approach->by_values) {
        NIM_TRY(solver->approach->judge(solver, config, &w.found));
        nim_status status = nim_find_period(solver, 0, &w.period);
        if (status != NIM_OVERFLOW) NIM_TRY(status);
    }
    const bool by_quotient = solver->approach == &nim_by_quotient;
    const nim_heap largest = nim_largest_heap(config);
    if (by_quotient) NIM_TRY(nim_race_grow_briefly(&solver->race, largest, QUOTIENT_WORK));
    nim_move move;
    nim_status status = nim_optimal_move(solver, config, &move, &w.found.wins);
    if (status != NIM_NO_MOVE) NIM_TRY(status);
    if (status == NIM_OK && w.found.wins) w.move = &move;

    w.over = status == NIM_NO_MOVE;
    if (solver->approach->by_values) NIM_TRY(show_values(&w));
    else if (by_quotient && nim_covers(&solver->race.growth, largest))
        nim_show_product(out, &solver->race.growth, config, w.move);
    else show_search(&w);
    if (w.over) nim_append(out, "  No move is left, so the game is over.\n");
    return out->status;
}

nim_status nim_explain(nim_solver *solver, nim_config config, const char **text)
{
    const nim_text empty = {.context = &solver->context, .chars = &solver->explanation};
    nim_text out;
    NIM_TRY(
        NIM_WITH_ROOM(&solver->context, (out = empty, nim_explain_heaps(solver, config, &out))));
    *text = solver->explanation;
    return NIM_OK;
}
