/* Treblecross, against its rules as players state them. */
#include "core/config.h"
#include "support.h"

enum { MOST = 13 }; /* cells */

/* Two strips, whose cells are the low bits of a set. */
typedef struct strips {
    unsigned first, second;
    bool wins[2][1 << MOST];   /* by convention */
    uint8_t values[1 << MOST]; /* of the careful game */
} strips;

static unsigned crosses_in(const strips *s, unsigned crosses, unsigned cell)
{
    return cell < s->first ? crosses & ((1U << s->first) - 1) : crosses >> s->first;
}

static bool has_three(const strips *s, unsigned crosses)
{
    const unsigned a = crosses_in(s, crosses, 0), b = crosses_in(s, crosses, s->first);
    return (a & a >> 1 & a >> 2) || (b & b >> 1 & b >> 2);
}

static unsigned legal_cells(const strips *s, unsigned crosses)
{
    unsigned cells = 0;
    for (unsigned cell = 0; cell < s->first + s->second && !has_three(s, crosses); cell++)
        if ((cell < s->first ? s->first : s->second) >= 3 || !crosses_in(s, crosses, cell))
            cells |= 1U << cell;
    return cells & ~crosses;
}

static unsigned completing_cells(const strips *s, unsigned crosses)
{
    unsigned cells = 0;
    for (unsigned rest = legal_cells(s, crosses); rest; rest &= rest - 1)
        if (has_three(s, crosses | (rest & -rest))) cells |= rest & -rest;
    return cells;
}

static unsigned careful_cells(const strips *s, unsigned crosses)
{
    unsigned cells = 0;
    for (unsigned rest = legal_cells(s, crosses); rest; rest &= rest - 1)
        if (!completing_cells(s, crosses | (rest & -rest))) cells |= rest & -rest;
    return completing_cells(s, crosses) ? completing_cells(s, crosses) : cells;
}

static void solve_plainly(strips *s)
{
    for (unsigned crosses = 1U << (s->first + s->second); crosses-- > 0;) {
        unsigned seen = 0;
        s->wins[NIM_NORMAL][crosses] = false;
        s->wins[NIM_MISERE][crosses] = !legal_cells(s, crosses);
        for (unsigned rest = legal_cells(s, crosses); rest; rest &= rest - 1)
            for (size_t c = 0; c < 2; c++)
                s->wins[c][crosses] |= !s->wins[c][crosses | (rest & -rest)];
        for (unsigned rest = careful_cells(s, crosses); rest; rest &= rest - 1)
            seen |= 1U << s->values[crosses | (rest & -rest)];
        s->values[crosses] = (uint8_t)__builtin_ctz(~seen);
    }
}

static nim_config position_of(const strips *s, unsigned crosses, nim_heap *heaps)
{
    size_t count = 0;
    heaps[count++] = s->first;
    if (s->second > 0) heaps[count++] = s->second;
    if (crosses) heaps[count++] = 0;
    for (; crosses; crosses &= crosses - 1) heaps[count++] = 1 + (nim_heap)__builtin_ctz(crosses);
    return (nim_config){heaps, count};
}

static unsigned cells_listed(nim_game *g, const strips *s, unsigned crosses, bool winning)
{
    nim_heap heaps[MOST + 3];
    const nim_config from = position_of(s, crosses, heaps);
    nim_successors *moves;
    unsigned cells = 0;
    OK((winning ? nim_game_winning_moves : nim_game_moves)(g, from, &moves));
    for (nim_config after, read; nim_successors_next(moves, &after) == NIM_OK;) {
        unsigned marked = 0;
        char text[512];
        for (size_t i = after.count - 1; after.heaps[i] > 0; i--)
            marked |= 1U << (after.heaps[i] - 1);
        EXPECT(!(cells & (marked ^ crosses)), "a move comes twice");
        cells |= marked ^ crosses;
        nim_game_format_move(g, from, after, text, sizeof text);
        OK(nim_game_parse_move(g, text, from, &read, NULL));
        EXPECT(nim_same_config(read, after), "'%s' reads as another move", text);
        text[strlen(text) - 1] = '\0';
        OK(nim_game_parse_position(g, strchr(text, '\'') + 1, &read, NULL));
        EXPECT(nim_same_config(read, after), "'%s' shows another position", text);
    }
    nim_successors_free(moves);
    return cells;
}

