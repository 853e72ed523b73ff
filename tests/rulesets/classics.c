/* Each classic against its definition, on every position in a box, and on huge ones. */
#include "core/config.h"
#include "support.h"

enum { MOST_ROWS = 5, MOST_POSITIONS = 1200 };

typedef struct board {
    nim_heap at[MOST_ROWS];
    size_t rows;
} board;

static size_t changes(const board *a, const board *b, size_t *last)
{
    size_t count = 0;
    for (size_t i = 0; i < a->rows; i++) {
        if (b->at[i] > a->at[i]) return SIZE_MAX;
        if (b->at[i] < a->at[i]) count++, *last = i;
    }
    return count;
}

static bool wythoff(const board *a, const board *b)
{
    size_t last, count = changes(a, b, &last);
    return count == 1 || (count == 2 && a->at[0] - b->at[0] == a->at[1] - b->at[1]);
}

static bool moore_2(const board *a, const board *b)
{
    size_t last;
    return changes(a, b, &last) - 1 < 2;
}

static bool moore_3(const board *a, const board *b)
{
    size_t last;
    return changes(a, b, &last) - 1 < 3;
}

static bool one_falls(const board *a, const board *b)
{
    size_t last;
    return changes(a, b, &last) == 1;
}

static bool staircase(const board *a, const board *b)
{
    for (size_t step = 0; step < a->rows; step++) {
        if (b->at[step] >= a->at[step]) continue;
        board moved = *a;
        moved.at[step] = b->at[step];
        if (step > 0) moved.at[step - 1] += a->at[step] - b->at[step];
        if (memcmp(moved.at, b->at, sizeof moved.at) == 0) return true;
    }
    return false;
}

static bool euclid(const board *a, const board *b)
{
    size_t row = 0;
    if (changes(a, b, &row) != 1 || a->at[1 - row] == 0) return false;
    return (a->at[row] - b->at[row]) % a->at[1 - row] == 0;
}

static bool fibonacci(const board *a, const board *b)
{
    return b->at[0] < a->at[0] && a->at[0] - b->at[0] <= a->at[1] &&
           b->at[1] == 2 * (a->at[0] - b->at[0]);
}

static bool chomp(const board *a, const board *b)
{
    for (size_t row = 0; row < a->rows; row++) {
        if (b->at[row] >= a->at[row]) continue;
        board bitten = *a;
        for (size_t i = row; i < a->rows; i++) bitten.at[i] = NIM_MIN(a->at[i], b->at[row]);
        if (memcmp(bitten.at, b->at, sizeof bitten.at) == 0) return true;
    }
    return false;
}

static bool any(const board *b, nim_heap most)
{
    return b->at[0] <= most;
}

static bool few_coins(const board *b, nim_heap most)
{
    return b->at[0] + b->at[1] + b->at[2] + b->at[3] + b->at[4] <= most;
}

static bool room_for_quota(const board *b, nim_heap most)
{
    return 2 * b->at[0] <= most;
}

static bool ascends(const board *b, nim_heap most)
{
    for (size_t i = 1; i < b->rows; i++)
        if (b->at[i] <= b->at[i - 1]) return false;
    return b->at[0] > 0 && any(b, most);
}

static bool descends(const board *b, nim_heap most)
{
    for (size_t i = 1; i < b->rows; i++)
        if (b->at[i] > b->at[i - 1]) return false;
    return b->at[0] > 0 && any(b, most);
}

static const struct {
    const char *text;
    size_t rows;
    nim_heap most;
    bool (*is_position)(const board *b, nim_heap most);
    bool (*is_move)(const board *from, const board *to);
    bool rows_fall_last_first; /* the order of the box in which every move goes down */
} boxes[] = {{"wythoff", 2, 15, any, wythoff, false},
             {"moore:1", 3, 4, any, one_falls, false},
             {"moore:2", 3, 5, any, moore_2, false},
             {"moore:2", 5, 2, any, moore_2, false},
             {"moore:3", 4, 3, any, moore_3, false},
             {"moore:3", 2, 5, any, moore_3, false},
             {"staircase", 4, 6, few_coins, staircase, true},
             {"staircase", 5, 4, few_coins, staircase, true},
             {"silver-dollar", 3, 11, ascends, one_falls, false},
             {"silver-dollar", 4, 10, ascends, one_falls, false},
             {"euclid", 2, 17, any, euclid, false},
             {"fibonacci-nim", 2, 28, room_for_quota, fibonacci, false},
             {"chomp", 4, 6, descends, chomp, false},
             {"chomp", 5, 4, descends, chomp, false}};

