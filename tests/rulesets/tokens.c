/* Graphs with names, lone vertices and draws: their words, pictures and matches. */
#include "support.h"

enum { START, NEW_YORK, PAIR, MARKUP, TO, QUOTED, LONG, LONE };

static const char *const names[] = {
    "start",
    "New York",
    "(0, 1)",
    "<b>&\\",
    "to",
    "\"x\" y",
    "\342\202\25423456789012345678901234567890123456789012345678901234567\xC3\xA9 and more",
    "bell\a\xC2\x9B"};

/* New York and the pair lead to each other, and the start to itself. */
static const nim_heap ends[] = {START, START,    START,  NEW_YORK, NEW_YORK, PAIR,
                                PAIR,  NEW_YORK, START,  MARKUP,   MARKUP,   TO,
                                TO,    QUOTED,   QUOTED, LONG,     MARKUP,   TO};

static const nim_graph named = {
    sizeof named, ends, COUNT(ends) / 2, .names = names, .name_count = COUNT(names), .draws = 1};

static nim_game *make(nim_graph graph)
{
    nim_game *g;
    OK(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &g, NULL));
    return g;
}

static void refuses(nim_graph graph, nim_status status, const char *cause)
{
    nim_game *g;
    nim_error error;
    GIVES(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &g, &error), status);
    EXPECT(!g && strstr(error.message, cause), "%s", error.message);
}

START_TEST(a_bad_graph_gets_its_cause)
{
    nim_graph graph = named;
    graph.draws = 0;
    refuses(graph, NIM_CYCLE, "vertex start can be reached from itself, and draws are not");
    graph.draws = 2;
    refuses(graph, NIM_BAD_INPUT, "draws");
    graph = named;
    graph.name_count = LONG;
    refuses(graph, NIM_BAD_INPUT, "vertex 6 is past the last name");
    graph.lone_count = (size_t)1 << 29;
    refuses(graph, NIM_LIMIT, "2^29");
    refuses((nim_graph){sizeof graph, .name_count = (size_t)1 << 29}, NIM_LIMIT, "2^29");
    static const char *const bad[] = {
        "\xE9t\xE9",        "\x80",     "\xC0\x80",        "\xED\xA0\x80",
        "\xF4\x90\x80\x80", "\xE2\x82", "\xF8\x90\x80\x80"};
    for (size_t i = 0; i < COUNT(bad); i++)
        refuses((nim_graph){sizeof graph, .names = bad + i, .name_count = 1}, NIM_BAD_INPUT,
                "UTF-8");
}
END_TEST

START_TEST(a_lone_vertex_has_no_move)
{
    const nim_heap lone = _i ? UINT64_MAX : 3;
    nim_game *g =
        make((nim_graph){sizeof named, (nim_heap[]){1, 0}, 1, .lone = &lone, .lone_count = 1});
    bool won;
    ck_assert_uint_eq(game_value(g, CONFIG(lone, 1)), 1);
    GIVES(nim_game_wins(g, CONFIG(2), &won), NIM_BAD_INPUT);
    GIVES(nim_game_wins(g, CONFIG(4), &won), NIM_BAD_INPUT);
    nim_game_free(g);
    g = make((nim_graph){.size = sizeof named});
    GIVES(nim_game_wins(g, CONFIG(0), &won), NIM_BAD_INPUT);
    nim_game_free(g);
}
END_TEST

static void check_shown(nim_game *g, nim_config from, nim_config to, const char *wanted)
{
    char text[512];
    nim_game_format_move(g, from, to, text, sizeof text);
    ck_assert_str_eq(text, wanted);
}

START_TEST(moves_show_the_names_and_read_back)
{
    nim_game *g = make(named);
    check_shown(g, CONFIG(START, PAIR), CONFIG(NEW_YORK, PAIR),
                "move from start to \"New York\", leaving \"New York\" (0, 1)");
    check_shown(g, CONFIG(LONE, START), CONFIG(LONE, START),
                "move from start to start, leaving bell?? start");
    check_shown(g, CONFIG(TO), CONFIG(QUOTED),
                "move from to to \"\"\"x\"\" y\", leaving \"\"\"x\"\" y\"");
    char text[512];
    nim_game_format_move(g, CONFIG(QUOTED), CONFIG(LONG), text, sizeof text);
    ck_assert_ptr_nonnull(strstr(text, "567\xC3\xA9...\", leaving"));

    for (nim_heap i = 0; i < (nim_heap)QUOTED * QUOTED; i++) {
        const nim_config from = CONFIG(i / QUOTED, i % QUOTED);
        nim_successors *moves;
        nim_config after, read;
        OK(nim_game_moves(g, from, &moves));
        while (nim_successors_next(moves, &after) == NIM_OK) {
            nim_game_format_move(g, from, after, text, sizeof text);
            OK(nim_game_parse_move(g, text, from, &read, NULL));
            ck_assert_str_eq(show(read).text, show(after).text);
        }
        nim_successors_free(moves);
    }
    nim_game_free(g);
}
END_TEST

