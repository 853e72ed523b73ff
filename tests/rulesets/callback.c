/* Games by callback and by graph: known answers, random games against the definition, failures. */
#include "core/config.h"
#include "core/mix.h"
#include "support.h"

static nim_game *make(nim_definition d, nim_convention convention, const nim_options *options)
{
    nim_game *g;
    d.size = sizeof d;
    OK(nim_game_from_callback(&d, convention, options, &g));
    return g;
}

static nim_status divide(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    for (nim_heap by = 2; by <= 6 && at.heaps[0] > 0; by++)
        nim_choices_add(choices, &(nim_heap){at.heaps[0] / by}, 1);
    return NIM_OK;
}

static nim_status ruler(void *user, nim_config coin, nim_choices *choices)
{
    (void)user;
    nim_heap heads[64];
    for (size_t count = 0; count < coin.heaps[0]; count++) {
        nim_choices_add(choices, heads, count);
        heads[count] = coin.heaps[0] - count - 1;
    }
    return NIM_OK;
}

/* A component is 1 for a ring or 0 for a row, and its pins. */
static nim_status ring(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    for (nim_heap take = 1; take <= 2 && take <= at.heaps[1]; take++)
        for (nim_heap left = 0; left <= (at.heaps[0] ? 0 : at.heaps[1] - take); left++)
            nim_choices_add(choices, (nim_heap[]){0, left, 0, at.heaps[1] - take - left}, 4);
    return NIM_OK;
}

static nim_status stones(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    for (unsigned rows = 1; rows < 8; rows++) {
        nim_heap left[3] = {at.heaps[0], at.heaps[1], at.heaps[2]};
        for (bool more = true; more;) {
            for (unsigned i = 0; i < 3; i++) more &= !(rows >> i & 1) || left[i]-- > 0;
            if (more) nim_choices_add(choices, left, 3);
        }
    }
    return NIM_OK;
}

static size_t sort(void *user, nim_heap *heaps, size_t count)
{
    (void)user;
    nim_sort_heaps(heaps, count);
    return count;
}

START_TEST(published_answers_come_out)
{
    nim_game *g = make((nim_definition){.list = divide}, NIM_NORMAL, NULL);
    ck_assert_uint_eq(game_value(g, CONFIG(1000000000000000000)), 3);
    nim_game_free(g);
    g = make((nim_definition){.list = ruler, .width = 1}, NIM_NORMAL, NULL);
    for (nim_heap coin = 1; coin <= 40; coin++)
        ck_assert_uint_eq(game_value(g, CONFIG(coin)), coin & -coin);
    nim_game_free(g);
    g = make((nim_definition){.list = ring, .width = 2}, NIM_NORMAL, NULL);
    ck_assert(!game_wins(g, CONFIG(1, 13)));
    nim_game_free(g);
    g = make((nim_definition){.list = ring, .width = 2}, NIM_MISERE, NULL);
    for (nim_heap pins = 1; pins <= 6; pins++)
        ck_assert(game_wins(g, CONFIG(1, pins)) == (pins != 1 && pins != 4));
    nim_game_free(g);
}
END_TEST

START_TEST(project_euler_260_comes_out)
{
    nim_game *g =
        make((nim_definition){.list = stones, .canonical = sort, .prune = 1}, NIM_NORMAL, NULL);
    uint64_t total = 0;
    for (nim_heap x = 0; x <= 100; x++)
        for (nim_heap y = x; y <= 100; y++)
            for (nim_heap z = y; z <= 100; z++)
                total += game_wins(g, CONFIG(x, y, z)) ? 0 : x + y + z;
    ck_assert_uint_eq(total, 173895);
    nim_game_free(g);
}
END_TEST

enum { PIECES = 120 };

typedef struct random_game {
    uint64_t seed;
    size_t width;
} random_game;

/* Piece n is written as one heap, or counted as n % 3 + 1 wide heaps, which no key can pack. */
static size_t write_piece(const random_game *r, nim_heap n, nim_heap *heaps)
{
    if (r->width == 1) return heaps[0] = n, 1;
    heaps[0] = n % 3 + 1;
    for (size_t i = 1; i <= heaps[0]; i++) heaps[i] = n << 40;
    return (size_t)heaps[0] + 1;
}

