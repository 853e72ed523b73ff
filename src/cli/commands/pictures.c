/* nimber plot and nimber graph. */
#include "cli.h"

enum {
    MOST_ROWS = 100,
    MOST_LENGTH = 6500 /* of all edges; dot's time grows fast past this */
};

/* The file of -o is begun only when the long work is over, so that a signal leaves no draft. */
typedef struct sink {
    job *job;
    bool opened;
    result status;
} sink;

static bool write_picture(void *user, const void *bytes, size_t size)
{
    sink *s = user;
    if (!s->opened) s->status = open_output(s->job);
    s->opened = true;
    if (s->status == DONE) fwrite(bytes, 1, size, stdout); /* a failure shows at the end */
    return s->status == DONE;
}

static result finish(const sink *s, nim_status status)
{
    const result drawn = s->status != DONE ? s->status : report(s->job, status, "");
    TRY(close_output(s->job, drawn == DONE));
    return drawn;
}

/* By default a position has as few heaps as the game allows. */
static result count_heaps(job *j, size_t *count)
{
    nim_selection selection = selection_of(j);
    selection.all = 1;
    nim_losses *all;
    nim_config position = {NULL, MAX(selection.rows, 1)};
    nim_status status = nim_game_select(j->game, &selection, &all);
    if (status == NIM_OK && selection.rows == 0) status = nim_losses_next(all, &position);
    *count = position.count;
    nim_losses_free(all);
    TRY(report(j, status == NIM_NO_MOVE ? NIM_OK : status, ""));
    if (*count > 2)
        return COMPLAIN(BAD_USAGE, "plot draws one heap or two, not %zu; try values or losses",
                        *count);
    if (j->set.misere && (*count == 1 || j->set.value))
        return COMPLAIN(BAD_USAGE,
                        "nim values are of normal play; --misere is for the losses of two heaps");
    return DONE;
}

result run_plot(job *j)
{
    const settings *set = &j->set;
    if (set->to - set->from > UINT32_MAX)
        return COMPLAIN(LIMITED, "plot draws at most 2^32 heaps; bring --from and --to closer");
    nim_status status = NIM_OK;
    size_t count;
    TRY(count_heaps(j, &count));
    TRY(check_output(j, "SVG", " svg "));
    TRY(load_checkpoint(j));
    const result saving = set->checkpoint ? compute(j, reach_last, NULL, &status) : DONE;
    TRY(report(j, status, ""));
    sink s = {.job = j};
    const nim_config first = {(nim_heap[]){set->from, set->from}, count},
                     last = {(nim_heap[]){set->to, set->to}, count};
    const result drawn = finish(&s, nim_game_plot(j->game, first, last,
                                                  set->value ? NIM_PLOT_VALUES : NIM_PLOT_LOSSES,
                                                  write_picture, &s));
    return saving != DONE ? saving : drawn;
}

static result draw_graph(job *j, const nim_diagram *graph)
{
    const uint64_t most = j->set.max_edges;
    if (most > 0 ? graph->edges > most : graph->length > MOST_LENGTH)
        return COMPLAIN(LIMITED, "the graph has %zu edges, %s; --max-edges %zu allows them",
                        graph->edges,
                        most > 0 ? "which is past the limit"
                                 : "too many or too long for dot to lay out quickly",
                        graph->edges);
    sink s = {.job = j};
    return finish(&s, nim_draw_diagram(graph, NIM_DOT, write_picture, &s));
}

result run_graph(job *j)
{
    const uint64_t most = j->set.max_positions;
    if (j->set.start.count > MOST_ROWS)
        return COMPLAIN(LIMITED, "graph takes at most %d rows", MOST_ROWS);
    TRY(check_output(j, "Graphviz DOT", " dot gv "));
    nim_diagram *graph;
    const nim_status status =
        nim_game_diagram(j->game, config_of(&j->set.start), (size_t)MIN(most, SIZE_MAX), &graph);
    if (nim_game_failure(j->game, status, NULL) == NIM_LIMIT_POSITIONS)
        return COMPLAIN(LIMITED,
                        "the graph has more than %" PRIu64
                        " position%s; --max-positions raises the limit",
                        most, plural(most));
    TRY(report(j, status, ""));
    const result drawn = draw_graph(j, graph);
    nim_diagram_free(graph);
    return drawn;
}
