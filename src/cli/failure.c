/* Turning the library's failures into messages and exit statuses. */
#include "failure.h"

result report(const job *j, nim_status status, const char *where)
{
    watch_wipe();
    if (status == NIM_OK) return DONE;
    nim_error error;
    nim_limit limit = nim_game_failure(j->game, status, &error);
    if (status == NIM_OVERFLOW)
        return COMPLAIN(LIMITED, "%s%s", where,
                        j->solver && !j->set.remoteness
                            ? "a nim value or period is too large to hold"
                            : error.message);
    if (status != NIM_CANCELLED)
        return COMPLAIN(result_of(status), "%s%s%s", where, error.message,
                        limit == NIM_LIMIT_MEMORY ? "; --memory raises it" : "");
    if (j->watch.reason == STOP_SIGNAL && nim_game_statistic(j->game, NIM_STAT_PROVED) == 0)
        return COMPLAIN(LIMITED, "%sinterrupted: %s", where, error.message);
    if (j->watch.reason == STOP_SIGNAL)
        return COMPLAIN(LIMITED, "%sinterrupted with nim values known up to heap %" PRIu64, where,
                        nim_game_statistic(j->game, NIM_STAT_PROVED) - 1);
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
