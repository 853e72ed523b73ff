/* What the names in a header say about its columns. */
#include "input/header.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "result.h"

static const char id_words[] = "id idx index unnamed";
static const char label_words[] =
    "game case test trial round puzzle problem sample example no nr name label title date note "
    "notes comment comments remark remarks "
    "winner wins outcome result answer expected nimber grundy xor";
static const char doubtful_words[] = "row line position pos number num count value nim sum total";
static const char source_words[] = "from source src origin start parent";
static const char target_words[] = "to target dst dest destination end child";

static column_kind kind_of(cell name)
{
    if (name.length == 0) return UNNAMED;
    if (has_word(name, id_words) || is_among(name, "#")) return ID;
    if (isdigit((unsigned char)name.text[name.length - 1])) return NUMBERED;
    if (name.length == 1) return LETTER;
    size_t words = 0;
    for (cell rest = name, word; next_word(&rest, &word); words++)
        if (!is_among(word, label_words) && !is_among(word, doubtful_words)) return OTHER;
    if (words == 0 || is_among(name, "nim")) return OTHER;
    return words > 1 || has_word(name, label_words) ? LABEL : DOUBTFUL;
}

/* Between spaces, "Heap 1" is one name, and a mark such as "->" is none. */
static void read_names(header *h)
{
    size_t count = 0;
    cell name, word;
    for (char *at = h->text; next_cell(&at, h->separator, &name);) {
        cell rest = name = trimmed_cell(name);
        if (h->separator != ' ' || next_word(&rest, &word) || (unsigned char)*name.text >= 0x80) {
            h->columns[count++].name = name;
            if (name.length > 0) h->count = count;
        } else if (count > 0 && isdigit((unsigned char)*name.text)) {
            cell *before = &h->columns[count - 1].name;
            before->length = (size_t)(name.text - before->text) + name.length;
        }
    }
    for (size_t i = 0; i < h->count; i++) h->columns[i].kind = kind_of(h->columns[i].name);
    if (h->count > 1 && h->columns[0].kind == UNNAMED && h->columns[1].kind != UNNAMED)
        h->columns[0].kind = ID;
}

bool take_header(header *h, const char *title, size_t line)
{
    header next = {.text = strdup(title), .line = line, .separator = separator_of(title)};
    size_t most = 1;
    for (const char *c = title; *c; c++) most += *c == next.separator;
    next.columns = calloc(most, sizeof(column));
    const bool made = next.text && next.columns;
    if (made) read_names(&next);
    if (next.count > 1 || h->count <= 1) {
        free_header(h);
        *h = next;
    } else {
        free_header(&next);
    }
    return made;
}

void free_header(header *h)
{
    free(h->text);
    free(h->columns);
}

static size_t count_kind(const header *h, column_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < h->count; i++) count += h->columns[i].kind == kind;
    return count;
}

static void skip_kind(header *h, column_kind kind)
{
    for (column *c = h->columns; c < h->columns + h->count; c++) c->skipped |= c->kind == kind;
    h->selects |= count_kind(h, kind) > 0;
}

static bool is_read(const column *c)
{
    return !c->skipped && c->kind != UNNAMED;
}

static unsigned long number_of(const column *c)
{
    const char *start = c->name.text + c->name.length;
    while (start > c->name.text && isdigit((unsigned char)start[-1])) start--;
    return strtoul(start, NULL, 10);
}

/* Whether the last column holds any number of heaps. */
static bool ends_in_list(const header *h)
{
    return has_word(h->columns[h->count - 1].name, "heaps piles rows sizes");
}

static bool refuse(nim_error *why, const column *c, const char *complaint)
{
    snprintf(why->message, sizeof why->message, "'%.*s' %s", (int)MIN(c->name.length, 24),
             c->name.text, complaint);
    return false;
}

/* R and pandas may write row numbers under no name at all, and pandas may number the columns. */
static bool check_first_row(const header *h, char *row, nim_error *why)
{
    cell first = {0}, c;
    size_t filled = 0;
    for (size_t i = 0; next_cell(&row, h->separator, &c); i++) {
        if (i == 0) first = trimmed_cell(c);
        if (trimmed_cell(c).length > 0) filled = i + 1;
    }
    if (first.length == 0 && is_among(h->columns[1].name, "0"))
        return refuse(why, &h->columns[1], "may be a heap, or name a column; remove empty columns");
    if (!h->selects && filled == h->count + 1 && is_among(first, "0 1") && !ends_in_list(h))
        return refuse(why, &h->columns[0],
                      "may be the second column, after row numbers; if so, put id before it");
    return true;
}

static bool check_heap_names(const header *h, bool ordered, nim_error *why)
{
    const bool numbered = count_kind(h, NUMBERED) > 1;
    const column *before = NULL, *end = h->columns + h->count;
    size_t read = 0;
    for (const column *c = h->columns; c < end; c++) read += is_read(c);
    const bool lettered = read > 2 && count_kind(h, LETTER) == read; /* n,k have no order */
    for (const column *c = h->columns; c < end && read > 1; c++) {
        if (!is_read(c)) continue;
        const bool has_twin = c + 1 < end && has_word(c[1].name, "col column"); /* row,col */
        const bool stands_out = numbered ? c->kind != NUMBERED : c + 1 < end && ends_in_list(h);
        if (stands_out || c->kind == LABEL || (c->kind == DOUBTFUL && !has_twin))
            return refuse(why, c, "may be no column of heaps; name it id to have it skipped");
        if (ordered && before &&
            ((numbered && number_of(c) < number_of(before)) ||
             (lettered && *c->name.text < *before->name.text)))
            return refuse(why, c, "is out of order, and the order of this game's heaps matters");
        before = c;
    }
    return true;
}

