/* Exit statuses and messages. */
#include "result.h"

#include <stdarg.h>
#include <stdio.h>

#include "watch.h"

void say_error(const char *format, ...)
{
    va_list arguments;
    watch_wipe();
    fflush(stdout);
    fputs("nimber: ", stderr);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

result result_of(nim_status status)
{
    switch (status) {
    case NIM_OK: return DONE;
    case NIM_NO_MEMORY:
    case NIM_IO: return FAILED;
    case NIM_LIMIT:
    case NIM_CANCELLED: return LIMITED;
    default: return BAD_USAGE;
    }
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
