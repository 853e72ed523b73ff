/* Parsing, formatting and changing configurations. */
#include "support.h"

static const struct {
    const char *text, *heaps;
} readable[] = {
    {"1 3 5 7", "1 3 5 7"},
    {"[1,3,5,7]", "1 3 5 7"},
    {"(1; 3)\t{5}", "1 3 5"},
    {"\xEF\xBB\xBF\"1\",\"3\",,'5',\r\n", "1 3 5"},
    {"1\xC2\xA0"
     "3",
     "1 3"},
    {"1e18 2^40 15E3 0^0 0e99 1^999", "1000000000000000000 1099511627776 15000 1 0 1"},
    {"18446744073709551615", "18446744073709551615"},
    {"3 4 # 5 is left out", "3 4"},
    {"[100,200]", "100 200"},
    {"100, 200", "100 200"},
    {"100,200,3", "100 200 3"},
    {"5,10,200", "5 10 200"},
    {" ,; ", ""},
    {"3.0,4.00,0.000,1000.000,5.000000", "3 4 0 1000 5"},
    {"3.000000e+00 1.20E+01 9007199254740992.0", "3 12 9007199254740992"},
    {"\"1,2,3\",,", "1 2 3"},
    {"\"1, 5\"", "1 5"},
    {"[[1,2,3]]", "1 2 3"},
    {"[\"1\",\"2\"]", "1 2"},
    {"(3) (4)", "3 4"},
    {"\t1,5\t# indented", "1 5"},
    {"1,5,\t2", "1 5 2"},
    {"3,4,# 5 is left out", "3 4"},
    {"3,4,#", "3 4"},
    {"3 4\t#WON", "3 4"},
    {"#A,B,C", ""},
    {"####", ""},
    {"#### part 2", ""},
};

START_TEST(text_is_read_as_people_write_it)
{
    nim_heap heaps[8];
    size_t count;
    OK(nim_config_parse(readable[_i].text, strlen(readable[_i].text), heaps, 8, &count, NULL));
    words w = show((nim_config){heaps, count});
    ck_assert_str_eq(w.text, readable[_i].heaps);
}
END_TEST

static const struct {
    const char *text;
    nim_status status;
    size_t offset;
    const char *cause;
} refused[] = {
    {"3 1,000", NIM_BAD_INPUT, 2, "'1,000' could be one number or several"},
    {"12,345,678", NIM_BAD_INPUT, 0, "one number or several"},
    {"1 000", NIM_BAD_INPUT, 0, "one number or several"},
    {"1'234", NIM_BAD_INPUT, 0, "one number or several"},
    {"1,5;2", NIM_BAD_INPUT, 0, "decimal comma"},
    {"1.5", NIM_BAD_INPUT, 0, "decimal point"},
    {"2 -3", NIM_BAD_INPUT, 2, "'-3' is negative; write a whole number from 0 up"},
    {"2 \u22123", NIM_BAD_INPUT, 2, "'-3' is negative"},
    {"\u20133 4", NIM_BAD_INPUT, 0, "'-3' is negative"},
    {"\u20103", NIM_BAD_INPUT, 0, "'-3' is negative"},
    {"\u20123", NIM_BAD_INPUT, 0, "'-3' is negative"},
    {"\u20143", NIM_BAD_INPUT, 0, "'-3' is negative"},
    {"x\xBD", NIM_BAD_INPUT, 0, "'x?' is not a number"}, /* Latin-1 */
    {"2 - 3", NIM_BAD_INPUT, 2, "'-' is not a number"},
    {"\uFF11\uFF12x", NIM_BAD_INPUT, 0, "'?\?x' is not a number"},
    {"\u00BD", NIM_BAD_INPUT, 0, "2^40 (? stands for a character outside ASCII)"},
    {"1.2E+18", NIM_BAD_INPUT, 0, "spreadsheet"},
    {"1E+18", NIM_BAD_INPUT, 0, "spreadsheet"},
    {"heap1,heap2", NIM_BAD_INPUT, 0, "'heap1' is not a number"},
    {"3,#DIV/0!,5", NIM_BAD_INPUT, 2, "'#DIV/0!' is not a number"},
    {"1,####,3", NIM_BAD_INPUT, 2, "'####' is not a number"},
    {"1, #, 3", NIM_BAD_INPUT, 3, "'#' is not a number"},
    {"####;3", NIM_BAD_INPUT, 0, "'####' is not a number"},
    {"1\t###", NIM_BAD_INPUT, 2, "'###' is not a number"},
    {"1;#NV;3", NIM_BAD_INPUT, 2, "'#NV' is not a number"},
    {"#NV", NIM_BAD_INPUT, 0, "'#NV' is not a number"},
    {"1;#HI\u00C1NYZIK", NIM_BAD_INPUT, 2, "is not a number"},
    {"1\t#YOK\t3", NIM_BAD_INPUT, 2, "'#YOK' is not a number"},
    {"\"1,5\",\"2,5\"", NIM_BAD_INPUT, 1, "decimal comma"},
    {"3,\"1,5\"", NIM_BAD_INPUT, 3, "decimal comma"},
    {"1,5\t2", NIM_BAD_INPUT, 0, "decimal comma"},
    {"2\t1,5", NIM_BAD_INPUT, 2, "decimal comma"},
    {"[[1,2],[3,4]]", NIM_BAD_INPUT, 0, "several lists"},
    {"[[1],[2]]", NIM_BAD_INPUT, 0, "several lists"},
    {"[1,[2,3]]", NIM_BAD_INPUT, 0, "several lists"},
    {"(1,2) (3)", NIM_BAD_INPUT, 0, "several lists"},
    {"(1,2) [3,4]", NIM_BAD_INPUT, 0, "several lists"},
    {"\"1 2\",\"3 4\"", NIM_BAD_INPUT, 0, "several lists"},
    {"1.000", NIM_BAD_INPUT, 0, "decimal point"},
    {"1.0.0", NIM_BAD_INPUT, 0, "decimal point"},
    {"3.01", NIM_BAD_INPUT, 0, "decimal point"},
    {"3.", NIM_BAD_INPUT, 0, "decimal point"},
    {"9007199254740993.0", NIM_BAD_INPUT, 0, "decimal point"},
    {"1.25e+01", NIM_BAD_INPUT, 0, "spreadsheet"},
    {"3-4", NIM_BAD_INPUT, 0, "'3-4' is not a number"},
    {"\033[2J", NIM_BAD_INPUT, 0, "'?[2J'"},
    {"[1 2", NIM_BAD_INPUT, 4, "never closed"},
    {"1 2]", NIM_BAD_INPUT, 3, "not a number"},
    {"\xFF\xFE"
     "1",
     NIM_BAD_INPUT, 0, "UTF-16"},
    {"18446744073709551616", NIM_OVERFLOW, 0, "past 64 bits"},
    {"1 2^64", NIM_OVERFLOW, 2, "past 64 bits"},
    {"2e19", NIM_OVERFLOW, 0, "past 64 bits"},
};