static board all[MOST_POSITIONS];
static uint64_t normal[MOST_POSITIONS], conventional[MOST_POSITIONS];

static nim_config config_of(const board *b)
{
    return (nim_config){b->at, b->rows};
}

static size_t list_box(size_t box)
{
    size_t count = 0, rows = boxes[box].rows;
    for (uint64_t number = 0;; number++) {
        board b = {.rows = rows};
        uint64_t rest = number;
        for (size_t i = 0; i < rows; i++, rest /= boxes[box].most + 1)
            b.at[boxes[box].rows_fall_last_first ? i : rows - 1 - i] = rest % (boxes[box].most + 1);
        if (rest > 0) return count;
        if (boxes[box].is_position(&b, boxes[box].most)) all[count++] = b;
    }
}

static uint64_t least_missing(const uint64_t *values, const bool *reached, size_t count)
{
    bool seen[MOST_POSITIONS + 1] = {false};
    uint64_t value = 0;
    for (size_t i = 0; i < count; i++) seen[values[i]] |= reached[i];
    while (seen[value]) value++;
    return value;
}

/* The cursor must give each marked position once, and no other. It is freed. */
static void expect_moves(nim_successors *moves, const bool *marked, size_t at, size_t skipped)
{
    bool left[MOST_POSITIONS];
    memcpy(left, marked, at);
    nim_config after;
    nim_status status;
    while ((status = nim_successors_next(moves, &after)) == NIM_OK) {
        if (skipped > 0 && after.heaps[after.count - 1] != skipped - 1) continue;
        if (skipped > 0) after = (nim_config){after.heaps + 1, after.count - 3};
        size_t i = 0;
        while (i < at && !(left[i] && nim_same_config(after, config_of(&all[i])))) i++;
        EXPECT(i < at, "%s does not lead to %s", show(config_of(&all[at])).text, show(after).text);
        left[i] = false;
    }
    GIVES(status, NIM_NO_MOVE);
    EXPECT(!memchr(left, true, at), "a move of %s is missing", show(config_of(&all[at])).text);
    nim_successors_free(moves);
}

static void expect_words(nim_game *g, nim_config from, nim_config to)
{
    char text[512];
    nim_config read;
    nim_game_format_move(g, from, to, text, sizeof text);
    OK(nim_game_parse_move(g, text, from, &read, NULL));
    EXPECT(nim_same_config(read, to), "'%s' reads as %s", text, show(read).text);
    if (strstr(text, "take from")) return; /* of Moore's game, which does not say how many */
    *strstr(text, ", leaving") = '\0';
    OK(nim_game_parse_move(g, text, from, &read, NULL));
    EXPECT(nim_same_config(read, to), "'%s' reads as %s", text, show(read).text);
}

/* Beside a Nim heap of v, the winning moves in the classic are those to the value v. */
static void expect_moves_to_value(nim_game *sum, const bool *reached, size_t at)
{
    const size_t rows = all[at].rows, value = at % 7;
    nim_heap position[MOST_ROWS + 3] = {rows};
    memcpy(position + 1, all[at].at, rows * sizeof *position);
    position[rows + 1] = 1;
    position[rows + 2] = value;
    bool marked[MOST_POSITIONS];
    for (size_t i = 0; i < at; i++) marked[i] = reached[i] && normal[i] == value;
    nim_successors *moves;
    OK(nim_game_winning_moves(sum, (nim_config){position, rows + 3}, &moves));
    expect_moves(moves, marked, at, value + 1);
}

static void expect_answers(nim_game *g, const bool *reached, size_t at)
{
    const nim_config from = config_of(&all[at]);
    bool winning[MOST_POSITIONS];
    for (size_t i = 0; i < at; i++) winning[i] = reached[i] && conventional[i] == 0;
    nim_successors *moves;
    const char *text;
    EXPECT(game_wins(g, from) == (conventional[at] != 0), "%s on %s", nim_game_text(g),
           show(from).text);
    OK(nim_game_winning_moves(g, from, &moves));
    expect_moves(moves, winning, at, 0);
    OK(nim_game_explain(g, from, &text));
    EXPECT(strstr(text, conventional[at] ? "to move wins" : "to move loses"), "%s", text);
}

