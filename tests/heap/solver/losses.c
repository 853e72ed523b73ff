/* The quick ways to list and count the losing positions of heap rules, against asking about each.
 * The large cases have a budget of work, which going through them one by one would overrun. */
#include "support.h"

enum { MOST_ROWS = 6, BUDGET = 200 /* calls of the progress callback */ };

typedef struct region {
    const char *rules;
    nim_convention convention;
    size_t rows;
    nim_heap first, last;
} region;

typedef struct cursor {
    size_t calls;
    nim_game *game;
    nim_losses *losses;
} cursor;

static bool is_within_budget(void *calls, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return ++*(size_t *)calls < BUDGET;
}

static void open_cursor(cursor *c, region r)
{
    c->calls = 0;
    const nim_options options = {
        .size = sizeof options, .progress = is_within_budget, .progress_user = &c->calls};
    c->game = parse_game(r.rules, r.convention, &options);
    OK(nim_game_losses(c->game, r.rows, r.first, r.last, &c->losses));
}

static void close_cursor(cursor *c)
{
    nim_losses_free(c->losses);
    nim_game_free(c->game);
}

static nim_status try_count(region r, uint64_t *count)
{
    cursor c;
    open_cursor(&c, r);
    const nim_status status = nim_losses_count(c.losses, count);
    close_cursor(&c);
    return status;
}

static uint64_t count_of(region r)
{
    uint64_t count;
    OK(try_count(r, &count));
    return count;
}

/* A game proves a period only if the region is large enough, unless it is asked beforehand. */
static void learn_period(const cursor *c, nim_convention convention)
{
    nim_solver *solver = nim_game_solver(c->game);
    const nim_quotient *quotient;
    nim_period period;
    OK(convention == NIM_MISERE ? nim_find_quotient(solver, 200, &quotient)
                                : nim_find_period(solver, 600, &period));
}

/* Steps to the next ascending position, in dictionary order. */
static bool advance(region r, nim_heap *heaps)
{
    size_t row = r.rows;
    while (row > 0 && heaps[row - 1] == r.last) row--;
    if (row == 0) return false;
    for (const nim_heap heap = heaps[--row] + 1; row < r.rows; row++) heaps[row] = heap;
    return true;
}

enum { COUNTED = 0, LISTED = 1, PERIOD_KNOWN = 2 };

/* Holds the count, and the list if it is wanted, against a solver. Returns the count. */
static uint64_t expect_losses(region r, unsigned how)
{
    game judge = open_game(r.rules, r.convention);
    cursor c;
    open_cursor(&c, r);
    if (how & PERIOD_KNOWN) learn_period(&c, r.convention);
    nim_heap heaps[MOST_ROWS];
    nim_config position = {heaps, r.rows}, found;
    uint64_t count = 0, counted;
    for (size_t row = 0; row < r.rows; row++) heaps[row] = r.first;
    do {
        if (wins(judge, position)) continue;
        count++;
        if (!(how & LISTED)) continue;
        OK(nim_losses_next(c.losses, &found));
        EXPECT(memcmp(found.heaps, heaps, r.rows * sizeof *heaps) == 0, "%s: %s for %s", r.rules,
               show(found).text, show(position).text);
    } while (advance(r, heaps));
    if (how & LISTED) GIVES(nim_losses_next(c.losses, &found), NIM_NO_MOVE);
    OK(nim_losses_count(c.losses, &counted));
    EXPECT(counted == count, "%s, %zu rows from %" PRIu64, r.rules, r.rows, r.first);
    close_cursor(&c);
    close_game(judge);
    return count;
}

/* Several heaps of one period rise to a wanted value here, and only the earliest may be next. */
START_TEST(a_saltus_leads_to_the_first_heap_of_a_value)
{
    ck_assert_uint_eq(expect_losses((region){"0.8", NIM_NORMAL, 3, 330, 700}, LISTED), 20460);
}
END_TEST

/* The first eight have a period, and values that fit 64 bits on every heap. */
static const char *const games[] = {
    "nim",        "lasker",  "take:3-7", "take:2,5,7", "allbut:1-2", "allbut:2,3",
    "allbut:1,4", "kayles",  "0.07",     "0.[2]",      "0.A8",       "4.0[04]",
    "0.7[01]",    "0.[006]", "officers", "grundy",     "take:half",  "take:squares"};

START_TEST(lists_and_counts_hold_in_every_region)
{
    for (uint64_t seed = 60 + (uint64_t)_i, round = 0; round < 40; round++) {
        region r = {games[_i], NIM_NORMAL, 1 + (size_t)draw(&seed, 3), 0, 0};
        r.first = draw(&seed, round % 2 ? 40 : 600);
        r.last = r.first + draw(&seed, r.rows == 3 ? 60 : 200);
        expect_losses(r, round % 4 < 2 ? LISTED : LISTED | PERIOD_KNOWN);
    }
}
END_TEST

