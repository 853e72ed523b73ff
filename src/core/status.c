/* The library's words about itself: statuses, errors and its version. */
#include "core/error.h"

#include <stdarg.h>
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

void nim_describe(nim_error *error, size_t offset, const char *format, ...)
{
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->offset = offset;
    /* Messages quote their input, which must not steer a terminal. */
    for (char *c = error->message; *c; c++)
        if (*c < ' ' || *c > '~') *c = '?';
}
