/* The ways in which CGSuite writes a digit: 7, 8?, &33;, {1,2!,5+} and *. */
#include "heap/rules/kinds/digit.h"

#include <string.h>

enum { ALL_COUNTS = NIM_LEAVE_ANY | NIM_LEAVE_MANY };

static const char symbols[] = "0123456789ABCDEFGHIJKLMNOPQRSTUV";
static const char *const marks[] = {"", "!", "=", "?"}; /* by nim_sizes */

static nim_sizes read_mark(nim_reader *reader)
{
    for (nim_sizes sizes = NIM_UNEQUAL; sizes <= NIM_NOT_ALL_EQUAL; sizes++)
        if (nim_accept_word(reader, marks[sizes])) return sizes;
    return NIM_ANY_SIZES;
}

/* The digit that allows these numbers of parts, all with one demand. */
static unsigned marked(unsigned counts, nim_sizes sizes)
{
    unsigned digit = counts;
    for (size_t count = 2; count <= NIM_MANY_PARTS; count++)
        if (counts >> count & 1)
            digit |=
                nim_demand(count, count == 2 && sizes == NIM_NOT_ALL_EQUAL ? NIM_UNEQUAL : sizes);
    return digit;
}

static unsigned counts_from(unsigned least)
{
    return (unsigned)ALL_COUNTS >> least << least;
}

static nim_status refuse_parts(const nim_reader *reader, size_t at)
{
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, at,
                    "this number allows more than %d parts; past that only all numbers can be "
                    "allowed together, as in {%d+}",
                    NIM_MOST_PARTS, NIM_MANY_PARTS);
}

static nim_status read_small(nim_reader *reader, unsigned most, unsigned *number)
{
    if (!nim_is_digit(nim_next_token(reader)))
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "a number is missing here");
    const size_t start = reader->at;
    for (*number = 0; nim_is_digit(nim_peek(reader, 0)); reader->at++) {
        *number = *number * 10 + (unsigned)(nim_peek(reader, 0) - '0');
        if (*number > most) return refuse_parts(reader, start);
    }
    return NIM_OK;
}

static nim_status read_list(nim_reader *reader, unsigned *digit)
{
    do {
        unsigned count;
        nim_next_token(reader);
        const size_t start = reader->at;
        NIM_TRY(read_small(reader, NIM_MANY_PARTS, &count));
        const bool or_more = nim_accept_word(reader, "+");
        const unsigned counts = or_more ? counts_from(count) : 1U << count;
        if (count == NIM_MANY_PARTS && !or_more) return refuse_parts(reader, start);
        if (*digit & counts)
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, start, "%d is listed twice",
                            __builtin_ctz(*digit & counts));
        *digit |= marked(counts, read_mark(reader));
    } while (nim_accept_word(reader, ","));
    if (nim_accept_word(reader, "}")) return NIM_OK;
    nim_next_token(reader);
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "a comma or '}' is missing here");
}

nim_status nim_read_digit(nim_reader *reader, uint32_t *digit)
{
    const int c = nim_next_token(reader);
    unsigned read = 0;
    if (!nim_is_digit(c) && (c < 'a' || c > 'v') && c != '{' && c != '&' && c != '*')
        return NIM_NO_MOVE;
    reader->at++;
    if (c == '{') NIM_TRY(read_list(reader, &read));
    else if (c == '*') read = ALL_COUNTS;
    else if (c == '&') NIM_TRY(read_small(reader, NIM_LEAVE_ANY, &read));
    else read = (unsigned)(nim_is_digit(c) ? c - '0' : c - 'a' + 10);
    if (c == '&' && !nim_accept_word(reader, ";"))
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at,
                        "a ';' must end this digit, as in &33;");
    const nim_sizes sizes = read_mark(reader);
    if (sizes != NIM_ANY_SIZES && read > ALL_COUNTS)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at - 1,
                        "marks go inside the braces or after them, not both");
    *digit = marked(read, sizes);
    return NIM_OK;
}

/* The least number of parts from which the digit allows all, with one demand; or one past all. */
static unsigned all_from(unsigned digit)
{
    const nim_sizes sizes = nim_sizes_of(digit, NIM_MANY_PARTS);
    unsigned least = NIM_MANY_PARTS + 1;
    while (least > 0 && digit >> (least - 1) & 1 &&
           (least <= 2 ||
            nim_sizes_of(digit, least - 1) == nim_sizes_of(marked(ALL_COUNTS, sizes), least - 1)))
        least--;
    return least;
}

void nim_name_digit(nim_text *name, unsigned digit)
{
    const unsigned counts = digit & ALL_COUNTS, open = all_from(digit);
    for (nim_sizes sizes = NIM_ANY_SIZES; sizes <= NIM_NOT_ALL_EQUAL; sizes++) {
        if (counts >= strlen(symbols) || marked(counts, sizes) != digit) continue;
        nim_append(name, "%c%s", symbols[counts], marks[sizes]);
        return;
    }
    const char *open_mark = marks[nim_sizes_of(digit, NIM_MANY_PARTS)];
    if (open == 0) {
        nim_append(name, "*%s", open_mark);
        return;
    }
    for (unsigned count = 0, listed = 0; count <= open; count++)
        if (counts >> count & 1)
            nim_append(name, "%c%u%s%s", listed++ ? ',' : '{', count, count == open ? "+" : "",
                       count == open ? open_mark : marks[nim_sizes_of(digit, count)]);
    nim_append(name, "}");
}

void nim_describe_digit(nim_text *words, const char *link, unsigned digit)
{
    static const char *const demands[] = {"", " unequal", " equal", " not-all-equal"};
    const unsigned open = all_from(digit);
    unsigned left = digit & ALL_COUNTS & ~counts_from(open + 1);
    for (unsigned parts = 0; left != 0; parts++) {
        if (!(left & 1U << parts)) continue;
        left ^= 1U << parts;
        nim_append(words, "%s%u%s%s", link, parts, parts == open ? " or more" : "",
                   demands[nim_sizes_of(digit, parts == open ? NIM_MANY_PARTS : parts)]);
        /* "2 or 3 equal parts" would seem to demand something of two parts as well. */
        if (parts >= 2 && left != 0 && nim_sizes_of(digit, parts) == NIM_ANY_SIZES &&
            nim_sizes_of(digit, (size_t)__builtin_ctz(left)) != NIM_ANY_SIZES)
            nim_append(words, " parts");
        link = left & (left - 1) ? ", " : " or ";
    }
    nim_append(words, " part%s", digit == NIM_LEAVE_ONE || digit == NIM_SUBTRACT ? "" : "s");
}
