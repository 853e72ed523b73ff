/* Work that is cancelled at every tick ends all the same, and none is done twice. */
#include "heap/solver/solver.h"
#include "support.h"

static const char *const slow[] = {"0.007", "0.167", "take:primes", "take:1,3000-999999",
                                   "0.3F",  "0.8!6"};

START_TEST(cancelled_work_is_kept_and_goes_on)
{
    static const nim_heap lasts[COUNT(slow)] = {9000, 400000, 60000, 300000, 2000, 150};
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .threads = 2, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(slow[_i], NIM_NORMAL, &options),
         unbroken = open_game(slow[_i], NIM_NORMAL);
    uint64_t value;
    size_t cancelled = 0;
    while (nim_heap_values(g.solver, lasts[_i], 1, &value) == NIM_CANCELLED) cancelled++;
    ck_assert_uint_gt(cancelled, 0);
    ck_assert_uint_eq(cancelled, calls);
    value_of(unbroken, lasts[_i]);
    for (nim_heap heap = 0; heap <= lasts[_i]; heap++)
        EXPECT(value_of(g, heap) == value_of(unbroken, heap), "heap %" PRIu64, heap);
    close_game(g);
    close_game(unbroken);
}
END_TEST

/* Each is long in another place: a period's proof, a long period, many rows, or a search. */
static const struct {
    const char *rules;
    nim_convention convention;
    nim_heap heaps[3];
} hunts[] = {
    {"0.16", NIM_NORMAL, {1000000000000000000, 999999999999999999, 77777777777}},
    {"take:1-100000,300000", NIM_NORMAL, {1000000000000000000, 1000000000000000000, 100000}},
    {"take:1,399999", NIM_MISERE, {1000000000000000000, 8}},
    {"allbut:9,99999", NIM_NORMAL, {1000000000000000000, 999999999999999999, 5}},
    {"0.8!6", NIM_NORMAL, {190, 3}},
    {"0.07", NIM_MISERE, {97, 11, 12}},
};

START_TEST(moves_are_found_through_a_cancel_at_every_tick)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(hunts[_i].rules, hunts[_i].convention, &options),
         unbroken = open_game(hunts[_i].rules, hunts[_i].convention);
    nim_config config = {hunts[_i].heaps, 3};
    nim_move move, wanted;
    nim_moves *moves, *all;
    bool won;
    PERSIST(nim_optimal_move(g.solver, config, &move, &won));
    OK(nim_optimal_move(unbroken.solver, config, &wanted, NULL));
    ck_assert(calls > 1 && won && same_move(&move, &wanted));

    PERSIST(nim_winning_moves(g.solver, config, &moves));
    OK(nim_winning_moves(unbroken.solver, config, &all));
    for (int i = 0; i < 20 && nim_moves_next(all, &wanted, NULL) == NIM_OK; i++) {
        PERSIST(nim_moves_next(moves, &move, NULL));
        ck_assert(same_move(&move, &wanted));
    }
    nim_moves_free(moves);
    nim_moves_free(all);
    close_game(g);
    close_game(unbroken);
}
END_TEST

START_TEST(a_cancelled_hunt_does_not_answer_another_question)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with("take:1-200000,600000", NIM_NORMAL, &options);
    nim_move move;
    uint64_t value;
    PERSIST(nim_value(g.solver, CONFIG(200000), &value));
    GIVES(nim_move_to_value(g.solver, CONFIG(200000), 5, &move), NIM_CANCELLED);
    PERSIST(nim_move_to_value(g.solver, CONFIG(200000), 199999, &move));
    ck_assert_uint_eq(move.parts[0], 199999);
    GIVES(nim_optimal_move(g.solver, CONFIG(200000, 1), &move, NULL), NIM_CANCELLED);
    PERSIST(nim_optimal_move(g.solver, CONFIG(200000, 199999), &move, NULL));
    ck_assert_uint_eq(move.parts[0], 199999);
    GIVES(nim_optimal_move(g.solver, CONFIG(200000), &move, NULL), NIM_CANCELLED);
    close_game(g);
}
END_TEST

START_TEST(equal_rows_are_searched_once)
{
    enum { ROWS = 1001 };
    static nim_heap heaps[ROWS];
    for (size_t i = 0; i < ROWS; i++) heaps[i] = 1000000000000000000 - i % 3;
    game g = open_game("take:1-10000,30000", NIM_NORMAL);
    nim_config config = {heaps, ROWS}, after;
    ck_assert(wins(g, config));
    uint64_t before = g.solver->context.work, count = 0;
    nim_moves *moves;
    nim_move move;
    OK(nim_winning_moves(g.solver, config, &moves));
    for (; nim_moves_next(moves, &move, &after) == NIM_OK; count++)
        EXPECT(!wins(g, after) && nim_check_move(g.rules, config, &move, NULL) == NIM_OK, "row %zu",
               move.index);
    ck_assert_uint_ge(count, ROWS / 3);
    ck_assert_uint_lt(g.solver->context.work - before, UINT64_C(500) * 10001);
    nim_moves_free(moves);
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, cancelled_work_is_kept_and_goes_on, 0, COUNT(slow));
    tcase_add_loop_test(tests, moves_are_found_through_a_cancel_at_every_tick, 0, COUNT(hunts));
    tcase_add_test(tests, a_cancelled_hunt_does_not_answer_another_question);
    tcase_add_test(tests, equal_rows_are_searched_once);
}
