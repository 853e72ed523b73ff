/* Finite games with cycles that have many positions, or values and exits past a word's bits. */
#include "loopy.h"

enum { RING = 60000 };

/* Take 1 or 2, or from one more than a multiple of 3 go up by 4, round a ring. */
static nim_status ring(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap heap = at.heaps[0];
    for (nim_heap take = 1; take <= 2 && take <= heap; take++)
        nim_choices_add(choices, &(nim_heap){heap - take}, 1);
    if (heap % 3 == 1) nim_choices_add(choices, &(nim_heap){(heap + 4) % RING}, 1);
    return NIM_OK;
}

static nim_game *make_ring_graph(void *calls)
{
    static nim_heap ends[6 * RING];
    nim_graph graph = {.size = sizeof graph, .ends = ends, .draws = 1};
    for (nim_heap heap = 1; heap < RING; heap++)
        for (int i = 0; i < 3; i++) {
            if (i == 1 ? heap < 2 : i == 2 && heap % 3 != 1) continue;
            ends[2 * graph.edge_count] = heap;
            ends[2 * graph.edge_count++ + 1] = i < 2 ? heap - 1 - (nim_heap)i : (heap + 4) % RING;
        }
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = calls};
    nim_game *g;
    OK(nim_game_from_graph(&graph, NIM_NORMAL, &options, &g, NULL));
    return g;
}

START_TEST(long_work_goes_on_after_every_cancel)
{
    size_t calls = 0;
    nim_game *g = _i ? make_ring_graph(&calls) : make_loopy(ring, 0, &calls),
             *calm = make_loopy(ring, 0, NULL);
    nim_config after, wanted;
    uint64_t remoteness;
    PERSIST(nim_game_remoteness(g, CONFIG(RING - 3), &remoteness));
    ck_assert_uint_eq(remoteness, (uint64_t)(RING - 3) / 3 * 2);
    ck_assert_uint_gt(calls, 0);
    calls = 0;
    PERSIST(nim_game_best_move(g, CONFIG(RING - 3, RING - 2), &after, NULL));
    OK(nim_game_best_move(calm, CONFIG(RING - 3, RING - 2), &wanted, NULL));
    ck_assert_str_eq(show(after).text, show(wanted).text);
    ck_assert_uint_gt(calls, 0);

    calls = 0;
    const uint64_t positions = nim_game_statistic(g, NIM_STAT_POSITIONS);
    OK(nim_game_remoteness(g, CONFIG(RING / 2), &remoteness));
    ck_assert_int_eq(outcome_of(g, CONFIG(RING / 2, 3)), NIM_LOSS);
    ck_assert(calls == 0 && nim_game_statistic(g, NIM_STAT_POSITIONS) == positions);
    nim_game_free(calm);
    nim_game_free(g);
}
END_TEST

START_TEST(the_stubborn_level_falls_back_where_whole_positions_are_too_many)
{
    nim_game *g = make_loopy(ring, 0, NULL);
    nim_match *match;
    nim_config after;
    OK(nim_match_from_game(g, CONFIG(3000, 6000, 9000, 12001), &match));
    OK(nim_match_choose_to(match, NIM_LEVEL_STUBBORN, 0, &after));
    ck_assert(nim_match_fell_back(match));
    ck_assert_int_eq(outcome_of(g, after), NIM_LOSS);
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

/* Nim below 150, with moves up from 100 and 140. A heap from 200 on can also stay as it is. */
static nim_status wide(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap heap = at.heaps[0];
    for (nim_heap left = 0; left < heap && left < 150; left++) nim_choices_add(choices, &left, 1);
    if (heap == 140) nim_choices_add(choices, &(nim_heap){200}, 1);
    if (heap == 100) nim_choices_add(choices, &(nim_heap){120}, 1);
    if (heap >= 200) nim_choices_add(choices, &heap, 1);
    return NIM_OK;
}

START_TEST(large_values_and_exits_are_exact)
{
    nim_game *g = make_loopy(wide, 0, NULL);
    const uint64_t *exits;
    size_t count;
    uint64_t value;
    /* Heap 120 can come back to 100 only once that has its value, which needs the way back. */
    GIVES(nim_game_value(g, CONFIG(100), &value), NIM_INFINITE);
    OK(nim_game_exits(g, CONFIG(200, 1), &exits, &count));
    ck_assert(count == 100 && exits[0] == 0 && exits[99] == 99);
    ck_assert_uint_eq(game_value(g, CONFIG(99)), 99);
    check_failure(g, nim_game_misere_value(g, CONFIG(200), &value), NIM_CYCLE, "no misere value");
    nim_game_free(g);
}
END_TEST

/* Nim below 80. Heap 80 has all those moves, and one to 81, which loops or leaves 82, a copy of 80
 * without that move. */
static nim_status reversible(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap heap = at.heaps[0];
    for (nim_heap left = 0; left < heap && left < 80 && heap != 81; left++)
        nim_choices_add(choices, &left, 1);
    if (heap == 80 || heap == 81) nim_choices_add(choices, &(nim_heap){81}, 1);
    if (heap == 81) nim_choices_add(choices, &(nim_heap){82}, 1);
    return NIM_OK;
}

START_TEST(a_large_exit_answers_a_move)
{
    nim_game *g = make_loopy(reversible, 0, NULL);
    if (_i) ck_assert_int_eq(outcome_of(g, CONFIG(81, 0)), NIM_DRAW);
    ck_assert_uint_eq(game_value(g, CONFIG(80)), 80);
    nim_game_free(g);
}
END_TEST

/* Nim below 80. Heap 100 has all those moves, and ones to 101, which has none, and to 102, which
 * loops or leaves the heap that `user` points to. */
static nim_status late_end(void *user, nim_config at, nim_choices *choices)
{
    const nim_heap heap = at.heaps[0];
    for (nim_heap left = 0; left < heap && left < 80 && heap <= 100; left++)
        nim_choices_add(choices, &left, 1);
    if (heap == 100) nim_choices_add(choices, &(nim_heap){101}, 1);
    if (heap == 100 || heap == 102) nim_choices_add(choices, &(nim_heap){102}, 1);
    return heap == 102 ? nim_choices_add(choices, user, 1) : NIM_OK;
}

START_TEST(a_new_end_stands_beside_large_values_that_are_known)
{
    for (nim_heap exit = 64; exit < 80; exit++) {
        const nim_definition d = {
            .size = sizeof d, .list = late_end, .user = &exit, .width = 1, .draws = 1};
        nim_game *g;
        uint64_t value;
        OK(nim_game_from_callback(&d, NIM_NORMAL, NULL, &g));
        ck_assert_uint_eq(game_value(g, CONFIG(79)), 79);
        GIVES(nim_game_value(g, CONFIG(100), &value), NIM_INFINITE);
        nim_game_free(g);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, long_work_goes_on_after_every_cancel, 0, 2);
    tcase_add_test(lengthy, the_stubborn_level_falls_back_where_whole_positions_are_too_many);
    tcase_add_test(tests, large_values_and_exits_are_exact);
    tcase_add_loop_test(tests, a_large_exit_answers_a_move, 0, 2);
    tcase_add_test(tests, a_new_end_stands_beside_large_values_that_are_known);
}
