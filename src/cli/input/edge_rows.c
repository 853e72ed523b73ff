/* Reading rows of vertices. They are numbers until a row has a name, and then all are names. */
#include "input/edge_rows.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "input/fields.h"

#define REFUSE_AT(line, format, ...) \
    COMPLAIN(BAD_USAGE, "%s, line %zu: " format, r->list->file, line, __VA_ARGS__)

static const char digits[] = "0123456789";

static result refuse(const edge_rows *r, const char *cause)
{
    const bool may_be_title = r->line == r->first_line && !r->header->is_plain;
    return REFUSE_AT(r->line, "%s%s", cause,
                     may_be_title ? ". If this line is a title, put '# ' before it" : "");
}

static result refuse_field(const edge_rows *r, cell field, const char *complaint)
{
    char quoted[41] = "", cause[240];
    bool foreign = false;
    for (size_t i = 0, length = 0; i < MIN(field.length, 40); i++) {
        const unsigned char c = (unsigned char)field.text[i];
        const bool goes_on = foreign && c >> 6 == 2; /* with a character of UTF-8 */
        foreign |= c >= 0x80;
        if (!goes_on) quoted[length++] = isprint(c) ? (char)c : '?';
    }
    snprintf(cause, sizeof cause, "'%s' %s%s", quoted, complaint,
             foreign ? " (? stands for a character outside ASCII)" : "");
    return refuse(r, cause);
}

static result add_numbers(edge_rows *r, const nim_heap *numbers, size_t count)
{
    edge_list *list = r->list;
    r->has_number = true;
    if (count == 2 && r->first_edge == 0) r->first_edge = r->line;
    for (size_t i = 0; i < count; i++)
        TRY(add_vertex(list, count == 2 ? &list->ends : &list->lone, numbers[i]));
    return DONE;
}

static void note_digits(edge_rows *r, size_t count)
{
    if (r->shortest == 0 || count < r->shortest) r->shortest = count;
}

/* Most rows of a large file are two plain numbers, and this is most of the time to read it. */
static bool read_plain_pair(edge_rows *r, const char *text, nim_heap *numbers)
{
    for (size_t i = 0; i < 2; i++) {
        const char *start = text;
        for (numbers[i] = 0; *text >= '0' && *text <= '9'; text++)
            numbers[i] = 10 * numbers[i] + (nim_heap)(*text - '0');
        const size_t count = (size_t)(text - start);
        if (count == 0 || count > 19 || (*start == '0' && count > 1)) return false;
        note_digits(r, count);
        if (i == 0 && *text != ' ' && *text != '\t' && !(*text == ',' && r->is_csv)) return false;
        text += i == 0;
    }
    return !*text || strcmp(text, " {}") == 0;
}

static void note_spelling(edge_rows *r, const char *text, const char *end)
{
    bool is_plain = true;
    while ((text += strcspn(text, digits)) < end) {
        const size_t count = strspn(text, digits);
        note_digits(r, count);
        if (*text == '0' && count > 1) r->widest_padded = MAX(r->widest_padded, count);
        const size_t length = strspn(text, "0123456789.eE+^");
        is_plain &= length == count && (*text != '0' || count == 1);
        text += length;
    }
    if (!is_plain && r->respelled == 0) r->respelled = r->line;
}

/* A row of numbers may be written in all the ways that a position may. Gives NIM_BAD_INPUT, with
 * the reason, if it is not such a row. */
static nim_status parse_numbers(edge_rows *r, const char *text, nim_heap *numbers, size_t *count,
                                nim_error *error)
{
    char *copy = strdup(text);
    *error = (nim_error){.message = "out of memory"};
    if (!copy) return NIM_NO_MEMORY;
    if (r->is_csv && strcspn(copy, ";\t") >= strcspn(copy, "#")) part_csv_cells(copy);
    const nim_status status = nim_config_parse(copy, strlen(copy), numbers, 2, count, error);
    free(copy);
    if (status != NIM_OK || has_empty_cell(text, strlen(text))) return NIM_BAD_INPUT;
    note_spelling(r, text, text + strcspn(text, "#"));
    return NIM_OK;
}

