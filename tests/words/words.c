/* Moves as text, summaries, explanations, the catalogue and failures, through the public calls. */
#include "support.h"

static void expect_round_trips(game g, nim_config config)
{
    nim_moves *moves;
    nim_move move, read;
    OK(nim_moves_new(g.rules, config, NULL, &moves));
    while (nim_moves_next(moves, &move, NULL) == NIM_OK) {
        char text[256];
        nim_error error = {0};
        size_t length = nim_move_format(config, &move, text, sizeof text);
        EXPECT(length == strlen(text) && nim_move_parse(text, config, &read, &error) == NIM_OK &&
                   same_move(&move, &read),
               "%s on %s: %s", text, show(config).text, error.message);
    }
    nim_moves_free(moves);
}

START_TEST(every_move_reads_back_from_its_text)
{
    uint64_t seed = 1;
    game g = open_game("S.VV", NIM_NORMAL), listed = {0};
    OK(nim_rules_from_callback(list_at_random, &seed, NIM_NORMAL, NULL, &listed.rules));
    for_small_configs(g, 10, 2, expect_round_trips);
    for_small_configs(listed, 60, 1, expect_round_trips);
    close_game(g);
    close_game(listed);
}
END_TEST

START_TEST(a_move_is_written_as_snprintf_would)
{
    char text[8];
    nim_move move = {1, 2, {4, 0}}, longest = {0, LIBNIM_MAX_PARTS, {0}};
    ck_assert_uint_eq(nim_move_format(CONFIG(1, 7), &move, text, sizeof text),
                      strlen("row 2: take 3, leaving 4"));
    ck_assert_str_eq(text, "row 2: ");
    ck_assert(nim_move_format(CONFIG(1), &move, text, sizeof text) == 0 && text[0] == '\0');
    for (size_t i = 0; i < LIBNIM_MAX_PARTS; i++) longest.parts[i] = UINT64_MAX - 1;
    ck_assert_uint_lt(nim_move_format(CONFIG(UINT64_MAX), &longest, NULL, 0), 256);
}
END_TEST

START_TEST(a_bad_move_is_refused_at_its_word)
{
    nim_move move;
    nim_error error;
    GIVES(nim_move_parse("2 grab 1", CONFIG(3, 4), &move, &error), NIM_BAD_INPUT);
    ck_assert(error.offset == 2 && strstr(error.message, "'grab'"));
    GIVES(nim_move_parse("1 take 1 leaving 2^63 2^63 2", CONFIG(3, 4), &move, NULL), NIM_BAD_INPUT);
    GIVES(nim_move_parse("2 99", CONFIG(3, 4), &move, &error), NIM_BAD_INPUT);
    ck_assert_uint_eq(error.offset, 2);
    const char *const unfinished[] = {"", "1 =", "to", "split 2", "1 = 1,000", "1,500", "1 #3 1"};
    for (size_t i = 0; i < COUNT(unfinished); i++)
        GIVES(nim_move_parse(unfinished[i], CONFIG(5000), &move, NULL), NIM_BAD_INPUT);
}
END_TEST

START_TEST(a_summary_counts_each_heap_through_any_cancels)
{
    static const char *const games[] = {"kayles", "0.156", "take:2-5", "allbut:2,3",
                                        "take:fibonacci"};
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(games[_i], NIM_NORMAL, &options),
         plain = open_game(games[_i], NIM_NORMAL);
    for (uint64_t seed = 5, round = 0; round < 40; round++) {
        nim_heap first = draw(&seed, round % 2 ? 100 : 5000);
        nim_heap last = first + (round == 0 ? 500000 : draw(&seed, round % 3 ? 30 : 9000));
        const nim_summary *s;
        PERSIST(nim_summarize(g.solver, first, last, &s));
        uint64_t *counts = calloc((size_t)s->max + 1, sizeof *counts);
        EXPECT(counts, "out of memory");
        value_of(plain, last);
        for (nim_heap heap = first; heap <= last; heap++) {
            uint64_t value = value_of(plain, heap);
            EXPECT(value <= s->max && (value < s->max || heap >= s->max_at), "heap %" PRIu64, heap);
            counts[value]++;
        }
        ck_assert(s->last_value == value_of(plain, last) && s->max == value_of(plain, s->max_at));
        ck_assert_mem_eq(s->counts, counts, ((size_t)s->max + 1) * sizeof *counts);
        free(counts);
    }
    ck_assert(_i < 3 || calls > 0);
    close_game(g);
    close_game(plain);
}
END_TEST