static size_t random_option(uint64_t *seed, nim_heap n, nim_heap *parts)
{
    const size_t count = (size_t)draw(seed, 4);
    for (size_t i = 0; i < count; i++) parts[i] = draw(seed, i == 0 ? n : n / 4 + 1);
    return count;
}

static uint64_t count_options(const random_game *r, nim_heap n, uint64_t *seed)
{
    *seed = nim_mix(r->seed) + n;
    return n == 0 ? 0 : draw(seed, r->seed % 3 == 0 ? 300 : 6);
}

static nim_status list_randomly(void *user, nim_config piece, nim_choices *choices)
{
    const random_game *r = user;
    const nim_heap n = r->width == 1 ? piece.heaps[0] : piece.heaps[0] >> 40;
    uint64_t seed;
    for (uint64_t left = count_options(r, n, &seed); left > 0; left--) {
        nim_heap parts[3], heaps[12];
        size_t length = 0;
        for (size_t i = 0, count = random_option(&seed, n, parts); i < count; i++)
            length += write_piece(r, parts[i], heaps + length);
        nim_choices_add(choices, heaps, length);
    }
    return NIM_OK;
}

static void define_values(const random_game *r, uint64_t *values)
{
    for (nim_heap n = 0; n < PIECES; n++) {
        bool seen[1024] = {false};
        uint64_t seed;
        for (uint64_t left = count_options(r, n, &seed); left > 0; left--) {
            nim_heap parts[3], sum = 0;
            for (size_t i = random_option(&seed, n, parts); i-- > 0;) sum ^= values[parts[i]];
            seen[sum] = true;
        }
        for (values[n] = 0; seen[values[n]];) values[n]++;
    }
}

START_TEST(random_games_have_the_values_of_the_definition)
{
    for (uint64_t round = 0; round < 48; round++) {
        random_game r = {round / 4, round % 2 ? 1 : LIBNIM_COUNTED};
        uint64_t values[PIECES], seed = round;
        define_values(&r, values);
        nim_game *g = make(
            (nim_definition){
                .list = list_randomly, .user = &r, .width = r.width, .prune = round / 2 % 2},
            NIM_NORMAL, NULL);
        for (int i = 0; i < 40; i++) {
            const nim_heap a = draw(&seed, PIECES), b = draw(&seed, PIECES);
            nim_heap heaps[8];
            nim_config position = {heaps, write_piece(&r, a, heaps)}, after;
            position.count += write_piece(&r, b, heaps + position.count);
            EXPECT(game_wins(g, position) == (values[a] != values[b]), "round %" PRIu64, round);
            if (i % 4 > 0 || values[a] == values[b]) continue;
            EXPECT(game_value(g, position) == (values[a] ^ values[b]), "round %" PRIu64, round);
            OK(nim_game_best_move(g, position, &after, NULL));
            OK(nim_game_check_move(g, position, after, NULL));
            EXPECT(game_value(g, after) == 0, "round %" PRIu64, round);
        }
        nim_game_free(g);
    }
}
END_TEST

static nim_status count_down(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    if (at.heaps[0] == 0) return NIM_OK;
    return nim_choices_add(choices, &(nim_heap){at.heaps[0] - 1}, 1);
}

START_TEST(a_long_game_needs_no_stack_and_survives_cancels)
{
    size_t cancels = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &cancels};
    nim_game *g = make((nim_definition){.list = count_down}, (nim_convention)_i, &options);
    nim_config after;
    bool won;
    PERSIST(nim_game_best_move(g, CONFIG(300001), &after, &won));
    ck_assert(won == (_i == NIM_NORMAL) && after.heaps[0] == 300000 && cancels > 10);
    ck_assert_uint_eq(nim_game_statistic(g, NIM_STAT_POSITIONS), 300002);
    nim_game_free(g);
}
END_TEST

static nim_status misbehave(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    const nim_heap n = at.heaps[0];
    if (n == 1) return NIM_OK;
    if (n == 2) return NIM_IO;
    if (n == 3) return NIM_NO_MOVE;
    if (n == 4) return nim_choices_add(choices, (nim_heap[]){1, 1, 1}, 3), NIM_OK;
    for (nim_heap i = 0; n == 5; i++) NIM_TRY(nim_choices_add(choices, (nim_heap[]){1, i}, 2));
    return nim_choices_add(choices, (nim_heap[]){n == 9 ? 7 : n + 1, 0}, 2);
}

