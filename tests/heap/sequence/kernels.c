/* The kernels against plain loops, on what no quick game reaches: large values and every unit. */
#include "heap/sequence/kernels/kernels.h"
#include "core/context.h"
#include "support.h"

enum { SPAN = 1 << 15, SPLITS = NIM_TURN * NIM_TEETH };

/* Fills combs with values below `span`, and notes those of their splits. */
static void make_combs(const nim_kernels *k, uint64_t *seed, size_t span, size_t count,
                       nim_comb combs[2][NIM_TURN], uint8_t *reached)
{
    static uint16_t small[SPLITS], large[SPLITS];
    const size_t splits = count * NIM_TEETH;
    for (size_t i = 0; i < splits; i++) {
        large[i] = (uint16_t)draw(seed, span);
        small[splits - 1 - i] = (uint16_t)draw(seed, span);
        reached[large[i] ^ small[splits - 1 - i]] = 1;
    }
    k->fill_combs(combs[0], count, large, (ptrdiff_t)count);
    k->fill_combs(combs[1], count, small + splits - count, -(ptrdiff_t)count);
}

START_TEST(marking_combs_marks_the_value_of_each_split)
{
    static uint8_t seen[SPAN], wanted[SPAN];
    static nim_comb combs[2][NIM_TURN];
    for (uint64_t seed = 10, count = NIM_GROUP; count <= NIM_TURN; count += NIM_GROUP)
        for (size_t rank = 0; kernels_at(rank); rank++) {
            memset(seen, 0, sizeof seen);
            memset(wanted, 0, sizeof wanted);
            make_combs(kernels_at(rank), &seed, SPAN, (size_t)count, combs, wanted);
            kernels_at(rank)->mark_combs(seen, combs[0], combs[1] + count - 1, (size_t)count);
            ck_assert_mem_eq(seen, wanted, sizeof seen);
        }
}
END_TEST

START_TEST(a_sift_marks_every_watched_value_and_no_false_one)
{
    static uint8_t seen[SPAN + 256], wanted[SPAN];
    static nim_comb combs[2][NIM_TURN];
    for (uint64_t seed = 11, round = 0; round < 256; round++)
        for (size_t rank = 0; kernels_at(rank); rank++) {
            const nim_kernels *k = kernels_at(rank);
            const size_t span = (size_t)256 << round % 8, one_in = 1 + (size_t)draw(&seed, 60),
                         count = NIM_GROUP * (1 + (size_t)draw(&seed, NIM_TURN / NIM_GROUP));
            /* Every other time it is just before the end of a sheet, or of the span. */
            size_t least = (size_t)draw(&seed, span);
            if (round / 16 % 2) least = ((least | 4095) & (span - 1)) - (size_t)draw(&seed, 50);
            memset(seen, 1, sizeof seen);
            for (size_t v = least; v < span; v++) seen[v] = v > least && draw(&seed, one_in) > 0;
            memcpy(wanted, seen, span);
            make_combs(k, &seed, span, count, combs, wanted);

            nim_watchlist watchlist = {.late = round / 8 % 2};
            /* The largest value may be barely half the span, while splits fill it. */
            const size_t end = round / 32 % 2 ? span : NIM_MAX(least, span / 2) + 1;
            const size_t watched = k->aim(&watchlist, seen, least, end);
            k->sift(seen, combs[0], combs[1] + count - 1, count, &watchlist);
            EXPECT(watched > least, "%s watches nothing", k->name);
            for (size_t v = 0; v < span; v++)
                EXPECT(seen[v] == wanted[v] || (!seen[v] && v >= watched), "%s, %zu", k->name, v);
        }
}
END_TEST

