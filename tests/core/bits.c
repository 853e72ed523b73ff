/* Binary lists and the nim-sum. */
#include "support.h"

static words digits(nim_bits bits)
{
    words w = {""};
    for (size_t i = 0; i < bits.length; i++) w.text[i] = (char)('0' + bits.digits[i]);
    return w;
}

static void expect_digits(nim_bits bits, const char *wanted)
{
    words w = digits(bits);
    ck_assert_str_eq(w.text, wanted);
}

START_TEST(lists_run_from_the_lowest_digit)
{
    expect_digits(nim_dec2bin_inv(32), "000001");
    expect_digits(nim_dec2bin_inv(0), "");
    ck_assert_uint_eq(nim_bin_inv2dec((nim_bits){5, {0, 0, 0, 0, 1}}), 16);
    ck_assert_uint_eq(nim_bin_inv2dec(nim_dec2bin_inv(UINT64_MAX)), UINT64_MAX);
}
END_TEST

START_TEST(xor_is_as_long_as_the_longer_list)
{
    expect_digits(nim_xor(nim_dec2bin_inv(16), nim_dec2bin_inv(32)), "000011");
    expect_digits(nim_xor(nim_dec2bin_inv(5), nim_dec2bin_inv(5)), "000");
    nim_bits lists[] = {nim_dec2bin_inv(16), nim_dec2bin_inv(48), nim_dec2bin_inv(19)};
    expect_digits(nim_xor_all(lists, 3), "110011");
    expect_digits(nim_xor_all(NULL, 0), "");
}
END_TEST

START_TEST(nim_sum_is_the_xor_of_the_heaps)
{
    ck_assert_uint_eq(nim_sum(CONFIG(1, 2, 4, 8)), 15);
    ck_assert_uint_eq(nim_sum(CONFIG(2, 3, 8)), 9);
    ck_assert_uint_eq(nim_sum(CONFIG(5, 3, 6)), 0);
    ck_assert(!nim_bouton_wins(CONFIG(1, 3, 5, 7)) && nim_bouton_wins(CONFIG(3, 4, 5)));
    for (uint64_t seed = 1, i = 0; i < 1000; i++) {
        nim_heap a = draw(&seed, UINT64_MAX) >> i % 64, b = draw(&seed, UINT64_MAX);
        ck_assert_uint_eq(nim_sum(CONFIG(a, b, i)), a ^ b ^ i);
    }
}
END_TEST

/* The least number that is no a'b + ab' + a'b' with a' < a and b' < b. */
START_TEST(the_nim_product_follows_its_definition)
{
    enum { SIZE = 40 };
    static uint8_t product[SIZE][SIZE];
    for (size_t a = 0; a < SIZE; a++) {
        for (size_t b = 0; b < SIZE; b++) {
            bool seen[256] = {false};
            for (size_t i = 0; i < a; i++)
                for (size_t j = 0; j < b; j++)
                    seen[product[i][b] ^ product[a][j] ^ product[i][j]] = true;
            while (seen[product[a][b]]) product[a][b]++;
            EXPECT(nim_product(a, b) == product[a][b], "%zu times %zu", a, b);
        }
    }
    ck_assert_uint_eq(nim_product(5, 8), 3);
    ck_assert_uint_eq(nim_product(8, 8), 13);
    ck_assert_uint_eq(nim_product(UINT64_MAX, UINT64_MAX), 11290409524105353207U);
}
END_TEST

START_TEST(nim_arithmetic_is_a_field)
{
    ck_assert_uint_eq(nim_inverse(0), 0);
    for (uint64_t seed = 1, i = 0; i < 300; i++) {
        uint64_t a = draw(&seed, UINT64_MAX) >> i % 64 | 1, b = draw(&seed, UINT64_MAX),
                 c = draw(&seed, UINT64_MAX);
        ck_assert_uint_eq(nim_product(a, nim_inverse(a)), 1);
        ck_assert_uint_eq(nim_product(a, b ^ c), nim_product(b, a) ^ nim_product(c, a));
        ck_assert_uint_eq(nim_product(a, nim_product(b, c)), nim_product(nim_product(a, b), c));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_nim_product_follows_its_definition);
    tcase_add_test(tests, nim_arithmetic_is_a_field);
    tcase_add_test(tests, lists_run_from_the_lowest_digit);
    tcase_add_test(tests, xor_is_as_long_as_the_longer_list);
    tcase_add_test(tests, nim_sum_is_the_xor_of_the_heaps);
}