/* "Test heaps" is a title, and so is "Date,today" above "3 4". R's "test" "heaps" is a header. */
static bool may_be_header(const header *h, const char *first_row)
{
    const cell first = h->columns[0].name;
    return h->separator == ' ' ? first.text[first.length] == '"'
                               : strchr(first_row, h->separator) != NULL;
}

bool plan_heaps(header *h, bool ordered, char *first_row, nim_error *why)
{
    if (h->count < 2) return true;
    const size_t numbered = count_kind(h, NUMBERED);
    h->is_plain = numbered > 1 || count_kind(h, LETTER) > 1 ||
                  (h->columns[0].kind == ID && !is_among(h->columns[1].name, "of"));
    if (!h->is_plain && !may_be_header(h, first_row)) return true;
    const size_t named = h->count - count_kind(h, UNNAMED), ids = count_kind(h, ID);
    if (ids < named) skip_kind(h, ID);
    /* "Name,Ann" has one column beside the label, and may be a title. */
    const size_t unlabelled = named - ids - count_kind(h, LABEL);
    if (unlabelled > 1 || (unlabelled == 1 && (h->is_plain || ends_in_list(h))))
        skip_kind(h, LABEL);
    if (numbered > 1) skip_kind(h, DOUBTFUL);
    if (!check_first_row(h, first_row, why)) return false;
    h->selects |= named < h->count;
    return check_heap_names(h, ordered, why);
}

/* Whether the two names say, without the words for it, that the source comes first. */
static bool are_in_order(const column *a, const column *b)
{
    if (a->kind == NUMBERED && b->kind == NUMBERED) return number_of(a) + 1 == number_of(b);
    return is_among(a->name, "u") && is_among(b->name, "v");
}

bool plan_edges(header *h, nim_error *why)
{
    const column *source = NULL, *target = NULL, *others[2] = {NULL, NULL};
    size_t other_count = 0, named = 0;
    bool about_graph = false;
    for (column *c = h->columns; c < h->columns + h->count; c++) {
        named += c->name.length > 0;
        about_graph |= has_word(c->name, "graph edges list game m e"); /* "n m" heads the counts */
        if (!source && has_word(c->name, source_words)) source = c;
        else if (!target && has_word(c->name, target_words)) target = c;
        else if (c->kind == ID || c->kind == LABEL) c->skipped = true;
        else if (c->kind != UNNAMED && other_count++ < 2) others[other_count - 1] = c;
    }
    if (source && target && other_count > 0) {
        if (h->separator == ' ' && source < target) return true; /* "Moves from left to right" */
        return refuse(why, others[0], "is neither end of an edge; remove that column");
    }
    h->reversed = source && target && target < source;
    h->is_plain = (source && target) ||
                  (!source && !target && other_count == 2 && are_in_order(others[0], others[1]));
    h->selects = h->is_plain && h->count > 2;
    if (h->is_plain || named != 2 || about_graph) return true;
    return refuse(why, &h->columns[h->count - 1],
                  "may be a vertex, or head the sources or the targets; vertices are numbers, and "
                  "a header is from,to or to,from");
}

/* Whether every row must have a cell for every column, for its cells to be told apart. */
static bool needs_all_cells(const header *h)
{
    return h->columns[0].name.length == 0 ||
           (h->separator == ' ' && h->columns[h->count - 1].skipped);
}

const char *select_cells(const header *h, char *row, bool *has_gap)
{
    static const char misfit[] = "the cells do not fit the header's columns";
    const bool takes_more = !h->columns[h->count - 1].skipped && ends_in_list(h);
    bool missed = false;
    size_t i = 0;
    *has_gap = false;
    for (cell c; next_cell(&row, h->separator, &c); i++) {
        const cell content = trimmed_cell(c);
        const column *of = &h->columns[MIN(i, h->count - 1)];
        if (h->separator == ' ' && *c.text == '#') break;
        if (i >= h->count && content.length > 0 && !takes_more) return misfit;
        if (of->skipped) {
            if (is_among(content, "total totals sum mean average"))
                return "this row sums up the others; remove it";
            size_t quotes = 0;
            for (size_t k = 0; k < c.length; k++) quotes += c.text[k] == '"';
            if (quotes % 2) return "a quoted cell goes on past the end of the line";
            memset(c.text, ' ', c.length);
            /* The parser knows by a semicolon that a comma may be a decimal one. */
            if (row && h->separator == '\t') c.text[c.length] = ';';
        } else if (content.length > 0) {
            *has_gap |= missed || has_empty_cell(c.text, c.length);
            if (memchr(c.text, '#', c.length)) return NULL; /* the rest is a comment */
        } else {
            missed |= of->kind != UNNAMED;
        }
    }
    return i < (needs_all_cells(h) ? h->count : 2) ? misfit : NULL;
}
