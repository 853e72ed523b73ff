/* Remoteness where play must end, against its definition. */
#include "support.h"

/* NOLINTNEXTLINE(misc-no-recursion): small games are short. */
static uint64_t by_definition(nim_game *g, nim_config position)
{
    const bool won = game_wins(g, position);
    uint64_t best = 0;
    nim_successors *moves;
    OK(nim_game_moves(g, position, &moves));
    for (nim_config after; nim_successors_next(moves, &after) == NIM_OK;) {
        if (won && game_wins(g, after)) continue;
        const uint64_t length = 1 + by_definition(g, after);
        if (best == 0 || (won ? length < best : length > best)) best = length;
    }
    nim_successors_free(moves);
    return best;
}

static uint64_t remoteness(nim_game *g, nim_config position)
{
    uint64_t found;
    PERSIST(nim_game_remoteness(g, position, &found));
    return found;
}

/* Two stubborn players take just so long. */
static void check_play(nim_game *g, nim_config start, uint64_t wanted)
{
    nim_match *match;
    nim_config after;
    bool won;
    PERSIST(nim_game_wins(g, start, &won));
    OK(nim_match_from_game(g, start, &match));
    for (uint64_t left = wanted; left > 0; left--) {
        EXPECT(remoteness(g, nim_match_config(match)) == left, "%s: %s", nim_game_text(g),
               show(nim_match_config(match)).text);
        PERSIST(nim_match_choose_to(match, NIM_LEVEL_STUBBORN, 1, &after));
        EXPECT(!nim_match_fell_back(match), "it fell back");
        OK(nim_match_play_to(match, after, NULL));
    }
    EXPECT(remoteness(g, nim_match_config(match)) == 0, "the game goes on");
    EXPECT(nim_match_winner(match) == !won, "the winner of %s", show(start).text);
    nim_match_free(match);
}

static const struct {
    const char *rules;
    nim_heap heaps[8];
    size_t count;
} starts[] = {{"nim", {2, 3, 4}, 3},
              {"nim", {3, 3}, 2},
              {"take:1,3,4", {14, 3}, 2},
              {"take:half", {0, 23, 0}, 3},
              {"kayles", {7, 2}, 2},
              {"grundy", {11}, 1},
              {"wythoff", {6, 10}, 2},
              {"chomp", {4, 3, 3}, 3},
              {"fibonacci-nim", {13}, 1},
              {"nim; euclid", {1, 2, 2, 7, 10}, 5},
              {"nim; chomp; nim", {2, 0, 3, 1, 1, 2, 2, 4}, 8},
              {"take:2,5; take:1,4", {1, 1, 2, 0, 17}, 5},
              {"kayles; chomp", {2, 3, 0, 3, 3, 2, 0}, 7}};

START_TEST(every_kind_of_game_follows_the_definition)
{
    nim_game *g = parse_game(starts[_i / 2].rules, (nim_convention)(_i % 2), NULL);
    const nim_config start = {starts[_i / 2].heaps, starts[_i / 2].count};
    check_play(g, start, by_definition(g, start));
    nim_game_free(g);
}
END_TEST

START_TEST(the_formula_for_nim_agrees_with_search)
{
    nim_game *g = parse_game("nim", NIM_NORMAL, NULL), *plain = parse_game("nim", NIM_NORMAL, NULL);
    nim_game_use_search(plain);
    for (nim_heap i = 0; i < 729; i++) {
        const nim_config start = CONFIG(i % 9, i / 9 % 9, i / 81);
        check_play(g, start, remoteness(plain, start));
    }
    ck_assert_uint_eq(nim_game_statistic(g, NIM_STAT_POSITIONS), 0);
    ck_assert_uint_gt(nim_game_statistic(plain, NIM_STAT_POSITIONS), 0);

    const nim_heap huge = (nim_heap)1 << 63;
    uint64_t found;
    ck_assert_uint_eq(remoteness(g, CONFIG(huge - 1, huge, huge - 1)), UINT64_MAX);
    ck_assert_uint_eq(remoteness(g, CONFIG(UINT64_MAX)), 1);
    GIVES(nim_game_remoteness(g, CONFIG(huge, huge), &found), NIM_OVERFLOW);
    nim_game_free(plain);
    nim_game_free(g);
}
END_TEST

