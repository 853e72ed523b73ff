/* nimber values: the nim values of single heaps, or their summary. */
#include "cli.h"

static result print_values(void *user, nim_heap first, const uint64_t *values, size_t count)
{
    const settings *set = user;
    for (size_t i = 0; i < count; i++) {
        char line[48];
        if (set->json) {
            print_json_number("{\"heap\":", first + i);
            print_json_number(",\"value\":", values[i]);
            puts("}");
            continue;
        }
        size_t length = nim_config_format((nim_config){(nim_heap[]){first + i, values[i]}, 2}, line,
                                          sizeof line);
        line[length] = '\n';
        fwrite(line, 1, length + 1, stdout);
    }
    return ferror(stdout) ? FAILED : DONE;
}

static void print_summary(const job *j, const nim_summary *s)
{
    const settings *set = &j->set;
    if (set->json) {
        print_json_string("{\"rules\":", nim_rules_text(j->rules));
        print_json_number(",\"from\":", set->from);
        print_json_number(",\"to\":", set->to);
        print_json_number(",\"last\":", s->last);
        print_json_number(",\"max\":", s->max);
        print_json_number(",\"max_at\":", s->max_at);
        print_json_number(",\"sum\":", s->sum);
        print_json_list(",\"counts\":", s->counts, (size_t)s->max + 1);
        puts("}");
        return;
    }
    print_game(j->rules);
    printf("Heaps %" PRIu64 " to %" PRIu64 ": the last value is %" PRIu64 ", and the sum %" PRIu64
           ".\nThe largest is %" PRIu64 ", first at heap %" PRIu64 ".\nvalue heaps\n",
           set->from, set->to, s->last, s->sum, s->max, s->max_at);
    for (size_t value = 0; value <= s->max; value++)
        if (s->counts[value] > 0) printf("%5zu %" PRIu64 "\n", value, s->counts[value]);
}

static result summarize(job *j)
{
    const nim_summary *summary;
    nim_status status = nim_summarize(j->solver, j->set.from, j->set.to, &summary);
    if (status == NIM_OVERFLOW)
        return COMPLAIN(LIMITED, "a total is past 64 bits; ask for a shorter range");
    TRY(report(j, status, "--summary: "));
    print_summary(j, summary);
    return DONE;
}

result run_values(job *j)
{
    settings *set = &j->set;
    nim_status status;
    TRY(load_checkpoint(j));
    result saving = compute(j, set->to, NULL, &status), shown = report(j, status, "");
    uint64_t held = nim_solver_statistic(j->solver, NIM_STAT_VALUES);
    if (status == NIM_OK) {
        shown =
            set->summary ? summarize(j) : visit_values(j, set->from, set->to, print_values, set);
    } else if (!set->summary && !set->checkpoint && held > set->from) {
        /* Nothing else keeps the values that were proved before the limit. */
        watch_start(&j->watch, 0);
        TRY(visit_values(j, set->from, MIN(held - 1, set->to), print_values, set));
    }
    return saving != DONE ? saving : shown;
}
