/* From a file to a graph. Words at its top may be titles, a header, comments of DIMACS or edges
 * between names, so those lines are held until a later one shows which. */
#include "input/edges.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "input/columns.h"
#include "input/edge_counts.h"
#include "input/fields.h"
#include "input/titles.h"
#include "lines.h"

enum { MOST_HELD = 4096 }; /* lines */

typedef struct held_line {
    char *text;
    size_t number;
} held_line;

typedef struct reader {
    lines in;
    char *text; /* of the present line, without a byte-order mark; NULL at the end */
    header header;
    edge_rows rows;

    held_line held[MOST_HELD];
    size_t held_count;
    size_t like_edges; /* how many of those are two names */
    size_t doubtful;   /* the line of the only one, if a row of numbers follows */
    bool has_titles;   /* whether they were skipped, with no header below them */
} reader;

static result refuse_at(const reader *r, size_t line, const char *cause, const char *way_out)
{
    return COMPLAIN(BAD_USAGE, "%s, line %zu: %s%s", r->rows.list->file, line, cause, way_out);
}

static bool is_blank(char *text)
{
    const char *first = text + strspn(text, " \t");
    if (*first == '#') return !is_wordless_header(text) && !is_lost_cell(first);
    return !first[strspn(first, " \t,;\"")];
}

/* Steps over comments and blank lines. */
static result advance(reader *r)
{
    do {
        r->text = next_line(&r->in) ? line_text(&r->in) : NULL;
        if (!r->text && !r->in.error) return DONE;
        TRY(check_line(&r->in, r->rows.list->file));
    } while ((*r->text < '0' || *r->text > '9') && is_blank(r->text));
    return DONE;
}

/* Two names, unless they are a title such as "Edge list", or head the counts. */
static bool is_like_edge(const char *text)
{
    char copy[256];
    cell names[3];
    size_t count = 0;
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy) return false;
    for (fields f = fields_of(copy); count < 3 && next_field(&f, &names[count]);
         count += names[count].length > 0)
        if (has_word(names[count], "graph edges list game")) return false;
    return count == 2 && !(is_among(names[0], "n v") && is_among(names[1], "m e"));
}

static result hold(reader *r)
{
    held_line *line = &r->held[r->held_count];
    *line = (held_line){strdup(r->text), r->in.number};
    if (!line->text) return COMPLAIN(FAILED, "out of memory");
    r->held_count++;
    r->like_edges += is_like_edge(r->text);
    return advance(r);
}

/* Makes the present line the header, if it is one. Below an edge it is an edge. */
static result try_header(reader *r)
{
    header h = {0};
    nim_error why;
    const bool made = take_header(&h, r->text, r->in.number);
    const bool is_good = made && (r->like_edges > 0 || plan_edges(&h, &why));
    if (h.is_plain) r->header = h;
    else free_header(&h);
    if (!made) return COMPLAIN(FAILED, "out of memory");
    return is_good ? DONE
                   : refuse_at(r, r->in.number, why.message,
                               ". To have the line ignored, put '# ' before it");
}

/* Reads up to the header, or to the first line that is surely data. */
static result read_top(reader *r)
{
    TRY(advance(r));
    if (r->text && strncmp(r->text, "%%MatrixMarket", 14) == 0)
        return refuse_at(r, r->in.number, "this is a matrix", "; write one edge on each line");
    if (r->text && strncmp(r->text, "sep=", 4) == 0 && strlen(r->text) == 5) TRY(advance(r));
    while (r->text && r->held_count < MOST_HELD) {
        const bool is_words = is_wordless_header(r->text) || is_title(r->text);
        const bool may_be_comment = r->text[0] == 'c' && strchr(" \t", r->text[1]);
        if (!is_words && !may_be_comment) break;
        if (!may_be_comment) TRY(try_header(r));
        if (r->header.is_plain) break;
        TRY(hold(r));
    }
    return DONE;
}

static void note_titles(const reader *r, size_t first, size_t last)
{
    const char *file = r->rows.list->file;
    if (first < last)
        say_error("note: %s, lines %zu to %zu are skipped as titles", file, first, last);
    else say_error("note: %s, line %zu is skipped as a title", file, first);
}

