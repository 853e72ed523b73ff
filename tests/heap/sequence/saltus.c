/* Periods of codes with a saltus or a tail: their proofs, their moves, and conjectures. */
#include "heap/sequence/period/pattern.h"
#include "heap/sequence/period/profiles.h"
#include "heap/solver/solver.h"
#include "support.h"

static bool has_period(game g, nim_heap last, nim_period *p)
{
    OK(nim_find_period(g.solver, last, p));
    return p->period > 0;
}

/* The same rules' values from a solver that never looks for a period. */
static uint64_t *computed_values(const char *text, size_t count)
{
    game g = open_game(text, NIM_NORMAL);
    uint64_t *values = malloc(count * sizeof *values);
    g.solver->sequence.looked = count;
    OK(nim_heap_values(g.solver, 0, count, values));
    ck_assert_uint_eq(nim_solver_statistic(g.solver, NIM_STAT_VALUES), count);
    close_game(g);
    return values;
}

static words plain_code(uint64_t *seed, bool tail)
{
    words w;
    const unsigned kinds = tail ? 4U << draw(seed, 3) : 16;
    sprintf(w.text, tail ? "%c.%X[%X%X]" : "%c.%X%X%X", draw(seed, 6) ? '0' : '4',
            (unsigned)draw(seed, kinds), (unsigned)draw(seed, kinds),
            tail ? 1 + (unsigned)draw(seed, kinds - 1) : 8 + (unsigned)draw(seed, 8));
    return w;
}

/* Asks in small steps, so as to get a claim about as soon as one is allowed. */
START_TEST(a_proved_period_holds_far_past_its_proof)
{
    size_t rising = 0, flat = 0;
    for (uint64_t seed = 40 + (uint64_t)_i, round = 0; round < 120; round++) {
        const words code = plain_code(&seed, _i == 1);
        game g = open_game(code.text, NIM_NORMAL);
        nim_period p = {0};
        for (nim_heap last = 4; last < 300 && !has_period(g, last, &p);) last += 3;
        if (p.period > 0 && !nim_values_formula(g.solver)) {
            const size_t count = 5 * (size_t)p.checked_to + 50;
            uint64_t *values = computed_values(code.text, count);
            for (nim_heap heap = 0; heap < count; heap++)
                EXPECT(value_of(g, heap) == values[heap], "%s at %d", code.text, (int)heap);
            free(values);
            ++*(p.saltus > 0 ? &rising : &flat);
        }
        close_game(g);
    }
    ck_assert_msg(rising >= 5 && flat >= 1, "%zu with a saltus, %zu without", rising, flat);
}
END_TEST

/* The bound is recomputed from the definition of a profile, for one part and for two. */
static uint64_t profile_of(unsigned parts, unsigned high, unsigned value)
{
    uint64_t types = 0;
    for (unsigned a = 0; a <= (parts == 2 ? high + 1 : 0); a++) {
        const unsigned b = a ^ value;
        const int gap = (int)high - (int)(a + b);
        if (gap >= -1) types |= 1U << (4 * NIM_MIN(gap + 1, (int)parts + 2) + (a > 0) + (b > 0));
    }
    return types;
}

START_TEST(every_profile_includes_one_within_the_bound)
{
    const unsigned parts = 1 + (unsigned)_i;
    nim_context context;
    uint64_t bound;
    OK(nim_context_init(&context, NULL));
    OK(nim_profile_bound(parts, 1, true, &context, &bound));
    ck_assert_uint_lt(bound, 16);
    for (unsigned high = 1; high < 200; high++)
        for (unsigned value = 0; value <= high; value++) {
            const uint64_t own = profile_of(parts, high, value);
            uint64_t seen = 0;
            bool included = false;
            for (unsigned x = 1; x <= bound; x++)
                for (unsigned v = value < high ? 0 : x; v < x + (value == high); v++) {
                    included |= (profile_of(parts, x, v) & ~own) == 0;
                    seen |= profile_of(parts, x, v);
                }
            EXPECT(included && (value < high || (own & ~seen) == 0), "%u, %u", high, value);
        }
}
END_TEST

