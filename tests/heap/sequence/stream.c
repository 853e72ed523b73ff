/* Streams against held values. Windows and marks are tiny here, so that short runs miss witnesses,
 * meet late rare heaps and thin their marks. */
#include "heap/sequence/stream/flow.h"
#include "heap/solver/solver.h"
#include "support.h"

typedef struct trial {
    game g;
    nim_tuning tuning;
    size_t cancels;
} trial;

static void open_trial(trial *t, const char *code, uint64_t *seed, size_t memory)
{
    nim_options options = {
        .size = sizeof options, .memory_limit = memory, .progress_user = &t->cancels};
    if (draw(seed, 2)) options.progress = cancel_always;
    *t = (trial){open_game_with(code, NIM_NORMAL, &options), nim_default_tuning, 0};
    t->tuning.window_a_value = (size_t)draw(seed, 40);
    t->tuning.most_marks = (size_t)4 << draw(seed, 4);
    t->tuning.hold_below = t->tuning.share_guess_from = 0;
    t->g.solver->sequence.tuning = &t->tuning;
    t->g.solver->sequence.threads = 1 + (size_t)draw(seed, 2);
}

static uint64_t statistic(game g, nim_statistic which)
{
    return nim_solver_statistic(g.solver, which);
}

static void expect_run(game g, game held, nim_heap first, nim_heap last, uint64_t *seed)
{
    uint64_t values[5000];
    value_of(held, last);
    for (size_t count = 0, room; first <= last; first += count) {
        room = 1 + (size_t)draw(seed, COUNT(values));
        PERSIST((count = room, nim_stream_values(g.solver, first, last, values, &count)));
        EXPECT(count > 0 && count <= room && count <= last - first + 1, "a block of %zu", count);
        for (size_t i = 0; i < count; i++)
            EXPECT(values[i] == value_of(held, first + i), "%s, heap %" PRIu64,
                   nim_rules_text(g.rules), first + i);
    }
}

static void expect_summary(game g, game held, nim_heap first, nim_heap last)
{
    const nim_summary *s;
    uint64_t counts[1024] = {0}, rare = 0, last_rare = 0, phase = 0;
    PERSIST(nim_summarize(g.solver, first, last, &s));
    while (!(nim_allowed(g.rules, 999, phase) & NIM_LEAVE_TWO)) phase++;
    value_of(held, last);
    for (nim_heap heap = first; heap <= last; heap++) {
        uint64_t value = value_of(held, heap);
        EXPECT(value < s->max + (heap >= s->max_at), "heap %" PRIu64, heap);
        counts[value]++;
        if (s->mask &&
            __builtin_parityll(value & s->mask) == (s->by_position && (heap ^ phase) % 2)) {
            rare++;
            last_rare = heap;
        }
    }
    ck_assert_mem_eq(s->counts, counts, ((size_t)s->max + 1) * sizeof *counts);
    ck_assert(s->last_value == value_of(held, last) && s->max == value_of(held, s->max_at));
    ck_assert(s->rare_count == rare && s->last_rare == last_rare);
}

static const struct {
    const char *rules;
    nim_heap last;
    bool flows; /* at the end; the others meet a rare heap late, or have no mask */
} runs[] = {{"0.106", 400000, true}, {"0.167", 200000, true},  {"0.104", 300000, true},
            {"0.454", 150000, true}, {"0.054", 150000, true},  {"0.205", 300000, false},
            {"0.007", 9000, false},  {"grundy", 60000, false}, {"0.376", 250000, false}};
enum { BRIEF_RUNS = COUNT(runs) - 2 };

START_TEST(a_stream_gives_the_held_values_forward_and_back)
{
    const nim_heap last = runs[_i].last;
    game held = open_game(runs[_i].rules, NIM_NORMAL);
    for (uint64_t seed = (uint64_t)_i, round = 0; round < 3; round++) {
        trial t;
        open_trial(&t, runs[_i].rules, &seed, 0);
        if (round == 0) expect_run(t.g, held, 0, last, &seed);
        if (round == 1) expect_summary(t.g, held, 1, last / 2);
        expect_summary(t.g, held, round % 2, last);
        ck_assert_uint_eq(statistic(t.g, NIM_STAT_PROVED), last + 1);
        ck_assert(!runs[_i].flows || statistic(t.g, NIM_STAT_VALUES) < last / 2);
        for (int back = 0; back < 12; back++) {
            nim_heap first = draw(&seed, last);
            expect_run(t.g, held, first, NIM_MIN(first + 900, last), &seed);
        }
        expect_summary(t.g, held, 7, last / 3);
        ck_assert_uint_eq(value_of(t.g, 0), 0);
        close_game(t.g);
    }
    close_game(held);
}
END_TEST

