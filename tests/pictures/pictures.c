/* Pictures that are cancelled at every tick come out as they do in one go. */
#include "support.h"

static void draw_both(const nim_options *options, buffer *out)
{
    nim_game *g = parse_game("kayles", NIM_NORMAL, options);
    nim_diagram *diagram;
    if (options) {
        /* What these leave standing must not get into the others. */
        GIVES(nim_draw_values(nim_game_solver(g), 1, 3000000, write_buffer, out), NIM_CANCELLED);
        GIVES(nim_game_diagram(g, CONFIG(23), 99999, &diagram), NIM_CANCELLED);
    }
    PERSIST(nim_draw_values(nim_game_solver(g), 0, 3000000, write_buffer, out));
    PERSIST(nim_game_diagram(g, CONFIG(3, 0, 19), 99999, &diagram));
    OK(nim_draw_diagram(diagram, NIM_DOT, write_buffer, out));
    nim_diagram_free(diagram);
    if (options) GIVES(nim_game_diagram(g, CONFIG(23), 99999, &diagram), NIM_CANCELLED);
    nim_game_free(g);
}

static void plot_each(const nim_options *options, buffer *out)
{
    nim_game *pairs = parse_game("vector:(1,0),(2,3)*", NIM_NORMAL, options),
             *single = parse_game("vector:(1),(4)", NIM_NORMAL, options);
    const nim_config first = CONFIG(0, 5), last = CONFIG(600, 200);
    if (options) {
        GIVES(nim_game_plot(pairs, CONFIG(0, 0), last, NIM_PLOT_LOSSES, write_buffer, out),
              NIM_CANCELLED);
        GIVES(nim_game_plot(single, CONFIG(1), CONFIG(90000), 0, write_buffer, out), NIM_CANCELLED);
    }
    PERSIST(nim_game_plot(pairs, first, last, NIM_PLOT_LOSSES, write_buffer, out));
    if (options)
        GIVES(nim_game_plot(pairs, first, last, NIM_PLOT_LOSSES, write_buffer, out), NIM_CANCELLED);
    PERSIST(nim_game_plot(pairs, first, last, NIM_PLOT_VALUES, write_buffer, out));
    PERSIST(nim_game_plot(single, CONFIG(0), CONFIG(90000), 0, write_buffer, out));
    nim_game_free(pairs);
    nim_game_free(single);
}

START_TEST(a_cancelled_picture_goes_on)
{
    size_t calls = 0;
    buffer whole = {0}, sliced = {0};
    void (*make)(const nim_options *, buffer *) = _i ? plot_each : draw_both;
    make(NULL, &whole);
    make(&(nim_options){.size = sizeof(nim_options),
                        .progress = cancel_always,
                        .progress_user = &calls},
         &sliced);
    ck_assert_uint_gt(calls, 10);
    ck_assert_uint_eq(whole.size, sliced.size);
    ck_assert(memcmp(whole.bytes, sliced.bytes, whole.size) == 0);
    free(whole.bytes);
    free(sliced.bytes);
}
END_TEST

static nim_status list_kayles(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    for (nim_heap take = 1; take <= 2 && take <= at.heaps[0]; take++)
        for (nim_heap left = 0; left <= at.heaps[0] - take; left++)
            nim_choices_add(choices, (nim_heap[]){left, at.heaps[0] - take - left}, 2);
    return NIM_OK;
}

START_TEST(a_cancelled_map_meets_the_memory_limit_in_the_end)
{
    const nim_definition d = {sizeof d, list_kayles, .width = 1, .ends = 1};
    for (size_t limit = 40000; limit < 130000; limit += 29000) {
        const nim_options options = {.size = sizeof options,
                                     .memory_limit = limit,
                                     .progress = cancel_always,
                                     .progress_user = &(size_t){0}};
        nim_game *g;
        buffer out = {0};
        OK(nim_game_from_callback(&d, NIM_MISERE, &options, &g));
        for (int tries = 0; nim_game_plot(g, CONFIG(0, 0), CONFIG(10, 10), 0, write_buffer, &out) ==
                            NIM_CANCELLED;)
            ck_assert_int_lt(++tries, 50);
        free(out.bytes);
        nim_game_free(g);
    }
}
END_TEST

START_TEST(a_plot_of_the_wrong_shape_is_refused)
{
    nim_game *g = parse_game("wythoff", NIM_NORMAL, NULL),
             *sum = parse_game("nim;", NIM_NORMAL, NULL);
    const nim_config corners[][2] = {{CONFIG(0), CONFIG(5)},
                                     {CONFIG(0), CONFIG(5, 5)},
                                     {CONFIG(0, 0, 0), CONFIG(5, 5, 5)},
                                     {CONFIG(0, 6), CONFIG(5, 5)},
                                     {CONFIG(0, 0), CONFIG(5, (nim_heap)1 << 32)}};
    buffer out = {0};
    for (size_t i = 0; i < COUNT(corners); i++)
        GIVES(nim_game_plot(g, corners[i][0], corners[i][1], 0, write_buffer, &out), NIM_BAD_INPUT);
    GIVES(nim_game_plot(g, CONFIG(0, 0), CONFIG(5, 5), 2, write_buffer, &out), NIM_BAD_INPUT);
    GIVES(nim_game_plot(sum, CONFIG(0, 0), CONFIG(5, 5), 0, write_buffer, &out), NIM_BAD_INPUT);
    GIVES(nim_game_plot(nim_game_part(sum, 0), corners[2][0], corners[2][1], 0, write_buffer, &out),
          NIM_BAD_INPUT);
    ck_assert_uint_eq(out.size, 0);
    nim_game_free(g);
    nim_game_free(sum);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_cancelled_map_meets_the_memory_limit_in_the_end);
    tcase_add_test(tests, a_plot_of_the_wrong_shape_is_refused);
    tcase_add_loop_test(tests, a_cancelled_picture_goes_on, 0, 2);
}