static const char *const lifted[] = {"0.8",     "0.3F",   "0.F8",    "0.A8",    "0.GF",
                                     "0.3[03]", "0.[2]",  "4.0[04]", "0.1[04]", "C.[F]",
                                     "0.[006]", "0.[C7]", "0.28",    "0.7[01]", "0.07[0002]"};

/* Holds the lifting, called directly, against a walk of all options. Returns how many it found. */
static size_t expect_lifted(const nim_sequence *sequence, nim_heap heap, uint64_t value)
{
    nim_walk all, quick;
    nim_walk_init(&all, sequence->context, sequence->rules);
    nim_walk_init(&quick, sequence->context, sequence->rules);
    OK(nim_walk_start(&all, heap));
    OK(nim_walk_start(&quick, heap));
    size_t found = 0;
    for (; found < 30; found++) {
        bool more;
        while ((more = nim_walk_next(&all)) && nim_move_value(sequence, &all.move) != value) {
        }
        GIVES(nim_lift_find(sequence, &quick, value), more ? NIM_OK : NIM_NO_MOVE);
        if (!more) break;
        EXPECT(same_move(&all.move, &quick.move), "%s, heap %d", nim_rules_text(sequence->rules),
               (int)heap);
    }
    /* A walk that has ended stays so, whatever is sought. */
    for (uint64_t other = 0; found < 30 && other < 4; other++)
        GIVES(nim_lift_find(sequence, &quick, other), NIM_NO_MOVE);
    return found;
}

START_TEST(lifting_finds_the_options_of_a_value_in_order)
{
    game g = open_game(lifted[_i], NIM_NORMAL);
    nim_period p;
    ck_assert_msg(has_period(g, 3000, &p), "%s", lifted[_i]);
    size_t found = 0;
    for (uint64_t seed = 41, round = 0; round < 60; round++) {
        const nim_heap heap =
            round < 12 ? round : draw(&seed, nim_most_parts(g.rules) > 2 ? 75 : 300);
        found += expect_lifted(&g.solver->sequence, heap, draw(&seed, value_of(g, heap) + 3));
    }
    ck_assert_uint_gt(found, 15);
    close_game(g);
}
END_TEST

/* It needs only a pattern, so made-up ones reach codes that have no proved period. */
START_TEST(lifting_serves_any_pattern_and_up_to_eight_parts)
{
    static const char *const codes[] = {"0.[{8}]", "0.{1,8}[0{2,7}]", "4.[V]", "C.3[71]"};
    game g = open_game(codes[_i], NIM_NORMAL);
    size_t found = 0;
    for (uint64_t seed = 43, round = 0; round < 40; round++) {
        uint16_t values[4] = {0};
        for (size_t n = 1; n < COUNT(values); n++) values[n] = (uint16_t)draw(&seed, 4);
        nim_sequence made = {
            .context = &g.solver->context, .rules = g.rules, .store.values = values};
        made.period = (nim_period){
            .period = 1 + round % 2, .preperiod = 1 + round / 2 % 2, .saltus = round % 3};
        made.store.count = (size_t)(made.period.preperiod + made.period.period);
        const nim_heap heap = 9 + draw(&seed, 5);
        found += expect_lifted(&made, heap, draw(&seed, 4));
    }
    ck_assert_uint_gt(found, 15);
    close_game(g);
}
END_TEST

START_TEST(no_option_follows_taking_all_of_the_largest_heap)
{
    game g = open_game("0.[73]", NIM_NORMAL);
    nim_period p;
    nim_walk walk;
    ck_assert(has_period(g, 300, &p));
    nim_walk_init(&walk, &g.solver->context, g.rules);
    OK(nim_walk_start(&walk, UINT64_MAX));
    nim_walk_place(&walk, UINT64_MAX, &(nim_move){0});
    GIVES(nim_lift_find(&g.solver->sequence, &walk, 0), NIM_NO_MOVE);
    close_game(g);
}
END_TEST

START_TEST(huge_heaps_move_to_every_lower_value_though_always_cancelled)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(lifted[_i], NIM_NORMAL, &options);
    for (uint64_t seed = 42, round = 0; round < 6; round++) {
        const nim_config config = CONFIG(1000000000000000000 + draw(&seed, (uint64_t)1 << 60));
        uint64_t own, left;
        nim_move move;
        PERSIST(nim_value(g.solver, config, &own));
        if (own == 0) continue;
        const uint64_t value = draw(&seed, own);
        PERSIST(nim_move_to_value(g.solver, config, value, &move));
        OK(nim_check_move(g.rules, config, &move, NULL));
        OK(nim_value(g.solver, (nim_config){move.parts, move.part_count}, &left));
        ck_assert_uint_eq(left, value);
    }
    close_game(g);
}
END_TEST