START_TEST(the_table_for_one_heap_agrees_with_search)
{
    static const char *const fixed[] = {"take:half", "take:squares", "0.1203",
                                        "0.21",      "nim",          "0.02[13]"};
    uint64_t seed = (uint64_t)_i;
    const words list = random_list(&seed, _i % 3 ? "take:" : "allbut:", 12);
    const char *rules = (size_t)_i / 2 < COUNT(fixed) ? fixed[_i / 2] : list.text;
    nim_game *g = parse_game(rules, (nim_convention)(_i % 2), NULL);
    nim_game *plain = parse_game(rules, (nim_convention)(_i % 2), NULL);
    nim_game_use_search(plain);
    remoteness(g, CONFIG(40));
    ck_assert_uint_eq(nim_game_statistic(g, NIM_STAT_POSITIONS), 0);
    for (nim_heap heap = 1; heap < 150; heap += 1 + draw(&seed, 3))
        check_play(g, CONFIG(heap), remoteness(plain, CONFIG(heap)));
    nim_game_free(plain);
    nim_game_free(g);
}
END_TEST

static nim_status halve_or_take_two(void *user, nim_heap heap, nim_listing *listing)
{
    (void)user;
    if (heap > 1) nim_listing_add(listing, &(nim_heap){heap - 2}, 1);
    return heap > 2 ? nim_listing_add(listing, &(nim_heap){heap / 2}, 1) : NIM_OK;
}

START_TEST(games_of_one_solver_share_what_is_known)
{
    game own;
    OK(nim_rules_from_callback(halve_or_take_two, NULL, NIM_MISERE, NULL, &own.rules));
    OK(nim_solver_new(own.rules, NULL, &own.solver));
    uint64_t searched[2];
    for (size_t i = 0; i < 2; i++) {
        nim_game *g;
        OK(nim_game_from_solver(own.solver, &g));
        const uint64_t wanted = by_definition(g, CONFIG(13, 6));
        searched[i] = nim_game_statistic(g, NIM_STAT_POSITIONS);
        ck_assert_uint_eq(remoteness(g, CONFIG(13, 6)), wanted);
        searched[i] = nim_game_statistic(g, NIM_STAT_POSITIONS) - searched[i];
        nim_game_free(g);
    }
    ck_assert(searched[0] > 0 && searched[1] == 0);
    close_game(own);
}
END_TEST

START_TEST(subtracting_squares_ends_soon)
{
    size_t calls = 0;
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    nim_game *g = parse_game("take:squares", NIM_NORMAL, &options);
    check_play(g, CONFIG(90000), 1);
    check_play(g, CONFIG(60000), 23);
    ck_assert_uint_eq(remoteness(g, CONFIG(200000)), 91);
    calls = 0;
    ck_assert_uint_eq(remoteness(g, CONFIG(99999)), 41);
    ck_assert_uint_eq(calls, 0);
    nim_game_free(g);
}
END_TEST

START_TEST(an_abandoned_listing_is_not_taken_for_the_next)
{
    size_t calls = 0;
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    nim_game *g = parse_game("nim", NIM_MISERE, &options);
    uint64_t found;
    GIVES(nim_game_remoteness(g, CONFIG(100000, 100000), &found), NIM_CANCELLED);
    ck_assert_uint_eq(remoteness(g, CONFIG(3, 3)), by_definition(g, CONFIG(3, 3)));
    nim_game_free(g);
}
END_TEST

START_TEST(it_is_exact_or_fails_and_makes_room_for_other_work)
{
    const nim_options options = {.size = sizeof options, .memory_limit = 1 << 20};
    nim_game *g = parse_game("take:1-3", NIM_NORMAL, &options);
    uint64_t found;
    GIVES(nim_game_remoteness(g, CONFIG(1000000), &found), NIM_LIMIT);
    for (nim_heap heap = 20000; heap <= 120000; heap += 20000)
        ck_assert_uint_eq(remoteness(g, CONFIG(heap)), heap / 2);
    ck_assert_uint_eq(remoteness(g, CONFIG(150, 150)) % 2, 0);
    nim_game_free(g);

    g = parse_game("nim", NIM_MISERE, &options);
    ck_assert_uint_eq(remoteness(g, CONFIG(UINT64_MAX)), 2);
    nim_game_free(g);
}
END_TEST

/* A pair falls into its two heaps, in either order; one heap loses 1 or 2. */
static nim_status list_pairs(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap a = at.heaps[0], b = at.heaps[at.count - 1];
    if (at.count == 2) nim_choices_add(choices, (nim_heap[]){1, a, 1, b}, 4);
    if (at.count == 1 && a > 0) nim_choices_add(choices, (nim_heap[]){1, a - 1}, 2);
    if (at.count == 1 && a > 1) nim_choices_add(choices, (nim_heap[]){1, a - 2}, 2);
    return NIM_OK;
}

