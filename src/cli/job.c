/* Opening a job's game. */
#include "job.h"

#include <string.h>

#include "input/edges.h"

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