START_TEST(the_run_that_is_found_has_the_first_split_of_the_value)
{
    enum { COUNTED = 3 * NIM_RUN + 9 };
    for (size_t place = 0; place <= COUNTED; place++)
        for (size_t rank = 0; kernels_at(rank); rank++) {
            uint16_t low[COUNTED + 1] = {0}, high[COUNTED + 1] = {0};
            low[place] = 0x1203;
            high[COUNTED - place] = 0x0405;
            const size_t found = kernels_at(rank)->find_run(low, high + COUNTED, COUNTED, 0x1606);
            EXPECT(found <= place && place - found < (place < COUNTED ? NIM_RUN : 1), "%zu", place);
            ck_assert_uint_eq(kernels_at(rank)->find_run(low, high + COUNTED, COUNTED, 6), COUNTED);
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

/* Under the mask `bit`, the rare values are those without it. This gives a bit for each of a
 * unit's. */
static unsigned rare_below(size_t end, size_t bit, size_t unit)
{
    unsigned numbers = 0;
    for (size_t value = 0, number = 0; value < end; number += !(value++ & bit))
        if (!(value & bit) && number / NIM_UNIT == unit) numbers |= 1U << number % NIM_UNIT;
    return numbers;
}

START_TEST(a_heap_lacks_the_rare_values_below_its_own_that_no_source_reaches)
{
    uint8_t page[NIM_STRIPE + 300];
    nim_source sources[40];
    for (uint64_t seed = 13, round = 0; round < 120; round++) {
        const size_t unit = (size_t)round % 20, count = (size_t)draw(&seed, COUNT(sources) + 1);
        const unsigned dropped = (unsigned)draw(&seed, 7), bit = 1U << dropped;
        for (size_t i = 0; i < COUNT(page); i++)
            page[i] = (uint8_t)(draw(&seed, 9) ? draw(&seed, round % 3 ? 32 : NIM_PAGE) : NIM_PAGE);
        for (nim_source *s = sources; s < sources + count; s++)
            *s = (nim_source){-(int32_t)draw(&seed, 300), (uint32_t)draw(&seed, 32) * 0x01010101U};

        nim_lacks wanted = {0};
        uint16_t values[NIM_STRIPE];
        bool needs = false;
        for (size_t i = 0; i < NIM_STRIPE; i++) {
            values[i] = (uint16_t)(draw(&seed, 32 * unit + 1 + round % 7 * 8) | bit);
            unsigned lacks = rare_below(values[i], bit, unit);
            needs |= lacks != 0;
            for (const nim_source *s = sources; s < sources + count; s++) {
                const unsigned number = (page + 300 + s->at)[i] ^ (uint8_t)s->key;
                if (number < NIM_UNIT) lacks &= ~(1U << number);
            }
            wanted.rows[0][i] = (uint8_t)lacks;
            wanted.rows[1][i] = (uint8_t)(lacks >> 8);
            wanted.heaps[i / 64] |= (uint64_t)(lacks != 0) << i % 64;
        }
        for (size_t rank = 0; kernels_at(rank); rank++) {
            nim_lacks lacks;
            memset(&lacks, 0x55, sizeof lacks);
            ck_assert(kernels_at(rank)->need(&lacks, values, unit, dropped) == needs);
            kernels_at(rank)->witness(&lacks, page + 300, sources, count);
            ck_assert_mem_eq(lacks.rows, wanted.rows, sizeof lacks.rows);
            ck_assert_mem_eq(lacks.heaps, wanted.heaps, sizeof lacks.heaps);
        }
    }
}
END_TEST

/* One source in turn has a byte in the unit, so sharing can overlook nothing. */
START_TEST(a_long_list_of_witnesses_uses_each)
{
    enum { MOST = NIM_LONG_LIST + 6 };
    uint8_t page[MOST + NIM_STRIPE];
    nim_source sources[MOST];
    memset(page, 0x25, sizeof page);
    page[MOST - 1] = 0x49;
    for (size_t count = NIM_LONG_LIST; count <= MOST; count++)
        for (size_t rank = 0; kernels_at(rank); rank++) {
            for (size_t s = 0; s < MOST; s++)
                sources[s] = (nim_source){-(int32_t)s, (uint32_t)(0x40 + s % 16) * 0x01010101U};
            nim_lacks lacks;
            memset(&lacks, 0xFF, sizeof lacks);
            kernels_at(rank)->witness(&lacks, page + MOST - 1, sources, count);
            for (unsigned i = 0; i < NIM_STRIPE; i++)
                EXPECT((lacks.rows[0][i] | lacks.rows[1][i] << 8) ==
                           (i < count ? 0xFFFF ^ 1 << (9 ^ i % 16) : 0xFFFF),
                       "%s, heap %u", kernels_at(rank)->name, i);
        }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, marking_combs_marks_the_value_of_each_split);
    tcase_add_test(tests, a_sift_marks_every_watched_value_and_no_false_one);
    tcase_add_test(tests, the_run_that_is_found_has_the_first_split_of_the_value);
    tcase_add_test(tests, gathering_sets_the_bit_of_each_number);
    tcase_add_test(tests, a_heap_lacks_the_rare_values_below_its_own_that_no_source_reaches);
    tcase_add_test(tests, a_long_list_of_witnesses_uses_each);
}
