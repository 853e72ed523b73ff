/* From a file of edges to a list of them. */
#include "input/edges.h"

#include <stdlib.h>
#include <string.h>

#include "input/table.h"

enum { EDGE_SIZE = 2 * sizeof(nim_heap) };

/* What the first row would say, as the counts of the rest. */
typedef struct counts {
    uint64_t vertices, edges;
    uint64_t least, largest; /* vertex on the other rows */
} counts;

static result refuse_size(const edge_list *list)
{
    return COMPLAIN(LIMITED, "%s: the graph does not fit the memory limit; --memory raises it",
                    list->name);
}

static result add_edge(edge_list *list, nim_heap from, nim_heap to)
{
    if (list->count == list->most) return refuse_size(list);
    if (list->count == list->capacity) {
        list->capacity = MIN(2 * list->capacity + 64, list->most);
        nim_heap *ends = realloc(list->ends, list->capacity * EDGE_SIZE);
        if (!ends) return COMPLAIN(FAILED, "out of memory");
        list->ends = ends;
    }
    list->ends[2 * list->count] = from;
    list->ends[2 * list->count++ + 1] = to;
    return DONE;
}

/* Takes each row for an edge, as it is written. */
static result read_rows(table *t, bool counted, edge_list *list)
{
    while (next_row(t)) {
        if (t->status != NIM_OK) return refuse_row(t);
        if (t->row.count != 2)
            return COMPLAIN(
                BAD_USAGE, "%s, line %zu: %s, but this line has %zu", t->name, t->in.number,
                counted && list->count == 0 ? "the counts are two numbers, of vertices and edges"
                                            : "an edge is two vertices, from and to",
                t->row.count);
        TRY(add_edge(list, t->row.heaps[0], t->row.heaps[1]));
    }
    TRY(check_end(t));
    return list->count > 0 ? DONE : COMPLAIN(BAD_USAGE, "%s has no edge", t->name);
}

static counts counts_of(const edge_list *list)
{
    counts c = {list->ends[0], list->ends[1], UINT64_MAX, 0};
    for (size_t i = 2; i < 2 * list->count; i++) {
        c.least = MIN(c.least, list->ends[i]);
        c.largest = MAX(c.largest, list->ends[i]);
    }
    return c;
}

/* They are numbered from 1, or from 0 if an edge has that vertex. */
static bool has_those_vertices(counts c)
{
    return c.least == 0 ? c.largest < c.vertices : c.largest <= c.vertices;
}

static result add_lone_vertices(edge_list *list, counts c)
{
    if (c.vertices / 2 > list->most) return refuse_size(list);
    const nim_heap first = c.least == 0 ? 0 : 1;
    bool *has_edge = calloc((size_t)c.vertices + 1, sizeof(bool));
    if (!has_edge) return COMPLAIN(FAILED, "out of memory");
    for (size_t i = 0; i < 2 * list->count; i++) has_edge[list->ends[i]] = true;
    result status = DONE;
    for (nim_heap v = first; v < first + c.vertices && status == DONE; v++)
        if (!has_edge[v]) status = add_edge(list, HIDDEN_VERTEX, v);
    free(has_edge);
    return status;
}

/* Takes the first edge out of the list, if it is the counts of the others. */
static result take_counts(const settings *set, const header *h, counts c, edge_list *list)
{
    const size_t others = list->count - 1;
    const bool edges_fit = c.edges == others, vertices_fit = has_those_vertices(c);
    const bool may_be_counts = others > 0 && !h->is_plain; /* "from,to" stands above an edge */
    if (!set->counted) {
        if (set->no_counted || !may_be_counts || !edges_fit || !vertices_fit) return DONE;
        return COMPLAIN(BAD_USAGE,
                        "%s begins with '%" PRIu64 " %" PRIu64 "', which may count its vertices "
                        "and edges; --counted reads it so, and --no-counted reads it as an edge",
                        list->name, c.vertices, c.edges);
    }
    /* Where the positions come from a file too, --counted may be meant for that one alone. */
    const bool looks_counted = !h->is_plain && (edges_fit || (others > 0 && vertices_fit));
    if (set->reads_positions && !looks_counted) return DONE;
    const char *way_out =
        set->reads_positions ? "; if its first line is an edge, put from,to above that" : "";
    if (!edges_fit)
        return COMPLAIN(BAD_USAGE,
                        "%s does not fit --counted: it announces %" PRIu64 " edge%s, and has %zu%s",
                        list->name, c.edges, plural(c.edges), others, way_out);
    if (!vertices_fit)
        return COMPLAIN(BAD_USAGE,
                        "%s does not fit --counted: it counts the vertices as %" PRIu64
                        ", and has the numbers %" PRIu64 " to %" PRIu64 "%s",
                        list->name, c.vertices, c.least, c.largest, way_out);
    memmove(list->ends, list->ends + 2, --list->count * EDGE_SIZE);
    list->counted = true;
    return DONE;
}

static result read_graph(const settings *set, table *t, edge_list *list)
{
    TRY(read_rows(t, set->counted, list));
    const counts c = counts_of(list);
    TRY(take_counts(set, &t->header, c, list));
    for (nim_heap *edge = list->ends; t->header.reversed && edge < list->ends + 2 * list->count;
         edge += 2) {
        const nim_heap to = edge[0];
        edge[0] = edge[1];
        edge[1] = to;
    }
    return list->counted ? add_lone_vertices(list, c) : DONE;
}

result read_edges(const settings *set, edge_list *list)
{
    source s;
    TRY(open_source(&s, set->edges));
    list->name = s.name;
    list->most = (size_t)set->memory / EDGE_SIZE;
    table t;
    open_table(&t, s, EDGES);
    const result status = read_graph(set, &t, list);
    close_table(&t);
    return status;
}
