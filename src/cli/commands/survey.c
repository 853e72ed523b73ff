/* nimber survey: many games, each on one thread and under limits of its own. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "locks.h"
#include "survey/file.h"

typedef struct survey {
    settings *set;
    code_list codes;
    FILE *file; /* or NULL */
    bool json;
    int width; /* of the table's first column */

    pthread_mutex_t lock; /* for the rest */
    char **waiting;       /* lines that an earlier game's must precede */
    size_t begun, printed, finished, settled;
    result status;
} survey;

static void write_cell(FILE *out, bool known, uint64_t number)
{
    if (known) fprintf(out, " %12" PRIu64, number);
    else fprintf(out, " %12s", "-");
}

/* In JSON a limit that can be raised comes with its size, for a later run to compare. */
static void write_reason(FILE *out, const settings *set, bool json, const char *reason)
{
    if (!json) {
        if (reason) fprintf(out, "  %s", reason);
    } else if (!reason) {
        fputs(",\"reason\":null", out);
    } else {
        write_json_string(out, ",\"reason\":", reason);
        if (strcmp(reason, "time limit") == 0) fprintf(out, ",\"limit\":%.15g", set->time_limit);
        if (strcmp(reason, "memory limit") == 0) write_json_number(out, ",\"limit\":", set->memory);
    }
}

static bool write_values(FILE *out, job *j, bool json)
{
    nim_period p;
    const nim_status status = seek_period(j, &p);
    const char *reason = status != NIM_OK ? reason_for(j, status)
                         : p.provable     ? NULL
                                          : "no theorem";
    const nim_period seen = conjecture_of(j, &p);
    const bool bounded =
        p.saltus == 0 && !j->set.outcomes && nim_solver_statistic(j->solver, NIM_STAT_PROVED) > 0;
    const uint64_t largest = nim_solver_statistic(j->solver, NIM_STAT_LARGEST);
    if (json) {
        write_period(out, j, &p, &seen);
        if (bounded) write_json_number(out, ",\"max\":", largest);
        else fputs(",\"max\":null", out);
    } else {
        write_cell(out, p.period > 0, p.period);
        write_cell(out, p.period > 0, p.preperiod);
        write_cell(out, p.period > 0, p.saltus);
        write_cell(out, true, p.checked_to);
        write_cell(out, bounded, largest);
        if (seen.period > 0)
            fprintf(out, "  conjecture: period %" PRIu64 ", saltus %" PRIu64, seen.period,
                    seen.saltus);
    }
    write_reason(out, &j->set, json, reason);
    return p.period > 0;
}

static bool write_misere(FILE *out, job *j, bool json)
{
    const nim_quotient *q;
    const nim_status status = nim_find_quotient(j->solver, j->set.to, &q);
    const bool solved = q && q->period > 0;
    if (json && q) {
        write_quotient(out, j, q);
    } else if (json) {
        write_json_string(out, "\"rules\":", nim_rules_text(j->rules));
        fputs(",\"solved\":false", out);
    } else if (q) {
        write_cell(out, solved, q->period);
        write_cell(out, solved, q->preperiod);
        write_cell(out, true, q->order);
        write_cell(out, true, q->losing);
        write_cell(out, true, q->last_heap);
    }
    write_reason(out, &j->set, json, status != NIM_OK ? reason_for(j, status) : NULL);
    return solved;
}

/* The caller frees the line, also after a failure. */
static result study(const survey *s, const char *text, char **line, bool *settled)
{
    job j = {.set = *s->set, .watch.silent = true};
    j.set.threads = 1;
    watch_start(&j.watch, j.set.time_limit);
    TRY(open_game(&j, text));
    size_t size;
    FILE *out = open_memstream(line, &size);
    if (out) {
        if (s->json) write_json_string(out, "{\"code\":", text);
        fprintf(out, "%-*s", s->json ? 0 : s->width, s->json ? "," : text);
        *settled = (surveys_quotients(&j.set) ? write_misere : write_values)(out, &j, s->json);
        fputs(s->json ? "}\n" : "\n", out);
    }
    nim_game_free(j.game);
    return out && !(ferror(out) | fclose(out)) ? DONE : COMPLAIN(FAILED, "out of memory");
}