START_TEST(a_bad_game_gets_its_cause)
{
    static const struct {
        nim_heap start;
        nim_status status;
        const char *cause;
    } cases[] = {{2, NIM_IO, "callback failed on 2 0"},
                 {3, NIM_BAD_INPUT, "callback failed on 3 0"},
                 {4, NIM_BAD_LISTING, "an option of 4 0"},
                 {5, NIM_LIMIT, "memory limit of 1 MiB"},
                 {6, NIM_CYCLE, " 0 can be reached from itself"},
                 {10, NIM_LIMIT, "may never end"}};
    nim_options options = {.size = sizeof options, .memory_limit = 1 << 20};
    nim_game *g =
        make((nim_definition){.list = misbehave, .width = 2}, (nim_convention)_i, &options);
    nim_error error;
    bool won;
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        GIVES(nim_game_wins(g, CONFIG(cases[i / 2].start, 0), &won), cases[i / 2].status);
        nim_game_failure(g, cases[i / 2].status, &error);
        EXPECT(strstr(error.message, cases[i / 2].cause), "%s", error.message);
        ck_assert(game_wins(g, CONFIG(1, 0)) == (_i == NIM_MISERE));
    }
    GIVES(nim_game_wins(g, CONFIG(1), &won), NIM_BAD_INPUT);
    nim_game_free(g);
    GIVES(nim_game_from_callback(&(nim_definition){0}, NIM_NORMAL, NULL, &g), NIM_BAD_INPUT);
}
END_TEST

enum { EDGES = 40 };

static nim_status follow_edges(void *user, nim_config token, nim_choices *choices)
{
    const nim_heap *ends = user;
    for (size_t i = 0; i < EDGES; i++)
        if (ends[2 * i] == token.heaps[0]) nim_choices_add(choices, &ends[2 * i + 1], 1);
    return NIM_OK;
}

static void expect_same_winners(nim_game *a, nim_game *b, nim_config position)
{
    nim_successors *left, *right;
    nim_config x, y;
    OK(nim_game_winning_moves(a, position, &left));
    OK(nim_game_winning_moves(b, position, &right));
    for (nim_status status = NIM_OK; status == NIM_OK;) {
        status = nim_successors_next(left, &x);
        GIVES(nim_successors_next(right, &y), status);
        EXPECT(status == NIM_NO_MOVE || nim_same_config(x, y), "%s", show(position).text);
    }
    nim_successors_free(left);
    nim_successors_free(right);
}

START_TEST(a_graph_plays_as_its_edges_do_by_callback)
{
    for (uint64_t round = 0, seed = 5; round < 40; round++) {
        nim_heap ends[2 * EDGES], tokens[3];
        for (size_t i = 0; i < EDGES; i++) {
            const nim_heap from = 1 + draw(&seed, 16);
            ends[2 * i] = nim_mix(from);
            ends[2 * i + 1] = nim_mix(draw(&seed, from));
        }
        const nim_convention convention = (nim_convention)(round % 2);
        nim_game *graph,
            *listed = make((nim_definition){.list = follow_edges, .user = ends, .width = 1},
                           convention, NULL);
        OK(nim_game_from_edges(ends, EDGES, convention, NULL, &graph, NULL));
        for (size_t i = 0; i < 30; i++) {
            const nim_config position = {tokens, i % 4};
            for (size_t t = 0; t < position.count; t++) tokens[t] = ends[draw(&seed, COUNT(ends))];
            ck_assert(game_wins(graph, position) == game_wins(listed, position));
            ck_assert(game_value(graph, position) == game_value(listed, position));
            expect_same_winners(graph, listed, position);
        }
        nim_game_free(graph);
        nim_game_free(listed);
    }
}
END_TEST

