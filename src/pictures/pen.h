/* Writing a picture. The library builds a game's text and description from plain ASCII with no
 * quote, backslash, angle bracket or ampersand, so they stand in DOT and SVG as they are. */
#ifndef LIBNIM_PICTURES_PEN_H
#define LIBNIM_PICTURES_PEN_H

#include <inttypes.h>
#include <nim/pictures.h>

#include "core/context.h"
#include "core/error.h"

typedef struct nim_pen {
    nim_write_fn write;
    void *user;
    nim_status status; /* the first failure, after which nothing is written */
} nim_pen;

/* At most 1000 bytes at once. Returns their number. Fractions go through nim_places, because the
 * locale has a say in "%f". */
NIM_PRINTF(2, 3) int nim_write(nim_pen *pen, const char *format, ...);

/* Of any length. */
void nim_write_text(nim_pen *pen, const char *text);

/* Writes a user's text so that it stays text: in a DOT string, or else in XML. */
void nim_write_escaped(nim_pen *pen, const char *text, bool for_dot);

typedef struct nim_figure {
    char text[32];
} nim_figure;

/* With so many places after the point. The number is not negative. */
nim_figure nim_places(double number, int places);
#define NIM_TENTHS(number) nim_places(number, 1).text

/* With commas between the thousands. */
nim_figure nim_grouped(uint64_t number);

/* The name if there is one, which may be NULL, and the text, cut short if that is long. */
void nim_write_name(nim_pen *pen, const char *name, const char *text);

#endif
