/* Calls that ask several questions, cancelled at every tick. Each must end as if it never was. */
#include "support.h"

enum { MILLION = 1000000, MANY = 100000 };

static bool allow_if_set(void *allowed, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return *(bool *)allowed;
}

/* Down by one, to a multiple of a million. */
static nim_status list_chain(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap lower = at.heaps[0] - 1;
    return at.heaps[0] % MILLION == 0 ? NIM_OK : nim_choices_add(choices, &lower, 1);
}

/* From a multiple of a million, to many heaps that have no move. */
static nim_status list_fan(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    for (nim_heap i = 1; at.heaps[0] % MILLION == 0 && i <= MANY; i++)
        nim_choices_add(choices, (nim_heap[]){at.heaps[0] + i}, 1);
    return NIM_OK;
}

static nim_status list_chain_often(void *user, nim_config at, nim_choices *choices)
{
    for (size_t i = 0; i < MANY; i++) list_chain(user, at, choices);
    return NIM_OK;
}

static nim_game *make(nim_status (*list)(void *, nim_config, nim_choices *), size_t memory,
                      void *allowed)
{
    const nim_definition d = {.size = sizeof d, .list = list, .width = 1};
    const nim_options options = {.size = sizeof options,
                                 .memory_limit = memory,
                                 .progress = allow_if_set,
                                 .progress_user = allowed};
    nim_game *g;
    OK(nim_game_from_callback(&d, NIM_NORMAL, &options, &g));
    return g;
}

START_TEST(a_later_component_meets_the_limit_in_the_end)
{
    nim_game *g = make(list_chain, 2 << 20, &(bool){false});
    nim_status status;
    uint64_t value;
    for (int tries = 0; (status = nim_game_value(g, CONFIG(3, 1900000), &value)) == NIM_CANCELLED;)
        ck_assert_int_lt(++tries, 400);
    GIVES(status, NIM_LIMIT);
    PERSIST(nim_game_value(g, CONFIG(3, 1011001, 2011001), &value));
    ck_assert_uint_eq(value, 1);
    PERSIST(nim_game_value(g, CONFIG(2, 1011001, 2011001), &value));
    ck_assert_uint_eq(value, 0);
    nim_game_free(g);
}
END_TEST

START_TEST(an_abandoned_question_does_not_crowd_out_the_next)
{
    bool allowed = false;
    nim_game *g = make(list_fan, 11 << 20, &allowed);
    uint64_t value;
    while (nim_game_statistic(g, NIM_STAT_POSITIONS) < (uint64_t)MANY / 4 * 3)
        GIVES(nim_game_value(g, CONFIG(MILLION), &value), NIM_CANCELLED);
    allowed = true;
    ck_assert_uint_eq(game_value(g, CONFIG(2 * (nim_heap)MILLION)), 1);
    nim_game_free(g);
}
END_TEST

START_TEST(a_match_goes_on_through_long_listings)
{
    nim_game *g = make(list_chain_often, 0, &(bool){false}), *sum;
    OK(nim_game_sum((nim_game *[]){g, g}, 2, NIM_MISERE, NULL, &sum));
    nim_match *match;
    bool won;
    PERSIST(nim_match_from_game(_i ? sum : g, _i ? CONFIG(1, 0, 1, 3) : CONFIG(3), &match));
    PERSIST(nim_match_play_to(match, _i ? CONFIG(1, 0, 1, 2) : CONFIG(2), NULL));
    ck_assert_int_eq(nim_match_winner(match), -1);
    PERSIST(nim_game_wins(sum, CONFIG(1, 1, 1, 1), &won));
    ck_assert(won);
    nim_match_free(match);
    nim_game_free(sum);
    nim_game_free(g);
}
END_TEST

START_TEST(a_sum_of_one_game_twice_is_explained)
{
    const nim_options options = {
        .size = sizeof options, .progress = allow_if_set, .progress_user = &(bool){false}};
    nim_game *chomp = parse_game("chomp", NIM_NORMAL, &options), *sum;
    OK(nim_game_sum((nim_game *[]){chomp, chomp}, 2, NIM_NORMAL, NULL, &sum));
    const char *text;
    PERSIST(nim_game_explain(sum, CONFIG(3, 60, 60, 60, 4, 30, 30, 30, 30), &text));
    uint64_t value;
    char wanted[60];
    PERSIST(nim_game_value(chomp, CONFIG(30, 30, 30, 30), &value));
    snprintf(wanted, sizeof wanted, "on 30 30 30 30, has value %" PRIu64 ".", value);
    ck_assert_ptr_nonnull(strstr(text, wanted));
    nim_game_free(sum);
    nim_game_free(chomp);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_later_component_meets_the_limit_in_the_end);
    tcase_add_test(tests, an_abandoned_question_does_not_crowd_out_the_next);
    tcase_add_loop_test(tests, a_match_goes_on_through_long_listings, 0, 2);
    tcase_add_test(tests, a_sum_of_one_game_twice_is_explained);
}
