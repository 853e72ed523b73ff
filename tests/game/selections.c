/* Counts in every order, and under a modulus. */
#include "support.h"

static uint64_t count_of(nim_game *g, nim_selection selection)
{
    nim_losses *losses;
    uint64_t count;
    selection.size = sizeof selection;
    OK(nim_game_select(g, &selection, &losses));
    PERSIST(nim_losses_count(losses, &count));
    nim_losses_free(losses);
    return count;
}

static uint64_t count_listed(nim_game *g, nim_selection selection)
{
    nim_losses *losses;
    uint64_t count = 0;
    selection.size = sizeof selection;
    OK(nim_game_select(g, &selection, &losses));
    for (nim_config loss; nim_losses_next(losses, &loss) == NIM_OK; count++)
        EXPECT(selection.all || !game_wins(g, loss), "%s", show(loss).text);
    nim_losses_free(losses);
    return count;
}

/* Primes that are large enough and too small, and others up to 64 bits. */
static const uint64_t moduli[] = {1, 2, 3, 9, 1000, 1009, 1000000007, 4294967311, UINT64_MAX};

static const struct {
    const char *text;
    nim_convention convention;
    size_t rows;
    nim_heap first, last;
} regions[] = {{"nim", NIM_NORMAL, 3, 0, 50},     {"kayles", NIM_NORMAL, 4, 3, 21},
               {"kayles", NIM_NORMAL, 2, 5, 400}, {"take:2,5", NIM_NORMAL, 1, 7, 70000},
               {"0.123", NIM_MISERE, 3, 2, 75},   {"0.123", NIM_MISERE, 5, 0, 10},
               {"nim", NIM_MISERE, 3, 0, 9},      {"0.123", NIM_MISERE, 7, 1, 5},
               {"0.123", NIM_MISERE, 6, 1, 7},    {"wythoff", NIM_NORMAL, 2, 1, 60},
               {"moore:2", NIM_NORMAL, 4, 0, 5},  {"{2+}!.0", NIM_NORMAL, 3, 1, 12}};

START_TEST(ordered_losses_are_all_rows_that_lose)
{
    nim_game *g = parse_game(regions[_i].text, regions[_i].convention, NULL);
    nim_selection s = {0, regions[_i].rows, regions[_i].first, regions[_i].last, .ordered = 1};
    nim_heap heaps[7];
    for (size_t i = 0; i < COUNT(heaps); i++) heaps[i] = s.first;
    uint64_t counts[2] = {0};
    for (size_t row = 1; row > 0;) {
        const bool loses = !game_wins(g, (nim_config){heaps, s.rows});
        bool ascends = true;
        for (size_t i = 1; i < s.rows; i++) ascends &= heaps[i - 1] <= heaps[i];
        counts[0] += loses && ascends;
        counts[1] += loses;
        for (row = s.rows; row > 0 && heaps[row - 1]++ == s.last; row--) heaps[row - 1] = s.first;
    }
    ck_assert_uint_eq(count_listed(g, s), counts[1]);
    ck_assert_uint_eq(count_of(g, s), counts[1]);
    for (s.ordered = 0; s.ordered < 2; s.ordered++)
        for (size_t i = 0; i < COUNT(moduli); i++) {
            s.modulus = moduli[i];
            ck_assert_uint_eq(count_of(g, s), counts[s.ordered] % s.modulus);
        }
    nim_game_free(g);
}
END_TEST

/* In take:1, half of all rows of heaps below an even number lose, in either convention. */
START_TEST(a_count_of_thousands_of_bits_is_right_under_any_modulus)
{
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &(size_t){0}};
    nim_game *g = parse_game("take:1", (nim_convention)_i, &options);
    for (size_t i = 0; i + 1 < COUNT(moduli); i++) {
        uint64_t wanted = 500 % moduli[i];
        for (size_t row = 1; row < 300; row++) wanted = wanted * 1000 % moduli[i];
        ck_assert_uint_eq(
            count_of(g, (nim_selection){0, 300, 0, 999, .ordered = 1, .modulus = moduli[i]}),
            wanted);
    }
    /* Both make 2^199, which is 2^7 modulo 2^64 - 1. */
    const nim_selection s = {0, 5, 0, ((nim_heap)1 << 40) - 1, .ordered = 1, .modulus = UINT64_MAX};
    ck_assert_uint_eq(count_of(g, s), 128);
    const nim_selection narrow = {0, 200, 0, 1, .ordered = 1, .modulus = UINT64_MAX};
    ck_assert_uint_eq(count_of(g, narrow), 128);
    /* Of 200 ascending zeros and ones, an even number are ones in 101 ways, and an odd in 100. */
    ck_assert_uint_eq(count_of(g, (nim_selection){0, 200, 0, 1, .modulus = 1000}), 101 - _i);
    nim_game_free(g);
}
END_TEST

static nim_status take_divisor(void *user, nim_heap heap, nim_listing *listing)
{
    (void)user;
    for (nim_heap take = 1; take < heap; take++)
        if (heap % take == 0) nim_listing_add(listing, &(nim_heap){heap - take}, 1);
    return NIM_OK;
}

static nim_status take_coprime(void *user, nim_heap heap, nim_listing *listing)
{
    (void)user;
    for (nim_heap take = 1; take <= heap; take++) {
        nim_heap a = heap, b = take;
        for (nim_heap rest; b > 0; a = b, b = rest) rest = a % b;
        if (a == 1) nim_listing_add(listing, &(nim_heap){heap - take}, 1);
    }
    return NIM_OK;
}

static uint64_t count_by(nim_list_fn list, size_t rows, nim_heap last, uint64_t modulus)
{
    game own;
    nim_game *g;
    OK(nim_rules_from_callback(list, NULL, NIM_NORMAL, NULL, &own.rules));
    OK(nim_solver_new(own.rules, NULL, &own.solver));
    OK(nim_game_from_solver(own.solver, &g));
    const uint64_t count =
        count_of(g, (nim_selection){0, rows, 1, last, .ordered = 1, .modulus = modulus});
    nim_game_free(g);
    close_game(own);
    return count;
}

/* From the statements of Project Euler 509 and 560. */
START_TEST(published_counts_come_out)
{
    ck_assert_uint_eq(1000000 - count_by(take_divisor, 3, 100, 0), 735494);
    ck_assert_uint_eq(count_by(take_coprime, 5, 9, 0), 9964);
    ck_assert_uint_eq(count_by(take_coprime, 1000, 999, 1000000007), 954021836);
}
END_TEST

START_TEST(all_positions_are_those_that_the_game_admits)
{
    nim_game *g = parse_game("silver-dollar", NIM_NORMAL, NULL),
             *nim = parse_game("nim", NIM_NORMAL, NULL);
    const nim_selection s = {sizeof s, 2, 0, 6, .all = 1};
    ck_assert(count_listed(g, s) == 15 && count_of(g, s) == 15 && count_of(nim, s) == 28);
    nim_losses *losses;
    GIVES(nim_game_select(g, &(nim_selection){sizeof s, .ordered = 2}, &losses), NIM_BAD_INPUT);
    GIVES(nim_game_select(g, &(nim_selection){0}, &losses), NIM_BAD_INPUT);
    nim_game_free(g);
    nim_game_free(nim);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, ordered_losses_are_all_rows_that_lose, 0, COUNT(regions));
    tcase_add_loop_test(tests, a_count_of_thousands_of_bits_is_right_under_any_modulus, 0, 2);
    tcase_add_test(tests, published_counts_come_out);
    tcase_add_test(tests, all_positions_are_those_that_the_game_admits);
}
