/* Saving and loading. */
#include "heap/solver/solver.h"
#include "support.h"

static buffer saved_at(const char *text, nim_heap last)
{
    game g = open_game(text, NIM_NORMAL);
    buffer b = {0};
    value_of(g, last);
    OK(nim_checkpoint_save(g.solver, write_buffer, &b));
    close_game(g);
    return b;
}

static const struct {
    const char *rules;
    nim_heap stop, last;
} runs[] = {{"0.167", 30001, 70000},        {"0.007", 9000, 11000},
            {"take:primes", 5000, 12000},   {"0.3F", 200, 400},
            {"0.[64]", 300, 500},           {"0.GF", 150, 300},
            {"allbut:4,9,26,30", 300, 999}, {"take:1-70000,70002", 69000, 90000},
            {"kayles", 100, 5000},          {"kayles", 5000, 9000},
            {"take:1-40,77", 90, 999},      {"nim", 9, 99}};

START_TEST(a_resumed_run_equals_an_unbroken_one)
{
    buffer b = saved_at(runs[_i].rules, runs[_i].stop);
    game g = open_game(runs[_i].rules, NIM_MISERE),
         unbroken = open_game(runs[_i].rules, NIM_NORMAL);
    value_of(g, 20);
    value_of(unbroken, runs[_i].stop);
    OK(nim_checkpoint_load(g.solver, read_buffer, &b, NULL));
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_VALUES),
                      nim_solver_statistic(unbroken.solver, NIM_STAT_VALUES));
    value_of(g, runs[_i].last);
    value_of(unbroken, runs[_i].last);

    /* Loading what is older loses nothing. */
    uint64_t held = nim_solver_statistic(g.solver, NIM_STAT_VALUES);
    b.at = 0;
    OK(nim_checkpoint_load(g.solver, read_buffer, &b, NULL));
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_VALUES), held);
    for (nim_heap heap = 0; heap <= runs[_i].last; heap++)
        EXPECT(value_of(g, heap) == value_of(unbroken, heap), "heap %" PRIu64, heap);
    free(b.bytes);
    close_game(g);
    close_game(unbroken);
}
END_TEST

/* Every platform reads this file and writes the same bytes, so each opens the others'. */
START_TEST(the_version_1_file_opens)
{
    unsigned char bytes[2000];
    FILE *file = fopen(TESTS_DIR "/heap/sequence/officers-v1.checkpoint", "rb");
    EXPECT(file, "the file is missing");
    buffer stored = {bytes, fread(bytes, 1, sizeof bytes, file), 0},
           fresh = saved_at("officers", 999);
    fclose(file);
    game g = open_game("0.6", NIM_NORMAL);
    OK(nim_checkpoint_load(g.solver, read_buffer, &stored, NULL));
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_VALUES), 1000);
    uint64_t *wanted = plain_values(g.rules, 1000);
    for (nim_heap heap = 0; heap < 1000; heap++) ck_assert_uint_eq(value_of(g, heap), wanted[heap]);
    ck_assert(fresh.size == stored.size && memcmp(fresh.bytes, bytes, stored.size) == 0);
    free(wanted);
    free(fresh.bytes);
    close_game(g);
}
END_TEST

/* Work is counted, not timed. Computing everything again would cost as much as the first run. */
START_TEST(a_resumed_run_computes_nothing_again)
{
    static const char *const costly[] = {"0.F6", "0.[64]", "4.[2]", "0.GF",
                                         "take:1-9,20-90,999-5000"};
    enum { HEAPS = 1500 };
    game first = open_game(costly[_i], NIM_NORMAL), g = open_game(costly[_i], NIM_NORMAL);
    buffer b = {0};
    first.solver->sequence.looked = HEAPS; /* so that no period ends the work */
    value_of(first, HEAPS);
    OK(nim_checkpoint_save(first.solver, write_buffer, &b));
    OK(nim_checkpoint_load(g.solver, read_buffer, &b, NULL));
    g.solver->sequence.looked = HEAPS;
    uint64_t loaded = g.solver->context.work, value = value_of(g, HEAPS + 1);
    ck_assert_uint_lt(g.solver->context.work - loaded, first.solver->context.work / 10);
    ck_assert_uint_eq(value, value_of(first, HEAPS + 1));
    free(b.bytes);
    close_game(first);
    close_game(g);
}
END_TEST

