/* The solver's use of quotients, and misere values, against plain search. */
#include "heap/solver/approach.h"
#include "heap/solver/genus.h"
#include "support.h"

static void expect_same_moves(game g, game judge, nim_config config)
{
    nim_moves *moves, *wanted;
    nim_move move, right;
    const nim_quotient *q;
    PERSIST(nim_winning_moves(g.solver, config, &moves));
    OK(nim_winning_moves(judge.solver, config, &wanted));
    while (nim_moves_next(wanted, &right, NULL) == NIM_OK) {
        PERSIST(nim_moves_next(moves, &move, NULL));
        EXPECT(same_move(&move, &right), "%s: %s", nim_rules_text(g.rules), show(config).text);
        /* This may number the elements anew, or come to cover the position. */
        nim_find_quotient(g.solver, NIM_MIN(g.solver->race.growth.shown.last_heap + 1, 26), &q);
    }
    nim_status status;
    while ((status = nim_moves_next(moves, &move, NULL)) == NIM_CANCELLED) continue;
    GIVES(status, NIM_NO_MOVE);
    nim_moves_free(moves);
    nim_moves_free(wanted);
}

static const char *const games[] = {"0.07", "0.6",   "grundy",    "0.123", "0.75", "4.7",
                                    "0.3F", "0.114", "take:half", "0.B",   "0.34"};

START_TEST(winning_moves_are_those_of_search_however_far_the_quotient_has_come)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(games[_i], NIM_MISERE, &options), judge = {g.rules, NULL};
    OK(nim_solver_new_bruteforce(g.rules, NULL, &judge.solver));
    ck_assert_int_eq(nim_solver_method(g.solver), NIM_BY_QUOTIENT);
    for (uint64_t seed = (uint64_t)_i, round = 0; round < 14; round++) {
        nim_heap large = draw(&seed, _i == 6 ? 16 : 30);
        expect_same_moves(g, judge, CONFIG(draw(&seed, 6), large, draw(&seed, 9), large % 5));
    }
    nim_solver_free(judge.solver);
    close_game(g);
}
END_TEST

START_TEST(a_solved_game_answers_huge_heaps_with_a_winning_split)
{
    static const char *const solved[] = {"0.644", "0.15", "0.44", "0.123", "0.B"};
    size_t calls = 0, won = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(solved[_i], NIM_MISERE, &options);
    for (uint64_t seed = 7, round = 0; round < 200; round++) {
        nim_heap heaps[2 + LIBNIM_MAX_PARTS] = {UINT64_MAX - draw(&seed, 9999),
                                                draw(&seed, round % 2 ? 30 : UINT64_MAX)};
        nim_config config = {heaps, 2};
        nim_move move;
        bool first, reply;
        PERSIST(nim_optimal_move(g.solver, config, &move, &first));
        OK(nim_check_move(g.rules, config, &move, NULL));
        OK(nim_config_apply(config, &move, heaps, COUNT(heaps), &config.count));
        OK(nim_wins(g.solver, config, &reply));
        EXPECT(first != reply, "%s", show(config).text);
        won += first;
    }
    ck_assert_uint_gt(won, 50);
    close_game(g);
}
END_TEST

/* Sibert and Conway's rule is the judge. */
START_TEST(skipping_periods_loses_no_winning_move)
{
    game g = open_game("kayles", NIM_MISERE), judge = open_game("kayles", NIM_MISERE);
    const nim_quotient *q;
    g.solver->approach = &nim_by_quotient;
    OK(nim_find_quotient(g.solver, UINT64_MAX, &q));
    for (uint64_t seed = 8, round = 0; round < 60; round++)
        expect_same_moves(g, judge, CONFIG(draw(&seed, 26), draw(&seed, 900), draw(&seed, 6)));
    close_game(g);
    close_game(judge);
}
END_TEST

