/* A search gives the same answers on several threads, with a table that forgets, and when it is
 * cancelled again and again. */
#include <pthread.h>
#include <stdatomic.h>

#include "core/config.h"
#include "core/pool/pool.h"
#include "support.h"

typedef struct question {
    const char *rules, *position;
    size_t tiny[2]; /* by convention, a memory limit that its table outgrows */
} question;

static const question questions[] = {
    {"cram", "3 11", {100 << 10, 300 << 10}},
    {"cram", "#...../....../....../....../...##.", {120 << 10, 300 << 10}},
    {"node-kayles:0-1,1-2,2-3,3-4,4-5,5-6,6-7,7-8,8-9,9-10,10-11,11-12,12-13,13-14,14-15,15-16,16-"
     "17,17-18,18-19,"
     "19-20,20-21,21-22,22-23,23-24,24-25,25-26,26-27,27-28,28-29,29-30,30-31,31-32,32-33,33-0,0-9,"
     "2-17,4-28,6-21,"
     "8-25,11-30,13-19,15-32,23-3",
     "",
     {160 << 10, 1800 << 10}},
    {"arc-kayles:0-1,1-2,2-3,3-4,4-5,5-6,6-7,7-8,8-9,9-10,10-11,11-12,12-13,13-14,14-15,15-16,16-"
     "17,17-18,18-19,"
     "19-20,20-21,21-22,22-23,23-24,24-0,0-9,2-17,4-12,6-21,8-15,11-23,13-19",
     "",
     {160 << 10, 400 << 10}}};

typedef struct answer {
    uint64_t value, positions;
    words move;
} answer;

static answer ask(const question *q, nim_convention convention, const nim_options *options)
{
    nim_game *g = parse_game(q->rules, convention, options);
    nim_config position, after;
    answer a;
    OK(nim_game_parse_position(g, q->position, &position, NULL));
    PERSIST(nim_game_best_move(g, position, &after, NULL));
    a.move = show(after);
    PERSIST(
        (convention == NIM_NORMAL ? nim_game_value : nim_game_misere_value)(g, position, &a.value));
    a.positions = nim_game_statistic(g, NIM_STAT_POSITIONS);
    EXPECT(!options || !options->memory_limit ||
               nim_game_statistic(g, NIM_STAT_MEMORY) <= options->memory_limit,
           "the limit is passed");
    nim_game_free(g);
    return a;
}

static pthread_t caller;