/* Values come in runs of at most 65,536, or as many as are held. */
START_TEST(a_list_without_a_period_goes_on_from_run_to_run)
{
    ck_assert_uint_eq(expect_losses((region){"take:half", NIM_NORMAL, 1, 1 << 17, 1 << 18}, LISTED),
                      1);
    expect_losses((region){"officers", NIM_NORMAL, 1, 1, 9000}, LISTED);
}
END_TEST

START_TEST(the_last_heaps_of_all_are_listed_and_counted)
{
    for (size_t rows = 1; rows <= 4; rows++)
        for (nim_heap back = 0; back < 14; back += 1 + back / 3)
            expect_losses((region){games[_i], NIM_NORMAL, rows, UINT64_MAX - back, UINT64_MAX},
                          LISTED);
}
END_TEST

/* In Nim, 0 a b loses only if a = b, and 1 a b only if they differ in the last bit. */
START_TEST(a_list_skips_what_a_period_rules_out)
{
    const nim_heap far = (nim_heap)1 << 60;
    cursor c;
    nim_config found;
    open_cursor(&c, (region){"nim", NIM_NORMAL, 2, far, UINT64_MAX});
    for (nim_heap heap = far; heap < far + 3; heap++) {
        OK(nim_losses_next(c.losses, &found));
        ck_assert(found.heaps[0] == heap && found.heaps[1] == heap);
    }
    close_cursor(&c);
    /* No heap of Kayles but 0 loses. */
    open_cursor(&c, (region){"kayles", NIM_NORMAL, 1, 1, UINT64_MAX});
    GIVES(nim_losses_next(c.losses, &found), NIM_NO_MOVE);
    close_cursor(&c);
}
END_TEST

START_TEST(misere_counts_hold_with_and_without_a_quotient)
{
    static const region regions[] = {{"nim", NIM_MISERE, 4, 0, 9},
                                     {"nim", NIM_MISERE, 3, 0, 0},
                                     {"take:1", NIM_MISERE, 5, 0, 6},
                                     {"take:2,5", NIM_MISERE, 1, 3, 40},
                                     {"take:squares", NIM_MISERE, 1, 0, 20000},
                                     {"take:2,5", NIM_MISERE, 6, 1, 12},
                                     {"0.123", NIM_MISERE, 3, 0, 9},
                                     {"0.123", NIM_MISERE, 3, 2, 75},
                                     {"0.123", NIM_MISERE, 2, 8, 372},
                                     {"0.123", NIM_MISERE, 6, 0, 17},
                                     {"kayles", NIM_MISERE, 4, 3, 38},
                                     {"0.26", NIM_MISERE, 6, 1, 17}};
    for (size_t i = 0; i < COUNT(regions); i++) expect_losses(regions[i], COUNTED);
    /* These end before, at and just after the preperiod, which is 71. */
    for (nim_heap last = 70; last <= 73; last++)
        expect_losses((region){"kayles", NIM_MISERE, 4, last - 34, last}, PERIOD_KNOWN);
}
END_TEST

/* The number of multisets of k from n, or UINT64_MAX if that is no less. */
static uint64_t multisets(uint64_t n, size_t k)
{
    uint64_t *row = calloc(k + 1, sizeof *row);
    EXPECT(row, "out of memory");
    for (row[0] = 1; n > 0; n--)
        for (size_t i = 1; i <= k; i++)
            if (__builtin_add_overflow(row[i], row[i - 1], &row[i])) row[i] = UINT64_MAX;
    const uint64_t count = row[k];
    free(row);
    return count;
}

/* In take:1 and in 0.B, a position loses by the parity of its number of odd heaps. The first is
 * counted by values, and the second in misere play by a quotient. */
START_TEST(large_counts_are_exact_or_refused)
{
    size_t fitting = 0, refused = 0;
    for (uint64_t seed = 61, round = 0; round < 150; round++) {
        region r = {_i == 2 ? "0.B" : "take:1", _i ? NIM_MISERE : NIM_NORMAL, 0, 0, 0};
        r.rows = 6 + (size_t)draw(&seed, 30);
        r.last = 1 + draw(&seed, round % 2 ? 70 : r.rows << 64 / r.rows);
        uint64_t wanted = 0, part, count;
        bool fits = true;
        for (size_t odd = _i > 0; odd <= r.rows && fits; odd += 2) {
            const uint64_t odds = multisets((r.last + 1) / 2, odd),
                           evens = multisets(r.last / 2 + 1, r.rows - odd);
            fits = odds < UINT64_MAX && evens < UINT64_MAX &&
                   !__builtin_mul_overflow(odds, evens, &part) &&
                   !__builtin_add_overflow(wanted, part, &wanted);
        }
        GIVES(try_count(r, &count), fits ? NIM_OK : NIM_OVERFLOW);
        EXPECT(!fits || count == wanted, "%zu rows to %" PRIu64, r.rows, r.last);
        ++*(fits ? &fitting : &refused);
    }
    EXPECT(fitting > 30 && refused > 10, "%zu fit, and %zu do not", fitting, refused);
}
END_TEST