static result note_third(edge_rows *r, const fields *f, const cell *row)
{
    char *end;
    const cell third = row[2];
    third.text[third.length] = '\0';
    char *decimal_comma = f->separator == ';' ? strchr(third.text, ',') : NULL;
    if (decimal_comma) *decimal_comma = '.';
    strtod(third.text, &end);
    if (*end || !strpbrk(third.text, digits))
        return refuse_field(r, third,
                            "is a third field; an edge is two vertices, from and to, and a name "
                            "with a space needs double quotes");
    if (r->third_number == 0) r->third_number = r->line;
    r->has_fraction |= strpbrk(third.text, ".-") && !memchr(row[0].text, '.', row[0].length);
    return DONE;
}

static bool are_pair(const cell *row, const char *these, const char *those)
{
    return (is_among(row[0], these) && is_among(row[1], those)) ||
           (is_among(row[1], these) && is_among(row[0], those));
}

/* No header is sought below a line that may be an edge, as the title "My maze" may. */
static bool is_late_header(const edge_rows *r, const cell *row)
{
    if (r->line == r->first_line) return false;
    return are_pair(row, "from", "to") ||
           (!r->header->is_plain && are_pair(row, "source src", "target dst"));
}

/* Gives the one or two fields that are vertices. */
static result pick_fields(edge_rows *r, fields *f, cell *row, size_t *count)
{
    const header *h = r->header;
    const size_t source = h->selects ? h->source : 0, target = h->selects ? h->target : 1;
    size_t filled = 0, i = 0;
    for (cell field; next_field(f, &field); i++) {
        if (field.length > 0) filled = i + 1;
        if (i == source || i == target) row[i == target] = field;
        else if (i == 2) row[2] = field;
    }
    if (f->is_unbalanced) return refuse(r, "a quote or a bracket is not closed on its line");
    if (is_late_header(r, row))
        return refuse(r, "this may be a header, but is not at the top; put '# ' before titles, and "
                         "one header above all the edges");
    if (filled > (h->selects ? h->count : 3))
        return refuse(r, h->selects
                             ? "the cells do not fit the header's columns"
                             : "an edge is two vertices, from and to, but this line has more");
    *count = row[1].length > 0 ? 2 : row[0].length > 0;
    if (filled > 0 && (row[0].length == 0 || (!h->selects && filled > 2 && *count < 2)))
        return refuse(r, "a cell is empty, and those after it would shift; fill it or remove it");
    if (f->has_attributes && (*count < 2 || filled > 2))
        return refuse(
            r, "a dictionary must follow two vertices, and a name with a space needs quotes");
    return filled == 3 && !h->selects ? note_third(r, f, row) : DONE;
}

static result add_names(edge_rows *r, const fields *f, const cell *row, size_t count)
{
    edge_list *list = r->list;
    if (r->first_named == 0 && r->respelled > 0)
        return REFUSE_AT(r->line,
                         "the vertices have names, but on line %zu a number is not written as its "
                         "name would be; put a line with a name first",
                         r->respelled);
    if (r->first_named == 0) r->first_named = r->line, r->numbered_ends = list->ends.count;
    size_t *parted = f->separator == ' ' ? &r->by_spaces : &r->by_marks;
    if (count == 2 && *parted == 0) *parted = r->line;
    if (count == 2 && r->first_edge == 0) r->first_edge = r->line;
    for (size_t i = 0; i < count; i++) {
        const char *fault = fault_of_name(row[i], f);
        nim_heap vertex;
        if (fault) return refuse_field(r, row[i], fault);
        if (strspn(row[i].text, digits) >= row[i].length) r->has_number = true;
        else r->last_named = r->line;
        TRY(number_name(list, row[i], &vertex));
        if (count == 2) TRY(add_vertex(list, &list->ends, vertex));
    }
    return DONE;
}

