/* Quotients against search, against their definition, and against Sibert and Conway's rule. */
#include "core/context.h"
#include "support.h"

static const nim_quotient *quotient_of(game g, nim_heap last)
{
    const nim_quotient *q;
    PERSIST(nim_find_quotient(g.solver, last, &q));
    return q;
}

static size_t element_of(const nim_quotient *q, nim_config config)
{
    size_t element;
    OK(nim_quotient_element(q, config, &element));
    return element;
}

static size_t multiply_out(const nim_quotient *q, const uint32_t *word)
{
    size_t product = 0;
    for (size_t i = 0; i < q->generator_count; i++)
        for (uint32_t power = 0; power < word[i]; power++)
            product = nim_quotient_product(q, product, element_of(q, CONFIG(q->generators[i])));
    return product;
}

static void rewrite(const nim_quotient *q, uint32_t *word)
{
    const size_t width = q->generator_count;
    for (size_t r = 0; r < q->relation_count;) {
        const uint32_t *left = q->relations + 2 * r++ * width;
        size_t i = 0;
        while (i < width && word[i] >= left[i]) i++;
        if (i < width) continue;
        for (i = r = 0; i < width; i++) word[i] += left[width + i] - left[i];
    }
}

/* The words are the elements', the relations are complete, and no two elements are alike. */
static void expect_presentation(const nim_quotient *q)
{
    const size_t width = q->generator_count;
    size_t losing = 0;
    for (size_t a = 0; a < q->order; a++) {
        EXPECT(multiply_out(q, q->words + a * width) == a, "the word of %zu", a);
        losing += nim_quotient_loses(q, a);
        for (size_t b = a % 3; b < a; b += 3) {
            uint32_t word[64];
            for (size_t i = 0; i < width; i++)
                word[i] = q->words[a * width + i] + q->words[b * width + i];
            rewrite(q, word);
            EXPECT(memcmp(word, q->words + nim_quotient_product(q, a, b) * width,
                          width * sizeof *word) == 0,
                   "%zu times %zu", a, b);
        }
        for (size_t b = 0, c = 0; b < a; b++, c = 0) {
            while (c < q->order && nim_quotient_loses(q, nim_quotient_product(q, a, c)) ==
                                       nim_quotient_loses(q, nim_quotient_product(q, b, c)))
                c++;
            EXPECT(c < q->order, "%zu and %zu are alike", a, b);
        }
    }
    ck_assert_uint_eq(q->losing, losing);
}

static bool stop_in_the_end(void *calls, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return ++*(size_t *)calls % 3 != 0;
}

START_TEST(random_quotients_agree_with_search)
{
    size_t solved = 0, wild = 0;
    for (uint64_t seed = 1, round = 0; round < 150; round++) {
        size_t calls = 0;
        uint64_t listed = round;
        nim_options options = {
            .size = sizeof options, .progress = stop_in_the_end, .progress_user = &calls};
        game g = {0}, judge = {0};
        if (round % 10 == 0)
            OK(nim_rules_from_callback(list_at_random, &listed, NIM_MISERE, NULL, &g.rules));
        else OK(nim_rules_parse(random_code(&seed).text, NIM_MISERE, NULL, &g.rules, NULL));
        OK(nim_solver_new(g.rules, &options, &g.solver));
        OK(nim_solver_new_bruteforce(g.rules, NULL, &judge.solver));
        const nim_quotient *q;
        nim_find_quotient(g.solver, 40, &q);
        solved += q->period > 0;
        wild += q->order > 20;
        if (q->order < 100) expect_presentation(q);
        for (int trial = 0; trial < 40; trial++) {
            nim_heap heaps[9], left = 24;
            size_t rows = (size_t)draw(&seed, 9);
            for (size_t i = 0; i < rows; i++)
                left -= heaps[i] =
                    draw(&seed, 1 + (q->period > 0 ? left : NIM_MIN(left, q->last_heap)));
            const nim_config config = {heaps, rows};
            EXPECT(nim_quotient_loses(q, element_of(q, config)) != wins(judge, config), "%s: %s",
                   nim_rules_text(g.rules), show(config).text);
        }
        nim_solver_free(judge.solver);
        close_game(g);
    }
    EXPECT(solved > 10 && wild > 20, "%zu solved, %zu wild", solved, wild);
}
END_TEST

