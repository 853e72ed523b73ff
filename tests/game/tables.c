/* Batches, and the periods of outcomes. */
#include "support.h"

static const struct {
    const char *text;
    size_t length;
    nim_heap most;
} batched[] = {{"nim", 3, 3}, {"nim", 0, 1}, {"kayles", 2, 9}, {"wythoff", 2, 9}};

START_TEST(a_batch_has_the_answers_of_single_questions)
{
    enum { ROWS = 12000 };
    static nim_heap heaps[3 * ROWS];
    static uint64_t values[ROWS];
    static bool won[ROWS];
    const size_t length = batched[_i / 2].length;
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT(heaps); i++) heaps[i] = draw(&seed, batched[_i / 2].most + 1);
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &(size_t){0}};
    nim_game *g = parse_game(batched[_i / 2].text, (nim_convention)(_i % 2), &options),
             *single = parse_game(batched[_i / 2].text, (nim_convention)(_i % 2), NULL);
    values[0] = 777;
    nim_batch batch = {sizeof batch, heaps, length, ROWS, won, NULL, 0};
    PERSIST(nim_game_solve_batch(g, &batch));
    batch = (nim_batch){sizeof batch, heaps, length, ROWS, NULL, values, 1};
    PERSIST(nim_game_solve_batch(g, &batch));
    ck_assert(batch.done == ROWS && values[0] == 777);
    for (size_t i = 1; i < ROWS; i++) {
        const nim_config position = {heaps + i * length, length};
        EXPECT(won[i] == game_wins(single, position) && values[i] == game_value(single, position),
               "%s", show(position).text);
    }
    nim_game_free(g);
    nim_game_free(single);
}
END_TEST

START_TEST(a_batch_stops_at_the_position_at_fault)
{
    bool won[3];
    nim_game *g = parse_game("chomp", NIM_NORMAL, NULL);
    nim_batch batch = {sizeof batch, (nim_heap[]){2, 1, 1, 2, 2, 2}, 2, 3, won, NULL, 0};
    GIVES(nim_game_solve_batch(g, &batch), NIM_BAD_INPUT);
    ck_assert(batch.done == 1 && !won[0]);
    batch.done = 4;
    GIVES(nim_game_solve_batch(g, &batch), NIM_BAD_INPUT);
    batch.done = 3;
    OK(nim_game_solve_batch(g, &batch));
    batch.size = offsetof(nim_batch, done);
    GIVES(nim_game_solve_batch(g, &batch), NIM_BAD_INPUT);
    nim_game_free(g);
}
END_TEST

/* The period must hold far past its proof, and neither it nor the preperiod could be less. */
static bool expect_outcome_period(const char *text, nim_convention convention, nim_heap last)
{
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &(size_t){0}};
    nim_game *g = parse_game(text, convention, &options),
             *judge = parse_game(text, convention, NULL);
    nim_period p;
    PERSIST(nim_game_outcome_period(g, last, &p));
    const size_t start = (size_t)p.preperiod,
                 end = p.period ? start + 3 * (size_t)p.period + 300 : 0;
    bool *won = calloc(end + 1, sizeof *won);
    for (size_t heap = 0; heap < end; heap++) won[heap] = game_wins(judge, CONFIG(heap));
    for (size_t shift = 1; shift <= p.period; shift++) {
        const bool repeats = memcmp(won + start, won + start + shift, end - start - shift) == 0;
        EXPECT(repeats == (shift == p.period), "%s: %zu of %d", text, shift, (int)p.period);
    }
    EXPECT(start == 0 || won[start - 1] != won[start - 1 + p.period], "%s from %zu", text, start);
    EXPECT(p.saltus == 0 && (p.provable || p.period == 0), "%s", text);
    free(won);
    nim_game_free(g);
    nim_game_free(judge);
    return p.period > 0;
}

