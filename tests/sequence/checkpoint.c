/* Saving and loading. */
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
} runs[] = {{"0.167", 30001, 70000},
            {"0.007", 9000, 11000},
            {"take:primes", 5000, 12000},
            {"0.3F", 200, 400},
            {"take:1-70000,70002", 69000, 90000},
            {"kayles", 100, 5000},
            {"kayles", 5000, 9000},
            {"take:1-40,77", 90, 999},
            {"nim", 9, 99}};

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
    FILE *file = fopen(TESTS_DIR "/sequence/officers-v1.checkpoint", "rb");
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

static void expect_refusal(game g, buffer b, nim_status status, const char *cause)
{
    nim_error error;
    GIVES(nim_checkpoint_load(g.solver, read_buffer, &b, &error), status);
    EXPECT(strstr(error.message, cause), "%s", error.message);
    EXPECT(nim_solver_statistic(g.solver, NIM_STAT_VALUES) == 0, "a refused load left values");
}

START_TEST(every_cut_and_every_flipped_bit_is_refused)
{
    buffer b = saved_at("0.6", 40);
    game g = open_game("0.6", NIM_NORMAL), other = open_game("kayles", NIM_NORMAL);
    for (size_t at = 0; at < b.size; at++) {
        expect_refusal(g, (buffer){b.bytes, at, 0}, NIM_CORRUPT, "cut short");
        for (unsigned bit = 1; bit < 256; bit *= 2) {
            b.bytes[at] ^= (unsigned char)bit;
            if (at < 8) expect_refusal(g, b, NIM_CORRUPT, "not a libnim checkpoint");
            else if (at < 12 && b.bytes[8] > 0) expect_refusal(g, b, NIM_MISMATCH, "newer format");
            else expect_refusal(g, b, NIM_CORRUPT, "the checkpoint is");
            b.bytes[at] ^= (unsigned char)bit;
        }
    }
    expect_refusal(other, b, NIM_MISMATCH, "of the game 0.6, not 0.77");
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
    tcase_add_test(tests, every_cut_and_every_flipped_bit_is_refused);
    tcase_add_test(tests, failing_callbacks_are_reported);
}
