/* Sums, and what all games share: matches, words, and going on after a failed allocation. */
#include "core/config.h"
#include "support.h"

START_TEST(a_sum_of_one_heap_game_plays_as_its_rows)
{
    const nim_convention convention = (nim_convention)_i;
    nim_game *sum = parse_game("0.137; 0.137", convention, NULL);
    game rows = open_game("0.137", convention);
    for (nim_heap a = 0; a < 12; a++)
        for (nim_heap b = 0; b < 12; b++)
            ck_assert(game_wins(sum, CONFIG(1, a, 2, b, 3)) == wins(rows, CONFIG(a, b, 3)));
    close_game(rows);
    nim_game_free(sum);
}
END_TEST

START_TEST(values_and_search_find_the_same_moves)
{
    const char *text = "kayles; wythoff; chomp; fibonacci-nim";
    nim_game *by_values = parse_game(text, NIM_NORMAL, NULL);
    nim_game *by_search = parse_game(text, NIM_NORMAL, NULL);
    nim_game_use_search(by_search);
    uint64_t seed = 3;
    for (int round = 0; round < 40; round++) {
        nim_heap heaps[] = {1, 0, 2, 0, 0, 2, 3, 0, 1, 0};
        for (size_t i = 0; i < COUNT(heaps); i++) heaps[i] += heaps[i] ? 0 : draw(&seed, 4);
        const nim_config position = {heaps, COUNT(heaps)};
        nim_successors *left, *right;
        nim_config x, y;
        OK(nim_game_winning_moves(by_values, position, &left));
        OK(nim_game_winning_moves(by_search, position, &right));
        for (nim_status status = NIM_OK; status == NIM_OK;) {
            status = nim_successors_next(left, &x);
            GIVES(nim_successors_next(right, &y), status);
            EXPECT(status == NIM_NO_MOVE || nim_same_config(x, y), "%s", show(position).text);
        }
        nim_successors_free(left);
        nim_successors_free(right);
    }
    nim_game_free(by_values);
    nim_game_free(by_search);
}
END_TEST

START_TEST(a_sum_names_the_part_at_fault)
{
    nim_game *g;
    nim_error error;
    bool won;
    GIVES(nim_game_parse("nim; moore", NIM_NORMAL, NULL, &g, &error), NIM_BAD_INPUT);
    ck_assert_uint_eq(error.offset, 10);
    GIVES(nim_game_parse(";", NIM_NORMAL, NULL, &g, NULL), NIM_BAD_INPUT);
    g = parse_game("Kayles;wythoff;", NIM_NORMAL,
                   &(nim_options){.size = sizeof(nim_options), .memory_limit = 1 << 17});
    ck_assert_str_eq(nim_game_text(g), "0.77; wythoff");
    GIVES(nim_game_wins(g, CONFIG(1, 7, 9, 3), &won), NIM_BAD_INPUT);
    GIVES(nim_game_wins(g, CONFIG(1, 7, 1, 3), &won), NIM_BAD_INPUT);
    nim_game_failure(g, NIM_BAD_INPUT, &error);
    ck_assert_str_eq(error.message, "part 2: this game has two heaps, not 1");
    GIVES(nim_game_wins(g, CONFIG(1, 7, 2, 900, 900), &won), NIM_LIMIT);
    ck_assert(nim_game_failure(g, NIM_LIMIT, &error) == NIM_LIMIT_MEMORY);
    ck_assert(strstr(error.message, "part 2: ") && strstr(error.message, "64 KiB"));
    GIVES(nim_game_check_move(g, CONFIG(1, 7, 2, 3, 5), CONFIG(1, 4, 2, 3, 5), &error),
          NIM_ILLEGAL_MOVE);
    ck_assert(strstr(error.message, "part 1: ") && strstr(error.message, "taking 3"));
    nim_game_free(g);
}
END_TEST

