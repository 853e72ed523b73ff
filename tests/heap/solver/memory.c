/* Failing each allocation in turn, and holding the solver to its memory limit. */
#include "heap/solver/solver.h"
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
    {"0.3F", NIM_NORMAL, 100},
    {"0.123", NIM_MISERE, 200},
    {"0.8!6", NIM_NORMAL, 9},
    {"0.106", NIM_NORMAL, 22000},
    {NULL, NIM_MISERE, 99},
    {"0.56", NIM_NORMAL, 0}, /* shorter runs start no flow */
};
enum { BRIEF_SCENES = COUNT(scenes) - 1 };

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

static bool note_size(void *l, const void *bytes, size_t size)
{
    (void)bytes;
    note(l, size);
    return true;
}

static void study_losses(ledger *l, nim_game *g, size_t rows, nim_heap last)
{
    nim_status status;
    nim_losses *losses;
    nim_config position;
    uint64_t count;
    RETRY(nim_game_losses(g, rows, 1, last, &losses));
    RETRY(nim_losses_next(losses, &position));
    note(l, position.heaps[0]);
    RETRY(nim_losses_count(losses, &count));
    note(l, count);
    nim_losses_free(losses);
}

static void save_and_draw(ledger *l, nim_game *g)
{
    nim_status status;
    nim_match *match, *twin;
    nim_config after;
    nim_diagram *diagram;
    const char *text;
    RETRY(nim_match_from_game(g, CONFIG(2, 4), &match));
    RETRY(nim_match_choose_to(match, NIM_LEVEL_STUBBORN, 1, &after));
    RETRY(nim_match_play_to(match, after, NULL));
    RETRY(nim_match_format(match, NULL, &text));
    RETRY(nim_match_parse(text, g, NULL, &twin, NULL));
    note(l, nim_match_config(twin).heaps[1]);
    nim_match_free(match);
    nim_match_free(twin);
    RETRY(nim_game_diagram(g, CONFIG(1, 3), 99, &diagram));
    OK(nim_draw_diagram(diagram, NIM_SVG, note_size, l));
    nim_diagram_free(diagram);
}

static void study(ledger *l, int scene)
{
    static const char *const rules[] = {"take:squares", "0.123", "wythoff", "0.8"};
    const nim_options options = {.size = sizeof options, .allocate = allocate, .allocate_user = l};
    nim_status status;
    nim_game *g;
    nim_config after;
    RETRY(nim_game_parse(rules[scene], scene == 1 ? NIM_MISERE : NIM_NORMAL, &options, &g, NULL));
    if (scene == 0) study_losses(l, g, 1, 20000);
    if (scene <= 1) study_losses(l, g, 2, 400);
    if (scene == 2) save_and_draw(l, g);
    if (scene == 3) {
        RETRY(nim_game_best_move(g, CONFIG(1000000000000, 77777), &after, NULL));
        note(l, after.heaps[0]);
    }
    nim_game_free(g);
    EXPECT(l->held == 0, "%zu bytes leak when allocation %zu fails", l->held, l->fail_at);
}

START_TEST(any_allocation_may_fail_in_losses_matches_and_diagrams)
{
    ledger clean = {0};
    study(&clean, _i);
    for (size_t turn = 1; turn <= clean.calls; turn++) {
        ledger l = {.fail_at = turn};
        study(&l, _i);
        EXPECT(l.digest == clean.digest, "answers differ after allocation %zu fails", turn);
    }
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
        GIVES(nim_wins(g.solver, CONFIG(1, limit / 2 - 1), &won), NIM_LIMIT);
        GIVES(nim_wins_bruteforce(g.solver, CONFIG(900001, 800000, 700000), &won), NIM_LIMIT);
        ck_assert_uint_le(l.peak, limit);
        ck_assert_uint_eq(l.held, nim_solver_statistic(g.solver, NIM_STAT_MEMORY));
        close_game(g);
    }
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
    tcase_add_loop_test(tests, any_allocation_may_fail_in_losses_matches_and_diagrams, 0, 4);
    tcase_add_loop_test(tests, neither_threads_nor_old_tables_starve_the_values, 0, 2);
    tcase_add_loop_test(tests, any_allocation_may_fail, 0, BRIEF_SCENES);
    tcase_add_loop_test(lengthy, any_allocation_may_fail, BRIEF_SCENES, COUNT(scenes));
    tcase_add_loop_test(tests, the_memory_limit_bounds_what_is_allocated, 0, COUNT(hungry));
}
