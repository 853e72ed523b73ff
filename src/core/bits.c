/* Binary lists, and the nim-sum composed of them. */
#include <nim/bits.h>

#include "core/context.h"

static size_t length_of(const nim_bits *bits)
{
    return NIM_MIN(bits->length, sizeof bits->digits);
}

nim_bits nim_dec2bin_inv(uint64_t number)
{
    nim_bits bits = {0};
    for (; number > 0; number /= 2) bits.digits[bits.length++] = number % 2;
    return bits;
}

uint64_t nim_bin_inv2dec(nim_bits bits)
{
    uint64_t number = 0;
    for (size_t i = length_of(&bits); i-- > 0;) number = 2 * number + (bits.digits[i] != 0);
    return number;
}

nim_bits nim_xor(nim_bits a, nim_bits b)
{
    nim_bits sum = {.length = NIM_MAX(length_of(&a), length_of(&b))};
    for (size_t i = 0; i < length_of(&a); i++) sum.digits[i] = a.digits[i] != 0;
    for (size_t i = 0; i < length_of(&b); i++) sum.digits[i] ^= b.digits[i] != 0;
    return sum;
}

nim_bits nim_xor_all(const nim_bits *lists, size_t count)
{
    nim_bits sum = {0};
    for (size_t i = 0; i < count; i++) sum = nim_xor(sum, lists[i]);
    return sum;
}

uint64_t nim_sum(nim_config config)
{
    nim_bits sum = {0};
    for (size_t i = 0; i < config.count; i++) sum = nim_xor(sum, nim_dec2bin_inv(config.heaps[i]));
    return nim_bin_inv2dec(sum);
}

bool nim_bouton_wins(nim_config config)
{
    return nim_sum(config) != 0;
}
