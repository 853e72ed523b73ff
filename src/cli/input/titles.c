/* Telling a title or a header from data with a mistake in it. */
#include "input/titles.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "input/cells.h"

typedef enum token_kind { MARK, WORD, NUMBER, MISSING } token_kind;

typedef struct tally {
    size_t words, long_words, numbers;
    size_t numbered; /* the numbers that count up after one word, as in "Heap 1, Heap 2" */
    cell stem;       /* that word */
    unsigned long last_number;
} tally;

/* In UTF-8, the characters that begin with C2, E2 or EF are nearly all marks, or forms of digits.
 */
static size_t count_letters(cell token)
{
    size_t letters = 0;
    for (size_t i = 0; i < token.length; i++) {
        const unsigned char c = (unsigned char)token.text[i];
        letters += isalpha(c) || (c > 0xC2 && c != 0xE2 && c != 0xEF);
    }
    return letters;
}

/* Such as 2024-03-01, 1.3.2024 or 12:30. */
static bool is_date_or_time(const char *text)
{
    int end = 0;
    sscanf(text, "%*[0-9]%*1[-./]%*[0-9]%*1[-./]%*[0-9]%n", &end);
    sscanf(text, "%*[0-9]:%*1[0-5]%*1[0-9]%n", &end);
    return end > 0;
}

bool is_lost_cell(const char *text)
{
    const size_t length = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?");
    return *text == '#' && length > 1 && strchr(",;\t", text[1 + length]) && text[1 + length];
}

bool is_rule(const char *line)
{
    return strspn(line + strspn(line, " \t\""), "-=_*~+|") >= 3;
}

static token_kind kind_of(cell token)
{
    if (is_among(token, "NA N/A NaN null None nil inf")) return MISSING;
    if (token.text[0] == '#' && isupper((unsigned char)token.text[1])) return MISSING; /* #REF! */
    if (isdigit((unsigned char)*token.text)) return is_date_or_time(token.text) ? MARK : NUMBER;
    if (count_letters(token) > 0) return WORD;
    for (size_t i = 0; i < token.length; i++)
        if (isdigit((unsigned char)token.text[i])) return NUMBER;
    return MARK;
}

static void count_number(tally *t, cell word, cell token)
{
    const unsigned long number = strtoul(token.text + (*token.text == '#'), NULL, 10);
    if (t->numbers++ == 0) t->stem = word;
    const bool same_word =
        word.length == t->stem.length && memcmp(word.text, t->stem.text, word.length) == 0;
    t->numbered += same_word && (t->numbers == 1 ? number <= 1 : number == t->last_number + 1);
    t->last_number = number;
}

/* Each number in a title follows a word of its cell. They number columns, or words outnumber them.
 */
bool is_title(char *line)
{
    tally t = {0};
    cell word = {0}; /* the one just before, in this cell */
    for (char *at = line; *at;) {
        const cell token = {at, strcspn(at, " \"'()]},;\t=[{")};
        if (token.length == 0) {
            if (*at == '{') return false;
            if (strchr(",;\t=[", *at++)) word.length = 0;
            continue;
        }
        at += token.length;
        const token_kind kind = kind_of(token);
        if (kind == MISSING || (kind == NUMBER && word.length == 0)) return false;
        if (kind == NUMBER) {
            count_number(&t, word, token);
            word.length = 0;
        } else if (kind == WORD) {
            word = token;
            t.words++;
            t.long_words += count_letters(token) >= 3;
        } else if (is_among(token, "#") && *at == ' ') {
            break; /* a comment */
        }
    }
    if (t.words == 0) return is_rule(line);
    return t.numbers == 0 || t.long_words > t.numbers || (t.numbers > 1 && t.numbered == t.numbers);
}

bool is_wordless_header(char *line)
{
    const char separator = separator_of(line);
    cell first, name;
    if (separator == ' ' || !next_cell(&line, separator, &first)) return false;
    /* A tab may also indent a row, or follow the # of a comment. */
    if (is_among(first, "# \"#\"")) return separator != '\t' || (line && strchr(line, '\t'));
    if (first.length > 0 || separator == '\t') return false;
    for (size_t i = 0; next_cell(&line, separator, &name); i++) {
        char number[24];
        snprintf(number, sizeof number, "%zu", i);
        if (!is_among(name, number)) return false;
    }
    return true;
}
