/* Games with draws whose positions are endless or hidden, and what a finite part decides. */
#include "loopy.h"

static nim_heap largest_square(nim_heap n)
{
    nim_heap root = 0;
    for (nim_heap bit = (nim_heap)1 << 31; bit > 0; bit /= 2)
        if ((root + bit) * (root + bit) <= n) root += bit;
    return root * root;
}

/* Epstein's game: put or take the largest square that the heap holds. */
static nim_status put_or_take(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap heap = at.heaps[0], square = largest_square(heap);
    if (heap + square < heap) return NIM_OVERFLOW;
    if (heap > 0) nim_choices_add(choices, &(nim_heap){heap + square}, 1);
    return heap > 0 ? nim_choices_add(choices, &(nim_heap){heap - square}, 1) : NIM_OK;
}

/* The losses are those of OEIS A005240. */
START_TEST(a_finite_part_decides_epsteins_game)
{
    static const nim_heap losses[] = {0, 5, 20, 29, 45, 80, 173, 944};
    nim_game *g = make_loopy(put_or_take, 1 << 20, NULL);
    for (size_t i = 0; i < COUNT(losses); i++)
        ck_assert_int_eq(outcome_of(g, CONFIG(losses[i])), NIM_LOSS);
    size_t lost = 0;
    for (nim_heap heap = 0; heap <= 80; heap++)
        if (outcome_of(g, CONFIG(heap)) == NIM_LOSS) ck_assert_uint_eq(heap, losses[lost++]);
    ck_assert_uint_eq(lost, 6);
    ck_assert_int_eq(outcome_of(g, CONFIG(2)), NIM_DRAW);
    ck_assert_int_eq(outcome_of(g, CONFIG(5, 20, 4)), NIM_WIN);

    uint64_t remoteness;
    nim_config after;
    OK(nim_game_remoteness(g, CONFIG(11), &remoteness));
    ck_assert_uint_eq(remoteness, 3);
    OK(nim_game_best_move(g, CONFIG(11), &after, NULL));
    ck_assert_uint_eq(after.heaps[0], 20);
    OK(nim_game_best_move(g, CONFIG(3), &after, NULL));
    ck_assert_uint_eq(after.heaps[0], 2);
    nim_game_free(g);
}
END_TEST

/* A binary tree, of which only the heaps from 3000 to 3999 are leaves. */
static nim_status branch(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    for (nim_heap i = 0; i < 2 && at.heaps[0] / 1000 != 3; i++)
        nim_choices_add(choices, &(nim_heap){2 * at.heaps[0] + i}, 1);
    return NIM_OK;
}

START_TEST(what_no_finite_part_decides_is_unknown)
{
    nim_game *g = make_loopy(branch, 1 << 20, NULL);
    nim_outcome outcome;
    ck_assert_int_eq(outcome_of(g, CONFIG(13)), NIM_LOSS);
    check_failure(g, nim_game_outcome(g, CONFIG(4), &outcome), NIM_LIMIT, "the answer is unknown");
    check_failure(g, nim_game_outcome(g, CONFIG(4, 6), &outcome), NIM_LIMIT, "may be endless");
    ck_assert_uint_lt(nim_game_statistic(g, NIM_STAT_MEMORY), 1 << 12);
    ck_assert_int_eq(outcome_of(g, CONFIG(6, 13)), NIM_WIN);
    nim_game_free(g);
}
END_TEST

/* An even heap has no move. An odd one triples, and from 3 also falls to 0; 7 loops instead. */
static nim_status triple(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap heap = at.heaps[0];
    if (heap == 3) nim_choices_add(choices, &(nim_heap){0}, 1);
    if (heap % 2 == 0) return NIM_OK;
    if (heap > UINT64_MAX / 3) return NIM_OVERFLOW;
    return nim_choices_add(choices, &(nim_heap){heap == 7 ? 7 : 3 * heap}, 1);
}

