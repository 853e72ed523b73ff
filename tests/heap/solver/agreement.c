/* Theory against search: the outcome, and every winning move. */
#include "support.h"

static void expect_agreement(game g, nim_config config)
{
    const char *name = nim_rules_text(g.rules);
    nim_moves *all, *winning;
    nim_move move, claimed, best;
    nim_config after;
    bool won, best_wins, reply_wins, first = true;
    OK(nim_wins_bruteforce(g.solver, config, &won));
    nim_status status = nim_optimal_move(g.solver, config, &best, &best_wins);
    EXPECT(wins(g, config) == won && best_wins == won, "%s on %s", name, show(config).text);

    OK(nim_moves_new(g.rules, config, NULL, &all));
    OK(nim_winning_moves(g.solver, config, &winning));
    while (nim_moves_next(all, &move, &after) == NIM_OK) {
        OK(nim_wins_bruteforce(g.solver, after, &reply_wins));
        if (first && (!won || !reply_wins)) {
            EXPECT(status == NIM_OK && same_move(&move, &best), "%s on %s", name,
                   show(config).text);
            first = false;
        }
        if (reply_wins) continue;
        EXPECT(nim_moves_next(winning, &claimed, NULL) == NIM_OK && same_move(&move, &claimed),
               "%s on %s misses %s", name, show(config).text, show(after).text);
    }
    EXPECT(nim_moves_next(winning, &claimed, NULL) == NIM_NO_MOVE &&
               first == (status == NIM_NO_MOVE),
           "%s on %s has a move too many", name, show(config).text);
    nim_moves_free(all);
    nim_moves_free(winning);
}

static void expect_for_rules(const char *text, int convention, nim_heap total, size_t rows)
{
    game g = open_game(text, (nim_convention)convention);
    for_small_configs(g, total, rows, expect_agreement);
    close_game(g);
}

static const char *const named[] = {
    "nim",    "take:squares", "take:primes", "take:fibonacci", "take:half",
    "lasker", "grundy",       "officers",    "dawsons-chess",  "0.[30]",
    "take:3", "take:2-5",     "allbut:1-2",  "kayles"};

START_TEST(named_games_agree)
{
    expect_for_rules(named[_i / 2], _i % 2, 20, 6);
}
END_TEST

START_TEST(subtraction_sets_agree)
{
    for (uint64_t seed = 4, round = 0; round < 150; round++) {
        words text = random_list(&seed, round % 4 ? "take:" : "allbut:", 9);
        expect_for_rules(text.text, _i, 22, 3);
    }
}
END_TEST

START_TEST(codes_agree)
{
    for (uint64_t seed = 5, round = 0; round < 200; round++) {
        words text = random_code(&seed);
        expect_for_rules(text.text, _i, 13, 4);
    }
}
END_TEST

START_TEST(callbacks_agree)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        game g;
        OK(nim_rules_from_callback(list_at_random, &seed, (nim_convention)_i, NULL, &g.rules));
        OK(nim_solver_new(g.rules, NULL, &g.solver));
        for_small_configs(g, 12, 3, expect_agreement);
        close_game(g);
    }
}
END_TEST

static void expect_outcome(game g, nim_config config)
{
    bool won;
    OK(nim_wins_bruteforce(g.solver, config, &won));
    EXPECT(wins(g, config) == won, "%s", show(config).text);
}

/* The last of the families begins at 25 + 9 + 9 + 1. */
START_TEST(misere_kayles_agrees_in_every_family)
{
    game g = open_game("kayles", NIM_MISERE);
    ck_assert_int_eq(nim_solver_method(g.solver), NIM_BY_MISERE_KAYLES);
    for_small_configs(g, 48, 5, expect_outcome);
    for (nim_heap heap = 20; heap <= 56; heap++) expect_agreement(g, CONFIG(heap, heap % 2));
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, named_games_agree, 0, 2 * COUNT(named));
    tcase_add_loop_test(tests, subtraction_sets_agree, 0, 2);
    tcase_add_loop_test(tests, codes_agree, 0, 2);
    tcase_add_loop_test(tests, callbacks_agree, 0, 2);
    tcase_add_test(tests, misere_kayles_agrees_in_every_family);
}
