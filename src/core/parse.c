/* Reading a configuration as people type it and as spreadsheets save it. */
#include <nim/config.h>

#include <string.h>

#include "core/context.h"
#include "core/reader.h"

static bool looking_at(const nim_reader *reader, const char *bytes)
{
    nim_reader rest = *reader;
    return nim_accept_bytes(&rest, bytes);
}

static bool is_one_of(int c, const char *set)
{
    return c > 0 && strchr(set, c);
}

/* The length of the no-break space at the reader, or 0. */
static size_t no_break_space(const nim_reader *reader)
{
    return looking_at(reader, "\xC2\xA0") ? 2 : looking_at(reader, "\xE2\x80\xAF") ? 3 : 0;
}

static size_t digits_ahead(const nim_reader *reader, size_t from)
{
    size_t count = 0;
    while (nim_is_digit(nim_peek(reader, from + count))) count++;
    return count;
}

/* The length of the text ahead if it could be one number in groups of three digits, or 0. Any
 * separator counts before a group with a leading zero, which no heap has. Otherwise only those
 * count that programs write in numbers, and commas only when they cannot be a list's. */
static size_t grouped_length(const nim_reader *reader, bool in_list)
{
    size_t lead = digits_ahead(reader, 0);
    if (lead == 0 || lead > 3) return 0;
    nim_reader rest = *reader;
    rest.at += lead;
    for (;;) {
        int c = nim_peek(&rest, 0);
        size_t gap = c == ',' || c == ' ' || c == '\'' ? 1 : no_break_space(&rest);
        if (gap == 0 || digits_ahead(&rest, gap) != 3) break;
        bool sure = nim_peek(&rest, gap) == '0' || (c != ',' && c != ' ');
        if (sure) return rest.at + gap + 3 - reader->at;
        if (c == ' ' || in_list) break;
        rest.at += gap + 3;
    }
    bool only_commas = rest.at > reader->at + lead && nim_peek(reader, 0) != '0';
    bool list_goes_on = nim_peek(&rest, 0) == ',' && nim_is_digit(nim_peek(&rest, 1));
    return only_commas && !list_goes_on ? rest.at - reader->at : 0;
}

/* What encloses the heaps. A line that holds several lists must not be read as one. */
typedef struct enclosure {
    size_t depth;   /* in brackets */
    int quote;      /* the one that is open, or 0 */
    int opened;     /* the last bracket or quote to open; 0 once any has closed */
    size_t inside;  /* heaps since then */
    int closed;     /* the opening of the last list that held heaps and no other list */
    bool long_list; /* whether some such list had several heaps */
    size_t nested;  /* the heaps in the first list within brackets within brackets */
    bool several;
} enclosure;

static void open_list(enclosure *e, int opening)
{
    e->opened = opening;
    e->inside = 0;
}

static void close_list(enclosure *e, bool nested)
{
    if (e->opened && e->inside > 0) {
        bool is_long = e->inside > 1;
        e->several |= e->closed == e->opened ? is_long || e->long_list : is_long && e->long_list;
        e->long_list |= is_long;
        e->closed = e->opened;
        if (nested && e->nested == 0) e->nested = e->inside;
    }
    e->opened = 0;
}

/* Whether the comma ahead, between two runs of digits, may be a decimal one. So it may where
 * something else parts the cells, and in a quoted cell that has nothing more. */
static bool is_decimal_comma(const nim_reader *reader, const enclosure *e, bool other_separator)
{
    size_t digits = digits_ahead(reader, 1);
    if (nim_peek(reader, 0) != ',' || digits == 0) return false;
    if (e->quote && e->opened == e->quote && e->inside == 0 &&
        nim_peek(reader, 1 + digits) == e->quote)
        return true;
    return other_separator && e->depth == 0;
}

static nim_status read_heap(nim_reader *reader, const enclosure *e, bool other_separator,
                            nim_heap *heap)
{
    size_t start = reader->at;
    bool after_comma =
        start > 1 && reader->text[start - 1] == ',' && nim_is_digit(reader->text[start - 2]);
    size_t grouped = grouped_length(reader, e->depth > 0 || after_comma);
    if (grouped > 0) {
        reader->at += grouped;
        return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                               "could be one number or several; write one without separators, "
                               "or several with spaces or in [brackets], without leading zeros");
    }
    NIM_TRY(nim_read_number(reader, heap));
    if (is_decimal_comma(reader, e, other_separator)) {
        reader->at++;
        return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                               "may have a decimal comma; write whole numbers, with one kind of "
                               "separator, and a space after a comma in quotes");
    }
    int next = nim_peek(reader, 0);
    if (next <= 0 || next > '~' || nim_is_space(next) || is_one_of(next, ",;\"'#[](){}"))
        return NIM_OK;
    reader->at = start;
    return nim_refuse_word(reader, NIM_BAD_INPUT, start, "is not a number");
}

