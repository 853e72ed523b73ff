/* Reading and writing the graphs, positions and moves of the games on boards. */
#include "rulesets/boards/cram_tree.h"
#include "support.h"

START_TEST(graphs_are_read_in_each_notation)
{
    static const char *const same[][2] = {
        {"node-kayles:0-2,0-4,1-3,3-4",
         "node-kayles:DQc"}, /* these two are the examples of nauty's manual */
        {"node-kayles:0\u20131, 1 - 2,0\u22122", "node-kayles:Bw"},
        {"arc-kayles::Fa@x^", "arc-kayles:Fw??G"},
        {"Node Kayles: >>graph6<<DQc ", "node-kayles:DQc"},
        {"arc-kayles:>>sparse6<<:Fa@x^", "arc-kayles:Fw??G"},
        {"node-kayles::CcJ", "node-kayles:Cw"}, /* whose padding looks like an edge */
        {"node-kayles:9 - 5, 7, 5-9, 1-9", "node-kayles:1-9,5-9,7"},
        {"node-kayles:?", "node-kayles:?"}};
    for (size_t i = 0; i < COUNT(same); i++) {
        nim_game *g = parse_game(same[i][0], NIM_NORMAL, NULL);
        ck_assert_str_eq(nim_game_text(g), same[i][1]);
        nim_game_free(g);
    }
}
END_TEST

START_TEST(bad_graphs_are_refused_with_the_cause)
{
    static const char *const bad[][2] = {{"node-kayles", "a graph must follow"},
                                         {"node-kayles:DQ", "has 2 bytes"},
                                         {"node-kayles:DQcc", "not 3"},
                                         {"node-kayles:DQd", "bits past"},
                                         {"node-kayles:D Qc", "one word"},
                                         {"node-kayles:&DI?AO?", "digraph6"},
                                         {"node-kayles:~?", "cut short"},
                                         {"node-kayles:~?C@", "at most 256"},
                                         {"node-kayles:~~???~??", "at most 256"},
                                         {"arc-kayles::AF", "has a loop"},
                                         {"arc-kayles:1-2,3-3", "vertex 3 has a loop"},
                                         {"arc-kayles:1-", "a vertex must"},
                                         {"arc-kayles:1-2-3", "after the last edge"},
                                         {"arc-kayles::B~~~", "past its last"},
                                         {"cram:5", "after the end"}};
    for (size_t i = 0; i < COUNT(bad); i++) {
        nim_game *g;
        nim_error error;
        ck_assert_int_ne(nim_game_parse(bad[i][0], NIM_NORMAL, NULL, &g, &error), NIM_OK);
        EXPECT(!g && strstr(error.message, bad[i][1]), "%s: %s", bad[i][0], error.message);
    }
    nim_heap lone[NIM_MOST_VERTICES + 1];
    for (size_t v = 0; v < COUNT(lone); v++) lone[v] = 3 * v;
    nim_graph graph = {
        .size = sizeof graph, .lone = lone, .lone_count = COUNT(lone), .rules = "arc-kayles"};
    nim_game *g;
    GIVES(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &g, NULL), NIM_LIMIT);
    graph = (nim_graph){
        .size = sizeof graph, .ends = (nim_heap[]){4, 4}, .edge_count = 1, .rules = "node-kayles"};
    GIVES(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &g, NULL), NIM_BAD_INPUT);
    graph = (nim_graph){.size = sizeof graph, .rules = "kayles"};
    GIVES(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &g, NULL), NIM_BAD_INPUT);
    graph = (nim_graph){.size = sizeof graph, .rules = "node-kayles", .draws = 1};
    GIVES(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &g, NULL), NIM_BAD_INPUT);
}
END_TEST

START_TEST(positions_are_read_as_they_are_written)
{
    static const char *const rows[][4] = {
        {"cram", "..#/.../#..", "3 3 0 3 7", "..#/.../#.."},
        {"cram", " .x\n..\n", "2 2 0 2", ".#/.."},
        {"cram", ". . #\n.\t.,.", "2 3 0 3", "..#/..."},
        {"treblecross", ". . X . / 6 .", "4 6 1 0 3", "..X./....../."},
        {"cram", "5x7", "5 7", "5 7"},
        {"cram", "5 by 7", "5 7", "5 7"},
        {"cram", "../..", "2 2", "2 2"},
        {"node-kayles:3-5,9", "", "3 5 9", "3 5 9"},
        {"node-kayles:3-5,9", "[]", "", "[]"},
        {"wythoff", "3, 5", "3 5", "3 5"},
        {"cram; nim; nim", "#./.. | empty | 1 2", "4 2 2 0 1 0 2 1 2", "#./.. | empty | 1 2"}};
    for (size_t i = 0; i < COUNT(rows); i++) {
        nim_game *g = parse_game(rows[i][0], NIM_NORMAL, NULL);
        const nim_config position = read_position(g, rows[i][1]);
        char text[64];
        nim_config_format(position, text, sizeof text);
        ck_assert_str_eq(text, rows[i][2]);
        ck_assert_uint_eq(nim_game_format_position(g, position, NULL, 0), strlen(rows[i][3]));
        nim_game_format_position(g, position, text, sizeof text);
        ck_assert_str_eq(text, rows[i][3]);
        nim_game_free(g);
    }
}
END_TEST