static unsigned cells_allowed(nim_game *g, const strips *s, unsigned crosses)
{
    nim_heap from[MOST + 3], to[MOST + 3];
    unsigned cells = 0;
    for (unsigned cell = 1; cell >> (s->first + s->second) == 0; cell *= 2)
        if (nim_game_check_move(g, position_of(s, crosses, from),
                                position_of(s, crosses | cell, to), NULL) == NIM_OK)
            cells |= cell;
    return cells;
}

static void check_position(nim_game *g, nim_game *sum, const strips *s, unsigned crosses)
{
    nim_heap heaps[MOST + 3];
    const nim_config position = position_of(s, crosses, heaps);
    const bool *wins = s->wins[nim_game_convention(g)];
    unsigned winning = 0;
    for (unsigned rest = legal_cells(s, crosses); rest; rest &= rest - 1)
        if (!wins[crosses | (rest & -rest)]) winning |= rest & -rest;
    EXPECT(game_wins(g, position) == wins[crosses] &&
               game_value(g, position) == s->values[crosses] &&
               cells_listed(g, s, crosses, false) == legal_cells(s, crosses) &&
               cells_allowed(g, s, crosses) == legal_cells(s, crosses) &&
               cells_listed(g, s, crosses, true) == winning,
           "%s", show(position).text);
    nim_game *part = nim_game_part(sum, 0);
    EXPECT(cells_listed(part, s, crosses, false) == careful_cells(s, crosses) &&
               cells_allowed(part, s, crosses) == careful_cells(s, crosses),
           "%s, in a sum", show(position).text);
}

START_TEST(strips_agree_with_the_rules)
{
    static const unsigned lengths[][2] = {{1, 0}, {2, 0}, {3, 0}, {7, 0}, {13, 0},
                                          {2, 5}, {4, 1}, {3, 3}, {5, 7}};
    static strips s;
    uint64_t seed = 3;
    nim_game *g = parse_game("treblecross", (nim_convention)(_i % 2), NULL), *sum;
    if (_i == 2) nim_game_use_search(g);
    OK(nim_game_sum(&g, 1, NIM_NORMAL, NULL, &sum));
    for (size_t i = 0; i < COUNT(lengths); i++) {
        s.first = lengths[i][0];
        s.second = lengths[i][1];
        solve_plainly(&s);
        const unsigned count = 1U << (s.first + s.second);
        for (unsigned k = 0; k < NIM_MIN(count, 200); k++) {
            unsigned crosses = count <= 200 ? k : count - 1;
            for (int times = 0; count > 200 && times < 3; times++)
                crosses &= (unsigned)draw(&seed, count);
            check_position(g, sum, &s, crosses);
        }
    }
    nim_game_free(sum);
    nim_game_free(g);
}
END_TEST

START_TEST(an_empty_strip_is_a_heap_of_two_more)
{
    nim_game *g = parse_game("treblecross", NIM_NORMAL, NULL),
             *heaps = parse_game("0.007", NIM_NORMAL, NULL);
    for (nim_heap n = 0; n < 3000; n += 1 + n / 40)
        ck_assert_uint_eq(game_value(g, CONFIG(n)), game_value(heaps, CONFIG(n + 2)));
    ck_assert(!game_wins(g, CONFIG(6)) && !game_wins(g, CONFIG(12)) && !game_wins(g, CONFIG(22)));
    nim_game_free(g);
    nim_game_free(heaps);
}
END_TEST

