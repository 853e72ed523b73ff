/* The search of whole positions, in games of every kind, against the plain definition. */
#include "support.h"
#include "table/index.h"

enum { TWOS = 8, MOST_POSITIONS = 1 << 15 };

/* For each position, its nim value and then its misere values beside 0, 1, 2... heaps of 2. */
typedef struct judge {
    nim_game *game;
    nim_context context;
    nim_index seen;
    uint8_t (*values)[1 + TWOS];
} judge;

/* NOLINTNEXTLINE(misc-no-recursion): the definition, on small games. */
static const uint8_t *define(judge *j, nim_config position)
{
    const size_t known = j->seen.count;
    uint32_t number;
    OK(nim_index_add(&j->seen, &j->context, position, &number));
    EXPECT(number < MOST_POSITIONS, "too many positions");
    uint8_t *values = j->values[number];
    if (number < known) return values;
    uint64_t reached[1 + TWOS] = {0};
    nim_successors *moves;
    OK(nim_game_moves(j->game, position, &moves));
    for (nim_config after; nim_successors_next(moves, &after) == NIM_OK;) {
        const uint8_t *option = define(j, after);
        for (size_t i = 0; i <= TWOS; i++) reached[i] |= (uint64_t)1 << option[i];
    }
    nim_successors_free(moves);
    for (size_t i = 0; i <= TWOS; i++)
        values[i] =
            (uint8_t)__builtin_ctzll(~(reached[i] | (i > 1 ? 3ULL << (values[i - 1] & ~1) : 0)));
    if (!reached[1]) memcpy(values + 1, "\1\2\0\2\0\2\0\2", TWOS);
    return values;
}

static void expect_definition(judge *j, nim_game *g, nim_config position)
{
    const uint8_t *wanted = define(j, position);
    const size_t outcome = nim_game_convention(g) == NIM_MISERE;
    const uint64_t *genus;
    uint64_t value;
    size_t count;
    bool won;
    PERSIST(nim_game_wins(g, position, &won));
    EXPECT(won == (wanted[outcome] != 0), "%s: %s", nim_game_text(g), show(position).text);

    nim_successors *all, *winning;
    nim_config after, found;
    OK(nim_game_moves(j->game, position, &all));
    PERSIST(nim_game_winning_moves(g, position, &winning));
    while (nim_successors_next(all, &after) == NIM_OK) {
        if (define(j, after)[outcome] != 0) continue;
        PERSIST(nim_successors_next(winning, &found));
        EXPECT(nim_same_config(after, found), "%s: %s", nim_game_text(g), show(position).text);
    }
    nim_status status;
    while ((status = nim_successors_next(winning, &found)) == NIM_CANCELLED) continue;
    GIVES(status, NIM_NO_MOVE);
    nim_successors_free(all);
    nim_successors_free(winning);

    PERSIST(nim_game_misere_value(g, position, &value));
    PERSIST(nim_game_genus(g, position, &genus, &count));
    EXPECT(value == wanted[1] && count >= 2 && (count == 2 || genus[count - 1] != genus[count - 3]),
           "%s: %s", nim_game_text(g), show(position).text);
    for (size_t i = 0; i < TWOS; i++)
        EXPECT(genus[i < count ? i : count - 2 + (i - count) % 2] == wanted[1 + i], "%s: %s",
               nim_game_text(g), show(position).text);
}

static judge open_judge(nim_game *g)
{
    judge j = {.game = g, .values = calloc(MOST_POSITIONS, sizeof *j.values)};
    OK(nim_context_init(&j.context, NULL));
    return j;
}

static void close_judge(judge *j)
{
    nim_index_release(&j->seen, &j->context);
    free(j->values);
}

/* In a shape, a digit stands for itself, and a letter for a heap below its place in the alphabet.
 */
static const struct {
    const char *rules, *shape;
} games[] = {{"0.07; nim", "2md1d"},
             {"0.123; 0.123", "1q2gf"},
             {"kayles; nim; 0.77", "1h1b1f"},
             {"grundy; wythoff", "1j2ed"},
             {"0.6; chomp; staircase", "1g2312cc"},
             {"take:2,3; fibonacci-nim", "1h2gd"},
             {"moore:2; 0.3F", "2cc1f"},
             {"0.137", "ne"},
             {"take:1,3,4", "mkc"},
             {"euclid", "zq"},
             {"wythoff;", "2ki"}};

