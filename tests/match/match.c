/* Matches, and the computer opponent. */
#include "support.h"

/* NOLINTNEXTLINE(misc-no-recursion): small games are short. */
static void expect_victory(game g, nim_match *match, int computer)
{
    if (nim_match_winner(match) >= 0) {
        EXPECT(nim_match_winner(match) == computer, "lost %s", nim_rules_text(g.rules));
        return;
    }
    words before = show(nim_match_config(match));
    nim_moves *moves;
    nim_move move;
    OK(nim_moves_new(g.rules, nim_match_config(match), NULL, &moves));
    for (bool more = true; more && nim_moves_next(moves, &move, NULL) == NIM_OK;) {
        more = nim_match_turn(match) != computer;
        if (!more) OK(nim_match_choose(match, NIM_LEVEL_PERFECT, 1, &move));
        OK(nim_match_play(match, &move, NULL));
        expect_victory(g, match, computer);
        OK(nim_match_undo(match));
        EXPECT(strcmp(before.text, show(nim_match_config(match)).text) == 0, "undo on %s",
               before.text);
    }
    nim_moves_free(moves);
}

static void expect_perfect_play(game g, nim_config start)
{
    nim_match *match;
    OK(nim_match_new(g.solver, start, &match));
    expect_victory(g, match, !wins(g, start));
    GIVES(nim_match_undo(match), NIM_NO_MOVE);
    nim_match_free(match);
}

static const char *const games[] = {"nim",    "take:1-2", "take:2,3",  "kayles",
                                    "grundy", "0.3F",     "take:half", "lasker"};

START_TEST(the_perfect_opponent_beats_every_defence)
{
    game g = open_game(games[_i / 2], (nim_convention)(_i % 2));
    for_small_configs(g, 9, 4, expect_perfect_play);
    close_game(g);
}
END_TEST

static void play_at_random(game g, nim_config start, uint64_t seed)
{
    nim_match *match;
    nim_move move;
    OK(nim_match_new(g.solver, start, &match));
    for (int ply = 0; ply < 40 && nim_match_winner(match) < 0; ply++) {
        OK(nim_match_choose(match, NIM_LEVEL_RANDOM, seed, &move));
        EXPECT(nim_match_play(match, &move, NULL) == NIM_OK, "%s", nim_rules_text(g.rules));
    }
    if (nim_match_winner(match) >= 0)
        GIVES(nim_match_choose(match, NIM_LEVEL_PERFECT, seed, &move), NIM_NO_MOVE);
    nim_match_free(match);
}

START_TEST(random_moves_are_legal_on_any_heap)
{
    static const char *const sets[] = {"take:primes", "take:squares", "take:fibonacci", "take:half",
                                       "allbut:2"};
    for (uint64_t seed = 8, round = 0; round < 300; round++) {
        words code = random_code(&seed);
        game g = open_game(round < COUNT(sets) ? sets[round] : code.text, NIM_NORMAL);
        play_at_random(g, CONFIG(0, 12, 3), round);
        play_at_random(g, CONFIG(UINT64_MAX, 1), round);
        close_game(g);
        OK(nim_rules_from_callback(list_at_random, &round, NIM_NORMAL, NULL, &g.rules));
        OK(nim_solver_new(g.rules, NULL, &g.solver));
        play_at_random(g, CONFIG(20, 9), round);
        close_game(g);
    }
}
END_TEST

START_TEST(easier_levels_err_more)
{
    game g = open_game("nim", NIM_NORMAL);
    nim_match *match;
    nim_move move;
    size_t right[4] = {0};
    OK(nim_match_new(g.solver, CONFIG(100), &match));
    for (uint64_t seed = 0; seed < 400; seed++)
        for (int level = 0; level < 4; level++) {
            OK(nim_match_choose(match, (nim_level)level, seed, &move));
            right[level] += move.part_count == 0;
        }
    ck_assert(right[0] == 400 && right[1] < 350 && right[2] + 100 < right[1] &&
              right[3] + 50 < right[2]);
    GIVES(nim_match_choose(match, (nim_level)99, 0, &move), NIM_BAD_INPUT);
    GIVES(nim_match_play(match, &(nim_move){0, 1, {101}}, NULL), NIM_ILLEGAL_MOVE);
    ck_assert_int_eq(nim_match_turn(match), 0);
    OK(nim_match_play(match, &(nim_move){0, 2, {0, 7}}, NULL));
    OK(nim_match_undo(match));
    ck_assert(nim_match_config(match).count == 1 && nim_match_config(match).heaps[0] == 100);
    nim_match_free(match);
    close_game(g);
}
END_TEST

START_TEST(a_lost_position_gets_every_legal_move_in_time)
{
    game g = open_game("nim", NIM_NORMAL);
    nim_match *match;
    nim_move move;
    uint32_t seen = 0;
    OK(nim_match_new(g.solver, CONFIG(1, 3, 5, 7), &match));
    for (uint64_t seed = 0; seed < 300; seed++) {
        OK(nim_match_choose(match, NIM_LEVEL_PERFECT, seed, &move));
        seen |= 1U << (8 * move.index + move.parts[0]);
    }
    ck_assert_int_eq(__builtin_popcount(seen), 16);
    nim_match_free(match);
    close_game(g);
}
END_TEST

/* Every platform must play this same game. */
START_TEST(one_seed_gives_one_game)
{
    game g = open_game("kayles", NIM_NORMAL);
    nim_match *match;
    nim_move move;
    OK(nim_match_new(g.solver, CONFIG(1000000000000, 40, 17), &match));
    for (int ply = 0; ply < 8; ply++) {
        OK(nim_match_choose(match, NIM_LEVEL_EASY, 2026, &move));
        OK(nim_match_play(match, &move, NULL));
    }
    words rows = show(nim_match_config(match));
    ck_assert_str_eq(rows.text, "0 1 999999999994 38 0 3 10");
    nim_match_free(match);
    close_game(g);
}
END_TEST

