/* Reading rules, and their canonical text. */
#include "support.h"

static const struct {
    const char *text, *canonical, *description;
} written[] = {
    {" NIM ", "nim", "take any number from one row"},
    {"0.3[33]", "nim", NULL},
    {"take:1-18446744073709551615", "nim", NULL},
    {"Take: 2, 1", "take:1-2", "take 1 or 2 from one row"},
    {"0.3300", "take:1-2", NULL},
    {"take:4,1,3,3", "take:1,3-4", "take 1, 3 or 4 from one row"},
    {"take:9,3-5,2-4", "take:2-5,9", "take 2 to 5 or 9 from one row"},
    {"take:1\u20133, 5 \u2212 6", "take:1-3,5-6", NULL},
    {"dawsons\u2011kayles", "0.07", NULL},
    {"take:1e3", "take:1000", NULL},
    {"allbut:7,3,2", "allbut:2-3,7", "take any number but 2, 3 or 7 from one row"},
    {"0.30[3]", "allbut:2", NULL},
    {"0.3[03]", "0.[30]", NULL},
    {"0.[3030]", "0.[30]", NULL},
    {"kayles", "0.77", "in one row, take 1 or 2, leaving 0, 1 or 2 parts"},
    {".770[0]", "0.77", NULL},
    {"0.3f", "0.3F", NULL},
    {"0.3!7", "0.37", NULL},
    {"Dawson's Chess", "0.137", NULL},
    {"dawsons-kayles", "0.07", NULL},
    {"officers", "0.6", NULL},
    {"grundy", "4!.0", "in one row, split into 2 unequal parts"},
    {"lasker", "4.[3]", NULL},
    {"0.0", "0.0", "no row has a move"},
    {"take:SQUARES", "take:squares", NULL},
    {"take:primes", "take:primes", NULL},
    {"take:fibonacci", "take:fibonacci", NULL},
    {"take:half", "take:half", NULL},
    {"{1,3,4}", "take:1,3-4", NULL},
    {"S = {1, 3, 4}", "take:1,3-4", NULL},
    {"S(2,5)", "take:2,5", NULL},
    {"allbut:{2}", "allbut:2", NULL},
    {"Subtraction([2,3,7])", "take:2-3,7", NULL},
    {"game.heap.Subtraction(2, 7)", "take:2,7", NULL},
    {"Subtraction([2,3,7], allbut => true)", "allbut:2-3,7", NULL},
    {"game.heap.Subtraction({2,3,7},true)", "allbut:2-3,7", NULL},
    {"Subtraction([2,3,7], allbut=>false)", "take:2-3,7", NULL},
    {"TakeAndBreak(\"0.77\")", "0.77", NULL},
    {"game.heap.TakeAndBreak( \"0.3003330[3]\" )", "allbut:2-3,7", NULL},
    {"TakeAndBreak(\"{2=,3}.&33;\")", "{2=,3}.{0,5}", NULL},
    {"TakeAndBreak(4!.0)", "4!.0", NULL},
    {"game.heap.Nim", "nim", NULL},
    {"GrundysGame", "4!.0", NULL},
    {"game.heap.DawsonsKayles", "0.07", NULL},
    {"Grundy's game", "4!.0", NULL},
    {"Grundy\u2019s Game", "4!.0", NULL},
    {"Lasker's Nim", "4.[3]", NULL},
    {"\u00B7137", "0.137", NULL},
    {"0\u00B777", "0.77", NULL},
};

START_TEST(equal_rules_have_one_text)
{
    game g = open_game(written[_i].text, NIM_MISERE),
         again = open_game(written[_i].canonical, NIM_NORMAL);
    ck_assert_str_eq(nim_rules_text(g.rules), written[_i].canonical);
    ck_assert_str_eq(nim_rules_text(again.rules), written[_i].canonical);
    ck_assert_int_eq(nim_rules_convention(g.rules), NIM_MISERE);
    if (written[_i].description)
        ck_assert_str_eq(nim_rules_description(g.rules), written[_i].description);
    close_game(g);
    close_game(again);
}
END_TEST

