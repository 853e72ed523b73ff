/* The ways in which CGSuite writes a digit: 7, 8?, &33; and {1,2!,5}. */
#include "heap/rules/kinds/digit.h"

#include <string.h>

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
    for (size_t count = 2; count <= NIM_MOST_PARTS; count++)
        if (counts >> count & 1)
            digit |=
                nim_demand(count, count == 2 && sizes == NIM_NOT_ALL_EQUAL ? NIM_UNEQUAL : sizes);
    return digit;
}

static nim_status refuse_parts(const nim_reader *reader, size_t at, const char *mark)
{
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, at,
                    "%s allows more than %d parts, the most that a move can leave", mark,
                    NIM_MOST_PARTS);
}

static nim_status read_small(nim_reader *reader, unsigned most, unsigned *number)
{
    if (!nim_is_digit(nim_next_token(reader)))
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "a number is missing here");
    const size_t start = reader->at;
    for (*number = 0; nim_is_digit(nim_peek(reader, 0)); reader->at++) {
        *number = *number * 10 + (unsigned)(nim_peek(reader, 0) - '0');
        if (*number > most) return refuse_parts(reader, start, "this number");
    }
    return NIM_OK;
}

static nim_status read_list(nim_reader *reader, unsigned *digit)
{
    do {
        unsigned count;
        NIM_TRY(read_small(reader, NIM_MOST_PARTS, &count));
        if (*digit >> count & 1)
            return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at - 1, "%u is listed twice",
                            count);
        *digit |= marked(1U << count, read_mark(reader));
    } while (nim_accept_word(reader, ","));
    if (nim_next_token(reader) == '+') return refuse_parts(reader, reader->at, "CGSuite's '+'");
    if (nim_accept_word(reader, "}")) return NIM_OK;
    return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at, "a comma or '}' is missing here");
}

nim_status nim_read_digit(nim_reader *reader, uint32_t *digit)
{
    const int c = nim_next_token(reader);
    unsigned read = 0;
    if (c == '*') return refuse_parts(reader, reader->at, "CGSuite's '*'");
    if (!nim_is_digit(c) && (c < 'a' || c > 'v') && c != '{' && c != '&') return NIM_NO_MOVE;
    reader->at++;
    if (c == '{') NIM_TRY(read_list(reader, &read));
    else if (c == '&') NIM_TRY(read_small(reader, NIM_LEAVE_ANY, &read));
    else read = (unsigned)(nim_is_digit(c) ? c - '0' : c - 'a' + 10);
    if (c == '&' && !nim_accept_word(reader, ";"))
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at,
                        "a ';' must end this digit, as in &33;");
    const nim_sizes sizes = read_mark(reader);
    if (sizes != NIM_ANY_SIZES && read > NIM_LEAVE_ANY)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, reader->at - 1,
                        "marks go inside the braces or after them, not both");
    *digit = marked(read, sizes);
    return NIM_OK;
}

void nim_name_digit(nim_text *name, unsigned digit)
{
    const unsigned counts = digit & NIM_LEAVE_ANY;
    for (nim_sizes sizes = NIM_ANY_SIZES; sizes <= NIM_NOT_ALL_EQUAL; sizes++) {
        if (counts >= strlen(symbols) || marked(counts, sizes) != digit) continue;
        nim_append(name, "%c%s", symbols[counts], marks[sizes]);
        return;
    }
    for (size_t count = 0, listed = 0; count <= NIM_MOST_PARTS; count++)
        if (counts >> count & 1)
            nim_append(name, "%c%zu%s", listed++ ? ',' : '{', count,
                       marks[nim_sizes_of(digit, count)]);
    nim_append(name, "}");
}

void nim_describe_digit(nim_text *words, const char *link, unsigned digit)
{
    static const char *const demands[] = {"", " unequal", " equal", " not-all-equal"};
    unsigned left = digit & NIM_LEAVE_ANY;
    for (unsigned parts = 0; left != 0; parts++) {
        if (!(left & 1U << parts)) continue;
        left ^= 1U << parts;
        nim_append(words, "%s%u%s", link, parts, demands[nim_sizes_of(digit, parts)]);
        /* "2 or 3 equal parts" would seem to demand something of two parts as well. */
        if (parts >= 2 && left != 0 && nim_sizes_of(digit, parts) == NIM_ANY_SIZES &&
            nim_sizes_of(digit, (size_t)__builtin_ctz(left)) != NIM_ANY_SIZES)
            nim_append(words, " parts");
        link = left & (left - 1) ? ", " : " or ";
    }
    nim_append(words, " part%s", digit == NIM_LEAVE_ONE || digit == NIM_SUBTRACT ? "" : "s");
}