/* A file gets each line at once, and standard output gets them in order. */
static result deliver(survey *s, size_t index, char *line)
{
    if (s->file) {
        const int error = os_append(s->file, line);
        free(line);
        if (error)
            return COMPLAIN(FAILED, "cannot write %s: %s", s->set->output, write_error_text(error));
        watch_show_count(s->finished, "games surveyed");
        return DONE;
    }
    for (s->waiting[index] = line; s->waiting[s->printed]; s->waiting[s->printed++] = NULL) {
        fputs(s->waiting[s->printed], stdout);
        free(s->waiting[s->printed]);
    }
    return fflush(stdout) == 0 ? DONE : FAILED;
}

static void *work(void *user)
{
    survey *s = user;
    pthread_mutex_lock(&s->lock);
    while (s->status == DONE && s->begun < s->codes.count) {
        const size_t index = s->begun++;
        if (s->codes.at[index]->done) continue;
        pthread_mutex_unlock(&s->lock);
        char *line = NULL;
        bool settled = false;
        const result status = study(s, s->codes.at[index]->text, &line, &settled);
        pthread_mutex_lock(&s->lock);
        if (s->status == DONE) s->status = status;
        s->finished++;
        s->settled += settled;
        if (s->status == DONE) s->status = deliver(s, index, line);
        else free(line);
    }
    pthread_mutex_unlock(&s->lock);
    return NULL;
}

static void print_heading(survey *s)
{
    enum { WIDEST = 32 };
    s->width = 4;
    for (size_t i = 0; i < s->codes.count; i++)
        s->width = MAX(s->width, (int)strnlen(s->codes.at[i]->text, WIDEST));
    const bool misere = surveys_quotients(s->set);
    printf("%-*s %12s %12s %12s %12s %12s\n", s->width, "code", "period", "preperiod",
           misere ? "order" : "saltus", misere ? "losing" : "last heap",
           misere ? "last heap" : "largest");
}

static result run(survey *s)
{
    settings *set = s->set;
    TRY(read_codes(set, &s->codes));
    const size_t threads = (size_t)MIN(MIN(set->threads, os_processors()), s->codes.count);
    if (set->memory == 0) set->memory = os_default_memory(MAX(threads, 1));
    if (set->output && strcmp(set->output, "-") != 0)
        TRY(open_survey_file(set, &s->codes, &s->file));
    s->json = set->json || s->file;
    pthread_t *others = calloc(threads + 1, sizeof *others);
    s->waiting = (char **)calloc(s->codes.count + 1, sizeof *s->waiting);
    if (!others || !s->waiting) s->status = COMPLAIN(FAILED, "out of memory");
    if (!s->json) print_heading(s);

    size_t started = 0;
    while (others && started + 1 < threads && pthread_create(&others[started], NULL, work, s) == 0)
        started++;
    work(s);
    while (started > 0) pthread_join(others[--started], NULL);
    free(others);
    TRY(s->status);
    if (s->file)
        say_error("%s had %zu of the %zu games; %zu added, of which %zu settled", set->output,
                  s->codes.count - s->finished, s->codes.count, s->finished, s->settled);
    else if (!s->json)
        printf("%zu of %zu game%s settled.\n", s->settled, s->finished, plural(s->finished));
    return DONE;
}

result run_survey(job *j)
{
    survey s = {.set = &j->set, .lock = PTHREAD_MUTEX_INITIALIZER};
    const result status = run(&s);
    for (size_t i = 0; s.waiting && i < s.codes.count; i++) free(s.waiting[i]);
    free((void *)s.waiting);
    if (s.file) fclose(s.file);
    free_codes(&s.codes);
    return status;
}
