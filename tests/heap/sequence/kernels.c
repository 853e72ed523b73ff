/* The kernels against plain loops, on what no quick game reaches: large values and every unit. */
#include "heap/sequence/kernels/kernels.h"
#include "core/context.h"
#include "support.h"

START_TEST(a_sift_marks_every_watched_value_and_no_false_one)
{
    enum { SPAN = 1 << 15, RUNS = NIM_TURN, STRIDE = NIM_RUN + 3, SPLITS = RUNS * STRIDE };
    static uint16_t small[SPLITS], large[SPLITS];
    static uint8_t digits[4][SPLITS], seen[SPAN + 256], wanted[SPAN];
    for (uint64_t seed = 11, round = 0; round < 64; round++)
        for (size_t rank = 0; kernels_at(rank); rank++) {
            const nim_kernels *k = kernels_at(rank);
            const size_t span = (size_t)256 << round % 8, least = (size_t)draw(&seed, span);
            const size_t runs = 1 + (size_t)draw(&seed, RUNS), one_in = 1 + (size_t)draw(&seed, 60);
            memset(seen, 1, sizeof seen);
            for (size_t v = 0; v < span; v++)
                seen[v] = wanted[v] = v < least || draw(&seed, one_in) > 0;
            for (size_t i = 0; i < SPLITS; i++) {
                unsigned a = (unsigned)draw(&seed, span), b = (unsigned)draw(&seed, span);
                small[SPLITS - 1 - i] = (uint16_t)a;
                large[i] = (uint16_t)b;
                for (size_t side = 0; side < 2; side++) {
                    digits[2 * side][i] = (uint8_t)((side ? b : a) % (1U << k->digit_bits));
                    digits[2 * side + 1][i] = (uint8_t)((side ? b : a) >> k->digit_bits);
                }
                wanted[a ^ b] |= i % STRIDE < NIM_RUN && i / STRIDE < runs;
            }
            nim_watchlist watchlist;
            size_t watched = k->aim(&watchlist, seen, least, span);
            k->sift(&watchlist,
                    &(nim_splits){small + SPLITS - 1,
                                  large,
                                  {digits[0], digits[1]},
                                  {digits[2], digits[3]},
                                  runs,
                                  STRIDE},
                    seen);
            EXPECT(watched > least, "%s watches nothing", k->name);
            for (size_t v = 0; v < span; v++)
                EXPECT(seen[v] == wanted[v] || (!seen[v] && v >= watched), "%s, %zu", k->name, v);
        }
}
END_TEST

START_TEST(gathering_sets_the_bit_of_each_number)
{
    uint64_t seed = 12;
    uint8_t page[400];
    nim_source sources[9];
    for (size_t units = 1; units <= 8; units++)
        for (size_t rank = 0; kernels_at(rank); rank++) {
            nim_reach reach = {{{0}}}, wanted = {{{0}}};
            reach.rows[1][5] = wanted.rows[1][5] = 4;
            for (size_t i = 0; i < COUNT(page); i++) page[i] = (uint8_t)draw(&seed, NIM_PAGE + 1);
            for (nim_source *s = sources; s < sources + COUNT(sources); s++) {
                *s = (nim_source){-(int32_t)draw(&seed, 300),
                                  (uint32_t)draw(&seed, NIM_PAGE) * 0x01010101U};
                for (size_t i = 0; i < NIM_BLOCK; i++) {
                    size_t number = (page + 300 + s->at)[i] ^ (uint8_t)s->key;
                    if (number < NIM_UNIT * units)
                        wanted.rows[number / 8][i] |= (uint8_t)(1U << number % 8);
                }
            }
            kernels_at(rank)->gather(reach.rows[0], page + 300, sources, COUNT(sources), units);
            ck_assert_mem_eq(&reach, &wanted, sizeof reach);
        }
}
END_TEST

/* Under the mask 2^dropped, the rare values are those without that bit. */
START_TEST(a_heap_lacks_the_rare_values_below_its_own_that_it_does_not_reach)
{
    for (uint64_t seed = 13, round = 0; round < 300; round++) {
        const size_t units = 1 + (size_t)round % NIM_MOST_UNITS;
        const unsigned dropped = (unsigned)draw(&seed, 7), bit = 1U << dropped;
        nim_reach given, wanted = {{{0}}};
        uint16_t values[NIM_BLOCK];
        uint64_t open = 0;
        memset(&given, 0xFF, sizeof given);
        for (size_t i = 0; i < NIM_BLOCK; i++) {
            values[i] = (uint16_t)(draw(&seed, 36 * units) | bit);
            given.rows[draw(&seed, 2 * units)][i] = (uint8_t)draw(&seed, 256);
            for (size_t value = 0, number = 0; value < values[i]; number += !(value++ & bit)) {
                bool held = number < NIM_UNIT * units;
                if (value & bit || (held && given.rows[number / 8][i] >> number % 8 & 1)) continue;
                open |= (uint64_t)1 << i;
                if (held) wanted.rows[number / 8][i] |= (uint8_t)(1U << number % 8);
            }
        }
        for (size_t rank = 0; kernels_at(rank); rank++) {
            nim_reach reach = given;
            ck_assert_uint_eq(kernels_at(rank)->lack(&reach, units, values, dropped), open);
            ck_assert_mem_eq(&reach, &wanted, 2 * units * NIM_BLOCK);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_sift_marks_every_watched_value_and_no_false_one);
    tcase_add_test(tests, gathering_sets_the_bit_of_each_number);
    tcase_add_test(tests, a_heap_lacks_the_rare_values_below_its_own_that_it_does_not_reach);
}
