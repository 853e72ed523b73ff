/* Canonical forms, and the heaps that they show to be equal. */
#include "search/forms.h"

#include "heap/solver/solver.h"
#include "support.h"

/* The forms of all games whose options are among these, in the order of the subsets. */
static size_t add_day(nim_forms *forms, size_t count)
{
    for (uint32_t subset = 0; subset < 1U << count; subset++) {
        uint32_t options[32], form, taken = 0;
        for (uint32_t i = 0; i < count; i++)
            if (subset >> i & 1) options[taken++] = i;
        OK(nim_fold_forms(forms, options, taken, &form));
    }
    return forms->options.count;
}

/* Conway counts 1, 2, 3, 5 and 22 misere games born by days 0 to 4. */
START_TEST(the_games_of_each_day_are_conways)
{
    nim_context context;
    OK(nim_context_init(&context, NULL));
    nim_forms forms = {.context = &context};
    static const size_t counts[] = {1, 2, 3, 5, 22};
    for (size_t day = 0, count = 0; day < COUNT(counts); day++) {
        count = add_day(&forms, count);
        ck_assert_uint_eq(count, counts[day]);
    }
    OK(nim_pair_forms(&forms));
    for (uint32_t form = 0; form < forms.options.count; form++) {
        ck_assert_uint_ne(forms.of[form].partner, form);
        ck_assert_uint_eq(forms.of[forms.of[form].partner].partner, form);
    }
    uint32_t three;
    OK(nim_fold_forms(&forms, (uint32_t[]){2, 0, 1, 2}, 4, &three));
    ck_assert(forms.of[0].partner == 1 && forms.of[2].partner == three);
    nim_forms_release(&forms);
    ck_assert_uint_eq(context.held, 0);
}
END_TEST

START_TEST(heaps_of_dawsons_kayles_have_their_known_forms)
{
    /* They are Nim heaps of 0, 0, 1, 1, 2, 0, 3 and 1. */
    static const char *const rows[] = {"", "", "2", "2", "4", "", "2 4", "2"};
    game g = open_game("0.07", NIM_MISERE);
    OK(nim_wins_bruteforce(g.solver, CONFIG(20), &(bool){0}));
    for (nim_heap heap = 0; heap < COUNT(rows); heap++) {
        nim_heap equal[NIM_EQUIVALENT_ROWS];
        char text[16];
        const size_t count =
            nim_equivalent_rows(&g.solver->search.equivalents, CONFIG(heap), equal);
        nim_config_format((nim_config){equal, count}, text, sizeof text);
        ck_assert_str_eq(text, rows[heap]);
    }
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_games_of_each_day_are_conways);
    tcase_add_test(tests, heaps_of_dawsons_kayles_have_their_known_forms);
}