START_TEST(outcomes_moves_and_genera_follow_the_definition)
{
    size_t calls = 0;
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    const char *shape = games[_i / 4].shape;
    nim_game *g = parse_game(games[_i / 4].rules, (nim_convention)(_i % 2), &options);
    judge j = open_judge(parse_game(games[_i / 4].rules, NIM_NORMAL, NULL));
    if (_i / 2 % 2) nim_game_use_search(g);
    for (uint64_t seed = (uint64_t)_i, round = 0; round < 25; round++) {
        nim_heap heaps[16];
        for (size_t i = 0; shape[i]; i++)
            heaps[i] = shape[i] <= '9' ? (nim_heap)(shape[i] - '0')
                                       : draw(&seed, (uint64_t)(shape[i] - 'a') + 1);
        expect_definition(&j, g, (nim_config){heaps, strlen(shape)});
    }
    close_judge(&j);
    nim_game_free(j.game);
    nim_game_free(g);
}
END_TEST

/* A component is a size and a colour, which does not matter. It leaves up to two smaller ones. */
static nim_status shrink_at_random(void *user, nim_config at, nim_choices *choices)
{
    uint64_t seed = nim_mix(*(uint64_t *)user) + at.heaps[0];
    for (uint64_t left = at.heaps[0] > 0 ? draw(&seed, 4) : 0; left > 0; left--) {
        const nim_heap size = at.heaps[0], first = draw(&seed, size);
        const nim_heap option[] = {first, at.heaps[1], draw(&seed, size - first), !at.heaps[1]};
        nim_choices_add(choices, option, 2 * (size_t)draw(&seed, 3));
    }
    return NIM_OK;
}

static size_t drop_colour(void *user, nim_heap *heaps, size_t count)
{
    (void)user;
    heaps[1] = 0;
    return count;
}

START_TEST(callbacks_and_their_sums_follow_the_definition)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        const nim_definition d = {.size = sizeof d,
                                  .list = shrink_at_random,
                                  .user = &seed,
                                  .width = 2,
                                  .canonical = seed % 3 ? drop_colour : NULL,
                                  .prune = seed % 2};
        const nim_convention convention = seed % 8 < 2 ? NIM_NORMAL : NIM_MISERE;
        nim_game *g, *nim = parse_game("nim", NIM_NORMAL, NULL), *sum;
        OK(nim_game_from_callback(&d, convention, NULL, &g));
        OK(nim_game_sum((nim_game *[]){g, nim, g}, 3, convention, NULL, &sum));
        judge alone = open_judge(g), together = open_judge(sum);
        for (nim_heap a = 0; a < 9; a++) {
            expect_definition(&alone, g, CONFIG(a, 1, 8 - a, 0, 2, 1));
            expect_definition(&together, sum, CONFIG(2, a, 0, 1, a % 3, 2, (8 - a) / 2, 1));
        }
        close_judge(&alone);
        close_judge(&together);
        nim_game_free(sum);
        nim_game_free(nim);
        nim_game_free(g);
    }
}
END_TEST

static uint64_t positions_for(const char *rules, nim_config position)
{
    nim_game *g = parse_game(rules, NIM_MISERE, NULL);
    nim_game_use_search(g);
    game_wins(g, position);
    const uint64_t positions = nim_game_statistic(g, NIM_STAT_POSITIONS);
    nim_game_free(g);
    return positions;
}

START_TEST(a_sum_searches_no_more_than_its_heap_game)
{
    const uint64_t alone = positions_for("0.07", CONFIG(45, 9));
    ck_assert_uint_le(positions_for("0.07; nim; dawsons-kayles", CONFIG(1, 45, 1, 0, 1, 9)),
                      alone + 1);
    ck_assert_uint_lt(alone, 300); /* which needs the equivalent heaps */
}
END_TEST

START_TEST(parts_with_the_same_rules_share_their_theory)
{
    nim_game *sum = parse_game("0.15; wythoff; 0.15", NIM_MISERE, NULL);
    nim_game *rows = parse_game("0.15", NIM_MISERE, NULL);
    const char *text;
    for (nim_heap small = 0; small < 30; small++) {
        const nim_heap huge = 1000000000000000000;
        const nim_config position = CONFIG(1, small, 2, 0, 0, 1, huge);
        nim_config after;
        bool won;
        OK(nim_game_best_move(sum, position, &after, &won));
        OK(nim_game_check_move(sum, position, after, NULL));
        ck_assert(won == game_wins(rows, CONFIG(small, huge)) && won != game_wins(sum, after));
        OK(nim_game_explain(sum, position, &text));
        ck_assert(strstr(text, "one position of 0.15") && strstr(text, "quotient"));
    }
    nim_game_free(sum);
    nim_game_free(rows);
}
END_TEST

START_TEST(moves_that_outgrow_their_share_of_memory_are_listed_again)
{
    nim_game *tight =
        parse_game("take:half", NIM_MISERE,
                   &(nim_options){.size = sizeof(nim_options), .memory_limit = 1 << 19});
    nim_game *roomy = parse_game("take:half", NIM_MISERE, NULL);
    nim_game_use_search(tight);
    for (nim_heap heap = 300; heap < 400; heap += 7)
        ck_assert(game_wins(tight, CONFIG(heap, 3)) == game_wins(roomy, CONFIG(heap, 3)));
    nim_game_free(tight);
    nim_game_free(roomy);
}
END_TEST

