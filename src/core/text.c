/* Appending to text. */
#include "core/text.h"

#include <stdarg.h>

void nim_append(nim_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    if (text->status == NIM_OK)
        text->status = NIM_RESERVE(text->context, *text->chars, text->length + size);
    if (text->status != NIM_OK) return;
    va_start(arguments, format);
    vsnprintf(*text->chars + text->length, size, format, arguments);
    va_end(arguments);
    text->length += size - 1;
}
