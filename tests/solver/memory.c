/* Failing each allocation in turn, and holding the solver to its memory limit. */
#include "solver/solver.h"
#include "support.h"

typedef struct ledger {
    size_t calls, fail_at, held, peak;
    size_t reported; /* calls that gave NIM_NO_MEMORY */
    uint64_t digest; /* of all the answers */
} ledger;

static void *allocate(void *user, void *block, size_t old_size, size_t new_size)
{
    ledger *l = user;
    if (new_size > 0 && ++l->calls == l->fail_at) return NULL;
    l->held += new_size - old_size;
    l->peak = NIM_MAX(l->peak, l->held);
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

/* Only one allocation fails, so the same call must then succeed. */
#define RETRY(call)                                                  \
    do {                                                             \
        while ((status = (call)) == NIM_NO_MEMORY) l->reported++;    \
        EXPECT(status <= NIM_NO_MOVE, "%s: %d", #call, (int)status); \
    } while (0)

static void note(ledger *l, uint64_t number)
{
    l->digest = l->digest * 1000003 + number;
}

static void note_moves(ledger *l, nim_moves *moves)
{
    nim_move move = {0};
    nim_config after;
    for (nim_status status = NIM_OK; status == NIM_OK; note(l, move.parts[0] + move.index))
        RETRY(nim_moves_next(moves, &move, &after));
    nim_moves_free(moves);
}

static void play_through(ledger *l, game g, nim_config config, const nim_options *options)
{
    nim_status status;
    nim_moves *moves;
    nim_match *match;
    nim_move move;
    bool won;
    RETRY(nim_moves_new(g.rules, config, options, &moves));
    note_moves(l, moves);
    RETRY(nim_winning_moves(g.solver, config, &moves));
    note_moves(l, moves);
    RETRY(nim_wins_bruteforce(g.solver, config, &won));
    note(l, won);
    const char *text;
    RETRY(nim_explain(g.solver, config, &text));
    note(l, strlen(text));
    RETRY(nim_move_to_value(g.solver, config, 1, &move));
    RETRY(nim_match_new(g.solver, config, &match));
    while (nim_match_winner(match) < 0) {
        RETRY(nim_match_choose(match, NIM_LEVEL_MEDIUM, 1, &move));
        RETRY(nim_match_play(match, &move, NULL));
        note(l, move.parts[0]);
    }
    nim_match_free(match);
}

/* Leaves a checkpoint's sections to be loaded, and goes back behind the front. */
static void stream_values(ledger *l, game g)
{
    nim_status status;
    nim_period period;
    const nim_summary *summary;
    uint64_t value;
    RETRY(nim_summarize(g.solver, 0, 300000, &summary));
    note(l, summary->counts[1] + summary->rare_count);
    RETRY(nim_stream_values(g.solver, 200000, 200000, &value, &(size_t){1}));
    note(l, value);
    buffer saved = {0};
    OK(nim_checkpoint_save(g.solver, write_buffer, &saved));
    RETRY((saved.at = 0, nim_checkpoint_load(g.solver, read_buffer, &saved, NULL)));
    free(saved.bytes);
    RETRY(nim_stream_period(g.solver, UINT64_MAX, &period));
    note(l, period.period + period.preperiod);
}

static void compute_quotient(ledger *l, game g)
{
    nim_status status;
    const nim_quotient *q;
    const uint64_t *genus;
    uint64_t value;
    size_t count;
    RETRY(nim_find_quotient(g.solver, 10, &q));
    note(l, q->order + q->relation_count);
    RETRY(nim_misere_value(g.solver, 7, &value));
    RETRY(nim_genus(g.solver, 7, &genus, &count));
    note(l, value + genus[count - 1]);
}

static void compute_values(ledger *l, game g, nim_heap last)
{
    nim_status status;
    nim_period period;
    uint64_t values[100];
    RETRY(nim_heap_values(g.solver, last, COUNT(values), values));
    for (size_t i = 0; i < COUNT(values); i++) note(l, values[i]);
    RETRY(nim_find_period(g.solver, last, &period));
    note(l, period.period);
    const nim_summary *summary;
    RETRY(nim_summarize(g.solver, 1, last, &summary));
    note(l, summary->counts[1]);
    buffer saved = {0};
    if (nim_checkpoint_save(g.solver, write_buffer, &saved) == NIM_OK)
        RETRY((saved.at = 0, nim_checkpoint_load(g.solver, read_buffer, &saved, NULL)));
    free(saved.bytes);
}

static const struct {
    const char *rules; /* or NULL for a callback, or "" for amounts */
    nim_convention convention;
    nim_heap last; /* or 0 for a stream */
} scenes[] = {
    {"nim", NIM_NORMAL, 9},
    {"", NIM_MISERE, 500},
    {"allbut:2,3,7", NIM_NORMAL, 900},
    {"take:primes", NIM_NORMAL, 3000},
    {"take:squares", NIM_NORMAL, 900},
    {"0.3F", NIM_MISERE, 200},
    {"0.8!6", NIM_NORMAL, 9},
    {"0.106", NIM_NORMAL, 22000},
    {"0.56", NIM_NORMAL, 0},
    {NULL, NIM_MISERE, 99},
};

static void act(ledger *l, size_t scene)
{
    nim_options options = {.size = sizeof options, .allocate = allocate, .allocate_user = l};
    const char *text = scenes[scene].rules;
    nim_convention convention = scenes[scene].convention;
    nim_status status;
    uint64_t seed = 3;
    game g;
    RETRY(!text ? nim_rules_from_callback(list_at_random, &seed, convention, &options, &g.rules)
          : *text
              ? nim_rules_parse(text, convention, &options, &g.rules, NULL)
              : nim_rules_from_amounts((nim_heap[]){2, 5, 7}, 3, convention, &options, &g.rules));
    RETRY(nim_solver_new(g.rules, &options, &g.solver));
    g.solver->sequence.store.narrow_most = text && strchr(text, '.') ? UINT16_MAX : 20;
    play_through(l, g, CONFIG(3, 5, 8), &options);
    if (text && convention == NIM_MISERE) compute_quotient(l, g);
    if (scenes[scene].last > 0) compute_values(l, g, scenes[scene].last);
    else stream_values(l, g);
    close_game(g);
    EXPECT(l->held == 0, "%zu bytes leak when allocation %zu fails", l->held, l->fail_at);
}

START_TEST(any_allocation_may_fail)
{
    ledger clean = {0};
    act(&clean, (size_t)_i);
    for (size_t turn = 1; turn <= clean.calls; turn++) {
        ledger l = {.fail_at = turn};
        act(&l, (size_t)_i);
        EXPECT(l.reported == 1, "allocation %zu was reported %zu times", turn, l.reported);
        EXPECT(l.digest == clean.digest, "answers differ after allocation %zu fails", turn);
    }
    printf("%zu allocations failed in turn\n", clean.calls);
}
END_TEST

static const char *const hungry[] = {"officers", "take:squares", "take:1,99999", "0.3F", "0.106"};

START_TEST(the_memory_limit_bounds_what_is_allocated)
{
    for (size_t limit = 3000; limit < 200000; limit *= 3) {
        ledger l = {0};
        nim_options options = {.size = sizeof options,
                               .memory_limit = limit,
                               .allocate = allocate,
                               .allocate_user = &l};
        game g = open_game_with(hungry[_i], NIM_NORMAL, &options);
        bool won;
        GIVES(nim_wins(g.solver, CONFIG(limit / 2 - 1), &won), NIM_LIMIT);
        GIVES(nim_wins_bruteforce(g.solver, CONFIG(900001, 800000, 700000), &won), NIM_LIMIT);
        ck_assert_uint_le(l.peak, limit);
        ck_assert_uint_eq(l.held, nim_solver_statistic(g.solver, NIM_STAT_MEMORY));
        close_game(g);
    }
}
END_TEST

static const char *const slow[] = {"0.007", "0.167", "take:primes", "take:1,3000-999999",
                                   "0.3F",  "0.8!6"};

START_TEST(cancelled_work_is_kept_and_goes_on)
{
    static const nim_heap lasts[COUNT(slow)] = {9000, 400000, 60000, 300000, 2000, 150};
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .threads = 2, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(slow[_i], NIM_NORMAL, &options),
         unbroken = open_game(slow[_i], NIM_NORMAL);
    uint64_t value;
    size_t cancelled = 0;
    while (nim_heap_values(g.solver, lasts[_i], 1, &value) == NIM_CANCELLED) cancelled++;
    ck_assert_uint_gt(cancelled, 0);
    ck_assert_uint_eq(cancelled, calls);
    value_of(unbroken, lasts[_i]);
    for (nim_heap heap = 0; heap <= lasts[_i]; heap++)
        EXPECT(value_of(g, heap) == value_of(unbroken, heap), "heap %" PRIu64, heap);
    close_game(g);
    close_game(unbroken);
}
END_TEST

/* Each is long in another place: a period's proof, a long period, many rows, or a search. */
static const struct {
    const char *rules;
    nim_convention convention;
    nim_heap heaps[3];
} hunts[] = {
    {"0.16", NIM_NORMAL, {1000000000000000000, 999999999999999999, 77777777777}},
    {"take:1-100000,300000", NIM_NORMAL, {1000000000000000000, 1000000000000000000, 100000}},
    {"take:1,399999", NIM_MISERE, {1000000000000000000, 8}},
    {"allbut:9,99999", NIM_NORMAL, {1000000000000000000, 999999999999999999, 5}},
    {"0.8!6", NIM_NORMAL, {190, 3}},
    {"0.07", NIM_MISERE, {44, 9, 9}},
};

START_TEST(moves_are_found_through_a_cancel_at_every_tick)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(hunts[_i].rules, hunts[_i].convention, &options),
         unbroken = open_game(hunts[_i].rules, hunts[_i].convention);
    nim_config config = {hunts[_i].heaps, 3};
    nim_move move, wanted;
    nim_moves *moves, *all;
    bool won;
    PERSIST(nim_optimal_move(g.solver, config, &move, &won));
    OK(nim_optimal_move(unbroken.solver, config, &wanted, NULL));
    ck_assert(calls > 1 && won && same_move(&move, &wanted));

    PERSIST(nim_winning_moves(g.solver, config, &moves));
    OK(nim_winning_moves(unbroken.solver, config, &all));
    for (int i = 0; i < 20 && nim_moves_next(all, &wanted, NULL) == NIM_OK; i++) {
        PERSIST(nim_moves_next(moves, &move, NULL));
        ck_assert(same_move(&move, &wanted));
    }
    nim_moves_free(moves);
    nim_moves_free(all);
    close_game(g);
    close_game(unbroken);
}
END_TEST

START_TEST(a_cancelled_hunt_does_not_answer_another_question)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with("take:1-200000,600000", NIM_NORMAL, &options);
    nim_move move;
    uint64_t value;
    PERSIST(nim_value(g.solver, CONFIG(200000), &value));
    GIVES(nim_move_to_value(g.solver, CONFIG(200000), 5, &move), NIM_CANCELLED);
    PERSIST(nim_move_to_value(g.solver, CONFIG(200000), 199999, &move));
    ck_assert_uint_eq(move.parts[0], 199999);
    GIVES(nim_optimal_move(g.solver, CONFIG(200000, 1), &move, NULL), NIM_CANCELLED);
    PERSIST(nim_optimal_move(g.solver, CONFIG(200000, 199999), &move, NULL));
    ck_assert_uint_eq(move.parts[0], 199999);
    GIVES(nim_optimal_move(g.solver, CONFIG(200000), &move, NULL), NIM_CANCELLED);
    close_game(g);
}
END_TEST

