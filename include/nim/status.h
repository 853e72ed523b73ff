/* How a call ended, and why. */
#ifndef LIBNIM_STATUS_H
#define LIBNIM_STATUS_H

#include <nim/version.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Later versions may add failures: treat any status that you do not know as one. */
typedef enum nim_status {
    NIM_OK = 0,
    NIM_NO_MOVE = 1,      /* there is no such move, or a cursor has reached its end */
    NIM_BAD_INPUT = 2,    /* malformed text, or an argument out of range */
    NIM_ILLEGAL_MOVE = 3, /* the rules do not allow this move here */
    NIM_BAD_LISTING = 4,  /* a rules callback listed an option that nim_listing_add refuses */
    NIM_NO_MEMORY = 5,    /* the allocator failed */
    NIM_OVERFLOW = 6,     /* a number does not fit its type */
    NIM_LIMIT = 7,        /* the memory limit, or another stated limit, was reached */
    NIM_CANCELLED = 8,    /* the progress callback asked to stop */
    NIM_CORRUPT = 9,      /* a checkpoint or match is cut short or damaged, or is not one */
    NIM_MISMATCH = 10,    /* a checkpoint or match is of other rules, or of a newer format */
    NIM_IO = 11,          /* a read or write callback failed */
    NIM_CYCLE = 12,       /* a position can be reached from itself. Since 1.1 */
    NIM_DRAWN = 13,       /* the call needs a winner, and the position is a draw. Since 1.2 */
    NIM_INFINITE = 14     /* the nim value is infinite, and has exits instead. Since 1.2 */
} nim_status;

/* Which limit a NIM_LIMIT stands for. Later versions may add limits. Since 1.1. */
typedef enum nim_limit {
    NIM_LIMIT_NONE = 0,     /* none of the library's */
    NIM_LIMIT_MEMORY = 1,   /* the options' memory_limit */
    NIM_LIMIT_MOVES = 2,    /* a search met over 2^24 moves from one row or position */
    NIM_LIMIT_COUNTS = 3,   /* a summary or a count met a value of 2^24 or more */
    NIM_LIMIT_HEAPS = 4,    /* a heap is too large for a stream, or for a misere value */
    NIM_LIMIT_ORDER = 5,    /* the work on a quotient outgrew its tables; it may be infinite */
    NIM_LIMIT_POSITIONS = 6 /* a graph has more positions than the caller allowed */
} nim_limit;

/* The particulars of a refusal. A function that takes one fills it when it fails. */
typedef struct nim_error {
    size_t offset;     /* in a parser's text, the byte at fault, from 0; otherwise 0 */
    char message[200]; /* the cause in English, printable ASCII, NUL-terminated */
} nim_error;

/* A short phrase for any status, such as "out of memory". The text is static. */
LIBNIM_API const char *nim_status_text(nim_status status);

#ifdef __cplusplus
}
#endif
#endif
