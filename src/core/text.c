/* Appending to text. */
#include "core/text.h"

#include <inttypes.h>
#include <stdarg.h>

void nim_append(nim_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t room = text->size - NIM_MIN(text->length, text->size);
    char *end = room > 0 ? text->fixed + text->length : NULL;
    const size_t size = (size_t)vsnprintf(end, room, format, arguments) + 1;
    va_end(arguments);
    if (!text->context) {
        text->length += size - 1;
        return;
    }
    if (text->status == NIM_OK)
        text->status = NIM_RESERVE(text->context, *text->chars, text->length + size);
    if (text->status != NIM_OK) return;
    va_start(arguments, format);
    vsnprintf(*text->chars + text->length, size, format, arguments);
    va_end(arguments);
    text->length += size - 1;
}

void nim_show_heaps(nim_config heaps, nim_text *out)
{
    if (heaps.count == 0) nim_append(out, "[]");
    for (size_t i = 0; i < heaps.count && !nim_is_full(out); i++)
        nim_append(out, "%s%" PRIu64, i > 0 ? " " : "", heaps.heaps[i]);
}

void nim_end_brief(const nim_text *text)
{
    char *last_space = strrchr(text->fixed, ' ');
    if (nim_is_full(text))
        memcpy(last_space ? last_space : text->fixed + text->size - 2, " ...", 5);
}
