/* What callers of other versions compile in. */
#include "support.h"

START_TEST(an_older_callers_short_options_work)
{
    /* A block of just this size, so that a sanitizer sees any read past it. */
    size_t *old = malloc(2 * sizeof *old);
    EXPECT(old, "out of memory");
    old[0] = 2 * sizeof *old;
    old[1] = 1 << 16;
    game g = open_game_with("grundy", NIM_NORMAL, (const nim_options *)old);
    free(old);
    uint64_t value;
    ck_assert_uint_eq(value_of(g, 5), 2);
    GIVES(nim_heap_values(g.solver, 1 << 16, 1, &value), NIM_LIMIT);
    close_game(g);
}
END_TEST

START_TEST(a_newer_callers_options_work_unless_they_ask_for_more)
{
    struct {
        nim_options known;
        size_t future;
    } newer = {.known.size = sizeof newer};
    game g = open_game_with("nim", NIM_NORMAL, &newer.known);
    nim_solver *solver;
    newer.future = 1;
    GIVES(nim_solver_new(g.rules, &newer.known, &solver), NIM_BAD_INPUT);
    GIVES(nim_solver_new(g.rules, &(nim_options){.threads = 2}, &solver), NIM_BAD_INPUT);
    ck_assert_ptr_null(solver);
    ck_assert_uint_eq(nim_solver_statistic(g.solver, (nim_statistic)99), 0);
    close_game(g);
}
END_TEST

START_TEST(every_status_has_words_of_its_own)
{
    for (int a = NIM_OK; a <= NIM_IO + 1; a++)
        for (int b = NIM_OK; b < a; b++)
            ck_assert_str_ne(nim_status_text((nim_status)a), nim_status_text((nim_status)b));
}
END_TEST

START_TEST(headers_and_build_agree_on_the_version)
{
    ck_assert_str_eq(nim_version(), PROJECT_VERSION);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_older_callers_short_options_work);
    tcase_add_test(tests, a_newer_callers_options_work_unless_they_ask_for_more);
    tcase_add_test(tests, every_status_has_words_of_its_own);
    tcase_add_test(tests, headers_and_build_agree_on_the_version);
}