static void check_typed(nim_game *g, const char *text, const char *wanted)
{
    nim_config after;
    nim_error error;
    const nim_config from = CONFIG(PAIR, START);
    nim_status status = nim_game_parse_move(g, text, from, &after, &error);
    if (status == NIM_OK) status = nim_game_check_move(g, from, after, &error);
    EXPECT(strstr(status == NIM_OK ? show(after).text : error.message, wanted), "%s: %s", text,
           status == NIM_OK ? show(after).text : error.message);
}

START_TEST(a_move_is_typed_as_an_edge_or_a_position)
{
    nim_game *g = make(named);
    check_typed(g, "start to \"New York\"", "2 1");
    check_typed(g, " Move from (0, 1)->\"New York\" ", "1 0");
    check_typed(g, "(0, 1), <b>&\\", "2 3");
    check_typed(g, "leave (0, 1) start", "2 0");
    check_typed(g, "start to Paris", "'Paris' is no vertex");
    check_typed(g, "star to start", "'star' is no vertex");
    check_typed(g, "to to start", "no token stands on to");
    check_typed(g, "start to to", "no edge leads from start to to");
    check_typed(g, "start", "a vertex for each token");
    check_typed(g, "\"New York", "a vertex for each token");
    check_typed(g, "start start start", "after the last");
    check_typed(g, "\"New York\" \"New York\"", "one token along one edge");
    nim_game_free(g);

    nim_graph numbered = named;
    numbered.name_count = 0;
    g = make(numbered);
    check_typed(g, "0 to 3", "2 3");
    check_typed(g, "2->1", "1 0");
    check_typed(g, "2 1", "2 1");
    check_typed(g, "5 to 3", "no token stands on 5");
    check_typed(g, "2", "leaves 2 tokens, not 1");
    nim_game_free(g);
}
END_TEST

static char *drawn(nim_game *g, nim_picture_format format)
{
    nim_diagram *diagram;
    buffer out = {0};
    OK(nim_game_diagram(g, CONFIG(START), 99, &diagram));
    ck_assert(diagram->positions == 7 && diagram->edges == 8 && diagram->length == 8);
    OK(nim_draw_diagram(diagram, format, write_buffer, &out));
    write_buffer(&out, "", 1);
    nim_diagram_free(diagram);
    return (char *)out.bytes;
}

START_TEST(pictures_show_draws_and_keep_names_as_text)
{
    nim_game *g = make(named);
    char *dot = drawn(g, NIM_DOT), *svg = drawn(g, NIM_SVG);
    ck_assert_ptr_nonnull(strstr(dot, "p0 [label=\"start\\ndraw\""));
    ck_assert_ptr_nonnull(strstr(dot, "p1 [label=\"&#34;New York&#34;\\ndraw\""));
    ck_assert_ptr_nonnull(strstr(dot, "p2 [label=\"<b>&#38;\\\\\\nwin\""));
    ck_assert_ptr_nonnull(strstr(dot, "p0 -> p1 [style=solid, color"));
    ck_assert_ptr_nonnull(strstr(dot, "p0 -> p2;"));
    ck_assert_ptr_nonnull(strstr(svg, ">&#60;b&#62;&#38;\\</text>"));
    ck_assert_ptr_nonnull(strstr(svg, "stroke-dasharray"));
    free(dot);
    free(svg);
    nim_game_free(g);
}
END_TEST

static nim_status reopen(const char *text, nim_graph graph, int *winner)
{
    nim_game *g = make(graph);
    nim_match *match;
    const nim_status status = nim_match_parse(text, g, NULL, &match, NULL);
    if (match) *winner = nim_match_winner(match);
    nim_match_free(match);
    nim_game_free(g);
    return status;
}

