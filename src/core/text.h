/* Text that is appended to: in an array that grows under the memory limit, or as by snprintf. */
#ifndef LIBNIM_CORE_TEXT_H
#define LIBNIM_CORE_TEXT_H

#include "core/config.h"
#include "core/error.h"

typedef struct nim_text {
    nim_context *context;
    char **chars; /* a growing array, which the owner frees; */
    char *fixed;  /* or without a context, one of `size` bytes */
    size_t size;
    size_t length;     /* also of what did not fit there */
    bool measures;     /* whether all of that length is wanted */
    nim_status status; /* the first failure, after which nothing is added */
} nim_text;

/* An empty text in an array, which may be NULL if `size` is 0. */
static inline nim_text nim_fixed_text(char *chars, size_t size)
{
    if (size > 0) chars[0] = '\0';
    return (nim_text){.fixed = chars, .size = size};
}

static inline bool nim_is_full(const nim_text *text)
{
    return text->context ? text->status != NIM_OK : text->length >= text->size && !text->measures;
}

NIM_PRINTF(2, 3) void nim_append(nim_text *text, const char *format, ...);

void nim_show_heaps(nim_config heaps, nim_text *out);

/* What is appended between these two is cut short at a space, if it is long. */
static inline nim_text nim_begin_brief(nim_brief *brief)
{
    return nim_fixed_text(brief->text, sizeof brief->text - 3);
}

void nim_end_brief(const nim_text *text);

#endif
