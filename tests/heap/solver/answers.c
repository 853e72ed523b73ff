/* Known answers, among them those that other Nim programs have got wrong; and huge heaps. */
#include "support.h"

static const struct {
    const char *rules, *heaps, *after;
    nim_convention convention;
    bool wins;
} known[] = {
    {"take:2,3", "4", "1", NIM_NORMAL, true},
    {"nim", "2 4", "2 2", NIM_NORMAL, true},
    {"take:1-3", "15", "12", NIM_NORMAL, true},
    {"take:1-3", "15", "13", NIM_MISERE, true},
    {"take:1-3", "12", "11", NIM_NORMAL, false},
    {"nim", "1 1", "0 1", NIM_MISERE, true},
    {"nim", "1 1 1", "0 1 1", NIM_MISERE, false},
    {"nim", "1 1 2", "1 1 1", NIM_MISERE, true},
    {"nim", "", NULL, NIM_NORMAL, false},
    {"nim", "", NULL, NIM_MISERE, true},
    {"take:3", "2 1", NULL, NIM_MISERE, true},
    {"kayles", "3", "1 1", NIM_NORMAL, true},
    {"kayles", "1 5", "0 5", NIM_MISERE, false},
    {"kayles", "8", "1 5", NIM_MISERE, true},
    {"nim", "18446744073709551615", "0", NIM_NORMAL, true},
    {"lasker", "18446744073709551615", "0", NIM_NORMAL, true},
    {"take:2^63-18446744073709551614", "18446744073709551615", "9223372036854775807", NIM_NORMAL,
     true},
};

START_TEST(known_positions_get_their_known_moves)
{
    game g = open_game(known[_i].rules, known[_i].convention);
    nim_heap heaps[4];
    nim_config config = {heaps, 0};
    nim_move move;
    bool won;
    OK(nim_config_parse(known[_i].heaps, strlen(known[_i].heaps), heaps, 4, &config.count, NULL));
    GIVES(nim_optimal_move(g.solver, config, &move, &won), known[_i].after ? NIM_OK : NIM_NO_MOVE);
    ck_assert(won == known[_i].wins);
    if (known[_i].after) {
        words after = show_after(config, &move);
        ck_assert_str_eq(after.text, known[_i].after);
    }
    close_game(g);
}
END_TEST

START_TEST(solvers_of_different_rules_share_nothing)
{
    game two = open_game("take:1-2", NIM_NORMAL), three = open_game("take:1-3", NIM_NORMAL);
    for (nim_heap heap = 0; heap < 50; heap++) {
        bool a, b;
        OK(nim_wins_bruteforce(two.solver, CONFIG(heap), &a));
        OK(nim_wins_bruteforce(three.solver, CONFIG(heap), &b));
        ck_assert(a == (heap % 3 != 0) && b == (heap % 4 != 0));
        ck_assert(wins(two, CONFIG(heap)) == a && wins(three, CONFIG(heap)) == b);
    }
    close_game(two);
    close_game(three);
}
END_TEST

static const char *const settled[] = {
    "nim",       "kayles", "dawsons-chess",  "take:2,5,7",   "take:3-8",
    "take:half", "lasker", "allbut:1",       "allbut:2,3,7", "4.3",
    "0.156",     "0.75",   "take:1e18-2e18", "0.F3",         "4.7J"};

START_TEST(huge_heaps_get_legal_winning_moves_at_once)
{
    game g = open_game(settled[_i], NIM_NORMAL);
    for (uint64_t seed = 6, round = 0; round < 100; round++) {
        nim_heap heaps[16] = {UINT64_MAX - round, draw(&seed, UINT64_MAX), draw(&seed, 99)};
        nim_config config = {heaps, 3};
        nim_move move;
        bool won;
        OK(nim_optimal_move(g.solver, config, &move, &won));
        OK(nim_check_move(g.rules, config, &move, NULL));
        OK(nim_config_apply(config, &move, heaps, COUNT(heaps), &config.count));
        ck_assert(wins(g, config) != won);
    }
    ck_assert_uint_lt(nim_solver_statistic(g.solver, NIM_STAT_VALUES), 10000);
    close_game(g);
}
END_TEST

