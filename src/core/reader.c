/* Reading one number exactly, or saying what is wrong with it. */
#include "core/reader.h"

#include <string.h>

bool nim_accept_bytes(nim_reader *reader, const char *bytes)
{
    size_t length = strlen(bytes);
    if (reader->length - reader->at < length ||
        memcmp(reader->text + reader->at, bytes, length) != 0)
        return false;
    reader->at += length;
    return true;
}

bool nim_accept_dash(nim_reader *reader)
{
    /* After the hyphen come U+2010 to U+2014, and U+2212. */
    static const char *const dashes[] = {"-",
                                         "\xE2\x80\x90",
                                         "\xE2\x80\x91",
                                         "\xE2\x80\x92",
                                         "\xE2\x80\x93",
                                         "\xE2\x80\x94",
                                         "\xE2\x88\x92"};
    for (size_t i = 0; i < sizeof dashes / sizeof *dashes; i++)
        if (nim_accept_bytes(reader, dashes[i])) return true;
    return false;
}

nim_status nim_refuse_word(const nim_reader *reader, nim_status status, size_t start,
                           const char *complaint)
{
    enum { LONGEST = 40 };
    nim_reader rest = {reader->text, reader->length, start, NULL};
    const char *dash = nim_accept_dash(&rest) ? "-" : "", *word = rest.text + rest.at;
    int length = 0;
    for (; length < LONGEST && rest.at + (size_t)length < reader->length; length++) {
        bool unread = (length > 0 || *dash) && rest.at + (size_t)length >= reader->at;
        if (unread && strchr(" \t\r\n,;\"'])}", word[length])) break;
    }
    return NIM_FAIL(reader->error, status, start, "'%s%.*s%s' %s", dash, length, word,
                    length == LONGEST ? "..." : "", complaint);
}

/* Returns false if the digits do not fit 64 bits. */
static bool read_digits(nim_reader *reader, uint64_t *number)
{
    bool overflow = false;
    *number = 0;
    for (int c; nim_is_digit(c = nim_peek(reader, 0)); reader->at++) {
        overflow |= __builtin_mul_overflow(*number, 10U, number);
        overflow |= __builtin_add_overflow(*number, (unsigned)(c - '0'), number);
    }
    return !overflow;
}

static bool scale(uint64_t *number, uint64_t base, uint64_t exponent)
{
    for (; exponent > 0 && *number > 0 && base != 1; exponent--)
        if (__builtin_mul_overflow(*number, base, number)) return false;
    return true;
}

/* Reads the rest of a whole number that a program wrote as floating point, such as 3.0 or
 * 1.20e+01. The reader stays at the point unless all digits are shown, and a double holds them. */
static void read_fraction(nim_reader *reader, size_t lead, uint64_t *number)
{
    nim_reader digits = *reader, rest;
    digits.at++;
    for (rest = digits; nim_is_digit(nim_peek(&rest, 0));) rest.at++;
    size_t length = rest.at - digits.at;
    uint64_t exponent = 0;
    if (nim_peek(&rest, 0) == 'e' && nim_peek(&rest, 1) == '+' &&
        nim_is_digit(nim_peek(&rest, 2))) {
        rest.at += 2;
        if (!read_digits(&rest, &exponent)) return;
    } else if (length == 3 && lead <= 3 && *number > 0) {
        return; /* 1.000 is a thousand in much of the world */
    }
    const uint64_t most = (uint64_t)1 << 53;
    for (size_t i = 0; i < length && *number <= most; i++) {
        unsigned digit = (unsigned)(nim_peek(&digits, i) - '0');
        if (i < exponent) *number = 10 * *number + digit;
        else if (digit != 0) return;
    }
    if (length > 0 && exponent <= length && *number <= most) *reader = rest;
}

/* Why the word that starts at the reader is not a number. */
static const char *diagnose(const nim_reader *reader)
{
    nim_reader rest = *reader;
    if (nim_accept_dash(&rest) && nim_is_digit(nim_peek(&rest, 0)))
        return "is negative; write a whole number from 0 up";
    size_t i = 0;
    while (nim_is_digit(nim_peek(reader, i)) || nim_peek(reader, i) == '.') i++;
    if (i > 0 && nim_peek(reader, i) == 'e' && nim_peek(reader, i + 1) == '+')
        return "looks rounded by a spreadsheet; write all its digits";
    if (i > 1 && memchr(reader->text + reader->at, '.', i))
        return "has a decimal point; write a whole number, such as 15, 15e3 or 2^40";
    return "is not a number; write one such as 15, 15e3 or 2^40";
}

nim_status nim_read_number(nim_reader *reader, uint64_t *number)
{
    const nim_reader start = *reader;
    bool fits = read_digits(reader, number);
    int sign = nim_peek(reader, 0);
    if (reader->at > start.at && (sign == 'e' || sign == '^') &&
        nim_is_digit(nim_peek(reader, 1))) {
        uint64_t base = sign == 'e' ? 10 : *number, exponent;
        reader->at++;
        if (sign == '^') *number = 1;
        fits = read_digits(reader, &exponent) && fits && scale(number, base, exponent);
    } else if (reader->at > start.at && sign == '.' && fits) {
        read_fraction(reader, reader->at - start.at, number);
    }
    int next = nim_peek(reader, 0);
    if (reader->at == start.at || nim_is_letter(next) || next == '.' || next == '^')
        return nim_refuse_word(reader, NIM_BAD_INPUT, start.at, diagnose(&start));
    if (fits) return NIM_OK;
    return nim_refuse_word(reader, NIM_OVERFLOW, start.at,
                           "is past 64 bits; the largest number is 18446744073709551615");
}
