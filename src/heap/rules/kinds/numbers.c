/* Rules that take a named kind of number: squares, primes or Fibonacci numbers. */
#include "heap/rules/syntax.h"

static bool next_square(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take)
{
    (void)rules;
    uint64_t root = 0; /* becomes the largest whose square is below `from` */
    for (uint64_t bit = (uint64_t)1 << ((63 - __builtin_clzll(from | 1)) / 2); bit > 0; bit /= 2)
        if ((root | bit) * (root | bit) < from) root |= bit;
    return !__builtin_mul_overflow(root + 1, root + 1, take) && *take <= heap;
}

static uint64_t add_modulo(uint64_t a, uint64_t b, uint64_t modulus)
{
    return a < modulus - b ? a + b : a - (modulus - b);
}

static uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus)
{
    if (modulus <= UINT32_MAX) return a * b % modulus;
    uint64_t product = 0;
    for (; b > 0; b /= 2, a = add_modulo(a, a, modulus))
        if (b % 2) product = add_modulo(product, a, modulus);
    return product;
}

/* The Miller-Rabin test of an odd number, to a smaller base. */
static bool is_strong_probable_prime(uint64_t number, uint64_t base)
{
    int twos = __builtin_ctzll(number - 1);
    uint64_t power = 1;
    for (uint64_t odd = (number - 1) >> twos; odd > 0; odd /= 2) {
        if (odd % 2) power = multiply_modulo(power, base, number);
        base = multiply_modulo(base, base, number);
    }
    if (power == 1) return true;
    for (; twos > 1 && power != number - 1; twos--) power = multiply_modulo(power, power, number);
    return power == number - 1;
}

/* Exact: no composite below 2^64 passes for the first twelve primes (Sorenson and Webster), none
 * below 3215031751 for the first four, and none below 1373653 for the first two. */
static bool is_prime(uint64_t number)
{
    static const uint8_t primes[12] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (size_t i = 0; i < sizeof primes; i++)
        if (number % primes[i] == 0) return number == primes[i];
    size_t bases = number < 1373653 ? 2 : number < 3215031751U ? 4 : sizeof primes;
    for (size_t i = 0; i < bases; i++)
        if (!is_strong_probable_prime(number, primes[i])) return false;
    return true;
}

static bool next_prime(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take)
{
    (void)rules;
    for (*take = NIM_MAX(from, 2); *take <= heap && *take < UINT64_MAX; ++*take)
        if (is_prime(*take)) return true;
    return false;
}

static bool next_fibonacci(const nim_rules *rules, nim_heap heap, nim_heap from, nim_heap *take)
{
    (void)rules;
    uint64_t before = 1;
    for (*take = 1; *take < from; before = *take - before)
        if (__builtin_add_overflow(*take, before, take)) return false;
    return *take <= heap;
}

static const struct {
    const char *word, *text, *description;
    nim_take_fn next_take;
} sets[] = {
    {"squares", "take:squares", "take a square number from one row", next_square},
    {"primes", "take:primes", "take a prime number from one row", next_prime},
    {"fibonacci", "take:fibonacci", "take a Fibonacci number from one row", next_fibonacci},
};

static bool begins(nim_reader reader)
{
    return nim_accept_word(&reader, "take:") && nim_is_letter(nim_next_token(&reader));
}

static nim_status parse(nim_rules *rules, nim_reader *reader)
{
    nim_accept_word(reader, "take:");
    nim_next_token(reader);
    for (size_t i = 0; i < NIM_COUNT(sets); i++) {
        if (!nim_accept_word(reader, sets[i].word)) continue;
        rules->next_take = sets[i].next_take;
        rules->traits = (nim_traits){.fixed_amounts = true, .subtraction = true, .most_parts = 1};
        return nim_set_words(rules, sets[i].text, sets[i].description);
    }
    return nim_refuse_word(
        reader, NIM_BAD_INPUT, reader->at,
        "is not a set of amounts; write numbers, squares, primes, fibonacci or half");
}

const nim_syntax nim_numbers_syntax = {begins, parse};
