/* The reach of the stubborn level. game/remoteness.c holds its moves against the definition. */
#include "support.h"

static bool fell_back;

static nim_move choice(nim_config start, nim_level level, nim_options options)
{
    options.size = sizeof options;
    game g = open_game_with("nim", NIM_MISERE, &options);
    nim_match *match;
    nim_move move;
    OK(nim_match_new(g.solver, start, &match));
    PERSIST(nim_match_choose(match, level, 5, &move));
    fell_back = nim_match_fell_back(match);
    nim_match_free(match);
    close_game(g);
    return move;
}

START_TEST(past_its_search_it_plays_as_the_perfect_level)
{
    size_t calls = 0;
    const nim_options cancelled = {.progress = cancel_always, .progress_user = &calls};
    const nim_config huge = CONFIG(1000000000000, 1000000000000), medium = CONFIG(40, 40, 9, 9);
    nim_move perfect = choice(huge, NIM_LEVEL_PERFECT, cancelled),
             stubborn = choice(huge, NIM_LEVEL_STUBBORN, cancelled);
    ck_assert(fell_back && same_move(&perfect, &stubborn));

    perfect = choice(medium, NIM_LEVEL_PERFECT, cancelled);
    ck_assert(!fell_back);
    stubborn = choice(medium, NIM_LEVEL_STUBBORN, (nim_options){.memory_limit = 20000});
    ck_assert(fell_back && same_move(&perfect, &stubborn));
    calls = 0;
    stubborn = choice(medium, NIM_LEVEL_STUBBORN, cancelled);
    const nim_move calm = choice(medium, NIM_LEVEL_STUBBORN, (nim_options){0});
    ck_assert(!fell_back && calls > 0 && same_move(&calm, &stubborn) &&
              !same_move(&perfect, &stubborn));
}
END_TEST

START_TEST(a_cancelled_choice_is_dropped_when_the_position_changes)
{
    size_t calls = 0;
    const nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    const nim_config start = CONFIG(40, 40, 9, 9), next = CONFIG(40, 40, 9, 2);
    game g = open_game_with("nim", NIM_MISERE, &options);
    nim_match *match;
    nim_move move;
    OK(nim_match_new(g.solver, start, &match));
    if (_i) OK(nim_match_play_to(match, next, NULL));
    GIVES(nim_match_choose(match, NIM_LEVEL_STUBBORN, 5, &move), NIM_CANCELLED);
    OK(_i ? nim_match_undo(match) : nim_match_play_to(match, next, NULL));
    PERSIST(nim_match_choose(match, NIM_LEVEL_STUBBORN, 5, &move));
    const nim_move afresh = choice(_i ? start : next, NIM_LEVEL_STUBBORN, (nim_options){0});
    ck_assert(same_move(&move, &afresh));
    nim_match_free(match);
    close_game(g);
}
END_TEST

/* From 10 the game goes on at 1 or at 7, and then counts down. */
static nim_status fork_and_count_down(void *user, nim_config at, nim_choices *choices)
{
    (void)user;
    if (at.heaps[0] == 10) nim_choices_add(choices, &(nim_heap){1}, 1);
    if (at.heaps[0] > 0)
        nim_choices_add(choices, &(nim_heap){at.heaps[0] == 10 ? 7 : at.heaps[0] - 1}, 1);
    return NIM_OK;
}

static size_t keep_parity(void *user, nim_heap *heaps, size_t count)
{
    (void)user;
    if (heaps[0] < 10) heaps[0] %= 2;
    return count;
}

START_TEST(positions_that_play_alike_may_last_differently)
{
    const nim_definition d = {
        .size = sizeof d, .list = fork_and_count_down, .canonical = keep_parity};
    nim_game *g;
    nim_match *match;
    nim_config after;
    OK(nim_game_from_callback(&d, NIM_NORMAL, NULL, &g));
    OK(nim_match_from_game(g, CONFIG(10), &match));
    OK(nim_match_choose_to(match, NIM_LEVEL_STUBBORN, 1, &after));
    ck_assert_uint_eq(after.heaps[0], 7);
    nim_match_free(match);
    nim_game_free(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_cancelled_choice_is_dropped_when_the_position_changes, 0, 2);
    tcase_add_test(tests, positions_that_play_alike_may_last_differently);
    tcase_add_test(tests, past_its_search_it_plays_as_the_perfect_level);
}