START_TEST(counts_reach_the_edge_of_64_bits)
{
    const uint64_t n = UINT32_MAX, half = (uint64_t)1 << 63;
    uint64_t count;
    ck_assert_uint_eq(count_of((region){"take:1", NIM_NORMAL, 2, 0, 2 * n - 1}), n * (n + 1));
    GIVES(try_count((region){"take:1", NIM_NORMAL, 2, 0, 2 * n + 1}, &count), NIM_OVERFLOW);
    ck_assert_uint_eq(count_of((region){"take:1", NIM_NORMAL, 2, half - n + 1, half + n}),
                      n * (n + 1));
    ck_assert_uint_eq(count_of((region){"0.B", NIM_MISERE, 2, 0, 2 * n - 1}), n * n);
    GIVES(try_count((region){"0.B", NIM_MISERE, 2, 0, 2 * n + 1}, &count), NIM_OVERFLOW);
    ck_assert_uint_eq(count_of((region){"take:1", NIM_MISERE, 1, 0, UINT64_MAX}), half);
    ck_assert_uint_eq(count_of((region){"0.B", NIM_MISERE, 1, 0, UINT64_MAX}), half);
}
END_TEST

/* Values of 2^24 or more have no histogram. There are 65,341 pairs of 361 heaps, and 65,703 of 362.
 */
START_TEST(large_values_are_counted_only_among_few_positions)
{
    const nim_heap far = 1 << 24;
    uint64_t count;
    ck_assert_uint_eq(count_of((region){"nim", NIM_NORMAL, 2, far, far + 360}), 361);
    GIVES(try_count((region){"nim", NIM_NORMAL, 2, far, far + 361}, &count), NIM_LIMIT);
    ck_assert_uint_eq(count_of((region){"nim", NIM_MISERE, 1, far, far + 65535}), 0);
    GIVES(try_count((region){"nim", NIM_MISERE, 1, far, far + 65536}, &count), NIM_LIMIT);
    ck_assert_uint_eq(count_of((region){"nim", NIM_NORMAL, 1, 0, UINT64_MAX}), 1);
    ck_assert_uint_eq(count_of((region){"lasker", NIM_NORMAL, 1, 0, UINT64_MAX}), 1);
    GIVES(try_count((region){"C.[F]", NIM_NORMAL, 1, 0, UINT64_MAX}, &count), NIM_OVERFLOW);
}
END_TEST

START_TEST(single_heaps_of_a_subtraction_game_need_no_values)
{
    const region r = {"take:squares", NIM_NORMAL, 1, 20000, 40000};
    cursor c;
    nim_config found;
    uint64_t count;
    open_cursor(&c, r);
    OK(nim_losses_next(c.losses, &found));
    OK(nim_losses_count(c.losses, &count));
    ck_assert_uint_lt(nim_solver_statistic(nim_game_solver(c.game), NIM_STAT_VALUES), r.first);
    close_cursor(&c);
    ck_assert_uint_eq(expect_losses(r, LISTED), count);
    expect_losses((region){"take:squares", NIM_NORMAL, 2, 20000, 20100}, COUNTED);
}
END_TEST

START_TEST(a_game_by_search_counts_one_by_one)
{
    const region r = {"0.123", NIM_NORMAL, 2, 0, 362};
    nim_rules *rules;
    nim_solver *solver;
    cursor c;
    uint64_t count;
    OK(nim_rules_parse(r.rules, r.convention, NULL, &rules, NULL));
    OK(nim_solver_new_bruteforce(rules, NULL, &solver));
    OK(nim_game_from_solver(solver, &c.game));
    OK(nim_game_losses(c.game, r.rows, r.first, r.last, &c.losses));
    OK(nim_losses_count(c.losses, &count));
    ck_assert_uint_eq(count, count_of(r));
    close_cursor(&c);
    close_game((game){rules, solver});
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lists_and_counts_hold_in_every_region, 0, COUNT(games));
    tcase_add_loop_test(tests, the_last_heaps_of_all_are_listed_and_counted, 0, 8);
    tcase_add_test(tests, a_list_without_a_period_goes_on_from_run_to_run);
    tcase_add_test(tests, a_list_skips_what_a_period_rules_out);
    tcase_add_loop_test(tests, large_counts_are_exact_or_refused, 0, 3);
    tcase_add_test(tests, counts_reach_the_edge_of_64_bits);
    tcase_add_test(tests, large_values_are_counted_only_among_few_positions);
    tcase_add_test(tests, single_heaps_of_a_subtraction_game_need_no_values);
    tcase_add_test(tests, a_game_by_search_counts_one_by_one);
    tcase_add_test(tests, misere_counts_hold_with_and_without_a_quotient);
    tcase_add_test(tests, a_saltus_leads_to_the_first_heap_of_a_value);
}