/* The window is cut down to the least that is sound. */
START_TEST(a_heap_without_a_witness_widens_the_window)
{
    uint64_t seed = 2;
    trial t;
    game held = open_game("0.106", NIM_NORMAL);
    open_trial(&t, "0.106", &seed, 0);
    t.tuning.window_a_value = 0;
    expect_run(t.g, held, 0, 300000, &seed);
    const nim_flow *flow = t.g.solver->sequence.flow;
    ck_assert(flow && flow->window > flow->marks.length && flow->window < 30000);
    close_game(t.g);
    close_game(held);
}
END_TEST

/* 0.205 has a long gap after its rare heap 1,042. */
START_TEST(a_rare_heap_that_does_not_fit_stops_the_run_and_says_so)
{
    uint64_t seed = 1, value;
    nim_error error;
    trial t;
    game held = open_game("0.205", NIM_NORMAL);
    open_trial(&t, "0.205", &seed, 1 << 20);
    t.g.solver->context.options.progress = NULL;
    GIVES(nim_stream_values(t.g.solver, 9000000, 9000000, &value, &(size_t){1}), NIM_LIMIT);
    ck_assert_int_eq(nim_solver_failure(t.g.solver, NIM_LIMIT, &error), NIM_LIMIT_MEMORY);
    EXPECT(strstr(error.message, "may be rare; to settle it takes"), "%s", error.message);
    nim_heap known = statistic(t.g, NIM_STAT_PROVED) - 1;
    expect_run(t.g, held, known - 9999, known, &seed);
    close_game(t.g);
    close_game(held);
}
END_TEST

static buffer saved(game g)
{
    buffer b = {0};
    OK(nim_checkpoint_save(g.solver, write_buffer, &b));
    return b;
}

/* Goes on in a new solver that has only the old one's checkpoint. */
static void pass_on(trial *t, uint64_t *seed)
{
    words code = {{0}};
    snprintf(code.text, sizeof code.text, "%s", nim_rules_text(t->g.rules));
    const uint64_t proved = statistic(t->g, NIM_STAT_PROVED);
    const size_t marks = t->tuning.most_marks;
    buffer b = saved(t->g);
    close_game(t->g);
    open_trial(t, code.text, seed, 0);
    t->tuning.most_marks = marks;
    PERSIST((b.at = 0, nim_checkpoint_load(t->g.solver, read_buffer, &b, NULL)));
    ck_assert_uint_eq(statistic(t->g, NIM_STAT_PROVED), proved);
    free(b.bytes);
}

static const char *const periodic[] = {"0.16", "0.56", "0.127", "0.356", "0.644", "0.156", "0.376"};
enum { BRIEF_PERIODS = COUNT(periodic) - 1 };

START_TEST(a_stream_finds_the_least_period_and_preperiod_across_checkpoints)
{
    game held = open_game(periodic[_i], NIM_NORMAL);
    nim_period wanted, found = {0};
    OK(nim_find_period(held.solver, UINT64_MAX, &wanted));
    for (uint64_t seed = 20 + (uint64_t)_i, round = 0; round < (_i < BRIEF_PERIODS ? 3 : 1);
         round++) {
        trial t;
        open_trial(&t, periodic[_i], &seed, 0);
        for (size_t tries = 0; nim_stream_period(t.g.solver, UINT64_MAX, &found) != NIM_OK;
             tries++) {
            EXPECT(tries < 9999, "no headway");
            if (draw(&seed, 8) == 0) pass_on(&t, &seed);
        }
        ck_assert(found.period == wanted.period && found.preperiod == wanted.preperiod);
        pass_on(&t, &seed);
        PERSIST(nim_stream_period(t.g.solver, 0, &found));
        ck_assert(found.period == wanted.period && found.preperiod == wanted.preperiod);
        expect_run(t.g, held, UINT64_MAX / 3, UINT64_MAX / 3 + 9000, &seed);
        expect_summary(t.g, held, 5, NIM_MIN(wanted.preperiod + 4 * wanted.period + 5000, 800000));
        close_game(t.g);
    }
    close_game(held);
}
END_TEST

START_TEST(a_recurrence_counts_only_once_a_whole_window_has_followed_it)
{
    nim_flow f = {.game.code.count = 4, .window = 500, .recurrence = {.mark = 9000, .period = 70}};
    f.front = 9000 + 70 + 500 + 4;
    ck_assert(nim_recurrence_is_due(&f));
    f.front--;
    ck_assert(!nim_recurrence_is_due(&f));
}
END_TEST

