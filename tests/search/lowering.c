/* Callbacks that say that they only lower heaps. */
#include "lattice.h"

static nim_game *make(nim_definition d, nim_convention convention, const nim_options *options)
{
    nim_game *g;
    d.size = sizeof d;
    d.lowers = 1;
    OK(nim_game_from_callback(&d, convention, options, &g));
    return g;
}

START_TEST(outcomes_and_values_are_those_of_the_plain_table)
{
    for (uint64_t seed = 0; seed < 120; seed++) {
        lattice l = random_lattice(seed);
        const nim_options options = {.size = sizeof options,
                                     .memory_limit = seed % 4 == 0 ? 9000 + 300 * seed : 0,
                                     .progress = cancel_always,
                                     .progress_user = &(size_t){0}};
        const nim_definition d = {
            .list = list_lattice, .user = &l, .width = seed % 3 ? 0 : l.heaps};
        nim_game *g = make(d, (nim_convention)_i, &options);
        expect_table(&l, g, seed, options.memory_limit > 0);
        nim_game_free(g);
        free_lattice(&l);
    }
}
END_TEST

/* In a small box, questions often come right beside earlier ones. */
START_TEST(questions_may_come_in_any_order)
{
    lattice l = {
        .heaps = 3, .count = 3, .vectors = {{1}, {0, 1}, {0, 0, 1}}, .has_multiples = {1, 1, 1}};
    for (uint64_t round = 0, seed = 1; round < 300; round++) {
        nim_game *g = make((nim_definition){.list = list_lattice, .user = &l}, NIM_NORMAL, NULL);
        game_value(g, CONFIG(3, 0, 0));
        game_value(g, CONFIG(0, 3, 0));
        game_value(g, CONFIG(0, 0, 3));
        for (size_t i = 0; i < 12; i++) {
            const nim_heap a = draw(&seed, 4), b = draw(&seed, 4), c = draw(&seed, 4);
            EXPECT(game_value(g, CONFIG(a, b, c)) == (a ^ b ^ c), "round %d", (int)round);
        }
        nim_game_free(g);
    }
}
END_TEST

/* Counts its calls. */
static nim_status list_kayles(void *calls, nim_config at, nim_choices *choices)
{
    ++*(size_t *)calls;
    for (nim_heap take = 1; take <= 2 && take <= at.heaps[0]; take++)
        for (nim_heap left = 0; left <= at.heaps[0] - take; left++)
            nim_choices_add(choices, (nim_heap[]){left, at.heaps[0] - take - left}, 2);
    return NIM_OK;
}

START_TEST(components_add_up_and_each_is_listed_once)
{
    size_t calls = 0;
    const nim_definition d = {.list = list_kayles, .user = &calls, .width = 1};
    nim_game *g = make(d, NIM_NORMAL, NULL), *misere = make(d, NIM_MISERE, NULL),
             *kayles = parse_game("kayles", NIM_MISERE, NULL);
    ck_assert_uint_eq(game_value(g, CONFIG(5, 300, 27)), game_value(kayles, CONFIG(5, 300, 27)));
    for (nim_heap heap = 0; heap <= 300; heap++)
        ck_assert_uint_eq(game_value(g, CONFIG(heap)), game_value(kayles, CONFIG(heap)));
    ck_assert_uint_eq(calls, 301);
    ck_assert_uint_eq(game_value(g, (nim_config){0}), 0);
    for (nim_heap heap = 301; heap <= 1200; heap++) game_value(g, CONFIG(heap));
    ck_assert_uint_lt(calls, 2500); /* the table grows by doubling */
    for (nim_heap heap = 0; heap < 12; heap++)
        ck_assert(game_wins(misere, CONFIG(heap, 2)) == game_wins(kayles, CONFIG(heap, 2)));
    nim_game_free(g);
    nim_game_free(misere);
    nim_game_free(kayles);
}
END_TEST

/* One from the first heap, where the second is not past 3 unless the first is 0. */
static nim_status list_within(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    EXPECT(at.heaps[0] == 0 || at.heaps[1] <= 3, "asked about %s", show(at).text);
    if (at.heaps[0] == 0) return NIM_OK;
    return nim_choices_add(choices, (nim_heap[]){at.heaps[0] - 1, at.heaps[1]}, 2);
}

