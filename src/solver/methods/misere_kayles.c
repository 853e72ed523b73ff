/* The exceptional families of misere Kayles. */
#include "solver/kayles.h"

/* In Sibert and Conway's notation, E(a,b) is an even number of heaps of sizes a or b, and D(a,b)
 * an odd number. A family's positions have no other heaps. */
bool nim_kayles_is_reversed(const nim_kayles_tally *tally)
{
    const size_t *n = tally->of_size, rows = tally->rows;
    size_t small = n[4] + n[1], with_20 = n[20] + small, middle = n[17] + n[12] + n[9];
    bool odd_small = small % 2;

    /* E(5)E(4,1), E(5)D(4,1) and D(5)D(4,1) */
    if (rows == n[5] + small && (odd_small || n[5] % 2 == 0)) return true;
    /* E(17,12,9)E(20,4,1) and E(17,12,9)D(20,4,1) */
    if (rows == middle + with_20 && middle % 2 == 0) return true;
    /* D(9)E(4,1) */
    if (rows == n[9] + small && n[9] % 2 == 1 && !odd_small) return true;
    /* 12 E(4,1) */
    if (rows == 1 + small && n[12] == 1 && !odd_small) return true;
    if (n[25] != 1) return false;
    /* 25 E(17,12,9)D(20,4,1) */
    if (rows == 1 + middle + with_20 && middle % 2 == 0 && with_20 % 2 == 1) return true;
    /* 25 D(9)D(4,1) */
    return rows == 1 + n[9] + small && n[9] % 2 == 1 && odd_small;
}
