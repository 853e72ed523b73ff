/* The census, the guess and the proof, each alone against its own definition. */
#include "heap/sequence/octal/guess.h"
#include "heap/sequence/octal/prove.h"
#include "rig.h"

static size_t count_rare(const nim_octal_game *game, nim_classes classes, size_t end)
{
    size_t rare = 0;
    for (size_t heap = 1; heap < end; heap++)
        rare += !nim_is_common(classes, game->values[heap], heap);
    return rare;
}

static void expect_best_classes(const rig *r, nim_classes made)
{
    const nim_census *census = &r->census;
    size_t rare = count_rare(&r->game, census->classes, census->chosen_at), listed = 0;
    EXPECT(rare <= count_rare(&r->game, made, census->chosen_at), "better classes were missed");
    EXPECT(census->sparse == (rare < (census->chosen_at - 1) / 4), "%zu are rare", rare);
    EXPECT(2 * census->chosen_at > r->game.count && census->rare_count <= rare * 9 / 8 + 16,
           "the choice is stale");
    for (size_t s = 0; census->classes.by_position && s < r->game.split_count; s++)
        EXPECT(r->splits[s] % 2 == census->classes.phase, "position counts where it may not");
    for (size_t heap = 1; census->sparse && heap < r->game.count; heap++)
        if (!nim_is_common(census->classes, r->game.values[heap], heap))
            EXPECT(listed < census->rare_count && census->rare[listed++] == heap, "heap %zu", heap);
    EXPECT(listed == census->rare_count, "a common heap is listed");
}

START_TEST(the_census_finds_the_best_classes_and_every_rare_heap)
{
    for (uint64_t seed = 1, round = 0; round < 200; round++) {
        rig r;
        open_rig(&r, codes[round % COUNT(codes)], some_kernels(&seed), 1);
        r.tuning.census_piece = 1 + (size_t)draw(&seed, 300);
        size_t span = (size_t)16 << draw(&seed, 4), count = 600;
        nim_classes made = some_classes(&r, &seed, span), early = some_classes(&r, &seed, 16);
        nim_classes planted = made;
        planted.by_position |= round % 7 == 0; /* a lure, where splits have both parities */
        make_up(&r, &seed, planted, span, count, count, 2 + (size_t)draw(&seed, 20));
        make_up(&r, &seed, early, 16, (size_t)draw(&seed, 150), 0, 1);
        for (size_t next = 1; next <= count; next += 1 + (size_t)draw(&seed, 40)) {
            take_census(&r, next);
            expect_best_classes(&r, made);
        }
        close_rig(&r);
    }
}
END_TEST

/* Guesses a run, and returns where it stopped. */
static size_t expect_guesses(rig *r, nim_guesser *guesser, uint64_t *seed, size_t end)
{
    bool seen[SPAN + 1];
    size_t from = r->game.count;
    OK(nim_pages_fill(&r->pages, &r->game, r->census.classes, nim_last_rare(&r->census) + 9, &end));
    OK(nim_guess_plan(guesser, nim_pool_threads(&r->pool)));
    while (from < end) {
        size_t most = from + 1 + (size_t)draw(seed, end - from),
               to = nim_guess(guesser, &r->pool, most);
        ck_assert_uint_le(to, most);
        for (size_t heap = from; heap < NIM_MIN(to + 1, most); heap++) {
            reach(&r->game, heap, seen);
            size_t wanted = least_missing(seen, r->census.classes, heap, true);
            EXPECT(heap < to ? r->game.values[heap] == wanted && wanted <= r->game.largest
                             : wanted > r->game.largest,
                   "%s, %s, heap %zu", nim_rules_text(r->rules), r->game.kernels->name, heap);
        }
        if (to < most) return to;
        from = to;
    }
    return from;
}

START_TEST(a_guess_is_the_least_common_value_missing)
{
    size_t guessed = 0;
    for (uint64_t seed = 4, round = 0; round < 150; round++) {
        rig r;
        open_rig(&r, codes[round % COUNT(codes)], some_kernels(&seed), 1 + (size_t)draw(&seed, 2));
        if (round % 3 == 0) r.tuning.page_bytes = 0; /* so that offsets reach past the pages */
        size_t span = (size_t)16 << draw(&seed, 7),
               count = 200 + (size_t)draw(&seed, round % 2 ? 3500 : 900);
        make_up(&r, &seed, some_classes(&r, &seed, span), span, count, count,
                5 + (size_t)draw(&seed, 5120 / span));
        nim_guesser guesser = {.game = &r.game, .census = &r.census, .pages = &r.pages};
        for (int batch = 0; batch < (round % 25 ? 3 : 12); batch++) {
            take_census(&r, count);
            if (nim_can_guess(&r.game, &r.census)) {
                size_t end = expect_guesses(&r, &guesser, &seed, count + (round % 5 ? 300 : 1400));
                guessed += end - count;
                count += (size_t)draw(&seed, end - count + 1);
                r.pages.filled = count;
            }
            /* As after a scan: perhaps a rare heap, then enough common ones or too few. */
            size_t more = r.game.code.count - 1 + (size_t)draw(&seed, draw(&seed, 9) ? 2 : 700);
            for (size_t i = 0; i < more; i++, count++)
                r.game.values[count] = some_value(&seed, r.census.classes, r.game.span, count,
                                                  i > 0 || draw(&seed, 2));
        }
        nim_guesser_release(&guesser);
        close_rig(&r);
    }
    ck_assert_uint_gt(guessed, 30000);
}
END_TEST