/* The winning move may have to raise the strip's value, or make three. */
START_TEST(a_sum_is_won_by_its_best_moves)
{
    nim_game *sum = parse_game("treblecross; nim", NIM_NORMAL, NULL),
             *plain = parse_game("treblecross; nim", NIM_NORMAL, NULL);
    nim_game_use_search(plain);
    for (nim_heap i = 0; i < 60; i++) {
        const nim_config position =
            i % 5 ? CONFIG(1, 3 + i / 4, 1, i % 4) : CONFIG(4, 9, 0, 2, 3 + i % 3, 1, i % 4);
        nim_successors *moves;
        size_t counts[2] = {0, 0};
        for (size_t k = 0; k < 2; k++) {
            OK(nim_game_winning_moves(k ? plain : sum, position, &moves));
            for (nim_config after; nim_successors_next(moves, &after) == NIM_OK; counts[k]++)
                ck_assert(!game_wins(k ? sum : plain, after));
            nim_successors_free(moves);
        }
        ck_assert_uint_eq(counts[0], counts[1]);
    }
    nim_game_free(sum);
    nim_game_free(plain);
}
END_TEST

START_TEST(bad_strips_are_refused_with_the_cause)
{
    static const char *const bad[][2] = {{"..O..", "is no strip"},
                                         {"5 0 6", "only the cells with crosses"},
                                         {"5 0 3 2", "ascending"},
                                         {"5 0 0", "ascending"},
                                         {"2^62 2^62", "under 2^63"}};
    nim_game *g = parse_game("treblecross", NIM_NORMAL, NULL);
    nim_config read;
    nim_error error;
    for (size_t i = 0; i < COUNT(bad); i++) {
        GIVES(nim_game_parse_position(g, bad[i][0], &read, &error), NIM_BAD_INPUT);
        EXPECT(strstr(error.message, bad[i][1]), "%s: %s", bad[i][0], error.message);
    }
    OK(nim_game_parse_position(g, "6 .x./X", &read, NULL));
    ck_assert(nim_same_config(read, CONFIG(6, 3, 1, 0, 8, 10)));
    static const char *const wordings[] = {"X.X..", "leave x.x..", "3"};
    for (size_t i = 0; i < COUNT(wordings); i++) {
        OK(nim_game_parse_move(g, wordings[i], CONFIG(5, 0, 1), &read, NULL));
        ck_assert(nim_same_config(read, CONFIG(5, 0, 1, 3)));
    }
    static const char *const moves[][2] = {{"1 7", "no such cell"},
                                           {"3 1", "no such cell"},
                                           {"2 2", "has a cross"},
                                           {"4", "the strip, and"},
                                           {"1 1 1", "after the end"}};
    for (size_t i = 0; i < COUNT(moves); i++) {
        GIVES(nim_game_parse_move(g, moves[i][0], CONFIG(6, 3, 0, 8), &read, &error),
              NIM_BAD_INPUT);
        EXPECT(strstr(error.message, moves[i][1]), "%s: %s", moves[i][0], error.message);
    }
    GIVES(nim_game_check_move(g, CONFIG(6, 0, 1), CONFIG(6, 0, 2, 5), NULL), NIM_ILLEGAL_MOVE);
    GIVES(nim_game_check_move(g, CONFIG(6), CONFIG(7, 0, 2), NULL), NIM_ILLEGAL_MOVE);
    nim_game_free(g);

    nim_rules *rules;
    GIVES(nim_rules_parse("treblecross", NIM_NORMAL, NULL, &rules, &error), NIM_BAD_INPUT);
    ck_assert_ptr_nonnull(strstr(error.message, "0.007"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, strips_agree_with_the_rules, 0, 3);
    tcase_add_test(tests, an_empty_strip_is_a_heap_of_two_more);
    tcase_add_test(tests, a_sum_is_won_by_its_best_moves);
    tcase_add_test(tests, bad_strips_are_refused_with_the_cause);
}