START_TEST(a_load_needs_no_room_for_a_second_copy_and_outlasts_cancels)
{
    enum { HEAPS = 2000000 };
    size_t calls = 0;
    buffer early = saved_at("take:fibonacci", HEAPS - 9), late = saved_at("take:fibonacci", HEAPS);
    nim_options options = {.size = sizeof options,
                           .memory_limit = 2 * HEAPS + 9000,
                           .progress = cancel_always,
                           .progress_user = &calls};
    game g = open_game_with("take:fibonacci", NIM_NORMAL, &options);
    PERSIST((early.at = 0, nim_checkpoint_load(g.solver, read_buffer, &early, NULL)));
    PERSIST((late.at = 0, nim_checkpoint_load(g.solver, read_buffer, &late, NULL)));
    ck_assert_uint_gt(calls, 2);
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_VALUES), HEAPS + 1);
    free(early.bytes);
    free(late.bytes);
    close_game(g);
}
END_TEST

START_TEST(a_refused_load_leaves_the_values_as_they_were)
{
    buffer b = saved_at("take:1-70000,70002", 69000);
    game g = open_game("take:1-70000,70002", NIM_NORMAL);
    value_of(g, 500);
    b.size--;
    GIVES(nim_checkpoint_load(g.solver, read_buffer, &b, NULL), NIM_CORRUPT);
    const nim_store *store = &g.solver->sequence.store;
    ck_assert(store->count == 501 && store->largest == 500 && !store->wide);
    for (nim_heap heap = 0; heap < 600; heap++) ck_assert_uint_eq(value_of(g, heap), heap);
    free(b.bytes);
    close_game(g);
}
END_TEST

static void expect_refusal(game g, buffer b, nim_status status, const char *cause)
{
    nim_error error;
    GIVES(nim_checkpoint_load(g.solver, read_buffer, &b, &error), status);
    EXPECT(strstr(error.message, cause), "%s", error.message);
    EXPECT(nim_solver_statistic(g.solver, NIM_STAT_VALUES) == 0, "a refused load left values");
}

START_TEST(every_cut_and_every_flipped_bit_is_refused)
{
    const char *rules = _i ? "0.F" : "0.6"; /* formats 2 and 1 */
    buffer b = saved_at(rules, 40);
    game g = open_game(rules, NIM_NORMAL), other = open_game("kayles", NIM_NORMAL);
    for (size_t at = 0; at < b.size; at++) {
        expect_refusal(g, (buffer){b.bytes, at, 0}, NIM_CORRUPT, "cut short");
        for (unsigned bit = 1; bit < 256; bit *= 2) {
            b.bytes[at] ^= (unsigned char)bit;
            if (at < 8) expect_refusal(g, b, NIM_CORRUPT, "not a libnim checkpoint");
            else if (at < 12 && (at > 8 || b.bytes[8] > 2))
                expect_refusal(g, b, NIM_MISMATCH, "newer format");
            else expect_refusal(g, b, NIM_CORRUPT, "the checkpoint is");
            b.bytes[at] ^= (unsigned char)bit;
        }
    }
    expect_refusal(other, b, NIM_MISMATCH, _i ? "of the game 0.F" : "of the game 0.6, not 0.77");
    write_buffer(&b, "\n", 1);
    expect_refusal(g, b, NIM_CORRUPT, "past its end");
    free(b.bytes);
    close_game(g);
    close_game(other);
}
END_TEST

static bool write_a_while(void *user, const void *bytes, size_t size)
{
    (void)bytes;
    (void)size;
    EXPECT(*(int *)user >= 0, "a write came after a failure");
    return --*(int *)user >= 0;
}

static bool read_then_fail(void *user, void *bytes, size_t *size)
{
    return read_buffer(user, bytes, size) && *size > 0;
}

START_TEST(failing_callbacks_are_reported)
{
    buffer b = saved_at("0.6", 40);
    game g = open_game("0.6", NIM_NORMAL);
    for (size_t size = 0; size <= b.size; size++)
        GIVES(nim_checkpoint_load(g.solver, read_then_fail, &(buffer){b.bytes, size, 0}, NULL),
              NIM_IO);
    value_of(g, 40);
    for (int writes = 0; writes < 9; writes++)
        GIVES(nim_checkpoint_save(g.solver, write_a_while, &(int){writes}), NIM_IO);
    free(b.bytes);
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_resumed_run_equals_an_unbroken_one, 0, COUNT(runs));
    tcase_add_test(tests, the_version_1_file_opens);
    tcase_add_loop_test(tests, a_resumed_run_computes_nothing_again, 0, 5);
    tcase_add_test(tests, a_load_needs_no_room_for_a_second_copy_and_outlasts_cancels);
    tcase_add_test(tests, a_refused_load_leaves_the_values_as_they_were);
    tcase_add_loop_test(tests, every_cut_and_every_flipped_bit_is_refused, 0, 2);
    tcase_add_test(tests, failing_callbacks_are_reported);
}
