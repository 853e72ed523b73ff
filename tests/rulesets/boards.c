/* Node Kayles, Arc Kayles and Cram, against their definitions on every subset of a small graph. */
#include "rulesets/boards/cram_tree.h"
#include "support.h"

enum { MOST = 15, SUBSETS = 1 << MOST };

typedef struct small_graph {
    size_t count;
    unsigned neighbours[MOST];
    bool arcs;
    nim_heap labels[MOST];      /* of the vertices, or of the cells */
    nim_heap rows, columns;     /* 0 unless it is Cram */
    uint8_t values[2][SUBSETS]; /* by convention */
} small_graph;

static size_t options_of(const small_graph *g, unsigned left, unsigned *options)
{
    size_t count = 0;
    for (unsigned a = 0; a < g->count; a++) {
        if (left >> a & 1 && !g->arcs) options[count++] = left & ~(1U << a | g->neighbours[a]);
        for (unsigned b = 0; left >> a & 1 && g->arcs && b < a; b++)
            if ((left & g->neighbours[a]) >> b & 1) options[count++] = left & ~(1U << a | 1U << b);
    }
    return count;
}

static void solve_plainly(small_graph *g)
{
    for (unsigned left = 0; left < 1U << g->count; left++) {
        unsigned options[MOST * MOST];
        const size_t count = options_of(g, left, options);
        for (size_t misere = 0; misere < 2; misere++) {
            uint64_t seen = misere && count == 0;
            for (size_t i = 0; i < count; i++) seen |= (uint64_t)1 << g->values[misere][options[i]];
            g->values[misere][left] = (uint8_t)__builtin_ctzll(~seen);
        }
    }
}

static void join(small_graph *g, size_t a, size_t b)
{
    g->neighbours[a] |= 1U << b;
    g->neighbours[b] |= 1U << a;
}

static nim_config position_of(const small_graph *g, unsigned left, nim_heap *heaps)
{
    size_t count = 0;
    if (g->rows > 0) heaps[count++] = g->rows, heaps[count++] = g->columns, heaps[count++] = 0;
    for (nim_heap cell = 1; cell <= g->rows * g->columns; cell++) {
        heaps[count++] = cell;
        for (size_t v = 0; v < g->count; v++) count -= left >> v & 1 && g->labels[v] == cell;
    }
    for (size_t v = 0; g->rows == 0 && v < g->count; v++)
        if (left >> v & 1) heaps[count++] = g->labels[v];
    return (nim_config){heaps, count};
}

static unsigned subset_of(const small_graph *g, nim_config position)
{
    unsigned listed = 0;
    for (size_t i = g->rows > 0 ? 3 : 0; i < position.count; i++)
        for (size_t v = 0; v < g->count; v++)
            listed |= (unsigned)(position.heaps[i] == g->labels[v]) << v;
    return g->rows > 0 ? ~listed & ((1U << g->count) - 1) : listed;
}

/* The cursor gives just the options that are wanted, each once, in words that read back. */
static void check_moves(const small_graph *g, nim_game *played, unsigned left, bool winning)
{
    static bool wanted[SUBSETS];
    nim_heap heaps[NIM_LONGEST_POSITION];
    const nim_config from = position_of(g, left, heaps);
    unsigned options[MOST * MOST];
    const size_t count = options_of(g, left, options);
    for (size_t i = 0; i < count; i++)
        wanted[options[i]] = !winning || g->values[nim_game_convention(played)][options[i]] == 0;
    nim_successors *moves;
    OK((winning ? nim_game_winning_moves : nim_game_moves)(played, from, &moves));
    for (nim_config after, read; nim_successors_next(moves, &after) == NIM_OK;) {
        char text[512];
        EXPECT(wanted[subset_of(g, after)], "%s: a move is wrong, or comes twice",
               nim_game_text(played));
        wanted[subset_of(g, after)] = false;
        OK(nim_game_check_move(played, from, after, NULL));
        nim_game_format_move(played, from, after, text, sizeof text);
        OK(nim_game_parse_move(played, text, from, &read, NULL));
        EXPECT(nim_same_config(read, after), "'%s' reads as another move", text);
    }
    nim_successors_free(moves);
    for (size_t i = 0; i < count; i++)
        EXPECT(!wanted[options[i]], "%s: a move is missing", nim_game_text(played));
}

