/* The very heap at which a period is first proved. Sooner is unsound, however often the period
 * turns out true, so each test here states the bound of docs/periods.md afresh, in its letters. */
#include "heap/sequence/period/pattern.h"
#include "heap/sequence/period/profiles.h"
#include "heap/solver/solver.h"
#include "support.h"

/* Asks heap by heap. The period is 0 if there is no proof by heap `most`. */
static nim_period first_proof(game g, nim_heap most)
{
    nim_period p = {0};
    for (nim_heap last = 1; last <= most && p.period == 0; last++) {
        OK(nim_find_period(g.solver, last, &p));
        const nim_repeat *r = &g.solver->sequence.repeat;
        EXPECT(r->most == 0 || r->most + r->length + r->steps <= r->count,
               "it may read before heap 0");
    }
    return p;
}

static uint64_t stride_of(nim_code code, uint64_t period)
{
    uint64_t stride = period;
    while (code.tail > 0 && stride % code.tail != 0) stride += period;
    return stride;
}

/* The last heap that the table of windows asks for. */
static nim_heap window_end(const nim_rules *rules, nim_period found)
{
    const nim_ranges set = nim_ranges_of(rules);
    const nim_code code = nim_code_of(rules);
    const uint64_t p = found.period, h = nim_most_parts(rules), q = NIM_MAX(found.preperiod, 1);
    if (nim_is_all_but(rules)) return found.preperiod + 2 * (set.at[set.count - 1].low - 1) + p;
    if (set.count > 0) return found.preperiod + set.at[set.count - 1].high + p - 1;
    if (code.tail == 0) return NIM_MAX(h, 2) * (q + p) + (code.count - 1) - 1;
    const uint64_t stride = stride_of(code, p);
    /* Such a period must first be seen: three times, and in the last half of the values. */
    const nim_heap seen = NIM_MAX(3 * p - 1, 2 * (found.preperiod + p) - 1);
    return NIM_MAX(h * (q + stride) + (code.count - code.tail) + stride - 1, seen);
}

START_TEST(a_period_is_proved_just_when_its_window_is_held)
{
    size_t claims = 0, tails = 0;
    for (uint64_t seed = 50, round = 0; round < (_i < 2 ? 200 : 1500); round++) {
        const words text =
            _i == 2 ? random_code(&seed) : random_list(&seed, _i ? "allbut:" : "take:", 9);
        game g = open_game(text.text, NIM_NORMAL);
        const nim_period p = first_proof(g, _i == 2 ? 50 : 300);
        if (p.period > 0 && !nim_values_formula(g.solver) &&
            (p.saltus == 0 || nim_is_all_but(g.rules))) {
            EXPECT(p.checked_to == window_end(g.rules, p), "%s at %d, not %d", text.text,
                   (int)p.checked_to, (int)window_end(g.rules, p));
            claims++;
            tails += nim_code_of(g.rules).tail > 0;
        }
        close_game(g);
    }
    EXPECT(claims > 100 && (_i < 2 || tails > 10), "%zu claims, %zu tails", claims, tails);
}
END_TEST

static uint64_t bound_of(size_t parts, uint64_t modulus, bool tail)
{
    nim_context context;
    uint64_t bound;
    OK(nim_context_init(&context, NULL));
    OK(nim_profile_bound(parts, modulus, tail, &context, &bound));
    return bound;
}

/* F(n), from its first q + p values. */
static int64_t pattern_at(const nim_store *store, nim_period f, uint64_t n)
{
    const uint64_t laps = n < f.preperiod ? 0 : (n - f.preperiod) / f.period;
    return (int64_t)(nim_store_get(store, (size_t)(n - laps * f.period)) + laps * f.saltus);
}

