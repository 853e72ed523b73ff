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

START_TEST(a_cancelled_picture_goes_on)
{
    size_t calls = 0;
    buffer whole = {0}, sliced = {0};
    draw_both(NULL, &whole);
    draw_both(&(nim_options){.size = sizeof(nim_options),
                             .progress = cancel_always,
                             .progress_user = &calls},
              &sliced);
    ck_assert(calls > 20 && whole.size == sliced.size);
    ck_assert(memcmp(whole.bytes, sliced.bytes, whole.size) == 0);
    free(whole.bytes);
    free(sliced.bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_cancelled_picture_goes_on);
}
