/* A position in text, and the way numbers are written, for both parsers. */
#ifndef LIBNIM_CORE_READER_H
#define LIBNIM_CORE_READER_H

#include <stdbool.h>
#include <stdint.h>

#include "core/error.h"

typedef struct nim_reader {
    const char *text;
    size_t length, at;
    nim_error *error;
} nim_reader;

/* The byte `ahead` places on, in lower case, or -1 past the end. The locale has no say. */
static inline int nim_peek(const nim_reader *reader, size_t ahead)
{
    if (ahead >= reader->length - reader->at) return -1;
    int c = (unsigned char)reader->text[reader->at + ahead];
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline bool nim_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool nim_is_letter(int c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool nim_is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Steps over these very bytes, if they come next. */
bool nim_accept_bytes(nim_reader *reader, const char *bytes);

/* Steps over a hyphen, or a dash or minus sign that stands for one in typeset text. */
bool nim_accept_dash(nim_reader *reader);

/* Reads a whole number written as 123, 1e18, 2^40 or 3.0, and refuses what only looks like one. */
nim_status nim_read_number(nim_reader *reader, uint64_t *number);

/* Fails with a message that quotes the word at `start` and goes on with `complaint`. */
nim_status nim_refuse_word(const nim_reader *reader, nim_status status, size_t start,
                           const char *complaint);

#endif
