/* How a position falls into components, which the code calls pieces, and how options are listed. */
#ifndef LIBNIM_SEARCH_TREE_H
#define LIBNIM_SEARCH_TREE_H

#include <nim/custom.h>

enum { NIM_MOST_OPTIONS = 1 << 24 };

/* Whoever collects options begins with one of these. */
struct nim_choices {
    nim_status (*add)(nim_choices *choices, nim_config option); /* it keeps its failure */
    size_t width, count;
    nim_status status; /* the first failure */
    struct nim_context *context;
};

/* Checks and counts an option, for an `add`. `listed` is the number that came without this call. */
nim_status nim_choices_admit(nim_choices *choices, nim_config option, size_t listed);

/* Whether the position is a whole number of pieces. */
static inline bool nim_suits_width(nim_config position, size_t width)
{
    if (width <= 1) return true;
    if (width != LIBNIM_COUNTED)
        return width == 2 ? position.count % 2 == 0 : position.count % width == 0;
    for (size_t at = 0; at < position.count; at += (size_t)position.heaps[at] + 1)
        if (position.heaps[at] >= position.count - at) return false;
    return true;
}

/* Steps through the pieces of such a position. `*at` starts as 0. */
static inline bool nim_next_piece(nim_config position, size_t width, size_t *at, nim_config *piece)
{
    if (width == LIBNIM_WHOLE) {
        *piece = position;
        return (*at)++ == 0;
    }
    if (*at >= position.count) return false;
    if (width == LIBNIM_COUNTED) width = (size_t)position.heaps[(*at)++];
    *piece = (nim_config){position.heaps + *at, width};
    *at += width;
    return true;
}

#endif
