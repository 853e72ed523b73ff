/* The move generator and the legality check, against the notation read afresh. */
#include "support.h"

/* What the text of a code allows, without the library's help. */
static bool code_allows(const char *code, nim_heap take, const nim_move *move)
{
    const char *at = code, *tail = strchr(code, '[');
    for (nim_heap j = 0;; at++) {
        if (*at == ']') at = tail;
        if (!*at) return false;
        if (!strchr(".[!?=", *at) && j++ == take) break;
    }
    for (size_t i = 1; i < move->part_count; i++) {
        if (at[1] == '!' && move->parts[i] == move->parts[i - 1]) return false;
        if (at[1] == '=' && move->parts[i] != move->parts[i - 1]) return false;
        if (at[1] == '?' && move->parts[0] == move->parts[move->part_count - 1]) return false;
    }
    return (*at <= '9' ? *at - '0' : *at - 'A' + 10) >> move->part_count & 1;
}

/* Steps to the next ascending list of parts up to `most`, in dictionary order. */
static bool next_parts(nim_move *move, nim_heap most)
{
    size_t i = move->part_count;
    while (i > 0 && move->parts[i - 1] == most) i--;
    if (i == 0) return false;
    for (nim_heap part = move->parts[--i] + 1; i < move->part_count; i++) move->parts[i] = part;
    return true;
}

static void expect_shape(const char *code, game g, nim_moves *moves, nim_heap heap, nim_heap take,
                         size_t parts)
{
    nim_move move = {.part_count = parts}, given_move;
    for (size_t i = 0; i < parts; i++) move.parts[i] = 1;
    do {
        nim_heap left = 0;
        for (size_t i = 0; i < parts; i++) left += move.parts[i];
        if (left + take != heap) continue;
        bool legal = code_allows(code, take, &move);
        GIVES(nim_check_move(g.rules, CONFIG(heap), &move, NULL),
              legal ? NIM_OK : NIM_ILLEGAL_MOVE);
        if (!legal) continue;
        OK(nim_moves_next(moves, &given_move, NULL));
        EXPECT(same_move(&move, &given_move), "%s on %" PRIu64, code, heap);
    } while (heap > take && next_parts(&move, heap - take));
}

START_TEST(codes_give_each_legal_move_once_in_order)
{
    for (uint64_t seed = 1, round = 0; round < 300; round++) {
        words code = random_code(&seed);
        game g = open_game(code.text, NIM_NORMAL);
        for (nim_heap heap = 1; heap <= 11; heap++) {
            nim_moves *moves;
            nim_move move;
            OK(nim_moves_new(g.rules, CONFIG(heap), NULL, &moves));
            for (nim_heap take = 0; take <= heap; take++)
                for (size_t parts = 0; parts <= 5; parts++)
                    expect_shape(code.text, g, moves, heap, take, parts);
            GIVES(nim_moves_next(moves, &move, NULL), NIM_NO_MOVE);
            GIVES(nim_moves_next(moves, &move, NULL), NIM_NO_MOVE);
            nim_moves_free(moves);
        }
        close_game(g);
    }
}
END_TEST

static const struct {
    const char *rules;
    nim_heap heap;
    const char *amounts;
} takings[] = {
    {"nim", 4, "1 2 3 4"},
    {"take:2-4,9,30", 20, "2 3 4 9"},
    {"allbut:2,3,7", 9, "1 4 5 6 8 9"},
    {"take:squares", 49, "1 4 9 16 25 36 49"},
    {"take:primes", 50, "2 3 5 7 11 13 17 19 23 29 31 37 41 43 47"},
    {"take:fibonacci", 55, "1 2 3 5 8 13 21 34 55"},
    {"take:half", 9, "1 2 3 4"},
    {"take:half", 1, ""},
};

START_TEST(sets_take_just_their_amounts)
{
    game g = open_game(takings[_i].rules, NIM_NORMAL);
    nim_heap heap = takings[_i].heap, listed[64], legal[64];
    size_t count = 0, legal_count = 0;
    nim_moves *moves;
    nim_move move;
    OK(nim_moves_new(g.rules, CONFIG(heap), NULL, &moves));
    while (nim_moves_next(moves, &move, NULL) == NIM_OK) listed[count++] = heap - move.parts[0];
    for (nim_heap take = 0; take <= heap; take++)
        if (nim_check_move(g.rules, CONFIG(heap), &(nim_move){0, take < heap, {heap - take}},
                           NULL) == NIM_OK)
            legal[legal_count++] = take;
    words a = show((nim_config){listed, count}), b = show((nim_config){legal, legal_count});
    ck_assert_str_eq(a.text, takings[_i].amounts);
    ck_assert_str_eq(b.text, takings[_i].amounts);
    nim_moves_free(moves);
    close_game(g);
}
END_TEST

static bool may_take_all(const char *rules, nim_heap heap)
{
    game g = open_game(rules, NIM_NORMAL);
    nim_status status = nim_check_move(g.rules, CONFIG(heap), &(nim_move){0}, NULL);
    close_game(g);
    return status == NIM_OK;
}

