/* Filling in a caller's nim_error. */
#ifndef LIBNIM_CORE_ERROR_H
#define LIBNIM_CORE_ERROR_H

#include <nim/status.h>
#include <stdio.h>

/* Marks a function that formats as printf does. MinGW has a name of its own for C's formats. */
#ifdef __MINGW_PRINTF_FORMAT
#define NIM_PRINTF(text, first) __attribute__((format(__MINGW_PRINTF_FORMAT, text, first)))
#else
#define NIM_PRINTF(text, first) __attribute__((format(printf, text, first)))
#endif

/* Words a message as printf would. `error` may be NULL. */
NIM_PRINTF(3, 4) void nim_describe(nim_error *error, size_t offset, const char *format, ...);

/* An expression that fills in `error` and has the value `status`. */
#define NIM_FAIL(error, status, offset, ...) \
    (nim_describe(error, offset, __VA_ARGS__), (nim_status)(status))

/* Passes on a status that has no particulars. */
static inline nim_status nim_plain_error(nim_error *error, nim_status status)
{
    return status == NIM_OK ? NIM_OK : NIM_FAIL(error, status, 0, "%s", nim_status_text(status));
}

#endif
