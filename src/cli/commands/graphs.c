/* nimber solve --graphs: a line for each graph, from as many threads as there are cores. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "answer.h"
#include "cli.h"
#include "lines.h"

enum { MOST_WAITING = 1 << 16 }; /* answers, for an earlier graph's */

typedef struct batch {
    const settings *set;
    const char *name;
    size_t threads;

    pthread_mutex_t reading; /* for these two */
    lines in;
    size_t begun;

    pthread_mutex_t lock; /* for the rest */
    pthread_cond_t has_room;
    char **waiting;
    size_t printed, working; /* graphs, and the threads that have not seen the end */
    result gravest;
} batch;

typedef struct task {
    size_t index;
    char *rules; /* with the graph, which is what follows the colon */
    char where[300];
} task;

static void note_result(batch *b, result status)
{
    pthread_mutex_lock(&b->lock);
    b->gravest = graver(b->gravest, status);
    pthread_mutex_unlock(&b->lock);
}

/* Gives the line without the spaces around it, or NULL if it has no graph. */
static char *graph_on_line(batch *b)
{
    const result status = check_line(&b->in, b->name);
    if (status != DONE) return note_result(b, status), NULL;
    char *text = line_text(&b->in);
    text += strspn(text, " \t");
    for (char *end = text + strlen(text); end > text && strchr(" \t", end[-1]);) *--end = '\0';
    if (*text && !strchr("#0123456789;", *text)) return text;
    if (*text && *text != '#')
        note_result(
            b, COMPLAIN(BAD_USAGE, "%s, line %zu: %s", b->name, b->in.number,
                        *text == ';'
                            ? "incremental sparse6 is not read; nauty's copyg -s writes it out"
                            : "this is no graph6 or sparse6; a list of edges goes to --edges"));
    return NULL;
}

static bool take_task(batch *b, task *t)
{
    const char *graph = NULL;
    pthread_mutex_lock(&b->reading);
    while (!graph && !ferror(stdout) && next_line(&b->in)) graph = graph_on_line(b);
    if (graph && asprintf(&t->rules, "%s:%s", b->set->rules, graph) < 0) {
        note_result(b, COMPLAIN(FAILED, "out of memory"));
        graph = NULL;
    }
    snprintf(t->where, sizeof t->where, "%.250s, line %zu: ", b->name, b->in.number);
    t->index = b->begun;
    b->begun += graph != NULL;
    pthread_mutex_unlock(&b->reading);
    return graph;
}

static bool is_last_worker(batch *b)
{
    pthread_mutex_lock(&b->lock);
    const bool is_last = b->working == 1;
    pthread_mutex_unlock(&b->lock);
    return is_last;
}

static result open_task(job *j, const task *t)
{
    const nim_options options = options_for(j);
    nim_error error;
    nim_game_free(j->game);
    const nim_status status = nim_game_parse(t->rules, j->set.misere ? NIM_MISERE : NIM_NORMAL,
                                             &options, &j->game, &error);
    if (status != NIM_OK) return COMPLAIN(result_of(status), "%s%s", t->where, error.message);
    if (j->set.search) nim_game_use_search(j->game);
    j->set.start.count = 0;
    read_start(&j->set.start, j->game);
    return DONE;
}

/* A hard graph that turns out to be the only one left starts again, with all the threads. */
static result seek(batch *b, job *j, const task *t, answer *a)
{
    TRY(open_task(j, t));
    watch_start(&j->watch, j->set.time_limit);
    j->watch.save_at = j->watch.started + 0.02;
    a->position = config_of(&j->set.start);
    if (seek_answer(j, a) != NIM_CANCELLED || j->watch.reason != STOP_TO_SAVE) return DONE;
    j->watch.save_at = 0;
    if (is_last_worker(b)) {
        j->set.threads = b->threads;
        j->watch.silent = false;
        if (b->set->memory == 0) j->set.memory = os_default_memory(1);
        TRY(open_task(j, t));
        a->position = config_of(&j->set.start);
    }
    seek_answer(j, a);
    return DONE;
}