static const struct {
    const char *text;
    size_t offset;
    const char *cause;
} malformed[] = {
    {"", 0, "empty; write a game such as nim"},
    {"kales", 0, "not the name of a game"},
    {"{1,3", 4, "'}' is missing"},
    {"{}", 1, "missing"},
    {"{1,3} 4", 6, "after the end"},
    {"Subtraction([1,2)", 16, "commas"},
    {"Subtraction([1,2]", 17, "')' is missing"},
    {"Subtraction([1], allbut => 1)", 26, "allbut => true"},
    {"Subtraction([1], allbut => true", 31, "')' is missing"},
    {"TakeAndBreak(\"0.77)", 18, "'\")' is missing"},
    {"TakeAndBreak(\"0.7W\")", 17, "0-9 and A-V"},
    {"TakeAndBreak(\"7\")", 14, "not a code"},
    {"TakeAndBreak(\"0.7\")7", 19, "after the end"},
    {"0.77\")", 4, "out of place"},
    {" Wythoff's game", 1, "'Wythoff's game' is a game, but not one of single heaps"},
    {"game.heap.Wythoff", 0, "nim_game_parse"},
    {"game.heap.FibonacciNim", 0, "nim_game_parse"},
    {"EuclidsGame", 0, "nim_game_parse"},
    {"StaircaseNim", 0, "nim_game_parse"},
    {"chomps", 0, "not the name of a game"},
    {"kayles; nim", 6, "nim_game_parse reads sums"},
    {"0.&7;;", 5, "nim_game_parse reads sums"},
    {"nim 3", 4, "after the end"},
    {"take 1-3", 4, "colon"},
    {"take:", 5, "missing"},
    {"take:1,,2", 7, "missing"},
    {"take:0-3", 5, "null move"},
    {"take:5-3", 5, "backwards"},
    {"take:1,000", 7, "thousands"},
    {"take:1 2", 7, "commas"},
    {"take:1.5", 5, "decimal point"},
    {"take:cubes", 5, "not a set of amounts"},
    {"allbut:1-18446744073709551615", 0, "every amount"},
    {"1.7", 0, "null move"},
    {"2.0", 0, "null move"},
    {"77", 0, "not a code"},
    {"1,2,3", 0, "take:"},
    {"0.7*", 3, "any number of parts"},
    {"{2+}.0", 2, "any number of parts"},
    {"0.{3,2+}", 5, "3 is listed twice"},
    {"0.{10+}", 3, "as in {9+}"},
    {"0.7^3", 3, "in braces"},
    {"0.7^{3", 3, "in braces"},
    {"0.^{3}", 2, "must follow a digit"},
    {"0.{2,9}", 5, "more than 8 parts"},
    {"0.&512;", 3, "more than 8 parts"},
    {"0.&33", 5, "';' must end"},
    {"0.3&", 4, "number is missing"},
    {"0.{2,2!}", 5, "twice"},
    {"0.{2!,3}=", 8, "not both"},
    {"0.{2 3}", 5, "comma"},
    {"20.017", 0, "add counters"},
    {"0.7W", 3, "0-9 and A-V"},
    {"0.!", 2, "follow a digit"},
    {"0.[3", 4, "ends too soon"},
    {"0.[3]7", 5, "out of place"},
};

START_TEST(malformed_rules_are_refused_by_name)
{
    nim_rules *rules;
    nim_error error;
    GIVES(nim_rules_parse(malformed[_i].text, NIM_NORMAL, NULL, &rules, &error), NIM_BAD_INPUT);
    ck_assert_ptr_null(rules);
    EXPECT(strstr(error.message, malformed[_i].cause), "%s", error.message);
    ck_assert_uint_eq(error.offset, malformed[_i].offset);
}
END_TEST