START_TEST(an_option_past_64_bits_matters_only_where_the_answer_depends_on_it)
{
    nim_game *g = make_loopy(triple, 0, NULL), *nim = parse_game("nim", NIM_NORMAL, NULL), *sum;
    nim_outcome outcome;
    nim_config after;
    const char *text;
    uint64_t number;
    ck_assert_int_eq(outcome_of(g, CONFIG(1)), NIM_LOSS);
    for (int i = 0; i < 40; i++)
        check_failure(g, nim_game_outcome(g, CONFIG(5), &outcome), NIM_OVERFLOW, "unknown");
    check_failure(g, nim_game_value(g, CONFIG(3), &number), NIM_OVERFLOW, "unknown");
    check_failure(g, nim_game_outcome(g, CONFIG(0, UINT64_MAX), &outcome), NIM_OVERFLOW, "unknown");
    ck_assert_uint_eq(game_value(g, CONFIG(1)), 0);
    ck_assert_int_eq(outcome_of(g, CONFIG(7, 5, 7)), NIM_DRAW);
    OK(nim_game_remoteness(g, CONFIG(1, 1), &number));
    ck_assert_uint_eq(number, 4);

    OK(nim_game_sum((nim_game *[]){g, nim}, 2, NIM_NORMAL, NULL, &sum));
    const nim_config huge = CONFIG(2, 1, 3, 2, UINT64_MAX, UINT64_MAX);
    OK(nim_game_best_move(sum, huge, &after, NULL));
    ck_assert_uint_eq(after.heaps[2], 0);
    OK(nim_game_explain(sum, huge, &text));
    ck_assert_ptr_nonnull(strstr(text, "on 1 3, has no known value"));
    check_failure(sum, nim_game_outcome(sum, CONFIG(1, 3, 1, 1), &outcome), NIM_OVERFLOW,
                  "part 1: the answer is unknown");
    nim_game_free(sum);
    nim_game_free(nim);
    nim_game_free(g);
}
END_TEST

/* Take one counter. An odd heap may also stay, or leap to one whose options do not fit. */
static nim_status leap(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap heap = at.heaps[0];
    if (heap == UINT64_MAX) return NIM_OVERFLOW;
    if (heap % 2 == 1) nim_choices_add(choices, &(nim_heap){UINT64_MAX}, 1);
    if (heap % 2 == 1) nim_choices_add(choices, &heap, 1);
    return heap > 0 ? nim_choices_add(choices, &(nim_heap){heap - 1}, 1) : NIM_OK;
}

START_TEST(a_win_is_played_out_even_if_a_quicker_one_may_be_hidden)
{
    nim_game *g = make_loopy(leap, 0, NULL);
    nim_config after;
    uint64_t remoteness;
    for (nim_heap heap = 1; heap <= 7; heap += 2) {
        OK(nim_game_best_move(g, CONFIG(heap), &after, NULL));
        ck_assert_uint_eq(after.heaps[0], heap - 1);
    }
    check_failure(g, nim_game_remoteness(g, CONFIG(7), &remoteness), NIM_OVERFLOW, "unknown");
    check_failure(g, nim_game_remoteness(g, CONFIG(6), &remoteness), NIM_OVERFLOW, "unknown");
    nim_game_free(g);
}
END_TEST

/* Heap 201 wins slowly by 20, which counts down, or quickly by 200, whose options are too many for
 * a first round. Heaps 202 to 204 lead down to it, and the won ones may leap out of sight. Heap 204
 * has as many options, so that 203 is first decided together with the quick win. */
static nim_status shortcut(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap heap = at.heaps[0];
    if (heap == UINT64_MAX) return NIM_OVERFLOW;
    if (heap > 200 && heap != 202) nim_choices_add(choices, &(nim_heap){UINT64_MAX}, 1);
    if (heap == 201 || heap == 204) nim_choices_add(choices, &(nim_heap){20}, 1);
    for (nim_heap won = 100; (heap == 200 || heap == 204) && won < 200; won++)
        nim_choices_add(choices, &won, 1);
    if (heap == 0 || heap == 200) return NIM_OK;
    return nim_choices_add(choices, &(nim_heap){heap / 100 == 1 ? 0 : heap - 1}, 1);
}

START_TEST(a_quicker_win_that_is_found_later_lowers_the_bounds)
{
    nim_game *g = make_loopy(shortcut, 0, NULL);
    nim_config after;
    ck_assert_int_eq(outcome_of(g, CONFIG(20)), NIM_LOSS);
    ck_assert_int_eq(outcome_of(g, CONFIG(202)), NIM_LOSS);
    OK(nim_game_best_move(g, CONFIG(204), &after, NULL));
    OK(nim_game_best_move(g, CONFIG(203), &after, NULL));
    ck_assert_uint_eq(after.heaps[0], 202);
    nim_game_free(g);
}
END_TEST

