/* Sibert and Conway's solution of misere Kayles ("Mathematical Kayles", 1992): the outcome is
 * that of normal play, except in a few families of positions. */
#ifndef LIBNIM_SOLVER_KAYLES_H
#define LIBNIM_SOLVER_KAYLES_H

#include <nim/config.h>
#include <stdbool.h>

enum { NIM_KAYLES_LARGEST = 25 }; /* heap in any of the families */

typedef struct nim_kayles_tally {
    size_t of_size[NIM_KAYLES_LARGEST + 1];
    size_t rows; /* that are not empty */
} nim_kayles_tally;

/* Whether misere play has the opposite outcome to normal play. */
bool nim_kayles_is_reversed(const nim_kayles_tally *tally);

#endif
