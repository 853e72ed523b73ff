/* Opening a game, and turning the library's failures into messages and exit statuses. */
#include <stdarg.h>
#include <stdlib.h>

#include "cli.h"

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

result open_game(job *j, const char *rules)
{
    nim_error error;
    nim_convention convention = j->set.misere ? NIM_MISERE : NIM_NORMAL;
    nim_status status = nim_rules_parse(rules, convention, NULL, &j->rules, &error);
    if (status != NIM_OK)
        return COMPLAIN(result_of(status), "--rules, column %zu: %s. See 'nimber rules'",
                        error.offset + 1, error.message);
    nim_options options = {.size = sizeof options,
                           .memory_limit = (size_t)j->set.memory,
                           .threads = (size_t)MIN(j->set.threads, os_processors()),
                           .progress = watch_progress,
                           .progress_user = &j->watch};
    status = (j->set.search ? nim_solver_new_bruteforce : nim_solver_new)(j->rules, &options,
                                                                          &j->solver);
    if (status == NIM_LIMIT) return COMPLAIN(LIMITED, "--memory is too small for any work");
    return status == NIM_OK ? DONE : COMPLAIN(result_of(status), "%s", nim_status_text(status));
}

result report(const job *j, nim_status status, const char *where)
{
    watch_wipe();
    if (status == NIM_OK) return DONE;
    if (status == NIM_OVERFLOW)
        return COMPLAIN(LIMITED, "%sa nim value or period is too large to hold", where);
    nim_error error;
    nim_limit limit = nim_solver_failure(j->solver, status, &error);
    if (status != NIM_CANCELLED)
        return COMPLAIN(result_of(status), "%s%s%s", where, error.message,
                        limit == NIM_LIMIT_MEMORY ? "; --memory raises it" : "");
    if (j->watch.reason == STOP_SIGNAL)
        return COMPLAIN(LIMITED, "%sinterrupted with nim values known up to heap %" PRIu64, where,
                        MAX(nim_solver_statistic(j->solver, NIM_STAT_PROVED), 1) - 1);
    if (j->watch.doing)
        snprintf(error.message, sizeof error.message, "stopped while %s", j->watch.doing);
    return COMPLAIN(LIMITED,
                    "%s%s: the time limit of %g s ran out; --time-limit raises it, and 0 lifts it",
                    where, error.message, j->watch.limit);
}

const char *reason_for(const job *j, nim_status status)
{
    nim_limit limit = nim_solver_failure(j->solver, status, NULL);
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
