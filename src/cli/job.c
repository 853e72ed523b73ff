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
                           .threads = (size_t)MIN(j->set.threads, 1024),
                           .progress = watch_progress,
                           .progress_user = &j->watch};
    return report(j, nim_solver_new(j->rules, &options, &j->solver), "");
}

result report(const job *j, nim_status status, const char *where)
{
    watch_wipe();
    if (status == NIM_OK) return DONE;
    if (status == NIM_OVERFLOW)
        return COMPLAIN(LIMITED, "%sa nim value or period is too large to hold", where);
    if (result_of(status) != LIMITED)
        return COMPLAIN(result_of(status), "%s%s", where, nim_status_text(status));

    char far[96] = "";
    bool searched = j->solver && (j->set.search || nim_solver_method(j->solver) == NIM_BY_SEARCH);
    uint64_t done = !j->solver ? 0
                               : nim_solver_statistic(j->solver, searched ? NIM_STAT_POSITIONS
                                                                          : NIM_STAT_VALUES);
    if (done > 0 && searched)
        snprintf(far, sizeof far, " after searching %" PRIu64 " positions", done);
    else if (done > 0)
        snprintf(far, sizeof far, " with nim values known up to heap %" PRIu64, done - 1);

    if (status == NIM_LIMIT && searched)
        return COMPLAIN(
            LIMITED,
            "%sthe search outgrew the memory limit, or met over 2^24 moves in one row%s%s; "
            "--memory raises the first",
            where, *far ? "," : "", far);
    if (status == NIM_LIMIT)
        return COMPLAIN(LIMITED,
                        "%sstopped%s: the work does not fit the memory limit; --memory raises it",
                        where, far);
    if (j->watch.reason == STOP_SIGNAL) return COMPLAIN(LIMITED, "%sinterrupted%s", where, far);
    return COMPLAIN(LIMITED,
                    "%sthe time limit of %g s ran out%s; --time-limit raises it, and 0 lifts it",
                    where, j->watch.limit, far);
}

nim_status parse_heaps(heap_list *list, const char *text, size_t length, nim_error *error)
{
    nim_status status =
        nim_config_parse(text, length, list->heaps, list->capacity, &list->count, error);
    if (status != NIM_LIMIT) return status;
    if (list->count > MOST_ROWS) {
        snprintf(error->message, sizeof error->message, "there are %zu rows; the limit is %d",
                 list->count, MOST_ROWS);
        return NIM_LIMIT;
    }
    nim_heap *heaps = realloc(list->heaps, list->count * sizeof *heaps);
    if (!heaps) {
        *error = (nim_error){.message = "out of memory"};
        return NIM_NO_MEMORY;
    }
    *list = (heap_list){heaps, 0, list->count};
    return nim_config_parse(text, length, heaps, list->capacity, &list->count, error);
}