START_TEST(a_long_path_is_solved_and_a_cycle_is_named)
{
    enum { LENGTH = 300000 };
    static nim_heap ends[2 * LENGTH];
    for (size_t i = 0; i < LENGTH; i++) ends[2 * i] = i, ends[2 * i + 1] = i + 1;
    nim_game *g;
    nim_error error;
    OK(nim_game_from_edges(ends, LENGTH, NIM_NORMAL, NULL, &g, NULL));
    ck_assert(!game_wins(g, CONFIG(0)) && game_wins(g, CONFIG(1)));
    nim_game_free(g);
    ends[2 * LENGTH - 1] = 77;
    GIVES(nim_game_from_edges(ends, LENGTH, NIM_NORMAL, NULL, &g, &error), NIM_CYCLE);
    ck_assert(!g && strstr(error.message, "vertex 77 "));
}
END_TEST

static nim_status step_down(void *stride, nim_config at, nim_choices *choices)
{
    for (nim_heap step = *(nim_heap *)stride, i = 1; i <= 2 && at.heaps[0] >= i * step; i++)
        nim_choices_add(choices, &(nim_heap){at.heaps[0] - i * step}, 1);
    return NIM_OK;
}

static nim_status fail_with_overflow(void *user, nim_config at, nim_choices *choices)
{
    (void)user, (void)at, (void)choices;
    return NIM_OVERFLOW;
}

START_TEST(a_sum_passes_on_the_failure_of_a_part)
{
    nim_game *parts[] = {make((nim_definition){.list = fail_with_overflow}, NIM_NORMAL, NULL),
                         parse_game("nim", NIM_NORMAL, NULL)},
             *sum;
    nim_successors *moves;
    nim_config after;
    OK(nim_game_sum(parts, 2, NIM_NORMAL, NULL, &sum));
    OK(nim_game_moves(sum, CONFIG(1, 1, 1, 1), &moves));
    GIVES(nim_successors_next(moves, &after), NIM_OVERFLOW);
    nim_successors_free(moves);
    nim_game_free(sum);
    for (size_t i = 0; i < 2; i++) nim_game_free(parts[i]);
}
END_TEST

START_TEST(the_best_move_takes_memory_linear_in_the_position)
{
    static nim_heap heaps[1001];
    for (size_t i = 0; i < COUNT(heaps); i++) heaps[i] = 1 + (i == 1000);
    nim_game *g =
        make((nim_definition){.list = step_down, .user = &(nim_heap){1}, .width = 1}, NIM_NORMAL,
             &(nim_options){.size = sizeof(nim_options), .memory_limit = 1 << 17});
    nim_config after;
    OK(nim_game_best_move(g, (nim_config){heaps, COUNT(heaps)}, &after, NULL));
    ck_assert_uint_eq(after.heaps[1000], 0);
    OK(nim_game_check_move(g, (nim_config){heaps, COUNT(heaps)}, after, NULL));
    nim_game_free(g);
}
END_TEST

START_TEST(earlier_questions_give_way_at_the_memory_limit)
{
    nim_heap stride = 1000;
    nim_game *g = make((nim_definition){.list = step_down, .user = &stride}, NIM_NORMAL,
                       &(nim_options){.size = sizeof(nim_options), .memory_limit = 1 << 17});
    /* No two of these share a position, and one call asks about them all. */
    nim_losses *losses;
    uint64_t count;
    OK(nim_game_losses(g, 1, 300 * stride, 300 * stride + 99, &losses));
    OK(nim_losses_count(losses, &count));
    ck_assert_uint_eq(count, 100);
    nim_losses_free(losses);
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, earlier_questions_give_way_at_the_memory_limit);
    tcase_add_test(tests, published_answers_come_out);
    tcase_add_test(lengthy, project_euler_260_comes_out);
    tcase_add_test(tests, random_games_have_the_values_of_the_definition);
    tcase_add_loop_test(tests, a_long_game_needs_no_stack_and_survives_cancels, 0, 2);
    tcase_add_loop_test(tests, a_bad_game_gets_its_cause, 0, 2);
    tcase_add_test(tests, a_sum_passes_on_the_failure_of_a_part);
    tcase_add_test(tests, the_best_move_takes_memory_linear_in_the_position);
    tcase_add_test(tests, a_graph_plays_as_its_edges_do_by_callback);
    tcase_add_test(tests, a_long_path_is_solved_and_a_cycle_is_named);
}
