/* Each stage of the octal engine alone, against its own definition. The values are made up, so that
 * single splits matter, which in a real game's values they hardly ever do. */
#include "heap/sequence/octal/guess.h"
#include "heap/sequence/octal/prove.h"
#include "heap/sequence/octal/scan.h"
#include "heap/sequence/octal/settle.h"
#include "support.h"

enum { ROOM = 40000, SPAN = 2048 };

typedef struct rig {
    nim_rules *rules;
    nim_context context;
    nim_tuning tuning;
    nim_octal_game game;
    nim_census census;
    nim_pages pages;
    size_t splits[64];
    nim_pool pool;
} rig;

static const char *const codes[] = {"0.6",  "0.106",     "4!.0",   "0.167",  "0.7!4",
                                    "4.02", "0.0200004", "0.6264", "0.034!", "0.22206"};

/* It lives on the stack, for its pool. */
static void open_rig(rig *r, const char *code, const nim_kernels *kernels, size_t threads)
{
    *r = (rig){.tuning = nim_default_tuning};
    OK(nim_rules_parse(code, NIM_NORMAL, NULL, &r->rules, NULL));
    OK(nim_context_init(&r->context, NULL));
    r->tuning.share_scan_from = 1;
    r->tuning.share_guess_from = 0;
    r->game = (nim_octal_game){.context = &r->context,
                               .kernels = kernels,
                               .tuning = &r->tuning,
                               .code = nim_code_of(r->rules),
                               .splits = r->splits,
                               .values = calloc(ROOM, 2)};
    EXPECT((r->game.head = r->game.values), "out of memory");
    for (size_t take = 0; take < r->game.code.count; take++)
        if (r->game.code.digits[take] & NIM_LEAVE_TWO) r->splits[r->game.split_count++] = take;
    nim_pool_start(&r->pool, threads);
}

static void close_rig(rig *r)
{
    nim_pool_stop(&r->pool);
    nim_census_release(&r->census, &r->context);
    nim_free(&r->context, r->pages.bytes);
    EXPECT(r->context.held == 0, "a stage leaks");
    nim_rules_free(r->rules);
    free(r->game.values);
}

static void set_count(rig *r, size_t count)
{
    nim_octal_game *game = &r->game;
    game->count = count;
    for (size_t heap = 0; heap < count; heap++)
        game->largest = NIM_MAX(game->largest, game->values[heap]);
    for (game->span = 16; game->span <= game->largest;) game->span *= 2;
}

static void take_census(rig *r, size_t count)
{
    set_count(r, count);
    for (uint64_t work = 1; work > 0;) OK(nim_census_step(&r->census, &r->game, &work));
}

static const nim_kernels *some_kernels(uint64_t *seed)
{
    size_t count = 0;
    while (nim_kernels_at(count)) count++;
    return nim_kernels_at((size_t)draw(seed, count));
}

/* The definition: the values of a heap's options. */
ONE_THREAD static void reach(const nim_octal_game *game, size_t heap, bool *seen)
{
    memset(seen, 0, SPAN + 1);
    for (size_t take = 0; take < game->code.count && take <= heap; take++) {
        size_t rest = heap - take, digit = game->code.digits[take];
        if (digit & (rest > 0 ? NIM_LEAVE_ONE : NIM_LEAVE_NONE)) seen[game->values[rest]] = true;
        size_t end =
            digit & NIM_LEAVE_TWO ? (rest + (digit & nim_demand(2, NIM_UNEQUAL) ? 1 : 2)) / 2 : 0;
        for (size_t a = 1; a < end; a++) seen[game->values[a] ^ game->values[rest - a]] = true;
    }
}

static size_t least_missing(const bool *seen, nim_classes classes, size_t heap, bool common)
{
    size_t value = 0;
    while (value < SPAN && (seen[value] || nim_is_common(classes, value, heap) != common)) value++;
    return value;
}

static nim_classes some_classes(const rig *r, uint64_t *seed, size_t span)
{
    nim_classes classes = {1 + (unsigned)draw(seed, span - 1), (unsigned)draw(seed, 2),
                           r->splits[0] % 2};
    for (size_t s = 0; s < r->game.split_count; s++)
        if (r->splits[s] % 2 != classes.phase) classes.by_position = 0;
    return classes;
}