/* Half of the heaps have no move, large ones too. */
static nim_status list_sparsely(void *user, nim_heap heap, nim_listing *listing)
{
    uint64_t seed = *(uint64_t *)user * 1000 + heap;
    for (uint64_t count = draw(&seed, 2) ? 1 + draw(&seed, 3) : 0; count > 0; count--) {
        nim_heap parts[2] = {draw(&seed, heap)};
        parts[1] = draw(&seed, heap);
        nim_listing_add(listing, parts, 1 + (size_t)draw(&seed, 2));
    }
    return NIM_OK;
}

START_TEST(a_heap_without_a_move_stays_the_identity)
{
    for (uint64_t round = 0; round < 4000; round++) {
        nim_options options = {.size = sizeof options, .memory_limit = 1 << 17};
        game g;
        const nim_quotient *q;
        OK(nim_rules_from_callback(list_sparsely, &round, NIM_MISERE, NULL, &g.rules));
        OK(nim_solver_new(g.rules, &options, &g.solver));
        nim_find_quotient(g.solver, 16, &q);
        for (nim_heap heap = 0; heap <= q->last_heap; heap++) {
            uint64_t seed = round * 1000 + heap;
            EXPECT(draw(&seed, 2) || element_of(q, CONFIG(heap)) == 0, "round %d", (int)round);
        }
        close_game(g);
    }
}
END_TEST

/* From Plambeck and Siegel, and Siegel's MisereSolver. */
static const struct {
    const char *rules;
    nim_heap last;
    size_t order, losing;
    nim_heap period, preperiod;
} known[] = {{"0.123", 99, 20, 5, 5, 5},
             {"kayles", 999, 40, 9, 12, 71},
             {"0.644", 11099, 172, 7, 442, 3256},
             {"0.71", 99, 36, 9, 6, 3},
             {"take:1-2", 99, 6, 2, 3, 0},
             {"0.B", 99, 2, 1, 2, 0},
             {"0.07", 30, 360, 65, 0, 0},
             {"4.7", 20, 122, 30, 0, 0},
             {"0.26", 30, 98, 22, 0, 0},
             {"grundy", 28, 48, 7, 0, 0},
             {"8.0", 17, 250, 24, 0, 0},
             {"0.6", 16, 304, 38, 0, 0},
             {"nim", 0, 1, 0, 0, 0}};

START_TEST(published_quotients_come_through_a_cancel_at_every_tick)
{
    size_t calls = 0;
    nim_options options = {
        .size = sizeof options, .progress = cancel_always, .progress_user = &calls};
    game g = open_game_with(known[_i].rules, _i % 2 ? NIM_MISERE : NIM_NORMAL, &options);
    const nim_quotient *q = quotient_of(g, known[_i].last);
    ck_assert(q->order == known[_i].order && q->losing == known[_i].losing);
    ck_assert(q->period == known[_i].period && q->preperiod == known[_i].preperiod);
    ck_assert(q->period > 0 || q->last_heap == known[_i].last);
    size_t element;
    GIVES(nim_quotient_element(q, CONFIG(1, known[_i].last + 1), &element),
          q->period > 0 ? NIM_OK : NIM_BAD_INPUT);
    expect_presentation(q);
    close_game(g);
}
END_TEST

