/* Exhaustive search: both its methods against the bare definition, and its limits. */
#include "heap/solver/solver.h"
#include "support.h"

/* NOLINTNEXTLINE(misc-no-recursion): the definition, on a few matches. */
static bool wins_by_definition(const nim_rules *rules, nim_config config)
{
    nim_moves *moves;
    nim_move move;
    nim_config after;
    bool any = false, won = false;
    OK(nim_moves_new(rules, config, NULL, &moves));
    for (; !won && nim_moves_next(moves, &move, &after) == NIM_OK; any = true)
        won = !wins_by_definition(rules, after);
    nim_moves_free(moves);
    return any ? won : nim_rules_convention(rules) == NIM_MISERE;
}

static void expect_definition(game g, nim_config config)
{
    bool won;
    OK(nim_wins_bruteforce(g.solver, config, &won));
    EXPECT(won == wins_by_definition(g.rules, config), "%s on %s", nim_rules_text(g.rules),
           show(config).text);
}

START_TEST(search_follows_the_definition)
{
    for (uint64_t seed = 2, round = 0; round < 120; round++) {
        words text = round % 3 ? random_code(&seed) : random_list(&seed, "take:", 5);
        game g = open_game(text.text, (nim_convention)(round % 2));
        for_small_configs(g, 7, 7, expect_definition);
        close_game(g);
    }
}
END_TEST

static void expect_methods_to_agree(game g, nim_config config)
{
    nim_heap_search *s = &g.solver->search;
    nim_heap heaps[4];
    for (size_t i = 0; i < config.count; i++) heaps[i] = config.heaps[config.count - 1 - i];
    nim_config sorted = {heaps, config.count};
    bool swept, searched;
    if (!nim_box_holds(&s->sweep.sweep.box, sorted)) return;
    OK(nim_heap_sweep_wins(&s->sweep, sorted, &swept));
    OK(nim_search_wins(&s->search, sorted, nim_rules_convention(g.rules), &searched));
    EXPECT(swept == searched, "%s on %s", nim_rules_text(g.rules), show(sorted).text);
}

START_TEST(the_sweep_agrees_with_depth_first_search)
{
    static const char *const others[] = {"nim",    "take:squares", "0.123",
                                         "0.[12]", "0.0021",       "allbut:1,4"};
    for (uint64_t seed = 3, round = 0; round < 60; round++) {
        words text = random_list(&seed, "take:", 8);
        game g = open_game(round / 2 < COUNT(others) ? others[round / 2] : text.text,
                           (nim_convention)(round % 2));
        nim_heap a = 1 + draw(&seed, 4), b = a + draw(&seed, 5), c = b + draw(&seed, 5);
        OK(nim_sweep_cover(&g.solver->search.sweep.sweep, CONFIG(a, b, c, c + draw(&seed, 9))));
        for_small_configs(g, 30, 4, expect_methods_to_agree);
        ck_assert_uint_gt(g.solver->search.sweep.sweep.swept, 4);
        close_game(g);
    }
}
END_TEST

static bool searched(const char *rules, nim_config config)
{
    game g = open_game(rules, NIM_NORMAL);
    bool won;
    OK(nim_wins_bruteforce(g.solver, config, &won));
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_VALUES), 0);
    close_game(g);
    return won;
}

START_TEST(long_games_and_wide_keys_need_no_stack)
{
    ck_assert(searched("take:1-2", CONFIG(10000000)));
    ck_assert(!searched("take:1-2", CONFIG(9999999)));
    ck_assert(searched("take:1e13", CONFIG(1000010000000000007)));
    ck_assert(!searched("take:2^63", CONFIG(UINT64_MAX, UINT64_MAX - 1)));
    nim_heap ones[301];
    for (size_t i = 0; i < COUNT(ones); i++) ones[i] = 1;
    ck_assert(searched("kayles", (nim_config){ones, 301}) &&
              !searched("nim", (nim_config){ones, 300}));
}
END_TEST

START_TEST(the_table_serves_later_questions)
{
    game g = open_game(_i ? "kayles" : "nim", NIM_NORMAL);
    bool won;
    OK(nim_wins_bruteforce(g.solver, CONFIG(1, 3, 5, 7, 9), &won));
    uint64_t positions = nim_solver_statistic(g.solver, NIM_STAT_POSITIONS);
    uint64_t hits = nim_solver_statistic(g.solver, NIM_STAT_HITS);
    ck_assert(positions > 0 && hits > 0);
    OK(nim_wins_bruteforce(g.solver, CONFIG(9, 0, 7, 5, 3, 1), &won));
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_POSITIONS), positions);
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_HITS), hits + 1);
    close_game(g);
}
END_TEST

