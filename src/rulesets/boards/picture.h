/* The rows of a picture, in Cram and Treblecross. */
#ifndef LIBNIM_RULESETS_BOARDS_PICTURE_H
#define LIBNIM_RULESETS_BOARDS_PICTURE_H

#include <string.h>

#define NIM_BETWEEN_CELLS " \t,;"

/* The bytes of the row at the start of the text, whose cells are among the `marks`. It is one word,
 * or else words of one cell each, as in ". . X". */
static inline size_t nim_row_length(const char *text, const char *marks)
{
    size_t length = strspn(text, marks);
    for (bool spaced = length == 1; spaced;) {
        const size_t next = length + strspn(text + length, NIM_BETWEEN_CELLS);
        spaced = strspn(text + next, marks) == 1;
        if (spaced) length = next + 1;
    }
    return length;
}

#endif