START_TEST(equal_rows_are_searched_once)
{
    enum { ROWS = 1001 };
    static nim_heap heaps[ROWS];
    for (size_t i = 0; i < ROWS; i++) heaps[i] = 1000000000000000000 - i % 3;
    game g = open_game("take:1-10000,30000", NIM_NORMAL);
    nim_config config = {heaps, ROWS}, after;
    ck_assert(wins(g, config));
    uint64_t before = g.solver->context.work, count = 0;
    nim_moves *moves;
    nim_move move;
    OK(nim_winning_moves(g.solver, config, &moves));
    for (; nim_moves_next(moves, &move, &after) == NIM_OK; count++)
        EXPECT(!wins(g, after) && nim_check_move(g.rules, config, &move, NULL) == NIM_OK, "row %zu",
               move.index);
    ck_assert_uint_ge(count, ROWS / 3);
    ck_assert_uint_lt(g.solver->context.work - before, UINT64_C(500) * 10001);
    nim_moves_free(moves);
    close_game(g);
}
END_TEST

static uint64_t values_within(const char *rules, size_t limit, size_t threads, bool after_search)
{
    game g = open_game_with(rules, NIM_NORMAL,
                            &(nim_options){.size = sizeof(nim_options), .memory_limit = limit});
    g.solver->sequence.threads = threads;
    bool won;
    uint64_t value;
    if (after_search) OK(nim_wins_bruteforce(g.solver, CONFIG(1100, 1101), &won));
    GIVES(nim_heap_values(g.solver, limit / 2 - 1, 1, &value), NIM_LIMIT);
    uint64_t held = nim_solver_statistic(g.solver, NIM_STAT_VALUES);
    close_game(g);
    return held;
}

START_TEST(neither_threads_nor_old_tables_starve_the_values)
{
    enum { LIMIT = 160000 };
    const char *rules = _i ? "0.106" : "take:squares";
    uint64_t alone = values_within(rules, LIMIT, 1, false);
    ck_assert_uint_gt(alone, LIMIT / 2 * 8 / 10);
    ck_assert_uint_eq(values_within(rules, LIMIT, 4, _i == 0), alone);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, moves_are_found_through_a_cancel_at_every_tick, 0, COUNT(hunts));
    tcase_add_test(tests, a_cancelled_hunt_does_not_answer_another_question);
    tcase_add_test(tests, equal_rows_are_searched_once);
    tcase_add_loop_test(tests, neither_threads_nor_old_tables_starve_the_values, 0, 2);
    tcase_add_loop_test(tests, any_allocation_may_fail, 0, COUNT(scenes));
    tcase_add_loop_test(tests, the_memory_limit_bounds_what_is_allocated, 0, COUNT(hungry));
    tcase_add_loop_test(tests, cancelled_work_is_kept_and_goes_on, 0, COUNT(slow));
}
