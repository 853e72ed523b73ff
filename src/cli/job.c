/* Opening a game, and turning the library's failures into messages and exit statuses. */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "edges.h"

enum { MOST_ROWS = 1 << 24 };

void say_error(const char *format, ...)
{
    va_list arguments;
    watch_wipe();
    fflush(stdout);
    fputs("nimber: ", stderr);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

result result_of(nim_status status)
{
    switch (status) {
    case NIM_OK: return DONE;
    case NIM_NO_MEMORY:
    case NIM_IO: return FAILED;
    case NIM_LIMIT:
    case NIM_CANCELLED: return LIMITED;
    default: return BAD_USAGE;
    }
}

static result refuse_rules(const job *j, nim_status status, const nim_error *error)
{
    if (!j->set.sum)
        return COMPLAIN(result_of(status), "--rules, column %zu: %s. See 'nimber rules'",
                        error->offset + 1, error->message);
    size_t part = 1;
    for (size_t i = 0; i < error->offset; i++) part += j->set.sum[i] == ';';
    return COMPLAIN(result_of(status), "part %zu: %s. See 'nimber rules'", part, error->message);
}

nim_options options_for(job *j)
{
    return (nim_options){.size = sizeof(nim_options),
                         .memory_limit = (size_t)j->set.memory,
                         .threads = (size_t)MIN(j->set.threads, os_processors()),
                         .progress = watch_progress,
                         .progress_user = &j->watch};
}

result open_game(job *j, const char *rules)
{
    const nim_convention convention = j->set.misere ? NIM_MISERE : NIM_NORMAL;
    const nim_options options = options_for(j);
    nim_error error;
    nim_status status = NIM_OK;
    if (j->set.edges) TRY(read_edges(j, convention, options));
    else status = nim_game_parse(rules, convention, &options, &j->game, &error);
    if (status == NIM_LIMIT && strstr(error.message, "memory"))
        return COMPLAIN(LIMITED, "--memory is too small for any work");
    if (status != NIM_OK) return refuse_rules(j, status, &error);
    if (j->set.search) nim_game_use_search(j->game);
    j->rules = nim_game_rules(j->game);
    j->solver = nim_game_solver(j->game);
    return DONE;
}

result report(const job *j, nim_status status, const char *where)
{
    watch_wipe();
    if (status == NIM_OK) return DONE;
    nim_error error;
    nim_limit limit = nim_game_failure(j->game, status, &error);
    if (status == NIM_OVERFLOW)
        return COMPLAIN(LIMITED, "%s%s", where,
                        j->solver ? "a nim value or period is too large to hold" : error.message);
    if (status != NIM_CANCELLED)
        return COMPLAIN(result_of(status), "%s%s%s", where, error.message,
                        limit == NIM_LIMIT_MEMORY ? "; --memory raises it" : "");
    if (j->watch.reason == STOP_SIGNAL)
        return COMPLAIN(LIMITED, "%sinterrupted with nim values known up to heap %" PRIu64, where,
                        MAX(nim_game_statistic(j->game, NIM_STAT_PROVED), 1) - 1);
    if (j->watch.doing)
        snprintf(error.message, sizeof error.message, "stopped while %s", j->watch.doing);
    return COMPLAIN(LIMITED,
                    "%s%s: the time limit of %g s ran out; --time-limit raises it, and 0 lifts it",
                    where, error.message, j->watch.limit);
}

const char *reason_for(const job *j, nim_status status)
{
    nim_limit limit = nim_game_failure(j->game, status, NULL);
    if (limit == NIM_LIMIT_MEMORY) return "memory limit";
    if (limit == NIM_LIMIT_MOVES) return "move limit";
    if (limit == NIM_LIMIT_ORDER) return "quotient limit";
    return status == NIM_CANCELLED ? "time limit" : nim_status_text(status);
}

nim_status make_room(heap_list *list, uint64_t count, nim_error *error)
{
    *error = (nim_error){.message = "out of memory"};
    if (count <= list->capacity) return NIM_OK;
    if (count > MOST_ROWS) {
        snprintf(error->message, sizeof error->message,
                 "there are %" PRIu64 " rows; the limit is %d", count, MOST_ROWS);
        return NIM_LIMIT;
    }
    nim_heap *heaps = realloc(list->heaps, (size_t)count * sizeof *heaps);
    if (!heaps) return NIM_NO_MEMORY;
    list->heaps = heaps;
    list->capacity = (size_t)count;
    return NIM_OK;
}

nim_status parse_heaps(heap_list *list, const char *text, size_t length, nim_error *error)
{
    nim_status status =
        nim_config_parse(text, length, list->heaps, list->capacity, &list->count, error);
    if (status != NIM_LIMIT) return status;
    status = make_room(list, list->count, error);
    return status != NIM_OK
               ? status
               : nim_config_parse(text, length, list->heaps, list->capacity, &list->count, error);
}
