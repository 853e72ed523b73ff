/* Opening a job's game. */
#include "job.h"

#include <stdlib.h>
#include <string.h>

#include "input/edges.h"
#include "input/tokens.h"
#include "position.h"

static result refuse_rules(const job *j, nim_status status, const nim_error *error)
{
    if (!j->set.sum)
        return COMPLAIN(result_of(status), "--rules, column %zu: %s%s. See 'nimber rules'",
                        error->offset + 1, error->message,
                        strstr(error->message, "a graph must follow")
                            ? ", or come from --edges or --graphs"
                            : "");
    size_t part = 1;
    for (size_t i = 0; i < error->offset; i++) part += j->set.sum[i] == ';';
    return COMPLAIN(result_of(status), "part %zu: %s. See 'nimber rules'", part, error->message);
}

nim_options options_for(job *j)
{
    return (nim_options){.size = sizeof(nim_options),
                         .memory_limit = (size_t)j->set.memory,
                         /* Asking the system takes longer than solving a small graph. */
                         .threads =
                             j->set.threads > 1 ? (size_t)MIN(j->set.threads, os_processors()) : 1,
                         .progress = watch_progress,
                         .progress_user = &j->watch};
}

static result parse_game(job *j, const char *rules, nim_convention convention)
{
    const nim_options options = options_for(j);
    nim_error error;
    const nim_status status = nim_game_parse(rules, convention, &options, &j->game, &error);
    if (status == NIM_OK) return DONE;
    /* No game is there to name the limit. It is the memory limit if the default one will do. */
    if (status != NIM_LIMIT) return refuse_rules(j, status, &error);
    const nim_status again = nim_game_parse(rules, convention, NULL, &j->game, &error);
    if (again != NIM_OK) return refuse_rules(j, again, &error);
    return COMPLAIN(LIMITED, "--memory is too small for any work");
}

/* The list counts against the memory limit while it is held. */
static result build_graph(job *j, const edge_list *list, nim_convention convention)
{
    nim_options options = options_for(j);
    options.memory_limit =
        (size_t)MAX(options.memory_limit - MIN(size_of_list(list), options.memory_limit), 1);
    const nim_graph graph = {sizeof graph,     list->ends.heaps, list->ends.count / 2,
                             list->lone.heaps, list->lone.count, (const char *const *)j->names.at,
                             j->names.count,   j->set.draws,     j->set.rules};
    nim_error error;
    watch_start(&j->watch, 0); /* the work is linear, and no answer yet */
    const nim_status status = nim_game_from_graph(&graph, convention, &options, &j->game, &error);
    watch_wipe();
    watch_start(&j->watch, j->set.time_limit);
    if (status == NIM_OK) return DONE;
    return COMPLAIN(result_of(status), "%s: %s%s", list->file, error.message,
                    strstr(error.message, "memory limit") ? "; --memory raises it"
                    : status == NIM_CYCLE                 ? "; --draws allows them"
                    : strstr(error.message, "UTF-8")      ? "; save the file as UTF-8"
                                                          : "");
}

static nim_heap last_vertex(const edge_list *list)
{
    nim_heap last = 0;
    for (size_t i = 0; i < list->ends.count; i++) last = MAX(last, list->ends.heaps[i]);
    for (size_t i = 0; i < list->lone.count; i++) last = MAX(last, list->lone.heaps[i]);
    return list->names->count > 0 ? list->names->count - 1 : last;
}

static result open_graph(job *j, nim_convention convention)
{
    settings *set = &j->set;
    edge_list list = {.names = &j->names};
    result status = read_edges(set, &list);
    if (status == DONE) status = build_graph(j, &list, convention);
    if (status == DONE && !set->has_to && !set->has_heaps)
        set->to = MAX(last_vertex(&list), set->from);
    free(list.ends.heaps);
    free(list.lone.heaps);
    j->counted_edges = list.counted;
    TRY(status);
    if (j->names.count == 0) return read_position(set->words, set, j->game);
    if (set->has_to || set->from > 0)
        return COMPLAIN(BAD_USAGE, "the vertices have names, so leave out --from and --to");
    for (char **word = set->words; *word; word++)
        TRY(read_tokens(&j->names, *word, "", &set->start));
    return DONE;
}

result open_game(job *j, const char *rules)
{
    const nim_convention convention = j->set.misere ? NIM_MISERE : NIM_NORMAL;
    settings *set = &j->set;
    TRY(set->edges ? open_graph(j, convention) : parse_game(j, rules, convention));
    if (set->needs_game) TRY(read_position(set->words, set, j->game));
    if (!set->has_heaps && !set->file) set->has_heaps = read_start(&set->start, j->game);
    if (j->set.search) nim_game_use_search(j->game);
    j->rules = nim_game_rules(j->game);
    j->solver = nim_game_solver(j->game);
    if (j->set.has_empty_cell && has_ordered_heaps(j))
        return COMPLAIN(
            BAD_USAGE, "a cell is empty, and the heaps after it would shift; fill it or remove it");
    return DONE;
}

nim_selection selection_of(const job *j)
{
    return (nim_selection){.size = sizeof(nim_selection),
                           .rows = (size_t)MIN(j->set.rows, SIZE_MAX),
                           .first = j->set.from,
                           .last = j->set.to};
}

bool has_ordered_heaps(const job *j)
{
    return !j->rules && !j->set.edges &&
           (nim_game_part(j->game, 0) || strncmp(nim_game_text(j->game), "moore:", 6) != 0);
}
