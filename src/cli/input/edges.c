/* From a file of edges to a game. */
#include "input/edges.h"

#include <stdlib.h>

#include "input/positions.h"

enum { EDGE_SIZE = 2 * sizeof(nim_heap) };

typedef struct edge_list {
    nim_heap *ends;
    size_t count, capacity, most;
} edge_list;

static result add_edge(void *user, nim_config line, const char *where)
{
    edge_list *list = user;
    if (line.count != 2)
        return COMPLAIN(BAD_USAGE, "%san edge is two vertices, from and to, but this line has %zu",
                        where, line.count);
    if (list->count == list->most)
        return COMPLAIN(LIMITED, "%sthe edges do not fit the memory limit; --memory raises it",
                        where);
    if (list->count == list->capacity) {
        list->capacity = MIN(2 * list->capacity + 64, list->most);
        nim_heap *ends = realloc(list->ends, list->capacity * EDGE_SIZE);
        if (!ends) return COMPLAIN(FAILED, "out of memory");
        list->ends = ends;
    }
    list->ends[2 * list->count] = line.heaps[0];
    list->ends[2 * list->count++ + 1] = line.heaps[1];
    return DONE;
}

/* Contest files begin with the numbers of vertices and of edges, which look like an edge. */
static void see_if_counted(const edge_list *list, const char *name)
{
    if (list->count < 2 || list->ends[1] != list->count - 1) return;
    for (size_t i = 2; i < 2 * list->count; i++)
        if (list->ends[i] > list->ends[0]) return;
    say_error("note: '%" PRIu64 " %" PRIu64 "' at the top of %s was read as an edge; if it counts "
              "the vertices and edges, put # before it",
              list->ends[0], list->ends[1], name);
}

static result make_game(job *j, edge_list *list, nim_convention convention, nim_options options)
{
    source s;
    TRY(open_source(&s, j->set.edges));
    TRY(read_configs(s, ALL_LINES, add_edge, list));
    if (list->count == 0) return COMPLAIN(BAD_USAGE, "%s has no edge", s.name);
    see_if_counted(list, s.name);
    options.memory_limit = MAX(options.memory_limit - list->count * EDGE_SIZE, 1);
    nim_error error;
    watch_start(&j->watch, 0); /* the work is linear, and no answer yet */
    const nim_status status =
        nim_game_from_edges(list->ends, list->count, convention, &options, &j->game, &error);
    watch_wipe();
    watch_start(&j->watch, j->set.time_limit);
    if (status == NIM_OK) return DONE;
    return COMPLAIN(result_of(status), "%s: %s%s", s.name, error.message,
                    status == NIM_LIMIT ? "; --memory raises it" : "");
}

result read_edges(job *j, nim_convention convention, nim_options options)
{
    edge_list list = {.most = options.memory_limit / EDGE_SIZE};
    const result status = make_game(j, &list, convention, options);
    free(list.ends);
    return status;
}