static void check_subsets(small_graph *g, nim_game *played, uint64_t *seed)
{
    const unsigned all = (1U << g->count) - 1;
    /* So that several components at once are too large to have a stand-in. */
    if (draw(seed, 2)) played->search->tree.small = (size_t)draw(seed, 4);
    for (size_t i = 0; i < 24; i++) {
        unsigned left = i == 0 ? all : (unsigned)draw(seed, all + 1);
        left |= (unsigned)draw(seed, all + 1);
        nim_heap heaps[NIM_LONGEST_POSITION];
        const nim_config position = position_of(g, left, heaps);
        uint64_t misere_value;
        const bool wins = game_wins(played, position);
        OK(nim_game_misere_value(played, position, &misere_value));
        EXPECT(wins == (g->values[nim_game_convention(played)][left] != 0) &&
                   game_value(played, position) == g->values[0][left] &&
                   misere_value == g->values[1][left],
               "%s on %s", nim_game_text(played), show(position).text);
        if (i < 3) check_moves(g, played, left, i != 1);
    }
    nim_game_free(played);
}

/* Trees and sparse graphs have leaves, and a graph beside its own copy has a mirror. */
static void draw_edges(small_graph *g, uint64_t *seed, nim_heap *ends, size_t *edge_count)
{
    const bool doubled = draw(seed, 4) == 0;
    const size_t half = g->count / 2, reach = doubled ? half : g->count, density = draw(seed, 5);
    for (size_t a = 1; a < reach; a++)
        if (draw(seed, 8) > 0) join(g, a, draw(seed, a));
    for (size_t i = 0; i < density * density * reach / 6; i++) {
        const size_t a = draw(seed, reach), b = draw(seed, doubled ? 2 * half : reach);
        if (a != b) join(g, a, b);
    }
    for (size_t a = 0; doubled && a < half; a++)
        for (size_t b = 0; b < 2 * half; b++)
            if (g->neighbours[a] >> b & 1) join(g, a + half, (b + half) % (2 * half));
    for (size_t a = 0; a < g->count; a++)
        for (size_t b = 0; b < a; b++)
            if (g->neighbours[a] >> b & 1)
                ends[2 * *edge_count] = g->labels[a], ends[2 * (*edge_count)++ + 1] = g->labels[b];
}

START_TEST(random_graphs_agree_with_the_definition)
{
    static small_graph g;
    uint64_t seed = 21 + (uint64_t)_i;
    for (size_t round = 0; round < 30; round++) {
        /* Vertices that are in no position make the sets 1, 2 or 4 words wide. */
        static const size_t sizes[] = {MOST, 64, 65, 128, 129, 256};
        const size_t size = sizes[round % COUNT(sizes)], step = size / MOST;
        nim_heap ends[MOST * MOST], lone[NIM_MOST_VERTICES];
        g = (small_graph){.count = 7 + draw(&seed, MOST - 7), .arcs = _i % 2};
        for (size_t v = 0; v < size; v++) lone[v] = v + (round % 5 == 0 ? 1000 : 0);
        for (size_t v = 0; v < g.count; v++)
            g.labels[v] = lone[size - 1 - v * step - draw(&seed, step)];
        nim_graph graph = {.size = sizeof graph,
                           .ends = ends,
                           .lone = lone,
                           .lone_count = size,
                           .rules = g.arcs ? "arc-kayles" : "node-kayles"};
        draw_edges(&g, &seed, ends, &graph.edge_count);
        solve_plainly(&g);
        nim_game *made, *parsed;
        OK(nim_game_from_graph(&graph, (nim_convention)(_i / 2), NULL, &made, NULL));
        parsed = parse_game(nim_game_text(made), (nim_convention)(_i / 2), NULL);
        ck_assert_str_eq(nim_game_text(parsed), nim_game_text(made));
        if (round % 7 == 0) nim_game_use_search(parsed);
        check_subsets(&g, round % 2 ? made : parsed, &seed);
        nim_game_free(round % 2 ? parsed : made);
    }
}
END_TEST

/* Each free cell grows from an earlier one, mostly from the last, so that a shape can be long. */
static void draw_cells(small_graph *g, uint64_t *seed)
{
    const size_t wanted = (size_t)NIM_MIN(MOST, g->rows * g->columns), straying = 1 + draw(seed, 6);
    for (g->labels[g->count++] = 1 + draw(seed, g->rows * g->columns); g->count < wanted;) {
        const nim_heap from =
            g->labels[draw(seed, straying) ? g->count - 1 : draw(seed, g->count)] - 1;
        const uint64_t way = draw(seed, 6);
        const nim_heap row = from / g->columns + (way < 2) - (way == 2);
        const nim_heap column = from % g->columns + (way > 3) - (way == 3);
        bool is_new = row < g->rows && column < g->columns;
        for (size_t v = 0; v < g->count; v++)
            is_new &= g->labels[v] != row * g->columns + column + 1;
        if (is_new) g->labels[g->count++] = row * g->columns + column + 1;
        else if (draw(seed, 50) == 0) g->count = 1; /* it may be walled in */
    }
    for (size_t a = 0; a < g->count; a++)
        for (size_t b = 0; b < g->count; b++)
            if (g->labels[a] + g->columns == g->labels[b] ||
                (g->labels[a] + 1 == g->labels[b] && g->labels[a] % g->columns > 0))
                join(g, a, b);
}