START_TEST(every_other_game_of_the_catalogue_is_sent_to_nim_game_parse)
{
    size_t refused = 0;
    for (size_t i = 0; nim_catalogue(i); i++) {
        nim_rules *rules;
        nim_error error;
        if (nim_rules_parse(nim_catalogue(i), NIM_NORMAL, NULL, &rules, &error) != NIM_OK) {
            EXPECT(strstr(error.message, "nim_game_parse"), "%s", error.message);
            refused++;
        }
        nim_rules_free(rules);
    }
    ck_assert_uint_ge(refused, 7);
}
END_TEST

START_TEST(rules_past_a_limit_are_refused)
{
    enum { BYTES = (1 << 24) + 1 };
    nim_rules *rules;
    char *text = calloc(BYTES + 1, 1);
    EXPECT(text, "out of memory");
    memset(text, '7', 4097);
    text[0] = '.';
    GIVES(nim_rules_parse(text, NIM_NORMAL, NULL, &rules, NULL), NIM_LIMIT);
    text[4096] = '\0';
    close_game(open_game(text, NIM_NORMAL));
    GIVES(nim_rules_parse(memset(text, ' ', BYTES), NIM_NORMAL, NULL, &rules, NULL), NIM_LIMIT);
    GIVES(nim_rules_from_amounts((nim_heap *)(void *)text, (1 << 19) + 1, NIM_NORMAL, NULL, &rules),
          NIM_LIMIT);
    GIVES(nim_rules_parse("take:2^64", NIM_NORMAL, NULL, &rules, NULL), NIM_OVERFLOW);
    GIVES(nim_rules_parse("nim", (nim_convention)2, NULL, &rules, NULL), NIM_BAD_INPUT);
    free(text);
}
END_TEST

START_TEST(amounts_make_the_same_rules_as_text)
{
    nim_rules *rules;
    GIVES(nim_rules_from_amounts((nim_heap[]){1, 0}, 2, NIM_NORMAL, NULL, &rules), NIM_BAD_INPUT);
    GIVES(nim_rules_from_amounts(NULL, 0, NIM_NORMAL, NULL, &rules), NIM_BAD_INPUT);
    OK(nim_rules_from_amounts((nim_heap[]){7, 2, 3, 2}, 4, NIM_NORMAL, NULL, &rules));
    ck_assert_str_eq(nim_rules_text(rules), "take:2-3,7");
    nim_rules_free(rules);
}
END_TEST

START_TEST(marks_have_one_canonical_text)
{
    static const char *const same[][2] = {{"0.0^{2}7^{ 3 }1^{0}", "0.00777"},
                                          {"0.[3!^{2}7]", "0.[337]"},
                                          {"0.{2,3}", "0.C"},
                                          {"0.7?", "0.7!"},
                                          {"0.{3?,2!}", "0.C?"},
                                          {"0.&33;", "0.{0,5}"},
                                          {"0.&7;&7;", "0.77"},
                                          {"{2}!.0", "4!.0"},
                                          {"0.{0,1}=", "take:1"},
                                          {"0.[{2=}4=]", "0.[4=]"},
                                          {"{5,2}= . 0", "{2=,5=}.0"},
                                          {"0.{1,2=,3}", "0.{1,2=,3}"},
                                          {"0.&7; ; nim", "0.7; nim"},
                                          {"0.&7;;", "0.7;"}};
    for (size_t i = 0; i < COUNT(same); i++) {
        nim_game *g = parse_game(same[i][0], NIM_NORMAL, NULL);
        ck_assert_str_eq(nim_game_text(g), same[i][1]);
        nim_game_free(g);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, marks_have_one_canonical_text);
    tcase_add_loop_test(tests, equal_rules_have_one_text, 0, COUNT(written));
    tcase_add_loop_test(tests, malformed_rules_are_refused_by_name, 0, COUNT(malformed));
    tcase_add_test(tests, every_other_game_of_the_catalogue_is_sent_to_nim_game_parse);
    tcase_add_test(tests, rules_past_a_limit_are_refused);
    tcase_add_test(tests, amounts_make_the_same_rules_as_text);
}
