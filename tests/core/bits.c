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

void add_tests(TCase *tests)
{
    tcase_add_test(tests, lists_run_from_the_lowest_digit);
    tcase_add_test(tests, xor_is_as_long_as_the_longer_list);
    tcase_add_test(tests, nim_sum_is_the_xor_of_the_heaps);
}