START_TEST(a_hopeless_search_stops_and_the_solver_goes_on)
{
    size_t calls = 0;
    nim_options options = {.size = sizeof options, .progress_user = &calls};
    if (_i % 2) options.progress = cancel_always;
    else options.memory_limit = 1 << 18;
    game g = open_game_with(_i / 2 ? "0.6" : "nim", NIM_MISERE, &options);
    bool won;
    GIVES(nim_wins_bruteforce(g.solver, CONFIG(100, 200, 300, 400), &won),
          _i % 2 ? NIM_CANCELLED : NIM_LIMIT);
    ck_assert_uint_eq(calls, (size_t)_i % 2);
    expect_definition(g, CONFIG(2, 3));
    close_game(g);
}
END_TEST

START_TEST(old_tables_give_way_to_a_new_question)
{
    nim_options options = {.size = sizeof options, .memory_limit = 1 << 16};
    game g = open_game_with("take:half", NIM_NORMAL, &options);
    for (nim_heap rows = 1; rows < 200; rows++) {
        nim_heap heaps[200] = {9, 6};
        for (size_t i = 2; i <= rows; i++) heaps[i] = 1;
        nim_config config = {heaps, (size_t)rows + 1};
        bool won;
        OK(nim_wins_bruteforce(g.solver, config, &won));
        ck_assert(won == wins(g, config));
    }
    close_game(g);
}
END_TEST

static const struct {
    const char *rules;
    nim_convention convention;
    nim_heap heaps[2];
} long_searches[] = {
    {"0.07", NIM_MISERE, {95}},             /* the table grows past a tick */
    {"4.[3]", NIM_MISERE, {25, 26}},        /* parts that equal other rows */
    {"nim", NIM_NORMAL, {1500, 1501}},      /* a sweep */
    {"nim", NIM_MISERE, {9000000}},         /* one loss with many marks, and many bits to clear */
    {"take:squares", NIM_NORMAL, {300000}}, /* many runs to list */
    {"take:1-99999,300000", NIM_NORMAL, {4000002}},
};

START_TEST(a_search_cancelled_at_every_tick_does_nothing_twice)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(long_searches[_i].rules, long_searches[_i].convention, &options),
         unbroken = open_game(long_searches[_i].rules, long_searches[_i].convention);
    nim_config config = {long_searches[_i].heaps, 2};
    bool won, wanted;
    OK(nim_wins_bruteforce(unbroken.solver, config, &wanted));
    PERSIST(nim_wins_bruteforce(g.solver, config, &won));
    ck_assert(calls > 1 && won == wanted);
    ck_assert_uint_eq(g.solver->search.search.effort.positions,
                      unbroken.solver->search.search.effort.positions);
    /* Only a listing that a cancel cuts short is begun again. */
    ck_assert_uint_le(g.solver->context.work, unbroken.solver->context.work / 100 * 101);
    ck_assert(won == wins(unbroken, config));
    close_game(g);
    close_game(unbroken);
}
END_TEST

START_TEST(a_cancelled_search_does_not_spoil_another)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(_i ? "kayles" : "nim", NIM_MISERE, &options),
         theory = open_game(_i ? "kayles" : "nim", NIM_MISERE);
    for (uint64_t seed = 4, round = 0; round < 60; round++) {
        nim_heap most = _i ? 30 : 3000;
        nim_config config = CONFIG(draw(&seed, most), draw(&seed, most));
        bool won;
        nim_status status = nim_wins_bruteforce(g.solver, config, &won);
        ck_assert(status == NIM_CANCELLED || (status == NIM_OK && won == wins(theory, config)));
    }
    ck_assert(calls > 0 && calls < 60);
    close_game(g);
    close_game(theory);
}
END_TEST

START_TEST(equal_rows_share_their_part_of_a_key)
{
    static nim_heap twos[20000];
    for (size_t i = 0; i < COUNT(twos); i++) twos[i] = 2;
    game g = open_game_with("0.07", NIM_MISERE,
                            &(nim_options){.size = sizeof(nim_options), .memory_limit = 4 << 20});
    bool won;
    OK(nim_wins_bruteforce(g.solver, (nim_config){twos, COUNT(twos)}, &won));
    ck_assert(won);
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_search_cancelled_at_every_tick_does_nothing_twice, 0,
                        COUNT(long_searches));
    tcase_add_loop_test(tests, a_cancelled_search_does_not_spoil_another, 0, 2);
    tcase_add_test(tests, equal_rows_share_their_part_of_a_key);
    tcase_add_test(tests, old_tables_give_way_to_a_new_question);
    tcase_add_test(tests, search_follows_the_definition);
    tcase_add_test(tests, the_sweep_agrees_with_depth_first_search);
    tcase_add_test(tests, long_games_and_wide_keys_need_no_stack);
    tcase_add_loop_test(tests, the_table_serves_later_questions, 0, 2);
    tcase_add_loop_test(tests, a_hopeless_search_stops_and_the_solver_goes_on, 0, 4);
}