START_TEST(every_classic_plays_as_its_definition)
{
    const size_t box = (size_t)_i / 2, count = list_box(box);
    const nim_convention convention = (nim_convention)(_i % 2);
    nim_game *g = parse_game(boxes[box].text, convention, NULL), *sum;
    nim_game *searched = parse_game(boxes[box].text, convention, NULL);
    nim_game *nim = parse_game("nim", NIM_NORMAL, NULL);
    OK(nim_game_sum((nim_game *[]){g, nim}, 2, NIM_NORMAL, NULL, &sum));
    nim_game_use_search(searched);
    for (size_t at = 0; at < count; at++) {
        const nim_config from = config_of(&all[at]);
        bool reached[MOST_POSITIONS];
        for (size_t i = 0; i < count; i++) {
            reached[i] = boxes[box].is_move(&all[at], &all[i]);
            EXPECT(!reached[i] || i < at, "the box is out of order");
            GIVES(nim_game_check_move(g, from, config_of(&all[i]), NULL),
                  reached[i] ? NIM_OK : NIM_ILLEGAL_MOVE);
            if (reached[i] && i % 8 == 0) expect_words(g, from, config_of(&all[i]));
        }
        normal[at] = least_missing(normal, reached, at);
        conventional[at] = memchr(reached, true, at) ? least_missing(conventional, reached, at)
                                                     : convention == NIM_MISERE;
        EXPECT(game_value(g, from) == normal[at], "the value of %s", show(from).text);
        nim_successors *moves;
        OK(nim_game_moves(g, from, &moves));
        expect_moves(moves, reached, at, 0);
        expect_answers(g, reached, at);
        expect_answers(searched, reached, at);
        expect_moves_to_value(sum, reached, at);
    }
    nim_game_free(sum);
    nim_game_free(nim);
    nim_game_free(searched);
    nim_game_free(g);
}
END_TEST

START_TEST(huge_positions_need_no_search)
{
    static const struct {
        const char *text;
        size_t rows;
        bool misere_too;
    } games[] = {{"wythoff", 2, true},       {"moore:3", 5, true},    {"euclid", 2, true},
                 {"fibonacci-nim", 2, true}, {"staircase", 5, false}, {"silver-dollar", 5, false}};
    uint64_t seed = 12;
    for (size_t i = 0; i < 2 * COUNT(games); i++) {
        if (i % 2 && !games[i / 2].misere_too) continue;
        nim_game *g = parse_game(games[i / 2].text, (nim_convention)(i % 2), NULL);
        for (int round = 0; round < 200; round++) {
            nim_heap heaps[MOST_ROWS];
            nim_config position = {heaps, games[i / 2].rows}, after;
            for (size_t row = 0; row < position.count; row++)
                heaps[row] = UINT64_MAX - draw(&seed, UINT64_MAX >> round % 4 * 16);
            if (!games[i / 2].misere_too) nim_sort_heaps(heaps, position.count);
            if (!games[i / 2].misere_too) heaps[0] /= 2, heaps[2] = heaps[1] + 1;
            bool won, reply_wins;
            for (int ply = 0; ply < 4; ply++) {
                const nim_status status = nim_game_best_move(g, position, &after, &won);
                if (status == NIM_NO_MOVE || status == NIM_OVERFLOW) break;
                OK(status);
                OK(nim_game_check_move(g, position, after, NULL));
                memcpy(heaps, after.heaps, position.count * sizeof *heaps);
                OK(nim_game_wins(g, position, &reply_wins));
                EXPECT(won != reply_wins, "%s on %s", nim_game_text(g), show(position).text);
            }
        }
        ck_assert_uint_eq(nim_game_statistic(g, NIM_STAT_POSITIONS), 0);
        nim_game_free(g);
    }
}
END_TEST

/* Those ratios come closest to the golden one, so they try the arithmetic hardest. */
START_TEST(neighbouring_fibonacci_numbers_lose_in_turn)
{
    nim_game *g = parse_game("Wythoff's game", NIM_NORMAL, NULL);
    nim_heap low = 1, high = 2;
    for (bool loses = true; high > low; loses = !loses, high += low, low = high - low)
        ck_assert(game_wins(g, CONFIG(low, high)) != loses);
    ck_assert(low > UINT64_MAX / 2);
    ck_assert(!game_wins(g, CONFIG(4, 7)) && game_wins(g, CONFIG(3, 4)));
    nim_game_free(g);
}
END_TEST