/* The last heap whose high part is at most W, or UINT64_MAX if there is no W. */
static nim_heap saltus_end(const nim_rules *rules, const nim_store *store, nim_period f)
{
    const nim_code code = nim_code_of(rules);
    const int64_t p = (int64_t)f.period, s = (int64_t)f.saltus, h = (int64_t)nim_most_parts(rules);
    const uint64_t stride = stride_of(code, f.period);
    const int64_t rise = s * (int64_t)stride / p, k = (int64_t)(code.count - code.tail);
    int64_t lo = 0, hi = 0, largest = 0;
    for (int64_t n = 0; n < (int64_t)(f.preperiod + stride); n++) {
        const int64_t value = pattern_at(store, f, (uint64_t)n);
        while (value * p - n * s < lo * p) lo--;
        while (value * p - n * s > hi * p) hi++;
        largest = NIM_MAX(largest, value);
    }
    int64_t block = h == 1 ? rise : 1, m = 1;
    while (block < rise || block <= largest || block * p < h * (hi - lo) * p + k * s) block *= 2;
    while (m * block % rise != 0) m++;
    const uint64_t w = bound_of((size_t)h, (uint64_t)m, code.tail > 0);
    if (w == UINT64_MAX) return w;
    nim_heap end = 0;
    for (nim_heap n = 0; n <= end + f.preperiod + f.period; n++)
        if (pattern_at(store, f, n) / block <= (int64_t)w) end = n;
    return end;
}

static const struct {
    const char *rules;
    nim_heap proved_at;
} rising[] = {{"0.8", 108},    {"0.28", 477},   {"0.3F", 2049}, {"0.F8", 434}, {"0.A8", 144},
              {"0.169", 3074}, {"0.9C", 1308},  {"0.GF", 480},  {"0.[2]", 8},  {"4.0[04]", 384},
              {"C.[F]", 36},   {"0.[006]", 96}, {"0.[C7]", 108}};

START_TEST(each_saltus_is_first_proved_at_its_heap)
{
    game g = open_game(rising[_i].rules, NIM_NORMAL);
    const nim_period p = first_proof(g, 6000);
    ck_assert_uint_gt(p.saltus, 0);
    ck_assert_uint_eq(p.checked_to, rising[_i].proved_at);
    ck_assert_uint_eq(p.checked_to, saltus_end(g.rules, &g.solver->sequence.store, p));
    close_game(g);
}
END_TEST

/* The values of 0.F6 follow a pattern for over a thousand heaps, and then leave it. */
START_TEST(the_false_period_of_0_F6_is_never_proved)
{
    game g = open_game("0.F6", NIM_NORMAL);
    ck_assert_uint_eq(first_proof(g, 2200).period, 0);
    close_game(g);
}
END_TEST

/* The test reads only the pattern, so made-up ones try each term of B where it decides. */
START_TEST(a_made_up_saltus_is_proved_just_when_the_theorem_holds)
{
    static const char *const codes[] = {"0.[2]",    "0.1[02]", "0.7",  "0.0000007",
                                        "0.3[007]", "4.[7]",   "0.0F", "0.[F]"};
    enum { MOST = 1 << 14 };
    static uint16_t values[MOST];
    game g = open_game(codes[_i], NIM_NORMAL);
    nim_sequence *sequence = &g.solver->sequence;
    size_t tried = 0;
    for (uint64_t seed = 51 + (uint64_t)_i, round = 0; round < 150; round++) {
        nim_period f = {.period = 1 + draw(&seed, 5)};
        f.preperiod = draw(&seed, 5);
        f.saltus = nim_most_parts(g.rules) > 2 ? 1U << draw(&seed, 3) : 1 + draw(&seed, 6);
        const uint64_t spread = 1 + draw(&seed, 9);
        nim_store store = {.values = values};
        for (size_t n = 1; n < f.preperiod + f.period; n++)
            values[n] =
                (uint16_t)draw(&seed, round % 2 ? spread : spread + n * f.saltus / f.period);
        const nim_heap end = saltus_end(g.rules, &store, f);
        if (end >= MOST || pattern_at(&store, f, end) > 60000) continue;
        for (size_t n = 0; n <= end; n++) values[n] = (uint16_t)pattern_at(&store, f, n);
        const size_t counts[] = {(size_t)(f.preperiod + f.period), (size_t)end, (size_t)end + 1};
        for (size_t i = 0; i < COUNT(counts); i++) {
            bool proved;
            sequence->store = (nim_store){.values = values, .count = counts[i]};
            OK(nim_saltus_is_proved(sequence, &f, &proved));
            EXPECT(proved == (counts[i] > end), "%s, round %d", codes[_i], (int)round);
        }
        tried++;
    }
    ck_assert_uint_gt(tried, 50);
    sequence->store = (nim_store){0};
    close_game(g);
}
END_TEST