START_TEST(a_long_listing_ticks)
{
    static const char *const rules[] = {"moore:30", "nim; moore:30", "kayles"};
    size_t calls = 0;
    nim_heap heaps[62] = {0, 60};
    for (size_t i = 2; i < COUNT(heaps); i++) heaps[i] = _i == 2 ? 9000000 : i;
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    nim_game *g = parse_game(rules[_i], NIM_MISERE, &options);
    nim_game_use_search(g);
    GIVES(nim_game_wins(g, (nim_config){heaps, COUNT(heaps)}, &(bool){0}), NIM_CANCELLED);
    ck_assert_uint_lt(nim_game_statistic(g, NIM_STAT_MEMORY), 30 << 20);
    nim_game_free(g);
}
END_TEST

/* Heap n has n options, and heap 0 none. */
static nim_status list_many(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    for (nim_heap i = 0; i < at.heaps[0]; i++) nim_choices_add(choices, (nim_heap[]){0, i}, 2);
    return NIM_OK;
}

START_TEST(a_long_listing_ends_though_it_is_cancelled_at_every_tick)
{
    size_t calls = 0;
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    const nim_definition d = {.size = sizeof d, .list = list_many, .width = 2};
    nim_game *g;
    nim_config after;
    bool won;
    OK(nim_game_from_callback(&d, (nim_convention)_i, &options, &g));
    PERSIST(nim_game_best_move(g, CONFIG(300000, 0), &after, &won));
    ck_assert(won == (_i == NIM_NORMAL) && calls > 4 && after.heaps[0] == 0);
    PERSIST(nim_game_check_move(g, CONFIG(200000, 0, 200000, 1), CONFIG(200000, 0, 0, 7), NULL));
    nim_game_free(g);
}
END_TEST

/* Counts down, and cancels at every hundredth call. */
static nim_status tire(void *calls, nim_config at, nim_choices *choices)
{
    if (++*(size_t *)calls % 100 == 0) return NIM_CANCELLED;
    return at.heaps[0] > 0 ? nim_choices_add(choices, &(nim_heap){at.heaps[0] - 1}, 1) : NIM_OK;
}

START_TEST(a_callback_that_cancels_keeps_the_stack)
{
    size_t calls = 0;
    const nim_definition d = {.size = sizeof d, .list = tire, .user = &calls, .width = 1};
    nim_game *g;
    bool won;
    OK(nim_game_from_callback(&d, (nim_convention)_i, NULL, &g));
    PERSIST(nim_game_wins(g, CONFIG(9901), &won));
    ck_assert(won == (_i == NIM_NORMAL));
    ck_assert_uint_eq(calls, 10002);
    nim_game_free(g);
}
END_TEST

/* A tail of so many moves leads into a ring of 1 + as many. */
static nim_status run_in_a_ring(void *length, nim_config at, nim_choices *choices)
{
    const nim_heap tail = *(nim_heap *)length;
    return nim_choices_add(choices, &(nim_heap){at.heaps[0] == 2 * tail ? tail : at.heaps[0] + 1},
                           1);
}

START_TEST(the_position_named_is_on_the_cycle)
{
    for (nim_heap tail = 0; tail < 70; tail++) {
        const nim_definition d = {
            .size = sizeof d, .list = run_in_a_ring, .user = &tail, .width = 1, .prune = tail % 2};
        nim_game *g;
        nim_error error;
        OK(nim_game_from_callback(&d, (nim_convention)_i, NULL, &g));
        GIVES(nim_game_wins(g, CONFIG(0), &(bool){0}), NIM_CYCLE);
        nim_game_failure(g, NIM_CYCLE, &error);
        const uint64_t named = strtoull(strstr(error.message, "position ") + 9, NULL, 10);
        EXPECT(named >= tail && named <= 2 * tail, "%s", error.message);
        nim_game_free(g);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, outcomes_moves_and_genera_follow_the_definition, 0,
                        4 * COUNT(games));
    tcase_add_test(tests, callbacks_and_their_sums_follow_the_definition);
    tcase_add_test(tests, a_sum_searches_no_more_than_its_heap_game);
    tcase_add_test(tests, parts_with_the_same_rules_share_their_theory);
    tcase_add_test(tests, moves_that_outgrow_their_share_of_memory_are_listed_again);
    tcase_add_loop_test(tests, a_long_listing_ticks, 0, 3);
    tcase_add_loop_test(tests, a_long_listing_ends_though_it_is_cancelled_at_every_tick, 0, 2);
    tcase_add_loop_test(tests, a_callback_that_cancels_keeps_the_stack, 0, 2);
    tcase_add_loop_test(tests, the_position_named_is_on_the_cycle, 0, 2);
}
