/* Codes with any number of parts, against going through all partitions. */
#include "support.h"

enum { DIGITS = 3, LAST = 24 };

/* Each digit allows one number of parts below `many`, and all from there on, each with a mark. */
typedef struct code {
    struct {
        size_t few, many;
        int few_mark, many_mark;
    } digits[DIGITS];
    bool repeats; /* the last digit */
    words text;
} code;

static code code_of(uint64_t seed)
{
    static const unsigned char marks[] = " !?=";
    code c = {.repeats = draw(&seed, 3) == 0};
    char *end = c.text.text;
    for (size_t j = 0; j < DIGITS; j++) {
        const size_t least = j == 0 ? 2 : 0, few = c.digits[j].few = least + (size_t)draw(&seed, 3);
        c.digits[j].many = few + 1 + (size_t)draw(&seed, draw(&seed, 2) ? 2 : 9 - few);
        c.digits[j].few_mark = few < 2 ? ' ' : marks[draw(&seed, 4)];
        c.digits[j].many_mark = marks[draw(&seed, 4)];
        const bool bracket = c.repeats && j == DIGITS - 1;
        end += sprintf(end, "%s{%zu%c,%zu+%c}%s", bracket ? "[" : "", few, c.digits[j].few_mark,
                       c.digits[j].many, c.digits[j].many_mark,
                       j == 0    ? "."
                       : bracket ? "]"
                                 : "");
    }
    return c;
}

static bool allows(const code *c, size_t take, const nim_heap *parts, size_t count)
{
    if (take >= DIGITS && !c->repeats) return false;
    const size_t j = take < DIGITS ? take : DIGITS - 1;
    if (count != c->digits[j].few && count < c->digits[j].many) return false;
    const int mark = count == c->digits[j].few ? c->digits[j].few_mark : c->digits[j].many_mark;
    size_t equal = 0;
    for (size_t i = 1; i < count; i++) equal += parts[i] == parts[i - 1];
    if (count < 2 || mark == ' ') return true;
    return mark == '!' ? equal == 0 : (equal == count - 1) == (mark == '=');
}

/* Goes through the ascending lists of parts whose total is at most the heap. */
typedef struct census {
    const code *code;
    nim_game *game; /* if not NULL, it must allow just the same moves */
    const uint64_t *values;
    nim_heap heap, parts[LAST];
    size_t options, by_value[1024];
} census;

/* NOLINTNEXTLINE(misc-no-recursion): one level for each part. */
static void visit(census *s, size_t count, nim_heap total, uint64_t value)
{
    const bool allowed = allows(s->code, (size_t)(s->heap - total), s->parts, count);
    s->options += allowed;
    s->by_value[value] += allowed;
    if (s->game)
        GIVES(nim_game_check_move(s->game, CONFIG(s->heap),
                                  count ? (nim_config){s->parts, count} : CONFIG(0), NULL),
              allowed ? NIM_OK : NIM_ILLEGAL_MOVE);
    for (nim_heap part = count ? s->parts[count - 1] : 1; total + part <= s->heap; part++) {
        s->parts[count] = part;
        visit(s, count + 1, total + part, value ^ s->values[part]);
    }
}

static size_t count_moves(nim_game *g, nim_config position, bool winning)
{
    nim_successors *moves;
    size_t count = 0;
    PERSIST((winning ? nim_game_winning_moves : nim_game_moves)(g, position, &moves));
    nim_status status;
    for (nim_config after; (status = nim_successors_next(moves, &after)) != NIM_NO_MOVE;) {
        if (status == NIM_CANCELLED) continue;
        OK(nim_game_check_move(g, position, after, NULL));
        count++;
    }
    nim_successors_free(moves);
    return count;
}