START_TEST(a_period_of_outcomes_holds_and_is_the_least)
{
    static const char *const games[] = {"nim",      "take:3-7", "take:4", "allbut:1-3",
                                        "allbut:2", "0.123",    "0.75",   "0.[3]"};
    const nim_convention convention = (nim_convention)_i;
    for (size_t i = 0; i < COUNT(games); i++)
        EXPECT(expect_outcome_period(games[i], convention, 2000), "%s", games[i]);
    for (uint64_t round = 0, seed = 1; round < 150; round++) {
        const words rules = random_list(&seed, round % 3 ? "take:" : "allbut:", 25);
        EXPECT(expect_outcome_period(rules.text, convention, 100000), "%s", rules.text);
        expect_outcome_period(rules.text, convention, round);
    }
    ck_assert(_i || (expect_outcome_period("kayles", NIM_NORMAL, 2000) &&
                     expect_outcome_period("0.8", NIM_NORMAL, 2000) &&
                     expect_outcome_period("lasker", NIM_NORMAL, 2000)));
}
END_TEST

static nim_status outcome_period(const char *text, nim_heap last, nim_period *period)
{
    nim_game *g = parse_game(text, NIM_NORMAL, NULL);
    const nim_status status = nim_game_outcome_period(g, last, period);
    nim_game_free(g);
    return status;
}

START_TEST(a_period_of_outcomes_is_given_just_when_it_is_proved)
{
    nim_period p;
    /* The 14 outcomes from heap 12 on must have come again. */
    OK(outcome_period("take:4,6,11,14", 12 + 17 + 13, &p));
    ck_assert(p.period == 17 && p.preperiod == 12 && p.checked_to == 42);
    OK(outcome_period("take:4,6,11,14", 41, &p));
    ck_assert(p.period == 0 && p.provable && p.checked_to == 41);
    OK(outcome_period("take:4,6,11,14", UINT64_MAX, &p));
    ck_assert(p.period == 17 && p.checked_to == 63);
    OK(outcome_period("take:40,60,110,140", 64, &p));
    ck_assert(p.period == 0 && p.checked_to == 64);
    OK(outcome_period("take:40,60,110,140", UINT64_MAX, &p));
    ck_assert(p.period == 170 && p.checked_to < 600);
    ck_assert(!expect_outcome_period("0.007", NIM_NORMAL, 300) &&
              !expect_outcome_period("0.07", NIM_MISERE, 12));
    OK(outcome_period("take:squares", 1000, &p));
    ck_assert(p.period == 0 && !p.provable);
    OK(outcome_period("chomp", 1000, &p));
    ck_assert(p.period == 0 && !p.provable);
    OK(outcome_period("take:5-1000000000000", 0, &p));
    ck_assert_uint_eq(p.period, 1000000000005);
    GIVES(outcome_period("take:2-18446744073709551614", 0, &p), NIM_OVERFLOW);
    GIVES(outcome_period("take:1,1000000000000", UINT64_MAX, &p), NIM_LIMIT);
}
END_TEST

START_TEST(any_game_of_one_heap_may_have_a_conjecture)
{
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &(size_t){0}};
    nim_game *g = parse_game("vector:(4),(6),(11),(14)", NIM_NORMAL, &options),
             *rules = parse_game("take:4,6,11,14", NIM_NORMAL, NULL),
             *pairs = parse_game("wythoff", NIM_NORMAL, NULL);
    nim_period guessed, proved;
    PERSIST(nim_game_conjecture(g, 50000, &guessed));
    OK(nim_find_period(nim_game_solver(rules), 50000, &proved));
    ck_assert(guessed.period == 34 && guessed.preperiod == proved.preperiod);
    ck_assert(!guessed.provable && guessed.checked_to == 50000);
    OK(nim_game_conjecture(rules, 50000, &guessed));
    ck_assert(guessed.provable && guessed.period == 0); /* what is proved is no conjecture */
    GIVES(nim_game_conjecture(pairs, 100, &guessed), NIM_BAD_INPUT);
    nim_game_free(g);
    nim_game_free(rules);
    nim_game_free(pairs);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_batch_has_the_answers_of_single_questions, 0, 2 * COUNT(batched));
    tcase_add_test(tests, a_batch_stops_at_the_position_at_fault);
    tcase_add_loop_test(tests, a_period_of_outcomes_holds_and_is_the_least, 0, 2);
    tcase_add_test(tests, a_period_of_outcomes_is_given_just_when_it_is_proved);
    tcase_add_test(tests, any_game_of_one_heap_may_have_a_conjecture);
}