START_TEST(a_mark_comes_again_only_with_all_its_values)
{
    enum { LENGTH = 2 * NIM_PRINTED, FIRST = 30000 };
    uint16_t values[4 * LENGTH];
    for (size_t i = 0; i < COUNT(values); i++) values[i] = i % LENGTH;
    values[LENGTH] = 999; /* which the fingerprint at the end of its stretch has forgotten */
    nim_context context;
    OK(nim_context_init(&context, NULL));
    nim_marks marks = {.length = LENGTH, .most = 4, .origin = FIRST - 20000, .spacing = 20000};
    OK(nim_marks_open(&marks, &context));
    nim_marks_add(&marks, values + LENGTH);
    nim_marks_add(&marks, values + LENGTH);
    uint64_t earlier;
    ck_assert_uint_eq(nim_marks_pass(&marks, values + LENGTH + 1, FIRST + 1,
                                     COUNT(values) - LENGTH - 1, true, &earlier),
                      FIRST + 2 * LENGTH);
    nim_marks_release(&marks, &context);
}
END_TEST

START_TEST(a_summary_goes_on_from_a_checkpoint_of_either_format)
{
    uint64_t seed = 30 + (uint64_t)_i;
    trial t;
    game held = open_game("0.167", NIM_NORMAL);
    open_trial(&t, "0.167", &seed, 0);
    PERSIST(nim_heap_values(t.g.solver, 25000, 1, &(uint64_t){0}));
    for (nim_heap last = 150000; last < 400000; last += draw(&seed, 100000)) {
        pass_on(&t, &seed);
        expect_summary(t.g, held, 1, last);
        ck_assert_uint_lt(statistic(t.g, NIM_STAT_VALUES), 100000);
    }
    /* Nothing is counted again, and a file that has come less far changes nothing. */
    buffer early = saved(t.g);
    expect_summary(t.g, held, 1, 500000);
    pass_on(&t, &seed);
    PERSIST((early.at = 0, nim_checkpoint_load(t.g.solver, read_buffer, &early, NULL)));
    expect_summary(t.g, held, 1, 500000);
    ck_assert(!t.g.solver->sequence.flow->behind.game.values);
    free(early.bytes);
    close_game(t.g);
    close_game(held);
}
END_TEST

START_TEST(a_proved_period_outlasts_values_that_overtake_it)
{
    uint64_t seed = 35;
    const nim_summary *s;
    nim_period period;
    trial t;
    open_trial(&t, "0.56", &seed, 0);
    PERSIST(nim_summarize(t.g.solver, 0, 1000000000000, &s));
    const uint64_t ones = s->counts[1], front = statistic(t.g, NIM_STAT_PROVED);
    pass_on(&t, &seed);
    PERSIST(nim_heap_values(t.g.solver, front + 10, 1, &(uint64_t){0}));
    pass_on(&t, &seed);
    PERSIST(nim_stream_period(t.g.solver, 0, &period));
    PERSIST(nim_summarize(t.g.solver, 0, 1000000000000, &s));
    ck_assert(period.period == 144 && s->counts[1] == ones && s->rare_count > 0);
    close_game(t.g);
}
END_TEST

START_TEST(tight_memory_suffices_to_go_back_and_to_load_a_larger_run)
{
    uint64_t seed = 36;
    nim_options options = {.size = sizeof options, .memory_limit = 100 << 10};
    game g = open_game_with("0.454", NIM_NORMAL, &options), held = open_game("0.454", NIM_NORMAL),
         roomy = open_game("0.106", NIM_NORMAL), tight;
    expect_run(g, held, 400000, 400100, &seed);
    expect_run(g, held, 200000, 200100, &seed);
    options.memory_limit = 400 << 10;
    tight = open_game_with("0.106", NIM_NORMAL, &options);
    OK(nim_stream_values(roomy.solver, 900000, 900000, &(uint64_t){0}, &(size_t){1}));
    buffer b = saved(roomy);
    ck_assert_uint_gt(b.size, options.memory_limit);
    OK(nim_checkpoint_load(tight.solver, read_buffer, &b, NULL));
    expect_run(tight, roomy, 777000, 999000, &seed);
    free(b.bytes);
    close_game(g);
    close_game(held);
    close_game(roomy);
    close_game(tight);
}
END_TEST