/* The cursor skips by the period, the saltus or a formula; here every move is looked at. */
static void expect_all_winners(game g, nim_config config)
{
    nim_moves *all, *winning;
    nim_move move, claimed;
    nim_config after;
    OK(nim_moves_new(g.rules, config, NULL, &all));
    OK(nim_winning_moves(g.solver, config, &winning));
    while (nim_moves_next(all, &move, &after) == NIM_OK)
        EXPECT(wins(g, after) || (nim_moves_next(winning, &claimed, NULL) == NIM_OK &&
                                  same_move(&move, &claimed)),
               "%s misses %s", show(config).text, show(after).text);
    GIVES(nim_moves_next(winning, &claimed, NULL), NIM_NO_MOVE);
    nim_moves_free(all);
    nim_moves_free(winning);
}

START_TEST(shortcuts_miss_no_winning_move)
{
    game g = open_game(settled[_i], NIM_NORMAL);
    uint64_t largest = strpbrk(settled[_i], "FJ") ? 70 : 900;
    value_of(g, UINT64_MAX - 1);
    for (uint64_t seed = 7, round = 0; round < 60; round++)
        expect_all_winners(g, CONFIG(draw(&seed, largest), draw(&seed, largest), draw(&seed, 30)));
    close_game(g);
}
END_TEST

START_TEST(every_lower_value_has_a_move)
{
    game g = open_game(settled[_i], NIM_MISERE);
    nim_config config = CONFIG(1000003, 27);
    nim_move move;
    uint64_t now, parts;
    OK(nim_value(g.solver, config, &now));
    for (uint64_t value = now > 50 ? now - 50 : 0; value < now; value++) {
        OK(nim_move_to_value(g.solver, config, value, &move));
        OK(nim_check_move(g.rules, config, &move, NULL));
        OK(nim_value(g.solver, (nim_config){move.parts, move.part_count}, &parts));
        ck_assert_uint_eq(parts ^ value_of(g, config.heaps[1 - move.index]), value);
    }
    GIVES(nim_move_to_value(g.solver, config, now, &move), NIM_NO_MOVE);
    GIVES(nim_move_to_value(g.solver, config, UINT64_MAX, &move), NIM_NO_MOVE);
    close_game(g);
}
END_TEST

START_TEST(a_value_never_wraps)
{
    game g = open_game("lasker", NIM_NORMAL);
    uint64_t values[2];
    GIVES(nim_value(g.solver, CONFIG(UINT64_MAX), values), NIM_OVERFLOW);
    GIVES(nim_heap_values(g.solver, UINT64_MAX - 1, 2, values), NIM_OVERFLOW);
    GIVES(nim_heap_values(g.solver, UINT64_MAX, 2, values), NIM_OVERFLOW);
    OK(nim_value(g.solver, CONFIG(UINT64_MAX, 5, UINT64_MAX), values));
    ck_assert_uint_eq(values[0], 5);
    ck_assert(!wins(g, CONFIG(UINT64_MAX, UINT64_MAX)));
    close_game(g);
}
END_TEST

START_TEST(only_the_values_needed_are_computed)
{
    game g = open_game("officers", NIM_NORMAL);
    wins(g, CONFIG(1000, 3));
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_VALUES), 1001);
    wins(g, CONFIG(500));
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_VALUES), 1001);
    ck_assert_ptr_null(nim_values_formula(g.solver));
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, known_positions_get_their_known_moves, 0, COUNT(known));
    tcase_add_test(tests, solvers_of_different_rules_share_nothing);
    tcase_add_loop_test(tests, huge_heaps_get_legal_winning_moves_at_once, 0, COUNT(settled));
    tcase_add_loop_test(tests, shortcuts_miss_no_winning_move, 0, COUNT(settled));
    tcase_add_loop_test(tests, every_lower_value_has_a_move, 0, COUNT(settled));
    tcase_add_test(tests, a_value_never_wraps);
    tcase_add_test(tests, only_the_values_needed_are_computed);
}
