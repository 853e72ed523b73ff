/* nimber period: the proved period of the nim values or the outcomes, or how far the proof was
 * sought. */
#include "cli.h"

static void write_numbers(FILE *out, const char *before, const nim_period *p)
{
    write_json_number(out, before, p->period);
    write_json_number(out, ",\"preperiod\":", p->preperiod);
    write_json_number(out, ",\"saltus\":", p->saltus);
}

void write_period(FILE *out, const job *j, const nim_period *proved, const nim_period *seen)
{
    write_json_string(out, "\"rules\":", nim_rules_text(j->rules));
    if (j->set.outcomes)
        write_json_string(out, ",\"outcomes\":", j->set.misere ? "misere" : "normal");
    if (proved->period > 0) write_numbers(out, ",\"proved\":true,\"period\":", proved);
    else fputs(",\"proved\":false,\"period\":null,\"preperiod\":null,\"saltus\":null", out);
    write_json_number(out, ",\"checked_to\":", proved->checked_to);
    if (seen->period > 0) write_numbers(out, ",\"conjecture\":{\"period\":", seen);
    fputs(seen->period > 0 ? "}" : ",\"conjecture\":null", out);
}

nim_period conjecture_of(job *j, const nim_period *proved)
{
    nim_period seen = {0};
    const watch before = j->watch;
    watch_start(&j->watch, before.limit);
    if (proved->period == 0 && !j->set.outcomes &&
        nim_solver_statistic(j->solver, NIM_STAT_VALUES) > proved->checked_to)
        nim_conjecture_period(j->solver, 0, &seen);
    j->watch = before;
    return seen;
}

static void print_text(const job *j, const nim_period *p, const nim_period *seen)
{
    print_game(j);
    if (p->period == 0) {
        fputs("No period is proved", stdout);
        if (p->provable || p->checked_to > 0)
            printf(" by the %s up to heap %" PRIu64, j->set.outcomes ? "outcomes" : "values",
                   p->checked_to);
        puts(".");
        if (seen->period > 0)
            printf("Conjecture, which may be false: period %" PRIu64 ", preperiod %" PRIu64
                   ", saltus %" PRIu64 ".\n",
                   seen->period, seen->preperiod, seen->saltus);
        return;
    }
    if (j->set.outcomes) {
        printf("Period %" PRIu64 ", preperiod %" PRIu64
               ", proved: the same player wins heap n + %" PRIu64
               " as heap n, for every n >= %" PRIu64 ".\n",
               p->period, p->preperiod, p->period, p->preperiod);
        return;
    }
    printf("Period %" PRIu64 ", preperiod %" PRIu64 ", saltus %" PRIu64 ": value(n + %" PRIu64
           ") = value(n)",
           p->period, p->preperiod, p->saltus, p->period);
    if (p->saltus > 0) printf(" + %" PRIu64, p->saltus);
    printf(" for every n >= %" PRIu64 ".\n", p->preperiod);
    const char *formula = nim_values_formula(j->solver);
    if (formula) printf("It follows from a formula: the value of heap n is %s.\n", formula);
    else printf("Proved from the values up to heap %" PRIu64 ".\n", p->checked_to);
}

nim_status seek_period(job *j, void *user)
{
    nim_period *period = user, seen;
    if (j->set.outcomes) return nim_game_outcome_period(j->game, j->set.to, period);
    nim_status status = nim_stream_period(j->solver, j->set.to, period);
    if (status != NIM_OK || period->provable || !j->set.has_to) return status;
    status = nim_conjecture_period(j->solver, j->set.to, &seen);
    period->checked_to = MAX(nim_solver_statistic(j->solver, NIM_STAT_PROVED), 1) - 1;
    return status;
}

result run_period(job *j)
{
    nim_period period;
    nim_status status;
    TRY(load_checkpoint(j));
    result saving = compute(j, seek_period, &period, &status);
    const nim_period seen = conjecture_of(j, &period);
    watch_wipe();
    if (j->set.json) {
        putchar('{');
        write_period(stdout, j, &period, &seen);
        puts("}");
    } else {
        print_text(j, &period, &seen);
    }
    result found = report(j, status, "");
    if (found == DONE && period.period == 0)
        found = COMPLAIN(LIMITED, "%s",
                         period.provable ? "no period is proved yet; --to raises the last heap"
                         : j->set.has_to || j->set.outcomes
                             ? "no theorem can prove a period for these rules"
                             : "no theorem can prove a period for these rules, so none "
                               "was sought; with --to it looks for a conjecture");
    return saving != DONE ? saving : found;
}
