/* The English that describes rules, read as a player would read it and held against the moves. */
#include <ctype.h>

#include "support.h"

enum { LAST_HEAP = 14, MOST_PARTS = 4 };

typedef enum demand { FORBIDDEN, ANY, UNEQUAL, EQUAL, NOT_ALL_EQUAL } demand;

/* What the words allow, by the amount taken and the number of parts left. */
typedef struct meaning {
    demand of[LAST_HEAP + 1][MOST_PARTS + 1];
} meaning;

static bool accept(const char **at, const char *word)
{
    if (strncmp(*at, word, strlen(word)) != 0) return false;
    *at += strlen(word);
    return true;
}

static size_t read_number(const char **at)
{
    EXPECT(isdigit((unsigned char)**at), "a number is missing at '%s'", *at);
    char *end;
    const size_t number = strtoul(*at, &end, 10);
    *at = end;
    return number;
}

/* Reads "1, 3 to 5 or 7", "2 or more" or "1, 4, 7...", as a bit for each amount. */
static uint64_t read_amounts(const char **at)
{
    uint64_t amounts = 0;
    for (size_t before = 0;;) {
        const size_t low = read_number(at);
        size_t high = low, step = 1;
        if (accept(at, " to ")) high = read_number(at);
        else if (accept(at, " or more")) high = LAST_HEAP;
        else if (accept(at, "...")) high = LAST_HEAP, step = low - before;
        for (size_t amount = low; amount <= high; amount += step) amounts |= (uint64_t)1 << amount;
        before = low;
        if (accept(at, ", leaving ") || !(accept(at, ", ") || accept(at, " or "))) return amounts;
    }
}

/* An adjective covers all the numbers that wait for a noun: "2 or 3 equal parts" are equal. */
static void read_parts(const char **at, uint64_t amounts, meaning *m)
{
    unsigned waiting = 0;
    do {
        waiting |= 1U << read_number(at);
        const demand d = accept(at, " unequal")         ? UNEQUAL
                         : accept(at, " equal")         ? EQUAL
                         : accept(at, " not-all-equal") ? NOT_ALL_EQUAL
                                                        : ANY;
        if (!accept(at, " parts") && !accept(at, " part") && d == ANY) continue;
        for (size_t take = 0; take <= LAST_HEAP; take++)
            for (size_t parts = 0; parts <= MOST_PARTS; parts++)
                if (amounts >> take & waiting >> parts & 1)
                    m->of[take][parts] = parts < 2 ? ANY : d;
        waiting = 0;
    } while (accept(at, ", ") || accept(at, " or "));
}

static meaning read_description(const char *at)
{
    meaning m = {0};
    if (accept(&at, "in one row, ")) {
        do
            read_parts(&at, accept(&at, "take ") ? read_amounts(&at) : accept(&at, "split into "),
                       &m);
        while (accept(&at, "; or "));
    } else if (!accept(&at, "no row has a move")) {
        const uint64_t amounts = accept(&at, "take any number but ") ? ~read_amounts(&at)
                                 : accept(&at, "take any number")    ? UINT64_MAX
                                 : accept(&at, "take ")              ? read_amounts(&at)
                                                                     : 0;
        for (size_t take = 1; take <= LAST_HEAP; take++)
            m.of[take][0] = m.of[take][1] = amounts >> take & 1 ? ANY : FORBIDDEN;
        accept(&at, " from one row");
    }
    EXPECT(!*at, "'%s' is not understood", at);
    return m;
}

static bool meets(demand d, const nim_move *move)
{
    size_t repeats = 0;
    for (size_t i = 1; i < move->part_count; i++) repeats += move->parts[i] == move->parts[i - 1];
    const bool all_equal = repeats + 1 == move->part_count;
    return d == ANY || (d == UNEQUAL && repeats == 0) || d == (all_equal ? EQUAL : NOT_ALL_EQUAL);
}

/* The candidates are the moves of rules that allow everything. */
static void expect_described(const char *text)
{
    game g = open_game(text, NIM_NORMAL), everything = open_game("S.[V]", NIM_NORMAL);
    const char *description = nim_rules_description(g.rules);
    const meaning m = read_description(description);
    for (nim_heap heap = 1; heap <= LAST_HEAP; heap++) {
        nim_moves *moves;
        OK(nim_moves_new(everything.rules, CONFIG(heap), NULL, &moves));
        for (nim_move move; nim_moves_next(moves, &move, NULL) == NIM_OK;) {
            nim_heap take = heap;
            for (size_t i = 0; i < move.part_count; i++) take -= move.parts[i];
            const bool legal = nim_check_move(g.rules, CONFIG(heap), &move, NULL) == NIM_OK;
            EXPECT(meets(m.of[take][move.part_count], &move) == legal, "%s (%s): %d to %s", text,
                   description, (int)heap, show_after(CONFIG(heap), &move).text);
        }
        nim_moves_free(moves);
    }
    close_game(g);
    close_game(everything);
}

START_TEST(a_description_allows_just_the_legal_moves)
{
    static const char *const marks[] = {"", "!", "=", "?"};
    expect_described("nim");
    expect_described("0.0");
    for (uint64_t seed = 1, round = 0; round < 256; round++) {
        words mixed;
        sprintf(mixed.text, "0.{%d,2%s,3%s,4%s}", (int)(round / 64 % 2), marks[round % 4],
                marks[round / 4 % 4], marks[round / 16 % 4]);
        expect_described(mixed.text);
        expect_described(random_code(&seed).text);
        expect_described(random_list(&seed, round % 2 ? "take:" : "allbut:", 12).text);
    }
}
END_TEST

/* The words for a named game's heap speak of removing counters, which a reader takes to include the
 * last one. */
START_TEST(a_named_game_says_so_if_its_last_counter_stays)
{
    size_t staying = 0;
    for (size_t i = 0; nim_catalogue(i); i++) {
        nim_rules *rules;
        if (nim_rules_parse(nim_catalogue(i), NIM_NORMAL, NULL, &rules, NULL) != NIM_OK) continue;
        const char *heap = nim_rules_heap_meaning(rules);
        if (heap && strstr(heap, "removes")) {
            const bool stays = nim_check_move(rules, CONFIG(1), &(nim_move){0}, NULL) != NIM_OK;
            EXPECT(stays == (strstr(heap, "never the last") != NULL), "%s", heap);
            staying += stays;
        }
        nim_rules_free(rules);
    }
    ck_assert_uint_gt(staying, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_description_allows_just_the_legal_moves);
    tcase_add_test(tests, a_named_game_says_so_if_its_last_counter_stays);
}
