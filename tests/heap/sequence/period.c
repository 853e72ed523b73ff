/* Periods: published ones, and all that are claimed, against the plain definition. */
#include "heap/sequence/period/repeat.h"
#include "support.h"

/* The octal games' are from Achim Flammenkamp's tables of Sprague-Grundy values, and the long
 * all-but game's from Richard Nowakowski's list of unsolved problems. The hexadecimal games'
 * were seen up to heap 3,000. */
static const struct {
    const char *rules;
    uint64_t period, preperiod, saltus;
} published[] = {
    {"0.77", 12, 71, 0},
    {"0.07", 34, 53, 0},
    {"0.45", 20, 498, 0},
    {"0.156", 349, 3479, 0},
    {"0.644", 442, 3256, 0},
    {"0.356", 142, 7315, 0},
    {"0.127", 4, 46578, 0},
    {"0.16", 149459, 105351, 0},
    {"allbut:4,9,26,30", 13014, 243, 4702},
    {"nim", 1, 0, 1},
    {"lasker", 4, 1, 4},
    {"allbut:1-2", 3, 0, 1},
    {"take:1,2", 3, 0, 0},
    {"take:1,3", 2, 0, 0},
    {"take:1,2,5", 3, 0, 0},
    {"take:2,5,7", 22, 0, 0},
    {"0.8", 3, 1, 1},
    {"0.28", 53, 1, 16},
    {"0.3F", 6, 0, 3},
    {"0.F8", 6, 7, 4},
    {"0.9C", 36, 28, 16},
    {"0.A8", 4, 1, 2},
    {"0.169", 9, 1, 3},
};

START_TEST(published_periods_are_proved)
{
    game g = open_game(published[_i].rules, NIM_NORMAL);
    nim_period p;
    OK(nim_find_period(g.solver, UINT64_MAX, &p));
    ck_assert_uint_eq(p.period, published[_i].period);
    ck_assert_uint_eq(p.preperiod, published[_i].preperiod);
    ck_assert_uint_eq(p.saltus, published[_i].saltus);
    ck_assert(p.provable);
    close_game(g);
}
END_TEST

static bool holds(const uint64_t *values, size_t count, uint64_t from, uint64_t period)
{
    uint64_t saltus = values[from + period] - values[from];
    for (uint64_t n = from; n + period < count; n++)
        if (values[n + period] != values[n] + saltus) return false;
    return true;
}

/* Asks heap by heap, so as to get a claim at the first moment that the window allows one.
 * Returns whether there was a claim. */
static bool expect_true_claim(const char *text, nim_heap most, size_t times)
{
    game g = open_game(text, NIM_NORMAL);
    nim_period p = {0};
    for (nim_heap last = 1; last <= most && p.period == 0; last++)
        OK(nim_find_period(g.solver, last, &p));
    if (p.period > 0) {
        size_t count = times * (size_t)(p.checked_to + p.period) + 30;
        uint64_t *values = plain_values(g.rules, count);
        EXPECT(holds(values, count, p.preperiod, p.period), "%s breaks its period", text);
        EXPECT(values[p.preperiod + p.period] - values[p.preperiod] == p.saltus,
               "%s has another saltus", text);
        EXPECT(p.preperiod == 0 || !holds(values, count, p.preperiod - 1, p.period),
               "%s starts sooner", text);
        for (uint64_t shorter = 1; shorter < p.period; shorter++)
            EXPECT(!holds(values, count, p.preperiod, shorter), "%s has a shorter period", text);
        free(values);
    }
    close_game(g);
    return p.period > 0;
}

START_TEST(every_short_octal_period_holds_far_past_its_window)
{
    size_t claims = 0;
    for (unsigned code = 0; code < 1024; code++) {
        char text[8];
        snprintf(text, sizeof text, "%u.%03o", code / 512 * 4, code % 512);
        claims += expect_true_claim(text, 400, 6);
    }
    printf("%zu of 1024 codes settle by heap 400\n", claims);
    ck_assert_uint_gt(claims, 500);
}
END_TEST

START_TEST(periods_of_sets_and_of_many_parts_hold)
{
    size_t claims[3] = {0};
    for (uint64_t seed = 12, round = 0; round < 200; round++) {
        words take = random_list(&seed, "take:", 25), allbut = random_list(&seed, "allbut:", 10);
        words code = random_code(&seed);
        claims[0] += expect_true_claim(take.text, 2000, 10);
        claims[1] += expect_true_claim(allbut.text, 200, 5);
        claims[2] += expect_true_claim(code.text, 24, 3);
    }
    ck_assert(claims[0] > 150 && claims[1] > 150 && claims[2] > 10);
}
END_TEST

