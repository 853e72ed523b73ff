/* Lists and counts of losing positions, against asking about every position. */
#include "heap/sequence/sieve/sieve.h"
#include "heap/solver/solver.h"
#include "support.h"

static uint64_t count_of(nim_game *g, size_t rows, nim_heap first, nim_heap last)
{
    nim_losses *losses;
    uint64_t count;
    OK(nim_game_losses(g, rows, first, last, &losses));
    PERSIST(nim_losses_count(losses, &count));
    nim_losses_free(losses);
    return count;
}

static nim_status next_loss(nim_losses *losses, nim_config *position)
{
    nim_status status;
    while ((status = nim_losses_next(losses, position)) == NIM_CANCELLED) {
    }
    return status;
}

/* Goes through all rows of heaps in dictionary order, and lets the game refuse the wrong shapes. */
static void expect_all(const char *text, nim_convention convention, bool ascending, size_t rows,
                       nim_heap first, nim_heap last)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    nim_game *g = parse_game(text, convention, &options),
             *plain = parse_game(text, convention, NULL);
    nim_losses *losses;
    nim_config found = {0};
    nim_heap heaps[4] = {first, first, first, first};
    uint64_t count = 0;
    OK(nim_game_losses(g, rows, first, last, &losses));
    for (size_t row = 1; row > 0;) {
        const nim_config position = {heaps, rows};
        bool won, sorted = true;
        for (size_t i = 1; i < rows; i++) sorted &= heaps[i - 1] <= heaps[i];
        if ((sorted || !ascending) && nim_game_wins(plain, position, &won) == NIM_OK && !won) {
            OK(next_loss(losses, &found));
            EXPECT(found.count == rows && memcmp(found.heaps, heaps, rows * sizeof *heaps) == 0,
                   "%s: %s for %s", text, show(found).text, show(position).text);
            count++;
        }
        for (row = rows; row > 0 && heaps[row - 1]++ == last; row--) heaps[row - 1] = first;
    }
    GIVES(next_loss(losses, &found), NIM_NO_MOVE);
    GIVES(next_loss(losses, &found), NIM_NO_MOVE);
    EXPECT(count_of(g, rows, first, last) == count, "%s, %zu rows", text, rows);
    nim_losses_free(losses);
    nim_game_free(g);
    nim_game_free(plain);
}

static const struct {
    const char *text;
    bool ascending;
    size_t least, most;
} games[] = {{"nim", true, 1, 4},     {"take:2,5", true, 1, 4},      {"kayles", true, 1, 4},
             {"lasker", true, 1, 2},  {"grundy", true, 1, 2},        {"take:squares", true, 1, 3},
             {"0.8", true, 1, 2},     {"wythoff", true, 2, 2},       {"euclid", true, 2, 2},
             {"moore:2", true, 1, 4}, {"staircase", false, 1, 2},    {"silver-dollar", false, 1, 4},
             {"chomp", false, 1, 3},  {"fibonacci-nim", false, 1, 2}};

START_TEST(every_game_gives_its_losses_in_order)
{
    for (size_t rows = games[_i].least; rows <= games[_i].most; rows++)
        for (int misere = 0; misere < 2; misere++) {
            const nim_convention convention = misere ? NIM_MISERE : NIM_NORMAL;
            expect_all(games[_i].text, convention, games[_i].ascending, rows, 0, 11);
            expect_all(games[_i].text, convention, games[_i].ascending, rows, 3, 9);
        }
}
END_TEST

START_TEST(periods_and_quotients_change_no_list)
{
    static const char *const periodic[] = {"0.3F",     "0.F8", "allbut:2,3",
                                           "take:3-7", "0.77", "lasker"};
    for (size_t i = 0; i < COUNT(periodic); i++) {
        expect_all(periodic[i], NIM_NORMAL, true, 2, 2500, 2700);
        expect_all(periodic[i], NIM_NORMAL, true, 3, 1, 40);
        expect_all(periodic[i], NIM_NORMAL, true, 1, 0, 3000);
    }
}
END_TEST

START_TEST(a_quotient_counts_many_positions)
{
    expect_all("0.123", NIM_MISERE, true, 3, 2, 75);
    expect_all("kayles", NIM_MISERE, true, 2, 0, 400);
    nim_game *g = parse_game("0.123", NIM_MISERE, NULL);
    const nim_heap far = 1000000000000000000;
    ck_assert_uint_eq(count_of(g, 1, 5, far + 4), count_of(g, 1, 5, 9) * (far / 5));
    nim_game_free(g);
}
END_TEST

START_TEST(published_counts_come_out)
{
    nim_game *g = parse_game("take:squares", NIM_NORMAL, NULL);
    ck_assert_uint_eq(count_of(g, 3, 0, 100000), 2586528661783); /* Project Euler 310 */
    nim_game_free(g);
}
END_TEST

static nim_status try_count(const char *text, nim_convention convention, size_t rows,
                            nim_heap first, nim_heap last, uint64_t *count)
{
    nim_game *g = parse_game(text, convention, NULL);
    nim_losses *losses;
    nim_status status = nim_game_losses(g, rows, first, last, &losses);
    if (status == NIM_OK) status = nim_losses_count(losses, count);
    nim_losses_free(losses);
    nim_game_free(g);
    return status;
}