START_TEST(known_moves_are_found)
{
    nim_game *g = parse_game("moore:2", NIM_NORMAL, NULL);
    nim_config after;
    OK(nim_game_best_move(g, CONFIG(5, 8, 10), &after, NULL));
    ck_assert_str_eq(show(after).text, "5 5 5");
    nim_game_free(g);
    g = parse_game("fibonacci-nim", NIM_NORMAL, NULL);
    ck_assert(!game_wins(g, CONFIG(13)));
    const nim_heap takes[][2] = {{4, 1}, {8, 8}, {17, 1}, {18, 5}};
    for (size_t i = 0; i < COUNT(takes); i++) {
        OK(nim_game_best_move(g, CONFIG(takes[i][0], takes[i][0]), &after, NULL));
        ck_assert_uint_eq(takes[i][0] - after.heaps[0], takes[i][1]);
    }
    nim_game_free(g);
}
END_TEST

static const struct {
    const char *rules, *text, *result;
} phrased[] = {{"staircase", "Step 2 take 3", "6 2"},
               {"staircase", "step 2, move 6 down", "step 2 has only 5"},
               {"staircase", "step 3: take 1", "there is no step 3"},
               {"staircase", "step 0: take 1", "there is no step 0"},
               {"staircase", "step 2: move 1 down twice", "as 'step N: move N down'"},
               {"staircase", "row 1 take \u22122", "'-2' is negative"},
               {"staircase", "STEP 2", "as 'step N: move N down'"},
               {"staircase", "row 2 take 6", "row 2 has only 5"},
               {"wythoff", "take 3 from both", "0 2"},
               {"wythoff", "take 4 from both rows", "a row has only 3"},
               {"silver-dollar", "slide 3 to 1", "1 5"},
               {"silver-dollar", "slide 3 to 4", "only slide left"},
               {"silver-dollar", "slide 4 to 1", "no coin is on square 4"},
               {"chomp", "Row 1, square 3", "2 2"},
               {"chomp", "row 2: bite at square 4", "no square 4 in row 2"},
               {"chomp", "row 2: bite at square 0", "no square 0 in row 2"},
               {"chomp", "row 3: bite at square 1", "no square 1 in row 3"},
               {"chomp", "row 1: bite at square 1", "cannot be taken"}};

START_TEST(a_move_in_the_games_own_words_is_read_or_explained)
{
    nim_game *g = parse_game(phrased[_i].rules, NIM_NORMAL, NULL);
    const nim_config from = *phrased[_i].rules == 'c' ? CONFIG(5, 3) : CONFIG(3, 5);
    nim_config after;
    nim_error error;
    if (nim_game_parse_move(g, phrased[_i].text, from, &after, &error) == NIM_OK &&
        nim_game_check_move(g, from, after, &error) == NIM_OK)
        ck_assert_str_eq(show(after).text, phrased[_i].result);
    else EXPECT(strstr(error.message, phrased[_i].result), "%s", error.message);
    nim_game_free(g);
}
END_TEST

START_TEST(a_move_that_does_not_fit_is_reported)
{
    nim_game *g = parse_game("staircase", NIM_NORMAL, NULL);
    nim_successors *moves;
    nim_config after;
    OK(nim_game_winning_moves(g, CONFIG(0, 0, UINT64_MAX), &moves));
    OK(nim_successors_next(moves, &after));
    nim_successors_free(moves);
    GIVES(nim_game_best_move(g, CONFIG(0, 1, UINT64_MAX), &after, NULL), NIM_OVERFLOW);
    ck_assert(game_wins(g, CONFIG(0, 1, UINT64_MAX)));
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_classic_plays_as_its_definition, 0, 2 * COUNT(boxes));
    tcase_add_test(tests, huge_positions_need_no_search);
    tcase_add_test(tests, neighbouring_fibonacci_numbers_lose_in_turn);
    tcase_add_test(tests, known_moves_are_found);
    tcase_add_loop_test(tests, a_move_in_the_games_own_words_is_read_or_explained, 0,
                        COUNT(phrased));
    tcase_add_test(tests, a_move_that_does_not_fit_is_reported);
}
