/* Worked solutions. With nim values the verdict is drawn from the working itself. */
#include <string.h>

#include "cli.h"

enum {
    MOST_ROWS = 8,     /* shown singly, besides the row of the move */
    MOST_OPTIONS = 12, /* listed for a heap */
    MOST_SPACED = 8    /* binary columns that get headings */
};

typedef struct working {
    FILE *out;
    const job *job;
    nim_config config;
    const nim_move *move;
    bool is_nim;
    size_t rows[MOST_ROWS + 1], shown;
    uint64_t values[MOST_ROWS + 1];
    uint64_t sum, others; /* the XOR of all values, and of those not shown */
    size_t large;         /* rows of a value above 1 */
    uint64_t from, to;    /* the value of the move's row, before and after */
} working;

static nim_status gather(working *w)
{
    nim_solver *solver = w->job->solver;
    for (size_t row = 0; row < w->config.count; row++) {
        uint64_t value;
        nim_status status = nim_heap_values(solver, w->config.heaps[row], 1, &value);
        if (status != NIM_OK) return status;
        bool moved = w->move && row == w->move->index;
        if (moved) w->from = value;
        if (moved || row < MOST_ROWS) {
            w->rows[w->shown] = row;
            w->values[w->shown++] = value;
        } else {
            w->others ^= value;
        }
        w->sum ^= value;
        w->large += value > 1;
    }
    if (!w->move) return NIM_OK;
    return nim_value(solver, (nim_config){w->move->parts, w->move->part_count}, &w->to);
}

static void print_parts(FILE *out, const nim_move *move)
{
    if (move->part_count == 0) fputs("nothing", out);
    for (size_t i = 0; i < move->part_count; i++)
        fprintf(out, i > 0 ? "+%" PRIu64 : "%" PRIu64, move->parts[i]);
}

/* Gives MOST_OPTIONS + 1 for a heap with more than that. */
static nim_status list_options(const job *j, nim_heap heap, nim_move *options, size_t *count)
{
    nim_moves *moves;
    nim_status status = nim_moves_new(j->rules, (nim_config){&heap, 1}, NULL, &moves);
    for (*count = 0; status == NIM_OK && *count <= MOST_OPTIONS; *count += status == NIM_OK)
        status = nim_moves_next(moves, &options[*count], NULL);
    nim_moves_free(moves);
    return status == NIM_NO_MOVE ? NIM_OK : status;
}

static nim_status show_options(const working *w, const nim_move *options, size_t count,
                               uint64_t value)
{
    uint64_t values[MOST_OPTIONS];
    fputs("a move leaves ", w->out);
    for (size_t i = 0; i < count; i++) {
        nim_status status = nim_value(
            w->job->solver, (nim_config){options[i].parts, options[i].part_count}, &values[i]);
        if (status != NIM_OK) return status;
        fputs(i == 0 ? "" : i + 1 < count ? ", " : " or ", w->out);
        print_parts(w->out, &options[i]);
    }
    fprintf(w->out, ",\n      of value%s", plural(count));
    for (size_t i = 0; i < count; i++) fprintf(w->out, "%s %" PRIu64, i > 0 ? "," : "", values[i]);
    fprintf(w->out, ". The least number missing is %" PRIu64 ".\n", value);
    return NIM_OK;
}

static void show_period(const working *w, const nim_period *p, nim_heap heap, uint64_t value)
{
    uint64_t laps = (heap - p->preperiod) / p->period;
    fprintf(w->out, "from heap %" PRIu64 " on, values repeat with period %" PRIu64, p->preperiod,
            p->period);
    if (p->saltus > 0) fprintf(w->out, ", rising by %" PRIu64, p->saltus);
    fprintf(w->out,
            ".\n      This is %" PRIu64 " period%s past heap %" PRIu64 ", of value %" PRIu64 ".\n",
            laps, plural(laps), heap - laps * p->period, value - laps * p->saltus);
}

static nim_status show_origin(const working *w, nim_heap heap, uint64_t value)
{
    nim_move options[MOST_OPTIONS + 1];
    size_t count;
    nim_period period;
    nim_status status = list_options(w->job, heap, options, &count);
    if (status != NIM_OK) return status;
    const char *formula = nim_values_formula(w->job->solver);
    bool repeats = nim_find_period(w->job->solver, 0, &period) == NIM_OK && period.period > 0 &&
                   heap >= period.preperiod && heap - period.preperiod >= period.period;
    bool small = count <= MOST_OPTIONS && heap <= 30;

    fprintf(w->out, "    Heap %" PRIu64 " has value %" PRIu64 ": ", heap, value);
    if (count == 0) fputs("it has no move.\n", w->out);
    else if (!small && repeats) show_period(w, &period, heap, value);
    else if (count <= MOST_OPTIONS) return show_options(w, options, count, value);
    else if (formula) fprintf(w->out, "by a formula, the value of heap n is\n      %s.\n", formula);
    else
        fputs("worked out from all smaller heaps, its many moves\n      reach every lower value, "
              "but not that one.\n",
              w->out);
    return NIM_OK;
}

static nim_status show_origins(const working *w)
{
    fputs("  Each row acts like a Nim row whose size is its nim value: the least number\n"
          "  that is not the value of what a move leaves. Parts add up by XOR.\n",
          w->out);
    nim_status status = NIM_OK;
    for (size_t i = 0; i < w->shown && status == NIM_OK; i++) {
        nim_heap heap = w->config.heaps[w->rows[i]];
        size_t first = 0;
        while (w->config.heaps[w->rows[first]] != heap) first++;
        if (first == i) status = show_origin(w, heap, w->values[i]);
    }
    return status;
}