/* In C.[F] the values rise by 2 a heap. */
START_TEST(values_past_64_bits_are_an_overflow)
{
    game g = open_game("C.[F]", NIM_NORMAL);
    const nim_heap fits = 100 + (UINT64_MAX - value_of(g, 100)) / 2;
    uint64_t value;
    bool won;
    nim_period p;
    GIVES(nim_wins(g.solver, CONFIG(fits + 1), &won), NIM_OVERFLOW);
    GIVES(nim_heap_values(g.solver, fits + 1, 1, &value), NIM_OVERFLOW);
    GIVES(nim_stream_values(g.solver, fits + 1, fits + 1, &value, &(size_t){1}), NIM_OVERFLOW);
    ck_assert_uint_ge(value_of(g, fits), UINT64_MAX - 1);
    OK(nim_stream_period(g.solver, UINT64_MAX, &p));
    ck_assert_uint_eq(p.saltus, 2);
    close_game(g);
}
END_TEST

START_TEST(a_conjecture_is_never_used)
{
    game g = open_game("0.F6", NIM_NORMAL);
    nim_period seen, proved;
    OK(nim_conjecture_period(g.solver, 1900, &seen));
    ck_assert(seen.period == 43 && seen.preperiod == 604 && seen.saltus == 32);
    ck_assert(seen.checked_to == 1900 && !has_period(g, 1900, &proved));
    nim_heap heap = 1901;
    while (heap < 4000 && value_of(g, heap) == value_of(g, heap - 43) + 32) heap++;
    ck_assert_uint_lt(heap, 4000);
    OK(nim_conjecture_period(g.solver, heap, &seen));
    ck_assert_uint_eq(seen.period, 0);
    close_game(g);
}
END_TEST

/* cancel_always refuses progress past its total, which here is not the heap last asked for. */
START_TEST(a_look_at_all_values_held_reports_sound_progress)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with("take:squares", NIM_NORMAL, &options);
    nim_period p = {0};
    value_of(g, 200);
    g.solver->context.work += 1 << 22;
    nim_sequence *s = &g.solver->sequence;
    GIVES(nim_guess_pattern(&s->store, s->context, &s->guess, 1, &p), NIM_CANCELLED);
    close_game(g);
}
END_TEST

START_TEST(any_rules_may_have_a_conjecture)
{
    game g = open_game("take:squares", NIM_NORMAL), demanding = open_game("0.7!", NIM_NORMAL);
    nim_period p;
    OK(nim_conjecture_period(g.solver, 500, &p));
    ck_assert(p.period == 0 && p.checked_to == 500 && !p.provable);
    OK(nim_conjecture_period(demanding.solver, 30, &p));
    ck_assert_uint_eq(p.period, 0);
    OK(nim_conjecture_period(demanding.solver, 500, &p));
    ck_assert(p.period == 2 && !p.provable);
    close_game(g);
    close_game(demanding);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_proved_period_holds_far_past_its_proof, 0, 2);
    tcase_add_loop_test(tests, every_profile_includes_one_within_the_bound, 0, 2);
    tcase_add_loop_test(tests, lifting_finds_the_options_of_a_value_in_order, 0, COUNT(lifted));
    tcase_add_loop_test(tests, huge_heaps_move_to_every_lower_value_though_always_cancelled, 0,
                        COUNT(lifted));
    tcase_add_loop_test(tests, lifting_serves_any_pattern_and_up_to_eight_parts, 0, 4);
    tcase_add_test(tests, no_option_follows_taking_all_of_the_largest_heap);
    tcase_add_test(tests, a_look_at_all_values_held_reports_sound_progress);
    tcase_add_test(tests, values_past_64_bits_are_an_overflow);
    tcase_add_test(tests, a_conjecture_is_never_used);
    tcase_add_test(tests, any_rules_may_have_a_conjecture);
}
