/* Exit statuses and messages, which every file of nimber uses. */
#ifndef NIMBER_RESULT_H
#define NIMBER_RESULT_H

#include <inttypes.h>
#include <nim/status.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* The exit statuses. A function that returns one has already said what went wrong. */
typedef enum result { DONE = 0, FAILED = 1, BAD_USAGE = 2, LIMITED = 3 } result;

#define TRY(call)                        \
    do {                                 \
        result tried = (call);           \
        if (tried != DONE) return tried; \
    } while (0)

/* The gravest result is the lowest but DONE. */
static inline result graver(result a, result b)
{
    return b != DONE && (a == DONE || b < a) ? b : a;
}

result result_of(nim_status status);

/* Writes a line to standard error. */
__attribute__((format(printf, 1, 2))) void say_error(const char *format, ...);
#define COMPLAIN(status, ...) (say_error(__VA_ARGS__), (result)(status))

/* The "s" of a plural, or nothing. */
const char *plural(uint64_t count);

#endif
