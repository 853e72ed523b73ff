/* Cutting input into lines. */
#include "lines.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "os.h"

result open_source(source *s, const char *path)
{
    const bool named = path && strcmp(path, "-") != 0;
    *s = named ? (source){fopen(path, "rb"), path} : (source){stdin, "standard input"};
    return s->file ? DONE : COMPLAIN(FAILED, "cannot read %s: %s", path, strerror(errno));
}

static bool arrives_soon(FILE *file)
{
    enum { MILLISECONDS = 1000 };
    return poll(&(struct pollfd){.fd = fileno(file), .events = POLLIN}, 1, MILLISECONDS) != 0;
}

/* The next byte, or -1. Output is flushed before any wait, so that a program can hold a
 * conversation through pipes, and yet a long file costs few writes. */
static int next_byte(lines *in)
{
    if (in->at == in->end && !in->finished) {
        if (in->if_silent && !arrives_soon(in->file)) in->if_silent(in->user);
        fflush(stdout);
        in->at = 0;
        in->end = sizeof in->buffer;
        in->error = os_read(in->file, in->buffer, &in->end);
        in->finished = in->end == 0;
    }
    return in->finished ? -1 : (unsigned char)in->buffer[in->at++];
}

static bool grow_text(lines *in)
{
    if (in->length < in->capacity) return true;
    size_t capacity = in->capacity < LONGEST_LINE / 2 ? 2 * in->capacity + 256 : LONGEST_LINE + 1;
    char *text = realloc(in->text, capacity);
    if (!text) {
        in->error = ENOMEM;
        return false;
    }
    in->text = text;
    in->capacity = capacity;
    return true;
}

/* Takes at once the ordinary bytes that have arrived, as far as there is room. */
static void take_run(lines *in)
{
    const size_t most = MIN(in->end - in->at, MIN(in->capacity, LONGEST_LINE) - in->length);
    const char *from = in->buffer + in->at;
    char *to = in->text + in->length;
    size_t count = 0;
    for (; count < most && (unsigned char)from[count] > '\r'; count++) to[count] = from[count];
    in->at += count;
    in->length += count;
}

bool next_line(lines *in)
{
    int c = next_byte(in);
    while (in->too_long && c >= 0 && c != '\n' && c != '\r') c = next_byte(in);
    if (in->too_long) {
        in->after_cr = c == '\r';
        c = next_byte(in);
    }
    if (in->after_cr && c == '\n') c = next_byte(in);
    if (c < 0) return false;

    in->number++;
    in->too_long = false;
    for (in->length = 0; grow_text(in) && c >= 0 && c != '\n' && c != '\r'; c = next_byte(in)) {
        in->too_long = in->length == LONGEST_LINE;
        if (in->too_long) break;
        in->text[in->length++] = (char)c;
        /* A NUL in the first line means UTF-16 or binary data, and no later line will be better. */
        if (c == '\0' && in->number == 1) in->finished = true;
        else take_run(in);
    }
    if (in->error) return false;
    in->text[in->length] = '\0';
    in->after_cr = c == '\r';
    return true;
}

char *line_text(const lines *in)
{
    return in->text + (strncmp(in->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
}

result check_line(const lines *in, const char *name)
{
    if (in->error) return COMPLAIN(FAILED, "cannot read %s: %s", name, strerror(in->error));
    if (in->too_long)
        return COMPLAIN(LIMITED, "%s, line %zu: a line may have at most %d bytes", name, in->number,
                        LONGEST_LINE);
    if (strlen(in->text) == in->length && (unsigned char)*in->text < 0xFE) return DONE;
    return COMPLAIN(BAD_USAGE, "%s, line %zu: this is UTF-16, or no text; save it as UTF-8", name,
                    in->number);
}