START_TEST(typed_moves_are_read_or_refused)
{
    static const struct {
        const char *game, *position, *typed, *gives;
    } cases[] = {{"wythoff", "3 5", "1, 3", "1 3"},
                 {"wythoff", "3 5", "row 2 take 3", "3 2"},
                 {"wythoff", "3 5", "Leave [0,2]", "0 2"},
                 {"wythoff", "3 5", "leaving", "give the position"},
                 {"wythoff", "3 5", "1 -2", "is negative"},
                 {"chomp", "4 4 3", "2 = 1", "4 1 1"},
                 {"staircase", "1 4 2", "take 3 from 2", "4 1 2"},
                 {"fibonacci-nim", "20", "3", "17 6"},
                 {"fibonacci-nim", "20 5", "take 2", "18 4"},
                 {"kayles; euclid", "1 7 2 3 5", "1: 1 = 2 3", "2 2 3 2 3 5"},
                 {"kayles; euclid", "1 7 2 3 5", "part 2 3 2", "1 7 2 3 2"},
                 {"kayles; euclid", "1 7 2 3 5", "2 3 2", "give the part"},
                 {"kayles; euclid", "1 7 2 3 5", "3: 1", "no part 3"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        nim_game *g = parse_game(cases[i].game, NIM_NORMAL, NULL);
        nim_heap heaps[8];
        nim_config from = {heaps, 0}, after;
        nim_error error;
        OK(nim_config_parse(cases[i].position, strlen(cases[i].position), heaps, 8, &from.count,
                            NULL));
        if (nim_game_parse_move(g, cases[i].typed, from, &after, &error) == NIM_OK)
            ck_assert_str_eq(show(after).text, cases[i].gives);
        else EXPECT(strstr(error.message, cases[i].gives), "%s: %s", cases[i].typed, error.message);
        nim_game_free(g);
    }
}
END_TEST

typedef struct ledger {
    size_t calls, fail_at, held;
} ledger;

static void *allocate(void *user, void *block, size_t old_size, size_t new_size)
{
    ledger *l = user;
    if (new_size > 0 && ++l->calls == l->fail_at) return NULL;
    l->held += new_size - old_size;
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

/* Only one allocation fails, so the same call must then succeed. */
#define RETRY(call)                                  \
    do {                                             \
        nim_status first = (call);                   \
        OK(first == NIM_NO_MEMORY ? (call) : first); \
    } while (0)

static nim_status halve_or_split(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    if (at.heaps[0] > 1) nim_choices_add(choices, (nim_heap[]){at.heaps[0] / 2, 1}, 2);
    if (at.heaps[0] > 0) nim_choices_add(choices, NULL, 0);
    return NIM_OK;
}

/* Plays a match by way of the moves' text, takes it all back, and returns a digest. */
static uint64_t play_through(nim_game *g, nim_config start)
{
    nim_match *match;
    bool won;
    const char *working;
    words seen[64];
    size_t plies = 0;
    RETRY(nim_game_wins(g, start, &won));
    RETRY(nim_game_explain(g, start, &working));
    uint64_t digest = strlen(working);
    RETRY(nim_match_from_game(g, start, &match));
    for (; nim_match_winner(match) < 0; plies++) {
        const nim_level level = nim_match_turn(match) == won ? NIM_LEVEL_RANDOM : NIM_LEVEL_PERFECT;
        nim_config after;
        char text[512];
        seen[plies] = show(nim_match_config(match));
        RETRY(nim_match_choose_to(match, level, 7, &after));
        digest = digest * 1009 + nim_game_format_move(g, nim_match_config(match), after, text, 512);
        RETRY(nim_game_parse_move(g, text, nim_match_config(match), &after, NULL));
        RETRY(nim_match_play_to(match, after, NULL));
    }
    EXPECT(nim_match_winner(match) == !won, "the perfect player lost");
    while (nim_match_undo(match) == NIM_OK)
        EXPECT(strcmp(show(nim_match_config(match)).text, seen[--plies].text) == 0, "undo");
    GIVES(nim_match_choose(match, NIM_LEVEL_EASY, 1, &(nim_move){0}), NIM_BAD_INPUT);
    GIVES(nim_match_play(match, &(nim_move){0}, NULL), NIM_BAD_INPUT);
    nim_match_free(match);
    return digest;
}

static uint64_t play_all(ledger *l, nim_convention convention)
{
    const nim_options options = {.size = sizeof options, .allocate = allocate, .allocate_user = l};
    const nim_definition d = {.size = sizeof d, .list = halve_or_split, .width = 1};
    nim_game *parts[2], *sum;
    RETRY(nim_game_from_callback(&d, convention, &options, &parts[0]));
    RETRY(nim_game_from_edges((nim_heap[]){5, 6, 6, 7}, 2, convention, &options, &parts[1], NULL));
    RETRY(nim_game_sum(parts, 2, convention, &options, &sum));
    uint64_t digest = play_through(sum, CONFIG(1, 2, 1, 5));
    nim_game_free(sum);
    for (size_t i = 0; i < 2; i++) nim_game_free(parts[i]);
    RETRY(nim_game_parse("kayles; chomp", convention, &options, &sum, NULL));
    digest += play_through(sum, CONFIG(1, 3, 2, 2, 1));
    nim_game_free(sum);
    EXPECT(l->held == 0, "%zu bytes leaked", l->held);
    return digest;
}

START_TEST(any_failed_allocation_can_be_retried)
{
    ledger clean = {0};
    const uint64_t digest = play_all(&clean, (nim_convention)_i);
    for (size_t at = 1; at <= clean.calls; at++)
        EXPECT(play_all(&(ledger){.fail_at = at}, (nim_convention)_i) == digest, "call %zu", at);
}
END_TEST

START_TEST(a_game_that_is_two_parts_survives_cancels)
{
    size_t calls = 0;
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    nim_game *chomp = parse_game("chomp", NIM_NORMAL, &options), *sum;
    nim_game *apart = parse_game("chomp; chomp", NIM_NORMAL, NULL);
    const nim_config boards =
        CONFIG(8, 12, 12, 12, 12, 12, 12, 12, 11, 12, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 7);
    OK(nim_game_sum((nim_game *[]){chomp, chomp}, 2, NIM_NORMAL, NULL, &sum));
    uint64_t value = 0;
    int tries = 0;
    while (tries < 100 && nim_game_value(sum, boards, &value) == NIM_CANCELLED) tries++;
    ck_assert(tries > 2 && tries < 100 && value == game_value(apart, boards));
    nim_game_free(sum);
    nim_game_free(chomp);
    nim_game_free(apart);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_game_that_is_two_parts_survives_cancels);
    tcase_add_loop_test(tests, a_sum_of_one_heap_game_plays_as_its_rows, 0, 2);
    tcase_add_test(tests, values_and_search_find_the_same_moves);
    tcase_add_test(tests, a_sum_names_the_part_at_fault);
    tcase_add_test(tests, typed_moves_are_read_or_refused);
    tcase_add_loop_test(tests, any_failed_allocation_can_be_retried, 0, 2);
}
