/* Holding a graph against its counts. */
#include "input/edge_counts.h"

#include <stdio.h>
#include <string.h>

/* What the first row would say, as the counts of the rest. */
typedef struct counts {
    uint64_t vertices, edges;
    uint64_t least, largest; /* vertex on the other rows */
} counts;

/* Of the `length` ends from `first` on. Names count as the numbers from 1. */
static counts counts_of(const edge_list *list, size_t first, size_t length)
{
    const nim_heap *ends = list->ends.heaps + first;
    counts c = {ends[0], ends[1], list->names->count > 0 ? 1 : UINT64_MAX, list->names->count};
    for (size_t i = 2; list->names->count == 0 && i < length; i++) {
        c.least = MIN(c.least, ends[i]);
        c.largest = MAX(c.largest, ends[i]);
    }
    return c;
}

/* They are numbered from 1, or from 0 if an edge has that vertex. */
static bool has_those_vertices(counts c)
{
    return c.least == 0 ? c.largest < c.vertices : c.largest <= c.vertices;
}

/* Whether the first line is a number of graphs, each of which begins with its counts. */
static bool has_cases(const edge_rows *rows)
{
    const edge_list *list = rows->list;
    if (list->lone.count == 0 || rows->first_edge == rows->first_line) return false;
    if (rows->first_named > 0 || rows->header->is_plain) return false;
    uint64_t cases = 0;
    for (size_t first = 0, length; first < list->ends.count; first += length, cases++) {
        const uint64_t edges = list->ends.heaps[first + 1];
        if (edges >= (list->ends.count - first) / 2) return false;
        length = 2 + 2 * (size_t)edges;
        if (!has_those_vertices(counts_of(list, first, length))) return false;
    }
    return cases == list->lone.heaps[0] && cases < list->ends.count / 2;
}

static result refuse_counts(const settings *set, const edge_list *list, counts c)
{
    const size_t others = list->ends.count / 2 - 1;
    const char *way_out =
        set->reads_positions ? "; if its first line is an edge, put from,to above that" : "";
    if (c.edges != others)
        return COMPLAIN(BAD_USAGE,
                        "%s does not fit --counted: it announces %" PRIu64 " edge%s, and has %zu%s",
                        list->file, c.edges, plural(c.edges), others, way_out);
    return COMPLAIN(BAD_USAGE,
                    "%s does not fit --counted: it counts the vertices as %" PRIu64
                    ", and has the numbers %" PRIu64 " to %" PRIu64 "%s",
                    list->file, c.vertices, c.least, c.largest, way_out);
}

result take_counts(const settings *set, edge_rows *rows)
{
    edge_list *list = rows->list;
    if (!set->no_counted && has_cases(rows))
        return COMPLAIN(BAD_USAGE,
                        "%s, line %zu: this may count the graphs that follow; give --counted one "
                        "graph without this line, or --no-counted to read a vertex",
                        list->file, rows->first_line);
    /* Where the positions come from a file too, --counted may be meant for that one alone. */
    const bool needs_counts = set->counted && !set->reads_positions;
    if (rows->first_edge != rows->first_line || rows->first_named == rows->first_line ||
        rows->third_number == rows->first_line)
        return !needs_counts
                   ? DONE
                   : COMPLAIN(BAD_USAGE,
                              "%s, line %zu: the counts are two numbers, of vertices and edges",
                              list->file, rows->first_line);
    const counts c = counts_of(list, 0, list->ends.count);
    const size_t others = list->ends.count / 2 - 1;
    const bool edges_fit = c.edges == others, vertices_fit = has_those_vertices(c);
    const bool may_be_counts = !rows->header->is_plain; /* "from,to" stands above an edge */
    if (!set->counted) {
        if (set->no_counted || !may_be_counts || others == 0 || !edges_fit || !vertices_fit)
            return DONE;
        return COMPLAIN(BAD_USAGE,
                        "%s begins with '%" PRIu64 " %" PRIu64 "', which may count its vertices "
                        "and edges; --counted reads it so, and --no-counted reads it as an edge",
                        list->file, c.vertices, c.edges);
    }
    if (!needs_counts && !(may_be_counts && (edges_fit || (others > 0 && vertices_fit))))
        return DONE;
    if (!edges_fit || !vertices_fit) return refuse_counts(set, list, c);
    list->ends.count -= 2;
    memmove(list->ends.heaps, list->ends.heaps + 2, list->ends.count * sizeof(nim_heap));
    if (rows->first_named > 0) rows->numbered_ends -= 2;
    return add_counted(list, c.least == 0 ? 0 : 1, rows->first_named > 0 ? 0 : c.vertices);
}

/* Reads the two numbers after `words` words. A weight may follow. */
static bool read_pair(const char *text, size_t words, nim_heap *numbers)
{
    size_t length = 0, count;
    for (size_t i = 0; i < words + 2; i++) {
        if (i == words) text += length, length = 0;
        length += strspn(text + length, " \t");
        length += strcspn(text + length, " \t");
    }
    return nim_config_parse(text, length, numbers, 2, &count, NULL) == NIM_OK && count == 2;
}

static bool begins(const char *text, const char *letters)
{
    text += strspn(text, " \t");
    return *text && strchr(letters, *text) && strchr(" \t", text[1]);
}

bool read_problem_line(const char *text, dimacs *found)
{
    nim_heap numbers[2];
    if (!begins(text, "p") || !read_pair(text, 2, numbers)) return false;
    *found = (dimacs){numbers[0], numbers[1]};
    return true;
}

result read_dimacs_line(edge_list *list, dimacs announced, const char *text, size_t line)
{
    nim_heap ends[2];
    if (begins(text, "cn")) return DONE;
    if (!begins(text, "ae") || !read_pair(text, 1, ends))
        return COMPLAIN(BAD_USAGE,
                        "%s, line %zu: an edge in DIMACS is 'e' or 'a', and two vertices",
                        list->file, line);
    for (size_t i = 0; i < 2; i++) {
        if (ends[i] == 0 || ends[i] > announced.vertices)
            return COMPLAIN(BAD_USAGE,
                            "%s, line %zu: the vertices are 1 to %" PRIu64 ", and %" PRIu64
                            " is none",
                            list->file, line, announced.vertices, ends[i]);
        TRY(add_vertex(list, &list->ends, ends[i]));
    }
    return DONE;
}

result finish_dimacs(edge_list *list, dimacs announced)
{
    if (announced.edges == list->ends.count / 2) return add_counted(list, 1, announced.vertices);
    return COMPLAIN(BAD_USAGE, "%s announces %" PRIu64 " edge%s on its line 'p', and has %zu",
                    list->file, announced.edges, plural(announced.edges), list->ends.count / 2);
}
