/* Text that grows under the memory limit. */
#ifndef LIBNIM_CORE_TEXT_H
#define LIBNIM_CORE_TEXT_H

#include "core/context.h"
#include "core/error.h"

typedef struct nim_text {
    nim_context *context;
    char **chars; /* a growing array, which the owner frees */
    size_t length;
    nim_status status; /* the first failure, after which nothing is added */
} nim_text;

NIM_PRINTF(2, 3) void nim_append(nim_text *text, const char *format, ...);

#endif
