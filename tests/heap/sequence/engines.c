/* Every engine and formula against the plain definition, with each set of kernels. */
#include "heap/solver/solver.h"
#include "support.h"

static game open_with(const char *text, const nim_kernels *kernels, size_t threads)
{
    game g = open_game_with(text, NIM_NORMAL,
                            &(nim_options){.size = sizeof(nim_options), .threads = threads});
    g.solver->sequence.kernels = kernels;
    g.solver->sequence.threads = threads; /* however few the processors */
    return g;
}

/* Asks in uneven steps, so that blocks begin and end everywhere. */
static void expect_values(game g, const uint64_t *wanted, size_t count, uint64_t seed)
{
    for (size_t heap = 0, end = 0; heap < count; heap++) {
        if (heap == end) {
            end += 1 + (size_t)draw(&seed, draw(&seed, 2) ? count / 2 : 50);
            value_of(g, NIM_MIN(end, count) - 1);
        }
        EXPECT(value_of(g, heap) == wanted[heap], "%s, heap %zu, %s kernels, %zu threads",
               nim_rules_text(g.rules), heap, g.solver->sequence.kernels->name,
               g.solver->context.options.threads);
    }
}

static void expect_everywhere(const char *text, const uint64_t *wanted, size_t count)
{
    for (size_t rank = 0; kernels_at(rank); rank++)
        for (size_t threads = 1; threads <= (rank == 0 ? 3 : 1); threads++) {
            game g = open_with(text, kernels_at(rank), threads);
            expect_values(g, wanted, count, rank + 10 * threads);
            close_game(g);
        }
}

static void expect_plain(const char *text, size_t count)
{
    game g = open_game(text, NIM_NORMAL);
    uint64_t *wanted = plain_values(g.rules, count);
    expect_everywhere(text, wanted, count);
    free(wanted);
    close_game(g);
}

START_TEST(random_codes_follow_the_definition)
{
    for (uint64_t seed = 9, round = 0; round < 200; round++) {
        words code = random_code(&seed);
        bool many_parts = strpbrk(code.text, "89ABCDEFGHIJKLMNOPQRSTUV"),
             tail = strchr(code.text, '[');
        expect_plain(code.text, many_parts ? (tail ? 36 : 60) : tail ? 120 : 500);
    }
}
END_TEST

START_TEST(random_sets_follow_the_definition)
{
    for (uint64_t seed = 10, round = 0; round < 90; round++) {
        words list = random_list(&seed, round % 3 ? "take:" : "allbut:", round % 2 ? 20 : 300);
        expect_plain(list.text, round % 3 ? 3000 : 700);
    }
}
END_TEST

static const struct {
    const char *rules;
    size_t count;
} chosen[] = {
    {"nim", 200},
    {"take:3-7", 200},
    {"allbut:1-4", 200},
    {"take:half", 600},
    {"lasker", 300},
    {"take:squares", 40000},
    {"take:fibonacci", 50000},
    {"take:primes", 1500},
    {"0.[30]", 600},
    {"0.[3003]", 2500},
    {"0.3F", 250},
    {"0.[12]", 500},
    {"0.17F", 330},
    {"0.98", 330},
    {"0.1N", 150},
    {"0.[4!5!]", 200},
    {"0.{1,6}{5}", 50},
    {"take:1-70,100-300,500,502,504", 3000},
};

START_TEST(chosen_games_follow_the_definition)
{
    expect_plain(chosen[_i].rules, chosen[_i].count);
}
END_TEST

/* The plain engine is too slow for the heaps where blocks and guesses begin. This is the same
 * definition for moves that leave at most two parts, in one tight loop. */
ONE_THREAD static uint64_t *tight_values(const char *text, size_t count)
{
    game g = open_game(text, NIM_NORMAL);
    uint64_t *wide = calloc(count, sizeof *wide);
    uint16_t *values = calloc(count, sizeof *values);
    size_t *amounts = calloc(count, sizeof *amounts), known = 0;
    size_t *digits = calloc(count, sizeof *digits);
    EXPECT(wide && values && amounts && digits, "out of memory");
    for (size_t n = 0; n < count; n++) {
        bool seen[4096] = {false};
        digits[n] = nim_allowed(g.rules, n, n);
        if (digits[n]) amounts[known++] = n;
        for (size_t i = 0; i < known; i++) {
            size_t rest = n - amounts[i], digit = digits[amounts[i]];
            if (digit & (rest > 0 ? NIM_LEAVE_ONE : NIM_LEAVE_NONE)) seen[values[rest]] = true;
            size_t end =
                digit & NIM_LEAVE_TWO ? (rest + (nim_sizes_of((unsigned)digit, 2) ? 1 : 2)) / 2 : 0;
            for (size_t a = 1; a < end; a++) seen[values[a] ^ values[rest - a]] = true;
        }
        while (seen[values[n]]) wide[n] = ++values[n];
    }
    free(digits);
    free(amounts);
    free(values);
    close_game(g);
    return wide;
}