START_TEST(only_positions_under_a_question_are_listed)
{
    nim_game *g = make((nim_definition){.list = list_within}, NIM_NORMAL, NULL);
    ck_assert(!game_wins(g, CONFIG(0, 9)));
    for (nim_heap heap = 0; heap < 30; heap += 3)
        ck_assert(game_wins(g, CONFIG(heap, 3)) == heap % 2);
    nim_game_free(g);
}
END_TEST

START_TEST(a_position_takes_four_bytes)
{
    const nim_options options = {.size = sizeof options, .memory_limit = 2 << 20};
    nim_game *g = make((nim_definition){.list = list_within}, NIM_NORMAL, &options);
    ck_assert(game_wins(g, CONFIG(99999, 3)));
    nim_game_free(g);
}
END_TEST

static nim_status list_given(void *option, nim_config at, nim_choices *choices)
{
    const nim_config *given = option;
    if (at.heaps[0] < 2 || at.heaps[1] < 2) return NIM_OK;
    nim_choices_add(choices, given->heaps, given->count);
    return nim_choices_add(choices, (nim_heap[]){0, 0}, 2);
}

START_TEST(an_option_that_is_not_lower_is_refused)
{
    nim_config options[] = {CONFIG(2, 2), CONFIG(3, 0),    CONFIG(0, 3),
                            CONFIG(1),    CONFIG(1, 1, 1), CONFIG(1, 1, 2, 2)};
    for (size_t i = 0; i < COUNT(options); i++) {
        const nim_definition d = {.list = list_given, .user = &options[i], .width = _i ? 2 : 0};
        nim_game *g = make(d, NIM_NORMAL, NULL);
        GIVES(nim_game_wins(g, CONFIG(2, 2), &(bool){0}), NIM_BAD_LISTING);
        nim_game_free(g);
    }
}
END_TEST

static nim_status list_for_ever(void *user, nim_config at, nim_choices *choices)
{
    nim_status status = NIM_OK;
    while (at.heaps[0] > 0 && (status = nim_choices_add(choices, &(nim_heap){0}, 1)) == NIM_OK)
        ++*(size_t *)user;
    return status;
}

START_TEST(an_endless_listing_is_cancelled_or_meets_the_limit)
{
    size_t listed = 0;
    const nim_options options = {.size = sizeof options,
                                 .progress = _i ? cancel_always : NULL,
                                 .progress_user = &(size_t){0}};
    nim_game *g =
        make((nim_definition){.list = list_for_ever, .user = &listed}, NIM_NORMAL, &options);
    GIVES(nim_game_wins(g, CONFIG(1), &(bool){0}), _i ? NIM_CANCELLED : NIM_LIMIT);
    ck_assert(_i ? listed < 1 << 22 : listed == 1 << 24);
    nim_game_free(g);
}
END_TEST

START_TEST(it_goes_with_neither_draws_nor_counted_components)
{
    const nim_definition wrong[] = {
        {sizeof *wrong, list_within, .lowers = 1, .draws = 1},
        {sizeof *wrong, list_within, .lowers = 1, .width = LIBNIM_COUNTED},
        {sizeof *wrong, list_within, .lowers = 2}};
    nim_game *g;
    GIVES(nim_game_from_callback(&wrong[_i], NIM_NORMAL, NULL, &g), NIM_BAD_INPUT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, outcomes_and_values_are_those_of_the_plain_table, 0, 2);
    tcase_add_test(tests, questions_may_come_in_any_order);
    tcase_add_test(tests, components_add_up_and_each_is_listed_once);
    tcase_add_test(tests, only_positions_under_a_question_are_listed);
    tcase_add_test(tests, a_position_takes_four_bytes);
    tcase_add_loop_test(tests, an_option_that_is_not_lower_is_refused, 0, 2);
    tcase_add_loop_test(tests, an_endless_listing_is_cancelled_or_meets_the_limit, 0, 2);
    tcase_add_loop_test(tests, it_goes_with_neither_draws_nor_counted_components, 0, 3);
}