START_TEST(a_block_past_32_bits_proves_nothing)
{
    game g = open_game("0.F", NIM_NORMAL);
    nim_sequence *sequence = &g.solver->sequence;
    uint32_t values[] = {0, 1U << 31, (1U << 31) + 1};
    bool proved;
    sequence->store = (nim_store){.values = values, .count = COUNT(values), .wide = true};
    OK(nim_saltus_is_proved(sequence, &(nim_period){.period = 1, .preperiod = 1, .saltus = 1},
                            &proved));
    ck_assert(!proved);
    sequence->store = (nim_store){0};
    close_game(g);
}
END_TEST

/* These are what the automaton gives, and saltus.c holds some against the definition of a profile.
 * A lower one needs a proof. The last two have too many types to try. */
START_TEST(the_automaton_keeps_its_bounds)
{
    static const struct {
        size_t parts;
        uint64_t modulus, finite, with_tail;
    } bounds[] = {{1, 1, 2, 3},
                  {1, 3, 4, 7},
                  {2, 1, 7, 7},
                  {2, 3, 15, 23},
                  {2, 5, 15, 156},
                  {2, 7, 63, 91},
                  {3, 1, 8, 8},
                  {3, 3, 63, 84},
                  {4, 1, 15, 15},
                  {5, 1, 31, 31},
                  {1, 16384, UINT64_MAX, UINT64_MAX},
                  {8, 255, UINT64_MAX, UINT64_MAX}};
    for (size_t i = 0; i < COUNT(bounds); i++) {
        ck_assert_uint_eq(bound_of(bounds[i].parts, bounds[i].modulus, false), bounds[i].finite);
        ck_assert_uint_eq(bound_of(bounds[i].parts, bounds[i].modulus, true), bounds[i].with_tail);
    }
    ck_assert_uint_eq(bound_of(3, 5, false), 257);
}
END_TEST

/* The value of each heap up to the one given fits 64 bits, and that of the next does not. */
START_TEST(a_pattern_fits_up_to_its_first_overflow)
{
    for (uint64_t seed = 52, round = 0; round < 300; round++) {
        uint16_t values[12];
        for (size_t n = 0; n < COUNT(values); n++) values[n] = (uint16_t)draw(&seed, 60);
        nim_sequence s = {.store = {.values = values}, .period.period = 1 + draw(&seed, 5)};
        s.period.preperiod = draw(&seed, 6);
        s.period.saltus = s.period.period + 1 + draw(&seed, 9);
        s.store.count = (size_t)(s.period.preperiod + s.period.period);
        const nim_heap last = nim_pattern_fits_to(&s.store, &s.period);
        for (nim_heap heap = last - s.period.period; heap <= last + 1; heap++)
            EXPECT((nim_sequence_value(&s, heap) < 1000) == (heap > last), "round %d", (int)round);
    }
}
END_TEST

/* In 0.7! the values alternate from the start. */
START_TEST(a_conjecture_needs_64_values)
{
    game g = open_game("0.7!", NIM_NORMAL);
    nim_period p;
    OK(nim_conjecture_period(g.solver, 62, &p));
    ck_assert_uint_eq(p.period, 0);
    OK(nim_conjecture_period(g.solver, 63, &p));
    ck_assert_uint_eq(p.period, 2);
    close_game(g);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_period_is_proved_just_when_its_window_is_held, 0, 3);
    tcase_add_loop_test(tests, each_saltus_is_first_proved_at_its_heap, 0, COUNT(rising));
    tcase_add_test(tests, the_false_period_of_0_F6_is_never_proved);
    tcase_add_loop_test(tests, a_made_up_saltus_is_proved_just_when_the_theorem_holds, 0, 8);
    tcase_add_test(tests, a_block_past_32_bits_proves_nothing);
    tcase_add_test(tests, the_automaton_keeps_its_bounds);
    tcase_add_test(tests, a_pattern_fits_up_to_its_first_overflow);
    tcase_add_test(tests, a_conjecture_needs_64_values);
}
