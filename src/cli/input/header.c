/* The names in a header, and the cells of a row that stand under them. */
#include "input/header.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "result.h"

static const char id_words[] = "id idx index unnamed";
static const char label_words[] =
    "game case test trial round puzzle problem sample example no nr name label title date note "
    "notes comment comments remark remarks winner wins outcome result answer expected nimber "
    "grundy xor";
static const char doubtful_words[] = "row line position pos number num count value nim sum total";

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
        if (h->separator != ' ' || next_word(&rest, &word) || !isascii(*name.text)) {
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

/* A rule or a row of units may stand below the header. */
static bool replaces(const header *next, const header *h)
{
    if (next->count <= 1) return h->count <= 1;
    return next->count != h->count || count_kind(next, ID) >= count_kind(h, ID);
}

bool take_header(header *h, const char *title, size_t line)
{
    header next = {.text = strdup(title), .line = line, .separator = separator_of(title)};
    size_t most = 1;
    for (const char *c = title; *c; c++) most += *c == next.separator;
    next.columns = calloc(most, sizeof(column));
    const bool made = next.text && next.columns;
    if (made) read_names(&next);
    if (replaces(&next, h)) {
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

size_t count_kind(const header *h, column_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < h->count; i++) count += h->columns[i].kind == kind;
    return count;
}

unsigned long number_of(const column *c)
{
    const char *start = c->name.text + c->name.length;
    while (start > c->name.text && isdigit((unsigned char)start[-1])) start--;
    return strtoul(start, NULL, 10);
}

bool ends_in_list(const header *h)
{
    return has_word(h->columns[h->count - 1].name, "heaps piles rows sizes");
}

bool refuse_column(nim_error *why, const column *c, const char *complaint)
{
    snprintf(why->message, sizeof why->message, "'%.*s' %s", (int)MIN(c->name.length, 24),
             c->name.text, complaint);
    return false;
}

/* Whether every row must have a cell for every column, for its cells to be told apart. */
static bool needs_all_cells(const header *h)
{
    return h->columns[0].name.length == 0 ||
           (h->separator == ' ' && h->columns[h->count - 1].skipped);
}

static const char *check_label(cell c)
{
    if (is_among(trimmed_cell(c), "total totals sum mean average"))
        return "this row sums up the others; remove it";
    size_t quotes = 0;
    for (size_t i = 0; i < c.length; i++) quotes += c.text[i] == '"';
    return quotes % 2 ? "a quoted cell goes on past the end of the line" : NULL;
}

const char *select_cells(const header *h, char *row, bool *has_gap)
{
    static const char misfit[] = "the cells do not fit the header's columns";
    const bool takes_more = !h->columns[h->count - 1].skipped && ends_in_list(h);
    bool missed = false;
    size_t i = 0;
    *has_gap = false;
    for (cell c; next_cell(&row, h->separator, &c); i++) {
        const bool filled = trimmed_cell(c).length > 0;
        const column *of = &h->columns[MIN(i, h->count - 1)];
        if (h->separator == ' ' && *c.text == '#') break;
        if (i >= h->count && filled && !takes_more) return misfit;
        if (of->skipped) {
            const char *fault = check_label(c);
            if (fault) return fault;
            memset(c.text, ' ', c.length);
            /* The parser knows by a semicolon that a comma may be a decimal one. */
            if (row && h->separator == '\t') c.text[c.length] = ';';
        } else if (filled) {
            *has_gap |= missed || has_empty_cell(c.text, c.length);
            if (memchr(c.text, '#', c.length)) return NULL; /* the rest is a comment */
        } else {
            missed |= of->kind != UNNAMED;
        }
    }
    return i < (needs_all_cells(h) ? h->count : 2) ? misfit : NULL;
}