START_TEST(a_name_with_a_bar_reads_back_in_a_sum)
{
    const nim_graph graph = {.size = sizeof graph,
                             .names = (const char *[]){"a|b", "c\"", "d"},
                             .name_count = 3,
                             .rules = "node-kayles"};
    nim_game *parts[2], *sum;
    char text[64];
    OK(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &parts[0], NULL));
    parts[1] = parts[0];
    OK(nim_game_sum(parts, 2, NIM_NORMAL, NULL, &sum));
    nim_game_format_position(sum, CONFIG(2, 0, 1, 2, 2, 0), text, sizeof text);
    ck_assert(nim_same_config(read_position(sum, text), CONFIG(2, 0, 1, 2, 2, 0)));
    nim_game_free(sum);
    nim_game_free(parts[0]);
}
END_TEST

START_TEST(bad_positions_and_moves_are_refused_with_the_cause)
{
    static const char *const rows[][4] = {
        {"cram", "../...", NULL, "row 2 has 3 cells, and row 1 has 2"},
        {"cram", "..o", NULL, "no row of a picture"},
        {"cram", "O..", NULL, "no row of a picture"},
        {"cram", "2x3 2x4", NULL, "make a sum"},
        {"treblecross", "--X--", NULL, "is no strip"},
        {"cram", "5 7 5 8", NULL, "make a sum"},
        {"cram", "16 17", NULL, "at most 256"},
        {"cram", "2^32 2^32", NULL, "at most 256"},
        {"cram", "2 2 0 5", NULL, "off the board"},
        {"cram", "2 2 0 1 1", NULL, "twice"},
        {"cram; nim", "2 2", NULL, "the 2 parts"},
        {"arc-kayles:1-2", "1 3", NULL, "no vertex 3"},
        {"arc-kayles:1-2", "1 1", NULL, "1 twice"},
        {"cram", "#./..", "1 1 1 2", "(1,1) is covered"},
        {"cram", "2 2", "2 3 2 2", "(2,3) is off the board"},
        {"cram", "2 2", "1 1 2", "row and column of two cells"},
        {"cram", "2 2", "1 1 1 2 7", "after the end"},
        {"cram", "2 2", "1 1 2 2", "share a side"},
        {"cram", "2 2", "1 2 2 1", "share a side"},
        {"cram", "2 2", "1 1 1 1", "share a side"},
        {"cram", "2 2", "##../....", "changes nothing else"},
        {"arc-kayles:1-2,2-3", "", "1-3", "both ends of an edge"},
        {"arc-kayles:1-2,2-3", "", "1", "two ends"},
        {"node-kayles:1-2,2-3", "1 2", "3", "3 is not there"},
        {"node-kayles:1-2,2-3", "", "leave 1 3", "its neighbours"}};
    for (size_t i = 0; i < COUNT(rows); i++) {
        nim_game *g = parse_game(rows[i][0], NIM_NORMAL, NULL);
        nim_config position, after;
        nim_heap copy[8];
        nim_error error = {0};
        if (nim_game_parse_position(g, rows[i][1], &position, &error) == NIM_OK && rows[i][2]) {
            position.heaps = memcpy(copy, position.heaps, position.count * sizeof *copy);
            if (nim_game_parse_move(g, rows[i][2], position, &after, &error) == NIM_OK)
                GIVES(nim_game_check_move(g, position, after, &error), NIM_ILLEGAL_MOVE);
        }
        EXPECT(strstr(error.message, rows[i][3]), "%s: '%s'", rows[i][1], error.message);
        nim_game_free(g);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, graphs_are_read_in_each_notation);
    tcase_add_test(tests, bad_graphs_are_refused_with_the_cause);
    tcase_add_test(tests, positions_are_read_as_they_are_written);
    tcase_add_test(tests, a_name_with_a_bar_reads_back_in_a_sum);
    tcase_add_test(tests, bad_positions_and_moves_are_refused_with_the_cause);
}