/* NetworkX writes no number with a leading 0, so there that is a name. */
static nim_status parse_field(cell field, const fields *f, nim_heap *number, nim_error *error)
{
    size_t count;
    if (!isdigit((unsigned char)*field.text)) return NIM_BAD_INPUT;
    if (f->has_attributes && field.text[0] == '0' && field.length > 1 && field.text[1] != '.')
        return NIM_BAD_INPUT;
    const nim_status status = nim_config_parse(field.text, field.length, number, 1, &count, error);
    return status == NIM_OVERFLOW && f->has_attributes ? NIM_BAD_INPUT : status;
}

/* `misfit` is why the whole row is not two numbers, or empty. */
static result read_fields(edge_rows *r, char *text, const char *misfit)
{
    const header *h = r->header;
    const char separator = (char)(h->is_plain ? h->separator : ' ');
    const bool in_table = h->selects && separator != ' ';
    fields f = in_table ? cells_of(text, separator) : fields_below(text, separator);
    cell row[3] = {{text, 0}, {text, 0}, {text, 0}};
    size_t count = 0, numbered = 0;
    nim_heap numbers[2];
    const char *fault = fault_of_line(f, h->is_plain);
    if (fault) return refuse(r, fault);
    TRY(pick_fields(r, &f, row, &count));
    for (nim_error error; r->first_named == 0 && numbered < count; numbered++) {
        const nim_status status = parse_field(row[numbered], &f, &numbers[numbered], &error);
        if (status == NIM_OVERFLOW) return refuse(r, error.message);
        if (status != NIM_OK) break;
    }
    if (numbered < count) return add_names(r, &f, row, count);
    if (*misfit && f.separator != ARROW && row[2].length == 0) return refuse(r, misfit);
    for (size_t i = 0; i < count; i++) {
        row[i].text[row[i].length] = '\0';
        note_spelling(r, row[i].text, row[i].text + row[i].length);
    }
    return add_numbers(r, numbers, count);
}

result read_edge_row(edge_rows *r, char *text, size_t line)
{
    nim_heap numbers[2];
    size_t count = 2;
    nim_error misfit = {0};
    r->line = line;
    if (r->first_line == 0) r->first_line = line;
    if (r->first_named == 0 && !r->header->selects) {
        if (read_plain_pair(r, text, numbers)) return add_numbers(r, numbers, 2);
        const bool has_attributes = strchr(text + strcspn(text, digits), '{') != NULL;
        const nim_status status =
            has_attributes ? NIM_BAD_INPUT : parse_numbers(r, text, numbers, &count, &misfit);
        if (status == NIM_OK) return add_numbers(r, numbers, count);
        if (status == NIM_NO_MEMORY) return COMPLAIN(FAILED, "out of memory");
    }
    return read_fields(r, text, misfit.message);
}

/* Whether a name is a total's label, or a number with a letter in it, such as 3O. */
static bool is_slip(const name_table *names)
{
    for (size_t i = 0; i < names->count; i++) {
        const cell name = {names->at[i], strlen(names->at[i])};
        const size_t leading = strspn(names->at[i], digits);
        if (is_among(name, "total sum") || (leading > 0 && leading < name.length)) return true;
    }
    return false;
}

result check_edge_rows(const edge_rows *r)
{
    if (r->third_number > 0 && !r->has_fraction && r->has_number)
        return REFUSE_AT(
            r->third_number, "%s",
            "an edge is two vertices, and the third number may be a weight or a third vertex; "
            "if it is a weight, put the line 'from to weight' first");
    if (r->has_number && r->first_named == r->last_named && is_slip(r->list->names))
        return REFUSE_AT(r->first_named, "%s",
                         "every other line has only numbers, so this may be a slip or a total; "
                         "mend it, or begin each vertex with a letter");
    if (r->widest_padded > r->shortest)
        return REFUSE_AT(
            r->respelled, "%s",
            "numbers with leading zeros differ in length, so 01 and 1 may be two vertices; "
            "pad them all alike, or begin each with a letter");
    if (r->by_spaces > 0 && r->by_marks > 0)
        return REFUSE_AT(r->by_spaces,
                         "a space parts these names, but not those on line %zu; put a name with a "
                         "space in quotes",
                         r->by_marks);
    return DONE;
}