START_TEST(a_failure_names_its_limit)
{
    game g = open_game_with("nim", NIM_NORMAL,
                            &(nim_options){.size = sizeof(nim_options), .memory_limit = 1 << 16});
    const nim_summary *s;
    nim_error error;
    GIVES(nim_summarize(g.solver, 2, 1, &s), NIM_BAD_INPUT);
    GIVES(nim_summarize(g.solver, 0, 1 << 24, &s), NIM_LIMIT);
    ck_assert_int_eq(nim_solver_failure(g.solver, NIM_LIMIT, NULL), NIM_LIMIT_COUNTS);
    GIVES(nim_summarize(g.solver, 0, 1 << 20, &s), NIM_LIMIT);
    ck_assert_int_eq(nim_solver_failure(g.solver, NIM_LIMIT, &error), NIM_LIMIT_MEMORY);
    ck_assert(strstr(error.message, "counting") && strstr(error.message, "64 KiB"));
    ck_assert_int_eq(nim_solver_failure(g.solver, NIM_IO, &error), NIM_LIMIT_NONE);
    ck_assert_str_eq(error.message, nim_status_text(NIM_IO));
    close_game(g);
}
END_TEST

START_TEST(a_solver_that_only_searches_uses_no_values)
{
    game g = open_game("kayles", NIM_NORMAL);
    nim_solver *solver;
    const char *by_theory, *by_search;
    OK(nim_solver_new_bruteforce(g.rules, NULL, &solver));
    OK(nim_explain(g.solver, CONFIG(5, 7), &by_theory));
    OK(nim_explain(solver, CONFIG(5, 7), &by_search));
    ck_assert(strstr(by_theory, "XOR") && strstr(by_search, "search"));
    ck_assert_int_eq(strncmp(strstr(by_theory, "So play"), strstr(by_search, "So play"), 30), 0);
    ck_assert_int_eq(nim_solver_method(solver), NIM_BY_SEARCH);
    ck_assert_uint_eq(nim_solver_statistic(solver, NIM_STAT_VALUES), 0);
    nim_solver_free(solver);
    OK(nim_explain(g.solver, CONFIG(0), &by_theory));
    ck_assert(strstr(by_theory, "game is over"));
    close_game(g);
}
END_TEST

START_TEST(the_catalogue_names_what_it_parses)
{
    size_t named = 0;
    for (size_t i = 0; nim_catalogue(i); i++) {
        nim_game *g;
        OK(nim_game_parse(nim_catalogue(i), NIM_MISERE, NULL, &g, NULL));
        const nim_rules *rules = nim_game_rules(g);
        const char *name = rules ? nim_rules_name(rules) : nim_game_text(g);
        ck_assert(name ? strcmp(name, nim_catalogue(i)) == 0 : named == 0);
        ck_assert(!rules || !name == !nim_rules_heap_meaning(rules));
        named += name != NULL;
        nim_game_free(g);
    }
    ck_assert(named >= 14 && !nim_catalogue(SIZE_MAX));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_move_reads_back_from_its_text);
    tcase_add_test(tests, a_move_is_written_as_snprintf_would);
    tcase_add_test(tests, a_bad_move_is_refused_at_its_word);
    tcase_add_loop_test(tests, a_summary_counts_each_heap_through_any_cancels, 0, 5);
    tcase_add_test(tests, a_failure_names_its_limit);
    tcase_add_test(tests, a_solver_that_only_searches_uses_no_values);
    tcase_add_test(tests, the_catalogue_names_what_it_parses);
}
