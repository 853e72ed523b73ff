/* A box: all sorted positions that are nowhere above a corner. They are ranked in dictionary order
 * from the largest heap down, so lowering any heap lowers the rank. A rank is a sum with one term
 * for each row, and row 0 has the smallest heap. */
#ifndef LIBNIM_TABLE_BOX_H
#define LIBNIM_TABLE_BOX_H

#include "core/config.h"

typedef struct nim_box_row {
    nim_heap bound;
    uint64_t
        *terms;    /* [h]: the ways to fill this row and the smaller ones, with this one under h */
    nim_heap heap; /* in the present position */
} nim_box_row;

/* All zeros to begin with. */
typedef struct nim_box {
    nim_box_row *rows;
    size_t row_count; /* 0 if there is no box */
    uint64_t *terms;  /* what the rows' terms point into */
    uint64_t size;    /* the number of positions */
} nim_box;

/* Positions and corners are ascending, and have no empty rows. */

/* Starts afresh, with the empty position as the present one. The corner has a row. A box that no
 * memory could hold gives NIM_LIMIT. */
nim_status nim_box_build(nim_box *box, nim_context *context, nim_config corner);

void nim_box_release(nim_box *box, nim_context *context);

bool nim_box_holds(const nim_box *box, nim_config position);

/* What this heap in this row adds to a rank. Row 0 needs no table. */
static inline uint64_t nim_box_term(const nim_box *box, size_t row, nim_heap heap)
{
    return row > 0 ? box->rows[row].terms[heap] : heap;
}

uint64_t nim_box_rank(const nim_box *box, nim_config position);

/* These make the present position that of a rank, and that of the next rank. */
void nim_box_seek(nim_box *box, uint64_t rank);
void nim_box_advance(nim_box *box);

#endif
