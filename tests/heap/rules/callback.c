/* Rules that a caller lists. */
#include "support.h"

/* Kayles, listed out of order, with repeats and empty parts. */
static nim_status list_kayles(void *user, nim_heap heap, nim_listing *listing)
{
    (void)user;
    for (nim_heap take = heap > 1 ? 2 : 1; take > 0; take--)
        for (nim_heap left = 0; left <= heap - take; left++)
            nim_listing_add(listing, (nim_heap[]){heap - take - left, left}, 2);
    return NIM_OK;
}

START_TEST(a_callback_gives_the_same_moves_as_the_notation)
{
    game code = open_game("kayles", NIM_NORMAL), own;
    OK(nim_rules_from_callback(list_kayles, NULL, NIM_NORMAL, NULL, &own.rules));
    OK(nim_solver_new(own.rules, NULL, &own.solver));
    nim_config config = CONFIG(1, 0, 2, 9);
    nim_moves *wanted, *moves;
    nim_move a, b;
    OK(nim_moves_new(code.rules, config, NULL, &wanted));
    OK(nim_moves_new(own.rules, config, NULL, &moves));
    while (nim_moves_next(wanted, &a, NULL) == NIM_OK) {
        OK(nim_moves_next(moves, &b, NULL));
        ck_assert(same_move(&a, &b));
        OK(nim_check_move(own.rules, config, &a, NULL));
    }
    GIVES(nim_moves_next(moves, &b, NULL), NIM_NO_MOVE);
    GIVES(nim_check_move(own.rules, config, &(nim_move){3, 1, {6}}, NULL), NIM_ILLEGAL_MOVE);
    for (nim_heap heap = 0; heap < 300; heap++)
        ck_assert_uint_eq(value_of(own, heap), value_of(code, heap));

    /* Nothing says that a callback keeps to its pattern, so no period is proved. */
    nim_period period;
    OK(nim_find_period(own.solver, 1000, &period));
    ck_assert_uint_eq(period.period, 0);
    GIVES(nim_checkpoint_save(own.solver, write_buffer, NULL), NIM_BAD_INPUT);
    GIVES(nim_checkpoint_load(own.solver, read_buffer, NULL, NULL), NIM_BAD_INPUT);
    nim_moves_free(wanted);
    nim_moves_free(moves);
    close_game(own);
    close_game(code);
}
END_TEST

static const struct {
    nim_heap parts[9];
    nim_status returned, status;
} faulty[] = {
    {{5}, NIM_OK, NIM_BAD_LISTING},
    {{1, 6}, NIM_OK, NIM_BAD_LISTING},
    {{1, 1, 1, 1, 1, 1, 1, 1, 1}, NIM_OK, NIM_BAD_LISTING},
    {{1}, NIM_IO, NIM_IO},
    {{1}, NIM_NO_MOVE, NIM_BAD_INPUT},
};

static nim_status fail_at_five(void *user, nim_heap heap, nim_listing *listing)
{
    int fault = *(int *)user;
    if (heap != 5) return nim_listing_add(listing, (nim_heap[]){heap - 1}, 1);
    nim_listing_add(listing, faulty[fault].parts, 9);
    return faulty[fault].returned;
}

START_TEST(a_faulty_callback_is_an_error_and_no_hang)
{
    game g;
    bool won;
    nim_match *match;
    nim_status status = faulty[_i].status;
    OK(nim_rules_from_callback(fail_at_five, &_i, NIM_NORMAL, NULL, &g.rules));
    OK(nim_solver_new(g.rules, NULL, &g.solver));
    GIVES(nim_wins(g.solver, CONFIG(7), &won), status);
    GIVES(nim_wins_bruteforce(g.solver, CONFIG(7), &won), status);
    GIVES(nim_check_move(g.rules, CONFIG(5), &(nim_move){0, 1, {1}}, NULL), status);
    OK(nim_match_new(g.solver, CONFIG(6), &match));
    GIVES(nim_match_play(match, &(nim_move){0, 1, {5}}, NULL), status);
    ck_assert_uint_eq(nim_match_config(match).heaps[0], 6);
    ck_assert(wins(g, CONFIG(3)));
    nim_match_free(match);
    close_game(g);
    GIVES(nim_rules_from_callback(NULL, NULL, NIM_NORMAL, NULL, &g.rules), NIM_BAD_INPUT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_callback_gives_the_same_moves_as_the_notation);
    tcase_add_loop_test(tests, a_faulty_callback_is_an_error_and_no_hang, 0, COUNT(faulty));
}