static const struct {
    const char *rules;
    nim_heap last, checked_to;
} unproved[] = {
    /* Kayles needs the values of the heaps below 2 * 71 + 2 * 12 + 2. */
    {"kayles", 166, 166}, {"0.4", 100, 100},  {"0.04", 900, 900},       {"0.004", 900, 900},
    {"0.F6", 1500, 1500}, {"grundy", 900, 0}, {"take:squares", 900, 0}, {"take:half", 900, 0},
};

START_TEST(no_period_is_claimed_without_a_proof)
{
    game g = open_game(unproved[_i].rules, NIM_NORMAL);
    nim_period p;
    OK(nim_find_period(g.solver, unproved[_i].last, &p));
    ck_assert_uint_eq(p.period, 0);
    ck_assert_uint_eq(p.checked_to, unproved[_i].checked_to);
    ck_assert(p.provable == (p.checked_to > 0));
    OK(nim_find_period(g.solver, unproved[_i].last + 1, &p));
    ck_assert_uint_eq(p.period, _i == 0 ? 12 : 0);
    close_game(g);
}
END_TEST

START_TEST(a_period_past_64_bits_is_an_overflow)
{
    game g = open_game("take:2^63-18446744073709551614", NIM_NORMAL);
    nim_period p;
    GIVES(nim_find_period(g.solver, 0, &p), NIM_OVERFLOW);
    close_game(g);
}
END_TEST

/* How many symbols at the end repeat at this shift. */
static size_t matching(const uint16_t *values, size_t count, bool steps, size_t shift)
{
    size_t length = 0;
    for (size_t n = count - 1; n >= shift + steps; n--, length++)
        if (values[n] - (steps ? values[n - 1] : 0) !=
            values[n - shift] - (steps ? values[n - shift - 1] : 0))
            break;
    return length;
}

/* Long stretches of a short pattern, with flaws, make every shift look promising. */
START_TEST(the_least_repeat_is_found_in_linear_work)
{
    static uint16_t values[12000];
    size_t found = 0, fingerprinted = 0;
    for (uint64_t seed = 14, round = 0; round < 300; round++) {
        size_t count = 2 + (size_t)draw(&seed, round % 10 ? 600 : COUNT(values) - 2);
        size_t pattern = 1 + (size_t)draw(&seed, 4), flaws = 2 + (size_t)draw(&seed, count);
        bool steps = round % 3 == 0;
        for (size_t n = 0; n < count; n++)
            values[n] = (uint16_t)(n % pattern + (n % flaws == 1 || draw(&seed, count) == 0) +
                                   (steps ? n : 0));
        size_t length = 1 + (size_t)draw(&seed, count - steps), shift = 1;
        nim_repeat r = {
            .count = count, .steps = steps, .length = length, .most = count - steps - length};
        nim_context context;
        OK(nim_context_init(&context, NULL));
        OK(nim_repeat_find(&r, &(nim_store){.values = values, .count = count}, &context, 0));
        while (shift <= r.most && matching(values, count, steps, shift) < length) shift++;
        EXPECT(shift > r.most
                   ? r.shift > r.most
                   : r.shift == shift && r.matched == matching(values, count, steps, shift),
               "round %d", (int)round);
        EXPECT(context.work < 300 * count, "round %d is slow", (int)round);
        found += shift <= r.most;
        fingerprinted += shift <= r.most && r.hashed > 0;
    }
    ck_assert(found > 50 && fingerprinted > 10);
}
END_TEST

/* Values without a pattern are skipped nearly unread, and a long match is read only once. */
START_TEST(a_repeat_costs_little_unless_it_nearly_holds)
{
    enum { VALUES = 40000 };
    static uint16_t values[VALUES];
    uint64_t seed = 15;
    for (size_t n = 0; n < VALUES; n++) values[n] = _i ? 7 : (uint16_t)draw(&seed, 100);
    nim_repeat r = {.count = VALUES, .length = VALUES / 2, .most = VALUES / 2};
    nim_context context;
    OK(nim_context_init(&context, NULL));
    OK(nim_repeat_find(&r, &(nim_store){.values = values, .count = VALUES}, &context, 0));
    ck_assert(_i ? r.shift == 1 : r.shift > r.most);
    ck_assert_uint_lt(context.work, _i ? 5 * VALUES : VALUES);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_least_repeat_is_found_in_linear_work);
    tcase_add_loop_test(tests, a_repeat_costs_little_unless_it_nearly_holds, 0, 2);
    tcase_add_loop_test(tests, published_periods_are_proved, 0, COUNT(published));
    tcase_add_test(lengthy, every_short_octal_period_holds_far_past_its_window);
    tcase_add_test(tests, periods_of_sets_and_of_many_parts_hold);
    tcase_add_loop_test(tests, no_period_is_claimed_without_a_proof, 0, COUNT(unproved));
    tcase_add_test(tests, a_period_past_64_bits_is_an_overflow);
}