/* In take:1 a pair loses if its heaps have one parity: n (n + 1) pairs of the heaps below 2n. */
START_TEST(a_count_is_exact_up_to_64_bits_and_refused_beyond)
{
    const uint64_t n = UINT32_MAX;
    uint64_t count;
    OK(try_count("take:1", NIM_NORMAL, 2, 0, 2 * n - 1, &count));
    ck_assert_uint_eq(count, n * (n + 1));
    GIVES(try_count("take:1", NIM_NORMAL, 2, 0, 2 * n + 1, &count), NIM_OVERFLOW);
    GIVES(try_count("0.123", NIM_MISERE, 2, 0, UINT64_MAX, &count), NIM_OVERFLOW);
    /* All heaps from 1 on have the value 1, so a vast number of triples all win. */
    OK(try_count("0.[1]", NIM_NORMAL, 3, 1, UINT64_MAX, &count));
    ck_assert_uint_eq(count, 0);
    OK(try_count("nim", NIM_NORMAL, 1, 0, UINT64_MAX, &count));
    ck_assert_uint_eq(count, 1);
    GIVES(try_count("nim", NIM_NORMAL, 2, 0, UINT64_MAX, &count), NIM_LIMIT);
    OK(try_count("lasker", NIM_NORMAL, 2, UINT64_MAX - 12, UINT64_MAX, &count));
    ck_assert_uint_eq(count, 13);
    GIVES(try_count("wythoff", NIM_NORMAL, 3, 0, 5, &count), NIM_BAD_INPUT);
    GIVES(try_count("nim", NIM_NORMAL, 1001, 0, 5, &count), NIM_BAD_INPUT);
    GIVES(try_count("nim", NIM_NORMAL, 1, 6, 5, &count), NIM_BAD_INPUT);
}
END_TEST

START_TEST(each_part_of_a_sum_has_its_rows)
{
    nim_game *g = parse_game("nim; euclid", NIM_NORMAL, NULL);
    uint64_t count = 0;
    for (nim_heap heap = 0; heap <= 6; heap++)
        for (nim_heap a = 0; a <= 6; a++)
            for (nim_heap b = a; b <= 6; b++) count += !game_wins(g, CONFIG(1, heap, 2, a, b));
    ck_assert_uint_eq(count_of(g, 0, 0, 6), count);
    nim_game_free(g);
}
END_TEST

static const struct {
    const char *text;
    nim_heap last;
} sieved[] = {{"take:squares", 1500000},
              {"take:primes", 150000},
              {"take:fibonacci", 300000},
              {"take:1,7,300,4099,70001,140000", 400000}};

START_TEST(the_sieve_agrees_with_the_plain_one)
{
    const size_t last = (size_t)sieved[_i].last;
    game g = open_game(sieved[_i].text, NIM_NORMAL);
    size_t *amounts = calloc(last + 1, sizeof *amounts), count = 0;
    bool *won = calloc(last + 1, sizeof *won);
    for (nim_heap take = 0; nim_next_take(g.rules, last, take + 1, &take);)
        amounts[count++] = (size_t)take;
    for (size_t heap = 0; heap <= last; heap++)
        for (size_t i = 0; !won[heap] && i < count && amounts[i] <= last - heap; i++)
            won[heap + amounts[i]] = true;
    for (size_t rank = 0; kernels_at(rank); rank++) {
        nim_sequence *s = &g.solver->sequence;
        s->kernels = kernels_at(rank);
        nim_heap next = 0;
        for (size_t heap = 0; heap <= last; heap++) {
            if (won[heap]) continue;
            OK(nim_sieve_next(s, &next, last));
            EXPECT(next++ == heap, "%s at %zu, by %s", sieved[_i].text, heap, s->kernels->name);
        }
        nim_sieve_free(s);
    }
    for (size_t heap = last - 300; heap <= last; heap++)
        ck_assert(wins(g, CONFIG(heap)) == won[heap]);
    ck_assert_uint_lt(nim_solver_statistic(g.solver, NIM_STAT_VALUES), last / 32);
    free(amounts);
    free(won);
    close_game(g);
}
END_TEST

START_TEST(a_sieve_past_the_memory_limit_is_refused_at_once)
{
    game g = open_game("take:squares", NIM_NORMAL);
    bool won;
    GIVES(nim_wins(g.solver, CONFIG(1000000000000000000), &won), NIM_LIMIT);
    ck_assert_uint_eq(g.solver->context.work, 0);
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_game_gives_its_losses_in_order, 0, COUNT(games));
    tcase_add_test(tests, periods_and_quotients_change_no_list);
    tcase_add_test(tests, a_quotient_counts_many_positions);
    tcase_add_test(tests, published_counts_come_out);
    tcase_add_test(tests, a_count_is_exact_up_to_64_bits_and_refused_beyond);
    tcase_add_test(tests, each_part_of_a_sum_has_its_rows);
    tcase_add_loop_test(tests, the_sieve_agrees_with_the_plain_one, 0, COUNT(sieved));
    tcase_add_test(tests, a_sieve_past_the_memory_limit_is_refused_at_once);
}