START_TEST(doubtful_text_is_refused_by_name)
{
    nim_heap heaps[8];
    size_t count;
    nim_error error;
    const char *text = refused[_i].text;
    GIVES(nim_config_parse(text, strlen(text), heaps, 8, &count, &error), refused[_i].status);
    ck_assert_uint_eq(error.offset, refused[_i].offset);
    EXPECT(strstr(error.message, refused[_i].cause), "%s", error.message);
    if (strstr(error.message, "outside ASCII"))
        ck_assert(strstr(error.message, "?") < strrchr(error.message, '?'));
}
END_TEST

START_TEST(short_buffers_report_the_size_needed)
{
    size_t count;
    GIVES(nim_config_parse("1 2 3", 5, NULL, 0, &count, NULL), NIM_LIMIT);
    ck_assert_uint_eq(count, 3);
    char text[5];
    ck_assert_uint_eq(nim_config_format(CONFIG(10, 0, 300), text, sizeof text), 8);
    ck_assert_str_eq(text, "10 0");
    ck_assert_uint_eq(nim_config_format(CONFIG(10), NULL, 0), 2);
}
END_TEST

START_TEST(rows_keep_their_numbers_after_a_move)
{
    words emptied = show_after(CONFIG(1, 3, 5), &(nim_move){.index = 1});
    words split = show_after(CONFIG(1, 9, 5), &(nim_move){1, 4, {4, 1, 0, 2}});
    ck_assert_str_eq(emptied.text, "1 0 5");
    ck_assert_str_eq(split.text, "1 1 2 4 5");
    nim_heap heaps[2];
    size_t count;
    GIVES(nim_config_apply(CONFIG(4, 4), &(nim_move){0, 2, {1, 1}}, heaps, 2, &count), NIM_LIMIT);
    GIVES(nim_config_apply(CONFIG(4, 4), &(nim_move){.index = 2}, heaps, 2, &count), NIM_BAD_INPUT);
}
END_TEST

START_TEST(a_move_is_found_only_where_one_row_changes)
{
    nim_move move = {0};
    ck_assert(!nim_move_between(CONFIG(3, 4), CONFIG(1, 1), &move));
    ck_assert(!nim_move_between(CONFIG(3, 4), CONFIG(3, 4), &move));
    ck_assert(!nim_move_between(CONFIG(5), CONFIG(3, 0, 1), &move));
    ck_assert(same_move(&move, &(nim_move){0}));
    ck_assert(nim_move_between(CONFIG(2, 9, 4), CONFIG(2, 5, 3, 4), &move));
    ck_assert(same_move(&move, &(nim_move){1, 2, {3, 5}}));
    ck_assert(nim_move_between(CONFIG(2, 9), CONFIG(2, 0), &move));
    ck_assert(same_move(&move, &(nim_move){.index = 1}));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_move_is_found_only_where_one_row_changes);
    tcase_add_loop_test(tests, text_is_read_as_people_write_it, 0, COUNT(readable));
    tcase_add_loop_test(tests, doubtful_text_is_refused_by_name, 0, COUNT(refused));
    tcase_add_test(tests, short_buffers_report_the_size_needed);
    tcase_add_test(tests, rows_keep_their_numbers_after_a_move);
}