static void write_line(FILE *out, const job *j, const task *t, const answer *a)
{
    const char *graph = t->rules + strlen(j->set.rules) + 1;
    if (!j->set.json) {
        fputs(graph, out);
        write_verdict(out, &j->set, a);
        return;
    }
    write_json_string(out, "{\"graph\":", graph);
    write_json_string(out, ",\"rules\":", nim_game_text(j->game));
    write_json_string(out, ",\"convention\":", j->set.misere ? "misere" : "normal");
    write_json_verdict(out, &j->set, a);
    if (a->has_move) {
        write_json_list(out, ",\"move\":{\"heaps\":", config_of(&a->move));
        write_json_pick(out, j->game, a->position, config_of(&a->move));
    }
    fputs(a->has_move ? "}}\n" : ",\"move\":null}\n", out);
}

/* Gives the graph's line, which is empty if the graph is bad, and NULL if memory runs out. */
static char *study(batch *b, job *j, const task *t)
{
    char *line = NULL;
    size_t size;
    answer a = {0};
    FILE *out = open_memstream(&line, &size);
    result status = out ? seek(b, j, t, &a) : FAILED;
    if (status == DONE) write_line(out, j, t, &a);
    if (status == DONE && a.status != NIM_OK) status = report(j, a.status, t->where);
    if (!out || (ferror(out) | fclose(out))) status = COMPLAIN(FAILED, "out of memory");
    if (status != DONE) note_result(b, status);
    free_answer(&a);
    return line;
}

static void deliver(batch *b, size_t index, char *line, bool was_slow)
{
    static char nothing[] = "";
    pthread_mutex_lock(&b->lock);
    while (index >= b->printed + MOST_WAITING) pthread_cond_wait(&b->has_room, &b->lock);
    b->waiting[index % MOST_WAITING] = line ? line : nothing;
    for (char **next; *(next = &b->waiting[b->printed % MOST_WAITING]);
         *next = NULL, b->printed++) {
        watch_wipe();
        fputs(*next, stdout);
        if (*next != nothing) free(*next);
    }
    if (was_slow) fflush(stdout);
    pthread_cond_broadcast(&b->has_room);
    pthread_mutex_unlock(&b->lock);
}

static void *work(void *user)
{
    batch *b = user;
    job j = {.set = *b->set, .watch.silent = true};
    j.set.threads = 1;
    j.set.start = (heap_list){0};
    if (j.set.memory == 0) j.set.memory = os_default_memory(b->threads);
    double before = os_now();
    for (task t; take_task(b, &t);) {
        char *line = study(b, &j, &t);
        deliver(b, t.index, line, os_now() - before > 0.01);
        before = j.watch.started;
        free(t.rules);
    }
    nim_game_free(j.game);
    free(j.set.start.heaps);
    pthread_mutex_lock(&b->lock);
    b->working--;
    pthread_mutex_unlock(&b->lock);
    return NULL;
}

static result check_rules(const char *rules)
{
    const nim_graph empty = {.size = sizeof empty, .rules = rules ? rules : ""};
    nim_game *game;
    const nim_status status = nim_game_from_graph(&empty, NIM_NORMAL, NULL, &game, NULL);
    nim_game_free(game);
    return status == NIM_OK ? DONE
                            : COMPLAIN(BAD_USAGE, "--graphs needs -r node-kayles or -r arc-kayles");
}

result solve_graphs(job *j)
{
    source s;
    TRY(check_rules(j->set.rules));
    TRY(open_source(&s, j->set.graphs));
    batch b = {.set = &j->set,
               .name = s.name,
               .threads = (size_t)MIN(MIN(j->set.threads, os_processors()), 1024),
               .reading = PTHREAD_MUTEX_INITIALIZER,
               .in.file = s.file,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .has_room = PTHREAD_COND_INITIALIZER,
               .waiting = (char **)calloc(MOST_WAITING, sizeof(char *))};
    pthread_t others[1024];
    size_t started = 0;
    b.working = b.threads;
    while (b.waiting && started + 1 < b.threads &&
           pthread_create(&others[started], NULL, work, &b) == 0)
        started++;
    if (b.waiting) work(&b);
    else b.gravest = COMPLAIN(FAILED, "out of memory");
    while (started > 0) pthread_join(others[--started], NULL);
    if (b.in.error) b.gravest = check_line(&b.in, s.name);
    else if (b.in.number == 0 && s.file != stdin) say_error("%s is empty", s.name);
    if (s.file != stdin) fclose(s.file);
    free(b.in.text);
    free((void *)b.waiting);
    return b.gravest;
}
