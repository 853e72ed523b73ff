/* Vector games, against the plain table. */
#include "lattice.h"

START_TEST(outcomes_and_values_are_those_of_the_plain_table)
{
    size_t answered_in_little = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        lattice l = random_lattice(seed);
        const nim_options options = {.size = sizeof options,
                                     .memory_limit = seed % 4 == 0 ? 9000 + 100 * seed : 0,
                                     .progress = cancel_always,
                                     .progress_user = &(size_t){0}};
        nim_game *g = parse_game(l.text.text, (nim_convention)_i, &options);
        if (seed % 40 == 1) nim_game_use_search(g);
        const size_t answered = expect_table(&l, g, seed, options.memory_limit > 0);
        answered_in_little += options.memory_limit > 0 ? answered : 0;
        nim_game_free(g);
        free_lattice(&l);
    }
    ck_assert_uint_gt(answered_in_little, 5000);
}
END_TEST

static void expect_words(nim_game *g, nim_config from, nim_config to)
{
    char text[200];
    nim_config read;
    nim_game_format_move(g, from, to, text, sizeof text);
    *strstr(text, ", leaving") = '\0';
    OK(nim_game_parse_move(g, text, from, &read, NULL));
    EXPECT(strcmp(show(read).text, show(to).text) == 0, "%s gives %s", text, show(read).text);
}

static void expect_moves(const lattice *l, nim_game *g, size_t place, bool only_winning)
{
    nim_heap heaps[MOST_HEAPS], other[MOST_HEAPS];
    const nim_config position = position_in(l, place, heaps);
    const bool *wins = l->wins[nim_game_convention(g)];
    bool *is_option = calloc(l->positions, sizeof *is_option);
    nim_successors *moves;
    mark_options(l, heaps, is_option);
    for (size_t to = 0; !only_winning && to < l->positions; to++)
        GIVES(nim_game_check_move(g, position, position_in(l, to, other), NULL),
              is_option[to] ? NIM_OK : NIM_ILLEGAL_MOVE);
    OK((only_winning ? nim_game_winning_moves : nim_game_moves)(g, position, &moves));
    for (nim_config after; nim_successors_next(moves, &after) == NIM_OK;) {
        const size_t to = place_in(l, after.heaps);
        EXPECT(is_option[to] && !(only_winning && wins[to]), "%s", l->text.text);
        is_option[to] = false;
        expect_words(g, position, after);
    }
    for (size_t to = 0; to < l->positions; to++)
        EXPECT(!is_option[to] || (only_winning && wins[to]), "%s", l->text.text);
    nim_successors_free(moves);
    free(is_option);
}

START_TEST(each_move_comes_once_and_is_read_back)
{
    for (uint64_t seed = 0; seed < 150; seed++) {
        lattice l = random_lattice(seed);
        nim_game *written = parse_game(l.text.text, NIM_NORMAL, NULL);
        nim_game *g = parse_game(nim_game_text(written), (nim_convention)(seed % 2), NULL);
        expect_moves(&l, g, (size_t)draw(&(uint64_t){seed}, l.positions), false);
        expect_moves(&l, g, l.positions - 1, true);
        nim_game_free(g);
        nim_game_free(written);
        free_lattice(&l);
    }
}
END_TEST

/* The judge is a second game, whose table a question about a long first heap has turned. */
START_TEST(losses_are_listed_and_counted_from_the_table)
{
    static const nim_heap lasts[] = {700, 130, 13, 6};
    for (uint64_t seed = 0; seed < 60; seed++) {
        lattice l = random_lattice(seed);
        nim_game *g = parse_game(l.text.text, (nim_convention)(seed % 2), NULL),
                 *judge = parse_game(l.text.text, (nim_convention)(seed % 2), NULL);
        const nim_heap last = lasts[l.heaps - 1] - seed % 4, first = seed % 3 * last / 3;
        nim_heap heaps[MOST_HEAPS] = {3 * last};
        game_wins(seed % 5 ? judge : g, (nim_config){heaps, l.heaps});
        nim_losses *losses;
        nim_config found;
        uint64_t count = 0, counted;
        OK(nim_game_losses(g, 0, first, last, &losses));
        for (size_t row = 0; row < l.heaps; row++) heaps[row] = first;
        for (size_t row = 1; row > 0;) {
            if (!game_wins(judge, (nim_config){heaps, l.heaps})) {
                OK(nim_losses_next(losses, &found));
                EXPECT(memcmp(found.heaps, heaps, l.heaps * sizeof *heaps) == 0, "%s", l.text.text);
                count++;
            }
            for (row = l.heaps; row > 0 && heaps[row - 1]++ == last; row--) heaps[row - 1] = first;
        }
        GIVES(nim_losses_next(losses, &found), NIM_NO_MOVE);
        OK(nim_losses_count(losses, &counted));
        EXPECT(counted == count, "%s", l.text.text);
        nim_losses_free(losses);
        nim_game_free(g);
        nim_game_free(judge);
        free_lattice(&l);
    }
}
END_TEST