/* A new largest value within the span brings offsets into use that could reach nothing before. */
START_TEST(a_guess_takes_in_a_unit_that_had_no_heap_before)
{
    uint64_t seed = 10;
    rig r;
    open_rig(&r, "0.04", some_kernels(&seed), 1);
    r.tuning.share_guess_from = UINT64_MAX;
    /* The even values are rare. They reach the numbers below 16 from a 1, and 64 reaches 16
     * from 97. */
    for (size_t heap = 1; heap < 1000; heap++) r.game.values[heap] = heap % 2 ? 1 : 35;
    for (size_t heap = 900; heap < 1000; heap++) r.game.values[heap] = 1;
    for (uint16_t number = 0; number < 16; number++) r.game.values[20 + number] = 2 * number;
    r.game.values[2] = 64;
    nim_guesser guesser = {.game = &r.game, .census = &r.census, .pages = &r.pages};
    for (size_t count = 990; count <= 1000; count += 10) {
        if (count == 1000) r.game.values[990] = 1, r.game.values[996] = 97;
        set_count(&r, count);
        if (count < 1000) OK(nim_census_adopt(&r.census, &r.game, (nim_classes){1, 0, 0}));
        expect_guesses(&r, &guesser, &seed, count + 1);
        r.pages.filled = count;
    }
    ck_assert_uint_eq(r.game.values[1000], 35);
    nim_guesser_release(&guesser);
    close_rig(&r);
}
END_TEST

/* The pages take in the guesses, as the guess would have left them. */
static size_t prove(rig *r, nim_prover *prover, size_t end)
{
    nim_octal_game guessed = r->game;
    const size_t start = guessed.count;
    guessed.largest = r->game.largest = r->game.span - 1;
    size_t room = end;
    OK(nim_pages_fill(&r->pages, &guessed, r->census.classes, 0, &room));
    EXPECT(room == end, "the pages are too short");
    for (size_t heap = start; heap < end; heap++)
        for (size_t page = 0; page < r->pages.count; page++) {
            size_t place = nim_number_of(r->census.classes, guessed.values[heap]) - page * NIM_PAGE;
            nim_pages_at(&r->pages, heap)[page * r->pages.stride] =
                (uint8_t)NIM_MIN(place, NIM_PAGE);
        }
    OK(nim_prove_begin(prover, &r->pool));
    for (size_t at = start; at < end;) {
        at = NIM_MIN(at + prover->slice, end);
        nim_prove_to(prover, &r->pool, at);
    }
    size_t wrong = nim_prove_end(prover, &r->pool);
    if (!prover->counting || wrong != SIZE_MAX) return wrong;
    for (size_t heap = start; heap < end; heap++) prover->counts[guessed.values[heap]]--;
    for (size_t value = 0; value < guessed.span; value++)
        EXPECT(prover->counts[value] == 0, "the count of %zu", value);
    return wrong;
}

/* Writes common guesses as high as is right, until one at or after `lie` can be too high; then a
 * few more. Returns the first wrong one, or SIZE_MAX. */
static size_t make_up_guesses(rig *r, uint64_t *seed, size_t lie, size_t *end)
{
    bool seen[SPAN + 1];
    size_t wrong = SIZE_MAX;
    for (size_t heap = r->game.count; heap < *end; heap++) {
        reach(&r->game, heap, seen);
        size_t missing = least_missing(seen, r->census.classes, heap, false), guess = 0;
        for (int tries = 0; tries < 20; tries++) {
            guess = some_value(seed, r->census.classes, r->game.span, heap, true);
            if ((guess > missing) == (heap >= lie)) break;
        }
        while (heap < lie && guess > missing && guess > 0)
            if (nim_is_common(r->census.classes, --guess, heap) && guess < missing) break;
        if (!nim_is_common(r->census.classes, guess, heap))
            guess = some_value(seed, r->census.classes, r->game.span, heap, true);
        r->game.values[heap] = (uint16_t)guess;
        if (guess < missing || wrong != SIZE_MAX) continue;
        wrong = heap;
        *end = NIM_MIN(*end, heap + 300);
    }
    return wrong;
}

