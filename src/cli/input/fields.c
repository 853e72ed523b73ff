/* Fields that may be names: in quotes or not, and with brackets of their own. */
#include "input/fields.h"

#include <ctype.h>
#include <string.h>

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

/* Whether the text after a '#' is a comment. "Room #2" is a name, and #N/A and #### are a
 * spreadsheet's. */
static bool is_comment(const char *after)
{
    const unsigned char first = (unsigned char)after[0];
    return isupper(first) ? islower((unsigned char)after[1]) : first != '#' && !isdigit(first);
}

/* The bytes of the arrow that begins here, or 0. */
static size_t arrow_length(const char *text)
{
    static const char *const arrows[] = {"->", "-->", "=>", "\xE2\x86\x92"};
    for (size_t i = 0; i < sizeof arrows / sizeof *arrows; i++)
        if (*text == *arrows[i] && strncmp(text, arrows[i], strlen(arrows[i])) == 0)
            return strlen(arrows[i]);
    return 0;
}

/* Whether this is a mark of the kind. '#' stands for where a comment or a dictionary begins. */
static bool is_mark(const char *start, const char *c, char mark)
{
    if (mark == ' ') return is_blank(*c);
    if (mark == ARROW) return arrow_length(c) > 0;
    if (mark != '#') return *c == mark;
    if (*c == '{') return c > start && strchr(" \t,;", c[-1]);
    return *c == '#' && c > start && is_blank(c[-1]) && is_comment(c + 1);
}

/* The first such mark outside quotes and brackets, or the end. */
static char *find_mark(fields *f, char mark)
{
    size_t depth = 0;
    bool quoted = false;
    char *c = f->at;
    for (; *c && (quoted || depth > 0 || !is_mark(f->at, c, mark)); c++) {
        quoted ^= *c == '"';
        if (!f->nests || quoted) continue;
        if (*c == '(' || *c == '[') depth++;
        else if ((*c == ')' || *c == ']') && depth > 0) depth--;
    }
    f->is_unbalanced |= quoted || depth > 0;
    return c;
}

/* A space that does not break becomes a plain one. */
static void replace_hard_spaces(char *line)
{
    char *to = line;
    for (const char *from = line; *from; from++) {
        const bool is_hard = from[0] == '\xC2' && from[1] == '\xA0';
        *to++ = (char)(is_hard ? ' ' : *from);
        from += is_hard;
    }
    *to = '\0';
}

fields cells_of(char *line, char separator)
{
    replace_hard_spaces(line);
    return (fields){.at = line, .separator = separator};
}

/* Drops separators from the end, and returns the last that is no space, if any. */
static char cut_tail(const char *start, char *end)
{
    char last = ' ';
    for (; end > start && strchr(" \t,;", end[-1]); end--)
        if (end[-1] != ' ') last = end[-1];
    *end = '\0';
    return last;
}

static void unwrap(fields *f)
{
    char *first = f->at + strspn(f->at, " \t");
    if (*first != '(' && *first != '[') return;
    fields inside = {.at = first + 1, .nests = true};
    char *last = find_mark(&inside, *first == '(' ? ')' : ']');
    if (!*last || last[1]) return;
    f->at = first + 1;
    cut_tail(f->at, last);
}

/* The first of the marks that the line has, or 0. A tab before "a b" only indents it. */
static char first_mark(fields f, const char *marks)
{
    f.at += strspn(f.at, " \t");
    while (*marks && !*find_mark(&f, *marks)) marks++;
    return *marks;
}

fields fields_of(char *line)
{
    return fields_below(line, ' ');
}

fields fields_below(char *line, char separator)
{
    fields f = cells_of(line, ' ');
    f.nests = true;
    char *end = find_mark(&f, '#');
    f.has_attributes = *end == '{';
    f.is_unbalanced |= f.has_attributes && !strchr(end, '}');
    const char last = cut_tail(f.at, end);
    if (f.has_attributes) {
        f.separator = (char)(last == '\t' && !strchr(line, '\t') ? ' ' : last);
        return f;
    }
    unwrap(&f);
    const bool is_headed = separator != ' ' && first_mark(f, (char[]){separator, '\0'});
    f.separator = (char)(is_headed ? separator : first_mark(f, ">;\t, "));
    /* Below "from,to", the line "New York," is one vertex. */
    if (f.separator == ' ' && last == separator) f.separator = separator;
    /* A tab before a lone "a" may end an empty cell. */
    if (!f.separator) f.separator = '\t';
    return f;
}