START_TEST(the_order_of_components_costs_nothing)
{
    const nim_definition d = {.size = sizeof d, .list = list_pairs, .width = LIBNIM_COUNTED};
    nim_game *g;
    OK(nim_game_from_callback(&d, NIM_NORMAL, NULL, &g));
    check_play(g, CONFIG(2, 1, 3, 1, 4, 2, 2, 2), by_definition(g, CONFIG(2, 1, 3, 1, 4, 2, 2, 2)));
    const uint64_t searched = nim_game_statistic(g, NIM_STAT_POSITIONS);
    remoteness(g, CONFIG(1, 4, 2, 2, 2, 2, 1, 3));
    remoteness(g, CONFIG(2, 2, 2, 2, 1, 3, 1, 4));
    ck_assert_uint_eq(nim_game_statistic(g, NIM_STAT_POSITIONS), searched);
    nim_game_free(g);
}
END_TEST

/* Refuses the one request at which the count runs out. */
static void *refuse_once(void *countdown, void *block, size_t old_size, size_t new_size)
{
    (void)old_size;
    if (new_size > 0) return --*(size_t *)countdown == 0 ? NULL : realloc(block, new_size);
    free(block);
    return NULL;
}

START_TEST(a_failure_leaves_nothing_in_the_way_of_the_next_try)
{
    const nim_config start = {starts[_i].heaps, starts[_i].count};
    size_t countdown = SIZE_MAX;
    const nim_options options = {
        .size = sizeof options, .allocate = refuse_once, .allocate_user = &countdown};
    uint64_t wanted = 0, found;
    for (size_t refused = 0; refused < 60; refused++) {
        nim_game *g = parse_game(starts[_i].rules, NIM_NORMAL, &options);
        countdown = refused > 0 ? refused : SIZE_MAX;
        nim_game_remoteness(g, start, &found);
        countdown = SIZE_MAX;
        if (refused == 0) wanted = found;
        EXPECT(remoteness(g, start) == wanted, "after request %zu was refused", refused);
        nim_game_free(g);
    }
}
END_TEST

START_TEST(a_long_listing_goes_on_after_a_cancel)
{
    size_t calls = 0;
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    nim_game *g = parse_game("nim", NIM_MISERE, &options);
    uint64_t found;
    nim_status status = NIM_CANCELLED;
    for (int i = 0; i < 12 && status == NIM_CANCELLED; i++)
        status = nim_game_remoteness(g, CONFIG(20000, 20000), &found);
    ck_assert_uint_gt(nim_game_statistic(g, NIM_STAT_POSITIONS), 1);
    nim_game_free(g);
}
END_TEST

START_TEST(two_parts_of_one_game_are_joined_only_if_it_is_played_in_rows)
{
    nim_game *g = parse_game("wythoff; wythoff", NIM_MISERE, NULL);
    check_play(g, CONFIG(2, 0, 1, 2, 2, 3), by_definition(g, CONFIG(2, 0, 1, 2, 2, 3)));
    nim_game_free(g);
}
END_TEST

START_TEST(the_stubborn_level_gives_up_a_table_of_too_many_steps)
{
    nim_game *g = parse_game("take:1,3,5,7,9,11,13,15,17,19,21,23,25,27,29,31", NIM_NORMAL, NULL);
    nim_match *match;
    nim_config after;
    OK(nim_match_from_game(g, CONFIG(2500000), &match));
    OK(nim_match_choose_to(match, NIM_LEVEL_STUBBORN, 1, &after));
    ck_assert(nim_match_fell_back(match));
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_kind_of_game_follows_the_definition, 0, 2 * COUNT(starts));
    tcase_add_test(tests, the_formula_for_nim_agrees_with_search);
    tcase_add_loop_test(tests, the_table_for_one_heap_agrees_with_search, 0, 30);
    tcase_add_test(tests, games_of_one_solver_share_what_is_known);
    tcase_add_test(lengthy, subtracting_squares_ends_soon);
    tcase_add_test(tests, an_abandoned_listing_is_not_taken_for_the_next);
    tcase_add_test(tests, it_is_exact_or_fails_and_makes_room_for_other_work);
    tcase_add_test(tests, the_order_of_components_costs_nothing);
    tcase_add_loop_test(tests, a_failure_leaves_nothing_in_the_way_of_the_next_try, 0,
                        COUNT(starts));
    tcase_add_test(tests, a_long_listing_goes_on_after_a_cancel);
    tcase_add_test(tests, two_parts_of_one_game_are_joined_only_if_it_is_played_in_rows);
    tcase_add_test(lengthy, the_stubborn_level_gives_up_a_table_of_too_many_steps);
}
