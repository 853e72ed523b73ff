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

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_scan_gives_the_least_value_missing);
    tcase_add_test(tests, the_scan_misses_no_single_split);
}