enum { MAZE = 600 };

/* A seeded game, whose moves mostly go a little way down. Unless `hides` is 0, the options of one
 * heap in so many do not fit. */
typedef struct maze {
    uint64_t seed, hides;
    bool splits;
} maze;

static nim_status wander(void *user, nim_config at, nim_choices *choices)
{
    const maze *m = user;
    const nim_heap heap = at.heaps[0];
    uint64_t seed = m->seed * MAZE + heap;
    const uint64_t chance = draw(&seed, 1000);
    if (m->hides > 0 && chance % m->hides == 0) return NIM_OVERFLOW;
    for (uint64_t left = draw(&seed, 9) == 0 ? 0 : 1 + draw(&seed, 3); left > 0; left--) {
        const nim_heap option[] = {(heap + MAZE + 8 - draw(&seed, 40)) % MAZE, draw(&seed, 20)};
        nim_choices_add(choices, option, m->splits && draw(&seed, 8) == 0 ? 2 : 1);
    }
    return NIM_OK;
}

static nim_game *make_maze(maze *m, size_t memory)
{
    const nim_definition d = {.size = sizeof d, .list = wander, .user = m, .width = 1, .draws = 1};
    const nim_options options = {.size = sizeof options, .memory_limit = memory};
    nim_game *g;
    OK(nim_game_from_callback(&d, NIM_NORMAL, &options, &g));
    return g;
}

/* With little memory the rounds are small, and each builds on those before. */
START_TEST(what_a_part_of_a_game_decides_holds_for_the_whole)
{
    uint64_t seed = (uint64_t)_i;
    maze open = {seed, 0, _i % 2}, hidden = {seed, 25, _i % 2};
    nim_game *whole = make_maze(&open, 0), *g = make_maze(&hidden, 1 << 17);
    size_t answered = 0;
    for (int i = 0; i < 200; i++) {
        const nim_config position = {(nim_heap[]){draw(&seed, MAZE), draw(&seed, MAZE)},
                                     1 + draw(&seed, 2)};
        nim_outcome outcome;
        nim_config after;
        const nim_status status = nim_game_outcome(g, position, &outcome);
        if (status == NIM_OVERFLOW || status == NIM_LIMIT) continue;
        OK(status);
        EXPECT(outcome == outcome_of(whole, position), "the outcome of %s", show(position).text);
        if (outcome == NIM_LOSS || nim_game_best_move(g, position, &after, NULL) != NIM_OK)
            continue;
        EXPECT(outcome_of(whole, after) == (outcome == NIM_WIN ? NIM_LOSS : NIM_DRAW),
               "the move from %s", show(position).text);
        answered++;
    }
    ck_assert_uint_gt(answered, 20);
    nim_game_free(whole);
    nim_game_free(g);
}
END_TEST

START_TEST(every_known_win_of_one_heap_has_a_best_move)
{
    uint64_t seed = (uint64_t)_i;
    maze hidden = {seed, 10, false};
    nim_game *g = make_maze(&hidden, 0);
    for (int i = 0; i < MAZE; i++) {
        const nim_config position = CONFIG(draw(&seed, MAZE));
        nim_outcome outcome;
        nim_config after;
        if (nim_game_outcome(g, position, &outcome) != NIM_OK || outcome != NIM_WIN) continue;
        OK(nim_game_best_move(g, position, &after, NULL));
        EXPECT(outcome_of(g, after) == NIM_LOSS, "the move from %s", show(position).text);
    }
    nim_game_free(g);
}
END_TEST

/* Heaps 1 and 3 lead to each other, and leave a 0 behind each time. Heap 5 doubles. */
static nim_status shed(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    if (at.heaps[0] == 1) nim_choices_add(choices, (nim_heap[]){3, 0}, 2);
    if (at.heaps[0] == 3) nim_choices_add(choices, (nim_heap[]){1}, 1);
    if (at.heaps[0] == 5) nim_choices_add(choices, (nim_heap[]){5, 5}, 2);
    return NIM_OK;
}