START_TEST(the_history_follows_an_undo)
{
    nim_game *g = parse_game("nim", NIM_NORMAL, NULL);
    nim_match *match;
    nim_config seen;
    OK(nim_match_from_game(g, CONFIG(5, 6), &match));
    OK(nim_match_play_to(match, CONFIG(2, 6), NULL));
    OK(nim_match_position(match, 1, &seen));
    OK(nim_match_undo(match));
    OK(nim_match_play_to(match, CONFIG(5, 1), NULL));
    OK(nim_match_position(match, 1, &seen));
    ck_assert_str_eq(show(seen).text, "5 1");
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

START_TEST(a_move_is_taken_back_to_the_persons_turn)
{
    static const struct {
        uint64_t two_people, first;
        size_t before, after;
    } cases[] = {{1, 0, 3, 2}, {1, 1, 2, 1}, {0, 0, 3, 2}, {0, 0, 4, 2}, {0, 1, 3, 1},
                 {0, 1, 4, 3}, {0, 1, 1, 1}, {0, 0, 0, 0}, {1, 0, 0, 0}};
    nim_game *g = parse_game("nim", NIM_NORMAL, NULL);
    for (size_t i = 0; i < COUNT(cases); i++) {
        const nim_seating s = {
            .size = sizeof s, .two_people = cases[i].two_people, .first = cases[i].first};
        nim_match *match;
        OK(nim_match_from_game(g, CONFIG(9), &match));
        for (nim_heap k = 1; k <= cases[i].before; k++)
            OK(nim_match_play_to(match, CONFIG(9 - k), NULL));
        GIVES(nim_match_take_back(match, &(nim_seating){.size = sizeof s, .first = 2}),
              NIM_BAD_INPUT);
        GIVES(nim_match_take_back(match, &s),
              cases[i].before == cases[i].after ? NIM_NO_MOVE : NIM_OK);
        ck_assert_uint_eq(nim_match_length(match), cases[i].after);
        nim_match_free(match);
    }
    nim_game_free(g);
}
END_TEST

START_TEST(a_rematch_scores_a_finished_match_and_changes_sides)
{
    nim_game *g = parse_game("nim", NIM_NORMAL, NULL);
    nim_seating s = {.size = sizeof s, .first = 1, .seed = 4, .score = {UINT64_MAX, 2}};
    nim_match *match;
    OK(nim_match_from_game(g, CONFIG(9), &match));
    for (nim_heap round = 0; round < 3; round++) {
        OK(nim_match_play_to(match, CONFIG(round / 2), NULL));
        OK(nim_match_rematch(match, &s));
        ck_assert(s.score[0] == UINT64_MAX && s.score[1] == 3 && s.first == round % 2);
        ck_assert(s.seed == 5 + round && nim_match_length(match) == 0);
    }
    s.level = 5;
    GIVES(nim_match_rematch(match, &s), NIM_BAD_INPUT);
    ck_assert(!nim_level_name(5) && strcmp(nim_level_name(NIM_LEVEL_EASY), "easy") == 0);
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

START_TEST(a_call_for_rows_names_the_one_for_other_games)
{
    nim_game *g = parse_game("chomp", NIM_NORMAL, NULL);
    nim_match *match;
    nim_move move = {0};
    nim_error error;
    OK(nim_match_from_game(g, CONFIG(3, 3), &match));
    GIVES(nim_match_choose(match, NIM_LEVEL_PERFECT, 1, &move), NIM_BAD_INPUT);
    nim_game_failure(g, NIM_BAD_INPUT, &error);
    ck_assert(strstr(error.message, "nim_match_choose_to"));
    GIVES(nim_match_play(match, &move, &error), NIM_BAD_INPUT);
    ck_assert(strstr(error.message, "nim_match_play_to"));
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

static nim_status drop_both_ends(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    return at.count < 2 ? NIM_OK : nim_choices_add(choices, at.heaps + 1, at.count - 2);
}

START_TEST(a_move_may_view_the_rows_of_its_match)
{
    const nim_definition d = {.size = sizeof d, .list = drop_both_ends};
    nim_game *g;
    nim_match *match;
    OK(nim_game_from_callback(&d, NIM_NORMAL, NULL, &g));
    OK(nim_match_from_game(g, CONFIG(5, 1, 2, 2), &match));
    OK(nim_match_play_to(match, (nim_config){nim_match_config(match).heaps + 1, 2}, NULL));
    ck_assert_str_eq(show(nim_match_config(match)).text, show(CONFIG(1, 2)).text);
    GIVES(nim_match_rematch(match, NULL), NIM_BAD_INPUT);
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_move_may_view_the_rows_of_its_match);
    tcase_add_test(tests, a_move_is_taken_back_to_the_persons_turn);
    tcase_add_test(tests, a_rematch_scores_a_finished_match_and_changes_sides);
    tcase_add_test(tests, a_call_for_rows_names_the_one_for_other_games);
    tcase_add_test(tests, the_history_follows_an_undo);
    tcase_add_loop_test(tests, the_perfect_opponent_beats_every_defence, 0, 2 * COUNT(games));
    tcase_add_test(tests, random_moves_are_legal_on_any_heap);
    tcase_add_test(tests, easier_levels_err_more);
    tcase_add_test(tests, a_lost_position_gets_every_legal_move_in_time);
    tcase_add_test(tests, one_seed_gives_one_game);
}