static cell unquoted(cell c)
{
    for (; c.length > 0 && is_blank(*c.text); c.length--) c.text++;
    while (c.length > 0 && is_blank(c.text[c.length - 1])) c.length--;
    const char quote = *c.text;
    if (c.length < 2 || (quote != '"' && quote != '\'') || c.text[c.length - 1] != quote) return c;
    size_t length = 0;
    for (size_t i = 1; i + 1 < c.length; i++) {
        i += c.text[i] == quote && c.text[i + 1] == quote;
        c.text[length++] = c.text[i];
    }
    return (cell){c.text, length};
}

bool next_field(fields *f, cell *field)
{
    if (f->at && f->separator == ' ') f->at += strspn(f->at, " \t");
    if (!f->at || (!*f->at && f->separator == ' ')) return false;
    char *start = f->at, *end = find_mark(f, f->separator);
    f->at = !*end ? NULL : end + (f->separator == ARROW ? arrow_length(end) : 1);
    *field = unquoted((cell){start, (size_t)(end - start)});
    return true;
}

static bool has_at(cell field, size_t place, const char *text)
{
    return field.length - place >= strlen(text) &&
           memcmp(field.text + place, text, strlen(text)) == 0;
}

/* In UTF-8, the characters that begin with E2 or EF are nearly all marks, or forms of digits. */
static bool looks_like_number(cell field)
{
    size_t digits = 0, marks = 0;
    for (size_t i = 0; i < field.length; i++) {
        const unsigned char c = (unsigned char)field.text[i];
        const bool is_sign = c == 0xE2 || c == 0xEF || strchr("+-.,^ ", c);
        if (!isdigit(c) && !is_sign && !(digits > 0 && tolower(c) == 'e')) return false;
        const bool is_wide_digit = i + 2 < field.length && has_at(field, i, "\xEF\xBC") &&
                                   (field.text[i + 2] & 0xF0) == 0x90;
        digits += isdigit(c) || is_wide_digit;
        marks += is_sign;
        i += c >= 0xE2 ? 2 : 0;
    }
    return digits > 0 && marks > 0;
}

const char *fault_of_line(fields f, bool below_header)
{
    if (f.has_attributes) return NULL;
    if (f.separator == ARROW) {
        const char *arrow = find_mark(&f, ARROW), *bracket = find_mark(&f, '[');
        if (arrow > f.at && arrow[-1] == '<')
            return "this arrow points both ways; write one edge a line";
        if (bracket > arrow && strchr(bracket, '='))
            return "the brackets may hold attributes; remove them, or put the name in quotes";
    }
    const char *colon = find_mark(&f, ':'), *comma = find_mark(&f, ',');
    const bool has_head = f.separator == ARROW || (f.separator == ',' && !below_header &&
                                                   colon < comma && is_blank(colon[1]));
    return has_head && *comma ? "this may be a list of neighbours; write one edge a line, or put "
                                "the names in quotes"
                              : NULL;
}

const char *fault_of_name(cell field, const fields *f)
{
    for (size_t i = 0; i < field.length; i++) {
        if (iscntrl((unsigned char)field.text[i])) return "has a control character";
        if (has_at(field, i, "\xE2\x80\x8B")) return "has a space of no width; remove that";
    }
    if (arrow_length(field.text) == field.length)
        return "is an arrow; put the names beside it in quotes";
    if (f->has_attributes) return NULL; /* a program wrote it, and meant it */
    if (is_among(field, "NA N/A <NA> NaN null None \\N - ?") || *field.text == '#')
        return "may be a missing cell; fill it, or rename the vertex";
    if (*field.text == '%' || has_at(field, 0, "//"))
        return "may begin a comment; use '#' for that";
    if (is_among(field, "*Vertices *Arcs *Edges"))
        return "begins a part of a Pajek file; keep only the lines of its edges";
    if (field.text[field.length - 1] == ':')
        return "may begin a list of neighbours; write one edge a line";
    return looks_like_number(field) ? "is no whole number, and too like one for a name" : NULL;
}
