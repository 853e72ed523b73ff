/* Text and numbers for pictures. */
#include "pictures/pen.h"

#include <stdarg.h>
#include <string.h>

void nim_write_text(nim_pen *pen, const char *text)
{
    if (pen->status == NIM_OK && !pen->write(pen->user, text, strlen(text))) pen->status = NIM_IO;
}

int nim_write(nim_pen *pen, const char *format, ...)
{
    char text[1001];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    nim_write_text(pen, text);
    return length;
}

void nim_write_escaped(nim_pen *pen, const char *text, bool for_dot)
{
    /* Graphviz reads entities too. */
    for (size_t length; *text; text += NIM_MAX(length, 1)) {
        length = NIM_MIN(strcspn(text, for_dot ? "&\"\\" : "&<>"), 1000);
        if (length > 0) nim_write(pen, "%.*s", (int)length, text);
        else nim_write(pen, *text == '\\' ? "\\%c" : "&#%d;", *text);
    }
}

nim_figure nim_places(double number, int places)
{
    uint64_t unit = 1;
    for (int i = 0; i < places; i++) unit *= 10;
    const uint64_t scaled = ((uint64_t)(2 * number * (double)unit) + 1) / 2;
    nim_figure out;
    snprintf(out.text, sizeof out.text, "%" PRIu64 ".%0*u", scaled / unit, places,
             (unsigned)(scaled % unit));
    return out;
}

nim_figure nim_grouped(uint64_t number)
{
    char digits[21];
    nim_figure out = {""};
    size_t length = nim_config_format((nim_config){&number, 1}, digits, sizeof digits), at = 0;
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0) out.text[at++] = ',';
        out.text[at++] = digits[i];
    }
    return out;
}

void nim_write_name(nim_pen *pen, const char *name, const char *text)
{
    enum { LONGEST = 40 };
    if (name) nim_write(pen, "%s, ", name);
    nim_write(pen, "%.*s%s", LONGEST, text, strlen(text) > LONGEST ? "..." : "");
}