START_TEST(the_proof_finds_the_first_wrong_guess)
{
    size_t proved = 0, refuted = 0;
    for (uint64_t seed = 5, round = 0; round < 120; round++) {
        rig r;
        open_rig(&r, codes[round % COUNT(codes)], some_kernels(&seed), 1 + (size_t)draw(&seed, 3));
        if (round % 4 > 0) r.tuning.slice_cost = draw(&seed, 900000);
        if (round % 5 == 0) r.tuning.relearn_at = 1;
        size_t span = (size_t)32 << draw(&seed, round % 8 ? 3 : 6),
               count = 6 * span + (size_t)draw(&seed, 500);
        r.census = (nim_census){.classes = some_classes(&r, &seed, span), .variety = 1};
        /* Few large values, so that some rare values have few witnesses. */
        make_up(&r, &seed, r.census.classes, span, count, count, 50);
        nim_prover prover = {.game = &r.game, .pages = &r.pages, .counting = round % 3 > 0};
        for (int batch = 0; batch < 3; batch++) {
            set_count(&r, count);
            size_t end = count + 1 + (size_t)draw(&seed, round % 6 ? 400 : 4000);
            size_t wrong =
                make_up_guesses(&r, &seed, count + (size_t)draw(&seed, end - count + 50), &end);
            EXPECT(prove(&r, &prover, end) == wrong, "round %d, heap %zu", (int)round, wrong);
            proved += NIM_MIN(wrong, end) - count;
            refuted += wrong != SIZE_MAX;
            count = NIM_MIN(wrong + (wrong < end), end);
        }
        nim_prover_release(&prover);
        close_rig(&r);
    }
    ck_assert(proved > 30000 && refuted > 60);
}
END_TEST

static void expect_verdict(rig *r, size_t heap, unsigned guess, size_t *verdicts)
{
    bool seen[SPAN + 1];
    r->game.values[heap] = (uint16_t)guess;
    r->census = (nim_census){.classes = {1, 0, 0}, .variety = 1};
    set_count(r, heap);
    reach(&r->game, heap, seen);
    bool right = least_missing(seen, r->census.classes, heap, false) > guess;
    nim_prover prover = {.game = &r->game, .pages = &r->pages};
    r->pages.base = r->pages.filled = 0;
    EXPECT(prove(r, &prover, heap + 1) == (right ? SIZE_MAX : heap), "%s, heap %zu",
           nim_rules_text(r->rules), heap);
    nim_prover_release(&prover);
    verdicts[right]++;
}

START_TEST(the_proof_takes_every_split_and_no_other)
{
    uint64_t seed = 6;
    size_t verdicts[2] = {0};
    rig r;
    open_rig(&r, codes[_i], some_kernels(&seed), 1);
    for (size_t heap = 1024; heap <= 3090; heap += heap == 1036 ? 2036 : 1)
        for (size_t take = 0; take < r.game.code.count; take++) {
            /* A 2 only from the first split, the last, or those where amounts take turns. */
            size_t middle = (heap - take) / 2, parts[] = {1, 512, 513, middle - 1, middle};
            for (size_t i = 0; i < COUNT(parts); i++) {
                plant_split(&r, heap, parts[i], heap - take - parts[i], 9, 11);
                expect_verdict(&r, heap, 3, verdicts);
            }
            /* A 2 only from a move that leaves one part. */
            plant_split(&r, heap, 1, heap - NIM_MAX(take, 1), 1, 2);
            expect_verdict(&r, heap, 3, verdicts);
            /* A 0 only from equal parts. */
            for (size_t part = 1; part < heap; part++)
                r.game.values[part] = (uint16_t)(1 + 2 * (part % 2) +
                                                 (part < middle   ? 4
                                                  : part > middle ? 8
                                                                  : 0));
            expect_verdict(&r, heap, 1, verdicts);
        }
    ck_assert(verdicts[false] > 0 && verdicts[true] > 0);
    close_rig(&r);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_census_finds_the_best_classes_and_every_rare_heap);
    tcase_add_test(tests, a_guess_is_the_least_common_value_missing);
    tcase_add_test(tests, a_guess_takes_in_a_unit_that_had_no_heap_before);
    tcase_add_test(tests, the_proof_finds_the_first_wrong_guess);
    tcase_add_loop_test(tests, the_proof_takes_every_split_and_no_other, 0, COUNT(codes));
}