START_TEST(random_boards_agree_with_the_definition)
{
    static const nim_heap sizes[][2] = {{1, 30},  {20, 2},  {3, 5},   {3, 21}, {4, 4}, {16, 4},
                                        {5, 12},  {6, 6},   {9, 7},   {8, 8},  {9, 9}, {3, 40},
                                        {16, 16}, {256, 1}, {2, 100}, {12, 11}};
    static small_graph g;
    uint64_t seed = 7 + (uint64_t)_i;
    for (size_t round = 0; round < 2 * COUNT(sizes); round++) {
        g = (small_graph){
            .arcs = true, .rows = sizes[round / 2][0], .columns = sizes[round / 2][1]};
        draw_cells(&g, &seed);
        solve_plainly(&g);
        nim_game *cram = parse_game("cram", (nim_convention)_i, NULL);
        if (nim_word_kernels_at(round % 2))
            ((nim_cram_game *)cram)->kernels = nim_word_kernels_at(round % 2);
        check_subsets(&g, cram, &seed);
    }
}
END_TEST

/* A path that winds over a board is as long as a word's cells, or longer. */
START_TEST(paths_are_dawsons_games)
{
    nim_game *kayles = parse_game("0.07", NIM_NORMAL, NULL),
             *chess = parse_game("0.137", NIM_NORMAL, NULL);
    nim_game *cram = parse_game("cram", NIM_NORMAL, NULL);
    static const nim_heap lengths[] = {2, 35, 61, 62, 63, 64, 65, 70};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        nim_heap n = lengths[i], ends[2 * 70];
        for (nim_heap v = 0; v + 1 < n; v++) ends[2 * v] = v, ends[2 * v + 1] = v + 1;
        for (int arcs = 0; arcs < 2; arcs++) {
            const nim_graph graph = {.size = sizeof graph,
                                     .ends = ends,
                                     .edge_count = (size_t)n - 1,
                                     .rules = arcs ? "arc-kayles" : "node-kayles"};
            nim_game *g;
            OK(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &g, NULL));
            ck_assert_uint_eq(game_value(g, read_position(g, "")),
                              game_value(arcs ? kayles : chess, CONFIG(n)));
            nim_game_free(g);
        }
        ck_assert_uint_eq(game_value(cram, CONFIG(1, n)), game_value(kayles, CONFIG(n)));
    }
    const char *winding = "......../#######./......../.#######/......../#######./......../.#######";
    ck_assert_uint_eq(game_value(cram, read_position(cram, winding)),
                      game_value(kayles, CONFIG(36)));
    nim_game_free(kayles);
    nim_game_free(chess);
    nim_game_free(cram);
}
END_TEST

START_TEST(a_mirror_decides_boards_of_any_size)
{
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &(size_t){0}};
    nim_game *cram = parse_game("cram", NIM_NORMAL, &options);
    nim_config after;
    const char *why;
    char text[512];
    ck_assert_uint_eq(game_value(cram, CONFIG(16, 16)), 0);
    PERSIST(nim_game_best_move(cram, CONFIG(15, 16), &after, NULL));
    nim_game_format_move(cram, CONFIG(15, 16), after, text, sizeof text);
    ck_assert_ptr_eq(strstr(text, "cover (8,8) and (8,9), leaving"), text);
    OK(nim_game_explain(cram, CONFIG(8, 8), &why));
    ck_assert_ptr_nonnull(strstr(why, "This position has a symmetry"));
    ck_assert_uint_eq(nim_game_statistic(cram, NIM_STAT_POSITIONS), 0);
    /* Beside another component, it is the search that finds the mirror. */
    const char *beside =
        "........#./........#./........#./........##/........##/........##/........##/........##";
    ck_assert_uint_eq(game_value(cram, read_position(cram, beside)), 1);
    nim_game_free(cram);
}
END_TEST

/* All outer vertices look alike, and only the one opposite will do as a partner. */
START_TEST(half_a_turn_mirrors_a_petersen_graph)
{
    const nim_heap n = (nim_heap[]){42, 44, 64, 126, 128}[_i];
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &(size_t){0}};
    nim_heap ends[6 * 128];
    for (nim_heap v = 0; v < n; v++)
        memcpy(ends + 6 * v, (nim_heap[]){v, (v + 1) % n, v, n + v, n + v, n + (v + 2) % n},
               6 * sizeof *ends);
    const nim_graph graph = {
        .size = sizeof graph, .ends = ends, .edge_count = 3 * (size_t)n, .rules = "node-kayles"};
    nim_game *g;
    OK(nim_game_from_graph(&graph, NIM_NORMAL, &options, &g, NULL));
    ck_assert_uint_eq(game_value(g, read_position(g, "")), 0);
    nim_game_free(g);
}
END_TEST