START_TEST(components_that_pile_up_are_no_obstacle)
{
    nim_game *g = make_loopy(shed, 1 << 20, NULL);
    ck_assert_int_eq(outcome_of(g, CONFIG(5)), NIM_DRAW);
    nim_game_use_search(g);
    ck_assert_int_eq(outcome_of(g, CONFIG(1)), NIM_DRAW);
    nim_game_free(g);
}
END_TEST

START_TEST(a_heap_game_lasts_as_long_beside_a_game_with_cycles)
{
    const nim_convention convention = (nim_convention)_i;
    nim_game *loopy = make_loopy(triple, 0, NULL), *kayles = parse_game("kayles", convention, NULL),
             *sum;
    OK(nim_game_sum((nim_game *[]){loopy, kayles}, 2, convention, NULL, &sum));
    for (nim_heap pins = 1; pins <= 12; pins++) {
        uint64_t alone, beside;
        nim_config after;
        OK(nim_game_remoteness(kayles, CONFIG(pins, 1), &alone));
        OK(nim_game_remoteness(sum, CONFIG(1, 0, 2, pins, 1), &beside));
        ck_assert_uint_eq(beside, alone);
        OK(nim_game_best_move(sum, CONFIG(1, 0, 2, pins, 1), &after, NULL));
    }
    nim_game_free(sum);
    nim_game_free(kayles);
    nim_game_free(loopy);
}
END_TEST

static size_t forget_size(void *user, nim_heap *heaps, size_t count)
{
    (void)user;
    heaps[0] %= 3;
    return count;
}

START_TEST(a_canonical_form_with_other_moves_is_found_out)
{
    const nim_definition d = {
        .size = sizeof d, .list = triple, .canonical = forget_size, .draws = 1};
    nim_game *g;
    nim_config after;
    OK(nim_game_from_callback(&d, NIM_NORMAL, NULL, &g));
    check_failure(g, nim_game_best_move(g, CONFIG(7), &after, NULL), NIM_BAD_LISTING,
                  "canonical form");
    nim_game_free(g);
    GIVES(nim_game_from_callback(&(nim_definition){sizeof d, triple, .draws = 2}, NIM_NORMAL, NULL,
                                 &g),
          NIM_BAD_INPUT);
}
END_TEST

START_TEST(a_position_with_some_unknown_moves_is_not_judged_by_the_others)
{
    nim_game *g = make_loopy(triple, 0, NULL);
    nim_outcome outcome;
    nim_game_use_search(g);
    GIVES(nim_game_outcome(g, CONFIG(7, UINT64_MAX), &outcome), NIM_OVERFLOW);
    nim_game_free(g);
}
END_TEST

START_TEST(positions_that_share_a_component_are_different_questions)
{
    nim_game *g = make_loopy(triple, 0, NULL);
    ck_assert_int_eq(outcome_of(g, CONFIG(7)), NIM_DRAW);
    ck_assert_int_eq(outcome_of(g, CONFIG(2, 4)), NIM_LOSS);
    ck_assert_int_eq(outcome_of(g, CONFIG(7, 4)), NIM_DRAW);
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_finite_part_decides_epsteins_game);
    tcase_add_test(tests, what_no_finite_part_decides_is_unknown);
    tcase_add_test(tests, an_option_past_64_bits_matters_only_where_the_answer_depends_on_it);
    tcase_add_test(tests, a_win_is_played_out_even_if_a_quicker_one_may_be_hidden);
    tcase_add_test(tests, a_quicker_win_that_is_found_later_lowers_the_bounds);
    tcase_add_loop_test(tests, what_a_part_of_a_game_decides_holds_for_the_whole, 0, 12);
    tcase_add_loop_test(tests, every_known_win_of_one_heap_has_a_best_move, 0, 40);
    tcase_add_test(tests, components_that_pile_up_are_no_obstacle);
    tcase_add_loop_test(tests, a_heap_game_lasts_as_long_beside_a_game_with_cycles, 0, 2);
    tcase_add_test(tests, a_canonical_form_with_other_moves_is_found_out);
    tcase_add_test(tests, a_position_with_some_unknown_moves_is_not_judged_by_the_others);
    tcase_add_test(tests, positions_that_share_a_component_are_different_questions);
}