START_TEST(an_infinite_quotient_costs_the_search_little)
{
    nim_options options = {.size = sizeof options, .memory_limit = 16 << 20};
    game g = open_game_with("0.6", NIM_MISERE, &options), alone = open_game("0.6", NIM_MISERE);
    bool wanted;
    OK(nim_wins_bruteforce(alone.solver, CONFIG(100), &wanted));
    ck_assert(wins(g, CONFIG(100)) == wanted && g.solver->race.growth.shown.last_heap == 16);
    ck_assert_uint_lt(g.solver->context.work, alone.solver->context.work / 2 * 3);
    ck_assert_uint_eq(alone.solver->race.growth.monoid.order, 0);
    GIVES(nim_wins(g.solver, CONFIG(1 << 30), &wanted), NIM_LIMIT);
    ck_assert(wins(g, CONFIG(20, 3)) == wins(alone, CONFIG(20, 3)));
    close_game(g);
    close_game(alone);
}
END_TEST

START_TEST(a_quotient_that_lacked_memory_is_tried_again_when_there_is_more)
{
    static nim_heap rows[480000];
    nim_options options = {.size = sizeof options, .memory_limit = 4 << 20};
    game g = open_game_with("0.644", NIM_MISERE, &options);
    nim_match *match;
    bool won;
    OK(nim_match_new(g.solver, (nim_config){rows, COUNT(rows)}, &match));
    g.solver->context.options.memory_limit = g.solver->context.held + 30000;
    GIVES(nim_wins(g.solver, CONFIG(1000000000000000000), &won), NIM_LIMIT);
    const uint64_t work = g.solver->context.work;
    GIVES(nim_wins(g.solver, CONFIG(1000000000000000000), &won), NIM_LIMIT);
    ck_assert_uint_eq(g.solver->context.work, work);
    nim_match_free(match);
    OK(nim_wins(g.solver, CONFIG(1000000000000000000), &won));
    close_game(g);
}
END_TEST

/* The definition. A position is a count of each heap, four bits each, and comes with some Nim heaps
 * of 2. */
enum { LAST = 13, TWOS = 8, SLOTS = 1 << 14 };
typedef struct memo {
    uint64_t positions[SLOTS];
    uint8_t values[SLOTS][TWOS];
} memo;

/* NOLINTNEXTLINE(misc-no-recursion): the definition, on small heaps. */
static const uint8_t *plain_genus(const nim_rules *rules, memo *m, uint64_t position)
{
    size_t slot = (size_t)(position % (SLOTS - 3));
    while (m->positions[slot] && m->positions[slot] != position + 1) slot = (slot + 1) % SLOTS;
    if (m->positions[slot]) return m->values[slot];
    m->positions[slot] = position + 1;
    uint64_t reached[TWOS] = {0};
    for (nim_heap heap = 1; heap <= LAST; heap++) {
        nim_moves *moves;
        nim_move move;
        if (!(position >> 4 * heap & 15)) continue;
        OK(nim_moves_new(rules, CONFIG(heap), NULL, &moves));
        while (nim_moves_next(moves, &move, NULL) == NIM_OK) {
            uint64_t after = position - ((uint64_t)1 << 4 * heap);
            for (size_t i = 0; i < move.part_count; i++) after += (uint64_t)1 << 4 * move.parts[i];
            const uint8_t *values = plain_genus(rules, m, after);
            for (size_t twos = 0; twos < TWOS; twos++) reached[twos] |= (uint64_t)1 << values[twos];
        }
        nim_moves_free(moves);
    }
    uint8_t *values = m->values[slot];
    values[0] = reached[0] ? (uint8_t)__builtin_ctzll(~reached[0]) : 1;
    for (size_t twos = 1; twos < TWOS; twos++)
        values[twos] =
            (uint8_t)__builtin_ctzll(~(reached[twos] | (uint64_t)3 << (values[twos - 1] & ~1)));
    return values;
}