/* This text is in form 2, which every later version must read. */
START_TEST(a_drawn_match_is_ended_saved_and_reopened)
{
    static const char saved[] =
        "match=2&rules=graph&draws=declared&names=17600658263953956570&convention=normal"
        "&positions=0/0/1&players=1&first=1&level=perfect&seed=0&score=0,0&end";
    nim_game *g = make(named);
    nim_match *match;
    nim_config after;
    const char *text;
    int winner = 0;
    OK(nim_match_from_game(g, CONFIG(START), &match));
    OK(nim_match_play_to(match, CONFIG(MARKUP), NULL));
    GIVES(nim_match_declare_draw(match), NIM_ILLEGAL_MOVE);
    OK(nim_match_undo(match));
    OK(nim_match_play_to(match, CONFIG(START), NULL));
    OK(nim_match_play_to(match, CONFIG(NEW_YORK), NULL));
    OK(nim_match_declare_draw(match));
    GIVES(nim_match_play_to(match, CONFIG(PAIR), NULL), NIM_ILLEGAL_MOVE);
    GIVES(nim_match_choose_to(match, NIM_LEVEL_PERFECT, 0, &after), NIM_NO_MOVE);
    OK(nim_match_format(match, NULL, &text));
    ck_assert_str_eq(text, saved);
    OK(reopen(saved, named, &winner));
    ck_assert_int_eq(winner, NIM_DRAW);

    OK(nim_match_take_back(match, NULL));
    ck_assert(nim_match_winner(match) == -1 && nim_match_length(match) == 2);
    OK(nim_match_format(match, NULL, &text));
    OK(reopen(text, named, &winner));
    ck_assert_int_eq(winner, -1);
    nim_seating seating = {.size = sizeof seating};
    OK(nim_match_declare_draw(match));
    OK(nim_match_rematch(match, &seating));
    ck_assert(seating.score[0] + seating.score[1] == 0 && nim_match_length(match) == 0);

    const char *others[COUNT(names)];
    for (size_t i = 0; i < COUNT(names); i++) others[i] = names[i ^ 1];
    nim_graph renamed = named;
    renamed.names = others;
    GIVES(reopen(saved, renamed, &winner), NIM_CORRUPT);
    renamed.name_count = 0;
    GIVES(reopen(saved, renamed, &winner), NIM_CORRUPT);
    GIVES(reopen("match=2&rules=graph&draws=declared&convention=normal&positions=6&end", renamed,
                 &winner),
          NIM_CORRUPT);
    OK(reopen("match=1&rules=graph&convention=normal&positions=0/1&end", renamed, &winner));
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

START_TEST(a_sum_with_a_loop_has_a_pass)
{
    nim_game *g = make(named), *nim = parse_game("nim", NIM_NORMAL, NULL), *sum;
    nim_config after;
    const char *text;
    OK(nim_game_sum((nim_game *[]){nim, g}, 2, NIM_NORMAL, NULL, &sum));
    const nim_config from = CONFIG(1, UINT64_MAX, 1, START);
    check_shown(sum, from, from, "pass");
    OK(nim_game_parse_move(sum, "pass", from, &after, NULL));
    OK(nim_game_check_move(sum, from, after, NULL));
    GIVES(nim_game_check_move(sum, CONFIG(1, 1, 1, PAIR), CONFIG(1, 1, 1, PAIR), NULL),
          NIM_ILLEGAL_MOVE);
    OK(nim_game_explain(sum, from, &text));
    ck_assert_ptr_nonnull(
        strstr(text, "Part 2, graph on start, has an infinite value, with the exit 1."));
    OK(nim_game_explain(g, CONFIG(PAIR, TO, START), &text));
    ck_assert_ptr_nonnull(
        strstr(text, "(0, 1) has an infinite value, with no exit.\n    to has value 0."));
    ck_assert_ptr_nonnull(strstr(text, "Two values are infinite"));
    nim_game_free(sum);
    nim_game_free(nim);
    nim_game_free(g);
}
END_TEST

/* Each move is judged by its own token, so listing them is linear. */
START_TEST(many_tokens_cost_no_more_than_their_parts)
{
    enum { TOKENS = 100001 };
    static nim_heap tokens[TOKENS];
    size_t calls = 0;
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    nim_game *g;
    nim_successors *moves;
    nim_config after;
    OK(nim_game_from_graph(&named, NIM_NORMAL, &options, &g, NULL));
    for (size_t i = 0; i < TOKENS; i++) tokens[i] = i + 1 < TOKENS ? TO : QUOTED;
    tokens[TOKENS - 2] = START;
    OK(nim_game_best_move(g, (nim_config){tokens, TOKENS}, &after, NULL));
    ck_assert_uint_eq(after.heaps[TOKENS - 2], MARKUP);
    OK(nim_game_winning_moves(g, (nim_config){tokens, TOKENS}, &moves));
    PERSIST(nim_successors_next(moves, &after));
    ck_assert(after.heaps[TOKENS - 2] == MARKUP && calls < 50);
    nim_successors_free(moves);
    nim_game_free(g);
}
END_TEST

/* Vertices 0, 1 and 2 have those values. Vertex 3 has the exit 1, and vertex 4 the exit 2. */
static const nim_heap exit_ends[] = {1, 0, 2, 0, 2, 1, 3, 1, 3, 4, 4, 4, 4, 2};

START_TEST(a_sum_keeps_a_draw_in_whichever_part_can)
{
    nim_game *g = make((nim_graph){sizeof named, exit_ends, COUNT(exit_ends) / 2, .draws = 1});
    nim_game *nim = parse_game("nim", NIM_NORMAL, NULL), *sum;
    nim_config after;
    nim_outcome outcome;
    OK(nim_game_sum((nim_game *[]){g, g, g, nim}, 4, NIM_NORMAL, NULL, &sum));
    OK(nim_game_outcome(sum, CONFIG(1, 3, 1, 4, 1, 1, 0), &outcome));
    ck_assert_int_eq(outcome, NIM_DRAW);
    for (int again = 0; again < 2; again++) {
        OK(nim_game_best_move(sum, CONFIG(1, 3, 0, 0, 1, 2), &after, NULL));
        ck_assert_str_eq(show(after).text, "1 3 0 0 1 0");
    }
    nim_game_free(sum);
    nim_game_free(nim);
    nim_game_free(g);
}
END_TEST

START_TEST(losses_list_the_tokens_in_one_order)
{
    nim_game *g = make((nim_graph){sizeof named, (nim_heap[]){2, 1, 1, 0}, 2, .draws = 1});
    nim_losses *losses;
    uint64_t count;
    OK(nim_game_losses(g, 2, 0, 2, &losses));
    OK(nim_losses_count(losses, &count));
    ck_assert_uint_eq(count, 4);
    nim_losses_free(losses);
    nim_game_free(g);
}
END_TEST

START_TEST(a_token_keeps_its_vertex_among_equal_names)
{
    static const char *const equal[] = {"a", "a", ":)", "b"};
    nim_game *g = make((nim_graph){sizeof named, (nim_heap[]){2, 3}, 1, .names = equal,
                                   .name_count = COUNT(equal)});
    nim_config after;
    check_shown(g, CONFIG(1, 2), CONFIG(1, 3), "move from :) to b, leaving a b");
    OK(nim_game_parse_move(g, "a b", CONFIG(1, 2), &after, NULL));
    ck_assert_str_eq(show(after).text, "1 3");
    nim_game_free(g);
}
END_TEST

/* Refuses the one request at which the count runs out. */
static void *refuse_once(void *countdown, void *block, size_t old_size, size_t new_size)
{
    (void)old_size;
    if (new_size > 0) return --*(size_t *)countdown == 0 ? NULL : realloc(block, new_size);
    free(block);
    return NULL;
}

START_TEST(a_sum_gives_each_move_once_though_memory_is_refused)
{
    size_t countdown = SIZE_MAX, count = 0;
    const nim_options options = {
        .size = sizeof options, .allocate = refuse_once, .allocate_user = &countdown};
    nim_game *g = make(named), *sum;
    nim_successors *moves;
    nim_config after;
    OK(nim_game_sum((nim_game *[]){g, g}, 2, NIM_NORMAL, &options, &sum));
    OK(nim_game_moves(sum, CONFIG(1, MARKUP, 1, TO), &moves));
    countdown = (size_t)_i;
    for (nim_status status; (status = nim_successors_next(moves, &after)) != NIM_NO_MOVE;)
        count += status == NIM_OK;
    ck_assert_uint_eq(count, 2);
    nim_successors_free(moves);
    nim_game_free(sum);
    nim_game_free(g);
}
END_TEST

START_TEST(a_repeated_edge_is_one_move)
{
    nim_game *g = make((nim_graph){sizeof named, (nim_heap[]){1, 0, 1, 0}, 2, .draws = 0});
    nim_successors *moves;
    nim_config after;
    OK(nim_game_moves(g, CONFIG(1), &moves));
    OK(nim_successors_next(moves, &after));
    GIVES(nim_successors_next(moves, &after), NIM_NO_MOVE);
    nim_successors_free(moves);
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_bad_graph_gets_its_cause);
    tcase_add_loop_test(tests, a_lone_vertex_has_no_move, 0, 2);
    tcase_add_test(tests, moves_show_the_names_and_read_back);
    tcase_add_test(tests, a_move_is_typed_as_an_edge_or_a_position);
    tcase_add_test(tests, pictures_show_draws_and_keep_names_as_text);
    tcase_add_test(tests, a_drawn_match_is_ended_saved_and_reopened);
    tcase_add_test(tests, a_sum_with_a_loop_has_a_pass);
    tcase_add_test(tests, many_tokens_cost_no_more_than_their_parts);
    tcase_add_test(tests, a_sum_keeps_a_draw_in_whichever_part_can);
    tcase_add_test(tests, losses_list_the_tokens_in_one_order);
    tcase_add_test(tests, a_token_keeps_its_vertex_among_equal_names);
    tcase_add_loop_test(tests, a_sum_gives_each_move_once_though_memory_is_refused, 1, 6);
    tcase_add_test(tests, a_repeated_edge_is_one_move);
}