/* Skips the held lines, or reads them as rows. */
static result settle_top(reader *r)
{
    const size_t first = r->held_count > 0 ? r->held[0].number : r->header.line;
    if (r->header.is_plain) {
        r->rows.is_csv |= r->header.separator == ',';
        note_titles(r, first, r->header.line);
        TRY(advance(r));
        return r->text && is_rule(r->text) ? advance(r) : DONE;
    }
    const bool numbers_follow =
        r->text && strcspn(r->text, "0123456789") == strspn(r->text, " \t\"'([{");
    r->has_titles = r->held_count > 0 && numbers_follow && r->like_edges == 0;
    if (r->has_titles) note_titles(r, first, r->held[r->held_count - 1].number);
    for (const held_line *line = r->held; !r->has_titles && line < r->held + r->held_count;
         line++) {
        if (numbers_follow && r->like_edges == 1 && is_like_edge(line->text))
            r->doubtful = line->number;
        TRY(read_edge_row(&r->rows, line->text, line->number));
    }
    return DONE;
}

static bool names_vertex(const reader *r, size_t place)
{
    return find_name(r->rows.list->names, r->header.columns[place].name, &(nim_heap){0});
}

/* The lines at the top were judged before it was known whether the vertices have names. */
static result check_top(const reader *r)
{
    static const char way_out[] =
        "; put '# ' before a title, and from,to or to,from above the edges";
    const header *h = &r->header;
    if (r->doubtful > 0 && r->rows.last_named == r->doubtful)
        return refuse_at(r, r->doubtful,
                         "this may be an edge between names, or head the numbers below it",
                         way_out);
    if (r->has_titles && r->rows.first_named > 0)
        return refuse_at(r, r->held[0].number, "this may be a title, or name vertices", way_out);
    if (!h->is_plain || h->selects || is_among(h->columns[h->source].name, "from")) return DONE;
    const int vertices = names_vertex(r, h->source) + names_vertex(r, h->target);
    if (vertices <= (is_among(h->columns[h->source].name, "source") ? 1 : 0)) return DONE;
    return refuse_at(r, h->line, "this may be a header or an edge, since it names a vertex",
                     way_out);
}

static result read_dimacs(reader *r, dimacs counts)
{
    for (const held_line *line = r->held; line < r->held + r->held_count; line++)
        if (line->text[strspn(line->text, " \t")] != 'c' && is_like_edge(line->text))
            return refuse_at(r, line->number, "this may be an edge, above the counts of DIMACS",
                             "; put 'c ' before a comment");
    TRY(advance(r));
    while (r->text) {
        TRY(read_dimacs_line(r->rows.list, counts, r->text, r->in.number));
        TRY(advance(r));
    }
    return finish_dimacs(r->rows.list, counts);
}

static result read_graph(const settings *set, reader *r)
{
    edge_list *list = r->rows.list;
    dimacs counts;
    TRY(read_top(r));
    if (r->text && read_problem_line(r->text, &counts)) return read_dimacs(r, counts);
    TRY(settle_top(r));
    while (r->text) {
        TRY(read_edge_row(&r->rows, r->text, r->in.number));
        TRY(advance(r));
    }
    if (list->ends.count == 0)
        return COMPLAIN(
            BAD_USAGE,
            "%s has no edge; that is two vertices on a line, from and to. graph6 goes to --graphs",
            list->file);
    TRY(check_top(r));
    TRY(check_edge_rows(&r->rows));
    TRY(take_counts(set, &r->rows));
    if (r->rows.first_named > 0) TRY(name_numbers(list, r->rows.numbered_ends));
    if (r->header.selects || r->header.source <= r->header.target) return DONE;
    for (nim_heap *edge = list->ends.heaps; edge < list->ends.heaps + list->ends.count; edge += 2) {
        const nim_heap to = edge[0];
        edge[0] = edge[1];
        edge[1] = to;
    }
    return DONE;
}

result read_edges(const settings *set, edge_list *list)
{
    source s;
    TRY(open_source(&s, set->edges));
    const char *extension = strrchr(s.name, '.');
    list->file = s.name;
    list->memory = set->memory;
    reader r = {.in.file = s.file};
    r.rows =
        (edge_rows){list, &r.header, .is_csv = extension && strcasecmp(extension, ".csv") == 0};
    const result status = read_graph(set, &r);
    for (size_t i = 0; i < r.held_count; i++) free(r.held[i].text);
    free_header(&r.header);
    free(r.in.text);
    if (s.file != stdin) fclose(s.file);
    return status;
}