static const struct {
    const char *rules;
    size_t count;
} longer[] = {{"0.106", 30000}, {"0.161", 40000},      {"0.167", 26000}, {"0.454", 24000},
              {"0.054", 24000}, {"grundy", 30000},     {"0.007", 20000}, {"0.06", 7000},
              {"0.774", 6000},  {"take:primes", 30000}};

START_TEST(long_runs_follow_the_definition)
{
    uint64_t *wanted = tight_values(longer[_i].rules, longer[_i].count);
    expect_everywhere(longer[_i].rules, wanted, longer[_i].count);
    free(wanted);
}
END_TEST

/* Thresholds so low that the first few thousand heaps take the paths of the millions. */
START_TEST(every_octal_game_follows_the_definition_on_the_paths_of_long_runs)
{
    enum { HEAPS = 1500 };
    nim_tuning eager = nim_default_tuning;
    eager.census_piece = 100;
    eager.threads_from = eager.share_guess_from = 0;
    eager.share_scan_from = 100;
    eager.guess_from = 40;
    eager.eagerness = 1000;
    eager.relearn_at = 2;
    for (uint64_t seed = 13, code = 0; code < 1024; code += 1 + draw(&seed, 8)) {
        char text[12];
        snprintf(text, sizeof text, "%u.%03o%s", (unsigned)code / 512 * 4, (unsigned)code % 512,
                 code % 5 ? "" : "!");
        eager.batch_cost = (uint64_t)1 << draw(&seed, 34);
        eager.slice_cost = (uint64_t)1 << draw(&seed, 24);
        eager.page_bytes = (size_t)1 << draw(&seed, 20);
        game g = open_with(text, nim_kernels_at(code % 2 && nim_kernels_at(1) ? 1 : 0),
                           1 + code % 3 / 2);
        g.solver->sequence.tuning = &eager;
        uint64_t *wanted = tight_values(text, HEAPS);
        expect_values(g, wanted, HEAPS, code);
        free(wanted);
        close_game(g);
    }
}
END_TEST

START_TEST(little_memory_costs_only_speed)
{
    enum { HEAPS = 40000 };
    const char *text = "0.161";
    uint64_t *wanted = tight_values(text, HEAPS);
    game g = open_game_with(text, NIM_NORMAL,
                            &(nim_options){.size = sizeof(nim_options), .memory_limit = 600000});
    expect_values(g, wanted, HEAPS, 1);
    free(wanted);
    close_game(g);
}
END_TEST

static const char *const growing[] = {"0.6",        "take:squares", "take:primes",
                                      "allbut:2,5", "0.[64]",       "take:1-9,11,13,15,17"};

START_TEST(storage_widens_under_every_engine)
{
    game g = open_with(growing[_i], kernels_at(0), 2);
    g.solver->sequence.store.narrow_most = 6;
    uint64_t *wanted = plain_values(g.rules, 300);
    expect_values(g, wanted, 300, 1);
    ck_assert(g.solver->sequence.store.wide);
    free(wanted);
    close_game(g);
}
END_TEST

START_TEST(values_pass_16_bits)
{
    game g = open_game("take:1-70000,70002", NIM_NORMAL);
    for (nim_heap heap = 70000; heap > 0; heap--)
        EXPECT(value_of(g, heap) == heap, "%" PRIu64, heap);
    ck_assert_uint_eq(value_of(g, 70001), 0);
    GIVES(nim_store_push(&g.solver->sequence.store, &g.solver->context, (uint64_t)1 << 32),
          NIM_OVERFLOW);
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_codes_follow_the_definition);
    tcase_add_test(tests, random_sets_follow_the_definition);
    tcase_add_loop_test(tests, chosen_games_follow_the_definition, 0, COUNT(chosen));
    tcase_add_loop_test(tests, long_runs_follow_the_definition, 0, COUNT(longer));
    tcase_add_loop_test(tests, storage_widens_under_every_engine, 0, COUNT(growing));
    tcase_add_test(tests, every_octal_game_follows_the_definition_on_the_paths_of_long_runs);
    tcase_add_test(tests, little_memory_costs_only_speed);
    tcase_add_test(tests, values_pass_16_bits);
}
