/* The library's words about itself: statuses, errors and its version. */
#include "core/error.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#define TEXT(token) #token
#define DOTTED(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)

const char *nim_version(void)
{
    return DOTTED(LIBNIM_VERSION_MAJOR, LIBNIM_VERSION_MINOR, LIBNIM_VERSION_PATCH);
}

const char *nim_status_text(nim_status status)
{
    switch (status) {
    case NIM_OK: return "success";
    case NIM_NO_MOVE: return "no move";
    case NIM_BAD_INPUT: return "bad input";
    case NIM_ILLEGAL_MOVE: return "illegal move";
    case NIM_BAD_LISTING:
        return "a listed move has too many parts, or one not smaller than its heap";
    case NIM_NO_MEMORY: return "out of memory";
    case NIM_OVERFLOW: return "number too large";
    case NIM_LIMIT: return "limit reached";
    case NIM_CANCELLED: return "cancelled";
    case NIM_CORRUPT: return "damaged checkpoint or match";
    case NIM_MISMATCH: return "checkpoint or match of other rules or a newer format";
    case NIM_IO: return "read or write failed";
    case NIM_CYCLE: return "the game has a cycle";
    case NIM_DRAWN: return "the position is a draw";
    case NIM_INFINITE: return "the nim value is infinite";
    }
    return "unknown status";
}

/* Messages quote their input, which must not steer a terminal. */
static void make_printable(nim_error *error)
{
    char *to = error->message;
    bool foreign = false;
    for (unsigned char *c = (unsigned char *)to, before = 0; *c; c++) {
        const bool goes_on = before >= 0x80 && *c >> 6 == 2; /* with a character of UTF-8 */
        before = *c;
        foreign |= *c >= 0x80;
        if (!goes_on) *to++ = (char)(*c < ' ' || *c > '~' ? '?' : *c);
    }
    snprintf(to, sizeof error->message - (size_t)(to - error->message), "%s",
             foreign ? " (? stands for a character outside ASCII)" : "");
}

void nim_describe(nim_error *error, size_t offset, const char *format, ...)
{
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->offset = offset;
    make_printable(error);
}
