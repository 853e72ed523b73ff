/* Reading a configuration as people type it and as spreadsheets save it. */
#include <nim/config.h>

#include <string.h>

#include "core/context.h"
#include "core/reader.h"

static bool looking_at(const nim_reader *reader, const char *bytes)
{
    size_t length = strlen(bytes);
    return reader->length - reader->at >= length &&
           memcmp(reader->text + reader->at, bytes, length) == 0;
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

static nim_status read_heap(nim_reader *reader, bool in_list, bool semicolons, nim_heap *heap)
{
    size_t start = reader->at, grouped = grouped_length(reader, in_list);
    if (grouped > 0) {
        reader->at += grouped;
        return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                               "could be one number or several; write one without separators, "
                               "or several with spaces or in [brackets], without leading zeros");
    }
    NIM_TRY(nim_read_number(reader, heap));
    int next = nim_peek(reader, 0);
    if (semicolons && next == ',' && nim_is_digit(nim_peek(reader, 1))) {
        reader->at++;
        return nim_refuse_word(reader, NIM_BAD_INPUT, start,
                               "may have a decimal comma; separate whole numbers with commas or "
                               "with semicolons, not both");
    }
    if (next <= 0 || next > '~' || nim_is_space(next) || strchr(",;\"'#[](){}", next))
        return NIM_OK;
    reader->at = start;
    return nim_refuse_word(reader, NIM_BAD_INPUT, start, "is not a number");
}

/* Whether the '#' ahead begins no comment, but a cell such as #N/A, #REF! or #NAME?. */
static bool is_error_cell(const nim_reader *reader)
{
    size_t i = reader->at + 1;
    while (i < reader->length && reader->text[i] >= 'A' && reader->text[i] <= 'Z') i++;
    return i > reader->at + 1 && i < reader->length && strchr("/!?", reader->text[i]);
}

/* Steps over one thing that is not a heap, if there is one. */
static bool skip_separator(nim_reader *reader, size_t *depth)
{
    int c = nim_peek(reader, 0);
    size_t length = 1;
    if (c == '[' || c == '(' || c == '{') {
        ++*depth;
    } else if (c == ']' || c == ')' || c == '}') {
        if (*depth == 0) return false;
        --*depth;
    } else if (c == '#' && !is_error_cell(reader)) {
        while (nim_peek(reader, length) > 0 && nim_peek(reader, length) != '\n') length++;
    } else if (!nim_is_space(c) && c != ',' && c != ';' && c != '"' && c != '\'') {
        length = c < 0x80 ? 0 : looking_at(reader, "\xEF\xBB\xBF") ? 3 : no_break_space(reader);
    }
    reader->at += length;
    return length > 0;
}

nim_status nim_config_parse(const char *text, size_t length, nim_heap *heaps, size_t capacity,
                            size_t *count, nim_error *error)
{
    nim_reader reader = {text, length, 0, error};
    size_t depth = 0;
    *count = 0;
    if (looking_at(&reader, "\xFF\xFE") || looking_at(&reader, "\xFE\xFF") ||
        (length > 0 && memchr(text, '\0', length)))
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "this is UTF-16 or binary data; save it as UTF-8");

    bool semicolons = false;
    for (size_t i = 0; i < length && text[i] != '#'; i++) semicolons |= text[i] == ';';
    while (reader.at < length) {
        if (skip_separator(&reader, &depth)) continue;
        bool after_comma =
            reader.at > 1 && text[reader.at - 1] == ',' && nim_is_digit(text[reader.at - 2]);
        nim_heap heap = 0;
        NIM_TRY(read_heap(&reader, depth > 0 || after_comma, semicolons && depth == 0, &heap));
        if (*count < capacity) heaps[*count] = heap;
        ++*count;
    }
    if (depth > 0) return NIM_FAIL(error, NIM_BAD_INPUT, length, "a bracket is never closed");
    if (*count <= capacity) return NIM_OK;
    return NIM_FAIL(error, NIM_LIMIT, 0, "there are %zu heaps, and room for %zu", *count, capacity);
}