START_TEST(a_walk_in_small_steps_streams_too)
{
    uint64_t seed = 37;
    trial t;
    game held = open_game("0.454", NIM_NORMAL);
    open_trial(&t, "0.454", &seed, 0);
    t.tuning.hold_below = 30000;
    for (nim_heap heap = 0; heap < 100000; heap += 1000)
        expect_run(t.g, held, heap, heap + 999, &seed);
    ck_assert_uint_lt(statistic(t.g, NIM_STAT_VALUES), 50000);
    close_game(t.g);
    close_game(held);
}
END_TEST

START_TEST(the_version_2_file_opens_and_is_refused_when_damaged)
{
    static unsigned char bytes[60000];
    FILE *file = fopen(TESTS_DIR "/heap/sequence/stream-v2.checkpoint", "rb");
    EXPECT(file, "the file is missing");
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    uint64_t seed = 40;
    game g = open_game("0.106", NIM_NORMAL), held = open_game("0.106", NIM_NORMAL);
    for (size_t at = 12; at < size; at += 1 + (size_t)draw(&seed, 60)) {
        GIVES(nim_checkpoint_load(g.solver, read_buffer, &(buffer){bytes, at, 0}, NULL),
              NIM_CORRUPT);
        bytes[at] ^= 4;
        GIVES(nim_checkpoint_load(g.solver, read_buffer, &(buffer){bytes, size, 0}, NULL),
              NIM_CORRUPT);
        bytes[at] ^= 4;
        ck_assert_uint_eq(statistic(g, NIM_STAT_PROVED), 0);
    }
    OK(nim_checkpoint_load(g.solver, read_buffer, &(buffer){bytes, size, 0}, NULL));
    ck_assert_uint_eq(statistic(g, NIM_STAT_PROVED), 200001);
    expect_summary(g, held, 0, 250000);
    expect_run(g, held, 0, 300000, &seed);
    close_game(g);
    close_game(held);
}
END_TEST

START_TEST(any_rules_stream_and_bad_ranges_are_refused)
{
    static const char *const games[] = {"nim", "kayles", "take:squares", "lasker", "0.3F"};
    uint64_t seed = 50, value;
    for (size_t i = 0; i < COUNT(games); i++) {
        game g = open_game(games[i], NIM_NORMAL), held = open_game(games[i], NIM_NORMAL);
        expect_run(g, held, 3, i < 4 ? 9000 : 200, &seed);
        GIVES(nim_stream_values(g.solver, 2, 1, &value, &(size_t){1}), NIM_BAD_INPUT);
        GIVES(nim_stream_values(g.solver, 1, 2, &value, &(size_t){0}), NIM_BAD_INPUT);
        close_game(g);
        close_game(held);
    }
    game g = open_game("grundy", NIM_NORMAL);
    GIVES(nim_stream_values(g.solver, 1ULL << 48, 1ULL << 48, &value, &(size_t){1}), NIM_LIMIT);
    ck_assert_int_eq(nim_solver_failure(g.solver, NIM_LIMIT, NULL), NIM_LIMIT_HEAPS);
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_stream_gives_the_held_values_forward_and_back, 0, BRIEF_RUNS);
    tcase_add_loop_test(lengthy, a_stream_gives_the_held_values_forward_and_back, BRIEF_RUNS,
                        COUNT(runs));
    tcase_add_test(tests, a_heap_without_a_witness_widens_the_window);
    tcase_add_test(lengthy, a_rare_heap_that_does_not_fit_stops_the_run_and_says_so);
    tcase_add_loop_test(tests, a_stream_finds_the_least_period_and_preperiod_across_checkpoints, 0,
                        BRIEF_PERIODS);
    tcase_add_loop_test(lengthy, a_stream_finds_the_least_period_and_preperiod_across_checkpoints,
                        BRIEF_PERIODS, COUNT(periodic));
    tcase_add_loop_test(tests, a_summary_goes_on_from_a_checkpoint_of_either_format, 0, 3);
    tcase_add_test(tests, a_proved_period_outlasts_values_that_overtake_it);
    tcase_add_test(tests, tight_memory_suffices_to_go_back_and_to_load_a_larger_run);
    tcase_add_test(tests, a_recurrence_counts_only_once_a_whole_window_has_followed_it);
    tcase_add_test(tests, a_mark_comes_again_only_with_all_its_values);
    tcase_add_test(tests, a_walk_in_small_steps_streams_too);
    tcase_add_test(tests, the_version_2_file_opens_and_is_refused_when_damaged);
    tcase_add_test(tests, any_rules_stream_and_bad_ranges_are_refused);
}