static void *allocate_for_caller(void *user, void *block, size_t old_size, size_t new_size)
{
    *(size_t *)user += new_size - old_size;
    EXPECT(pthread_equal(pthread_self(), caller), "a helper allocates");
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

START_TEST(answers_and_moves_depend_on_no_option)
{
    const question *q = &questions[_i / 2];
    const nim_convention convention = (nim_convention)(_i % 2);
    const answer plain = ask(q, convention, NULL);
    ck_assert_uint_gt(plain.positions, 2500); /* so that threads start */
    caller = pthread_self();
    for (unsigned way = 1; way < 8; way++) {
        size_t held = 0;
        const nim_options options = {.size = sizeof options,
                                     .threads = way & 1 ? 4 : 1,
                                     .memory_limit = way & 2 ? q->tiny[convention] << (way & 1) : 0,
                                     .progress = way & 4 ? cancel_always : NULL,
                                     .progress_user = &(size_t){0},
                                     .allocate = allocate_for_caller,
                                     .allocate_user = &held};
        const answer found = ask(q, convention, &options);
        ck_assert_uint_eq(found.value, plain.value);
        ck_assert_str_eq(found.move.text, plain.move.text);
        ck_assert_uint_eq(held, 0);
        if (way == 2) ck_assert_uint_gt(found.positions, plain.positions);
    }
}
END_TEST

/* Two heaps, of which a move takes a square from one, or 1 from both. */
typedef struct squares {
    atomic_size_t listed, called_off;
    atomic_bool elsewhere; /* whether another thread than the caller's has listed */
    atomic_bool has_failed;
    size_t fails_at;    /* unless 0, the one listing that fails, */
    nim_status failure; /* with this */
} squares;

static nim_status list_squares(void *user, nim_config at, nim_choices *choices)
{
    squares *s = user;
    const nim_heap a = at.heaps[0], b = at.heaps[1];
    if (s->listed + 1 >= s->fails_at && s->fails_at > 0 && !atomic_exchange(&s->has_failed, true))
        return s->failure;
    nim_status status =
        a > 0 && b > 0 ? nim_choices_add(choices, (nim_heap[]){a - 1, b - 1}, 2) : NIM_OK;
    for (nim_heap root = 20; root > 0 && status == NIM_OK; root--) {
        if (root * root <= a)
            status = nim_choices_add(choices, (nim_heap[]){a - root * root, b}, 2);
        if (root * root <= b)
            status = nim_choices_add(choices, (nim_heap[]){a, b - root * root}, 2);
    }
    s->listed++;
    s->called_off += status == NIM_CANCELLED;
    if (!pthread_equal(pthread_self(), caller)) s->elsewhere = true;
    return status;
}

static size_t sort_pair(void *user, nim_heap *heaps, size_t count)
{
    (void)user;
    nim_sort_heaps(heaps, count);
    return count;
}

static nim_status ask_squares(nim_definition d, nim_options options, nim_convention convention,
                              squares *s, uint64_t *value)
{
    nim_game *g;
    d.size = sizeof d;
    d.list = list_squares;
    d.user = s;
    d.width = 2;
    options.size = sizeof options;
    caller = pthread_self();
    OK(nim_game_from_callback(&d, convention, &options, &g));
    const nim_status status = (convention == NIM_NORMAL ? nim_game_value : nim_game_misere_value)(
        g, CONFIG(120, 131), value);
    nim_error error;
    nim_game_failure(g, status, &error);
    EXPECT(status != NIM_IO || strstr(error.message, "callback failed"), "%s", error.message);
    nim_game_free(g);
    return status;
}

START_TEST(a_callback_shares_the_search_if_it_says_so)
{
    const nim_convention convention = (nim_convention)_i;
    const nim_options two = {.threads = 2};
    uint64_t plain, value;
    squares in_full = {0}, pruned = {0}, shared = {0};
    OK(ask_squares((nim_definition){.thread_safe = 1}, two, convention, &in_full, &plain));
    OK(ask_squares((nim_definition){.prune = 1}, two, convention, &pruned, &value));
    ck_assert_uint_eq(value, plain);
    ck_assert(in_full.called_off == 0 && !in_full.elsewhere && !pruned.elsewhere);
    ck_assert(pruned.called_off > pruned.listed / 10 || convention == NIM_MISERE);
    /* On a busy machine the second thread may not get to start. */
    for (size_t tries = 0;
         tries < 200 && (tries == 0 || (!shared.elsewhere && nim_useful_threads(2) == 2));
         tries++) {
        const nim_definition d = {
            .prune = 1, .ends = 1, .thread_safe = 1, .canonical = tries % 2 ? NULL : sort_pair};
        OK(ask_squares(d, two, convention, &shared, &value));
        ck_assert_uint_eq(value, plain);
    }
    ck_assert_int_eq(shared.elsewhere, nim_useful_threads(2) == 2);
}
END_TEST

START_TEST(a_failure_on_any_thread_is_the_result)
{
    static const nim_status failures[] = {NIM_IO, NIM_CANCELLED, NIM_LIMIT};
    const nim_definition d = {.prune = 1, .thread_safe = 1};
    for (size_t i = 0; i < 12; i++) {
        squares s = {.fails_at = 3000 + 400 * i, .failure = failures[i % 3]};
        GIVES(ask_squares(d, (nim_options){.threads = 2}, NIM_NORMAL, &s, &(uint64_t){0}),
              s.failure);
    }
    nim_game *g;
    const nim_definition both = {.size = sizeof both, .list = list_squares, .ends = 1, .draws = 1};
    GIVES(nim_game_from_callback(&both, NIM_NORMAL, NULL, &g), NIM_BAD_INPUT);
}
END_TEST

START_TEST(only_a_game_that_ends_is_forgotten)
{
    const nim_options tiny = {.memory_limit = 440 << 10};
    uint64_t plain, value;
    squares s = {0};
    OK(ask_squares((nim_definition){0}, (nim_options){0}, NIM_NORMAL, &s, &plain));
    GIVES(ask_squares((nim_definition){.prune = 1}, tiny, NIM_NORMAL, &s, &value), NIM_LIMIT);
    OK(ask_squares((nim_definition){.prune = 1, .ends = 1}, tiny, NIM_NORMAL, &s, &value));
    ck_assert_uint_eq(value, plain);
}
END_TEST

START_TEST(a_search_of_heaps_forgets_only_a_few_times)
{
    const nim_options tiny = {.size = sizeof tiny, .memory_limit = 300 << 10};
    nim_game *roomy = parse_game("0.6", NIM_MISERE, NULL),
             *g = parse_game("0.6", NIM_MISERE, &tiny);
    nim_game_use_search(roomy);
    nim_game_use_search(g);
    ck_assert_int_eq(game_wins(g, CONFIG(56)), game_wins(roomy, CONFIG(56)));
    ck_assert_uint_gt(nim_game_statistic(roomy, NIM_STAT_MEMORY), tiny.memory_limit);
    GIVES(nim_game_wins(g, CONFIG(110), &(bool){0}), NIM_LIMIT);
    nim_game_free(roomy);
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, answers_and_moves_depend_on_no_option, 0, 2 * COUNT(questions));
    tcase_add_loop_test(tests, a_callback_shares_the_search_if_it_says_so, 0, 2);
    tcase_add_test(tests, a_failure_on_any_thread_is_the_result);
    tcase_add_test(lengthy, only_a_game_that_ends_is_forgotten);
    tcase_add_test(tests, a_search_of_heaps_forgets_only_a_few_times);
}