START_TEST(kinds_of_number_are_exact_to_64_bits)
{
    ck_assert(may_take_all("take:primes", UINT64_MAX - 58));
    ck_assert(!may_take_all("take:primes", UINT64_MAX));
    /* The least strong pseudoprimes to the first 2, 4 and 9 primes. */
    ck_assert(!may_take_all("take:primes", 1373653));
    ck_assert(!may_take_all("take:primes", 3215031751));
    ck_assert(!may_take_all("take:primes", 3825123056546413051));
    ck_assert(may_take_all("take:squares", (uint64_t)UINT32_MAX * UINT32_MAX));
    ck_assert(!may_take_all("take:squares", UINT64_MAX));
    ck_assert(may_take_all("take:fibonacci", 12200160415121876738U));
    ck_assert(!may_take_all("take:fibonacci", UINT64_MAX));
}
END_TEST

static size_t count_successors(const char *rules, nim_config config, size_t most)
{
    game g = open_game(rules, NIM_NORMAL);
    nim_moves *moves;
    nim_move move;
    nim_config after;
    size_t count = 0;
    OK(nim_moves_new(g.rules, config, NULL, &moves));
    for (; count < most && nim_moves_next(moves, &move, &after) == NIM_OK; count++) {
        words given_rows = show(after), wanted = show_after(config, &move);
        ck_assert_str_eq(given_rows.text, wanted.text);
    }
    nim_moves_free(moves);
    close_game(g);
    return count;
}

START_TEST(successors_come_lazily)
{
    ck_assert_uint_eq(count_successors("nim", CONFIG(1, 3, 5, 7), 99), 16);
    ck_assert_uint_eq(count_successors("kayles", CONFIG(4, 0, 5), 99), 9);
    ck_assert_uint_eq(count_successors("nim", (nim_config){NULL, 0}, 99), 0);
    ck_assert_uint_eq(count_successors("nim", CONFIG(UINT64_MAX), 99), 99);
    ck_assert_uint_eq(count_successors("G!.V", CONFIG(UINT64_MAX), 99), 99);
    ck_assert_uint_eq(count_successors("0.[1]", CONFIG(UINT64_MAX), 99), 1);
    ck_assert_uint_eq(count_successors("take:fibonacci", CONFIG(UINT64_MAX), 99), 92);
}
END_TEST

static const struct {
    const char *rules;
    nim_move move;
    const char *reason;
} illegal[] = {
    {"nim", {2, 0, {0}}, "no such row"},
    {"nim", {1, 0, {0}}, "empty"},
    {"nim", {0, 1, {7}}, "has only 6"},
    {"nim", {0, 1, {6}}, "must take something"},
    {"nim", {0, 1, {(nim_heap)6 - 9}}, "has only 6"},
    {"nim", {0, 9, {1}}, "more than 8 parts"},
    {"nim", {0, 2, {1, 1}}, "never split"},
    {"take:1-3", {0, 1, {2}}, "do not allow taking 4"},
    {"grundy", {0, 2, {3, 3}}, "must differ"},
    {"0.000006", {0, 1, {0}}, "may not empty"},
    {"0.4", {0, 1, {5}}, "may not leave 1 part"},
};

START_TEST(an_illegal_move_comes_with_its_reason)
{
    game g = open_game(illegal[_i].rules, NIM_NORMAL);
    nim_error error;
    GIVES(nim_check_move(g.rules, CONFIG(6, 0), &illegal[_i].move, &error), NIM_ILLEGAL_MOVE);
    EXPECT(strstr(error.message, illegal[_i].reason), "%s", error.message);
    close_game(g);
}
END_TEST

static size_t count_moves(const char *rules, nim_heap heap)
{
    game g = open_game(rules, NIM_NORMAL);
    nim_moves *moves;
    nim_move move;
    size_t count = 0;
    OK(nim_moves_new(g.rules, CONFIG(heap), NULL, &moves));
    for (; nim_moves_next(moves, &move, NULL) == NIM_OK; count++)
        OK(nim_check_move(g.rules, CONFIG(heap), &move, NULL));
    nim_moves_free(moves);
    close_game(g);
    return count;
}

START_TEST(marks_count_partitions)
{
    /* 24 has 186 partitions into 8 parts, and 40 has 5 into 8 unequal ones. */
    ck_assert_uint_eq(count_moves("{8}.0", 24), 186);
    ck_assert_uint_eq(count_moves("{8?}.0", 24), 185);
    ck_assert_uint_eq(count_moves("{2=,8!}.0", 40), 1 + 5);
    /* An odd amount never leaves two equal parts of an even heap, and the walk sees that. */
    ck_assert_uint_eq(count_moves("0.[4=0]", 1000000000000000000), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, marks_count_partitions);
    tcase_add_test(tests, codes_give_each_legal_move_once_in_order);
    tcase_add_loop_test(tests, sets_take_just_their_amounts, 0, COUNT(takings));
    tcase_add_test(tests, kinds_of_number_are_exact_to_64_bits);
    tcase_add_test(tests, successors_come_lazily);
    tcase_add_loop_test(tests, an_illegal_move_comes_with_its_reason, 0, COUNT(illegal));
}
