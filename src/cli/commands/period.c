/* nimber period: the proved period of the nim values, or how far the proof was sought. */
#include "cli.h"

static void print_json(const job *j, const nim_period *p)
{
    printf("{\"rules\":\"%s\",\"proved\":", nim_rules_text(j->rules));
    if (p->period == 0) {
        fputs("false,\"period\":null,\"preperiod\":null,\"saltus\":null", stdout);
    } else {
        print_json_number("true,\"period\":", p->period);
        print_json_number(",\"preperiod\":", p->preperiod);
        print_json_number(",\"saltus\":", p->saltus);
    }
    print_json_number(",\"checked_to\":", p->checked_to);
    puts("}");
}

static void print_text(const job *j, const nim_period *p)
{
    print_game(j->game);
    if (p->period == 0) {
        fputs("No period is proved", stdout);
        if (p->provable) printf(" by the values up to heap %" PRIu64, p->checked_to);
        puts(".");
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

static nim_status seek(job *j, void *period)
{
    return nim_stream_period(j->solver, j->set.to, period);
}

result run_period(job *j)
{
    nim_period period;
    nim_status status;
    TRY(load_checkpoint(j));
    result saving = compute(j, seek, &period, &status);
    (j->set.json ? print_json : print_text)(j, &period);
    result found = report(j, status, "");
    if (found == DONE && period.period == 0)
        found = COMPLAIN(LIMITED, "%s",
                         !period.provable
                             ? "no theorem can prove a period for these rules, so none was sought; "
                               "'nimber values' and 'nimber plot' show their values"
                             : "no period is proved yet; --to raises the last heap");
    return saving != DONE ? saving : found;
}