START_TEST(wythoffs_values_come_by_a_sweep_also_in_a_sum)
{
    nim_game *g = parse_game("wythoff; nim", NIM_NORMAL, NULL);
    ck_assert_uint_eq(game_value(g, CONFIG(2, 10, 19, 0)), 23);
    ck_assert(!game_wins(g, CONFIG(2, 600, 600, 1, 902)));
    ck_assert_uint_eq(nim_game_statistic(nim_game_part(g, 0), NIM_STAT_POSITIONS), 0);
    nim_game_free(g);
}
END_TEST

START_TEST(eight_heaps_need_no_search_unless_that_is_asked_for)
{
    nim_game *g = parse_game("vector:(1,0,0,0,0,0,0,1),(0,1,1,0,0,0,0,1)", NIM_NORMAL, NULL);
    const nim_config position = CONFIG(1, 2, 2, 1, 1, 1, 1, 3);
    char text[100];
    if (_i) nim_game_use_search(g);
    ck_assert(game_wins(g, position));
    ck_assert((nim_game_statistic(g, NIM_STAT_POSITIONS) > 0) == _i);
    nim_game_format_move(g, position, CONFIG(1, 1, 1, 1, 1, 1, 1, 2), text, sizeof text);
    ck_assert_str_eq(text,
                     "take 1 from row 2, 1 from row 3 and 1 from row 8, leaving 1 1 1 1 1 1 1 2");
    GIVES(nim_game_parse_move(g, "0 from row 9", position, &(nim_config){0}, NULL), NIM_BAD_INPUT);
    nim_game_free(g);
}
END_TEST

START_TEST(values_may_pass_16_bits)
{
    nim_game *g = parse_game("vector:(1,0)*,(0,1)*", NIM_NORMAL, NULL);
    ck_assert_uint_eq(game_value(g, CONFIG(65535, 0)), 65535);
    ck_assert_uint_eq(game_value(g, CONFIG(65536, 0)), 65536);
    ck_assert_uint_eq(game_value(g, CONFIG(3, 70001)), 3 ^ 70001);
    nim_game_free(g);
}
END_TEST

START_TEST(a_box_that_is_too_large_is_searched)
{
    nim_game *g = parse_game("vector:(1000000000000,1),(1,1000000000000)", NIM_NORMAL, NULL);
    ck_assert(!game_wins(g, CONFIG(2000000000005, 2000000000005))); /* four moves, in any order */
    ck_assert_uint_eq(game_value(g, CONFIG(3000000000005, 5)), 1);
    nim_game_free(g);
}
END_TEST

START_TEST(a_large_box_of_which_little_is_reached_gets_no_table)
{
    nim_game *g = parse_game("vector:(10000,0),(0,10000)*", NIM_NORMAL, NULL);
    ck_assert(game_wins(g, CONFIG(100000, 100000)));
    ck_assert_uint_eq(game_value(g, CONFIG(30000, 20000)), 1 ^ 2);
    ck_assert_uint_lt(nim_game_statistic(g, NIM_STAT_MEMORY), 1 << 20);
    nim_game_free(g);
}
END_TEST

/* Every odd amount up to 199 changes the parity. */
START_TEST(a_long_run_is_cancelled_and_goes_on)
{
    char text[1000] = "vector:(1)";
    size_t calls = 0;
    for (int take = 3; take < 200; take += 2) sprintf(text + strlen(text), ",(%d)", take);
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    nim_game *g = parse_game(text, NIM_NORMAL, &options);
    uint64_t value = 1;
    bool won = true;
    for (nim_heap heap = 200001; heap > 0; heap -= heap / 5 + 1) {
        if (_i) PERSIST(nim_game_value(g, CONFIG(heap), &value));
        else PERSIST(nim_game_wins(g, CONFIG(heap), &won));
        ck_assert_uint_eq(_i ? value : won, heap % 2);
    }
    ck_assert_uint_gt(calls, 8);
    nim_game_free(g);
}
END_TEST

/* Project Euler 260, whose statement gives this total. */
START_TEST(a_sparse_table_needs_no_bit_for_each_position)
{
    const nim_options options = {.size = sizeof options, .memory_limit = 90 << 10};
    nim_game *g =
        parse_game("vector:(1,0,0)*,(0,1,0)*,(0,0,1)*,(1,1,0)*,(1,0,1)*,(0,1,1)*,(1,1,1)*",
                   NIM_NORMAL, &options);
    nim_losses *losses;
    uint64_t total = 0;
    OK(nim_game_losses(g, 0, 0, 100, &losses));
    for (nim_config p; nim_losses_next(losses, &p) == NIM_OK;)
        if (p.heaps[0] <= p.heaps[1] && p.heaps[1] <= p.heaps[2])
            total += p.heaps[0] + p.heaps[1] + p.heaps[2];
    ck_assert_uint_eq(total, 173895);
    ck_assert_uint_eq(nim_game_statistic(g, NIM_STAT_POSITIONS), 0);
    nim_losses_free(losses);
    nim_game_free(g);
}
END_TEST

