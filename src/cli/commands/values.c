/* nimber values: the nim values of single heaps, or their summary. */
#include <stdlib.h>
#include <string.h>

#include "cli.h"

enum { MOST_COUNTED = 1 << 24 };

typedef struct summary {
    uint64_t *counts;
    size_t room;
    uint64_t max, max_at, sum;
    uint64_t weight; /* how many heaps each visited one stands for */
} summary;

static result print_values(void *user, nim_heap first, const uint64_t *values, size_t count)
{
    const settings *set = user;
    for (size_t i = 0; i < count; i++) {
        char line[48];
        if (set->json) {
            printf("{\"heap\":%" PRIu64 ",\"value\":%" PRIu64 "}\n", first + i, values[i]);
            continue;
        }
        size_t length = nim_config_format((nim_config){(nim_heap[]){first + i, values[i]}, 2}, line,
                                          sizeof line);
        line[length] = '\n';
        fwrite(line, 1, length + 1, stdout);
    }
    return ferror(stdout) ? FAILED : DONE;
}

static result make_room(summary *s, uint64_t value)
{
    if (value >= MOST_COUNTED)
        return COMPLAIN(LIMITED, "--summary counts values below %d only, and met %" PRIu64,
                        MOST_COUNTED, value);
    size_t room = (size_t)MIN(2 * value + 256, MOST_COUNTED);
    uint64_t *counts = realloc(s->counts, room * sizeof *counts);
    if (!counts) return COMPLAIN(FAILED, "out of memory");
    memset(counts + s->room, 0, (room - s->room) * sizeof *counts);
    s->counts = counts;
    s->room = room;
    return DONE;
}

static result tally(void *user, nim_heap first, const uint64_t *values, size_t count)
{
    summary *s = user;
    for (size_t i = 0; i < count; i++) {
        uint64_t value = values[i], part;
        if (value >= s->room) TRY(make_room(s, value));
        if (value > s->max) {
            s->max = value;
            s->max_at = first + i;
        }
        if (__builtin_add_overflow(s->counts[value], s->weight, &s->counts[value]) ||
            __builtin_mul_overflow(value, s->weight, &part) ||
            __builtin_add_overflow(s->sum, part, &s->sum))
            return COMPLAIN(LIMITED, "a total is past 64 bits; ask for a shorter range");
    }
    return DONE;
}

/* Whole periods are counted once and weighted, so that any range takes no longer than three. */
static result tally_range(job *j, summary *s)
{
    nim_heap from = j->set.from, to = j->set.to;
    nim_period p;
    if (nim_find_period(j->solver, 0, &p) == NIM_OK && p.period > 0 && p.saltus == 0) {
        nim_heap start = MAX(from, p.preperiod);
        uint64_t laps = start < to ? (to - start) / p.period : 0;
        if (laps > 1) {
            if (from < start) TRY(visit_values(j, from, start - 1, tally, s));
            s->weight = laps;
            TRY(visit_values(j, start, start + p.period - 1, tally, s));
            s->weight = 1;
            from = start + laps * p.period;
        }
    }
    return visit_values(j, from, to, tally, s);
}

static void print_summary(const job *j, const summary *s, uint64_t last)
{
    const settings *set = &j->set;
    if (set->json) {
        printf("{\"rules\":\"%s\",\"from\":%" PRIu64 ",\"to\":%" PRIu64 ",\"last\":%" PRIu64
               ",\"max\":%" PRIu64 ",\"max_at\":%" PRIu64 ",\"sum\":%" PRIu64 ",\"counts\":",
               nim_rules_text(j->rules), set->from, set->to, last, s->max, s->max_at, s->sum);
        print_json_list(s->counts, (size_t)s->max + 1);
        puts("}");
        return;
    }
    print_game(j->rules);
    printf("Heaps %" PRIu64 " to %" PRIu64 ": the last value is %" PRIu64 ", and the sum %" PRIu64
           ".\nThe largest is %" PRIu64 ", first at heap %" PRIu64 ".\nvalue heaps\n",
           set->from, set->to, last, s->sum, s->max, s->max_at);
    for (size_t value = 0; value <= s->max; value++)
        if (s->counts[value] > 0) printf("%5zu %" PRIu64 "\n", value, s->counts[value]);
}

static result summarize(job *j)
{
    uint64_t last;
    TRY(report(j, nim_heap_values(j->solver, j->set.to, 1, &last), ""));
    summary s = {.max_at = j->set.from, .weight = 1};
    result status = make_room(&s, last);
    if (status == DONE) status = tally_range(j, &s);
    if (status == DONE) print_summary(j, &s, last);
    free(s.counts);
    return status;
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
