/* The nim-sum, worked as on paper, and the nim product. Nothing here allocates or fails. */
#ifndef LIBNIM_BITS_H
#define LIBNIM_BITS_H

#include <nim/config.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A list of binary digits, least significant first. A digit is 0 or 1; `length` is at most 64.
 * The lists that the library returns have zeros past their length. */
typedef struct nim_bits {
    size_t length;
    unsigned char digits[64];
} nim_bits;

/* The shortest list for a number: 32 gives 0,0,0,0,0,1, and 0 the empty list. */
LIBNIM_API nim_bits nim_dec2bin_inv(uint64_t number);

/* The number that a list stands for: 0,0,0,0,1 gives 16. */
LIBNIM_API uint64_t nim_bin_inv2dec(nim_bits bits);

/* Adds two lists digit by digit without carries. The result is as long as the longer. */
LIBNIM_API nim_bits nim_xor(nim_bits a, nim_bits b);

/* Folds nim_xor over `count` lists. None give the empty list, and `lists` may then be NULL. */
LIBNIM_API nim_bits nim_xor_all(const nim_bits *lists, size_t count);

/* The nim-sum of the heaps, composed of the functions above: 2,3,8 gives 9. Linear time. */
LIBNIM_API uint64_t nim_sum(nim_config config);

/* Bouton's test: whether the mover wins Nim in normal play, which is when the nim-sum is not 0. */
LIBNIM_API bool nim_bouton_wins(nim_config config);

/* Conway's product, which with XOR makes the 64-bit numbers a field: 5 and 8 give 3. Since 1.1. */
LIBNIM_API uint64_t nim_product(uint64_t a, uint64_t b);

/* The number whose nim product with `a` is 1. Only 0 has none, and gives 0. Since 1.1. */
LIBNIM_API uint64_t nim_inverse(uint64_t a);

#ifdef __cplusplus
}
#endif
#endif