/* Without isomorphism, the 24 legs of the spider would make millions of positions. */
START_TEST(isomorphic_components_are_solved_once)
{
    nim_heap ends[2 * 72];
    for (nim_heap v = 1; v <= 72; v++)
        ends[2 * v - 2] = v, ends[2 * v - 1] = v % 3 == 1 ? 0 : v - 1;
    const nim_graph graph = {
        .size = sizeof graph, .ends = ends, .edge_count = 72, .rules = "node-kayles"};
    nim_game *g;
    OK(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &g, NULL));
    game_value(g, read_position(g, ""));
    ck_assert_uint_lt(nim_game_statistic(g, NIM_STAT_POSITIONS), 20000);
    nim_game_free(g);
}
END_TEST

/* The bounds are a tenth over the counts. A new order of moves may have to move them. */
START_TEST(weights_and_reductions_keep_searches_small)
{
    static const struct {
        const char *rules;
        nim_heap rows, columns;
        nim_convention convention;
        uint64_t most;
    } searches[] = {{NULL, 5, 6, NIM_NORMAL, 25000},
                    {NULL, 3, 11, NIM_NORMAL, 17500},
                    {NULL, 5, 6, NIM_MISERE, 15000},
                    {"arc-kayles", 7, 4, NIM_NORMAL, 29500},
                    {"node-kayles", 7, 5, NIM_NORMAL, 4300}};
    const nim_heap rows = searches[_i].rows, columns = searches[_i].columns;
    nim_heap ends[4 * 35];
    nim_graph graph = {.size = sizeof graph, .ends = ends, .rules = searches[_i].rules};
    for (nim_heap a = 0; a < rows * columns; a++)
        for (nim_heap b = a + 1; b < rows * columns; b++)
            if (b == a + columns || (b == a + 1 && b % columns > 0))
                ends[2 * graph.edge_count] = a, ends[2 * graph.edge_count++ + 1] = b;
    nim_game *g = graph.rules ? NULL : parse_game("cram", NIM_NORMAL, NULL);
    if (graph.rules) OK(nim_game_from_graph(&graph, NIM_NORMAL, NULL, &g, NULL));
    const nim_config position = graph.rules ? read_position(g, "") : CONFIG(rows, columns);
    OK((searches[_i].convention == NIM_MISERE ? nim_game_misere_value
                                              : nim_game_value)(g, position, &(uint64_t){0}));
    ck_assert_uint_le(nim_game_statistic(g, NIM_STAT_POSITIONS), searches[_i].most);
    nim_game_free(g);
}
END_TEST

START_TEST(sums_agree_with_dawsons_kayles)
{
    nim_game *sum =
        parse_game("cram; arc-kayles:1-2,2-3,3-4,4-5,5-6,6-7; 0.07", (nim_convention)_i, NULL);
    nim_game *heaps = parse_game("0.07", (nim_convention)_i, NULL);
    for (nim_heap n = 0; n < 14; n++) {
        char text[64];
        nim_config after;
        bool wins;
        snprintf(text, sizeof text, "1 %d | | %d", (int)n, (int)(n * 5 % 9));
        const nim_config read = read_position(sum, text);
        nim_heap copy[32];
        const nim_config position = {memcpy(copy, read.heaps, read.count * sizeof *copy),
                                     read.count};
        OK(nim_game_best_move(sum, position, &after, &wins));
        ck_assert_int_eq(wins, game_wins(heaps, CONFIG(n, 7, n * 5 % 9)));
        OK(nim_game_check_move(sum, position, after, NULL));
        ck_assert(!wins || !game_wins(sum, after));
    }
    nim_game_free(sum);
    nim_game_free(heaps);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_graphs_agree_with_the_definition, 0, 4);
    tcase_add_loop_test(tests, random_boards_agree_with_the_definition, 0, 2);
    tcase_add_test(tests, paths_are_dawsons_games);
    tcase_add_test(tests, a_mirror_decides_boards_of_any_size);
    tcase_add_loop_test(tests, half_a_turn_mirrors_a_petersen_graph, 0, 5);
    tcase_add_test(tests, isomorphic_components_are_solved_once);
    tcase_add_loop_test(lengthy, weights_and_reductions_keep_searches_small, 0, 5);
    tcase_add_loop_test(tests, sums_agree_with_dawsons_kayles, 0, 2);
}