START_TEST(a_game_has_one_text)
{
    nim_game *g = parse_game("Vector: [ (2, 6), (0,1) *, (0,3), (0,2)*, (1,0)*, (2,6), (1,1) ]",
                             NIM_NORMAL, NULL);
    ck_assert_str_eq(nim_game_text(g), "vector:(1,0)*,(0,1)*,(1,1),(2,6)");
    ck_assert_str_eq(nim_game_description(g),
                     "from 2 rows, take any multiple of (1,0) or (0,1); or just (1,1) or (2,6)");
    GIVES(nim_game_wins(g, CONFIG(1, 2, 3), &(bool){0}), NIM_BAD_INPUT);
    GIVES(nim_game_check_move(g, CONFIG(1, 2), CONFIG(1), NULL), NIM_ILLEGAL_MOVE);
    nim_error error;
    GIVES(nim_game_parse_move(g, "2 from row 1 and 7 from row 2", CONFIG(2, 6), &(nim_config){0},
                              &error),
          NIM_BAD_INPUT);
    ck_assert_str_eq(error.message, "row 2 has only 6");
    nim_game_free(g);
}
END_TEST

static const struct {
    const char *text;
    size_t offset;
    const char *cause;
} malformed[] = {{"vector", 6, "a colon"},
                 {"vector:", 7, "a vector is missing"},
                 {"vector:(1,2),", 13, "a vector is missing"},
                 {"vector:(1,2),(0,0)", 13, "takes nothing"},
                 {"vector:(1,-2)", 10, "negative"},
                 {"vector:(1,\u22122)", 10, "what a move takes"},
                 {"vector:(1,2),(3)", 13, "has 1 number, and the first has 2"},
                 {"vector:(1,,2)", 10, "a number is missing"},
                 {"vector:(1 2)", 9, "a comma or ')'"},
                 {"vector:[(1,2)", 13, "a comma or ']'"},
                 {"vector:(1,2)(2,1)", 12, "a comma, or the end"},
                 {"vector:(1,1,1,1,1,1,1,1,1)", 24, "at most 8"}};

START_TEST(malformed_vectors_are_refused_by_name)
{
    nim_game *g;
    nim_error error;
    ck_assert(nim_game_parse(malformed[_i].text, NIM_NORMAL, NULL, &g, &error) != NIM_OK && !g);
    EXPECT(strstr(error.message, malformed[_i].cause), "%s", error.message);
    ck_assert_uint_eq(error.offset, malformed[_i].offset);
}
END_TEST

START_TEST(the_most_vectors_work_and_one_more_is_refused)
{
    static char text[20000] = "vector:";
    char *end = text + strlen(text);
    for (int i = 0; i < 1024; i++) end += sprintf(end, "%s(%d,1)*", i > 0 ? "," : "", i);
    nim_game *g = parse_game(text, NIM_NORMAL, NULL);
    ck_assert_uint_eq(game_value(g, CONFIG(1023, 1)), 1);
    nim_game_free(g);
    sprintf(end, ",(1,0)");
    GIVES(nim_game_parse(text, NIM_NORMAL, NULL, &g, NULL), NIM_LIMIT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, outcomes_and_values_are_those_of_the_plain_table, 0, 2);
    tcase_add_test(tests, each_move_comes_once_and_is_read_back);
    tcase_add_test(tests, losses_are_listed_and_counted_from_the_table);
    tcase_add_test(tests, wythoffs_values_come_by_a_sweep_also_in_a_sum);
    tcase_add_loop_test(tests, eight_heaps_need_no_search_unless_that_is_asked_for, 0, 2);
    tcase_add_test(tests, values_may_pass_16_bits);
    tcase_add_test(tests, a_box_that_is_too_large_is_searched);
    tcase_add_test(tests, a_large_box_of_which_little_is_reached_gets_no_table);
    tcase_add_loop_test(tests, a_long_run_is_cancelled_and_goes_on, 0, 2);
    tcase_add_test(tests, a_sparse_table_needs_no_bit_for_each_position);
    tcase_add_test(tests, a_game_has_one_text);
    tcase_add_loop_test(tests, malformed_vectors_are_refused_by_name, 0, COUNT(malformed));
    tcase_add_test(tests, the_most_vectors_work_and_one_more_is_refused);
}
