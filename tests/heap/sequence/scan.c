/* The scan and the settling of one heap, against the definition. */
#include "heap/sequence/octal/scan.h"
#include "heap/sequence/octal/settle.h"
#include "rig.h"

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

/* Only the few small parts that are not 1 give anything but 0, so each of their splits matters.
 * Their large parts are the newest heaps, which the combs lack, and which other tasks are still
 * finding. */
START_TEST(the_scan_takes_in_the_heaps_that_it_has_just_found)
{
    for (uint64_t seed = 7, round = 0; round < 30; round++) {
        rig r;
        open_rig(&r, codes[round % COUNT(codes)], some_kernels(&seed), 1 + (size_t)round % 3);
        const size_t count = 1500 + (size_t)draw(&seed, 4000);
        for (size_t heap = 1; heap < count; heap++)
            r.game.values[heap] =
                (uint16_t)(heap < 200 && draw(&seed, 6) == 0 ? draw(&seed, 32) : 1);
        expect_scans(&r, count, count + 150);
        close_rig(&r);
    }
}
END_TEST

/* Large parts are 0, and the small ones hold each value below `values` once, in no order, but for
 * `gap`. */
static void expect_gap(const nim_kernels *kernels, size_t values, size_t gap, uint64_t *seed)
{
    rig r;
    open_rig(&r, "0.04", kernels, 1);
    for (size_t part = 1; part < 8192; part++) {
        const size_t other = 1 + (size_t)draw(seed, part);
        r.game.values[part] = r.game.values[other];
        r.game.values[other] = (uint16_t)(part == gap || part >= values ? 0 : part);
    }
    set_count(&r, 17000);
    nim_scanner scanner = {.game = &r.game};
    /* The second time, old notes say that every value has long been watched. */
    for (int time = 0; time < 2; time++) {
        OK(nim_scan(&scanner, &r.pool, &(size_t){17001}));
        ck_assert_uint_eq(r.game.values[17000], gap);
        memset(scanner.joined, 0, r.game.span / 16 * sizeof *scanner.joined);
    }
    nim_scanner_release(&scanner);
    close_rig(&r);
}

START_TEST(the_scan_tells_apart_values_that_differ_only_in_high_bits)
{
    const size_t gaps[] = {15, 16, 128, 4079, 4080, 4095, 4096, 4097, 5000, 8191, 8192};
    for (uint64_t seed = 8, round = 0; round < COUNT(gaps); round++)
        for (size_t rank = 0; kernels_at(rank); rank++)
            expect_gap(kernels_at(rank), 8192, gaps[round], &seed);
}
END_TEST

/* The portable kernels keep a value's two bytes as they are, so here a tooth names its heap. */
static size_t tooth(const nim_comb *comb, size_t j)
{
    return comb->low[j] | (size_t)comb->high[j] << 8;
}

/* These two do the least that kernels may: they catch one row of 16 values and no other. */
static size_t aim_at_one_row(nim_watchlist *watchlist, const uint8_t *seen, size_t least,
                             size_t end)
{
    (void)seen, (void)end;
    memcpy(watchlist->tables, &(size_t){least / 16}, sizeof(size_t));
    return (least / 16 + 1) * 16;
}

static size_t sift_one_row(uint8_t *seen, const nim_comb *up, const nim_comb *down, size_t count,
                           const nim_watchlist *watchlist)
{
    size_t row, caught = 0;
    memcpy(&row, watchlist->tables, sizeof row);
    for (; count > 0; count--, up++, down--)
        for (size_t j = 0; j < NIM_TEETH; j++) {
            const size_t value = tooth(up, j) ^ tooth(down, j);
            if (value / 16 != row) continue;
            seen[value] = 1;
            caught++;
        }
    return caught;
}

START_TEST(the_scan_trusts_no_value_that_it_has_not_watched)
{
    nim_kernels narrow = nim_portable_kernels;
    narrow.aim = aim_at_one_row;
    narrow.sift = sift_one_row;
    for (uint64_t seed = 10, gap = 255; gap <= 257; gap++) expect_gap(&narrow, 300, gap, &seed);
}
END_TEST

START_TEST(the_combs_hold_unequal_splits_of_every_heap_that_they_serve)
{
    for (size_t count = 1, round = 0; count < ROOM; count += 1 + count / 5, round++) {
        rig r;
        open_rig(&r, codes[round % COUNT(codes)], &nim_portable_kernels, 1 + round % 3);
        for (size_t heap = 0; heap < count; heap++) r.game.values[heap] = (uint16_t)heap;
        r.game.count = count;
        nim_combs c = {0};
        OK(nim_combs_make(&c, &r.game, &r.pool));
        ck_assert(c.end > count && c.after <= count && c.after - c.first == c.count * NIM_TEETH);
        ck_assert(count < 2000 || c.count * NIM_TEETH > count / 3);
        const size_t rests[] = {count - r.splits[r.game.split_count - 1], c.end - 1 - r.splits[0]};
        for (size_t i = 0; i < COUNT(rests) * c.count * NIM_TEETH; i++) {
            const size_t rest = rests[i % 2], comb = i / 2 % c.count, j = i / 2 / c.count;
            const size_t large = tooth(c.large + comb, j),
                         small = tooth(nim_small_combs(&c, rest) - comb, j);
            EXPECT(large == c.first + i / 2 && small + large == rest && 0 < small && small < large,
                   "%zu heaps, split %zu", count, i);
        }
        nim_free(&r.context, c.bytes);
        close_rig(&r);
    }
}
END_TEST

START_TEST(a_witness_is_found_wherever_it_lies)
{
    uint64_t seed = 9;
    rig r;
    open_rig(&r, "0.04", some_kernels(&seed), 1);
    for (size_t heap = 39900; heap > 100; heap = heap / 2 - 9) {
        plant_split(&r, heap, 1, 1, 1, 1);
        for (size_t part = 1; 2 * part < heap - 2;
             part += part % 256 < 2 || part % 256 > 252 ? 1 : 251) {
            r.game.values[part] = 3;
            EXPECT(nim_reaches(&r.game, heap, 2), "heap %zu, part %zu", heap, part);
            r.game.values[part] = 1;
        }
        ck_assert(!nim_reaches(&r.game, heap, 2));
    }
    close_rig(&r);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_scan_gives_the_least_value_missing);
    tcase_add_test(tests, the_scan_misses_no_single_split);
    tcase_add_test(tests, the_scan_takes_in_the_heaps_that_it_has_just_found);
    tcase_add_test(tests, the_scan_tells_apart_values_that_differ_only_in_high_bits);
    tcase_add_test(tests, the_scan_trusts_no_value_that_it_has_not_watched);
    tcase_add_test(tests, the_combs_hold_unequal_splits_of_every_heap_that_they_serve);
    tcase_add_test(tests, a_witness_is_found_wherever_it_lies);
}