static void show_line(FILE *out, const char *label, uint64_t value, size_t columns)
{
    nim_bits bits = nim_dec2bin_inv(value);
    fprintf(out, "    %-14s", label);
    for (size_t i = columns; i-- > 0;)
        fprintf(out, "%*d", columns <= MOST_SPACED ? 4 : 1, bits.digits[i]);
    fprintf(out, "  = %" PRIu64 "\n", value);
}

static void show_columns(const working *w)
{
    uint64_t all = w->others | 1;
    for (size_t i = 0; i < w->shown; i++) all |= w->values[i];
    size_t columns = nim_dec2bin_inv(all).length;
    fprintf(w->out, "  Write the %s in binary, and add each column without carrying (XOR):\n",
            w->is_nim ? "rows" : "values");
    if (columns <= MOST_SPACED) {
        fprintf(w->out, "    %-14s", "");
        for (size_t i = columns; i-- > 0;) fprintf(w->out, "%4d", 1 << i);
        fputc('\n', w->out);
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

/* Says which rule applies, and returns whether it reverses the outcome of normal play. */
static bool show_convention(const working *w, bool wins)
{
    nim_method method = nim_solver_method(w->job->solver);
    if (method == NIM_BY_MISERE_VALUES) {
        fprintf(w->out,
                "  Misere play goes as normal play, but is reversed when no %s exceeds 1\n  (%s). "
                "Here %s does.\n",
                w->is_nim ? "row" : "value",
                w->is_nim ? "Bouton's rule" : "Ferguson's rule for subtraction games",
                w->large == 0 ? "none" : "at least one");
        return w->large == 0;
    }
    if (method != NIM_BY_MISERE_KAYLES) return false;
    bool reversed = wins != (w->sum != 0);
    fprintf(w->out,
            "  Misere Kayles goes as normal play, but is reversed in a few families of\n"
            "  positions (Sibert and Conway's solution). This position is in %s of them.\n",
            reversed ? "one" : "none");
    return reversed;
}

static void show_choice(const working *w)
{
    uint64_t after = w->sum ^ w->from ^ w->to;
    size_t row = w->move->index + 1;
    if (after != 0 && nim_solver_method(w->job->solver) == NIM_BY_MISERE_VALUES)
        fputs("  The move will leave nothing above 1, so it must aim for an XOR of 1, not 0.\n",
              w->out);
    else if (after != 0)
        fprintf(w->out,
                "  The move in row %zu leads into one of those families, where an XOR of %" PRIu64
                " loses.\n",
                row, after);
    else if (w->to < w->from)
        fprintf(w->out,
                "  Row %zu has a 1 under the XOR's leftmost 1, so it can fall to %" PRIu64
                " XOR %" PRIu64 " = %" PRIu64 ".\n",
                row, w->from, w->sum, w->to);
    else
        fprintf(w->out,
                "  Row %zu has a move that raises its value to %" PRIu64 " XOR %" PRIu64
                " = %" PRIu64 ".\n",
                row, w->from, w->sum, w->to);
    fputs("  So play ", w->out);
    print_move(w->out, w->config, w->move);
    if (!w->is_nim) fprintf(w->out, " (value %" PRIu64 ")", w->to);
    fprintf(w->out, ". The XOR becomes %" PRIu64 ".\n", after);
}

static void show_search(FILE *out, nim_config config, bool wins, const nim_move *move)
{
    fputs("  An exhaustive search decided this: a position is won if some move leaves a\n"
          "  lost one, and lost if every move leaves a won one.\n",
          out);
    fprintf(out, "  It found that the player to move %s.\n", wins ? "wins" : "loses");
    if (!move) return;
    fputs("  So play ", out);
    print_move(out, config, move);
    fputs(". Every reply to that loses.\n", out);
}

nim_status explain(FILE *out, const job *j, nim_config config, bool wins, const nim_move *move)
{
    if (j->set.search || nim_solver_method(j->solver) == NIM_BY_SEARCH) {
        show_search(out, config, wins, move);
        return NIM_OK;
    }
    working w = {.out = out,
                 .job = j,
                 .config = config,
                 .move = move,
                 .is_nim = strcmp(nim_rules_text(j->rules), "nim") == 0};
    nim_status status = gather(&w);
    if (status == NIM_OVERFLOW) {
        fprintf(out,
                "  A row has the nim value 2^64, which is too wide for the columns.\n"
                "  Counting that digit too, the player to move %s.\n",
                wins ? "wins" : "loses");
        return NIM_OK;
    }
    if (status == NIM_OK && !w.is_nim) status = show_origins(&w);
    if (status != NIM_OK) return status;
    show_columns(&w);
    bool reversed = show_convention(&w, wins);
    fprintf(out, "  The XOR is %s0%s, so the player to move %s.\n", w.sum != 0 ? "not " : "",
            reversed ? " and the outcome is reversed" : "",
            (w.sum != 0) != reversed ? "wins" : "loses");
    if (move) show_choice(&w);
    else if (!j->set.misere)
        fputs("  Any move makes it something else, and the opponent can then make it 0 again.\n",
              out);
    return NIM_OK;
}
