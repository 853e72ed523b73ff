/* Cutting a line into cells and words. */
#include "input/cells.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

char separator_of(const char *line)
{
    for (const char *mark = ";\t,"; *mark; mark++)
        if (strchr(line, *mark)) return *mark;
    return ' ';
}

bool next_cell(char **at, char separator, cell *c)
{
    if (!*at) return false;
    const bool by_spaces = separator == ' ';
    char *start = *at + (by_spaces ? strspn(*at, " \t") : 0), *end = start;
    for (bool quoted = false; *end; end++) {
        quoted ^= *end == '"';
        if (!quoted && (*end == separator || (by_spaces && *end == '\t'))) break;
    }
    *c = (cell){start, (size_t)(end - start)};
    *at = *end ? end + 1 : NULL;
    return !by_spaces || c->length > 0;
}

cell trimmed_cell(cell c)
{
    static const char padding[] = " \t\"'";
    for (; c.length > 0 && strchr(padding, *c.text); c.length--) c.text++;
    while (c.length > 0 && strchr(padding, c.text[c.length - 1])) c.length--;
    return c;
}

bool next_word(cell *rest, cell *word)
{
    const unsigned char *text = (const unsigned char *)rest->text;
    size_t start = 0;
    while (start < rest->length && !isalpha(text[start])) start++;
    if (start == rest->length) return false;
    size_t end = start + 1;
    while (end < rest->length && isalpha(text[end]) &&
           !(isupper(text[end]) && islower(text[end - 1])))
        end++;
    *word = (cell){rest->text + start, end - start};
    *rest = (cell){rest->text + end, rest->length - end};
    return true;
}

bool is_among(cell word, const char *list)
{
    for (size_t length; *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (length == word.length && strncasecmp(list, word.text, length) == 0) return true;
    }
    return false;
}

bool has_word(cell name, const char *list)
{
    for (cell word; next_word(&name, &word);)
        if (is_among(word, list)) return true;
    return false;
}

static bool follows_empty_cell(const char *text, const char *end, char separator)
{
    bool filled = false, missed = false;
    for (; text < end; text++) {
        if (*text == separator) {
            missed |= !filled;
            filled = false;
        } else if (isdigit((unsigned char)*text)) {
            if (missed) return true;
            filled = true;
        }
    }
    return false;
}

bool has_empty_cell(const char *text, size_t length)
{
    const char *comment = memchr(text, '#', length), *end = comment ? comment : text + length;
    while (end > text && isspace((unsigned char)end[-1])) end--;
    const char *first = text;
    while (first < end && isspace((unsigned char)*first)) first++;
    for (const char *mark = ";,\t"; *mark; mark++)
        if (memchr(first, *mark, (size_t)(end - first)))
            return follows_empty_cell(text, end, *mark);
    /* A tab before "3 4" only indents it, but one before "3" may end an empty cell. */
    return !memchr(first, ' ', (size_t)(end - first)) && follows_empty_cell(text, end, '\t');
}

/* A spreadsheet quotes a number with commas in it, so those outside quotes part cells. A comma
 * before a 0 is left for the parser to judge: no spreadsheet writes 1,000 for two cells. */
void part_csv_cells(char *line)
{
    bool quoted = false;
    for (char *c = line; *c; c++) {
        quoted ^= *c == '"';
        if (*c == ',' && !quoted && c > line && isdigit((unsigned char)c[-1]) && c[1] >= '1' &&
            c[1] <= '9')
            *c = ' ';
    }
}