/* The window ends at heap mq + mp + k - 1, with q at least 1. */
START_TEST(a_period_is_claimed_exactly_when_the_theorem_holds)
{
    static const struct {
        const char *rules;
        nim_heap proved_at;
    } cases[] = {{"kayles", 167}, {"0.123", 12}, {"take:1-2", 5}, {"0.B", 9}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        game g = open_game(cases[i].rules, NIM_MISERE);
        ck_assert_uint_eq(quotient_of(g, cases[i].proved_at - 1)->period, 0);
        ck_assert_uint_gt(quotient_of(g, cases[i].proved_at)->period, 0);
        close_game(g);
    }
    /* The elements of these repeat, but the theorem does not cover their rules. */
    static const char *const never[] = {"0.[1]", "0.5!", "0.5=", "0.9=", "0.B?", "allbut:1-900"};
    for (size_t i = 0; i < COUNT(never); i++) {
        game g = open_game(never[i], NIM_MISERE);
        ck_assert_uint_eq(quotient_of(g, 12)->period, 0);
        close_game(g);
    }
}
END_TEST

START_TEST(the_kayles_quotient_agrees_with_sibert_and_conway)
{
    static const nim_heap special[] = {1, 4, 5, 9, 12, 17, 20, 25};
    game g = open_game("kayles", NIM_MISERE);
    const nim_quotient *q = quotient_of(g, UINT64_MAX);
    for (uint64_t seed = 2, round = 0; round < 20000; round++) {
        nim_heap heaps[7];
        const nim_config config = {heaps, (size_t)draw(&seed, 8)};
        for (size_t i = 0; i < config.count; i++)
            heaps[i] = draw(&seed, 1 + round % 9) ? special[draw(&seed, 8)]
                                                  : draw(&seed, UINT64_MAX >> draw(&seed, 64));
        EXPECT(nim_quotient_loses(q, element_of(q, config)) != wins(g, config), "%s",
               show(config).text);
    }
    close_game(g);
}
END_TEST

START_TEST(a_limit_leaves_the_last_verified_quotient)
{
    nim_options options = {.size = sizeof options, .memory_limit = 1 << 20};
    game g = open_game_with("0.6", NIM_MISERE, &options);
    const nim_quotient *q;
    nim_error error;
    for (int again = 0; again < 2; again++) {
        GIVES(nim_find_quotient(g.solver, 17, &q), NIM_LIMIT);
        ck_assert(q->last_heap == 16 && q->order == 304);
        ck_assert_int_eq(nim_solver_failure(g.solver, NIM_LIMIT, &error), NIM_LIMIT_MEMORY);
        EXPECT(strstr(error.message, "verified up to heap 16"), "%s", error.message);
        ck_assert_uint_lt(nim_solver_statistic(g.solver, NIM_STAT_MEMORY), 1 << 18);
    }
    close_game(g);
}
END_TEST

START_TEST(words_are_written_as_snprintf_would)
{
    const nim_quotient q = {.generator_count = 28};
    const uint32_t word[28] = {1, 0, 12, [26] = 1, 2}, one[28] = {0};
    char text[20];
    ck_assert_uint_eq(nim_quotient_format(&q, word, text, sizeof text), 11);
    ck_assert_str_eq(text, "ac^12a1b1^2");
    ck_assert_uint_eq(nim_quotient_format(&q, word, text, 4), 11);
    ck_assert_str_eq(text, "ac^");
    ck_assert_uint_eq(nim_quotient_format(&q, one, NULL, 0), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_quotients_agree_with_search);
    tcase_add_loop_test(tests, published_quotients_come_through_a_cancel_at_every_tick, 0,
                        COUNT(known));
    tcase_add_test(tests, a_period_is_claimed_exactly_when_the_theorem_holds);
    tcase_add_test(tests, the_kayles_quotient_agrees_with_sibert_and_conway);
    tcase_add_test(tests, a_heap_without_a_move_stays_the_identity);
    tcase_add_test(tests, a_limit_leaves_the_last_verified_quotient);
    tcase_add_test(tests, words_are_written_as_snprintf_would);
}