/* Low values are the more frequent. */
static uint16_t some_value(uint64_t *seed, nim_classes classes, size_t span, size_t heap,
                           bool common)
{
    for (;;) {
        size_t value = (size_t)draw(seed, 1 + draw(seed, span));
        if (nim_is_common(classes, value, heap) == common) return (uint16_t)value;
    }
}

/* Common values, but for one heap in `one_in` below `rare_below`. */
static void make_up(rig *r, uint64_t *seed, nim_classes classes, size_t span, size_t count,
                    size_t rare_below, size_t one_in)
{
    for (size_t heap = 1; heap < count; heap++)
        r->game.values[heap] =
            some_value(seed, classes, span, heap, heap >= rare_below || draw(seed, one_in) > 0);
}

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

/* Settling is a scan of one heap by other means, so it is held to the same cases. */
static void expect_scans(rig *r, size_t from, size_t to)
{
    nim_scanner scanner = {.game = &r->game};
    bool seen[SPAN + 1];
    for (size_t end; from < to && r->game.largest < SPAN / 2; from = end) {
        take_census(r, from);
        end = to;
        OK(nim_scan(&scanner, &r->pool, &end));
        EXPECT(from < end && end <= to, "the scan ran to %zu", end);
        for (size_t heap = from; heap < end; heap++) {
            reach(&r->game, heap, seen);
            size_t wanted = (size_t)((bool *)memchr(seen, 0, sizeof seen) - seen);
            EXPECT(r->game.values[heap] == wanted && (wanted < r->game.span || heap + 1 == end),
                   "%s, %s, heap %zu", nim_rules_text(r->rules), r->game.kernels->name, heap);
        }
        uint8_t scratch[SPAN + 1];
        EXPECT(nim_settle(&r->game, &r->census, scratch) == r->game.values[from],
               "%s, settling heap %zu", nim_rules_text(r->rules), from);
    }
    nim_scanner_release(&scanner);
}

START_TEST(the_scan_gives_the_least_value_missing)
{
    for (uint64_t seed = 2, round = 0; round < 300; round++) {
        rig r;
        open_rig(&r, codes[round % COUNT(codes)], some_kernels(&seed), 1 + (size_t)draw(&seed, 2));
        size_t span = (size_t)16 << draw(&seed, 7),
               count = 1 + (size_t)draw(&seed, round % 3 ? 30 * span : 40);
        make_up(&r, &seed, some_classes(&r, &seed, span), span, count,
                1 + (size_t)draw(&seed, count), 1 + (size_t)draw(&seed, round % 2 ? 4 : 400));
        expect_scans(&r, count, count + 40);
        close_rig(&r);
    }
}
END_TEST

/* Every heap has the value 1, but for the two parts of one split. */
static void plant_split(rig *r, size_t count, size_t small, size_t large, unsigned a, unsigned b)
{
    for (size_t heap = 1; heap < count; heap++) r->game.values[heap] = 1;
    r->game.values[small] = (uint16_t)a;
    r->game.values[large] = (uint16_t)b;
}

START_TEST(the_scan_misses_no_single_split)
{
    uint64_t seed = 3;
    for (size_t heap = 17000, part = 1; part < heap / 2 - 8;
         part += part < 40 || part > heap / 2 - 300 ? 1 : 37) {
        rig r;
        open_rig(&r, codes[part % COUNT(codes)], some_kernels(&seed), 1);
        size_t take = r.splits[draw(&seed, r.game.split_count)],
               small = part + (part > 40 ? 8 - take : 0);
        /* The split gives 1 or 2, from two common parts or from a rare and a common one. */
        bool mixed = draw(&seed, 2);
        plant_split(&r, heap, small, heap - take - small, mixed ? 8 : 9, mixed ? 9 : 11);
        if (!mixed) r.game.values[heap - take - 50] = r.game.values[heap - take - 51] = 0;
        expect_scans(&r, heap, heap + 1);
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
    tcase_add_test(tests, the_scan_gives_the_least_value_missing);
    tcase_add_test(tests, the_scan_misses_no_single_split);
    tcase_add_test(tests, a_guess_is_the_least_common_value_missing);
    tcase_add_test(tests, the_proof_finds_the_first_wrong_guess);
    tcase_add_loop_test(tests, the_proof_takes_every_split_and_no_other, 0, COUNT(codes));
}