/* Whether the '#' ahead begins no comment, but a spreadsheet's error: #N/A, #REF!, their like in
 * other languages, such as #NV, or the #### of a narrow column. */
static bool is_error_cell(const nim_reader *reader)
{
    const char *cell = reader->text + reader->at;
    size_t left = reader->length - reader->at, length = 1, capitals = 1, hashes = 1;
    while (capitals < left && cell[capitals] >= 'A' && cell[capitals] <= 'Z') capitals++;
    if (capitals > 1 && is_one_of(nim_peek(reader, capitals), "/!?")) return true;

    for (; length < left && !is_one_of(cell[length], ",;\"\t\r\n"); length++) {
        if (cell[length] == ' ' || nim_is_letter(cell[length])) return false;
        hashes += cell[length] == '#';
    }
    size_t gap = length;
    while (is_one_of(nim_peek(reader, gap), ",;\"\t ")) gap++;
    bool heap_follows = nim_is_digit(nim_peek(reader, gap)), all_hashes = hashes == length;
    size_t back = reader->at;
    while (back > 0 && reader->text[back - 1] == ' ') back--;
    int before = back > 0 ? reader->text[back - 1] : 0;

    if (length == 3 && looking_at(reader, "#NV")) return true;
    if (heap_follows && length > 1 && all_hashes) return true;
    if (before == '\t' && back > 1) return length > 1 && (all_hashes || heap_follows);
    return is_one_of(before, ",;\"") && (length > 1 || heap_follows);
}

/* Steps over one thing that is not a heap, if there is one. */
static bool skip_separator(nim_reader *reader, enclosure *e)
{
    int c = nim_peek(reader, 0);
    size_t length = 1;
    if (is_one_of(c, "[({")) {
        e->depth++;
        open_list(e, c);
    } else if (is_one_of(c, "])}")) {
        if (e->depth == 0) return false;
        close_list(e, --e->depth > 0);
    } else if (c == '"' || c == '\'') {
        if (e->quote) close_list(e, false);
        else open_list(e, c);
        e->quote = e->quote ? 0 : c;
    } else if (c == '#' && !is_error_cell(reader)) {
        while (nim_peek(reader, length) > 0 && nim_peek(reader, length) != '\n') length++;
    } else if (!nim_is_space(c) && c != ',' && c != ';') {
        length = c < 0x80 ? 0 : looking_at(reader, "\xEF\xBB\xBF") ? 3 : no_break_space(reader);
    }
    reader->at += length;
    return length > 0;
}

/* Whether semicolons or tabs part the cells. A tab that only indents, or trails, does not count. */
static bool has_other_separator(const char *text, size_t length)
{
    bool digit = false, tab = false;
    for (size_t i = 0; i < length && text[i] != '#'; i++) {
        if (text[i] == ';' || (tab && nim_is_digit(text[i]))) return true;
        tab |= digit && text[i] == '\t';
        digit = nim_is_digit(text[i]) || (digit && text[i] != ',' && text[i] != '\n');
    }
    return false;
}

nim_status nim_config_parse(const char *text, size_t length, nim_heap *heaps, size_t capacity,
                            size_t *count, nim_error *error)
{
    nim_reader reader = {text, length, 0, error};
    *count = 0;
    if (looking_at(&reader, "\xFF\xFE") || looking_at(&reader, "\xFE\xFF") ||
        (length > 0 && memchr(text, '\0', length)))
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "this is UTF-16 or binary data; save it as UTF-8");

    enclosure e = {0};
    bool other_separator = has_other_separator(text, length);
    while (reader.at < length) {
        if (!nim_is_digit(text[reader.at]) && skip_separator(&reader, &e)) continue;
        nim_heap heap = 0;
        NIM_TRY(read_heap(&reader, &e, other_separator, &heap));
        if (*count < capacity) heaps[*count] = heap;
        ++*count;
        e.inside++;
    }
    if (e.depth > 0) return NIM_FAIL(error, NIM_BAD_INPUT, length, "a bracket is never closed");
    if (e.several || (e.nested > 0 && e.nested < *count))
        return NIM_FAIL(error, NIM_BAD_INPUT, 0,
                        "this holds several lists; give one configuration at a time, each on a "
                        "line of its own");
    if (*count <= capacity) return NIM_OK;
    return NIM_FAIL(error, NIM_LIMIT, 0, "there are %zu heaps, and room for %zu", *count, capacity);
}