START_TEST(misere_values_and_genera_follow_the_definition)
{
    static const char *const rules[] = {"0.07",     "kayles",    "grundy", "0.123", "nim",
                                        "take:2,5", "take:half", "0.26",   "0.6"};
    size_t calls = 0, count;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(rules[_i], _i % 2 ? NIM_NORMAL : NIM_MISERE, &options);
    static memo m;
    memset(&m, 0, sizeof m);
    for (nim_heap heap = 0; heap <= LAST; heap++) {
        const uint8_t *wanted = plain_genus(g.rules, &m, heap > 0 ? (uint64_t)1 << 4 * heap : 0);
        const uint64_t *genus;
        uint64_t value;
        PERSIST(nim_misere_value(g.solver, heap, &value));
        PERSIST(nim_genus(g.solver, heap, &genus, &count));
        EXPECT(value == wanted[0] && count >= 2 &&
                   (count == 2 || genus[count - 1] != genus[count - 3]),
               "heap %d", (int)heap);
        for (size_t i = 0; i < TWOS; i++)
            EXPECT(genus[i < count ? i : count - 2 + (i - count) % 2] == wanted[i], "%s, heap %d",
                   rules[_i], (int)heap);
    }
    if (_i < 4) GIVES(nim_misere_value(g.solver, 1 << 24, &(uint64_t){0}), NIM_LIMIT);
    close_game(g);
}
END_TEST

START_TEST(a_genus_does_not_depend_on_earlier_questions)
{
    const nim_options options = {.size = sizeof options, .memory_limit = 32 << 20};
    game g = open_game_with(_i ? "0.3F" : "kayles", NIM_NORMAL, &options);
    for (nim_heap heap = 0; heap <= (_i ? 14 : 25); heap++) {
        game fresh = open_game(nim_rules_text(g.rules), NIM_NORMAL);
        const uint64_t *genus, *alone;
        size_t count, wanted;
        OK(nim_genus(g.solver, heap, &genus, &count));
        OK(nim_genus(fresh.solver, heap, &alone, &wanted));
        ck_assert(count == wanted && memcmp(genus, alone, count * sizeof *genus) == 0);
        if (heap == 20) ck_assert(count == 3 && genus[0] == 0 && genus[1] == 3 && genus[2] == 1);
        close_game(fresh);
    }
    close_game(g);
}
END_TEST

/* Small heaps are answered by the search first, so here it gets no turn. */
START_TEST(the_quotient_gives_the_genera_that_search_does)
{
    static const char *const rules[] = {"0.123", "0.07", "grundy", "0.26"};
    game g = open_game(rules[_i], NIM_NORMAL), searched = open_game(rules[_i], NIM_NORMAL);
    for (nim_heap heap = 0; heap <= 17; heap++)
        for (int whole = 0; whole < 2; whole++) {
            const nim_config position = CONFIG(heap, 0, heap % 4);
            nim_config read, found;
            for (nim_extension *x = g.solver->extensions; x; x = x->next)
                OK(nim_grow(&x->race.growth, x->nims + 17));
            OK(nim_solver_genus(g.solver, position, whole, &read));
            OK(nim_search_genus(&searched.solver->search.search, position, whole, &found));
            EXPECT(nim_same_config(read, found), "%s: %s", rules[_i], show(position).text);
        }
    ck_assert_uint_lt(nim_solver_statistic(g.solver, NIM_STAT_POSITIONS),
                      nim_solver_statistic(searched.solver, NIM_STAT_POSITIONS));
    close_game(g);
    close_game(searched);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_genus_does_not_depend_on_earlier_questions, 0, 2);
    tcase_add_loop_test(tests, the_quotient_gives_the_genera_that_search_does, 0, 4);
    tcase_add_loop_test(tests, winning_moves_are_those_of_search_however_far_the_quotient_has_come,
                        0, COUNT(games));
    tcase_add_loop_test(tests, a_solved_game_answers_huge_heaps_with_a_winning_split, 0, 5);
    tcase_add_test(tests, skipping_periods_loses_no_winning_move);
    tcase_add_test(tests, a_quotient_that_lacked_memory_is_tried_again_when_there_is_more);
    tcase_add_test(tests, an_infinite_quotient_costs_the_search_little);
    tcase_add_loop_test(tests, misere_values_and_genera_follow_the_definition, 0, 9);
}