START_TEST(values_and_moves_are_those_of_the_definition)
{
    const code c = code_of((uint64_t)_i);
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &(size_t){0}};
    nim_game *written = parse_game(c.text.text, NIM_NORMAL, NULL);
    nim_game *g = parse_game(nim_game_text(written), NIM_NORMAL, &options);
    uint64_t values[LAST + 1] = {0}, value;
    if (_i % 2) PERSIST(nim_game_value(g, CONFIG(LAST), &value));
    for (nim_heap heap = 1; heap <= LAST; heap++) {
        census s = {&c, heap < 13 ? g : NULL, values, heap, {0}, 0, {0}};
        visit(&s, 0, 0, 0);
        while (s.by_value[values[heap]] > 0) values[heap]++;
        PERSIST(nim_game_value(g, CONFIG(heap, 1, 0), &value));
        EXPECT(value == (values[heap] ^ values[1]), "%s at %d", c.text.text, (int)heap);
        EXPECT(count_moves(g, CONFIG(heap), true) == s.by_value[0], "%s", c.text.text);
        if (heap < 16)
            ck_assert_uint_eq(count_moves(g, CONFIG(0, heap, heap), false), 2 * s.options);
    }
    nim_game_free(g);
    nim_game_free(written);
}
END_TEST

/* No heap here has room for nine different parts, so heap rules have the same moves. */
START_TEST(search_and_large_values_agree_with_heap_rules)
{
    nim_game *many = parse_game("0.[{0+}!]", (nim_convention)_i, NULL),
             *few = parse_game("0.[{0,1,2,3,4,5,6,7,8}!]", (nim_convention)_i, NULL);
    for (nim_heap heap = 0; heap < 11; heap++)
        for (nim_heap other = 0; other < 4; other++)
            ck_assert(game_wins(many, CONFIG(heap, other)) == game_wins(few, CONFIG(heap, other)));
    /* Any smaller heap is an option, and no parts have a larger XOR than their total. */
    for (nim_heap heap = 0; heap < 300; heap += 7)
        ck_assert_uint_eq(game_value(many, CONFIG(heap)), heap);
    nim_game_free(many);
    nim_game_free(few);
}
END_TEST

START_TEST(splitting_into_different_parts_has_its_known_losses)
{
    char text[100];
    nim_game *g = parse_game("{2+}!.0", NIM_NORMAL, NULL);
    ck_assert(!game_wins(g, CONFIG(4)) && !game_wins(g, CONFIG(8)) && !game_wins(g, CONFIG(1, 2)));
    ck_assert(game_wins(g, CONFIG(1, 3, 4)));
    nim_game_format_move(g, CONFIG(1, 7), CONFIG(1, 1, 2, 4), text, sizeof text);
    ck_assert_str_eq(text, "row 2: split into 3 parts, leaving 1 1 2 4");
    GIVES(nim_game_wins(g, CONFIG(65536), &(bool){0}), NIM_LIMIT);
    OK(nim_game_check_move(g, CONFIG(65535), CONFIG(65532, 1, 2), NULL));
    nim_game_free(g);
    GIVES(nim_game_parse("0.*W", NIM_NORMAL, NULL, &g, NULL), NIM_BAD_INPUT);
    g = parse_game("{2+}?.0", NIM_NORMAL, NULL);
    OK(nim_game_check_move(g, CONFIG(4), CONFIG(1, 2, 1), NULL));
    nim_game_free(g);
}
END_TEST

START_TEST(an_illegal_move_gets_its_cause)
{
    const struct {
        nim_config after;
        const char *cause;
    } moves[] = {{CONFIG(6), "stays as 0"},        {CONFIG(6, 7), "must change"},
                 {CONFIG(5, 6), "only one row"},   {CONFIG(6, 0, 5), "cannot be empty"},
                 {CONFIG(6, 4, 4), "cannot grow"}, {CONFIG(6, 0), "taking 7 and leaving nothing"},
                 {CONFIG(3, 3, 7), "leaving 3 3"}};
    nim_game *g = parse_game("{2+}!.0", NIM_NORMAL, NULL);
    for (size_t i = 0; i < COUNT(moves); i++) {
        nim_error error;
        GIVES(nim_game_check_move(g, CONFIG(6, 7), moves[i].after, &error), NIM_ILLEGAL_MOVE);
        EXPECT(strstr(error.message, moves[i].cause), "%s", error.message);
    }
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, values_and_moves_are_those_of_the_definition, 0, 80);
    tcase_add_loop_test(tests, search_and_large_values_agree_with_heap_rules, 0, 2);
    tcase_add_test(tests, splitting_into_different_parts_has_its_known_losses);
    tcase_add_test(tests, an_illegal_move_gets_its_cause);
}
